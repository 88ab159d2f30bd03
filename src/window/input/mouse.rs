//! The mouse: the classic buttons on the board, and the wheel and dragging for the view.

use bevy::input::mouse::MouseScrollUnit;
use bevy::picking::pointer::PointerAction;
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::picking::{Over, Pick, steer_by_minimap};
use crate::field::Position;
use crate::game::{Board, Button, Mouse, Move, Order, Point, Queue};
use crate::window::board::Viewport;
use crate::window::preferences::Preferences;
use crate::window::session::Play;

const ZOOM_PER_NOTCH: f32 = 1.2;
const PIXELS_PER_NOTCH: f32 = 100.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MouseState>();
}

#[derive(Resource, Default)]
pub(super) struct MouseState {
    buttons: Mouse,
    over: Option<Position>,
    pixel: Vec2,
    /// Where the last button went down.
    pressed_at: Vec2,
    drag: Option<Drag>,
}

#[derive(Clone, Copy)]
enum Drag {
    Board,
    Minimap,
}

impl MouseState {
    pub fn pending(&self) -> Option<Move> {
        self.buttons.pending(self.over?)
    }

    fn start_drag(&mut self, drag: Drag) {
        self.buttons.let_go();
        self.drag = Some(drag);
    }
}

pub(super) fn read_mouse(
    mut queue: ResMut<Queue>,
    mut picks: MessageReader<Pick>,
    mut mouse: ResMut<MouseState>,
    mut viewport: ResMut<Viewport>,
    keys: Res<ButtonInput<KeyCode>>,
    preferences: Res<Preferences>,
    board: Board,
) {
    mouse.buttons.options = preferences.mouse();
    let drag_key = keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]);
    let button_of = |button| match (button, preferences.swap_buttons) {
        (PointerButton::Middle, _) => Button::Middle,
        (PointerButton::Primary, false) | (PointerButton::Secondary, true) => Button::Left,
        (PointerButton::Secondary, false) | (PointerButton::Primary, true) => Button::Right,
    };

    for pick in picks.read().filter(|pick| pick.pointer.is_mouse()) {
        let moved = pick.pixel - std::mem::replace(&mut mouse.pixel, pick.pixel);
        mouse.over = pick.over.cell();
        let mut played = None;
        match (pick.action, pick.over) {
            (PointerAction::Press(_) | PointerAction::Scroll { .. }, Over::Hud) => {}
            (PointerAction::Press(_), Over::Minimap) => mouse.start_drag(Drag::Minimap),
            (PointerAction::Press(_), _) if drag_key && viewport.is_zoomed() => {
                mouse.start_drag(Drag::Board)
            }
            (PointerAction::Press(button), over) => {
                let target = over.cell().map(|cell| board.target(cell));
                mouse.pressed_at = pick.pixel;
                played = mouse.buttons.press(button_of(button), target);
            }
            (PointerAction::Release(button), over) => {
                mouse.drag = None;
                played = mouse.buttons.release(button_of(button), over.cell());
            }
            (PointerAction::Move { .. }, _) => {
                let far = pick.pixel.distance(mouse.pressed_at) > viewport.cell().max(12.0) / 2.0;
                if far && mouse.buttons.is_held(Button::Middle) && viewport.is_zoomed() {
                    mouse.start_drag(Drag::Board);
                }
            }
            (PointerAction::Scroll { x, y, unit, .. }, _) => {
                let notches = Vec2::new(x, y)
                    / if unit == MouseScrollUnit::Pixel { PIXELS_PER_NOTCH } else { 1.0 };
                viewport.zoom_by(ZOOM_PER_NOTCH.powf(notches.y.clamp(-5.0, 5.0)), pick.pixel);
                viewport.pan_by(Vec2::X * notches.x * PIXELS_PER_NOTCH);
            }
            (PointerAction::Cancel, _) => mouse.buttons.let_go(),
        }
        match mouse.drag {
            Some(Drag::Board) => viewport.pan_by(moved),
            Some(Drag::Minimap) => steer_by_minimap(&mut viewport, pick.pixel),
            None => {}
        }
        if let Some(played) = played {
            queue.trigger(Play(played));
        }
    }
}

/// The release of a button that is held while the focus leaves never arrives.
pub(super) fn let_go_with_the_focus(
    mut changes: MessageReader<WindowFocused>,
    mut mouse: ResMut<MouseState>,
) {
    if changes.read().last().is_some_and(|change| !change.focused) {
        mouse.buttons.let_go();
        mouse.drag = None;
    }
}

/// Notes the pointer's place once a frame, for the replay.
pub(super) fn record_path(
    mut picks: MessageReader<Pick>,
    viewport: Res<Viewport>,
    mut queue: ResMut<Queue>,
    mut last: Local<Option<Point>>,
) {
    let Some(pick) = picks.read().filter(|pick| pick.over != Over::Hud).last() else { return };
    let place = (viewport.place_of(pick.pixel) * f32::from(Point::PER_CELL)).floor().as_i16vec2();
    let point = Point { x: place.x, y: place.y };
    if last.replace(point) != Some(point) {
        queue.push(Order::NotePointer(point));
    }
}
