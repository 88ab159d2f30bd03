about-file = { $file }: { $cause }

side-out-of-range = Az oldalhossz nem lehet { $side }: minden oldal 1 és { $most } közötti.
too-few-cells = A táblának legalább 2 cellából kell állnia.
too-many-mines = { $mines } akna nem fér el: egy { $size } méretű táblán 0 és { $most } között lehet az aknák száma.
off-the-board = { $row }. sor, { $column }. oszlop: ez a táblán kívül esik. A sor 1 és { $rows }, az oszlop 1 és { $columns } közötti lehet.

game-is-over = A játék véget ért.
cell-is-flagged = Ezen a cellán zászló van. Vedd le, ha fel akarod fedni.
cell-is-open = Ez a cella már fel van fedve.
cell-is-hidden = Csak felfedett szám körül lehet körbenyitni.
cell-has-a-flag = Ezen a cellán már van zászló.
cell-has-no-flag = Ezen a cellán nincs zászló.
chord-needs-flags = A körbenyitáshoz { $count } zászló kell a szám köré, most { $flags } van.
nothing-to-open = E cella körül már nincs mit felfedni.
nothing-to-undo = Nincs visszavonható lépés.
