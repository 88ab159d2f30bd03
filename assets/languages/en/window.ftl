title-playing = Akna · { $remaining } left · turn { $turn }
title-won = Akna · won
title-lost = Akna · lost
cursor-at = row { $row }, column { $column }: { $sight }
sight-number = { $count }
sight-hidden = hidden
sight-flag = flag
sight-mine = mine

no-display = There is no display to open a window on, but you can play in the terminal with `akna play`. The engine says: { $words }
no-graphics-driver = There is no usable graphics driver (Vulkan, Metal or DirectX 12), but you can play in the terminal with `akna play`. The engine says: { $words }
window-failed = The window stopped with an error. You can play in the terminal with `akna play`.
bad-link = The link's board cannot be opened. { $cause }
browser-storage-failed = The browser would not store it ({ $cause }).
page-says = { $words }

figure-mines = Mines
figure-remaining = Remaining
figure-turn = Turn
figure-time = Time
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
tool-flag = Flag
tool-stop = Stop
tool-speed = { $times }×
tool-back = Back
tool-on = Step
tool-take-over = Play here
tool-close = Close
tool-cancel = Cancel

tip-mouse = Click any cell to begin. A number counts the mines round it; right click flags one.
tip-touch = Tap any cell to begin. A number counts the mines round it; a long press flags one.
tip-start = Begin at the marked cell.
tip-take-back = Click any cell to begin. Until then, Undo brings back the game that you gave up.
tip-start-or-take-back = Begin at the marked cell. Until then, Undo brings back the game that you gave up.
tip-zoom = Scroll or pinch to zoom. Drag with Shift, or on the minimap, to move.
tip-assisted = This game is assisted, so it sets no record.
paused = Paused
tip-paused = The timer is stopped. Click the board or press P to go on.
dealing = Looking for a board that needs no guess…
thinking = Thinking…
odds-exact = Each figure is the chance of a mine, in per cent.
odds-estimated = This position is too tangled for exact odds: the figures are estimates, in per cent.
hint-look-here = The marked numbers settle a cell. Press Hint again to see which, and why.
hint-look-at-total = Count the mines that are left. Press Hint again to see what that settles.
solver-is-playing = The solver is playing.
you-won = You won!
you-lost = Boom!
new-best = A new best time!
result = { $seconds } s · 3BV { $bbbv } · { $speed } 3BV/s · { $clicks ->
        [one] 1 click
       *[other] { $clicks } clicks
    } · efficiency { $efficiency }
result-assisted = { $result } · assisted
replay-legend = Replay · guesses: { $forced } forced (dots), { $needless } needless (triangles)
replay-is-gone = That game's replay is no longer there.
game-is-set-aside = Your other game is set aside. Continue, in the menu, brings it back.
game-went-on-elsewhere = This game went on in another window.
game-ended-elsewhere = That game has ended in another window.

menu = Menu
menu-new-game = New game…
menu-retry = Retry this board
menu-daily = Daily board
menu-watch-solver = Watch the solver play
menu-open-file = Open a replay or a board…
menu-continue = Continue…
continue = Continue
continue-none = No game is set aside. One waits here when you leave it for a code, a file, a replay or the daily board.
continue-progress = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    } · { $seconds } s

new-game = New game
start = Start
level-beginner = Beginner
level-intermediate = Intermediate
level-expert = Expert
level-custom = { $size }, { $mines } mines
columns = Columns
rows = Rows
no-guess-switch = No guessing: logic alone can clear the board
first-click = The first click
first-click-opening = Opens an area
first-click-safe = Is safe
first-click-any = Can be a mine
win-rule = To win
win-reveal = Open all
win-flags = Flag all mines
win-either = Either

options = Options
theme = Theme
copy-theme = Make my own copy
theme-is-copied = Your copy is in { $folder }. Save a sprite there, and the game shows it.
theme-not-watched = Changes to the theme's files will show only after a restart: { $cause }
language = Language
language-en = English
language-hu = Magyar
language-zh = Chinese
interface-scale = Interface scale
option-mute = Mute sounds
option-left-click-chords = A left click on a number chords
option-question-marks = Question marks
option-open-on-press = Open on press
option-swap-buttons = Swap the mouse buttons
option-reduced-motion = Reduce motion
long-press-time = A long press takes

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
records-none = Finish a game without help, and it shows up here.
records-games = Games
records-win-rate = Won
records-streak = Streak
records-best-streak = Best streak
records-best-times = Best times
records-latest = Latest games
records-progress = Seconds for each win, oldest first
records-export = Export all as CSV
record-won = { $seconds } s · { $speed } 3BV/s
record-lost = not won
kind-no-guess = no guessing
kind-daily = Daily board

help = Help
help-rules = Open every cell that is not a mine. A number counts the mines among its eight neighbours. Once it has that many flags round it, chord it to open the rest.
help-mouse = Mouse
help-mouse-table =
    Left click | Open
    Right click | Flag
    Click a number, middle or both | Chord
    Wheel | Zoom
    Shift + drag, middle drag | Move the view
help-keys = Keys
help-keys-cursor = Move the cursor (Shift: by ten)
help-keys-cells = Open or chord, flag
help-keys-games = New game, choose one, retry
help-keys-lists = Continue, records
help-keys-advice = Hint, odds, undo
help-keys-switches = Test mode, pause, mute
help-keys-watching = Watch the solver, replay, speed
help-keys-zoom = Zoom in, out, fit
help-keys-menu = Menu, where Tab goes from button to button
help-touch = Touch
help-touch-table =
    Tap, long press | Open or chord, flag
    Drag, pinch | Move the view, zoom
key-named = { $name }
key-with = { $modifier }+{ $key }
key-space = Space
