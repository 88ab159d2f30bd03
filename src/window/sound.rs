//! One sound a frame, for the most important thing that happened in it.

use akna_assets::Sound;
use akna_game::{Phase, Report};
use akna_platform::PlaySound;
use bevy::prelude::*;

use super::frame::FrameSystems;
use super::preferences::{ActiveTheme, Preferences, ThemeState};

pub(super) fn plugin(app: &mut App) {
    let play_sounds = play_sounds.run_if(in_state(ThemeState::Loaded));
    app.add_systems(Update, play_sounds.in_set(FrameSystems::Announce));
}

fn play_sounds(
    mut commands: Commands,
    mut reports: MessageReader<Report>,
    phase: Res<State<Phase>>,
    preferences: Res<Preferences>,
    active: Res<ActiveTheme>,
) {
    let sounds = reports.read().filter_map(|report| match (report, **phase) {
        (Report::Opened(_) | Report::Marked(_), Phase::Won) => Some(Sound::Win),
        (Report::Opened(_), Phase::Lost) => Some(Sound::Loss),
        (Report::Opened(_), _) => Some(Sound::Open),
        (Report::Marked(_), _) => Some(Sound::Flag),
        _ => None,
    });
    if let Some(sound) = sounds.last()
        && !preferences.muted
        && let Some(wav) = active.theme.sound(sound)
    {
        commands.trigger(PlaySound(wav.to_vec()));
    }
}
