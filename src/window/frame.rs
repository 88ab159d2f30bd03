//! The order of a frame.

use akna_game::RulesSystems;
use akna_platform::OutsideSystems;
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use FrameSystems::*;
    let fill_the_queue = (
        OutsideSystems,
        Files,
        Input,
        Reader,
        BackButton,
        Replay,
        Seek,
        Autopilot,
        Timer,
        OtherWindows,
    )
        .chain();
    let follow_up = (Session, Backups, View, Preferences).chain();
    let work = (Asking, Advice, Study, Review, Background).chain();
    let show = (Pressing, Paint, Plan, Announce).chain();
    app.configure_sets(Update, (fill_the_queue, RulesSystems, follow_up, work, show).chain());
    // No mode knows of another, so those that add systems to these sets cannot order them.
    for shared in [Asking, Background, Plan] {
        app.configure_sets(Update, shared.clone().ambiguous_with(shared));
    }
}

/// The steps of `Update`, after the platform's [`OutsideSystems`].
/// The rules drain the queue after [`Self::OtherWindows`], and the HUD is
/// laid out and drawn after all of them, in egui's pass.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    Files,
    /// Turns the mouse, fingers and keys into orders.
    Input,
    /// A screen reader taps a cell.
    Reader,
    BackButton,
    /// Moves a playing replay on.
    Replay,
    /// Brings the board to where the viewer stands.
    Seek,
    Autopilot,
    Timer,
    /// Last of these, because what another window did must go in front of all that is waiting.
    OtherWindows,

    /// Saves the game, and measures a finished one.
    Session,
    /// Packs or restores a backup.
    Backups,
    /// Sizes the cells and the window, and notes what is to be remembered of that.
    View,
    Preferences,

    // Tasks share one deadline, so what the player waits for comes before what may take minutes.
    /// The active mode asks for the advice that it needs.
    Asking,
    /// Works on a hint, a verdict or the odds.
    Advice,
    /// Works on the fewest clicks.
    Study,
    Review,
    /// Work that nobody waits for, such as the next puzzle.
    Background,

    /// Finds the cells that a held button sinks.
    Pressing,
    Paint,
    /// The active mode fills the `HudPlan`.
    Plan,
    /// Sound, notices and the window's title.
    Announce,
}
