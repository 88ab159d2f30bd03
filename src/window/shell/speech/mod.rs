//! What a screen reader is told unasked: only what is new in a frame, the most urgent first.

pub mod cells;

use akna_game::{Board, Mode, Report};
use akna_language::{Text, text};
use akna_platform::{Outline, RedrawSchedule, Speech};
use bevy::prelude::*;

use super::plan::HudPlan;
use super::title::title_of;
use crate::action::Action;
use crate::board::Viewport;
use crate::frame::FrameSystems;
use crate::input::{KeyCursor, next_unfinished};
use crate::notices::{NoticeSystems, Notices};
use crate::preferences::Words;
use crate::session::Activity;

pub(super) fn plugin(app: &mut App) {
    let has_a_reader = |outline: Res<Outline>| outline.is_wanted;
    let speak = speak.run_if(has_a_reader).in_set(FrameSystems::Announce).after(NoticeSystems);
    app.init_resource::<WaitingSpeech>()
        .add_observer(read_out.run_if(has_a_reader))
        .add_observer(announce.run_if(has_a_reader))
        .add_systems(Update, speak);
}

/// News that a screen reader would otherwise have to go and look for.
#[derive(Event)]
pub struct Announcement(pub Text);

/// What keys and announcements have asked for since the last speech.
#[derive(Resource, Default)]
struct WaitingSpeech {
    texts: Vec<Text>,
    the_cursor: bool,
}

/// What the reader has been told already.
#[derive(Default)]
struct Told {
    is_over: bool,
    is_paused: bool,
    mode: Mode,
    narration: Vec<Text>,
    notice: Option<Text>,
}

fn announce(
    announcement: On<Announcement>,
    mut waiting: ResMut<WaitingSpeech>,
    redraw: Res<RedrawSchedule>,
) {
    waiting.texts.push(announcement.0.clone());
    redraw.stay_awake();
}

fn read_out(
    action: On<Action>,
    (board, cursor, viewport): (Board, Res<KeyCursor>, Res<Viewport>),
    (plan, activity): (Res<HudPlan>, Activity),
    mut waiting: ResMut<WaitingSpeech>,
) {
    use Action::*;
    let at = cursor.position(&board);
    waiting.texts.extend(match *action {
        ReadNeighbours | ReadRow | NextUnfinished | MoveCursor { .. } if activity.is_paused() => {
            Some(text!("spoken-paused"))
        }
        ReadNeighbours => Some(cells::neighbours(&board, at, &viewport, plan.odds.as_deref())),
        ReadRow => Some(cells::row(&board, at)),
        NextUnfinished if next_unfinished(&board, at).is_none() => {
            Some(text!("spoken-all-finished"))
        }
        NextUnfinished | MoveCursor { .. } | OpenAtCursor | MarkAtCursor => {
            return waiting.the_cursor = true;
        }
        _ => None,
    });
}

fn speak(
    (board, cursor, activity): (Board, Res<KeyCursor>, Activity),
    (plan, notices, words): (Res<HudPlan>, Res<Notices>, Res<Words>),
    mut reports: MessageReader<Report>,
    mut waiting: ResMut<WaitingSpeech>,
    mut speech: ResMut<Speech>,
    mut told: Local<Told>,
) {
    let (reports, waiting) = (Vec::from_iter(reports.read()), std::mem::take(&mut *waiting));
    let has_started = reports.contains(&&Report::Started);
    let mut news = told.news_of_the_game(&board, activity.is_paused(), has_started);
    news.retain(|_| plan.narrates_the_game);
    if !activity.is_paused() && !has_started {
        let moves = reports.into_iter().filter(|_| plan.narrates_moves && !board.phase().is_over());
        let (played, effects) = news_of_the_moves(&board, moves);
        let cell = played.or(waiting.the_cursor.then(|| cursor.position(&board)));
        news.extend(cell.map(|at| cells::cell(&board, at, plan.odds.as_deref())));
        news.extend(effects);
    }
    news.extend(waiting.texts);
    if changes(&mut told.narration, plan.narration.clone()) {
        news.extend_from_slice(&plan.narration);
    }
    if changes(&mut told.notice, notices.shown().map(|notice| notice.text.clone())) {
        news.extend(told.notice.clone());
    }
    if !news.is_empty() {
        let said = Vec::from_iter(news.iter().map(|text| words.say(text))).join(" · ");
        speech.say(cells::with_plain_letters(&said));
    }
}

impl Told {
    fn news_of_the_game(&mut self, board: &Board, is_paused: bool, has_started: bool) -> Vec<Text> {
        let has_ended_or_reopened = changes(&mut self.is_over, board.phase().is_over());
        let has_paused_or_resumed = changes(&mut self.is_paused, is_paused);
        let mut news = Vec::new();
        if has_started || has_ended_or_reopened || has_paused_or_resumed {
            news.push(title_of(board));
        }
        if has_paused_or_resumed && is_paused {
            news.push(text!("spoken-paused"));
        }
        if changes(&mut self.mode, *board.mode) {
            news.push(if self.mode == Mode::Test {
                text!("mode-test")
            } else {
                text!("mode-game")
            });
        }
        news
    }
}

fn changes<T: PartialEq>(told: &mut T, now: T) -> bool {
    std::mem::replace(told, now) != *told
}

/// The cell that was played last, and what else the moves did. A seek in a replay makes hundreds
/// of moves in a frame, so each kind of effect is told once.
fn news_of_the_moves<'a>(
    board: &Board,
    reports: impl Iterator<Item = &'a Report>,
) -> (Option<akna_field::Position>, Vec<Text>) {
    let (mut played, mut cascade, mut closed, mut refusal) = (None, None, 0, None);
    for report in reports {
        match report {
            Report::Opened(opened) => {
                played = opened.first().map(|cell| cell.position);
                cascade = cells::cascade(board, opened);
            }
            Report::Marked(cell) => played = Some(*cell),
            Report::Closed(cells) => closed += cells.len(),
            Report::Refused(reason) => refusal = Some(reason.clone()),
            _ => {}
        }
    }
    let closed = (closed > 0).then(|| text!("spoken-closed", count = closed));
    (played, [cascade, closed, refusal].into_iter().flatten().collect())
}
