//! The option that flags sure mines: those round a number that has no other hidden neighbours.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use akna_field::Position;
use akna_game::{Board, GameStarted, Move, Order, Phase, Queue, Report};
use bevy::prelude::*;

use crate::preferences::Preferences;
use crate::session::{Play, Showing};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AutoFlags>()
        .add_observer(undo_with_the_move.run_if(in_state(Showing::Live)))
        .add_observer(|_: On<GameStarted>, mut flags: ResMut<AutoFlags>| *flags = default());
}

#[derive(Resource, Default)]
pub(super) struct AutoFlags {
    /// For each open that brought flags: how many moves stood before them, and how many after.
    batches: Vec<RangeInclusive<usize>>,
    /// Every open so far was looked at. If not, the next one looks at the whole board.
    has_kept_up: bool,
}

/// The orders wait at the head of the queue, so they come before whatever the player does next.
pub(super) fn flag_sure_mines(
    mut reports: MessageReader<Report>,
    board: Board,
    preferences: Res<Preferences>,
    showing: Res<State<Showing>>,
    mut flags: ResMut<AutoFlags>,
    mut queue: ResMut<Queue>,
) {
    if !preferences.auto_flag || *showing != Showing::Live || board.phase() != Phase::Playing {
        flags.has_kept_up &= preferences.auto_flag;
        return reports.clear();
    }
    let mut mines = BTreeSet::new();
    for report in reports.read() {
        let Report::Opened(cells) = report else { continue };
        let changed: Vec<_> = if std::mem::replace(&mut flags.has_kept_up, true) {
            cells.iter().flat_map(|cell| with_neighbours(&board, cell.position)).collect()
        } else {
            board.grid().positions().collect()
        };
        let sure = changed.into_iter().filter_map(|cell| board.sure_mines_round(cell)).flatten();
        mines.extend(sure.filter(|&mine| !board.is_flagged(mine)));
    }
    if mines.is_empty() {
        return;
    }
    if !board.tally.assisted {
        queue.push(Order::Play(Move::Assist));
    }
    flags.batches.push(board.moves_standing()..=board.moves_standing() + mines.len());
    for mine in mines {
        queue.push(Order::Play(Move::Flag(mine)));
    }
}

fn with_neighbours(board: &Board, cell: Position) -> impl Iterator<Item = Position> + use<> {
    board.grid().neighbours(cell).chain([cell])
}

/// One Undo takes back the player's own move, and all the flags that it brought.
fn undo_with_the_move(
    play: On<Play>,
    board: Board,
    mut flags: ResMut<AutoFlags>,
    mut queue: ResMut<Queue>,
) {
    if play.0 == Move::Undo
        && let Some(batch) = flags.batches.pop_if(|batch| *batch.end() == board.moves_standing())
    {
        for _ in *batch.start()..*batch.end() {
            queue.push(Order::Play(Move::Undo));
        }
    }
}
