//! One sound a frame, for the most important thing that happened in it.

use bevy::prelude::*;

use super::WindowSystems;
use super::look::Look;
use super::platform::Host;
use super::settings::Preferences;
use crate::game::{Phase, Report};
use crate::theme::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, play_sounds.in_set(WindowSystems::React));
}

fn play_sounds(
    mut reports: MessageReader<Report>,
    phase: Res<State<Phase>>,
    preferences: Res<Preferences>,
    look: Res<Look>,
    host: NonSend<Host>,
) {
    let sounds = reports.read().filter_map(|report| match (report, **phase) {
        (Report::Opened(_) | Report::Marked(_), Phase::Won) => Some(Sound::Win),
        (Report::Opened(_), Phase::Lost) => Some(Sound::Loss),
        (Report::Opened(_), _) => Some(Sound::Open),
        (Report::Marked(_), _) => Some(Sound::Flag),
        _ => None,
    });
    if let Some(wav) =
        sounds.last().filter(|_| !preferences.muted).and_then(|sound| look.theme.sound(sound))
    {
        host.play(wav);
    }
}
