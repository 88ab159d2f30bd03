//! Things to tell the player that must not stop the game.

use std::time::Duration;

use bevy::prelude::*;

use super::WindowSystems;
use super::sleep::{Alarm, Clock};
use crate::game::Report;
use crate::language::Text;

const TIME_TO_READ: Duration = Duration::from_secs(6);
const MOST: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, clear_once_read.in_set(WindowSystems::Show))
        .add_systems(PostUpdate, show_at_once.after(bevy_egui::EguiPostUpdateSet::EndPass));
}

#[derive(Resource, Default)]
pub struct Notices {
    texts: Vec<Text>,
    shown_since: Option<Duration>,
}

impl Notices {
    pub fn add(&mut self, text: Text) {
        self.texts.retain(|other| *other != text);
        self.texts.truncate(MOST - 1);
        self.texts.insert(0, text);
        self.shown_since = None;
    }

    pub fn withdraw(&mut self, texts: &[Text]) {
        self.texts.retain(|text| !texts.contains(text));
    }

    pub fn clear(&mut self) {
        self.texts.clear();
    }

    pub fn texts(&self) -> &[Text] {
        &self.texts
    }
}

/// A notice goes with a later move, not by a timer: that would wake an untouched window.
fn clear_once_read(
    mut reports: MessageReader<Report>,
    clock: Res<Clock>,
    mut notices: ResMut<Notices>,
) {
    let now = clock.now();
    let since = *notices.shown_since.get_or_insert(now);
    if reports.read().count() > 0 && now >= since + TIME_TO_READ {
        notices.clear();
    }
}

/// A notice that a button caused comes too late for its own frame.
fn show_at_once(notices: Res<Notices>, mut alarm: ResMut<Alarm>) {
    if notices.shown_since.is_none() {
        alarm.stay_awake();
    }
}
