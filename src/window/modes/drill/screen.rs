//! What a drill shows: its clock and score, what to do, and a word on the last move.

use akna_coach::Drill;
use akna_language::text;
use akna_platform::Clock;
use bevy::prelude::*;

use super::state::{DrillStage, DrillTry};
use crate::action::Action;
use crate::advice::paint_sign;
use crate::board::Viewport;
use crate::modes::against_the_clock::time_left;
use crate::modes::tools;
use crate::shell::{Bar, BoardPainter, Card, Figure, Hud, HudButton, HudPlan};

pub(super) fn fill_the_plan(mut plan: ResMut<HudPlan>, drill: Res<DrillTry>, clock: Res<Clock>) {
    let [task, rules] = Drill::rules(drill.train.weakness);
    let (heading, note, buttons, tool) = match drill.stage {
        DrillStage::Ready => {
            let start = HudButton::new(text!("start"), Action::Begin).strong();
            (vec![task, text!("drill-length")], rules, vec![start], tools::close())
        }
        DrillStage::Running { .. } => {
            let is_own = drill.shown.as_ref().is_some_and(|shown| shown.round.is_from_a_game);
            let heading = [task].into_iter().chain(is_own.then(|| text!("drill-from-a-game")));
            (heading.collect(), drill.remark.clone().unwrap_or(rules), Vec::new(), tools::skip())
        }
        DrillStage::Over => {
            let solved = text!("storm-solved", solved = drill.solved);
            let heading = vec![solved, text!("drill-slips", slips = drill.slips)];
            let back = HudButton::new(text!("progress"), Action::Back).strong();
            (heading, text!("drill-is-over"), vec![back], tools::retry())
        }
    };
    let mut counters = vec![
        time_left(drill.time_left(clock.now()), text!("about-drill-time")),
        Figure::new(drill.solved, text!("figure-solved"), text!("about-drill-solved")),
    ];
    if let Some((shown, par)) = drill.shown.as_ref().and_then(|it| Some((it, it.round.par()?))) {
        counters.extend([
            Figure::new(shown.clicks, text!("figure-clicks"), text!("about-drill-clicks")),
            Figure::new(par, text!("figure-par"), text!("about-par")),
        ]);
    }
    let is_running = matches!(drill.stage, DrillStage::Running { .. });
    *plan = HudPlan {
        bar: Bar::Titled { title: vec![text!("drill")], links: Vec::new() },
        counters,
        tools: vec![tool],
        message: Some(Card::headed(heading.clone(), note.clone(), buttons)),
        takes_moves: is_running,
        shows_the_cursor: is_running,
        never_turns_the_board: true,
        narration: [heading, vec![note]].concat(),
        narrates_moves: true,
        ..default()
    };
}

pub(super) fn show_the_marks(mut hud: Hud, drill: Res<DrillTry>, viewport: Res<Viewport>) {
    let marks = BoardPainter::new(&mut hud, &viewport);
    for &(cell, sign) in drill.shown.iter().flat_map(|shown| &shown.signs) {
        paint_sign(&marks, cell, sign);
    }
}
