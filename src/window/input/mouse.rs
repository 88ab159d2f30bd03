//! The mouse: the classic buttons on the board, and the wheel, a trackpad and dragging for the view.

use akna_field::Position;
use akna_game::{Board, Button, Mouse, Move, Order, Point, Queue};
use bevy::prelude::*;

use super::events::{FocusLost, MouseAct, MousePick, PIXELS_PER_NOTCH, PointerAt};
use super::picking::Over;
use super::touch::TouchScreen;
use crate::action::Action;
use crate::board::Viewport;
use crate::preferences::{Modifier, Preferences, RememberedView};
use crate::session::{Pause, Play};

const ZOOM_PER_NOTCH: f32 = 1.2;
/// In pixels. A press that moves less than this, or than half a cell, is still a click.
const SLOP: f32 = 12.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MouseState>()
        .add_observer(follow_the_mouse)
        .add_observer(|_: On<FocusLost>, mut mouse: ResMut<MouseState>| mouse.let_go(None))
        .add_observer(record_the_path.run_if(in_state(Pause::Running)));
}

#[derive(Resource, Default)]
pub(super) struct MouseState {
    buttons: Mouse,
    over: Option<Position>,
    pixel: Vec2,
    /// Where the last button went down.
    pressed_at: Vec2,
    pressed_on: Option<Position>,
    /// The flagging button was held at the last press, so that press is part of a chord.
    is_for_a_chord: bool,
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

    fn let_go(&mut self, drag: Option<Drag>) {
        self.buttons.let_go();
        self.drag = drag;
    }

    fn has_become_a_drag(&self, viewport: &Viewport) -> bool {
        let is_held = |button| self.buttons.is_held(button);
        let is_far = self.pixel.distance(self.pressed_at) > (viewport.cell() / 2.0).max(SLOP);
        (is_held(Button::Left) || is_held(Button::Middle))
            && !self.is_for_a_chord
            && is_far
            && can_drag(viewport)
    }
}

/// Speed players fix the cell size and click while the mouse slides, so their clicks never drag.
fn can_drag(viewport: &Viewport) -> bool {
    viewport.overflows() && !viewport.has_fixed_cells()
}

fn follow_the_mouse(
    pick: On<MousePick>,
    mut mouse: ResMut<MouseState>,
    mut viewport: ResMut<Viewport>,
    mut queue: ResMut<Queue>,
    preferences: Res<Preferences>,
    board: Board,
    (touch, view): (Res<TouchScreen>, Res<RememberedView>),
) {
    let MousePick { act, pixel, over, modifier } = *pick;
    let mut moved = pixel - std::mem::replace(&mut mouse.pixel, pixel);
    mouse.buttons.options = preferences.mouse();
    // A press that may still become a drag must not open its cell before the release.
    let opens_late = preferences.open_on_press && can_drag(&viewport);
    mouse.buttons.options.open_on_press &= !opens_late;
    mouse.over = over.cell();
    let mut played = None;
    match (act, over) {
        (
            MouseAct::Press(_) | MouseAct::Scroll(_) | MouseAct::Slide(_) | MouseAct::Pinch(_),
            Over::Hud,
        ) => {}
        (MouseAct::Press(_), Over::Minimap) => mouse.let_go(Some(Drag::Minimap)),
        (MouseAct::Press(_), _) if modifier == Modifier::Shift && viewport.overflows() => {
            mouse.let_go(Some(Drag::Board));
        }
        (MouseAct::Press(button), _) => {
            let target = over.cell().map(|cell| board.target(cell));
            (mouse.pressed_at, mouse.pressed_on) = (pixel, over.cell());
            played =
                role_of(button, &preferences).and_then(|role| mouse.buttons.press(role, target));
            mouse.is_for_a_chord = mouse.buttons.is_held(Button::Right);
        }
        (MouseAct::Release(button), _) => {
            mouse.drag = None;
            let role = role_of(button, &preferences);
            let opens_the_pressed =
                opens_late && role == Some(Button::Left) && !mouse.is_for_a_chord;
            let cell = if opens_the_pressed { mouse.pressed_on } else { over.cell() };
            played = role.and_then(|role| mouse.buttons.release(role, cell));
            if played.is_some() && button == MouseButton::Middle && board.phase().is_over() {
                return queue.trigger(Action::NextGame);
            }
        }
        (MouseAct::Move, _) if mouse.has_become_a_drag(&viewport) => {
            moved = pixel - mouse.pressed_at;
            mouse.let_go(Some(Drag::Board));
        }
        (MouseAct::Move, _) => {}
        (MouseAct::Scroll(notches), _)
            if viewport.has_fixed_cells() && modifier != Modifier::Control =>
        {
            viewport.pan_by(notches * PIXELS_PER_NOTCH);
        }
        (MouseAct::Scroll(notches), _) => zoom_by_wheel(notches, pixel, &mut viewport),
        // Windows and Linux report no pinch, so a slide with Ctrl stands in for it.
        (MouseAct::Slide(pixels), _) if modifier == Modifier::Control => {
            zoom_by_wheel(pixels / PIXELS_PER_NOTCH, pixel, &mut viewport);
        }
        (MouseAct::Slide(pixels), _) => viewport.pan_by(pixels),
        (MouseAct::Pinch(factor), _) if factor.is_finite() => viewport.zoom_by(factor, pixel),
        (MouseAct::Pinch(_), _) => {}
    }
    match mouse.drag {
        Some(Drag::Board) => viewport.pan_by(moved),
        Some(Drag::Minimap) => viewport.steer_by_minimap(pixel),
        None => {}
    }
    // The Flag switch holds for a click too, since some desktops pass a pen off as the mouse.
    if let Some(Move::Open(cell) | Move::OpenOnly(cell)) = played
        && touch.in_use
        && view.flagging
        && board.number(cell).is_none()
    {
        played = Some(preferences.mouse().mark(cell));
    }
    if let Some(played) = played {
        queue.trigger(Play(played));
    }
}

fn role_of(button: MouseButton, preferences: &Preferences) -> Option<Button> {
    match (button, preferences.swap_buttons) {
        (MouseButton::Middle, _) => Some(Button::Middle),
        (MouseButton::Left, false) | (MouseButton::Right, true) => Some(Button::Left),
        (MouseButton::Right, false) | (MouseButton::Left, true) => Some(Button::Right),
        _ => None,
    }
}

fn zoom_by_wheel(notches: Vec2, pixel: Vec2, viewport: &mut Viewport) {
    viewport.zoom_by(ZOOM_PER_NOTCH.powf(notches.y.clamp(-5.0, 5.0)), pixel);
    viewport.pan_by(Vec2::X * notches.x * PIXELS_PER_NOTCH);
}

fn record_the_path(
    at: On<PointerAt>,
    viewport: Res<Viewport>,
    mut queue: ResMut<Queue>,
    mut last: Local<Option<Point>>,
) {
    let place = (viewport.place_of(at.0) * f32::from(Point::PER_CELL)).floor().as_i16vec2();
    let point = Point { x: place.x, y: place.y };
    if last.replace(point) != Some(point) {
        queue.push(Order::NotePointer(point));
    }
}
