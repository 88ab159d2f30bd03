//! The theme in use. It is loaded again when another is picked, or when its files change.

use bevy::prelude::*;

use super::Launch;
use super::notices::Notices;
use super::platform::Host;
use super::settings::{Preferences, Words};
use super::sleep::Alarm;
use crate::language::{Language, Text};
use crate::theme::{AssetFiles, Theme};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, load).add_systems(
        Update,
        load.run_if(is_outdated)
            .after(super::WindowSystems::Input)
            .before(super::WindowSystems::Show),
    );
}

/// Replaced, and so marked as changed, whenever a file in it changes.
#[derive(Resource)]
pub struct Files(pub AssetFiles);

#[derive(Resource)]
pub struct Look {
    pub theme: Theme,
    /// The main font, and then its fallbacks.
    pub fonts: Vec<Vec<u8>>,
    /// The id and name of every theme there is.
    pub themes: Vec<(String, Text)>,
    /// Counts the loads, for the render world.
    pub revision: u32,
    asked_for: (String, Language),
    complaints: Vec<Text>,
}

/// `--theme` wins until the player picks a theme.
fn wanted(launch: &Launch, preferences: &Preferences, words: &Words) -> (String, Language) {
    (launch.theme.as_ref().unwrap_or(&preferences.theme).clone(), words.language())
}

fn is_outdated(
    look: Res<Look>,
    files: Res<Files>,
    launch: Res<Launch>,
    preferences: Res<Preferences>,
    words: Res<Words>,
) -> bool {
    (files.is_changed() && !files.is_added())
        || look.asked_for != wanted(&launch, &preferences, &words)
}

fn load(
    mut commands: Commands,
    old: Option<Res<Look>>,
    files: Res<Files>,
    launch: Res<Launch>,
    preferences: Res<Preferences>,
    words: Res<Words>,
    host: NonSend<Host>,
    mut notices: ResMut<Notices>,
    mut alarm: ResMut<Alarm>,
) {
    let asked_for = wanted(&launch, &preferences, &words);
    let (theme, mut complaints) = Theme::load(&files.0, &asked_for.0);
    let scripts = [Language::English, Language::Chinese];
    let fonts =
        scripts.into_iter().filter_map(|script| files.0.font(script, &mut complaints)).collect();
    host.fetch_fonts(words.language());
    host.watch_theme(&theme.id);

    // A file that was caught half-written is no longer worth a notice once it is whole.
    if let Some(old) = &old {
        notices.withdraw(&old.complaints);
    }
    complaints.iter().rev().for_each(|complaint| notices.add(complaint.clone()));

    let revision = old.map_or(0, |old| old.revision + 1);
    commands.insert_resource(Look {
        theme,
        fonts,
        themes: files.0.list(),
        revision,
        asked_for,
        complaints,
    });
    // egui takes new fonts and colours at the start of its next pass.
    alarm.stay_awake();
}
