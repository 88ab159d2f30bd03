//! The keyboard: a cursor on the board, and a key for every action.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::picking::pointer::PointerAction;
use bevy::prelude::*;

use super::picking::Pick;
use crate::field::Position;
use crate::game::{Board, Move};
use crate::window::WindowSystems;
use crate::window::action::Action;
use crate::window::hud::Dialog;
use crate::window::replay::Viewer;
use crate::window::session::Play;
use crate::window::settings::Preferences;
use crate::window::view::Framing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>().add_systems(
        Update,
        (hide_cursor_on_click, read_keys).chain().in_set(WindowSystems::Input),
    );
}

#[derive(Resource, Default)]
pub struct Cursor {
    at: Option<Position>,
    pub is_shown: bool,
}

impl Cursor {
    /// Until it has been moved, the cursor is on the marked start or in the centre.
    pub fn position(&self, board: &Board) -> Position {
        let moved_to = self.at.filter(|&at| board.grid().contains(at));
        moved_to.or(board.setup().start()).unwrap_or(board.grid().centre())
    }
}

fn hide_cursor_on_click(mut picks: MessageReader<Pick>, mut cursor: ResMut<Cursor>) {
    if picks.read().filter(|pick| matches!(pick.action, PointerAction::Press(_))).count() > 0 {
        cursor.is_shown = false;
    }
}

#[derive(Clone)]
struct Press {
    key: Key,
    is_repeat: bool,
    with_shift: bool,
    with_control: bool,
}

/// Each key is a command of its own, so it sees what the one before it did.
fn read_keys(
    mut commands: Commands,
    mut inputs: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
) {
    use KeyCode::*;
    let was_held =
        |keys: &[KeyCode]| keys.iter().any(|&key| held.pressed(key) || held.just_released(key));
    let with_shift = was_held(&[ShiftLeft, ShiftRight]);
    let with_control = was_held(&[ControlLeft, ControlRight, SuperLeft, SuperRight]);
    for input in inputs.read().filter(|input| input.state.is_pressed()) {
        let press =
            Press { key: name_of(input), is_repeat: input.repeat, with_shift, with_control };
        commands.run_system_cached_with(press_key, press);
    }
}

fn press_key(
    In(press): In<Press>,
    mut commands: Commands,
    dialog: Option<Res<Dialog>>,
    viewer: Option<Res<Viewer>>,
) {
    let action = match &press.key {
        key if dialog.is_some() && *key != Key::F2 => None,
        Key::Character(letter) if press.with_control => (letter == "z").then_some(Action::Undo),
        Key::ArrowLeft if viewer.is_some() => Some(Action::StepBack),
        Key::ArrowRight if viewer.is_some() => Some(Action::StepOn),
        Key::Space if viewer.is_some() => Some(Action::Pause),
        Key::Enter if viewer.is_some() => Some(Action::TakeOver),
        key => Action::of_key(key).or_else(|| {
            commands.run_system_cached_with(use_the_cursor, press.clone());
            None
        }),
    };
    if let Some(action) = action.filter(|action| !press.is_repeat || action.repeats()) {
        commands.trigger(action);
    }
}

/// Letters go by what is printed on the key, and on a non-Latin layout by its place.
fn name_of(press: &KeyboardInput) -> Key {
    match &press.logical_key {
        Key::Character(typed) if typed.is_ascii() => Key::Character(typed.to_lowercase().into()),
        Key::Character(_) => {
            let place = format!("{:?}", press.key_code).to_lowercase();
            Key::Character(place.trim_start_matches("key").into())
        }
        other => other.clone(),
    }
}

fn use_the_cursor(
    In(Press { key, is_repeat, with_shift, .. }): In<Press>,
    mut commands: Commands,
    mut cursor: ResMut<Cursor>,
    mut framing: ResMut<Framing>,
    preferences: Res<Preferences>,
    board: Board,
) {
    let stride = if with_shift { 10 } else { 1 };
    let (at, grid) = (cursor.position(&board), board.grid());
    let (down, right) = match key {
        Key::ArrowUp => (-stride, 0),
        Key::ArrowDown => (stride, 0),
        Key::ArrowLeft => (0, -stride),
        Key::ArrowRight => (0, stride),
        Key::Home => (i32::MIN, i32::MIN),
        Key::End => (i32::MAX, i32::MAX),
        Key::Space | Key::Enter if !is_repeat => {
            commands.trigger(Play(Move::Open(at)));
            (0, 0)
        }
        Key::Character(letter) if letter == "f" && !is_repeat => {
            commands.trigger(Play(preferences.mouse().mark(at)));
            (0, 0)
        }
        _ => return,
    };
    let step = |from: u16, by: i32, side: usize| {
        by.saturating_add(from.into()).clamp(0, side as i32 - 1) as u16
    };
    let to = Position::new(step(at.row, down, grid.rows()), step(at.column, right, grid.columns()));
    *cursor = Cursor { at: Some(to), is_shown: true };
    framing.bring_into_view(to);
}
