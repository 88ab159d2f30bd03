//! The window's icon, for which Bevy has no setting.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use crate::AssetLayers;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, set_icon);
}

fn set_icon(
    mut created: MessageReader<WindowCreated>,
    layers: Res<AssetLayers>,
    _main_thread: NonSendMarker,
) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(read_icon(&layers));
            }
        });
    }
}

fn read_icon(layers: &AssetLayers) -> Option<Icon> {
    let icon = image::load_from_memory(&layers.files().read("icon.png")?).ok()?.into_rgba8();
    let (width, height) = icon.dimensions();
    Icon::from_rgba(icon.into_raw(), width, height).ok()
}
