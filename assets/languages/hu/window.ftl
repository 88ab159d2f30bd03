title-playing = Akna · még { $remaining } · { $turn }. tipp
title-won = Akna · győzelem
title-lost = Akna · vereség
cursor-at = { $row }. sor, { $column }. oszlop: { $sight }
sight-number = { $count }
sight-hidden = rejtett
sight-flag = zászló
sight-mine = akna

no-display = Nincs kijelző, amelyen ablak nyílhatna, de a terminálban játszhatsz: `akna play`. A motor üzenete: { $words }
no-graphics-driver = Nincs használható grafikus meghajtó (Vulkan, Metal vagy DirectX 12), de a terminálban játszhatsz: `akna play`. A motor üzenete: { $words }
window-failed = Az ablak hibával leállt. A terminálban játszhatsz: `akna play`.
bad-link = A hivatkozás táblája nem nyitható meg. { $cause }
browser-storage-failed = A böngésző nem tárolta el ({ $cause }).
page-says = { $words }

figure-mines = Aknák
figure-remaining = Hátravan
figure-turn = Tipp
figure-time = Idő
mode-game = Játék
mode-test = Teszt

tool-new = Új
tool-retry = Újra
tool-hint = Segítség
tool-odds = Esélyek
tool-undo = Vissza
tool-pause = Szünet
tool-resume = Tovább
tool-replay = Felvétel
tool-flag = Zászló
tool-stop = Állj
tool-speed = { $times }×
tool-back = Előző
tool-on = Következő
tool-take-over = Átveszem
tool-close = Bezárás
tool-cancel = Mégse

tip-mouse = Kattints bármelyik cellára. A szám a körülötte lévő aknákat mutatja; zászlót jobb gombbal tehetsz le.
tip-touch = Koppints bármelyik cellára. A szám a körülötte lévő aknákat mutatja; a hosszú nyomás zászlót tesz le.
tip-start = Kezdd a megjelölt cellával.
tip-take-back = Kattints bármelyik cellára a kezdéshez. Addig a Vissza gomb visszahozza a feladott játékot.
tip-start-or-take-back = Kezdd a megjelölt cellával. Addig a Vissza gomb visszahozza a feladott játékot.
tip-zoom = Görgetéssel vagy két ujjal nagyíthatsz. Shifttel húzva vagy a kis térképen mozoghatsz.
tip-assisted = Ez a játék segítséggel folyik, ezért nem lehet rekord.
paused = Szünet
tip-paused = Az óra áll. A folytatáshoz kattints a táblára, vagy nyomd meg a P-t.
dealing = Találgatás nélkül megoldható tábla keresése…
thinking = Gondolkodom…
odds-exact = Minden szám az akna esélye, százalékban.
odds-estimated = Ez az állás túl bonyolult a pontos esélyekhez: a számok becslések, százalékban.
hint-look-here = A megjelölt számok eldöntenek egy cellát. Kérj újra segítséget, és megtudod, melyiket és miért.
hint-look-at-total = Számold meg a hátralévő aknákat. Kérj újra segítséget, és megtudod, mi következik ebből.
solver-is-playing = A gép játszik.
you-won = Nyertél!
you-lost = Bumm!
new-best = Új legjobb idő!
result = { $seconds } s · 3BV { $bbbv } · { $speed } 3BV/s · { $clicks } kattintás · hatékonyság { $efficiency }
result-assisted = { $result } · segítséggel
replay-legend = Felvétel · találgatás: { $forced } kényszerű (pont), { $needless } fölösleges (háromszög)
replay-is-gone = Ennek a játéknak a felvétele már nincs meg.
game-is-set-aside = A másik játékod félre van téve. A menü Folytatás pontja visszahozza.
game-went-on-elsewhere = Ez a játék egy másik ablakban folytatódott.
game-ended-elsewhere = Az a játék egy másik ablakban véget ért.

