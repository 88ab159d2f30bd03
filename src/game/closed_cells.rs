//! The cells that a cascade may still reveal, and the two tricks that make a million of them fast.

use std::cmp::Reverse;

use akna_field::{Grid, Position};
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_ecs::system::SystemParam;

use super::*;

/// A cascade of this many cells reads the rest of the board in one pass. Looking cells up one by
/// one, ring after ring, misses the processor's cache every time.
const LARGE: usize = 20_000;

#[derive(Clone, Copy)]
pub(super) enum Content {
    Mine,
    Zero,
    Number,
}

#[derive(SystemParam)]
pub(super) struct ClosedCells<'w, 's> {
    commands: Commands<'w, 's>,
    index: Res<'w, CellIndex>,
    cells: Query<'w, 's, ClosedCell, (Without<Revealed>, Without<Flagged>)>,
    /// `Revealed` arrives only with the commands, so until then these tell where the walk has been.
    notes: Local<'s, Vec<CellProgress>>,
    looked_up: Local<'s, usize>,
}

#[derive(QueryData)]
struct ClosedCell {
    cell: &'static Cell,
    count: &'static Count,
    is_mine: Has<Mine>,
}

#[derive(Clone, Copy)]
enum CellProgress {
    Blank,
    ReadAhead(Content),
    Taken,
}

impl ClosedCells<'_, '_> {
    pub fn grid(&self) -> Grid {
        self.index.grid()
    }

    /// What a cell holds, unless it is flagged, revealed, or taken already.
    #[inline]
    pub fn take(&mut self, position: Position) -> Option<Content> {
        let (place, cells) = (self.grid().index(position), self.grid().cells());
        if self.notes.len() != cells {
            *self.notes = vec![CellProgress::Blank; cells];
        }
        let content = match self.notes[place] {
            CellProgress::Taken => return None,
            CellProgress::ReadAhead(content) => content,
            CellProgress::Blank => self.look_up(position)?,
        };
        self.notes[place] = CellProgress::Taken;
        Some(content)
    }

    /// Ends the walk. `taken` is every cell that was taken.
    pub fn reveal(&mut self, taken: &[Position]) {
        // In the order in which they lie in their table, which then moves its memory in one sweep.
        let mut batch: Vec<_> = taken.iter().map(|&at| (self.index.entity(at), Revealed)).collect();
        batch.sort_unstable_by_key(|(entity, _)| Reverse(entity.index_u32()));
        self.commands.insert_batch(batch);

        if std::mem::take(&mut *self.looked_up) >= LARGE {
            self.notes.fill(CellProgress::Blank);
        } else {
            for &position in taken {
                self.notes[self.index.grid().index(position)] = CellProgress::Blank;
            }
        }
    }

    fn look_up(&mut self, position: Position) -> Option<Content> {
        let content = content_of(&self.cells.get(self.index.entity(position)).ok()?);
        *self.looked_up += 1;
        if *self.looked_up == LARGE {
            self.read_ahead();
        }
        Some(content)
    }

    fn read_ahead(&mut self) {
        for closed in &self.cells {
            let note = &mut self.notes[self.index.grid().index(closed.cell.0)];
            if matches!(note, CellProgress::Blank) {
                *note = CellProgress::ReadAhead(content_of(&closed));
            }
        }
    }
}

fn content_of(closed: &ClosedCellItem) -> Content {
    match (closed.is_mine, closed.count.0) {
        (true, _) => Content::Mine,
        (false, 0) => Content::Zero,
        (false, _) => Content::Number,
    }
}
