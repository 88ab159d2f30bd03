//! Teaching against the diagrams that players know, and against a checker of its own.

mod checker;
mod diagrams;
mod grades;
mod hints;
mod review;
mod soundness;
mod summaries;
mod verdicts;

use std::sync::Arc;

use akna_field::*;
use akna_solver::{Analysis, Depth, Grade, View, study};

use super::explanation::Explanation;
use super::*;

/// Counted from 1.
fn at(row: u16, column: u16) -> Position {
    Position::new(row - 1, column - 1)
}

fn analyse(view: View, depth: Depth) -> Arc<Analysis> {
    study(view, FirstClick::Any, depth).finish().unwrap().into()
}

/// Rows are separated by spaces, and `!` is a flag.
fn position(picture: &str, mines: usize) -> (Arc<Analysis>, Flags) {
    let rows: Vec<&[u8]> = picture.split(' ').map(str::as_bytes).collect();
    let grid = Grid::new(rows[0].len(), rows.len()).unwrap();
    let symbol = |cell: Position| rows[usize::from(cell.row)][usize::from(cell.column)];
    let view = View::new(Level::new(grid, mines).unwrap(), |cell| {
        symbol(cell).is_ascii_digit().then(|| symbol(cell) - b'0')
    });
    let flags = grid.positions().filter(|&cell| symbol(cell) == b'!').collect();
    (analyse(view, Depth::CoinTosses), flags)
}

fn ask(picture: &str, mines: usize, question: Question) -> Answer {
    let (analysis, flags) = position(picture, mines);
    question.ask(analysis, flags).finish()
}

fn sentences(answer: &Answer) -> Vec<String> {
    answer.pages.iter().map(|page| page.sentence.to_string()).collect()
}

fn signs(page: &Page) -> Vec<(Position, Sign)> {
    page.picture.marks.iter().filter(|it| !it.is_old).map(|it| (it.cell, it.sign)).collect()
}
