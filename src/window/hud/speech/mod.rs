//! What a screen reader is told unasked: only what is new in a frame, the most urgent first.

mod cells;
mod pages;

use akna_game::{Board, Mode, Phase, Report};
use akna_language::{Text, text};
use akna_platform::{Outline, Speech};
use akna_teaching::Picture;
use bevy::prelude::*;

use super::result::summary_of;
use super::situation::Situation;
use super::title::title_of;
use crate::action::Action;
use crate::board::Viewport;
use crate::coach::Advice;
use crate::frame::FrameSystems;
use crate::input::{Cursor, next_unfinished};
use crate::notices::NoticeSystems;
use crate::preferences::Words;
use crate::session::Activity;

pub(super) fn plugin(app: &mut App) {
    let has_a_reader = |outline: Res<Outline>| outline.is_wanted;
    let speak = speak.run_if(has_a_reader).in_set(FrameSystems::Announce).after(NoticeSystems);
    app.init_resource::<Asked>()
        .add_observer(read_out.run_if(has_a_reader))
        .add_observer(announce.run_if(has_a_reader))
        .add_systems(Update, speak);
}

/// A dialog's answer to a press.
#[derive(Event)]
pub(super) struct Announcement(pub Text);

fn announce(announcement: On<Announcement>, words: Res<Words>, mut speech: ResMut<Speech>) {
    speech.say(words.say(&announcement.0));
}

/// What keys have asked for in this frame.
#[derive(Resource, Default)]
struct Asked {
    readings: Vec<Text>,
    the_cell: bool,
}

/// What has been said already.
#[derive(Default)]
struct Told {
    is_over: bool,
    is_paused: bool,
    is_reviewing: bool,
    shows_odds: bool,
    mode: Mode,
    advice: Option<(Text, Option<Picture>)>,
    notices: Vec<Text>,
}

fn read_out(
    action: On<Action>,
    (board, cursor, viewport): (Board, Res<Cursor>, Res<Viewport>),
    (advice, activity): (Res<Advice>, Activity),
    mut asked: ResMut<Asked>,
) {
    use Action::*;
    let at = cursor.position(&board);
    asked.readings.extend(match *action {
        ReadNeighbours | ReadRow | NextUnfinished | MoveCursor { .. } if activity.is_paused() => {
            Some(text!("spoken-paused"))
        }
        ReadNeighbours => Some(cells::neighbours(&board, at, &viewport, advice.odds())),
        ReadRow => Some(cells::row(&board, at)),
        NextUnfinished if next_unfinished(&board, at).is_none() => {
            Some(text!("spoken-all-finished"))
        }
        NextUnfinished | MoveCursor { .. } | OpenAtCursor | MarkAtCursor => {
            return asked.the_cell = true;
        }
        _ => None,
    });
}

fn speak(
    situation: Situation,
    words: Res<Words>,
    mut reports: MessageReader<Report>,
    mut asked: ResMut<Asked>,
    mut speech: ResMut<Speech>,
    mut told: Local<Told>,
) {
    let (reports, asked) = (Vec::from_iter(reports.read()), std::mem::take(&mut *asked));
    let mut news = told.news_of_the_game(&situation, &reports);
    if !situation.replay_is_playing() && !situation.solver_is_playing() {
        news.extend(news_of_the_cells(&situation, &reports, asked.the_cell));
    }
    news.extend(asked.readings);
    news.extend(told.news_of_the_advice(&situation));
    let notices = situation.notices.texts();
    news.extend(notices.iter().filter(|notice| !told.notices.contains(notice)).cloned());
    notices.clone_into(&mut told.notices);
    if !news.is_empty() {
        let said = Vec::from_iter(news.iter().map(|text| words.say(text))).join(" · ");
        speech.say(pages::with_plain_letters(&said));
    }
}

