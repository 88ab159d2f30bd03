//! The theme in use. It is loaded again when another is picked, or when its files change.

use std::sync::Arc;

use akna_assets::Theme;
use akna_platform::{
    AssetWatcher, AssetsChanged, ForgetLinkOption, Launch, RedrawSchedule, SystemPreferences,
};
use bevy::asset::AssetTrackingSystems;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Preferences;
use super::theme_asset::{LoadedTheme, ThemeAsset, path_of};
use crate::notices::{NoticeSystems, Notices};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<ThemeState>()
        .init_resource::<RequestedTheme>()
        .add_observer(choose)
        .add_systems(PreStartup, request.after(NoticeSystems))
        .add_systems(PreUpdate, activate.in_set(ThemeSystems).after(AssetTrackingSystems));
}

/// Nothing is drawn before the first theme is there. A later one replaces it without a gap.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ThemeState {
    #[default]
    Loading,
    Loaded,
}

/// Makes a newly loaded theme the [`ActiveTheme`], in `PreUpdate`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct ThemeSystems;

/// Exists in [`ThemeState::Loaded`].
#[derive(Resource, Deref)]
pub struct ActiveTheme {
    #[deref]
    loaded: Arc<LoadedTheme>,
    /// Counts the loads, for the render world.
    pub revision: u32,
}

/// The id of the theme. `None` follows the system's dark mode.
#[derive(Event)]
pub struct ChooseTheme(pub Option<String>);

#[derive(Resource, Default)]
pub(super) struct RequestedTheme {
    name: Option<String>,
    handle: Handle<ThemeAsset>,
}

#[derive(SystemParam)]
pub(super) struct WantedTheme<'w> {
    launch: Res<'w, Launch>,
    preferences: Res<'w, Preferences>,
    system: Res<'w, SystemPreferences>,
}

impl WantedTheme<'_> {
    fn name(&self) -> &str {
        let of_the_system = if self.system.dark_mode { Theme::DARK } else { Theme::DEFAULT };
        self.launch.theme.as_deref().or(self.preferences.theme.as_deref()).unwrap_or(of_the_system)
    }
}

fn choose(
    chosen: On<ChooseTheme>,
    mut commands: Commands,
    mut launch: ResMut<Launch>,
    mut preferences: ResMut<Preferences>,
) {
    preferences.theme.clone_from(&chosen.0);
    launch.theme = None;
    commands.trigger(ForgetLinkOption("theme"));
}

/// A reload then shows the player's own theme. One that is missing stays in the settings, because
/// its folder may only be out of reach for now.
pub(super) fn forget_a_link_to_a_missing_theme(
    mut commands: Commands,
    active: Option<Res<ActiveTheme>>,
) {
    if active.is_some_and(|active| active.is_changed() && active.not_found.is_some()) {
        commands.trigger(ForgetLinkOption("theme"));
    }
}

pub(super) fn request(
    wanted: WantedTheme,
    mut requested: ResMut<RequestedTheme>,
    mut changes: MessageReader<AssetsChanged>,
    mut watcher: AssetWatcher,
    mut notices: ResMut<Notices>,
    server: Res<AssetServer>,
    redraw: Res<RedrawSchedule>,
) {
    let name = wanted.name();
    let is_another = requested.name.as_deref() != Some(name);
    if changes.read().count() == 0 && !is_another {
        return;
    }
    if let Err(trouble) = watcher.watch_theme(name) {
        notices.add(trouble);
    }
    if is_another {
        *requested = RequestedTheme { name: Some(name.into()), handle: server.load(path_of(name)) };
    } else {
        server.reload(path_of(name));
    }
    redraw.stay_awake();
}

/// It looks at the asset itself, because an `AssetEvent` would come a frame later.
fn activate(
    mut commands: Commands,
    requested: Res<RequestedTheme>,
    assets: Res<Assets<ThemeAsset>>,
    old: Option<Res<ActiveTheme>>,
    mut state: ResMut<NextState<ThemeState>>,
    mut notices: ResMut<Notices>,
) {
    let Some(ThemeAsset(loaded)) = assets.get(&requested.handle) else { return };
    let revision = match old {
        Some(old) if Arc::ptr_eq(&old.loaded, loaded) => return,
        Some(old) => {
            // A file that was caught half-written is no longer worth a notice once it is whole.
            notices.withdraw(&old.complaints);
            old.revision + 1
        }
        None => {
            state.set(ThemeState::Loaded);
            0
        }
    };
    for complaint in loaded.complaints.iter().rev() {
        notices.add(complaint.clone());
    }
    commands.insert_resource(ActiveTheme { loaded: loaded.clone(), revision });
}
