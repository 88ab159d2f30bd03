not-this-format = Ez nem { $format } formátumú fájl.
file-is-cut-off = A fájl csonka: túl korán ér véget.
line-is-damaged = Sérült sor: { $line }.
layout-has-other-size = A fájl sérült: az elrendezése nem illik egy { $size } méretű táblára.
layout-has-other-mines = A fájl sérült: { $stated } aknát ír, de az elrendezésében { $found } van.
recording-is-newer = Ezt a játékot egy újabb Akna mentette (formátumverzió: { $version }). A legújabb verzió, amelyet ez a kiadás olvas: { $known }.
recording-undoes-too-much = A játék túl sokat von vissza: a visszavonások összesen { $most } cellát zárhatnak vissza.

code-is-mistyped = Ez nem játékkód. Nézd meg, nincs-e benne hibás vagy hiányzó betű.
code-is-newer = Ehhez a játékkódhoz újabb Akna kell.

file-is-empty = A fájl üres.
cannot-read-ending = Az Akna nem ismeri ezt a fájltípust. Ezeket olvassa: { $endings }, és az UTF-8 kódolással mentett szöveget.
cannot-write-ending = Az Akna nem tud ilyen kiterjesztésű fájlt írni. Ezeket írja: { $endings }
unknown-version = Ez nem ismert fajtájú { $format }-fájl: a benne álló verziószám { $version }.
replay-has-unknown-event = A felvétel sérült vagy ismeretlen fajtájú: { $code } típusú esemény van benne.
replay-has-no-cell-size = A felvétel sérült: a cellái 0 képpont szélesek.
replay-has-other-rules = A játékot olyan szabállyal játszották, amelyet az Akna nem ismer: { $rule }.
rawvf-lacks = A fájl csonka, vagy nem RAWVF: nincs benne „{ $key }:” sor.
rawvf-has-several-boards = Újabb tábla kezdődik ebben a sorban: { $line }. Az Akna fájlonként egy táblát olvas.
game-is-not-dealt = Ebben a játékban még nincsenek aknák: egy cellát sem fedtek fel.
layout-has-no-moves = Az elrendezésben nincsenek lépések, így nem lehet belőle felvétel. Mentsd .mbf, .txt vagy .akna fájlba.
too-large-for-format = Egy { $size } méretű tábla túl nagy: { $format } formátumban egy oldal legfeljebb { $most }.
format-has-no-undo = Ebben a játékban visszavontak egy lépést, amit ez a formátum nem tud tárolni. Mentsd .akna fájlba.
format-has-no-win-by-flags = Ebben a játékban a zászlók döntenek a győzelemről, amit ez a formátum nem tud tárolni. Mentsd .akna fájlba.

convert-onto-itself = Egy fájlt nem lehet önmagára konvertálni. Adj meg másik célfájlt.
stats-board = { $size }, { $mines } akna
stats-bbbv = 3BV: { $bbbv }  Nyitások: { $openings }  Szigetek: { $islands }
stats-won = Győzelem { $seconds } mp alatt
stats-lost = Vereség { $seconds } mp után
stats-unfinished = Félbemaradt { $seconds } mp után
stats-speed = Megoldott 3BV: { $solved }  3BV/s: { $speed }  Hatékonyság: { $efficiency }
stats-clicks = Kattintások: { $left } bal, { $right } jobb, { $double } kétgombos
stats-player = Játékos: { $name }
stats-program = Program: { $name }
stats-other-outcome = A fájl más végeredményt ír, mint amelyre a lépései az Akna szabályai szerint vezetnek.
stats-failed = { $files } fájlból { $failed } nem olvasható.
