//! Hints and the verdict in `akna play`. They go to standard error, like all but the board.

use std::ops::Range;
use std::sync::Arc;

use akna_game::Board;
use akna_language::text;
use akna_solver::{Analysis, Depth};
use akna_teaching::{Answer, Flags, Question};

use crate::Console;
use crate::pages::write_pages;
use crate::position::wait_for;

/// Unless `in_full` is set, the hint only shows where to look.
pub fn give_a_hint(board: &Board, in_full: bool, console: &Console) {
    tell(board, Question::hint_on(board), console, |answer| match answer.has_a_preface {
        true if in_full => 1..answer.pages.len(),
        _ => 0..1,
    });
}

pub fn give_the_verdict(board: &Board, console: &Console) {
    tell(board, Question::loss_on(board), console, |answer| 0..answer.pages.len());
}

fn tell(
    board: &Board,
    question: Question,
    console: &Console,
    pages: impl Fn(&Answer) -> Range<usize>,
) {
    let label = text!("hint-working");
    // A real board always has a layout that fits.
    let Ok(analysis) = wait_for(board.study(Depth::CoinTosses), &label, console) else { return };
    let (analysis, flags): (Arc<Analysis>, Flags) = (analysis.into(), board.flags().collect());
    let answer = wait_for(question.ask(analysis.clone(), flags.clone()), &label, console);
    let pages = pages(&answer);
    let has_more = pages.end < answer.pages.len();
    console.tell_as_it_is(&write_pages(&answer, pages, analysis.view(), &flags, console));
    if has_more {
        console.tell(&text!("play-hint-again"));
    }
}
