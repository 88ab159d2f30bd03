//! What it took to find a move: nothing, a pattern, or a guess.

use std::sync::Arc;

use akna_field::{FirstClick, Layout, Position};
use akna_solver::{Depth, Effort, study};
use akna_teaching::{Explanation, Family, Judgement, Question, explain_by_pairs};

use super::clicks::{LeftBehind, Need, Problem};
use super::known::{Known, distance, is_far};
use crate::Weakness;

/// How many rows and columns from a cell its surroundings reach.
const AT_HAND: u16 = 3;
/// An argument may lean on cells this much further out.
const MARGIN: u16 = 2;

/// The position before a move. The mines only say which cells are worth trying to prove safe.
pub struct Scene<'a> {
    pub known: &'a Known,
    pub layout: &'a Layout,
    pub last_click: Position,
}

impl Scene<'_> {
    /// `played` is the cell that was opened, or else flagged. No single number settled it.
    pub async fn need_of(&self, played: Position, is_flag: bool, effort: &mut Effort) -> Need {
        // Another cell is at hand if it is by the move, and no further from the last click.
        let way = distance(self.last_click, played);
        let mut at_hand = self.safe_cells_round(played);
        at_hand.retain(|&cell| distance(self.last_click, cell) <= way);
        if at_hand.iter().any(|cell| self.known.safe.contains(cell)) {
            return Need::Unclear;
        }
        let is_right = self.layout.is_mine(played) == is_flag;
        at_hand.extend((is_right && is_flag).then_some(played));
        match self.by_pairs(played, &at_hand, effort).await {
            Some(problem) => Need::Thought(problem),
            None => self.by_the_solver(played, is_right, effort).await.unwrap_or(Need::Unclear),
        }
    }

    /// For a trivial move on `played`.
    pub async fn left_behind(&self, played: Position, effort: &mut Effort) -> Option<LeftBehind> {
        let from = Some(self.last_click).filter(|&from| is_far(from, played))?;
        if let Some(cell) = self.known.safe_cell_left_behind(from, played) {
            return Some(LeftBehind::SafeCell { cell, distance: distance(from, cell) });
        }
        self.pattern_round(from, effort).await.map(LeftBehind::Problem)
    }

    async fn by_the_solver(
        &self,
        played: Position,
        is_right: bool,
        effort: &mut Effort,
    ) -> Option<Need> {
        let analysis = study(self.known.view.clone(), FirstClick::Any, Depth::Odds);
        let analysis = Arc::new(analysis.run(effort).await.ok()?);
        let odds = analysis.odds(played)?;
        if odds == 0.0 || odds == 1.0 {
            let question = is_right.then_some(Question::Cell(played))?;
            let answer = question.ask(analysis, self.known.mines.clone()).run(effort).await;
            return problem_of(&answer.explanation?).map(Need::Thought);
        }
        if let Some(overlooked) = self.pattern_round(played, effort).await {
            return Some(Need::Thought(overlooked));
        }
        let judgement = Judgement::new(&analysis, &[played], effort).await;
        let guess = Problem { weakness: Weakness::ForcedGuess, cell: played, anchor: played };
        matches!(judgement, Judgement::ForcedGuess { .. }).then_some(Need::Thought(guess))
    }

    /// `None` also where one number was enough.
    async fn pattern_round(&self, middle: Position, effort: &mut Effort) -> Option<Problem> {
        let safe = self.safe_cells_round(middle);
        if safe.iter().any(|cell| self.known.safe.contains(cell)) {
            return None;
        }
        self.by_pairs(middle, &safe, effort).await
    }

    async fn by_pairs(
        &self,
        middle: Position,
        wanted: &[Position],
        effort: &mut Effort,
    ) -> Option<Problem> {
        let (view, mines) = (&self.known.view, &self.known.mines);
        let is_by_a_number =
            |&cell: &Position| view.grid().neighbours(cell).any(|it| view.number(it).is_some());
        wanted.iter().find(|&cell| is_by_a_number(cell))?;
        let area = self.hidden_cells_round(middle, AT_HAND + MARGIN).filter(is_by_a_number);
        problem_of(&explain_by_pairs(view, mines, area.collect(), wanted, effort).await?)
    }

    fn safe_cells_round(&self, middle: Position) -> Vec<Position> {
        let hidden = self.hidden_cells_round(middle, AT_HAND);
        hidden.filter(|&cell| !self.layout.is_mine(cell)).collect()
    }

    fn hidden_cells_round(&self, middle: Position, reach: u16) -> impl Iterator<Item = Position> {
        let span = move |middle: u16| middle.saturating_sub(reach)..=middle + reach;
        let square = span(middle.row)
            .flat_map(move |row| span(middle.column).map(move |column| Position::new(row, column)));
        let view = &self.known.view;
        square.filter(|&cell| view.grid().contains(cell) && view.number(cell).is_none())
    }
}

fn problem_of(explanation: &Explanation) -> Option<Problem> {
    let family = Some(explanation.pattern.family).filter(|&it| it != Family::OneNumber)?;
    let anchor = explanation.numbers.first().copied().unwrap_or(explanation.cell);
    Some(Problem { weakness: Weakness::Pattern(family), cell: explanation.cell, anchor })
}
