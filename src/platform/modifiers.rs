//! Which modifier keys the system takes to be held. Key events alone do not tell: a key may go down
//! before the window has the focus, go up inside a menu of the system, or be remapped or sticky.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::window::WindowEvent as BevyEvent;
use bevy::winit::RawWinitWindowEvent;
use winit::event::WindowEvent;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SystemModifiers>()
        .add_message::<RawWinitWindowEvent>()
        .add_systems(PreUpdate, follow_the_system);
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct ModifierKeys {
    pub shift: bool,
    pub control: bool,
    /// Option on a Mac. AltGr does not count.
    pub alt: bool,
    /// Cmd, or the Windows key.
    pub command: bool,
}

/// Those that were held at each press of a key or a button and at each scroll that is not read yet.
/// They are `None` until the system has told of any.
#[derive(Resource, Default)]
pub struct SystemModifiers(pub VecDeque<Option<ModifierKeys>>);

impl SystemModifiers {
    /// It must be asked once for each event, in their order.
    pub fn take_for(&mut self, event: &BevyEvent) -> Option<ModifierKeys> {
        let is_listed = match event {
            BevyEvent::KeyboardInput(input) => input.state.is_pressed(),
            BevyEvent::MouseButtonInput(input) => input.state.is_pressed(),
            BevyEvent::MouseWheel(_) => true,
            _ => false,
        };
        if is_listed { self.0.pop_front()? } else { None }
    }
}

fn follow_the_system(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut modifiers: ResMut<SystemModifiers>,
    mut latest: Local<Option<ModifierKeys>>,
) {
    let mut follows_a_key = false;
    for raw in events.read() {
        if let WindowEvent::ModifiersChanged(changed) = &raw.event {
            let state = changed.state();
            *latest = Some(ModifierKeys {
                shift: state.shift_key(),
                control: state.control_key(),
                alt: state.alt_key(),
                command: state.super_key(),
            });
            // In a page, winit tells of a key's modifiers just after the key.
            if cfg!(target_arch = "wasm32")
                && follows_a_key
                && let Some(of_the_key) = modifiers.0.back_mut()
            {
                *of_the_key = *latest;
            }
        }
        let is_listed = is_a_press_or_a_scroll(&raw.event);
        if is_listed {
            modifiers.0.push_back(*latest);
        }
        follows_a_key = is_listed && matches!(raw.event, WindowEvent::KeyboardInput { .. });
    }
}

/// Bevy makes one event of its own of each of these.
fn is_a_press_or_a_scroll(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => event.state.is_pressed(),
        WindowEvent::MouseInput { state, .. } => state.is_pressed(),
        WindowEvent::MouseWheel { .. } => true,
        _ => false,
    }
}
