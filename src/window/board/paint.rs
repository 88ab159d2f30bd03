//! Repaints the cells that the rules report, and lets a cascade ripple outwards.

use std::time::Duration;

use bevy::prelude::*;

use super::Canvas;
use crate::field::Position;
use crate::game::{Board, OpenedCell, Phase, Report, Sight};
use crate::theme::Tile;
use crate::window::frame::FrameSystems;
use crate::window::platform::{Clock, RedrawSchedule};
use crate::window::preferences::Preferences;

const RING_TIME: Duration = Duration::from_millis(16);
const LONGEST_RIPPLE: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>()
        .init_resource::<Ripples>()
        .init_resource::<PressedCells>()
        .add_systems(
            Update,
            (paint_pressed, paint_reports, paint_secrets, paint_ripples)
                .chain()
                .in_set(FrameSystems::Paint),
        );
}

/// The cells that a held button or finger has sunk.
#[derive(Resource, Default)]
pub struct PressedCells(pub Vec<Position>);

/// Cascades that the rules have settled and the picture is still catching up with.
#[derive(Resource, Default)]
struct Ripples(Vec<Ripple>);

struct Ripple {
    began: Duration,
    ring_time: Duration,
    cells: Vec<OpenedCell>,
    painted: usize,
}

fn tile_of(sight: Sight, phase: Phase) -> Tile {
    match sight {
        Sight::Hidden => Tile::Hidden,
        Sight::Flag | Sight::FlaggedMine => Tile::Flag,
        Sight::Question => Tile::Question,
        Sight::Number(count) => Tile::Number(count),
        Sight::Mine if phase == Phase::Lost => Tile::Mine,
        Sight::Mine => Tile::CoveredMine,
        Sight::WrongFlag => Tile::WrongFlag,
        Sight::Hit => Tile::Hit,
    }
}

/// Always paints what a cell is now, so the order of repaints cannot leave a stale tile.
fn repaint(canvas: &mut Canvas, board: &Board, cells: impl IntoIterator<Item = Position>) {
    for position in cells {
        canvas.set(position, tile_of(board.sight(position), board.phase()));
    }
}

fn paint_pressed(
    pressed: Res<PressedCells>,
    board: Board,
    mut canvas: ResMut<Canvas>,
    mut sunk: Local<Vec<Position>>,
) {
    if *sunk == pressed.0 {
        return;
    }
    repaint(&mut canvas, &board, sunk.drain(..));
    sunk.clone_from(&pressed.0);
    for &position in &pressed.0 {
        canvas.set(position, Tile::Pressed);
    }
}

fn paint_reports(
    mut reports: MessageReader<Report>,
    board: Board,
    clock: Res<Clock>,
    preferences: Res<Preferences>,
    mut canvas: ResMut<Canvas>,
    mut ripples: ResMut<Ripples>,
) {
    for report in reports.read() {
        match report {
            Report::Started => {
                ripples.0.clear();
                canvas.clear(board.grid());
                if board.recording().has_begun() {
                    board
                        .sights()
                        .for_each(|(at, sight)| canvas.set(at, tile_of(sight, board.phase())));
                } else if board.shows_mines() {
                    repaint(&mut canvas, &board, board.secrets());
                }
            }
            Report::Dealt { old_mines } => {
                repaint(&mut canvas, &board, old_mines.iter().copied());
                if board.shows_mines() {
                    repaint(&mut canvas, &board, board.secrets());
                }
            }
            Report::Opened(cells) if preferences.reduced_motion => {
                repaint(&mut canvas, &board, cells.iter().map(|cell| cell.position));
            }
            Report::Opened(cells) => {
                let rings = cells.last().map_or(1, |cell| u32::from(cell.ring) + 1);
                let ring_time = RING_TIME.min(LONGEST_RIPPLE / rings);
                ripples.0.push(Ripple {
                    began: clock.now(),
                    ring_time,
                    cells: cells.clone(),
                    painted: 0,
                });
            }
            Report::Closed(cells) => repaint(&mut canvas, &board, cells.iter().copied()),
            Report::Marked(position) => repaint(&mut canvas, &board, [*position]),
            Report::NotDealt(_) | Report::Refused(_) => {}
        }
    }
}

/// Mines and flags look different in Test mode and after the end.
fn paint_secrets(board: Board, mut canvas: ResMut<Canvas>, mut shown: Local<Option<Phase>>) {
    let showing = board.shows_mines().then(|| board.phase());
    if std::mem::replace(&mut *shown, showing) != showing {
        repaint(&mut canvas, &board, board.secrets());
    }
}

/// Ring 0 is due at once, so a click changes the picture in its own frame.
fn paint_ripples(
    mut ripples: ResMut<Ripples>,
    board: Board,
    clock: Res<Clock>,
    mut canvas: ResMut<Canvas>,
    redraw: Res<RedrawSchedule>,
) {
    let now = clock.now();
    ripples.0.retain_mut(|ripple| {
        let waiting = &ripple.cells[ripple.painted..];
        let due = waiting
            .partition_point(|cell| ripple.began + ripple.ring_time * cell.ring.into() <= now);
        repaint(&mut canvas, &board, waiting[..due].iter().map(|cell| cell.position));
        ripple.painted += due;
        ripple.painted < ripple.cells.len()
    });
    if !ripples.0.is_empty() {
        redraw.stay_awake();
    }
}
