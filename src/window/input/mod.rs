//! Mouse, touch and keys, which all end in a `Play` of the same `Move`s.

mod keys;
mod mouse;
mod picking;
mod touch;

use bevy::prelude::*;

pub use keys::Cursor;
pub use picking::Hovered;
pub use touch::TouchTools;

use super::WindowSystems;
use super::session::Attention;
use crate::field::Position;
use crate::game::{Board, Move, Sight};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pressed>()
        .add_plugins((picking::plugin, mouse::plugin, touch::plugin, keys::plugin))
        .add_systems(Update, sink_cells.in_set(WindowSystems::React));
}

/// The cells that a held button or finger has sunk.
#[derive(Resource, Default)]
pub struct Pressed(pub Vec<Position>);

fn sink_cells(
    mouse: Res<mouse::MouseState>,
    gesture: Res<touch::Gesture>,
    board: Board,
    attention: Attention,
    mut pressed: ResMut<Pressed>,
) {
    pressed.0.clear();
    let Some(pending) = mouse.pending().or(gesture.pending()) else { return };
    let Some(at) = pending.position().filter(|&at| board.grid().contains(at)) else { return };
    if !attention.is_on_the_game() || board.phase().is_over() {
        return;
    }
    let chords = match pending {
        Move::Open(_) => board.number(at).is_some(),
        other => matches!(other, Move::Chord(_)),
    };
    let cells = board.grid().neighbours(at).filter(|_| chords).chain([at]);
    pressed.0.extend(cells.filter(|&cell| {
        matches!(board.sight(cell), Sight::Hidden | Sight::Question | Sight::Mine)
    }));
}
