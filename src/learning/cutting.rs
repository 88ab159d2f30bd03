//! Cuts an argument out of a large position, as a small board that asks the same.

use std::sync::Arc;

use akna_field::{Grid, Position};
use akna_solver::{Analysis, Depth, Effort};
use akna_teaching::{Explanation, Family, Question};

use super::Diagram;

/// The lengths that a side of a cut may have, so that it can be read on a phone.
const SIDES: std::ops::RangeInclusive<usize> = 3..=9;
/// The cells to leave on one side of the argument, the best first.
const MARGINS: [u16; 3] = [1, 2, 0];
/// What trying one cut counts as.
const WORK_OF_A_CUT: usize = 10_000;

/// A part round the argument, in which the easiest way on is still by its pattern. The new edge
/// changes the numbers beside it, so several margins are tried.
pub(super) async fn cut(
    whole: &Diagram,
    explanation: &Explanation,
    effort: &mut Effort,
) -> Option<Diagram> {
    cut_asking(whole, explanation, explanation.is_mine(), explanation.pattern.family, effort).await
}

/// As [`cut`], where the easiest mine or else the easiest safe cell must need this pattern.
pub(super) async fn cut_asking(
    whole: &Diagram,
    explanation: &Explanation,
    for_a_mine: bool,
    family: Family,
    effort: &mut Effort,
) -> Option<Diagram> {
    for (corner, grid) in frames_round(explanation, whole.grid()) {
        effort.spend(WORK_OF_A_CUT).await;
        let Some(part) = whole.part(corner, grid) else { continue };
        let mut played_on = part.clone();
        played_on.settle_by_single_numbers();
        for mut diagram in [part, played_on] {
            let analysis = diagram.analyse(Depth::Odds);
            diagram.keep_flags(|mine| analysis.odds(mine) == Some(1.0));
            if asks_for(&diagram, &analysis, for_a_mine, family) {
                return Some(diagram);
            }
        }
    }
    None
}

fn asks_for(diagram: &Diagram, analysis: &Arc<Analysis>, a_mine: bool, family: Family) -> bool {
    let near = Position::default();
    let question = if a_mine { Question::SureMine { near } } else { Question::SafeCell { near } };
    let answers = match a_mine {
        true => analysis.mines.len() - diagram.flags().len(),
        false => analysis.safe.len(),
    };
    let easiest = diagram.ask(question, analysis).explanation;
    diagram.remaining() > 0
        && answers < diagram.choices()
        && easiest.is_some_and(|it| it.is_whole() && it.pattern.family == family)
}

/// The rectangles round the argument that may be cut out, each as its first cell and its size.
fn frames_round(explanation: &Explanation, whole: Grid) -> Vec<(Position, Grid)> {
    let read = explanation.numbers.iter().flat_map(|&number| whole.neighbours(number));
    let settled = explanation.steps.iter().flat_map(|step| step.cells());
    let cells = Vec::from_iter(read.chain(settled));
    let rows = spans(cells.iter().map(|cell| cell.row), whole.rows());
    let columns = spans(cells.iter().map(|cell| cell.column), whole.columns());
    let mut frames = Vec::new();
    for &(top, height) in &rows {
        for &(left, width) in &columns {
            frames.extend(Grid::new(width, height).map(|grid| (Position::new(top, left), grid)));
        }
    }
    frames
}

/// The stretches of a side that hold all `places`, each as its start and its length.
fn spans(places: impl Iterator<Item = u16> + Clone, side: usize) -> Vec<(u16, usize)> {
    let (first, last) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
    let mut spans = Vec::new();
    for (before, after) in MARGINS.into_iter().flat_map(|one| MARGINS.map(|other| (one, other))) {
        let start = first.saturating_sub(before);
        let span = (start, side.min(usize::from(last + after) + 1) - usize::from(start));
        if (SIDES.contains(&span.1) || span.1 == side.min(*SIDES.start())) && !spans.contains(&span)
        {
            spans.push(span);
        }
    }
    spans
}
