//! Fair play: a move that may be a guess waits for the solver's ruling, and the mines follow that.

use std::sync::Arc;

use akna_field::{Dice, Position};
use akna_solver::{Case, Job, Progress, Ruling};
use bevy_ecs::prelude::*;

use super::open::Opening;
use super::recorder::Recorder;
use super::undo::History;
use super::*;

/// Far apart, so that no new deal takes the seed of a board that someone would type.
const SEED_SPACING: u64 = 0x9E6C_63D0_676A_9A99;

#[derive(Resource, Default)]
pub(super) struct Referee {
    hearing: Option<Hearing>,
    /// What the last ruling proved, row by row. Most clicks are among them, and need no other.
    safe: Vec<Position>,
    /// When it did. After an undo the numbers that proved them may be hidden again.
    cells_closed: usize,
}

struct Hearing {
    played: Move,
    job: Job<Ruling>,
    /// 0 to 1.
    progress: f32,
}

impl Referee {
    pub fn progress(&self) -> Option<f32> {
        self.hearing.as_ref().map(|hearing| hearing.progress)
    }

    fn has_proved(&self, cells: &[Position], history: &History) -> bool {
        self.cells_closed == history.cells_closed
            && cells.iter().all(|cell| self.safe.binary_search(cell).is_ok())
    }
}

/// Plays a live move, at once or when its ruling is there.
pub(super) fn play(world: &mut World, played: Move) {
    let is_fair = world.resource::<Recorder>().setup().guesses.is_fair();
    let case = is_fair.then(|| world.run_system_cached_with(case_of, played).ok()?).flatten();
    let Some(case) = case else { return turn::take_live_turn(world, played) };
    world.resource_mut::<Referee>().hearing =
        Some(Hearing { played, job: case.rule(), progress: 0.0 });
    rule_on(world);
}

/// Works on the ruling for one slice of time, and plays the move once it is there.
pub(super) fn rule_on(world: &mut World) {
    let Some(mut hearing) = world.resource_mut::<Referee>().hearing.take() else { return };
    let ruling = match world.resource::<SliceBudget>().spend_on(|| hearing.job.advance()) {
        Progress::Done(ruling) => ruling,
        Progress::Working(progress) => {
            world.resource_mut::<Referee>().hearing = Some(Hearing { progress, ..hearing });
            return;
        }
    };
    let cells_closed = world.resource::<History>().cells_closed;
    world.insert_resource(Referee { hearing: None, safe: ruling.safe, cells_closed });
    if let Some(layout) = ruling.new_layout {
        dealing::accept(world, Deal { layout: Arc::new(layout), start: None });
    }
    turn::take_live_turn(world, hearing.played);
}

/// `None` where no ruling could change what the move does.
fn case_of(
    In(played): In<Move>,
    board: Board,
    referee: Res<Referee>,
    history: Res<History>,
    recorder: Res<Recorder>,
) -> Option<Case> {
    let (guesses, layout) = (board.guesses(), board.layout()?);
    let opened = board.would_open(played).ok().filter(|opened| !opened.is_empty())?;
    let hit: Vec<_> = opened.iter().copied().filter(|&cell| layout.is_mine(cell)).collect();
    let needs_a_ruling = match guesses {
        Guesses::Luck => false,
        Guesses::Spared => !hit.is_empty(),
        Guesses::Strict => !referee.has_proved(&opened, &history),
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
    opening: Res<Opening>,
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
