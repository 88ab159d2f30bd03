not-text = Ez nem UTF-8 kódolású szövegfájl. Ha szöveg, mentsd el újra UTF-8 kódolással.
no-board = Nincs benne tábla.
at-line-and-column = { $line }. sor, { $column }. oszlop: { $cause }
not-in-a-layout = „{ $symbol }” nem cella. Az elrendezésben a * akna, a . és a számjegy üres cella.
not-in-a-position = „{ $symbol }” nem cella. Az állásban a . rejtett, a 0–8 felfedett, a ! és az F zászlós cella.
ragged-row = Ebben a sorban { $cells } cella van, az elsőben viszont { $width }.
one-cell-a-field = A vesszők, pontosvesszők vagy tabulátorok közötti mezőkben pontosan egy-egy cellának kell állnia.
row-too-long = Egy sorban legfeljebb { $most } cella lehet.
too-many-rows = A táblának legfeljebb { $most } sora lehet.

bad-number = { $option } nem lehet „{ $typed }”: { $least } és { $most } közötti egész szám kell.
bad-choice = { $option } nem lehet „{ $typed }”. A lehetséges értékek: { $choices }.
bad-size = „{ $typed }” nem méret. N vagy OSZLOPxSOR alakban add meg, például 9 vagy 30x16: minden oldal 1 és { $most } közötti.
bad-mines = „{ $typed }” nem lehet az aknák száma: egy { $size } méretű táblán 0 és { $most } közötti egész szám kell.
options-conflict = { $first } és { $second }: mindkettő a táblát határozza meg. Hagyd el az egyiket.
board-differs = A --board elrendezése { $size } méretű, { $mines } aknával. Hagyd el a --level, --size és --mines kapcsolót.
no-file-in-a-link = A hivatkozás nem nevezhet meg fájlt. Húzd a fájlt az oldalra, vagy használj játékkódot.

file-over-the-limit = A fájl túl nagy: legfeljebb { $most } MiB lehet.
settings-too-large = A fájl túl nagy: legfeljebb { $most } kB lehet.
io-not-found = Nincs ilyen fájl vagy mappa.
io-is-a-folder = Ez mappa, nem fájl.
io-not-allowed = Nincs hozzá jogosultság, vagy a lemez írásvédett.
io-disk-full = A lemez megtelt.
io-other = A rendszer üzenete: { $reason }
