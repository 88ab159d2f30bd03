//! What a drill shows: its clock and score, what to do, and a word on the last move.

use akna_coach::Drill;
use akna_game::Board;
use akna_language::text;
use akna_platform::Clock;
use bevy::prelude::*;

use super::state::{DrillStage, DrillTry};
use crate::action::Action;
use crate::advice::{Reading, paint_picture, places_in};
use crate::board::Viewport;
use crate::modes::against_the_clock::{card_of_an_explanation, time_left};
use crate::modes::tools;
use crate::shell::{Bar, BoardPainter, Card, Figure, Hud, HudButton, HudPlan};

pub(super) fn fill_the_plan(
    mut plan: ResMut<HudPlan>,
    drill: Res<DrillTry>,
    (board, clock): (Board, Res<Clock>),
) {
    let [task, rules] = Drill::rules(drill.train.weakness);
    let par = drill.shown.as_ref().and_then(|shown| shown.round.par());
    let (heading, note, buttons, tools) = match drill.stage {
        DrillStage::Ready => {
            let start = HudButton::new(text!("start"), Action::Begin).strong();
            (vec![task, text!("drill-length")], rules, vec![start], vec![tools::close()])
        }
        DrillStage::Running { .. } => {
            let is_own = drill.shown.as_ref().is_some_and(|shown| shown.round.is_from_a_game);
            let heading = [task].into_iter().chain(is_own.then(|| text!("drill-from-a-game")));
            let said = drill.reading().map(|it| it.answer.pages[it.page].sentence.clone());
            let note = said.or(drill.remark.clone()).unwrap_or(rules);
            let hint = par.is_none().then(tools::hint);
            (heading.collect(), note, Vec::new(), hint.into_iter().chain([tools::skip()]).collect())
        }
        DrillStage::Over => {
            let solved = text!("storm-solved", solved = drill.solved);
            let heading = vec![solved, text!("drill-slips", slips = drill.slips)];
            let back = HudButton::new(text!("progress"), Action::Back).strong();
            (heading, text!("drill-is-over"), vec![back], vec![tools::retry()])
        }
    };
    let mut counters = vec![
        time_left(drill.time_left(clock.now()), text!("about-drill-time")),
        Figure::new(drill.solved, text!("figure-solved"), text!("about-drill-solved")),
    ];
    if let Some((shown, par)) = drill.shown.as_ref().zip(par) {
        counters.extend([
            Figure::new(shown.clicks, text!("figure-clicks"), text!("about-drill-clicks")),
            Figure::new(par, text!("figure-par"), text!("about-par")),
        ]);
    }
    let card = match drill.reading() {
        Some(reading) if reading.page > 0 || !reading.answer.has_a_preface => {
            card_of_an_explanation(reading, Vec::new())
        }
        _ => Card::headed(heading.clone(), note.clone(), buttons),
    };
    let places = drill.reading().map(|it| places_in(&it.answer.pages[it.page].picture, &board));
    let is_running = matches!(drill.stage, DrillStage::Running { .. });
    *plan = HudPlan {
        bar: Bar::Titled { title: vec![text!("drill")], links: Vec::new() },
        counters,
        tools,
        message: Some(card),
        takes_moves: is_running,
        shows_the_cursor: is_running,
        never_turns_the_board: true,
        narration: heading.into_iter().chain([note]).chain(places.into_iter().flatten()).collect(),
        narrates_moves: true,
        ..default()
    };
}

pub(super) fn show_the_marks(
    mut hud: Hud,
    drill: Res<DrillTry>,
    board: Board,
    viewport: Res<Viewport>,
) {
    if let Some(Reading { answer, page }) = drill.reading() {
        let marks = BoardPainter::new(&mut hud, &viewport);
        paint_picture(&mut hud, &marks, &board, &answer.pages[page].picture, true);
    }
}
