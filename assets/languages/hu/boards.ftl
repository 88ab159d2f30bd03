## Fair play and graded boards

guesses = { $rule ->
        [spared] Kíméletes
        [strict] Szigorú
       *[luck] Szerencse
    }
you-were-spared = Megmenekültél: tippelned kellett, ezért az akna máshová került.
spared-and-won = Az utolsó lépésnél tippelned kellett, ezért a fair játék máshová tette az aknát.
times-spared = { $times ->
        [0] Egy aknát sem kellett arrébb tenni.
       *[other] { $times } alkalommal menekültél meg.
    }
verdict-punished = A szigorú szabály szerint minden fölösleges tipp akna: { $pattern } megmutatta, hogy a jelölt cella biztonságos.
verdict-spared = Itt tippelni kellett. A kockázat { $odds } volt, de a fair játék távol tartja az aknát.
detail-spared = Tippelned kellett, ezért a fair játék biztonságossá tette.
detail-punished = A szigorú szabály miatt akna. { $detail }
detail-punished-earlier = Egy korábbi kiadás szigorú szabálya miatt akna. { $detail }
fair-play-needs-luck = A --guesses { $rule } véletlen táblákhoz való, a { $option } táblájához viszont nem kell tippelni. Hagyd el az egyiket.
deal-changes-a-number = A játék egyik újraosztása nem illik a már látható számokhoz.
format-has-no-fair-play = A fair játékban az aknák elmozdulhatnak, amit ez a formátum nem tud jelezni. Mentsd .akna vagy .evf fájlba.
stats-grade = Találgatás nélkül, nehézség: { $grade }
stats-fair-play = Fair játék: { $rule }.
stats-spared = { $rule } { $count }

## In the window

kind-fair = Fair játék
kind-fair-strict = Szigorú fair játék
kind-graded = Találgatás nélkül: { $grade }
about-fair = Véletlen táblák, amelyeken a balszerencse nem győzhet le.
about-spared = Ha tippelned kell, sosem lépsz aknára.
about-strict = A kényszerű tipp sosem akna, a fölösleges mindig az.
graded = Nehézség szerint
ungraded = Méret szerint
about-graded = Minden táblán kell ilyen nehéz lépés, de nehezebb nem.
about-ungraded = A szokásos méretek, hol könnyebb, hol nehezebb táblákkal.
hardest-step = Nehézség
any-grade = Bármi
fair-rule = Ha tippelsz
figure-spared = Megúszva
about-times-spared = Hányszor került máshová az akna egy kényszerű tipp elől.
title-spared = { $title } · { $times }× megúszva
result-spared = { $result } · { $times }× megúszva
