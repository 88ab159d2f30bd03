grade = { $grade ->
        [easy] Könnyű
        [medium] Közepes
        [hard] Nehéz
       *[evil] Ördögi
    }
pattern-one-number = Egy szám
pattern-wall = { $wall }
pattern-reduced = Redukált { $wall }
pattern-hole = Lyuk
pattern-triangle = Háromszög
pattern-corner = Sarok
pattern-chain = Lánc
pattern-counting = Számolás
pattern-variant = { $family } { $variant }
pattern-phrase = { $kind ->
        [one-number] egyetlen szám
        [wall] egy { $wall } minta
        [reduced] egy redukált { $wall } minta
        [hole] egy lyukminta
        [triangle] egy háromszögminta
        [corner] egy sarokminta
        [chain] egy következtetési lánc
       *[counting] az aknák számolása
    }

two-numbers = { $a } és { $b }
three-numbers = { $a }, { $b } és { $c }
needs-mines = mellé { $mines } akna kell
needs-more-mines = mellé még { $mines } akna kell
reduce = { $a } értéke { $shows }. Ebből { $mines } akna már ismert, így annyit ér, mintha { $rest } lenne.
reduce-larger = { $a } és { $b } együtt 1-{ $larger }. Ez úgy működik, mint az 1-2, csak { $b } túloldalán több akna van.
step-met = { $a } mellett { $mines ->
        [0] nincs akna
        [1] már megvan az akna
       *[other] már megvan { $mines } akna
    }, így { $cells ->
        [1] a másik cellája biztonságos
       *[other] a többi cellája biztonságos
    }.
step-then-met = Ekkor { $a } mellett megvan { $mines } akna, így { $cells ->
        [1] a másik cellája biztonságos
       *[other] a többi cellája biztonságos
    }.
step-full = { $a } { $needs }, és csak { $cells ->
        [1] ez az egy cellája van, tehát ez akna
       *[other] { $cells } cellája van, tehát ezek aknák
    }.
step-then-full = Ekkor { $a } { $needs }, és csak { $cells ->
        [1] ez az egy cellája maradt, tehát ez akna
       *[other] { $cells } cellája maradt, tehát ezek aknák
    }.
step-all-full = { $numbers } mellett épp annyi rejtett cella van, ahány akna, tehát ezek mind aknák.
step-holds = { $a } { $needs }, és { $mines ->
        [1] az csak ezekben a cellákban lehet
       *[other] azok csak ezekben a cellákban lehetnek
    }.
step-at-most = { $a } { $needs }, így azokban a cellákban, amelyeket { $b } is érint, legfeljebb { $mines } lehet.
step-at-least = { $a } { $needs }, és csak { $own } fér el ott, ahová { $b } nem ér. A közös cellákban tehát legalább { $mines } van.
step-rest-safe = { $a } { $needs }, és ennyi meg is van a színezett cellákban, így { $cells ->
        [1] a másik cellája biztonságos
       *[other] a többi cellája biztonságos
    }.
step-rest-mines = { $a } { $needs }, de a színezett cellákban csak { $mines } lehet. Így { $cells ->
        [1] a másik cellája akna
       *[other] a többi { $cells } cellája akna
    }.
step-other-end = Erről a végről is: { $a } { $needs }, de a színezett cellákban csak 1 lehet. Így mindkét vég bizonyít egy-egy jelölt aknát.
step-suppose-mine = Tegyük fel, hogy ez a cella akna.
step-suppose-safe = Tegyük fel, hogy ez a cella biztonságos.
step-case-mine = Most két eset van. Először tegyük fel, hogy ez a cella akna.
step-case-safe = Most két eset van. Először tegyük fel, hogy ez a cella biztonságos.
step-too-many = De ekkor { $a } mellett { $has } akna van, pedig csak { $count } lehet.
step-too-few = De ekkor { $a } { $needs }, és { $cells ->
        [0] egy cellája sem
       *[other] csak { $cells } cellája
    } maradt.
step-no-room = De { $a } { $needs }, és a színezett cellák miatt csak { $mines } fér el.
step-case-so-mine = Ez az eset lehetetlen, marad a másik: ez a cella akna.
step-case-so-safe = Ez az eset lehetetlen, marad a másik: ez a cella biztonságos.
step-so-mine = A feltevés tehát hamis: ez a cella akna.
step-so-safe = A feltevés tehát hamis: ez a cella biztonságos.
step-counter = A számlálón { $reads } áll, tehát ezekben a cellákban összesen { $left } akna van.
step-counter-less-mines = A számlálón { $reads } áll. Ebből { $marked } már meg van jelölve, így { $left } akna marad ezekre a cellákra.
step-counter-and-flags = A számlálón { $reads } áll, de { $flags } zászló nincs bizonyítva, így ezekben a cellákban { $left } akna van.
step-counter-both = A számlálón { $reads } áll. Plusz { $flags } bizonyítatlan zászló, mínusz { $marked } megjelölt akna: ezekre a cellákra { $left } akna marad.
step-share-at-least = { $a } { $needs }, és a többi cellájában nem fér el mind: ezekben legalább { $mines } van.
step-share-at-most = { $a } { $needs }, így ezekben a cellákban legfeljebb { $mines } van.
step-shares = { $numbers } cellái nem fedik egymást. Összesen { $mines } akna van bennük.
step-shares-at-least = { $numbers } jelölt cellái nem fedik egymást. Összesen legalább { $mines } akna van bennük.
step-shares-at-most = { $numbers } jelölt cellái nem fedik egymást. Összesen legfeljebb { $mines } akna van bennük.
step-none-left = Nem maradt akna, így { $cells ->
        [1] ez a cella biztonságos
       *[other] ezek a cellák mind biztonságosak
    }.
