//! Starts a game: spawns the cells, and plays back what a recording already holds.

use bevy_ecs::prelude::*;

use super::undo::History;
use super::*;
use crate::field::Grid;

/// Replaces the game. With moments in the recording, it comes back to where they end, with the
/// stopwatch stopped. It is a command, so it keeps its place among the moves of a frame.
pub struct NewGame(pub Recording);

impl Command for NewGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        let Recording { setup, moments } = self.0;
        if world.contains_resource::<CellIndex>() {
            turn::take_turns(world);
            world.remove_resource::<Dealing>();
        }
        let grid = setup.grid();

        // Resources come before cells. Each lives in a sparse set as long as its entity's number,
        // which after a million cells is four megabytes.
        world.insert_resource(CellIndex { grid, entities: Vec::new() });
        world.insert_resource(turn::Current { played: Move::Assist, millis: 0 });
        world.insert_resource(Tally {
            remaining: setup.level().safe_cells(),
            mines_left: setup.level().mines() as i64,
            turn: 1,
            assisted: setup.known || setup.mode == Mode::Test,
        });
        world.insert_resource(setup.mode);
        world.insert_resource(Recording::from(setup));
        world.insert_resource(History::default());
        spawn_cells(world, grid);
        let mut stopwatch = world.resource_mut::<Stopwatch>();
        stopwatch.stop_at(0);
        stopwatch.first_open = None;
        turn::enter(world, Phase::Ready);

        dealing::deal_at_start(world);
        PlayBack(&moments).apply_to(world);

        // A view that draws the whole board needs no news from before.
        let mut reports = world.resource_mut::<Messages<Report>>();
        let failure = reports.drain().filter(|report| matches!(report, Report::NotDealt(_))).last();
        reports.write(Report::Started);
        reports.write_batch(failure);
    }
}

/// Plays recorded moments on, each at its own time, and leaves the stopwatch stopped.
pub struct PlayBack<'a>(pub &'a [Moment]);

impl PlayBack<'_> {
    pub fn apply_to(self, world: &mut World) {
        for &moment in self.0 {
            if matches!(moment.act, Act::Move(_)) && may_be_won_too_early(world) {
                turn::enter(world, Phase::Ready);
            }
            if !world.resource::<State<Phase>>().is_over() {
                world.resource_mut::<Stopwatch>().stop_at(moment.millis);
            }
            match moment.act {
                Act::Move(played) => {
                    turn::take_turn(world, played);
                    dealing::finish(world);
                }
                Act::Pointer(_) | Act::Wait => {
                    let millis = world.resource::<Stopwatch>().millis();
                    world.resource_mut::<Recording>().moments.push(Moment { millis, ..moment });
                }
            }
        }
    }
}

/// A recording has its mines from the start, so flags that were set before the deal can seem to
/// win. A further move shows that the game went on, and is judged afresh.
fn may_be_won_too_early(world: &World) -> bool {
    let setup = &world.resource::<Recording>().setup;
    *world.resource::<State<Phase>>() == Phase::Won
        && world.resource::<Stopwatch>().first_open.is_none()
        && setup.spares_the_first_click()
        // Without mines, the deal makes no difference.
        && setup.level().mines() > 0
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
