//! Which modifier keys the system takes to be held. Key events alone do not tell: a key may go down
//! before the window has the focus, go up inside a menu of the system, or be remapped or sticky.

use bevy::prelude::*;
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

/// Those that were held just before this frame's first press or scroll, once the system has told.
#[derive(Resource, Default)]
pub struct SystemModifiers(pub Option<ModifierKeys>);

fn follow_the_system(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut modifiers: ResMut<SystemModifiers>,
    mut latest: Local<Option<ModifierKeys>>,
) {
    let mut at_the_first_press = None;
    for raw in events.read() {
        if let WindowEvent::ModifiersChanged(changed) = &raw.event {
            let state = changed.state();
            *latest = Some(ModifierKeys {
                shift: state.shift_key(),
                control: state.control_key(),
                alt: state.alt_key(),
                command: state.super_key(),
            });
        } else if is_a_press_or_a_scroll(&raw.event) {
            at_the_first_press.get_or_insert(*latest);
        }
    }
    if let Some(held) = at_the_first_press.unwrap_or(*latest) {
        modifiers.0 = Some(held);
    }
}

fn is_a_press_or_a_scroll(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => event.state.is_pressed(),
        WindowEvent::MouseInput { state, .. } => state.is_pressed(),
        WindowEvent::MouseWheel { .. } => true,
        _ => false,
    }
}
