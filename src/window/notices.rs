//! Things to tell the player that must not stop the game. Only the newest is shown.

use std::time::Duration;

use akna_game::Report;
use akna_language::Text;
use akna_platform::{Arrival, Clock, Launch, RedrawSchedule, SleepSystems, Store};
use bevy::prelude::*;

use super::action::Action;
use super::frame::FrameSystems;

const TIME_TO_READ: Duration = Duration::from_secs(6);
const MOST_WAITING: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(PreStartup, tell_of_a_bad_link.in_set(NoticeSystems))
        .add_systems(Update, follow_the_frame.in_set(NoticeSystems))
        .configure_sets(Update, NoticeSystems.in_set(FrameSystems::Announce))
        .add_systems(Last, show_at_once.before(SleepSystems))
        .add_observer(|remark: On<Remark>, mut notices: ResMut<Notices>| {
            notices.remark(remark.0.clone())
        })
        .add_observer(|_: On<Action>, clock: Res<Clock>, mut notices: ResMut<Notices>| {
            notices.move_on(clock.now());
        });
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct NoticeSystems;

/// A remark that waits its turn in the queue, so that the actions before it do not take it away.
#[derive(Event)]
pub struct Remark(pub Text);

/// The last is shown, and the others wait behind it.
#[derive(Resource, Default)]
pub struct Notices(Vec<Notice>);

pub struct Notice {
    pub text: Text,
    pub buttons: Vec<(Text, Action)>,
    is_a_remark: bool,
    shown_since: Option<Duration>,
}

impl Notices {
    /// For a trouble. It stays until the player has had time to read it, and has then moved on.
    pub fn add(&mut self, text: Text) {
        self.push(Notice { text, buttons: Vec::new(), is_a_remark: false, shown_since: None });
    }

    /// For the reply to what the player has just done. It goes with the next thing that they do.
    pub fn remark(&mut self, text: Text) {
        self.offer(text, Vec::new());
    }

    /// A remark with buttons.
    pub fn offer(&mut self, text: Text, buttons: Vec<(Text, Action)>) {
        self.push(Notice { text, buttons, is_a_remark: true, shown_since: None });
    }

    fn push(&mut self, notice: Notice) {
        self.0.retain(|other| !other.is_a_remark && other.text != notice.text);
        self.0.drain(..self.0.len().saturating_sub(MOST_WAITING));
        self.0.iter_mut().for_each(|hidden| hidden.shown_since = None);
        self.0.push(notice);
    }

    pub fn shown(&self) -> Option<&Notice> {
        self.0.last()
    }

    pub fn dismiss(&mut self) {
        self.0.pop();
    }

    pub fn withdraw(&mut self, texts: &[Text]) {
        self.0.retain(|notice| !texts.contains(&notice.text));
    }

    pub fn drop_the_remarks(&mut self) {
        self.0.retain(|notice| !notice.is_a_remark);
    }

    /// A notice goes with a later move or action, not by a timer, which would wake an idle window.
    fn move_on(&mut self, now: Duration) {
        self.0.retain(|notice| {
            notice.shown_since.is_none_or(|since| !notice.is_a_remark && now < since + TIME_TO_READ)
        });
    }
}

fn tell_of_a_bad_link(launch: Res<Launch>, mut notices: ResMut<Notices>) {
    if let Some(complaint) = launch.complaint.clone() {
        notices.add(complaint);
    }
}

/// The platform, the rules and the store know nothing of notices, so their troubles are fetched.
fn follow_the_frame(
    mut arrivals: MessageReader<Arrival>,
    mut reports: MessageReader<Report>,
    mut store: ResMut<Store>,
    mut notices: ResMut<Notices>,
    clock: Res<Clock>,
) {
    for report in reports.read() {
        match report {
            Report::NotDealt(reason) => notices.remark(reason.clone()),
            Report::Started | Report::Opened(_) | Report::Marked(_) => notices.move_on(clock.now()),
            _ => {}
        }
    }
    // What became of the player's own act, such as a restore, stays in front of its causes.
    let newest = notices.0.pop_if(|notice| notice.shown_since.is_none());
    for arrival in arrivals.read() {
        if let Arrival::Notice(text) = arrival {
            notices.add(text.clone());
        }
    }
    for trouble in store.take_notices() {
        notices.add(trouble);
    }
    newest.into_iter().for_each(|notice| notices.push(notice));
    if let Some(shown) = notices.0.last_mut() {
        shown.shown_since.get_or_insert(clock.now());
    }
}

/// A notice that a button caused comes too late for its own frame.
fn show_at_once(notices: Res<Notices>, redraw: Res<RedrawSchedule>) {
    if notices.shown().is_some_and(|notice| notice.shown_since.is_none()) {
        redraw.stay_awake();
    }
}
