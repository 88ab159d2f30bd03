//! Repaints the cells that the rules report. A cascade ripples outwards, and so do the mines
//! at the end of a game.

use std::time::Duration;

use akna_assets::Tile;
use akna_field::Position;
use akna_game::{Board, OpenedCell, Phase, Report, Sight};
use akna_platform::{Clock, RedrawSchedule};
use bevy::prelude::*;

use super::Canvas;
use super::brush::Brush;
use crate::frame::FrameSystems;

const CASCADE: RipplePace =
    RipplePace { ring: Duration::from_millis(16), longest: Duration::from_millis(400) };
const ENDING: RipplePace =
    RipplePace { ring: Duration::from_millis(35), longest: Duration::from_millis(550) };

pub(super) fn plugin(app: &mut App) {
    let paint = (paint_pressed, paint_reports, paint_secrets, paint_ripples, follow_the_dimming);
    app.init_resource::<Canvas>()
        .init_resource::<Ripples>()
        .init_resource::<PressedCells>()
        .add_systems(Update, paint.chain().in_set(FrameSystems::Paint));
}

/// The cells that a held button or finger has sunk.
#[derive(Resource, Default)]
pub struct PressedCells(pub Vec<Position>);

/// The cells that the rules have changed and that are still being painted, ring by ring.
#[derive(Resource, Default)]
pub struct Ripples {
    cascades: Vec<Ripple>,
    /// The mines, as they are flagged after a win or shown after a loss.
    ending: Option<Ripple>,
}

impl Ripples {
    /// What the counter shows: after a win it runs down to 0 with the sweep.
    pub fn mines_left(&self, board: &Board) -> i64 {
        match &self.ending {
            _ if board.phase() != Phase::Won => board.tally.mines_left,
            Some(sweep) => (sweep.cells.len() - sweep.painted) as i64,
            None => 0,
        }
    }
}

struct RipplePace {
    ring: Duration,
    longest: Duration,
}

struct Ripple {
    began: Duration,
    ring_time: Duration,
    /// The opened cells, the innermost ring first.
    cells: Vec<OpenedCell>,
    painted: usize,
}

impl Ripple {
    fn new(cells: Vec<OpenedCell>, pace: RipplePace, began: Duration) -> Self {
        let rings = cells.last().map_or(1, |cell| u32::from(cell.ring) + 1);
        Self { began, ring_time: pace.ring.min(pace.longest / rings), cells, painted: 0 }
    }

    /// Ring 0 is due at once, so a click changes the picture in its own frame.
    fn paint_until(&mut self, now: Duration, brush: &mut Brush) {
        let waiting = &self.cells[self.painted..];
        let due =
            waiting.partition_point(|cell| self.began + self.ring_time * cell.ring.into() <= now);
        brush.repaint(waiting[..due].iter().map(|cell| cell.position));
        self.painted += due;
    }

    fn is_done(&self) -> bool {
        self.painted == self.cells.len()
    }
}

fn paint_pressed(pressed: Res<PressedCells>, mut brush: Brush, mut sunk: Local<Vec<Position>>) {
    if *sunk == pressed.0 {
        return;
    }
    brush.repaint(sunk.drain(..));
    sunk.clone_from(&pressed.0);
    for &position in &pressed.0 {
        brush.canvas.set(position, Tile::Pressed);
    }
}

fn paint_reports(
    mut reports: MessageReader<Report>,
    mut brush: Brush,
    clock: Res<Clock>,
    mut ripples: ResMut<Ripples>,
) {
    for report in reports.read() {
        match report {
            Report::Started => {
                *ripples = Ripples::default();
                let grid = brush.board.grid();
                brush.canvas.clear(grid);
                if brush.board.recording().has_begun() {
                    brush.repaint_all();
                } else if brush.board.shows_mines() {
                    brush.repaint_secrets();
                }
            }
            Report::Dealt { old_mines } => {
                brush.repaint(old_mines.iter().copied());
                if brush.board.shows_mines() {
                    brush.repaint_secrets();
                }
            }
            Report::Opened(cells) if brush.preferences.reduced_motion => {
                brush.repaint(cells.iter().map(|cell| cell.position));
            }
            Report::Opened(cells) => {
                ripples.cascades.push(Ripple::new(cells.clone(), CASCADE, clock.now()));
            }
            Report::Closed(cells) => brush.repaint(cells.iter().copied()),
            Report::Marked(position) => brush.repaint([*position]),
            Report::Spared | Report::NotDealt(_) | Report::Refused(_) => {}
        }
    }
}

/// Mines and flags look different in Test mode and after the end.
fn paint_secrets(
    mut reports: MessageReader<Report>,
    mut brush: Brush,
    clock: Res<Clock>,
    mut ripples: ResMut<Ripples>,
    mut shown: Local<Option<Phase>>,
) {
    let is_another_game = reports.read().filter(|report| **report == Report::Started).count() > 0;
    let showing = brush.board.shows_mines().then(|| brush.board.phase());
    if std::mem::replace(&mut *shown, showing) == showing {
        return;
    }
    if brush.board.phase().is_over() && !is_another_game && !brush.preferences.reduced_motion {
        ripples.ending = Some(Ripple::new(secrets_in_rings(&brush.board), ENDING, clock.now()));
    } else {
        ripples.ending = None;
        brush.repaint_secrets();
    }
}

/// After a loss the rings go outwards from the mine that was hit, and after a win from a corner.
fn secrets_in_rings(board: &Board) -> Vec<OpenedCell> {
    let from = board.hit().unwrap_or_default();
    let ring_of = |cell: Position| {
        f32::from(cell.row.abs_diff(from.row)).hypot(cell.column.abs_diff(from.column).into())
            as u16
    };
    let changed = board.secrets().filter(|&cell| board.sight(cell) != Sight::FlaggedMine);
    let mut cells: Vec<_> =
        changed.map(|position| OpenedCell { position, ring: ring_of(position) }).collect();
    cells.sort_unstable_by_key(|cell| cell.ring);
    cells
}

fn paint_ripples(
    mut ripples: ResMut<Ripples>,
    mut brush: Brush,
    clock: Res<Clock>,
    redraw: Res<RedrawSchedule>,
) {
    let Ripples { cascades, ending } = &mut *ripples;
    for ripple in cascades.iter_mut().chain(ending.as_mut()) {
        ripple.paint_until(clock.now(), &mut brush);
    }
    cascades.retain(|ripple| !ripple.is_done());
    ending.take_if(|ripple| ripple.is_done());
    if !cascades.is_empty() || ending.is_some() {
        redraw.stay_awake();
    }
}

fn follow_the_dimming(mut brush: Brush, mut is_dimmed: Local<bool>) {
    if std::mem::replace(&mut *is_dimmed, brush.preferences.dim_finished) != *is_dimmed {
        brush.repaint_all();
    }
}
