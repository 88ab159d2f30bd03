//! Chooses the graphics card and its driver. Bevy's own choice cannot draw with OpenGL, because it
//! does not tell wgpu which display the window will be on.

mod screens;
#[cfg(target_os = "linux")]
mod trial_surface;

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderCreation;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use wgpu::{Adapter, Backends, DeviceType, Instance, InstanceDescriptor, PowerPreference, Surface};

/// It stands in for the [`RenderPlugin`], and like that it panics where there is no driver.
pub(super) struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let render_creation = open(app.world().resource()).unwrap_or_else(|why| panic!("{why}"));
        app.add_plugins(RenderPlugin { render_creation, ..default() });
    }
}

fn open(display: &DisplayHandleWrapper) -> Result<RenderCreation, Box<dyn std::error::Error>> {
    // OpenGL on a real card is better than Vulkan on the processor.
    let is_a_card = |(_, adapter): &(_, Adapter)| adapter.get_info().device_type != DeviceType::Cpu;
    let (instance, adapter) = match find(Backends::PRIMARY, display) {
        Some(modern) if is_a_card(&modern) => modern,
        Some(slow) => find(Backends::GL, display).filter(is_a_card).unwrap_or(slow),
        None => find(Backends::GL, display).ok_or("Unable to find a GPU.")?,
    };
    let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted))?;
    // `RUST_LOG=akna::graphics=info` shows it.
    info!(target: "akna::graphics", "{} on {}", adapter.get_info().backend, adapter.get_info().name);
    Ok(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}

/// `WGPU_BACKEND` and `WGPU_POWER_PREF` have the last word, among the cards that can draw here.
fn find(backends: Backends, display: &DisplayHandleWrapper) -> Option<(Instance, Adapter)> {
    let instance = Instance::new(InstanceDescriptor {
        backends: backends.with_env(),
        ..InstanceDescriptor::new_with_display_handle_from_env(Box::new(display.0.clone()))
    });
    // Windows and macOS show a window from any card. Linux may not.
    let adapter = cfg_select! {
        target_os = "linux" => trial_surface::with(&instance, display, |surface| choose(&instance, surface)),
        _ => choose(&instance, None),
    }?;
    Some((instance, adapter))
}

fn choose(instance: &Instance, surface: Option<&Surface>) -> Option<Adapter> {
    let asked_for = PowerPreference::from_env();
    let wanted = wgpu::RequestAdapterOptions {
        power_preference: asked_for.unwrap_or(PowerPreference::LowPower),
        compatible_surface: surface,
        ..default()
    };
    let preferred = block_on(instance.request_adapter(&wanted)).ok()?;
    let Some(surface) = surface.filter(|_| asked_for.is_none()) else { return Some(preferred) };

    // A card without a screen may accept the surface, and yet the other card cannot show its frames.
    let with_screens = screens::cards_with_a_screen(Path::new("/sys/class/drm"));
    let has_a_screen = |card: &Adapter| with_screens.contains(&card.get_info().device_pci_bus_id);
    if with_screens.is_empty() || has_a_screen(&preferred) {
        return Some(preferred);
    }
    let mut cards = block_on(instance.enumerate_adapters(Backends::PRIMARY)).into_iter();
    cards.find(|card| has_a_screen(card) && card.is_surface_supported(surface)).or(Some(preferred))
}
