about-file = { $file }: { $cause }

side-out-of-range = A side of { $side } is not possible: each side is 1 to { $most }.
too-few-cells = A board needs at least 2 cells.
too-many-mines = { $mines ->
        [1] 1 mine does
       *[other] { $mines } mines do
    } not fit: a { $size } board takes 0 to { $most }.
off-the-board = Row { $row }, column { $column } is off the board: rows are 1 to { $rows }, and columns 1 to { $columns }.

game-is-over = The game is over.
cell-is-flagged = That cell is flagged. Take the flag off to open it.
cell-is-open = That cell is already open.
cell-is-hidden = Only an open number can be chorded.
cell-has-a-flag = That cell has a flag already.
cell-has-no-flag = That cell has no flag.
chord-needs-flags = To chord this { $count }, it needs { $count ->
        [1] 1 flag
       *[other] { $count } flags
    } around it, not { $flags }.
nothing-to-open = There is nothing left to open around that cell.
nothing-to-undo = There is no move to undo.