impl Told {
    fn news_of_the_game(&mut self, situation: &Situation, reports: &[&Report]) -> Vec<Text> {
        let (board, activity) = (&situation.board, &situation.activity);
        let has_started = reports.contains(&&Report::Started);
        let has_ended_or_reopened = changes(&mut self.is_over, board.phase().is_over());
        let has_paused_or_resumed = changes(&mut self.is_paused, activity.is_paused());
        let mut news = Vec::new();
        if changes(&mut self.is_reviewing, situation.is_reviewing()) && self.is_reviewing {
            news.push(text!("spoken-review"));
        }
        let is_a_game = !activity.is_practice() && (!self.is_reviewing || situation.is_trying());
        if is_a_game && (has_started || has_ended_or_reopened || has_paused_or_resumed) {
            news.push(title_of(board));
            let win = situation.outcome.measures.filter(|_| board.phase() == Phase::Won);
            news.extend(win.as_ref().map(summary_of));
        }
        if changes(&mut self.shows_odds, situation.advice.shows_odds) && !self.shows_odds {
            news.push(text!("spoken-odds-off"));
        }
        if has_paused_or_resumed && self.is_paused {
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

    fn news_of_the_advice(&mut self, situation: &Situation) -> Vec<Text> {
        let advice = advice_of(situation).map(|(sentence, picture)| (sentence, picture.cloned()));
        match (changes(&mut self.advice, advice), &self.advice) {
            (true, Some((sentence, picture))) => {
                let places = picture.iter().flat_map(|it| pages::places_in(it, &situation.board));
                [sentence.clone()].into_iter().chain(places).collect()
            }
            _ => Vec::new(),
        }
    }
}

fn changes<T: PartialEq>(told: &mut T, now: T) -> bool {
    std::mem::replace(told, now) != *told
}

/// The cell that was played or reached, and then what else a move has done.
fn news_of_the_cells(situation: &Situation, reports: &[&Report], is_asked: bool) -> Vec<Text> {
    let Situation { board, cursor, advice, activity, .. } = situation;
    if activity.is_paused() || reports.contains(&&Report::Started) {
        return Vec::new();
    }
    let (mut played, mut news) = (None, Vec::new());
    for report in reports.iter().filter(|_| !board.phase().is_over()) {
        match report {
            Report::Opened(opened) => {
                played = opened.first().map(|cell| cell.position);
                news.extend(cells::cascade(board, opened));
            }
            Report::Marked(cell) => played = Some(*cell),
            Report::Closed(closed) => news.push(text!("spoken-closed", count = closed.len())),
            Report::Refused(reason) => news.push(reason.clone()),
            _ => {}
        }
    }
    let cell = played.or(is_asked.then(|| cursor.position(board)));
    cell.map(|at| cells::cell(board, at, advice.odds())).into_iter().chain(news).collect()
}

fn advice_of<'a>(situation: &'a Situation) -> Option<(Text, Option<&'a Picture>)> {
    let advice = &situation.advice;
    if situation.activity.is_paused() {
        None
    } else if let Some(card) = situation.practice_card() {
        let key = situation.preferences.keys_of(Action::OpenAtCursor).first().map(|it| it.label());
        let [_, main_button] = card.buttons;
        let way_on = key
            .zip(main_button)
            .map(|(key, (name, _))| text!("spoken-way-on", key = key, button = name));
        let heading = cells::list([card.tag.0].into_iter().chain(card.caption));
        let said = text!("spoken-card", heading = heading, sentence = card.sentence);
        Some((cells::list([said].into_iter().chain(way_on)), card.picture))
    } else if let Some(sentence) = advice.sentence() {
        Some((sentence.clone(), advice.page().map(|page| &page.picture)))
    } else if situation.is_trying() {
        Some((text!("try-prompt"), None))
    } else if let Some((_, moment)) = situation.review.chosen().filter(|_| situation.is_reviewing())
    {
        Some((cells::list([moment.title(), moment.detail()]), None))
    } else {
        advice.odds().and(advice.words()).map(|words| (words, None))
    }
}
