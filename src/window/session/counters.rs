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

/// `None` while they are switched off, or no mines are dealt.
#[derive(Resource, Default)]
pub struct Counters(Option<Solved>);

impl Counters {
    pub fn measures(&self, board: &Board) -> Measures {
        Measures::with(self.0.as_ref(), board)
    }
}

fn count(
    mut reports: MessageReader<Report>,
    board: Board,
    preferences: Res<Preferences>,
    mut counters: ResMut<Counters>,
) {
    let mut solved = counters.0.take();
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
    if preferences.live_counters {
        counters.0 = solved.or_else(|| solved_on(&board));
    }
}
