//! Hears from the system when a theme's files change.
//!
//! Bevy's own watcher follows one folder that must exist, needs its multi-threaded build, and does
//! not wake a window that sleeps.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use akna_assets::WatchList;
use akna_language::{Text, text};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::HomeFolder;
use crate::{AssetLayers, AssetsChanged, Clock, OutsideSystems, RedrawSchedule, Waker};

/// A paint program saves in several steps, which mostly end within this time.
const TIME_TO_SAVE: Duration = Duration::from_millis(150);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FolderWatch>().add_systems(Update, tell_of_changes.in_set(OutsideSystems));
}

#[derive(Resource, Default)]
struct FolderWatch {
    /// It watches for as long as it is kept.
    watcher: Option<RecommendedWatcher>,
    has_changes: Arc<AtomicBool>,
    tell_at: Option<Duration>,
}

#[derive(SystemParam)]
pub struct AssetWatcher<'w> {
    watch: ResMut<'w, FolderWatch>,
    layers: Res<'w, AssetLayers>,
    home: Res<'w, HomeFolder>,
    waker: Res<'w, Waker>,
}

impl AssetWatcher<'_> {
    /// Call it before each load, so that it covers new folders and misses no change.
    pub fn watch_theme(&mut self, name: &str) -> Result<(), Text> {
        if let Some(home) = &self.home.0.0 {
            // Only a folder that exists can be watched. Saving tells of one that cannot be made.
            std::fs::create_dir_all(home).ok();
        }
        let list = self.layers.files().places_to_watch(name);
        if list.paths().next().is_some() {
            let started = start(list, self.watch.has_changes.clone(), self.waker.clone());
            let failed =
                |cause: notify::Error| text!("theme-not-watched", cause = cause.to_string());
            self.watch.watcher = Some(started.map_err(failed)?);
        }
        Ok(())
    }
}

fn start(
    list: WatchList,
    has_changes: Arc<AtomicBool>,
    waker: Waker,
) -> notify::Result<RecommendedWatcher> {
    let paths: Vec<_> = list.paths().cloned().collect();
    let hear = move |event: notify::Result<notify::Event>| {
        let matters = event.is_ok_and(|event| event.paths.iter().any(|path| list.matters(path)));
        if matters && !has_changes.swap(true, Ordering::Relaxed) {
            waker.wake();
        }
    };
    // Without reads, or loading a theme would count as a change to it.
    let config = Config::default().with_event_kinds(EventKindMask::CORE);
    let mut watcher = RecommendedWatcher::new(hear, config)?;
    for path in paths {
        // What has vanished since it was listed shows as a change of its folder.
        watcher.watch(&path, RecursiveMode::NonRecursive).ok();
    }
    Ok(watcher)
}

fn tell_of_changes(
    mut watch: ResMut<FolderWatch>,
    clock: Res<Clock>,
    redraw: Res<RedrawSchedule>,
    mut changed: MessageWriter<AssetsChanged>,
) {
    if !watch.has_changes.load(Ordering::Relaxed) {
        return;
    }
    let tell_at = *watch.tell_at.get_or_insert(clock.now() + TIME_TO_SAVE);
    if clock.now() < tell_at {
        return redraw.wake_at(tell_at);
    }
    watch.tell_at = None;
    watch.has_changes.store(false, Ordering::Relaxed);
    changed.write(AssetsChanged);
}
