theme-light = Világos
theme-dark = Sötét
theme-classic = Klasszikus
theme-contrast = Nagy kontrasztú
theme-named = { $name }

theme-unknown = Nincs „{ $name }” nevű téma. A témák: { $themes }.
theme-exists = Már van „{ $name }” nevű téma. Válassz másik nevet.
theme-bad-name = „{ $name }” nem lehet téma neve: 1–{ $most } betűből, számjegyből, szóközből, - vagy _ jelből állhat.
theme-no-home = Nincs felhasználói mappa, ahová a témát másolni lehetne. Adj meg egyet az AKNA_HOME változóban.
theme-not-copied = A témát nem sikerült ide másolni: { $cause }

asset-unreadable = Nem olvasható: { $cause }
asset-not-a-file = Ez nem közönséges fájl.
asset-too-large = A fájl túl nagy: legfeljebb { $most } MB lehet.
file-is-misnamed = Az Akna ezen a néven keresi: { $name }.
picture-broken = Ez nem ép PNG- vagy BMP-kép.
picture-too-large = A kép túl nagy: minden oldala 1 és { $most } képpont közötti lehet.
skin-wrong-size = Egy { $size } méretű bitkép nem lehet skin. A skin 144x122-es, vagy nagyobb, és 9 cella széles.
digits-wrong-width = { $digits } jel áll benne egymás mellett, 0-tól 9-ig és a mínusz, ezért nem lehet { $width } képpont széles.
sound-broken = Ez nem ép, tömörítetlen, 8–192 kHz-es monó vagy sztereó WAV-fájl.
sound-too-long = A hang túl hosszú: legfeljebb { $most } másodperces lehet.
font-broken = Ez nem ép OpenType vagy TrueType betűkészlet.

style-bad-line = { $line }. sor: kimaradt. Minden kulcs egyszer szerepeljen, az értéke idézőjelben: accent = "#3b6fd4"
style-bad-colour = { $key }: az érték egy szín legyen, például "#3b6fd4".
style-bad-scaling = A scaling értéke "smooth" vagy "pixel" lehet.
style-unknown-key = Nincs „{ $key }” kulcs. Talán „{ $meant }”?
style-other-version = Ez a kiadás csak a version = { $known } formátumot ismeri, ezért a téma hibásan jelenhet meg.
