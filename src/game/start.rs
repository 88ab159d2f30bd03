//! Starts a game: spawns the cells, and plays back what a recording already holds.

use akna_field::Grid;
use bevy_ecs::prelude::*;

use super::recorder::Recorder;
use super::undo::History;
use super::*;

pub(super) fn start(world: &mut World, recording: Recording) {
    let is_dealt = recording.last_deal().is_some();
    clear_the_board(world, recording.setup);
    if !is_dealt {
        dealing::deal_if_due(world, dealing::MaySearch::No);
    }
    playback::play_back_quietly(world, &recording.moments);
    // A search comes last, because the moments may tell that Test mode gave it up.
    dealing::deal_if_due(world, dealing::MaySearch::Yes);
    announce(world);
}

/// An untouched board, with the mines that its setup brings.
pub(super) fn clear_the_board(world: &mut World, setup: Setup) {
    let (grid, deal) = (setup.grid(), setup.deal());

    // Resources come before cells. Each lives in a sparse set as long as its entity's number,
    // which after a million cells is four megabytes.
    world.insert_resource(CellIndex { grid, entities: Vec::new() });
    world.insert_resource(turn::CurrentMove { played: Move::Assist, millis: 0 });
    world.insert_resource(Tally {
        remaining: setup.level().safe_cells(),
        mines_left: setup.level().mines() as i64,
        turn: 1,
        assisted: setup.known || setup.mode == Mode::Test,
    });
    world.insert_resource(Milestones::at_the_start(setup.mode));
    world.insert_resource(setup.mode);
    world.insert_resource(Recorder::new(setup));
    world.insert_resource(History::default());
    world.insert_resource(dealing::Search::default());
    world.insert_resource(fair_play::Referee::default());
    world.insert_resource(tape::Tape::default());
    spawn_cells(world, grid);

    world.resource_mut::<Stopwatch>().reset();
    world.resource_mut::<Revision>().note_new_numbers();
    turn::enter(world, Phase::Ready);
    if deal.is_some() {
        dealing::lay_mines(world);
    }
}

pub(super) fn announce(world: &mut World) {
    // A view that draws the whole board needs no news from before.
    let mut reports = world.resource_mut::<Messages<Report>>();
    reports.clear();
    reports.write(Report::Started);
    world.trigger(GameStarted);
    queue::apply_states(world);
}

fn spawn_cells(world: &mut World, grid: Grid) {
    // Last to first: a table gives up its last row without moving another.
    let old: Vec<_> = world.query_filtered::<Entity, With<Cell>>().iter(world).collect();
    for entity in old.into_iter().rev() {
        world.despawn(entity);
    }
    let cells = grid.positions().map(|position| (Cell(position), Count(0)));
    let entities = world.spawn_batch(cells).collect();
    world.resource_mut::<CellIndex>().entities = entities;
}
