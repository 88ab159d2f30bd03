//! Which input egui gets, and when. It takes all that happened in a frame as happening at once, so
//! what has to keep its order is handed to it over several.

use std::collections::VecDeque;

use akna_platform::RedrawSchedule;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiContextSettings, EguiInput, egui};

use crate::action::Screen;
use crate::input::{ControlHasTheKeys, KeyDown, MouseAct, MousePick, Over};
use crate::preferences::AwaitedKey;
use crate::ui::workarounds::WorkaroundSystems;

pub(super) fn plugin(app: &mut App) {
    let keys_are_not_for_egui =
        in_state(Screen::Board).or_else(|awaited: Res<AwaitedKey>| awaited.0.is_some());
    let hand_over = (
        pass_a_late_move_on,
        keep_keys_from_egui.run_if(keys_are_not_for_egui),
        pass_keys_on_in_turn,
        // In the help, which has no buttons, the arrows scroll.
        start_arrows_at_the_top.run_if(not(in_state(Screen::Help))),
    );
    app.init_resource::<LateMove>()
        .init_resource::<WaitingKeys>()
        .add_observer(pass_the_mouse_on)
        .add_observer(keep_a_shortcut_from_egui)
        .add_observer(stop_its_own_mouse)
        .add_systems(PreUpdate, hand_over.chain().in_set(HandOverSystems).after(WorkaroundSystems));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct HandOverSystems;

/// Tab with any modifier but Shift is the system's.
pub(super) fn is_tab(event: &egui::Event) -> bool {
    matches!(event, egui::Event::Key { key: egui::Key::Tab, pressed: true, modifiers, .. }
        if modifiers.is_none() || modifiers.shift_only())
}

#[derive(Resource, Default)]
pub(super) struct WaitingKeys(VecDeque<egui::Event>);

impl WaitingKeys {
    pub fn has_a_tab(&self) -> bool {
        self.0.iter().any(is_tab)
    }
}

/// A key that moves the focus or presses a button gets a frame to itself.
fn pass_keys_on_in_turn(
    mut input: Single<&mut EguiInput>,
    mut waiting: ResMut<WaitingKeys>,
    redraw: Res<RedrawSchedule>,
) {
    use egui::{Event, Key};
    let is_typed = |event: &mut Event| matches!(event, Event::Key { .. } | Event::Text(_));
    let stands_alone = |event: &Event| {
        let keys = [
            Key::Tab,
            Key::Enter,
            Key::Space,
            Key::ArrowUp,
            Key::ArrowDown,
            Key::ArrowLeft,
            Key::ArrowRight,
        ];
        matches!(event, Event::Key { key, pressed: true, .. } if keys.contains(key))
    };
    waiting.0.extend(input.events.extract_if(.., is_typed));
    let due = waiting.0.iter().position(stands_alone).map_or(waiting.0.len(), |first| first.max(1));
    input.events.extend(waiting.0.drain(..due));
    if !waiting.0.is_empty() {
        redraw.stay_awake();
    }
}

/// On the board the keys are the game's, but for Tab and those that press the focused button.
fn keep_keys_from_egui(
    mut input: Single<&mut EguiInput>,
    mut waiting: ResMut<WaitingKeys>,
    control: Res<ControlHasTheKeys>,
    awaited: Res<AwaitedKey>,
) {
    use egui::{Event, Key};
    let is_at_a_control = awaited.0.is_none() && (control.0 || input.events.iter().any(is_tab));
    let is_for_egui = |event: &Event| match event {
        Event::Key { key: Key::Tab | Key::Space | Key::Enter, .. } if is_at_a_control => true,
        Event::Key { pressed: true, .. } | Event::Text(_) => false,
        _ => true,
    };
    waiting.0.retain(is_for_egui);
    input.events.retain(is_for_egui);
}

/// egui presses the focused button on Space or Enter, whatever is held with it.
fn keep_a_shortcut_from_egui(
    down: On<KeyDown>,
    mut input: Single<&mut EguiInput>,
    mut waiting: ResMut<WaitingKeys>,
) {
    let pressed = match down.input.logical_key {
        _ if !down.modifier.makes_a_shortcut() => return,
        Key::Space => egui::Key::Space,
        Key::Enter => egui::Key::Enter,
        _ => return,
    };
    let is_another = |event: &egui::Event| !matches!(event, egui::Event::Key { key, pressed: true, .. } if *key == pressed);
    waiting.0.retain(is_another);
    input.events.retain(is_another);
}

/// egui's arrow keys only move a focus that is already there.
fn start_arrows_at_the_top(egui: Single<(&mut EguiInput, &mut EguiContext)>) {
    let (mut input, mut context) = egui.into_inner();
    if context.get_mut().memory(|memory| memory.focused().is_some()) {
        return;
    }
    for event in &mut input.events {
        if let egui::Event::Key { key: key @ egui::Key::ArrowDown, pressed: true, .. } = event {
            *key = egui::Key::Tab;
        }
    }
}

/// A move of the mouse that came after a click in one frame.
#[derive(Resource, Default)]
struct LateMove(Option<egui::Pos2>);

/// bevy_egui puts each click where the mouse is at the end of the frame.
fn stop_its_own_mouse(
    added: On<Add, EguiContextSettings>,
    mut all: Query<&mut EguiContextSettings>,
) {
    if let Ok(mut settings) = all.get_mut(added.entity) {
        settings.input_system_settings.run_write_window_pointer_moved_messages = false;
        settings.input_system_settings.run_write_pointer_button_messages = false;
    }
}

/// egui also looks only at the pointer's last place, so a move after a click waits for a frame.
fn pass_the_mouse_on(
    pick: On<MousePick>,
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    window: Single<&Window>,
    mut late: ResMut<LateMove>,
) {
    let (mut input, mut context) = egui.into_inner();
    let pos = egui::pos2(pick.pixel.x, pick.pixel.y)
        / window.scale_factor()
        / context.get_mut().zoom_factor();
    let pressed = match pick.act {
        MouseAct::Press(MouseButton::Left) if pick.over == Over::Hud => true,
        MouseAct::Release(MouseButton::Left) => false,
        _ if input
            .events
            .iter()
            .any(|event| matches!(event, egui::Event::PointerButton { .. })) =>
        {
            late.0 = Some(pos);
            return;
        }
        _ => return input.events.push(egui::Event::PointerMoved(pos)),
    };
    let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
    input.events.push(egui::Event::PointerButton { pos, button, pressed, modifiers });
}

fn pass_a_late_move_on(mut input: Single<&mut EguiInput>, mut late: ResMut<LateMove>) {
    input.events.extend(late.0.take().map(egui::Event::PointerMoved));
}
