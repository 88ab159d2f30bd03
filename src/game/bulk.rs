//! Changes to as many as a million cells, as one command each and not one for each cell.

use akna_field::Grid;
use bevy_ecs::prelude::*;

use super::cells::{Cell, CellIndex, Count};

/// Replaces the cells by those of an untouched board.
pub(super) fn respawn_cells(grid: Grid) -> impl Command<Out = ()> {
    move |world: &mut World| {
        // Resources come before cells. Each lives in a sparse set as long as its entity's number,
        // which after a million cells is four megabytes.
        world.insert_resource(CellIndex { grid, entities: Vec::new() });

        // Last to first: a table gives up its last row without moving another.
        let old: Vec<_> = world.query_filtered::<Entity, With<Cell>>().iter(world).collect();
        for entity in old.into_iter().rev() {
            world.despawn(entity);
        }
        let cells = grid.positions().map(|position| (Cell(position), Count(0)));
        let entities = world.spawn_batch(cells).collect();
        world.resource_mut::<CellIndex>().entities = entities;
    }
}

/// It is fastest when the entities are in the opposite order to the rows of their table.
pub(super) fn remove_from_each<C: Component>(entities: Vec<Entity>) -> impl Command<Out = ()> {
    move |world: &mut World| {
        for entity in entities {
            world.entity_mut(entity).remove::<C>();
        }
    }
}
