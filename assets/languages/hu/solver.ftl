numbers-contradict = Ehhez az álláshoz nincs aknaelrendezés: { $number } ellentmond a közeli számoknak.
number-lacks-room = Ehhez az álláshoz nincs aknaelrendezés: { $number } körül túl kevés a rejtett cella.
total-does-not-fit = Ehhez az álláshoz nincs olyan elrendezés, amelyben összesen { $mines } akna van.
no-room-for-opening = A találgatás nélküli tábla nyitással indul, de { $mines } akna mellett ott nincs hely nyitásnak: legfeljebb { $most } akna lehet.
no-guess-not-found = Nem sikerült találgatás nélküli táblát találni { $size } méretben, { $mines } aknával. Próbáld kevesebb aknával.
grade-impossible = { $size } méretben, { $mines } aknával nincs { $grade } fokozatú tábla. Próbáld más mérettel vagy aknaszámmal.
grade-not-found = Nem sikerült { $grade } fokozatú táblát találni { $size } méretben, { $mines } aknával. Próbáld más fokozattal, mérettel vagy aknaszámmal.

solver-place = { $row }. sor, { $column }. oszlop
solver-number = { $number ->
        [0] a 0-s
        [1] az 1-es
        [3] a 3-as
        [5] az 5-ös
        [6] a 6-os
        [8] a 8-as
       *[other] a { $number }-es
    } ({ $place })
solver-list = { $list }, { $next }
solver-many-numbers = { $count } szám, amelyeket közös cellák kötnek össze
solver-percent = { $whole },{ $tenth }%
solver-whole-percent = { $whole }%
solver-estimated = { $sentence } Az állás túl bonyolult a teljes kiszámításhoz, ezért az esélyek becslések, és lehet észrevétlen biztonságos cella.

proof-safe = Ez a cella ({ $place }) biztonságos: { $reason }
proof-mine = Ez a cella ({ $place }) akna: { $reason }
proof-one-met = { $number } mellett { $count ->
        [0] nincs akna.
        [1] már megvan az akna, így a többi szomszédja üres.
       *[other] már megvan { $count } akna, így a többi szomszédja üres.
    }
proof-one-full = { $number } mellett csak { $count } olyan cella van, ahol akna lehet.
proof-two-inside = { $first } mellé még { $fewer } akna kell, és erre csak olyan cellák maradtak, amelyekkel { $second } is szomszédos. Ezzel a második szám is teljesül, így a többi szomszédja üres.
proof-two-safe = { $first } mellé még { $more } akna kell, és ebből csak { $own } fér el ott, ahol { $second } nem szomszédos vele. A közös cellákra tehát { $fewer } jut; ezzel a második szám teljesül, így a többi szomszédja üres.
proof-two-mine = { $first } mellé még { $more } akna kell, de { $second } legfeljebb { $fewer } aknát enged a közös cellákra. Az első szám fennmaradó { $own } cellája tehát akna.
proof-group-safe = ha akna lenne, ezek a számok nem teljesülhetnének egyszerre: { $numbers }.
proof-group-mine = ha nem lenne akna, ezek a számok nem teljesülhetnének egyszerre: { $numbers }.
proof-total-none-left = már az összes akna helye ismert, így máshol nem lehet akna.
proof-total-used-up = az összes aknából { $left } van hátra, és ennyi kell is a számok mellé. Olyan cellára, amely nem érint számot, egy sem marad.
proof-total-safe = az összes aknából { $left } van hátra, és ha itt akna lenne, a számok nem teljesülhetnének pontosan ennyivel.
proof-total-mine = az összes aknából { $left } van hátra, és pontosan ennyit e cella nélkül nem lehet elhelyezni.
proof-too-long = a levezetést túl hosszú lenne megmutatni.

hint-start = Az első kattintás bárhol biztonságos. A legjobb kezdés: { $place }.
hint-guess = Egyik cella sem biztosan üres. A legjobb tipp: { $place }; itt az akna esélye { $odds }.
hint-safer = A legbiztonságosabb cella: { $place }; itt az esély { $odds }. { $why }
guess-cannot-wait = De a kockázatosabb vagy biztonságos, vagy egy 50/50 része, így a várakozás nem segít.
guess-wins-most = De végigjátszva a kockázatosabb legalább annyiszor nyer.
guess-heads-off = De a kockázatosabb megelőzhet egy 50/50-et.
guess-tells-more = De a kockázatosabb után várhatóan kevesebb vagy biztonságosabb tipp következik.

hint-working = Esélyek számítása
hint-more-safe = További biztonságos cellák száma: { $count }. A --json mindet felsorolja.
hint-nothing-left = Minden rejtett cella akna: nincs mit felfedni.
hint-stream-needs-size = A --stream mellé --size OSZLOPOKxSOROK vagy --level kell, hogy kiderüljön, hol ér véget egy állás.
hint-other-size = Az állás mérete { $found }, nem pedig { $wanted }.
hint-bad-position = { $number }. állás: { $cause }

autoplay-playing = Játék folyamatban
autoplay-decimal = { $whole },{ $fraction }
autoplay-score = { $games } játékból { $won } győzelem: { $rate }% (95%-os intervallum: { $low }–{ $high }%), { $seconds } másodperc alatt.
