//! The live counters. They follow the reports, so a move costs no walk over the board.

use akna_clicks::measures::{Measures, solved_on};
use akna_field::Solved;
use akna_game::{Board, Report};
use bevy::prelude::*;

use crate::frame::FrameSystems;
use crate::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Counters>().add_systems(Update, count.in_set(FrameSystems::Session));
}

#[derive(Resource, Default)]
pub struct Counters {
    are_on: bool,
    /// `None` while they are switched off, or no mines are dealt.
    solved: Option<Solved>,
}

impl Counters {
    pub fn shown(&self, board: &Board) -> Option<Measures> {
        self.are_on.then(|| Measures::with(self.solved.as_ref(), board))
    }
}

fn count(
    mut reports: MessageReader<Report>,
    board: Board,
    preferences: Res<Preferences>,
    mut counters: ResMut<Counters>,
) {
    let mut solved = counters.solved.take();
    for report in reports.read() {
        match (report, &mut solved) {
            (Report::Started | Report::Dealt { .. }, _) => solved = None,
            (Report::Opened(cells), Some(solved)) => {
                cells.iter().for_each(|cell| solved.reveal(cell.position));
            }
            (Report::Closed(cells), Some(solved)) => {
                cells.iter().for_each(|&cell| solved.hide(cell))
            }
            _ => {}
        }
    }
    counters.are_on = preferences.live_counters;
    if counters.are_on {
        counters.solved = solved.or_else(|| solved_on(&board));
    }
}
