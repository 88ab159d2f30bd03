//! What Storm shows: its clock and score, a word on the last answer, and the explanations.

use akna_contests::{DailyTask, StormScore, TaskHistory};
use akna_game::Board;
use akna_language::{Text, text};
use akna_platform::{Clock, Store};
use bevy::prelude::*;

use super::state::{LastAnswer, PuzzleStep, StormStage, StormTry};
use crate::action::Action;
use crate::advice::{Reading, paint_picture, places_in};
use crate::board::Viewport;
use crate::daily::{title_of, way_on};
use crate::modes::against_the_clock::{card_of_an_explanation, time_left};
use crate::modes::tools;
use crate::shell::{Bar, BoardPainter, Card, Figure, Hud, HudButton, HudPlan};

pub(super) fn fill_the_plan(
    mut plan: ResMut<HudPlan>,
    storm: Res<StormTry>,
    board: Board,
    (clock, mut store): (Res<Clock>, ResMut<Store>),
) {
    let tools = vec![match storm.stage {
        StormStage::Over(Some(_)) => tools::skip(),
        StormStage::Over(None) => tools::retry(),
        _ => tools::close(),
    }];
    let (card, narration) = match (storm.reading(), &storm.stage) {
        (Some(reading), StormStage::Over(Some(explained))) => {
            let page = &reading.answer.pages[reading.page];
            let narration =
                [page.sentence.clone()].into_iter().chain(places_in(&page.picture, &board));
            let miss = text!("storm-miss", miss = explained.miss + 1, misses = storm.misses.len());
            (card_of_an_explanation(reading, vec![miss]), narration.collect())
        }
        _ => {
            let (heading, note, buttons) = words_of(&storm, store.logged_tasks());
            (Card::headed(heading.clone(), note.clone(), buttons), [heading, vec![note]].concat())
        }
    };
    let is_running = matches!(storm.stage, StormStage::Running { .. });
    *plan = HudPlan {
        bar: Bar::Titled {
            title: title_of(DailyTask::Storm, storm.day, storm.played_on.day),
            links: Vec::new(),
        },
        counters: vec![
            time_left(storm.time_left(clock.now()), text!("about-time-left")),
            Figure::new(storm.score.solved, text!("figure-solved"), text!("about-solved")),
            Figure::new(storm.score.run, text!("figure-run"), text!("about-run")),
        ],
        tools,
        message: Some(card),
        takes_moves: is_running,
        shows_the_cursor: is_running,
        never_turns_the_board: true,
        narration,
        narrates_moves: true,
        ..default()
    };
}

/// The card's heading, its note and its buttons.
fn words_of(storm: &StormTry, history: &TaskHistory) -> (Vec<Text>, Text, Vec<HudButton>) {
    let StormScore { solved, best_run, .. } = storm.score;
    match storm.stage {
        StormStage::Ready => {
            let standing = match storm.day {
                Some(day) if history.on(day).storm.is_some() => Some(text!("later-try")),
                Some(_) => Some(text!("first-try-counts")),
                None => history.endless.best_storm.map(|best| text!("storm-best", solved = best)),
            };
            let start = HudButton::new(text!("start"), Action::Begin).strong();
            (
                [text!("storm-task")].into_iter().chain(standing).collect(),
                text!("storm-rules"),
                vec![start],
            )
        }
        StormStage::Running {
            step: PuzzleStep::Due(_, last) | PuzzleStep::Shown(last), ..
        } => {
            let note = match last {
                LastAnswer::None => text!("storm-go"),
                LastAnswer::Right(added) if added.is_zero() => text!("storm-right"),
                LastAnswer::Right(added) => text!("storm-bonus", seconds = added.as_secs()),
                LastAnswer::Slip(_) => {
                    text!("storm-slip", seconds = StormScore::COST_OF_A_SLIP.as_secs())
                }
            };
            (vec![text!("storm-puzzle")], note, Vec::new())
        }
        StormStage::Over(_) => {
            let standing = match (storm.day, storm.is_kept) {
                (Some(_), false) => Some(text!("later-try")),
                (None, true) => Some(text!("new-best")),
                _ => None,
            };
            let heading = [text!("storm-solved", solved = solved)].into_iter().chain(standing);
            let explain = (!storm.misses.is_empty())
                .then(|| HudButton::new(text!("storm-explain"), Action::PageOn));
            let buttons = explain.into_iter().chain([way_on(storm.day, text!("once-more"))]);
            (
                heading.collect(),
                text!("storm-summary", run = best_run, misses = storm.misses.len()),
                buttons.collect(),
            )
        }
    }
}

pub(super) fn show_the_marks(
    mut hud: Hud,
    storm: Res<StormTry>,
    board: Board,
    viewport: Res<Viewport>,
) {
    let marks = BoardPainter::new(&mut hud, &viewport);
    if let Some(Reading { answer, page }) = storm.reading() {
        paint_picture(&mut hud, &marks, &board, &answer.pages[page].picture, true);
    } else if let StormStage::Running { step: PuzzleStep::Due(_, LastAnswer::Slip(cell)), .. } =
        storm.stage
    {
        marks.ring(cell, marks.palette.bad);
    }
}
