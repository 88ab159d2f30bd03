numbers-contradict = No layout fits this position: { $number } contradicts the numbers near it.
number-lacks-room = No layout fits this position: { $number } has too few hidden cells round it.
total-does-not-fit = No layout fits this position with a total of { $mines ->
        [1] 1 mine
       *[other] { $mines } mines
    }.
no-room-for-opening = A no-guess board starts with an opening, and { $mines ->
        [1] 1 mine leaves
       *[other] { $mines } mines leave
    } no room for one there: the most is { $most }.
no-guess-not-found = No { $size } board with { $mines ->
        [1] 1 mine
       *[other] { $mines } mines
    } that needs no guess was found. Try fewer mines.
grade-impossible = No { $size } board with { $mines } { $mines ->
        [1] mine
       *[other] mines
    } can be { $grade }. Try another size or number of mines.
grade-not-found = No { $grade } board of { $size } with { $mines } { $mines ->
        [1] mine
       *[other] mines
    } was found. Try another difficulty, size or number of mines.

solver-place = row { $row }, column { $column }
solver-number = the { $number } at { $place }
solver-list = { $list }; { $next }
solver-many-numbers = { $count } of them, linked by the cells they share
solver-percent = { $whole }.{ $tenth }%
solver-whole-percent = { $whole }%
solver-estimated = { $sentence } The position is too tangled to work out in full, so the odds are estimates and a safe cell may have been missed.

proof-safe = The cell at { $place } is safe: { $reason }
proof-mine = The cell at { $place } is a mine: { $reason }
proof-one-met = { $number } { $count ->
        [0] has no mine beside it.
        [1] already has its mine, so its other neighbours hold none.
       *[other] already has its { $count } mines, so its other neighbours hold none.
    }
proof-one-full = { $number } has { $count ->
        [1] only one neighbour that can hold its mine.
       *[other] only { $count } neighbours that can hold its mines.
    }
proof-two-inside = { $first } needs { $fewer } more, and only cells that also touch { $second } are left for that. This gives the second number all it needs, so its other neighbours hold no mine.
proof-two-safe = { $first } needs { $more } more, and has room for only { $own } away from { $second }. So the cells they share hold { $fewer }, which is all the second number needs, and its other neighbours hold no mine.
proof-two-mine = { $first } needs { $more } more, and at most { $fewer } can be in the cells it shares with { $second }. So { $own ->
        [1] its one other cell must be a mine.
       *[other] its { $own } other cells must be mines.
    }
proof-group-safe = with a mine there, these numbers could not all be met: { $numbers }.
proof-group-mine = without a mine there, these numbers could not all be met: { $numbers }.
proof-total-none-left = the total of mines is already accounted for, so no other cell holds one.
proof-total-used-up = the total of mines leaves { $left } to find, and the numbers need that many beside them. None is left for a cell that touches no number.
proof-total-safe = the total of mines leaves { $left } to find, and with a mine there the numbers cannot be met by exactly that many.
proof-total-mine = the total of mines leaves { $left } to find, and exactly that many cannot be placed without this cell.
proof-too-long = the argument is too long to show.

hint-start = The first click is safe anywhere. The best start is { $place }.
hint-guess = No cell is certainly safe. The best guess is { $place }, where the chance of a mine is { $odds }.
hint-safer = The safest cell is { $place }, at { $odds }. { $why }
guess-cannot-wait = But the riskier one is safe or part of a 50/50, so waiting cannot help.
guess-wins-most = But played to the end, the riskier one wins at least as often.
guess-heads-off = But the riskier one may keep a 50/50 from forming.
guess-tells-more = But the riskier one should leave you fewer or safer guesses.

hint-working = Working out the odds
hint-more-safe = Safe cells not named above: { $count }. --json lists them all.
hint-nothing-left = Every hidden cell is a mine: there is nothing left to open.
hint-stream-needs-size = --stream needs --size COLUMNSxROWS or --level, to know where a position ends.
hint-other-size = The position is { $found }, not { $wanted }.
hint-bad-position = Position { $number }: { $cause }

autoplay-playing = Playing
autoplay-decimal = { $whole }.{ $fraction }
autoplay-score = Won { $won } of { $games }: { $rate }% (95% interval { $low }% to { $high }%), in { $seconds } s.
