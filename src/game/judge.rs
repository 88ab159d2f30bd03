//! After each move: is the game won, lost, or still on?

use akna_field::Position;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::history::History;
use super::recorder::Recorder;
use super::turn::{CurrentMove, MoveOrigin};
use super::*;

/// What has happened in a game, and stays true after an undo.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Milestones {
    /// The stopwatch's time at the first open, from which the player's timer counts.
    pub(super) first_open: Option<u32>,
    /// The place of that open among the recording's moments.
    pub(super) place_of_the_first_open: usize,
    /// The flags that stood then, or that stand now if nothing is open yet.
    pub early_flags: usize,
    has_flagged_on_the_clock: bool,
    pub has_used_test_mode: bool,
    pub has_ended: bool,
    /// How often fair play has moved a mine out of the way.
    pub times_spared: u32,
    /// The cell from which it did so last.
    pub(super) last_spared: Option<Position>,
}

impl Milestones {
    pub(super) fn at_the_start(mode: Mode) -> Self {
        let has_used_test_mode = mode == Mode::Test;
        Self {
            first_open: None,
            place_of_the_first_open: 0,
            early_flags: 0,
            has_flagged_on_the_clock: false,
            has_used_test_mode,
            has_ended: false,
            times_spared: 0,
            last_spared: None,
        }
    }

    pub fn has_opened(self) -> bool {
        self.first_open.is_some()
    }

    /// A flag that was gone again before the first open does not count.
    pub fn has_flagged(self) -> bool {
        self.early_flags > 0 || self.has_flagged_on_the_clock
    }
}

/// The queries filter by component alone, so they count whole tables and never walk the cells.
#[derive(SystemParam)]
pub(super) struct Evidence<'w, 's> {
    recorder: Res<'w, Recorder>,
    tally: Res<'w, Tally>,
    history: Res<'w, History>,
    hit_mines: Query<'w, 's, (), (With<Mine>, With<Revealed>)>,
    flagged_mines: Query<'w, 's, (), (With<Mine>, With<Flagged>)>,
}

impl Evidence<'_, '_> {
    fn is_won(&self) -> bool {
        let setup = self.recorder.setup();
        let all_revealed = self.tally.remaining == 0;
        let all_flagged =
            self.tally.mines_left == 0 && self.flagged_mines.count() == setup.level().mines();
        let is_met = match setup.win {
            WinRule::Reveal => all_revealed,
            WinRule::Flags => all_flagged,
            WinRule::Either => all_revealed || all_flagged,
        };
        // Even a board without mines is won by a move, and not before.
        is_met && self.history.len() > 0
    }
}

pub(super) fn judge(
    current: Res<CurrentMove>,
    evidence: Evidence,
    phase: Res<State<Phase>>,
    mut milestones: ResMut<Milestones>,
    mut stopwatch: ResMut<Stopwatch>,
    mut commands: Commands,
) {
    // The move is the last moment of the recording.
    let millis = evidence.recorder.recording().millis();
    let flags =
        (evidence.recorder.setup().level().mines() as i64 - evidence.tally.mines_left) as usize;
    if milestones.has_opened() {
        milestones.has_flagged_on_the_clock |= flags > 0;
    } else {
        milestones.early_flags = flags;
        if evidence.tally.turn > 1 {
            milestones.first_open = Some(millis);
            milestones.place_of_the_first_open = evidence.recorder.recording().moments.len() - 1;
        }
    }
    milestones.has_used_test_mode |= current.played == Move::SetMode(Mode::Test);

    let verdict = if !evidence.hit_mines.is_empty() {
        Phase::Lost
    } else if evidence.is_won() {
        Phase::Won
    } else if milestones.has_opened() {
        Phase::Playing
    } else {
        Phase::Ready
    };
    if verdict != **phase {
        verdict.enter(&mut commands);
    }

    let is_live = current.origin == MoveOrigin::Player;
    if verdict.is_over() {
        if is_live && !milestones.has_ended {
            commands.trigger(GameEnded);
        }
        milestones.has_ended = true;
        stopwatch.stop_at(millis);
    } else if is_live {
        stopwatch.run();
    }
}
