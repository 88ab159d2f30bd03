//! Things to tell the player that must not stop the game.

use std::time::Duration;

use akna_field::Position;
use akna_game::{Board, Report};
use akna_language::{Text, text};
use akna_platform::{Arrival, Clock, Launch, RedrawSchedule, SleepSystems, Store};
use bevy::prelude::*;

use super::frame::FrameSystems;

const TIME_TO_READ: Duration = Duration::from_secs(6);
const MOST: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(PreStartup, tell_of_a_bad_link.in_set(NoticeSystems))
        .add_systems(
            Update,
            (collect, clear_once_read, tell_of_being_spared).chain().in_set(NoticeSystems),
        )
        .configure_sets(Update, NoticeSystems.in_set(FrameSystems::Announce))
        .add_systems(Last, show_at_once.before(SleepSystems));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct NoticeSystems;

#[derive(Resource, Default)]
pub struct Notices {
    texts: Vec<Text>,
    passing: Vec<Text>,
    shown_since: Option<Duration>,
}

impl Notices {
    pub fn add(&mut self, text: Text) {
        self.texts.retain(|other| *other != text);
        self.texts.truncate(MOST - 1);
        self.texts.insert(0, text);
        self.shown_since = None;
    }

    /// For a remark on what the player has just done, which is stale once they play on.
    pub fn add_until_the_next_move(&mut self, text: Text) {
        self.add(text.clone());
        self.passing.push(text);
    }

    pub fn withdraw_the_passing(&mut self) {
        let passing = std::mem::take(&mut self.passing);
        self.withdraw(&passing);
    }

    pub fn withdraw(&mut self, texts: &[Text]) {
        self.texts.retain(|text| !texts.contains(text));
    }

    pub fn clear(&mut self) {
        self.texts.clear();
    }

    /// Without the remarks that are only about the board.
    pub fn lasting_texts(&self) -> impl Iterator<Item = &Text> {
        self.texts.iter().filter(|text| !self.passing.contains(text))
    }

    pub fn texts(&self) -> &[Text] {
        &self.texts
    }
}

fn tell_of_a_bad_link(launch: Res<Launch>, mut notices: ResMut<Notices>) {
    if let Some(complaint) = launch.complaint.clone() {
        notices.add(complaint);
    }
}

/// The platform and the rules know nothing of notices, so their troubles are fetched.
fn collect(
    mut arrivals: MessageReader<Arrival>,
    mut reports: MessageReader<Report>,
    mut store: ResMut<Store>,
    mut notices: ResMut<Notices>,
) {
    for arrival in arrivals.read() {
        if let Arrival::Notice(text) = arrival {
            notices.add(text.clone());
        }
    }
    for report in reports.read() {
        if let Report::NotDealt(reason) = report {
            notices.add(reason.clone());
        }
    }
    for trouble in store.take_notices() {
        notices.add(trouble);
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
    if reports.is_empty() {
        return;
    }
    let is_a_move = |report: &&Report| matches!(report, Report::Opened(_) | Report::Marked(_));
    if reports.read().filter(is_a_move).count() > 0 {
        notices.withdraw_the_passing();
    }
    if now >= since + TIME_TO_READ {
        notices.clear();
    }
}

/// It follows the board, so it goes with the next move, an undo or a step of a replay.
pub fn tell_of_being_spared(
    board: Board,
    mut notices: ResMut<Notices>,
    mut told: Local<Option<Position>>,
) {
    let spared = board.just_spared().filter(|_| !board.phase().is_over());
    if std::mem::replace(&mut *told, spared) == spared {
        return;
    }
    match spared {
        Some(_) => notices.add_until_the_next_move(text!("you-were-spared")),
        None => notices.withdraw(&[text!("you-were-spared")]),
    }
}

/// A notice that a button caused comes too late for its own frame.
fn show_at_once(notices: Res<Notices>, redraw: Res<RedrawSchedule>) {
    if notices.shown_since.is_none() {
        redraw.stay_awake();
    }
}
