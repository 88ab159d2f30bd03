//! Reads the window's events in the order in which they happened. Each becomes an event of ours,
//! whose observers have run before the next is looked at. So a slow frame changes no outcome.

use akna_platform::{
    Clock, PenAsMouse, Scrolling, SystemModifiers, SystemPreferences, event_details,
};
use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::KeyboardInput;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::backlog::EventBacklog;
use super::double_click::DoubleClickGuard;
use super::modifiers::HeldModifiers;
use super::picking::{HitTest, Over};
use super::scrolling::TrackpadDetector;
use crate::preferences::Modifier;

pub(super) const PIXELS_PER_NOTCH: f32 = 100.0;
/// No real finger has this id.
const PEN_AS_A_FINGER: u64 = u64::MAX;

/// One thing that the mouse did, and what was under it at that instant.
#[derive(Event, Clone, Copy)]
pub struct MousePick {
    pub act: MouseAct,
    /// In physical pixels.
    pub pixel: Vec2,
    pub over: Over,
    pub modifier: Modifier,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MouseAct {
    Press(MouseButton),
    Release(MouseButton),
    Move,
    /// In notches of the wheel.
    Scroll(Vec2),
    /// Two fingers on a trackpad, in physical pixels.
    Slide(Vec2),
    /// The factor by which two fingers on a trackpad have spread.
    Pinch(f32),
}

#[derive(Event, Clone, Copy)]
pub struct FingerPick {
    pub finger: u64,
    pub phase: TouchPhase,
    pub pixel: Vec2,
    pub over: Over,
}

#[derive(Event)]
pub struct KeyDown {
    pub input: KeyboardInput,
    pub modifier: Modifier,
    /// Any modifier key is held, even one that only types a sign and so is not in `modifier`.
    pub has_a_modifier: bool,
}

/// The window has lost the focus, so the release of a held button or finger will never arrive.
#[derive(Event)]
pub struct FocusLost;

/// Where a pointer is, for the replay.
#[derive(Event)]
pub struct PointerAt(pub Vec2);

#[derive(Default)]
pub(super) struct DeviceState {
    /// In logical pixels.
    mouse: Vec2,
    modifiers: HeldModifiers,
    trackpad: TrackpadDetector,
    /// A pen that is reported as the mouse has its tip on the board.
    pen_is_down: bool,
}

impl DeviceState {
    /// A pen's tip on the board is a finger, so that it has the long press. Its hovering, its
    /// buttons and its presses on the HUD stay the mouse's.
    fn touch_of_a_pen(&mut self, act: MouseAct, over: Over, is_a_pen: bool) -> Option<TouchPhase> {
        match act {
            MouseAct::Press(MouseButton::Left) => {
                self.pen_is_down = is_a_pen && over != Over::Hud;
                self.pen_is_down.then_some(TouchPhase::Started)
            }
            MouseAct::Move => self.pen_is_down.then_some(TouchPhase::Moved),
            MouseAct::Release(MouseButton::Left) => {
                std::mem::take(&mut self.pen_is_down).then_some(TouchPhase::Ended)
            }
            _ => None,
        }
    }
}

/// What the platform knows about the input beyond the events themselves.
#[derive(SystemParam)]
pub(super) struct InputContext<'w> {
    system: Res<'w, SystemPreferences>,
    modifiers: ResMut<'w, SystemModifiers>,
    pen: Res<'w, PenAsMouse>,
    clock: Res<'w, Clock>,
}

