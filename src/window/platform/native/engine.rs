//! Starts Bevy on a real display, or says why that cannot be done.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::winit::EventLoopProxyWrapper;

use super::{Home, audio, clipboard, dark_mode, dialogs, icon, timer};
use crate::language::{Language, Text, text};
use crate::storage::Folder;
use crate::theme::AssetFiles;
use crate::window::launch::Launch;
use crate::window::platform::{AssetLayers, Store, SystemPreferences, engine_plugins};

pub fn start_engine(app: &mut App) -> Result<(), Text> {
    let log = LogPlugin { level: Level::ERROR, filter: "wgpu=off".into(), ..default() };

    // Bevy offers no way to ask for a display or a driver other than to try, and then it panics.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built =
        panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(engine_plugins().set(log))));
    panic::set_hook(hook);
    if let Err(panic) = built {
        let words = words_of(&*panic);
        return Err(if app.world().contains_resource::<EventLoopProxyWrapper>() {
            text!("no-graphics-driver", words = words)
        } else {
            text!("no-display", words = words)
        });
    }

    let locale = sys_locale::get_locale().unwrap_or_default();
    let language = Language::of_locale(&locale).unwrap_or_default();
    let assets = AssetFiles::native(app.world().resource::<Launch>().assets.clone());
    app.insert_resource(SystemPreferences { language, ..default() })
        .insert_resource(Home(Folder::of_user()))
        .insert_resource(Store::on(Folder::of_user()))
        .insert_resource(AssetLayers::new(assets))
        .add_plugins((
            audio::plugin,
            clipboard::plugin,
            dark_mode::plugin,
            dialogs::plugin,
            icon::plugin,
            timer::plugin,
        ))
        // `RUST_LOG=akna::frames=trace` shows when the window is awake.
        .add_systems(Last, || trace!(target: "akna::frames", "frame"));
    Ok(())
}

/// On one line.
fn words_of(panic: &(dyn Any + Send)) -> String {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let words = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}
