title-playing = Akna · { $remaining } left · turn { $turn }
title-won = Akna · won
title-lost = Akna · lost

no-display = There is no display to open a window on, but you can play in the terminal with `akna play`. The engine says: { $words }
no-graphics-driver = There is no usable graphics driver (Vulkan, Metal, DirectX 12 or OpenGL), but you can play in the terminal with `akna play`. The engine says: { $words }
window-failed = The window stopped with an error. Your game is saved: start Akna again to go on. The engine says: { $words }
graphics-failed = The graphics driver has stopped drawing. Your game is saved: start Akna again to go on. The driver says: { $words }
bad-link = The link's board cannot be opened. { $cause }
page-says = { $words }
chinese-is-not-downloaded = The Chinese font could not be downloaded. The game is in English until it can.

figure-mines = Mines
figure-remaining = Remaining
figure-turn = Turn
figure-speed = 3BV/s
figure-bbbv = 3BV
figure-clicks = Clicks
figure-efficiency = Efficiency
about-mines = Mines left: all the mines, less the flags that you have set.
about-time = Seconds since the first cell was opened.
about-remaining-and-turn = Remaining: the safe cells that are still hidden. Turn: it goes up with each move that opens cells.
about-speed = Your speed: the 3BV that you cleared in each second.
about-bbbv = How much work the board is: the fewest clicks that clear it without flags.
about-clicks = Every open, flag and chord, wasted ones too.
about-efficiency = The 3BV that you cleared for each click. Chords can lift it above 100%.
mode-game = Game
mode-test = Test

tool-new = New
tool-retry = Retry
tool-hint = Hint
tool-odds = Odds
tool-undo = Undo
tool-pause = Pause
tool-resume = Play
tool-replay = Replay
tool-open = Open
tool-flag = Flag
tool-stop = Stop
tool-speed = { $times }×
tool-back = Back
tool-on = Step
tool-take-over = Play here
tool-close = Close
tool-cancel = Cancel
tool-review = Review
tool-previous = Previous
tool-next = Next
tool-try = Try it
no-hint-after-a-win = This game is won. Step back for a hint from before its end.
no-review-before-the-end = A game can be reviewed once it is over.
no-moment = This review has no moment to open.
no-earlier-moment = There is no earlier moment.
no-later-moment = There is no later moment.
no-hint-while-paused = The game is paused. Go on with it to get a hint.
no-pause-before-the-start = There is nothing to pause yet: the timer starts with the first cell.
no-take-over-at-the-end = This game is over. Step back to play on from before its end.

tip-mouse = Click any cell to begin. A number counts the mines round it; right click flags one.
tip-touch = Tap any cell to begin. A number counts the mines round it; a long press flags one.
tip-start = Begin at the marked cell.
tip-take-back = Begin at any cell. Until then, Undo brings back the game that you gave up.
tip-start-or-take-back = Begin at the marked cell. Until then, Undo brings back the game that you gave up.
tip-zoom = Scroll to zoom. Drag the board, or on the minimap, to move.
tip-zoom-touch = Pinch to zoom, and drag to move.
tip-next = Space or the face starts the next game.
tip-next-touch = The face starts the next game.
flags-are-missing = { $mines ->
        [one] Every safe cell is open. Flag the last mine to win.
       *[other] Every safe cell is open. Flag the { $mines } mines that are left to win.
    }
tip-assisted = This game is assisted, so it sets no record.
paused = Paused
tip-paused = The timer is stopped. Click the board or press { $key } to go on.
tip-paused-touch = The timer is stopped. Tap the board to go on.
dealing = Looking for a board that needs no guess…
thinking = Thinking…
odds-exact = Each figure is the chance of a mine, in per cent.
odds-estimated = This position is too tangled for exact odds: the figures are estimates, in per cent.
odds-zoom-in = Zoom in to read the odds.
solver-is-playing = The solver is playing.
solver-uses = The solver is playing: { $pattern } · { $grade }
solver-guesses = The solver is playing: a guess
you-won = You won
you-lost = Boom
new-best = New best time
margin-faster = { $seconds } s faster than before
margin-slower = { $seconds } s behind your best
margin-equal = Level with your best
margin-saving = Saving…
margin-first-win = Your first win here
margin-assisted = Assisted: no record
margin-cleared = { $percent }% cleared
result = { $seconds } s · 3BV { $bbbv } · { $speed } 3BV/s · { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    } · efficiency { $efficiency }
replay-legend = Forced guesses (dots): { $forced } · mistakes (triangles): { $mistakes }
replay-is-gone = That game's replay is no longer there.
game-is-set-aside = Your other game is set aside. Continue, in the menu, brings it back.
game-went-on-elsewhere = This game went on in another window.
game-ended-elsewhere = That game has ended in another window.

menu-new-game = New game…
menu-retry = Retry this board
menu-daily = Daily board
menu-watch-solver = Watch the solver play
menu-open-file = Open a replay or a board…
menu-continue = Continue…
continue = Continue
go-on = Go on
continue-several = { $games ->
        [1] 1 game is
       *[other] { $games } games are
    } set aside
continue-none = No game is set aside. One waits here when you leave it for a code, a file, a replay or the daily board.
continue-progress = { $percent }% cleared · { $time }
continue-moves = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } · { $time }