pub(super) fn read_events(
    mut commands: Commands,
    mut backlog: ResMut<EventBacklog>,
    hit_test: HitTest,
    mut clicks: DoubleClickGuard,
    mut context: InputContext,
    mut devices: Local<DeviceState>,
) {
    let is_apple = context.system.is_apple;
    let mut path = PathSampler::default();
    for (ref event, time) in backlog.due.drain(..) {
        if let Some(keys) = context.modifiers.take_for(event) {
            devices.modifiers.keys = keys;
        }
        let act = match event {
            WindowEvent::CursorMoved(moved) => {
                devices.mouse = moved.position;
                MouseAct::Move
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                MouseAct::Press(input.button)
            }
            WindowEvent::MouseButtonInput(input) => MouseAct::Release(input.button),
            WindowEvent::MouseWheel(wheel) => {
                act_of(wheel, hit_test.scale_factor(), &mut devices.trackpad, &context)
            }
            WindowEvent::PinchGesture(pinch) => MouseAct::Pinch(1.0 + pinch.0),
            WindowEvent::TouchInput(touch) => {
                let (pixel, mut over) = hit_test.at(touch.position);
                match touch.phase {
                    TouchPhase::Started => over = clicks.press(touch.position, over, time),
                    TouchPhase::Ended => clicks.release(),
                    TouchPhase::Moved | TouchPhase::Canceled => {}
                }
                path.follow(pixel, over, touch.phase == TouchPhase::Moved, &mut commands);
                commands.trigger(FingerPick { finger: touch.id, phase: touch.phase, pixel, over });
                continue;
            }
            WindowEvent::KeyboardInput(input) => {
                devices.modifiers.follow(input);
                if input.state.is_pressed() {
                    commands.trigger(KeyDown {
                        input: input.clone(),
                        modifier: devices.modifiers.for_a_key(&input.logical_key, is_apple),
                        has_a_modifier: !devices.modifiers.is_empty(),
                    });
                }
                continue;
            }
            WindowEvent::WindowFocused(change) if !change.focused => {
                *devices = DeviceState { mouse: devices.mouse, ..default() };
                commands.trigger(FocusLost);
                continue;
            }
            _ => continue,
        };
        let (pixel, mut over) = hit_test.at(devices.mouse);
        match act {
            MouseAct::Press(_) => over = clicks.press(devices.mouse, over, time),
            MouseAct::Release(_) => clicks.release(),
            _ => {}
        }
        path.follow(pixel, over, act == MouseAct::Move, &mut commands);
        let modifier = devices.modifiers.for_the_mouse();
        let pick = |act| MousePick { act, pixel, over, modifier };
        if matches!(act, MouseAct::Press(_)) && is_apple && devices.modifiers.keys.control {
            // A whole click, since browsers disagree on which button is let go after it, if any.
            commands.trigger(pick(MouseAct::Press(MouseButton::Right)));
            commands.trigger(pick(MouseAct::Release(MouseButton::Right)));
        } else if let Some(phase) = devices.touch_of_a_pen(act, over, context.pen.0) {
            commands.trigger(FingerPick { finger: PEN_AS_A_FINGER, phase, pixel, over });
        } else {
            commands.trigger(pick(act));
        }
    }
    path.note(&mut commands);
}

fn act_of(
    wheel: &MouseWheel,
    scale_factor: f32,
    trackpad: &mut TrackpadDetector,
    InputContext { system, clock, .. }: &InputContext,
) -> MouseAct {
    let amount = Vec2::new(wheel.x, wheel.y);
    match (event_details::source_of_a_scroll(wheel.unit), wheel.unit) {
        // A Mac speeds its wheel up and down by any factor, and counts its trackpad in pixels.
        (Scrolling::Wheel, MouseScrollUnit::Line)
            if !system.is_apple && trackpad.is_a_slide(amount, clock.now()) =>
        {
            MouseAct::Slide(amount * PIXELS_PER_NOTCH * scale_factor)
        }
        (Scrolling::Wheel, MouseScrollUnit::Line) => MouseAct::Scroll(amount),
        (Scrolling::Wheel, MouseScrollUnit::Pixel) => MouseAct::Scroll(amount / PIXELS_PER_NOTCH),
        (Scrolling::Trackpad, _) => MouseAct::Slide(amount),
        // A browser gives a hundred times the logarithm of the factor.
        (Scrolling::Pinch, _) => MouseAct::Pinch((amount.y / scale_factor / 100.0).exp()),
    }
}

/// A replay gets the pointer's place at each click, and otherwise once a frame.
#[derive(Default)]
struct PathSampler(Option<Vec2>);

impl PathSampler {
    fn follow(&mut self, pixel: Vec2, over: Over, only_moves: bool, commands: &mut Commands) {
        if over != Over::Hud {
            self.0 = Some(pixel);
        }
        if !only_moves {
            self.note(commands);
        }
    }

    fn note(&mut self, commands: &mut Commands) {
        if let Some(pixel) = self.0.take() {
            commands.trigger(PointerAt(pixel));
        }
    }
}
