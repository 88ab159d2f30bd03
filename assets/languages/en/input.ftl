not-text = This is not a text file in UTF-8. If it is text, save it again with the encoding UTF-8.
no-board = There is no board in it.
at-line-and-column = Line { $line }, column { $column }: { $cause }
not-in-a-layout = “{ $symbol }” is not a cell. In a layout, * is a mine, and . or a digit is a safe cell.
not-in-a-position = “{ $symbol }” is not a cell. In a position, . is hidden, 0 to 8 is revealed, and ! or F is flagged.
ragged-row = This row has { $cells ->
    [one] 1 cell
    *[other] { $cells } cells
    }, but the first row has { $width }.
one-cell-a-field = Each field between commas, semicolons or tabs must hold exactly one cell.
row-too-long = A row has at most { $most ->
        [1] 1 cell
       *[other] { $most } cells
    }.
too-many-rows = A board has at most { $most ->
        [1] 1 row
       *[other] { $most } rows
    }.

bad-number = { $option } cannot be “{ $typed }”: it takes a whole number from { $least } to { $most }.
bad-choice = { $option } cannot be “{ $typed }”: it takes one of { $choices }.
bad-size = “{ $typed }” is not a size. Give N or COLUMNSxROWS, such as 9 or 30x16: each side is 1 to { $most }.
bad-mines = “{ $typed }” is not a number of mines: a { $size } board takes 0 to { $most }.
options-conflict = { $first } and { $second } both decide the board. Leave one of them out.
board-differs = The layout of --board is { $size } (mines: { $mines }). Leave out --level, --size and --mines.
no-file-in-a-link = A link cannot name a file. Drop the file on the page, or use a game code.

file-over-the-limit = The file is too large: the limit is { $most } MiB.
settings-too-large = The file is too large: the limit is { $most } kB.
io-not-found = There is no such file or folder.
io-is-a-folder = This is a folder, not a file.
io-not-allowed = Permission is denied, or the disk is read-only.
io-disk-full = The disk is full.
io-other = The system reports: { $reason }
size-line-differs = This size is not that of the { $found } board below it.
blank-is-no-cell = A blank stands for a cell here. Write a 0 for each blank cell, at the ends of the rows too.
only-numbers = There is no board in it: it has numbers, but no mine for them to count.
link-is-damaged = This { $format } link is cut off or mistyped: its mines do not fit its size.
game-id-has-no-board = This game id holds no board, only the seed of one. Make a first click in Mines, and copy the id under “Specific”.
would-be-too-large = The file would be too large for Akna to read again: the limit is { $most } MiB.
io-is-no-folder = This is a file, not a folder.
