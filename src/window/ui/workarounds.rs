//! What bevy_egui 0.42 needs before it behaves in a window that sleeps, and draws clean edges.

use akna_platform::Clock;
use bevy::asset::AssetEventSystems;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::shader::Source;
use bevy::window::WindowEvent;
use bevy_egui::render::EGUI_SHADER_HANDLE;
use bevy_egui::{EguiContext, EguiInput, EguiPostUpdateSet, EguiPreUpdateSet, egui};

pub fn plugin(app: &mut App) {
    // bevy_egui may change its font atlas after asset changes were announced, and then a new
    // letter stays blank until the next frame.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
    blend_as_egui_expects(&mut app.world_mut().resource_mut());
    app.add_systems(
        PreUpdate,
        (drop_unchanged_modifiers, give_each_tab_its_shift, freshen_time_and_size)
            .chain()
            .in_set(WorkaroundSystems)
            .after(EguiPreUpdateSet::ProcessInput)
            .before(EguiPreUpdateSet::BeginPass),
    );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct WorkaroundSystems;

/// bevy_egui reports the modifiers on every frame, and egui repaints after any event.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *last, *now) != *now,
        _ => true,
    });
}

/// bevy_egui gives every key the modifiers at the end of the frame, so a quick Shift+Tab is a Tab.
fn give_each_tab_its_shift(
    mut events: MessageReader<WindowEvent>,
    mut input: Single<&mut EguiInput>,
    mut shift_is_held: Local<bool>,
) {
    let mut tabs = input.events.iter_mut().filter_map(|event| match event {
        egui::Event::Key { key: egui::Key::Tab, pressed: true, modifiers, .. } => Some(modifiers),
        _ => None,
    });
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) if key.logical_key == Key::Shift => {
                *shift_is_held = key.state.is_pressed();
            }
            WindowEvent::KeyboardInput(key)
                if key.logical_key == Key::Tab && key.state.is_pressed() =>
            {
                if let Some(modifiers) = tabs.next() {
                    modifiers.shift = *shift_is_held;
                }
            }
            WindowEvent::WindowFocused(change) if !change.focused => *shift_is_held = false,
            _ => {}
        }
    }
}

/// bevy_egui passes on the last frame's time and size. After a sleep that time is too old for
/// egui's delays and fades, and after a resize no later frame would fix the size.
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
