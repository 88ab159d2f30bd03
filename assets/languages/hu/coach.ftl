weakness-pattern = Felismerés: { $pattern }
weakness-unused-flags = Zászlók, amelyekkel nem nyitottál körbe
weakness-idle-clicks = Hatástalan kattintások
weakness-missed-chords = Körbenyitással megspórolható kattintások
weakness-travel = Messzire mész, pedig van közeli üres cella
weakness-forced-guess = Töprengés egy kényszerű tippen
cost-often = alkalmanként { $each }, játékonként { $times } alkalom
cost-seldom = alkalmanként { $each }, { $games } játékonként egyszer
coach-costs = Itt nyerhetsz időt
coach-in-a-whole-game = Másodperc egy végigjátszott játékban
coach-in-a-game = Másodperc egy átlagos játékban
coach-needs-games = Még { $games } játék kell, hogy kiderüljön, mire megy el az idő. Ami az első lépéseknél véget ér, nem számít.
coach-needs-games-for-the-rare = Ez is viheti az időt, de ritka: „{ $name }”. Még nagyjából { $games } játék kell, hogy kiderüljön.
coach-finds-nothing = Semmi sem lóg ki: ezekben a játékokban egyik minta vagy szokás sem kerül kimutathatóan időbe.
coach-see-the-moment = Nézz meg egy helyzetet, ahol erre { $time } ment el
coach-moment = { $name }: { $time } a bekarikázott cellánál. Nyomj meg egy cellát, ha kérdeznél róla.
coach-train = Edzés
coach-is-reading = A játékok elemzése…

records = Eredmények
coach-last-wins = Az utolsó { $wins } győzelmed átlaga
coach-imported-wins = { $wins } győzelem átlaga
coach-no-win = Még nincs győzelem
coach-best = Legjobb: { $time }
coach-games-won = { $games } játékból { $wins } győzelem
coach-last-games-won = Az utolsó { $games } játékodból { $wins } győzelem
trend-faster = { $by } javulás { $than ->
        [month] egy hónap alatt
       *[before] a korábbiakhoz képest
    }
trend-slower = { $by } lassulás { $than ->
        [month] egy hónap alatt
       *[before] a korábbiakhoz képest
    }
trend-level = Nagyjából annyi, mint { $than ->
        [month] egy hónapja
       *[before] korábban
    }
trend-needs-wins = Még { $wins } győzelem, és látszik az irány

coach-since-training = Az edzés óta
change-better = Javult: játékonként { $before } helyett { $after }
change-worse = Nem javult: játékonként { $before } helyett { $after }
change-unclear = Még nincs egyértelmű változás: játékonként { $before } volt, azóta { $after }
change-needs-games = Játssz még { $games } játékot, és kiderül, javult-e
change-has-no-past = Előtte túl kevés játék volt az összehasonlításhoz
change-by = { $sign }{ $time }
change-against-earlier = { $change } a korábbi játékaidhoz képest

loss-slip = Elkattintás
loss-misread = Félreolvasott minta
loss-needless-guess = Fölösleges tipp
loss-luck = Balszerencse
about-loss-slip = Egyetlen szám megmutatta az aknát.
about-loss-misread = Egy minta megmutatta az aknát.
about-loss-needless-guess = Biztos lépésekkel kiderült volna.
about-loss-luck = Muszáj volt tippelni.
loss-games = { $games } játék
loss-without = { $games }. Enélkül { $percent }% lenne a nyerési arányod.
losses-now = Most { $percent }% a nyerési arányod
losses-given-up = Feladva: { $games }
losses-need-a-win = Egy győzelem kell, hogy kiderüljön, mennyit nyernél ezek nélkül.
losses-need-games = Még { $games } játék kell, hogy kiderüljön, mennyit nyernél ezek nélkül.

import-heading = Máshol játszottál?
import-about = Húzz ide egy mappát az Arbiter, a Viennasweeper vagy a Metasweeper felvételeivel, és kiderül, mire ment el az idő. Az eredményeid közé nem kerülnek be.
import-choose = Mappa választása…
import-is-reading = Felvételek olvasása: { $replay } / { $replays }
import-stop = Elég ennyi
import-was-stopped = Leállítva: { $replay } / { $replays } felvétel
imported = Importált
import-left-out = { $files } fájl kimaradt
import-and-more = És még { $files }. Az „akna coach” mindet felsorolja.
no-replays-in-the-folder = Nincs benne felvétel. A nevük vége .akna, .avf, .evf, .rawvf vagy .rmv.
folder-is-too-large = Túl sok fájl van benne: legfeljebb { $most } lehet.
coach-board-is-too-large = A táblája túl nagy az elemzéshez: legfeljebb { $most } cella lehet.
coach-mines-were-shown = Az aknái látszottak, így az ideje semmit sem mond.
coach-nothing-was-opened = Egy cellát sem fedtek fel benne.

drill = Edzés
drill-length = 2 perc
drill-pattern-rules = Mindig ez a kulcs: { $pattern }.
drill-no-flags = Oldd meg a táblát zászlók nélkül
drill-no-flags-rules = Tartsd fejben az aknákat, és fedd fel, ami biztos.
drill-golf-rules = Jelöld meg egy szám aknáit, majd kattints rá. Minden kattintás számít. Legfeljebb par + { $over } fér bele.
drill-stay-near = Oldd meg a táblát nagy ugrások nélkül
drill-stay-near-rules = Előbb végezz az utolsó kattintásod környékével, csak aztán menj tovább.
drill-guess = Tippelj rögtön, a legbiztosabb cellára
drill-guess-rules = Itt semmi sem biztos, így a töprengés keveset ér.
drill-from-a-game = A te játékodból
drill-takes-no-flags = Ebben az edzésben nincs zászló.
drill-went-far = Ez messze van, pedig a kipipált cella közel van és üres.
drill-poor-guess = A csillagos cella jobb tipp.
drill-is-a-mine = Ez akna. A kipipált cella üres, a Segítség megmutatja, miért.
drill-may-be-a-mine = Ez akna is lehet. A kipipált cella üres, a Segítség megmutatja, miért.
drill-slips = { $slips } rossz lépés
drill-is-over = Most játssz néhány játékot, és a Fejlődés oldal megmutatja, javult-e.
about-drill-time = Ennyi idő van hátra az edzésből.
about-drill-clicks = Ezen a táblán minden kattintás számít, a hatástalan is.
about-drill-solved = Ennyi táblát oldottál meg rossz lépés és segítség nélkül.

coach-has-no-games = Még nincs játék. Játssz az ablakban, vagy adj meg felvételeket vagy egy mappát.
coach-board = { $board }: { $won }.
coach-board-with-wins = { $board }: { $won }, átlagosan { $time }.
coach-line = { $name }: { $detail }
coach-aside = { $words } ({ $aside })
coach-away = A segítség és a távollét nem számít bele: játékonként { $time }.
coach-at-pace = Játék a saját tempódban
