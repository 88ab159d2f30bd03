//! What Golf shows: the clicks against par, the rules, and at the end the best way.

use akna_contests::{DailyTask, EndlessRecords, Hole};
use akna_game::{Board, Move};
use akna_language::{Text, text};
use akna_platform::Store;
use bevy::prelude::*;

use super::{Ending, Golf, GolfStage, Round};
use crate::board::Viewport;
use crate::daily::{against_par, title_of, way_on};
use crate::modes::tools;
use crate::shell::{Bar, BoardPainter, Card, Figure, Hud, HudPlan, NO_VALUE};

pub(super) fn fill_the_plan(
    mut plan: ResMut<HudPlan>,
    golf: Res<Golf>,
    board: Board,
    mut store: ResMut<Store>,
) {
    let Some(round) = &golf.round else { return };
    let (hole, history) = (round.hole.result(), store.logged_tasks());
    let (clicks, heading, note, tools) = match (&round.stage, hole) {
        (GolfStage::Over(ending), Some(hole)) => {
            let mut heading = vec![
                text!("golf-clicks", clicks = ending.result.clicks),
                against_par(ending.result),
            ];
            heading.extend((!ending.counts).then(|| text!("later-try")));
            let note =
                about_the_best_way(ending, hole, round.day.is_none().then_some(history.endless));
            (ending.result.clicks, heading, note, tools::for_stepping(ending.next_click.is_some()))
        }
        _ => {
            let undo = tools::undo(board.can_undo());
            let is_a_later_try = round.day.is_some_and(|day| history.on(day).golf.is_some());
            let heading =
                [text!("golf-task")].into_iter().chain(is_a_later_try.then(|| text!("later-try")));
            (
                board.moves_standing(),
                heading.collect(),
                text!("golf-rules"),
                vec![undo, tools::retry()],
            )
        }
    };
    let is_over = matches!(round.stage, GolfStage::Over(_));
    let par = hole.map_or(NO_VALUE.into(), |hole| hole.par().to_string());
    let buttons = Vec::from_iter(is_over.then(|| way_on(round.day, text!("golf-next-hole"))));
    let card = Card::headed(heading.clone(), note.clone(), buttons);
    *plan = HudPlan {
        bar: Bar::Titled {
            title: title_of(DailyTask::Golf, round.day, round.played_on.day),
            links: Vec::new(),
        },
        counters: vec![
            Figure::new(clicks, text!("figure-clicks"), text!("about-golf-clicks")),
            Figure::new(par, text!("figure-par"), text!("about-par")),
        ],
        tools,
        message: Some(card),
        takes_moves: !is_over,
        shows_the_cursor: !is_over,
        narration: [heading, vec![note]].concat(),
        narrates_moves: true,
        ..default()
    };
}

fn about_the_best_way(ending: &Ending, hole: &Hole, records: Option<EndlessRecords>) -> Text {
    let click = ending.shown.unwrap_or(0);
    match (last_click(ending, hole), records) {
        (_, Some(EndlessRecords { holes, pars, best_run_of_pars, .. }))
            if ending.next_click.is_none() && click == hole.par() =>
        {
            text!("golf-records", pars = pars, holes = holes, run = best_run_of_pars)
        }
        (None, _) => text!("golf-best-way", par = hole.par()),
        (Some(played), _) => {
            let kind = match played {
                Move::Flag(_) => "flag",
                Move::Chord(_) => "chord",
                _ => "open",
            };
            text!("golf-best-click", click = click, par = hole.par(), kind = kind)
        }
    }
}

fn last_click(ending: &Ending, hole: &Hole) -> Option<Move> {
    hole.best_way.get(ending.shown?.checked_sub(1)?).copied()
}

pub(super) fn ring_the_last_click(mut hud: Hud, golf: Res<Golf>, viewport: Res<Viewport>) {
    if let Some(Round { stage: GolfStage::Over(ending), hole, .. }) = &golf.round
        && let Some(cell) = hole.result().and_then(|hole| last_click(ending, hole)?.position())
    {
        let marks = BoardPainter::new(&mut hud, &viewport);
        marks.ring(cell, marks.palette.accent);
    }
}
