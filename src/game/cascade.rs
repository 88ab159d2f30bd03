//! The cascade: a breadth-first walk that reveals the opened cells, and all that a 0 leads to.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use super::closed_cells::{ClosedCells, Content};
use super::history::{Change, Changes};
use super::open::CascadeStarts;
use super::*;

pub(super) fn reveal(
    mut opening: ResMut<CascadeStarts>,
    mut closed: ClosedCells,
    mut changes: Changes,
) {
    let mut waiting = VecDeque::new();
    for position in opening.0.drain(..) {
        if let Some(content) = closed.take(position) {
            waiting.push_back((OpenedCell { position, ring: 0 }, content));
        }
    }

    let (mut opened, mut mines_hit) = (Vec::new(), 0);
    while let Some((cell, content)) = waiting.pop_front() {
        opened.push(cell);
        match content {
            Content::Mine => mines_hit += 1,
            Content::Number => {}
            Content::Zero => {
                let ring = cell.ring.saturating_add(1);
                for position in closed.grid().neighbours(cell.position) {
                    if let Some(content) = closed.take(position) {
                        waiting.push_back((OpenedCell { position, ring }, content));
                    }
                }
            }
        }
    }
    if opened.is_empty() {
        return;
    }

    let positions: Vec<_> = opened.iter().map(|cell| cell.position).collect();
    closed.reveal(&positions);
    changes.tally.remaining -= opened.len() - mines_hit;
    changes.tally.turn += 1;
    changes.remember(Change::Opened(positions));
    changes.report(Report::Opened(opened));
}
