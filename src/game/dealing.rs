//! Lays the mines: as late as the first open, and for a no-guess board over several frames.

use std::time::Duration;

use bevy_ecs::prelude::*;
use web_time::Instant;

use super::*;
use crate::field::{Dice, Layout, Position, deal};
use crate::solver::{NoGuess, Progress};

/// How long a frame works on a no-guess board. The board found does not depend on it.
const SLICE: Duration = Duration::from_millis(25);

/// Exists during [`Phase::Dealing`].
#[derive(Resource)]
pub struct Dealing {
    search: NoGuess,
    start: Position,
    /// The move that needed the layout. It is played once that is there.
    waiting: Option<Move>,
    progress: Option<f32>,
}

impl Dealing {
    /// 0 to 1.
    pub fn progress(&self) -> f32 {
        self.progress.unwrap_or(0.0)
    }

    pub(super) fn is_new(&self) -> bool {
        self.progress.is_none()
    }
}

/// Gives up the search for a no-guess board, and the move that started it.
pub struct CancelDealing;

impl Command for CancelDealing {
    type Out = ();

    fn apply(self, world: &mut World) {
        if world.remove_resource::<Dealing>().is_some() {
            give_up(world);
        }
    }
}

/// Lays the mines of a new game, unless they must wait for the first click.
pub(super) fn deal_at_start(world: &mut World) {
    let setup = world.resource::<Recording>().setup.clone();
    if let Some(layout) = setup.layout() {
        lay(world, layout);
    } else if setup.start().is_some() || setup.mode == Mode::Test || !setup.spares_the_first_click()
    {
        begin(world, setup.start().unwrap_or(setup.grid().centre()), None);
    }
}

/// Deals if `played` needs the layout. `false` means that the move cannot be played yet.
pub(super) fn is_ready_for(world: &mut World, played: Move) -> bool {
    if world.contains_resource::<Dealing>() {
        return false;
    }
    let setup = &world.resource::<Recording>().setup;
    if setup.layout().is_some() {
        return true;
    }
    let start = match played {
        Move::Open(at) | Move::OpenOnly(at) if !is_flagged(world, at) => {
            setup.start().unwrap_or(at)
        }
        Move::SetMode(Mode::Test) => setup.start().unwrap_or(setup.grid().centre()),
        _ => return true,
    };
    begin(world, start, Some(played));
    !world.contains_resource::<Dealing>()
}

/// Searches for one slice of time. Returns the waiting move once the mines are laid.
pub(super) fn work(world: &mut World) -> Option<Move> {
    let mut dealing = world.get_resource_mut::<Dealing>()?;
    let began = Instant::now();
    let found = loop {
        match dealing.search.advance() {
            Progress::Done(found) => break found,
            Progress::Working(share) => dealing.progress = Some(share),
        }
        if began.elapsed() >= SLICE {
            return None;
        }
    };
    let Dealing { start, waiting, .. } = world.remove_resource()?;
    match found {
        Ok(layout) => {
            fix(world, layout, Some(start));
            turn::enter(world, Phase::Ready);
            waiting
        }
        Err(reason) => {
            give_up(world);
            world.write_message(Report::NotDealt(reason));
            None
        }
    }
}

/// Searches to the end, for a caller that has no frames to spread the work over.
pub(super) fn finish(world: &mut World) {
    while world.contains_resource::<Dealing>() {
        if let Some(waiting) = work(world) {
            turn::take_turn(world, waiting);
        }
    }
}

fn begin(world: &mut World, start: Position, waiting: Option<Move>) {
    let setup = &world.resource::<Recording>().setup;
    if setup.no_guess {
        let search = NoGuess::new(setup.level(), start, setup.seed);
        world.insert_resource(Dealing { search, start, waiting, progress: None });
        turn::enter(world, Phase::Dealing);
    } else {
        let layout = deal(setup.level(), setup.first_click, start, &mut Dice::new(setup.seed));
        fix(world, layout, None);
    }
}

/// Test mode cannot show mines that are not there, so it ends with the search.
fn give_up(world: &mut World) {
    world.insert_resource(Mode::Game);
    let setup = &mut world.resource_mut::<Recording>().into_inner().setup;
    if std::mem::take(&mut setup.mode) == Mode::Test {
        world.resource_mut::<Tally>().assisted = world.resource::<Recording>().setup.known;
    }
    turn::enter(world, Phase::Ready);
}

fn fix(world: &mut World, layout: Layout, start: Option<Position>) {
    lay(world, &layout);
    let setup = &mut world.resource_mut::<Recording>().into_inner().setup;
    *setup = setup.clone().with_layout(layout);
    if let Some(start) = start {
        *setup = setup.clone().with_start(start);
    }
    world.write_message(Report::Dealt);
}

fn lay(world: &mut World, layout: &Layout) {
    let counts = layout.counts();
    for (cell, mut count) in world.query::<(&Cell, &mut Count)>().iter_mut(world) {
        count.0 = counts[layout.grid().index(cell.0)];
    }
    let index = world.resource::<CellIndex>();
    let mines: Vec<_> = layout.mines().map(|mine| (index.entity(mine), Mine)).collect();
    world.insert_batch(mines);
}

fn is_flagged(world: &World, position: Position) -> bool {
    world.entity(world.resource::<CellIndex>().entity(position)).contains::<Flagged>()
}
