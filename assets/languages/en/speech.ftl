# What a screen reader says.

name-menu = Menu
name-back = Back
name-dismiss = Dismiss
name-choose-game = { $game }. Choose a game
name-lesson-on = The lesson on { $pattern }
name-timeline = Timeline
name-plot = Progress through the game
name-speed = Speed

spoken-board = Board, { $rows ->
        [1] 1 row
       *[other] { $rows } rows
    }, { $columns ->
        [1] 1 column
       *[other] { $columns } columns
    }
spoken-keys = Arrows move, { $open } opens, { $flag } flags. { $neighbours } reads the neighbours, { $row } the row. { $jump } jumps to the next unfinished number. Tab goes to the buttons, and { $help } lists all keys.
spoken-review = Review. The left and right arrows go through its moments.
spoken-odds-off = The odds are off.
spoken-card = { $heading }. { $sentence }
spoken-way-on = { $key } for “{ $button }”
spoken-paused = Paused. The board is covered.
spoken-all-finished = No number is unfinished.

sight-number = { $count }
sight-blank = blank
sight-hidden = hidden
sight-start = hidden, begin here
sight-flag = flag
sight-wrong-flag = wrong flag
sight-question = question mark
sight-mine = mine
sight-with-odds = { $sight }, { $percent }% a mine

spoken-cell = { $content }, { $place }
spoken-place = row { $row }, column { $column }
spoken-list = { $most }; { $last }
spoken-more = and { $count } more
spoken-cascade = { $count ->
        [1] 1 cell
       *[other] { $count } cells
    } opened, in rows { $top } to { $bottom }, columns { $left } to { $right }. { $remaining } left.
spoken-closed = Undone. Cells hidden again: { $count }.
spoken-row = Row { $row }, columns { $first } to { $last }: { $cells }
spoken-run = { $content }, { $times ->
        [1] 1 time
       *[other] { $times } times
    }
spoken-neighbours = { $content }, with { $flags } flagged and { $hidden } hidden around it. { $each }
toward-up-left = up left { $content }
toward-up = up { $content }
toward-up-right = up right { $content }
toward-left = left { $content }
toward-right = right { $content }
toward-down-left = down left { $content }
toward-down = down { $content }
toward-down-right = down right { $content }

spoken-letter = { $letter } is the { $cell }
spoken-cells-of = Cells of { $letter }: { $places }
spoken-counted-cells = The counted cells: { $places }
spoken-supposed = Only assumed. { $marked }
spoken-safe = Safe: { $places }
spoken-mine = Mine: { $places }
spoken-wrong-flag = Wrong flag: { $places }
spoken-guess = The guess: { $places }
spoken-doubt = Uncertain: { $places }
spoken-played = Played: { $places }
