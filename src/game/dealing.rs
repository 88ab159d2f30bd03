//! Lays the mines: as late as the first open, and for a no-guess board over several frames.

use std::sync::Arc;
use std::time::Duration;

use akna_field::{Dice, Layout, Position, deal};
use akna_solver::{NoGuess, Progress};
use bevy_ecs::prelude::*;

use super::recorder::{Recorder, record};
use super::*;

/// The search for a no-guess board, during [`Phase::Dealing`].
#[derive(Resource, Default)]
pub(super) struct Search(Option<SearchUnderWay>);

struct SearchUnderWay {
    generator: NoGuess,
    start: Position,
    /// The move that needed the layout. It is played once that is there.
    waiting: Option<Move>,
    /// 0 to 1, from the first slice on.
    progress: Option<f32>,
}

impl Search {
    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref().map(|search| search.progress.unwrap_or(0.0))
    }
}

#[derive(PartialEq)]
pub(super) enum MaySearch {
    No,
    Yes,
}

/// Deals, unless the mines must wait for the first click.
pub(super) fn deal_if_due(world: &mut World, may_search: MaySearch) {
    let setup = world.resource::<Recorder>().setup();
    let is_due = setup.start().is_some()
        || *world.resource::<Mode>() == Mode::Test
        || !setup.spares_the_first_click();
    if is_due && (!setup.no_guess || may_search == MaySearch::Yes) {
        deal_now(world);
    }
}

/// Deals without a click, for the setup's start or else the centre.
pub(super) fn deal_now(world: &mut World) {
    if !is_dealt(world) && !is_searching(world) {
        begin(world, None, None);
    }
}

/// Deals if `played` needs the layout. `false` means that the move cannot be played yet.
pub(super) fn is_ready_for(world: &mut World, played: Move) -> bool {
    if !is_dealt(world) && !is_searching(world) {
        match played {
            Move::Open(at) | Move::OpenOnly(at) if !is_flagged(world, at) => {
                begin(world, Some(at), Some(played));
            }
            Move::SetMode(Mode::Test) => begin(world, None, Some(played)),
            _ => {}
        }
    }
    !is_searching(world)
}

/// As [`is_ready_for`], but searches to the end: for a recording that has only a seed.
pub(super) fn deal_for(world: &mut World, played: Move) -> bool {
    is_ready_for(world, played) || search(world, SliceBudget(Duration::MAX)).is_some()
}

/// Searches for one slice of time, and plays the waiting move once the mines are laid.
pub(super) fn search_on(world: &mut World) {
    if let Some(waiting) = search(world, *world.resource()) {
        turn::play_live(world, waiting);
    }
}

/// Most searches are over within their first slice, so that comes before the next order.
pub(super) fn search_if_new(world: &mut World) {
    if world.resource::<Search>().0.as_ref().is_some_and(|search| search.progress.is_none()) {
        search_on(world);
    }
}

pub(super) fn cancel(world: &mut World) {
    if world.resource_mut::<Search>().0.take().is_some() {
        give_up(world);
    }
}

pub(super) fn accept(world: &mut World, deal: Deal) {
    record(world, Act::Deal(deal));
    lay_mines(world);
}

/// Whether a recorded deal leaves all that is shown as it is. Only a damaged file has another.
pub(super) fn fits_the_board(world: &mut World, layout: &Layout) -> bool {
    let mut shown = world.query_filtered::<(&Cell, &Count), With<Revealed>>();
    let fits = |(cell, count): (&Cell, &Count)| layout.number(cell.0) == Some(count.0);
    turn::phase(world) != Phase::Lost && shown.iter(world).all(fits)
}

/// Makes the `Mine` and `Count` components those of the recording's last deal.
pub(super) fn lay_mines(world: &mut World) {
    let mut old_mines = world.query_filtered::<(Entity, &Cell), With<Mine>>();
    let (old_mines, places): (Vec<_>, Vec<_>) =
        old_mines.iter(world).map(|(entity, cell)| (entity, cell.0)).unzip();
    // Last to first: a table gives up its last row without moving another.
    for entity in old_mines.into_iter().rev() {
        world.entity_mut(entity).remove::<Mine>();
    }

    if let Some(Deal { layout, .. }) = world.resource::<Recorder>().deal().cloned() {
        let counts = layout.counts();
        for (cell, mut count) in world.query::<(&Cell, &mut Count)>().iter_mut(world) {
            count.0 = counts[layout.grid().index(cell.0)];
        }
        let index = world.resource::<CellIndex>();
        let mines: Vec<_> = layout.mines().map(|mine| (index.entity(mine), Mine)).collect();
        world.insert_batch(mines);
    }
    world.resource_mut::<Revision>().note_new_numbers();
    world.write_message(Report::Dealt { old_mines: places });
}

/// `clicked` is the first click, if that is what needs the mines.
fn begin(world: &mut World, clicked: Option<Position>, waiting: Option<Move>) {
    let setup = world.resource::<Recorder>().setup();
    let start = setup.start().or(clicked).unwrap_or(setup.grid().centre());
    if let Some(generator) = setup.no_guess_search(start) {
        world.insert_resource(Search(Some(SearchUnderWay {
            generator,
            start,
            waiting,
            progress: None,
        })));
        turn::enter(world, Phase::Dealing);
    } else {
        let layout = deal(setup.level(), setup.first_click, start, &mut Dice::new(setup.seed));
        // The player has not chosen the cell that is spared, so it must be shown.
        let is_marked = clicked.is_none() && setup.spares_the_first_click();
        accept_layout(world, layout, setup.start().or(is_marked.then_some(start)));
    }
}

/// Returns the waiting move if the mines are laid within the slice.
fn search(world: &mut World, budget: SliceBudget) -> Option<Move> {
    let mut under_way = world.resource_mut::<Search>().0.take()?;
    let found = match budget.spend_on(|| under_way.generator.advance()) {
        Progress::Done(found) => found,
        Progress::Working(share) => {
            under_way.progress = Some(share);
            world.insert_resource(Search(Some(under_way)));
            return None;
        }
    };
    match found {
        Ok(layout) => {
            accept_layout(world, layout, Some(under_way.start));
            turn::enter(world, Phase::Ready);
            under_way.waiting
        }
        Err(reason) => {
            give_up(world);
            world.write_message(Report::NotDealt(reason));
            None
        }
    }
}

fn accept_layout(world: &mut World, layout: Layout, start: Option<Position>) {
    accept(world, Deal { layout: Arc::new(layout), start });
}

/// Test mode cannot show mines that are not there, so it ends with the search.
fn give_up(world: &mut World) {
    turn::enter(world, Phase::Ready);
    if *world.resource::<Mode>() == Mode::Test {
        turn::take_turn(world, Move::SetMode(Mode::Game));
    }
}

fn is_dealt(world: &World) -> bool {
    world.resource::<Recorder>().deal().is_some()
}

fn is_searching(world: &World) -> bool {
    world.resource::<Search>().0.is_some()
}

fn is_flagged(world: &World, position: Position) -> bool {
    world.entity(world.resource::<CellIndex>().entity(position)).contains::<Flagged>()
}
