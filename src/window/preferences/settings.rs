//! The player's settings, stored whenever they change.

use akna_game::MouseOptions;
use akna_language::text;
use akna_platform::{RedrawSchedule, Store, SystemPreferences};
use akna_storage::Settings;
use bevy::prelude::*;

use crate::action::{Action, on};
use crate::notices::Notices;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().run_system_cached(load).expect("the platform has given a store");
    app.add_observer(on(Action::Mute, switch_sound)).add_observer(
        |_: On<ReloadSettings>, mut commands: Commands| commands.run_system_cached(load),
    );
}

/// Takes up the settings as they are stored now, after a restore.
#[derive(Event)]
pub struct ReloadSettings;

fn load(mut commands: Commands, mut store: ResMut<Store>, system: Res<SystemPreferences>) {
    let mut settings = store.load_settings();
    settings.reduced_motion |= system.reduced_motion;
    commands.insert_resource(StoredSettings(settings.clone()));
    commands.insert_resource(Preferences(settings));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(Settings);

impl Preferences {
    pub fn mouse(&self) -> MouseOptions {
        let Settings { left_click_chords, question_marks, open_on_press, .. } = self.0;
        MouseOptions { left_click_chords, question_marks, open_on_press }
    }
}

/// Widgets borrow `Preferences` mutably on every frame, so Bevy's change detection cannot tell.
#[derive(Resource)]
pub(super) struct StoredSettings(Settings);

fn switch_sound(mut preferences: ResMut<Preferences>, mut notices: ResMut<Notices>) {
    preferences.muted = !preferences.muted;
    notices.remark(if preferences.muted { text!("sound-is-off") } else { text!("sound-is-on") });
}

pub(super) fn store_changes(
    preferences: Res<Preferences>,
    mut stored: ResMut<StoredSettings>,
    mut store: ResMut<Store>,
    redraw: Res<RedrawSchedule>,
) {
    if stored.0 != preferences.0 {
        stored.0 = preferences.0.clone();
        store.save_settings(&stored.0);
        redraw.stay_awake();
    }
}
