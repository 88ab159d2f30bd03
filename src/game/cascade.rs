//! The cascade: reveals the opened cells, and breadth first everything that a 0 leads to.

use std::cmp::Reverse;

use bevy_ecs::prelude::*;

use super::open::Opening;
use super::undo::{Change, History};
use super::*;
use crate::field::{Reached, Reveal, cascade};

type Closed<'w, 's> = Query<
    'w,
    's,
    (&'static Cell, &'static Count, Has<Mine>),
    (Without<Revealed>, Without<Flagged>),
>;

/// A cascade of this many cells reads the rest of the board in one pass. Looking cells up one by
/// one, ring after ring, misses the processor's cache every time.
const LARGE: usize = 20_000;

pub(super) fn reveal(
    mut commands: Commands,
    mut opening: ResMut<Opening>,
    index: Res<CellIndex>,
    closed: Closed,
    mut tally: ResMut<Tally>,
    mut history: ResMut<History>,
    mut reports: MessageWriter<Report>,
    mut notes: Local<Vec<Option<Reveal>>>,
) {
    if opening.0.is_empty() {
        return;
    }
    let is_mine = |&&start: &&_| closed.get(index.entity(start)).is_ok_and(|(.., mine)| mine);
    let mines_hit = opening.0.iter().filter(is_mine).count();
    let reached = walk(&mut opening, &index, &closed, &mut notes);

    // In the order in which they lie in their table, which then moves its memory in one sweep.
    let opened: Vec<_> = reached.iter().map(|cell| cell.position).collect();
    let mut batch: Vec<_> =
        opened.iter().map(|&position| (index.entity(position), Revealed)).collect();
    batch.sort_unstable_by_key(|(entity, _)| Reverse(entity.index_u32()));
    commands.insert_batch(batch);

    tally.remaining -= reached.len() - mines_hit;
    tally.turn += 1;
    history.0.push(Change::Opened(opened));
    reports.write(Report::Opened(reached));
}

/// `Revealed` arrives only with the commands, so the walk keeps `notes` of where it has been. They
/// are blank again afterwards.
fn walk(
    opening: &mut Opening,
    index: &CellIndex,
    closed: &Closed,
    notes: &mut Vec<Option<Reveal>>,
) -> Vec<Reached> {
    let grid = index.grid();
    let effect = |count: &Count, mine| if mine { Reveal::Stop } else { Reveal::of_count(count.0) };
    notes.resize(grid.cells(), None);

    let (mut reached, mut looked_up) = (Vec::new(), 0);
    cascade(grid, opening.0.drain(..), &mut reached, |position| {
        if let Some(note) = &mut notes[grid.index(position)] {
            return std::mem::replace(note, Reveal::Skip);
        }
        let Ok((_, count, mine)) = closed.get(index.entity(position)) else { return Reveal::Skip };
        notes[grid.index(position)] = Some(Reveal::Skip);
        looked_up += 1;
        if looked_up == LARGE {
            for (cell, count, mine) in closed {
                notes[grid.index(cell.0)].get_or_insert(effect(count, mine));
            }
        }
        effect(count, mine)
    });

    if looked_up >= LARGE {
        notes.fill(None);
    } else {
        reached.iter().for_each(|cell| notes[grid.index(cell.position)] = None);
    }
    reached
}
