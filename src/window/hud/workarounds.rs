//! What bevy_egui 0.42 needs before it behaves in a window that sleeps, and draws clean edges.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy::shader::Source;
use bevy_egui::render::EGUI_SHADER_HANDLE;
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui,
};

use crate::window::input::{MouseAct, MousePick, Over};
use crate::window::platform::Clock;
use crate::window::preferences::AwaitedKey;
use crate::window::session::Screen;

pub(super) fn plugin(app: &mut App) {
    // bevy_egui may change its font atlas after asset changes were announced, and then a new
    // letter stays blank until the next frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    blend_as_egui_expects(&mut app.world_mut().resource_mut());
    app.init_resource::<LateMove>()
        .add_observer(pass_the_mouse_on)
        .add_observer(stop_its_own_mouse);
    let keys_are_not_for_egui =
        in_state(Screen::Board).or_else(|awaited: Res<AwaitedKey>| awaited.0.is_some());
    app.add_systems(
        PreUpdate,
        (
            drop_unchanged_modifiers,
            pass_a_late_move_on,
            keep_keys_from_egui.run_if(keys_are_not_for_egui),
            // In the help, which has no buttons, the arrows scroll.
            start_arrows_at_the_top.run_if(not(in_state(Screen::Help))),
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
fn keep_keys_from_egui(mut input: Single<&mut EguiInput>) {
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

const BLEND: &str = "return vec4<f32>(linear_from_gamma_rgb(color_gamma.rgb), color_gamma.a);";
const BETTER_BLEND: &str = "
    let colour = color_gamma.rgb / max(color_gamma.a, 0.001);
    let on_light = 1.0 - pow(max(1.0 - color_gamma.a, 0.0001), 2.0);
    let on_dark = color_gamma.a * color_gamma.a;
    let alpha = mix(on_light, on_dark, smoothstep(0.25, 0.85, dot(colour, vec3(0.3, 0.59, 0.11))));
    return vec4<f32>(linear_from_gamma_rgb(min(colour, vec3(1.0))) * alpha, alpha);";

/// egui multiplies its colours by their alpha in sRGB, and Bevy blends in linear light. That makes
/// dark text thin, and gives every light card a grey fringe. This takes the alpha out again, and
/// bends it so that dark ink on light, and light on dark, comes out as it would in sRGB.
fn blend_as_egui_expects(shaders: &mut Assets<Shader>) {
    if let Some(mut shader) = shaders.get_mut(&EGUI_SHADER_HANDLE)
        && let Source::Wgsl(source) = &mut shader.source
    {
        assert!(source.contains(BLEND), "bevy_egui's shader has changed");
        *source = source.replace(BLEND, BETTER_BLEND).into();
    }
}
