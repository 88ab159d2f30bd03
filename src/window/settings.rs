//! The player's settings, stored whenever they change, and the language that follows from them.

use bevy::prelude::*;

use super::look::Files;
use super::platform::Host;
use super::saving::Store;
use super::sleep::Alarm;
use super::{Launch, WindowSystems};
use crate::game::{MouseOptions, Setup};
use crate::language::{Language, Translator};
use crate::storage::Settings;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let mut settings = world.resource_mut::<Store>().load_settings();
    settings.reduced_motion |= world.non_send::<Host>().prefers_reduced_motion();
    app.insert_resource(Stored(settings.clone()))
        .insert_resource(Preferences(settings))
        .insert_resource(Words(Translator::new(Language::default())))
        .add_systems(First, choose_language)
        .add_systems(Update, store_changes.in_set(WindowSystems::React));
}

#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(Settings);

impl Preferences {
    pub fn mouse(&self) -> MouseOptions {
        let Settings { left_click_chords, question_marks, open_on_press, .. } = self.0;
        MouseOptions { left_click_chords, question_marks, open_on_press }
    }

    /// A game of the kind that was last chosen in the dialog.
    pub fn next_game(&self) -> Setup {
        self.new_game.setup()
    }
}

/// The settings as they were last stored. Widgets borrow `Preferences` mutably on every frame,
/// so Bevy's change detection cannot tell.
#[derive(Resource)]
struct Stored(Settings);

#[derive(Resource, Deref)]
pub struct Words(Translator);

fn store_changes(
    preferences: Res<Preferences>,
    mut stored: ResMut<Stored>,
    mut store: ResMut<Store>,
    mut alarm: ResMut<Alarm>,
) {
    if stored.0 != preferences.0 {
        stored.0 = preferences.0.clone();
        store.save_settings(&stored.0);
        alarm.stay_awake();
    }
}

/// `--lang` wins until the player picks a language; without either it is the system's.
fn choose_language(
    launch: Res<Launch>,
    preferences: Res<Preferences>,
    files: Res<Files>,
    host: NonSend<Host>,
    mut words: ResMut<Words>,
    mut of_system: Local<Option<Language>>,
) {
    let of_system = *of_system.get_or_insert_with(|| {
        host.locale().as_deref().and_then(Language::of_locale).unwrap_or_default()
    });
    let language = launch.language.or(preferences.language).unwrap_or(of_system);
    if language != words.language() || files.is_changed() {
        let read = |path: &str| crate::formats::text::decode(&files.0.read(path)?).ok();
        words.0 = Translator::with_overrides(language, read);
    }
}