step-used-up = Mind a hátralévő akna ({ $left }) a színezett cellákban van, így { $cells ->
        [1] a kimaradó cella
       *[other] minden más cella
    } biztonságos.
step-all-left = Annyi akna maradt, ahány cella, így { $cells ->
        [1] ez akna
       *[other] ezek mind aknák
    }.
step-rest-needed = { $left } aknából csak { $mines } fér a színezett cellákba, így { $cells ->
        [1] a kimaradó cella akna
       *[other] a többi { $cells } cella akna
    }.
step-over-the-count = De a feltételezettekkel együtt ez legalább { $mines } akna, pedig csak { $left } maradt.
step-under-the-count = De így összesen legfeljebb { $mines } akna fér el, pedig { $left } maradt.
step-mines-unshown = A számok bizonyítják a jelölt aknákat ({ $cells }), de ezt túl hosszú lenne itt megmutatni.
step-too-long-mine = Ez a cella biztosan akna, de a levezetést túl hosszú lenne megmutatni.
step-too-long-safe = Ez a cella biztosan üres, de a levezetést túl hosszú lenne megmutatni.
so-the-flag-is-wrong = Az áthúzott zászló tehát rossz: nincs alatta akna.

hint-look-here = Nézz ide: a bekeretezett { $count ->
        [1] szám eldönt
       *[other] számok eldöntenek
    } egy cellát.
hint-look-at-flags = Nézz ide: a bekeretezett { $count ->
        [1] szám
       *[other] számok
    } szerint az egyik zászló rossz.
hint-look-at-total = Nézd az aknaszámlálót: a hátralévő aknák száma eldönt egy cellát.
hint-free-start = Az első kattintás bárhol biztonságos. A jelölt cella a legjobb kezdés.
guess-safest = Semmi sem biztos. A csillagos cella a legjobb tipp: itt a legkisebb az akna esélye, { $odds }.
guess-estimated = Ez túl bonyolult a teljes kiszámításhoz. A csillagos cella tűnik a legjobb tippnek, nagyjából { $odds } eséllyel.
guess-coin-toss = 50/50, amelyet semmilyen szám nem dönt el. A várakozás nem segít, ezért tippeld meg most a csillagos cellát.
guess-not-the-safest = A csillagos cella kockázata { $odds }, a kérdőjelesé csak { $lowest }. { $why }
about-a-number = Ez a cella fel van fedve. A szomszédai között { $mines } akna van.
about-the-first-click = Az első kattintás bárhol biztonságos.
doubt = Kétséges: a számok úgy is teljesülhetnek, ha itt akna van, és úgy is, ha nincs. Az akna esélye { $odds }.
doubt-untouched = Kétséges: ezt a cellát egy szám sem érinti. A hátralévő aknák alapján az akna esélye { $odds }.
doubt-coin-toss = 50/50: soha semmilyen szám nem árulja el, hogy ez a cella akna-e.
doubt-estimated = Ez túl bonyolult a teljes kiszámításhoz. Itt az akna esélye nagyjából { $odds }.
step-of = { $step }/{ $steps }
page-back = Előző
page-on = Tovább
got-it = Értem
show-why = Miért?
ask-about-a-cell = Kérdezz rá egy cellára
ask-short = Kérdezek…
ask-by-mouse = Kattints egy cellára, és megtudod, miért biztonságos, akna vagy kétes. Nem fog kinyílni.
ask-by-touch = Koppints egy cellára, és megtudod, miért biztonságos, akna vagy kétes. Nem fog kinyílni.
shade-exactly = { $mines } akna
shade-at-most = legfeljebb { $mines }
shade-at-least = legalább { $mines }
shade-in-all = össz. { $amount }

