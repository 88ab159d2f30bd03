//! After each move: is the game won, lost, or still on?

use bevy_ecs::prelude::*;

use super::turn::Current;
use super::undo::History;
use super::*;

/// The queries filter by component alone, so they count whole tables and never walk the cells.
pub(super) fn judge(
    current: Res<Current>,
    recording: Res<Recording>,
    tally: Res<Tally>,
    history: Res<History>,
    hit: Query<(), (With<Mine>, With<Revealed>)>,
    flagged_mines: Query<(), (With<Mine>, With<Flagged>)>,
    phase: Res<State<Phase>>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut stopwatch: ResMut<Stopwatch>,
) {
    let setup = &recording.setup;
    let all_revealed = tally.remaining == 0;
    let all_flagged = tally.mines_left == 0 && flagged_mines.count() == setup.level().mines();
    let is_won = match setup.win {
        WinRule::Reveal => all_revealed,
        WinRule::Flags => all_flagged,
        WinRule::Either => all_revealed || all_flagged,
    };
    if tally.turn > 1 {
        stopwatch.first_open.get_or_insert(current.millis);
    }

    let verdict = if !hit.is_empty() {
        Phase::Lost
    } else if is_won && !history.0.is_empty() {
        Phase::Won
    } else if stopwatch.first_open.is_some() {
        Phase::Playing
    } else {
        Phase::Ready
    };
    if verdict.is_over() {
        stopwatch.stop_at(current.millis);
    }
    if verdict != **phase {
        next_phase.set(verdict);
    }
}
