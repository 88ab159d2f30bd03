//! What bevy_egui 0.42 needs before it behaves in a window that sleeps.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

use crate::window::platform::Clock;
use crate::window::session::Screen;

pub(super) fn plugin(app: &mut App) {
    // bevy_egui may change its font atlas after asset changes were announced, and then a new
    // letter stays blank until the next frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    app.add_systems(
        PreUpdate,
        (
            drop_unchanged_modifiers,
            keep_keys_for_the_board.run_if(in_state(Screen::Board)),
            start_arrows_at_the_top,
            freshen_time_and_size,
        )
            .chain()
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

/// bevy_egui reports the modifiers on every frame, and egui repaints after any event.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

/// Tab would move the focus to a button, and then Space would press it as well as open a cell.
fn keep_keys_for_the_board(mut input: Single<&mut EguiInput>) {
    input.events.retain(|event| !matches!(event, egui::Event::Key { pressed: true, .. }));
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

/// bevy_egui passes on the last frame's time and size. After a sleep that time is so old that
/// egui takes a tap for a long press, and after a resize no later frame would fix the size.
fn freshen_time_and_size(
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    window: Single<&Window>,
    clock: Res<Clock>,
) {
    let (mut input, mut context) = egui.into_inner();
    let size = window.size().max(Vec2::ONE) / context.get_mut().zoom_factor();
    input.time = Some(clock.now().as_secs_f64());
    input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size.to_array().into()));
    let viewport = input.viewports.entry(egui::ViewportId::ROOT).or_default();
    viewport.native_pixels_per_point = Some(window.scale_factor());
}