verdict-safe = Ez a lépés bizonyíthatóan biztonságos volt.
verdict-mine-easy = Figyelmetlenség: { $pattern } is megmutatta, hogy ez a cella akna.
verdict-mine-medium = Hiba: { $pattern } megmutatta, hogy ez a cella akna.
verdict-mine-hard = Könnyű elnézni: { $pattern } mutatta meg, hogy ez a cella akna.
verdict-mine-evil = Nagyon nehéz volt meglátni: csak { $pattern } mutatta meg, hogy ez a cella akna.
verdict-needless = Fölösleges tipp, { $odds } kockázattal: { $pattern } megmutatta, hogy a jelölt cella biztonságos.
verdict-needless-hard = Érthető tipp, { $odds } kockázattal. A jelölt cella biztonságos volt, de ezt csak { $pattern } mutatta meg.
verdict-wrong-flag = A körbenyitás rossz zászlóban bízott: { $pattern } megmutatta, hogy az áthúzott cella biztonságos.
verdict-guessed-flag = A körbenyitás rossz zászlóban bízott. Az áthúzott zászló csak tipp volt: ott { $odds } volt az akna esélye.
verdict-coin-toss = Tiszta szerencsejáték: ez 50/50 volt, amelyet semmilyen szám nem dönthetett el.
verdict-good-guess = Nem hiba: egyik cella sem volt biztos, és ez jó tipp volt, { $odds } kockázattal.
verdict-poor-guess = Tippelni kellett, de ennek { $odds } volt a kockázata. A csillagos celláé csak { $lowest }.
verdict-undecidable = Nem hiba: ezt a cellát a biztonságos cellák felfedése sem döntötte volna el. A kockázat { $odds } volt.
verdict-poor-undecidable = Ezt a cellát egyetlen biztos lépés sem döntötte volna el, de a kockázata { $odds } volt. A csillagosé csak { $lowest }.
verdict-estimated = Tipp, nagyjából { $odds } kockázattal. Az állás túl bonyolult volt ahhoz, hogy kiderüljön, el lehetett-e kerülni.
headline-known-mine = Ez az akna elkerülhető volt
headline-needless = Nem kellett volna tippelni
headline-wrong-flag = Rossz volt egy zászló
headline-poor-guess = Volt biztosabb tipp
headline-bad-luck = Csak balszerencse
headline-guess = Ez tipp volt
reason-known-mine = Bizonyítja: { $pattern }.
reason-needless = A kipipált cella biztonságos volt. Bizonyítja: { $pattern }.
reason-wrong-flag = Az áthúzott cella biztonságos volt. Bizonyítja: { $pattern }.
reason-guessed-flag = Az áthúzott zászló csak tipp volt, és mellette nyitottál körbe.
reason-coin-toss = 50/50 volt, amelyet semmilyen szám nem dönthetett el.
reason-poor-guess = Ennek { $odds } volt a kockázata, a csillagosnak csak { $lowest }.
reason-good-guess = Itt tippelni kellett, { $odds } kockázattal.

review-working = A játék elemzése
review-under-way = A játék elemzése…
review-progress = Haladás az időben. A sávoknál gondolkodtál a legtovább.
figure-accuracy = Pontosság
figure-stood-still = Gondolkodási idő
whole-seconds = { $seconds } s
about-accuracy = Mennyire jártak közel a lépéseid a legjobbakhoz. A szerencse nem számít, és az sem, amit egyetlen szám eldönt.
about-stood-still = A lépések közti, legalább két másodperces szünetek együtt. A segítség olvasása nem számít bele.
show-me = Mutasd
try-prompt = Te jössz: fedj fel egy biztosan üres cellát, vagy ha nincs ilyen, a legjobb tippet.
review-nothing-found = Nem volt hiba, tipp vagy hosszú szünet.
finding-known-mine = Ismert aknára léptél
finding-wrong-flag = Rossz zászló
finding-needless-guess = Fölösleges tipp, { $odds } kockázat
finding-forced-guess = Kényszerű tipp, { $odds } kockázat
finding-pause = { $seconds } s gondolkodás
detail-known-mine = Bizonyítja: { $pattern }.
detail-wrong-flag = Hogy üres, bizonyítja: { $pattern }.
detail-chord = A körbenyitás rossz zászlóban bízott.
detail-guessed-flag = Semmi sem bizonyított ott aknát.
detail-safe-cell = Volt biztos cella: { $pattern }.
detail-no-safe-cell = Nem volt biztosan üres cella.
detail-coin-toss = Elkerülhetetlen 50/50.
detail-undecidable = Egyetlen biztos lépés sem döntötte volna el.
detail-good-guess = A legjobb tippel egyenértékű.
detail-poor-guess = A legjobb tipp kockázata { $odds }.
detail-lucky = Szerencse. { $detail }
detail-unlucky = Akna volt. { $detail }
try-safe = Így van: ez biztosan üres.
try-good-guess = Így van: nem volt ennél jobb tipp.
try-undecidable = Ez is jó: ezt a cellát a biztonságos cellák felfedése sem döntené el.
try-flag-was-wrong = Így van: ez a zászló rossz volt.
try-a-mine = Igen, ez akna. Most keress egy felfedhető cellát.
try-no-sure-mine = Ott semmi sem bizonyít aknát. Próbáld újra.
try-opened-a-mine = Ez akna, és ez a számokból kiderül. Próbáld újra.
try-needless = Ez tipp, pedig van biztonságos cella. Próbáld újra.
try-poor-guess = Ennek { $odds } a kockázata, és van biztonságosabb tipp. Próbáld újra.
