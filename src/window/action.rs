//! Everything that a key or a button can do. The feature that owns an action observes it.

use akna_field::Level;
use bevy::prelude::*;

/// The board, or the page that covers it.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Board,

    Play,
    Today,
    Learn,
    Solve,
    Progress,

    Custom,
    Unfinished,
    EnterCode,
    Share,
    BringABoard,
    Corners,
    SharePosition,
    Friends,
    SendChallenge,
    BothGames,
    Statistics,
    Options,
    Keys,
    Help,
}

impl Screen {
    /// Whether it is one of the five pages that the tabs lead to.
    pub fn is_a_place(self) -> bool {
        matches!(self, Self::Play | Self::Today | Self::Learn | Self::Solve | Self::Progress)
    }

    /// Whether it is Solve, or a page that Solve leads to.
    pub fn belongs_to_solve(self) -> bool {
        matches!(self, Self::Solve | Self::BringABoard | Self::Corners | Self::SharePosition)
    }
}

/// Send it with `Queue::trigger`, so that it keeps its place among the moves.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    NewGame,
    /// A new game, if this one has been over for long enough that the player knows it.
    NextGame,
    /// A new game of this level, by the `NextRules`.
    Start(Level),
    Retry,
    /// The daily board of this day.
    Sprint(u32),
    /// Starts the clock of a Storm, a drill or a race.
    Begin,
    /// Golf, Storm or a drill on the next fresh seed.
    Another,
    /// Offers the link of the race that has ended.
    SendChallenge,
    /// Pauses or resumes the game, or a replay.
    Pause,
    Resume,
    SwitchMode,
    /// Takes back a move, or the giving up of a game.
    Undo,
    /// Gives up the search for a no-guess board.
    CancelDeal,

    Show(Screen),
    /// Pops the navigation stack.
    Back,
    /// Goes back, and on the bare board opens the menu.
    Escape,

    /// A hint, or the next page of what is being read.
    Hint,
    /// About the cell at the cursor or under the mouse, or else the one that is clicked next.
    AskAboutACell,
    PageOn,
    PageBack,
    /// Closes an answer.
    PutAway,
    Odds,
    WatchSolver,
    /// The next speed of the solver or of a replay.
    Speed,
    Slower,
    Faster,

    WatchReplay,
    StepBack,
    StepOn,
    /// Plays on from where a replay stands.
    TakeOver,

    /// Reviews the finished game or the replay. In a review, it goes back to the moments.
    Review,
    PreviousMoment,
    NextMoment,
    TryMoment,
    ShowMoment,
    /// Where the clicks went. From there, it goes back to the moments.
    ReviewClicks,
    WatchBestLine,

    /// Leaves an example or an exercise for the next exercise.
    Skip,
    /// Begins the lesson with this index in the course.
    Lesson(usize),

    /// Moves the cursor by so many cells on the screen, as far as the board goes.
    MoveCursor {
        down: i16,
        right: i16,
    },
    /// To the next number that has a hidden neighbour without a flag.
    NextUnfinished,
    /// These two are for a screen reader.
    ReadNeighbours,
    ReadRow,
    OpenAtCursor,
    MarkAtCursor,
    OpenAtMouse,
    /// Flags a hidden cell, and chords a number.
    MarkAtMouse,
    SwitchTapTool,

    BackUp,
    /// Asks the browser to keep what is stored.
    ProtectData,
    Mute,
    ZoomIn,
    ZoomOut,
    Fit,
}

impl Action {
    pub const CURSOR_TO_THE_START: Self = Self::cursor(i16::MIN, i16::MIN);
    pub const CURSOR_TO_THE_END: Self = Self::cursor(i16::MAX, i16::MAX);

    pub fn asks_for_help(self) -> bool {
        use Action::*;
        matches!(self, Hint | AskAboutACell | Odds | WatchSolver | SwitchMode)
    }

    pub const fn cursor(down: i16, right: i16) -> Self {
        Self::MoveCursor { down, right }
    }
}

/// Boxed, since the engine's code for each type of observer adds to the page's download.
type ActionObserver = Box<dyn FnMut(On<Action>, Commands) + Send + Sync>;

/// An observer that runs `system` for one action: `app.add_observer(on(Action::Hint, give_hint))`.
pub fn on<Marker: 'static>(
    wanted: Action,
    system: impl IntoSystem<(), (), Marker> + Copy + Send + Sync + 'static,
) -> ActionObserver {
    let mut registered = None;
    Box::new(move |action, mut commands| {
        if *action == wanted {
            let id = *registered.get_or_insert_with(|| commands.register_system(system));
            commands.run_system(id);
        }
    })
}