menu = Menü
menu-new-game = Új játék…
menu-retry = Ugyanez a tábla újra
menu-daily = A nap táblája
menu-watch-solver = Játsszon a gép
menu-open-file = Felvétel vagy tábla megnyitása…
menu-continue = Folytatás…
continue = Folytatás
continue-none = Nincs félretett játék. Itt vár az, amelyet egy kód, fájl, felvétel vagy a nap táblája miatt hagysz ott.
continue-progress = { $moves } lépés · { $seconds } s

new-game = Új játék
start = Indítás
level-beginner = Kezdő
level-intermediate = Haladó
level-expert = Mester
level-custom = { $size }, { $mines } akna
columns = Oszlopok
rows = Sorok
no-guess-switch = Találgatás nélkül: elég hozzá a logika
first-click = Az első kattintás
first-click-opening = Területet nyit
first-click-safe = Biztonságos
first-click-any = Akna is lehet
win-rule = A győzelemhez
win-reveal = Mindent felfedni
win-flags = Minden aknát jelölni
win-either = Bármelyik

options = Beállítások
theme = Téma
copy-theme = Saját másolat készítése
theme-is-copied = A másolat helye: { $folder }. Ha ott elmentesz egy képet, a játék rögtön mutatja.
theme-not-watched = A téma fájljainak változásai csak újraindítás után látszanak: { $cause }
language = Nyelv
language-en = English
language-hu = Magyar
language-zh = Kínai
interface-scale = A felület mérete
option-mute = Hangok némítása
option-left-click-chords = Bal kattintás a számon: körbenyitás
option-question-marks = Kérdőjelek
option-open-on-press = Felfedés már lenyomáskor
option-swap-buttons = Egérgombok felcserélése
option-reduced-motion = Kevesebb mozgás
long-press-time = A hosszú nyomás ideje

share = Megosztás
code-of-this-board = A tábla és a kezdőcella kódja
code-fixes-the-board = A másolás most lerakja az aknákat, és mindkettőtöknek ugyanazt a kezdőcellát jelöli meg.
copy-code = Kód másolása
copy-link = Hivatkozás másolása
copied = Másolva.
save-as = A játék mentése így
code-from-someone = Mástól kapott kód
paste-code = Kód beillesztése…
exported = Elmentve: { $file }
not-exported = { $file } mentése nem sikerült: { $cause }
nowhere-to-export = Nincs mappa, ahová menteni lehetne. Adj meg egyet az AKNA_HOME változóban.

records = Rekordok
records-none = Fejezz be egy játékot segítség nélkül, és itt megjelenik.
records-games = Játékok
records-win-rate = Nyert
records-streak = Sorozat
records-best-streak = Leghosszabb
records-best-times = Legjobb idők
records-latest = Legutóbbi játékok
records-progress = A győzelmek ideje másodpercben, a legrégebbitől
records-export = Minden mentése CSV-be
record-won = { $seconds } s · { $speed } 3BV/s
record-lost = nem nyert
kind-no-guess = találgatás nélkül
kind-daily = A nap táblája

help = Súgó
help-rules = Fedj fel minden cellát, amely nem akna. A szám a nyolc szomszéd közti aknákat mutatja. Ha már ennyi zászló van körülötte, körbenyitással felfedheted a többit.
help-mouse = Egér
help-mouse-table =
    Bal gomb | Felfedés
    Jobb gomb | Zászló
    Számon, középső vagy két gomb | Körbenyitás
    Görgő | Nagyítás
    Shift + húzás, középső gomb | A nézet mozgatása
help-keys = Billentyűk
help-keys-cursor = Kurzor (Shifttel tízesével)
help-keys-cells = Felfedés, zászló
help-keys-games = Új játék, választás, újra
help-keys-lists = Folytatás, eredmények
help-keys-advice = Segítség, esélyek, visszavonás
help-keys-switches = Teszt mód, szünet, némítás
help-keys-watching = A gép játszik, felvétel, sebesség
help-keys-zoom = Nagyítás, kicsinyítés, illesztés
help-keys-menu = Menü, ahol a Tab gombról gombra lép
help-touch = Érintés
help-touch-table =
    Koppintás, hosszú nyomás | Felfedés, zászló
    Húzás, két ujj | Mozgatás, nagyítás
key-named = { $name }
key-with = { $modifier }+{ $key }
key-space = Szóköz