new-game = New game
play = Play
kind-classic = Classic
about-classic = Random boards. Some need luck.
about-no-guess = Logic alone clears every board.
best-time = Best { $seconds } s
no-win-yet = No win yet
daily-not-played = Not played yet
daily-under-way = Under way
daily-not-won = Not won today
daily-won = Won in { $seconds } s
daily-streak = { $days ->
        [one] 1 day in a row
       *[other] { $days } days in a row
    }
custom = Custom
about-custom = Any size and rules
custom-bad-columns = Columns must be 1 to { $most }.
custom-bad-rows = Rows must be 1 to { $most }.
custom-bad-mines = Mines must be 0 to { $most } on a board of { $size }.
custom-bad-no-guess = With no guessing, mines must be 0 to { $most } on a board of { $size }: the first click needs room to open an area.
custom-density = { $percent }% of the cells are mines. Expert has 21%.
start = Start
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-custom = { $size }, { $mines ->
        [1] 1 mine
       *[other] { $mines } mines
    }
level-size = { $size }
level-in-figures = { $size } · { $mines ->
        [one] 1 mine
       *[other] { $mines } mines
    }
rule-is = { $rule }: { $choice }
columns = Columns
rows = Rows
first-click = The first click
first-click-opening = Opens an area
first-click-safe = Is safe
first-click-any = Can be a mine
win-rule = To win
win-reveal = Open all
win-flags = Flag all mines
win-either = Either

options = Options
options-interface = Interface
options-board = Board
options-controls = Controls
theme = Theme
copy-theme = Make my own copy
theme-is-copied = Your copy is in { $folder }. Save a sprite there, and the game shows it.
theme-not-watched = Changes to the theme's files will show only after a restart: { $cause }
language = Language
language-en = English
language-hu = Magyar
language-zh = Chinese
interface-scale = Interface scale
interface-scale-limited = Interface scale: this screen has room for { $percent }%
option-system-theme = Follow the system's dark mode
option-fixed-cells = Keep cells at one size
cell-size = Cell size
option-dim-finished = Dim finished numbers
option-coordinates = Number the rows and columns
option-auto-flag = Flag sure mines (assisted)
option-hide-timer = Hide the timer
option-mute = Mute sounds
sound-is-off = The sound is off.
sound-is-on = The sound is on.
option-left-click-chords = A click or tap on a number chords
option-question-marks = Question marks
option-open-on-press = Open on press
option-swap-buttons = Swap the mouse buttons
option-reduced-motion = Reduce motion
long-press-time = A long press takes
change-keys = Change the keys…
about-keys = Choose a line, and press its new key. A line that had that key gets the old one.
press-a-key = Press a key
no-key = None
key-cannot-be-bound = That key cannot be used. Choose a letter, a digit, a sign, an arrow, Space or Enter, without Ctrl.
reset-keys = Back to the usual keys

share = Share
code-of-this-board = The code of this board and its start
code-fixes-the-board = Copying lays the mines now, and marks the same start for both of you.
copy-code = Copy code
copy-link = Copy link
copied = Copied.
save-as = Save this game as
code-from-someone = A code from someone else
paste-code = Paste a code…
exported = Saved as { $file }
not-exported = { $file } could not be saved: { $cause }
nowhere-to-export = There is no folder to save in. Set AKNA_HOME to one.

records = Records
records-none = Finish a game, and it shows up here.
records-other-kinds = Other boards
records-games = Games
records-win-rate = Won
records-streak = Streak
records-best-streak = Best streak
records-progress = Progress
records-export = Export all as CSV
record-won = Won
record-lost = Lost
kind-no-guess = No guessing
kind-assisted = Assisted
kind-daily = Daily board
kind-daily-short = Daily

help = Help
help-goal = Open every cell that is not a mine
help-numbers = A number counts the mines among its eight neighbours.
help-flags = Where a number has only one way to be true, flag the mine.
help-chords = Once a number has all its flags, press it to open the rest: a chord.
help-fixed-keys = With Shift the cursor goes by ten. Space on a finished board starts the next game. Esc opens the menu, and Tab goes from button to button.
help-mouse = Mouse
help-keys = Keys
help-touch = Touch
control-left-click = Left click
control-right-click = Right click
control-click-a-number = Click a number
control-middle-or-both = Middle or both buttons
control-wheel = Wheel
control-drag = Drag
control-tap = Tap
control-long-press = Long press
control-tap-a-number = Tap a number
control-hold-a-number = Hold a number
control-pinch = Pinch
effect-chord = Chord
effect-zoom = Zoom
effect-move = Move the view
key-named = { $name }
key-with = { $modifier }+{ $key }
key-space = Space

command-open = Open or chord
command-flag = Flag
command-up = Cursor up
command-down = Cursor down
command-left = Cursor left
command-right = Cursor right
command-first-cell = First cell
command-last-cell = Last cell
command-unfinished = Next unfinished number
command-neighbours = Speak the neighbours
command-row = Speak the row
command-choose-game = Choose a game
command-hint = Hint, or its next step
command-page-back = Previous step of a hint
command-test-mode = Game or Test mode
command-speed = Speed of solver or replay
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-fit = Fit the board
copy-command = Copy command
no-file-dialog = This desktop has no dialog for files. Drop the file on the window, or start Akna with its name.
options-speed = Speed play
option-live-counters = Live counters
option-player = Your name, for the games that you export
type-a-name = Type a name…
command-slower = Slower replay
command-faster = Faster replay
command-clicks = Where the clicks went
replay-of = { $names } · { $rest }
