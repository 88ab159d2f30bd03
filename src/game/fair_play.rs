//! Fair play: a move that may be a guess waits for the solver's ruling, and the mines follow that.

use std::sync::Arc;

use akna_field::{Dice, Position};
use akna_solver::{Case, Ruling};
use bevy_ecs::prelude::*;

use super::history::History;
use super::one_shot::RunOneShot;
use super::open::CascadeStarts;
use super::recorder::Recorder;
use super::turn::{self, MoveOrigin};
use super::*;

/// Far apart, so that no new deal takes the seed of a board that someone would type.
const SEED_SPACING: u64 = 0x9E6C_63D0_676A_9A99;

/// The move that waits for its ruling, and the work on that.
#[derive(Resource, Default)]
pub(super) struct PendingRuling(Option<(Move, Task<Ruling>)>);

impl PendingRuling {
    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().and_then(|(_, task)| task.progress())
    }
}

/// The cells that the last ruling proved safe. Most clicks are among them, and need no other.
#[derive(Resource, Default)]
pub(super) struct ProvedSafe {
    /// Row by row.
    cells: Vec<Position>,
    /// The history's count at that ruling. An undo may hide the numbers that proved them.
    cells_closed: usize,
}

impl ProvedSafe {
    fn covers(&self, cells: &[Position], history: &History) -> bool {
        self.cells_closed == history.cells_closed
            && cells.iter().all(|cell| self.cells.binary_search(cell).is_ok())
    }
}

/// Plays a player's move, at once or when its ruling is there.
pub(super) fn ask_for_a_ruling(
    In(played): In<Move>,
    board: Board,
    proved: Res<ProvedSafe>,
    history: Res<History>,
    recorder: Res<Recorder>,
    mut commands: Commands,
) {
    match case_of(played, &board, &proved, &history, &recorder) {
        Some(case) => {
            commands.insert_resource(PendingRuling(Some((played, Task::new(case.rule())))));
            commands.run(rule_on);
        }
        None => turn::take(played, MoveOrigin::Player, &mut commands),
    }
}

/// Works on the ruling until the frame's deadline, and plays the move once it is there.
pub(super) fn rule_on(
    mut pending: ResMut<PendingRuling>,
    mut proved: ResMut<ProvedSafe>,
    history: Res<History>,
    budget: Res<FrameBudget>,
    mut commands: Commands,
) {
    if let Some((_, task)) = &mut pending.0 {
        task.work(budget.deadline());
    }
    let Some((played, task)) = pending.0.take_if(|(_, task)| task.is_done()) else { return };
    let Some(Ruling { safe, new_layout, .. }) = task.into_result() else { return };

    *proved = ProvedSafe { cells: safe, cells_closed: history.cells_closed };
    if let Some(layout) = new_layout {
        mines::accept(Deal { layout: Arc::new(layout), start: None }, &mut commands);
    }
    turn::take(played, MoveOrigin::Player, &mut commands);
}

/// `None` where no ruling could change what the move does.
fn case_of(
    played: Move,
    board: &Board,
    proved: &ProvedSafe,
    history: &History,
    recorder: &Recorder,
) -> Option<Case> {
    let (guesses, layout) = (board.guesses(), board.layout()?);
    let opened = board.would_open(played).ok().filter(|opened| !opened.is_empty())?;
    let hit: Vec<_> = opened.iter().copied().filter(|&cell| layout.is_mine(cell)).collect();
    let needs_a_ruling = match guesses {
        Guesses::Luck => false,
        Guesses::Spared => !hit.is_empty(),
        Guesses::Strict => !proved.covers(&opened, history),
    };
    needs_a_ruling.then(|| {
        let with_number = |&cell| Some((cell, layout.number(cell)?));
        let taken_back = history.taken_back.iter().filter_map(with_number).collect();
        let step = SEED_SPACING.wrapping_mul(recorder.deals().len() as u64);
        let dice = Dice::new(board.setup().seed.wrapping_add(step));
        Case { guesses, view: board.view(), taken_back, opened, hit, dice }
    })
}

/// It goes by the recording alone, so a saved game and a replay count as the live game did.
pub(super) fn count_spared(
    opening: Res<CascadeStarts>,
    recorder: Res<Recorder>,
    mut milestones: ResMut<Milestones>,
    mut reports: MessageWriter<Report>,
) {
    let ([.., old, new], [.., Moment { act: Act::Deal(_), .. }, _]) =
        (recorder.deals(), &recorder.recording().moments[..])
    else {
        return;
    };
    let hit = |deal: &Deal| opening.0.iter().copied().find(|&cell| deal.layout.is_mine(cell));
    if let (Some(cell), None) = (hit(old), hit(new)) {
        milestones.times_spared += 1;
        milestones.last_spared = Some(cell);
        reports.write(Report::Spared);
    }
}
