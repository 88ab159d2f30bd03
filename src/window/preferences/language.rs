//! The language that the window speaks: the one asked for, the one picked, or the system's.

use std::sync::Arc;

use akna_language::typed::decode;
use akna_language::{Language, Translator, text};
use akna_platform::{
    AssetLayers, AssetsChanged, FetchLanguage, ForgetLinkOption, Launch, SystemPreferences,
};
use bevy::prelude::*;

use super::Preferences;
use crate::notices::Notices;

pub(super) fn plugin(app: &mut App) {
    let world = app.world();
    let language = wanted(world.resource(), world.resource(), world.resource());
    app.insert_resource(Words::new(language, world.resource())).add_observer(choose);
}

#[derive(Resource, Deref)]
pub struct Words {
    #[deref]
    pub translator: Arc<Translator>,
    /// English stands in for it while the page has no font to write it in.
    pub wanted: Language,
}

impl Words {
    fn new(wanted: Language, layers: &AssetLayers) -> Self {
        let files = layers.files();
        let has_font = files.font(wanted, &mut Vec::new()).is_some();
        let language = if has_font { wanted } else { Language::English };
        let read = |path: &str| decode(&files.read(path)?).ok();
        Self { translator: Arc::new(Translator::with_overrides(language, read)), wanted }
    }
}

#[derive(Event)]
pub struct ChooseLanguage(pub Language);

fn wanted(launch: &Launch, preferences: &Preferences, system: &SystemPreferences) -> Language {
    launch.language.or(preferences.language).unwrap_or(system.language)
}

fn choose(
    chosen: On<ChooseLanguage>,
    mut commands: Commands,
    mut launch: ResMut<Launch>,
    mut preferences: ResMut<Preferences>,
) {
    preferences.language = Some(chosen.0);
    launch.language = None;
    commands.trigger(ForgetLinkOption("lang"));
    commands.trigger(FetchLanguage(chosen.0));
}

pub(super) fn follow_the_choice(
    mut commands: Commands,
    mut changes: MessageReader<AssetsChanged>,
    launch: Res<Launch>,
    preferences: Res<Preferences>,
    system: Res<SystemPreferences>,
    layers: Res<AssetLayers>,
    mut words: ResMut<Words>,
) {
    let language = wanted(&launch, &preferences, &system);
    if changes.read().count() > 0 || language != words.wanted {
        *words = Words::new(language, &layers);
    }
    if words.is_changed() {
        commands.trigger(FetchLanguage(language));
    }
}

pub(super) fn withdraw_the_lack_of_a_font(words: Res<Words>, mut notices: ResMut<Notices>) {
    if words.is_changed() && words.language() == words.wanted {
        notices.withdraw(&[text!("chinese-is-not-downloaded")]);
    }
}
