//! What a player is told: a few pages, each a sentence with a picture.

use akna_field::Position;
use akna_game::Move;
use akna_language::Text;
use akna_solver::View;

use super::Flags;
use super::explanation::Explanation;
use super::picture::{Mark, Picture, Sign};

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    pub sentence: Text,
    pub picture: Picture,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answer {
    /// There is at least one.
    pub pages: Vec<Page>,
    /// The first page only leads up to the steps.
    pub has_a_preface: bool,
    pub explanation: Option<Explanation>,
    /// The cell that it explains, or suggests.
    pub cell: Option<Position>,
    /// It says that a move which was only tried is right.
    pub accepts_an_attempt: bool,
    /// If it judges a move.
    pub verdict: Option<Verdict>,
}

/// What a move came to, in few words, for the card after a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub headline: Text,
    pub reason: Text,
}

impl Answer {
    pub fn remark(sentence: Text, picture: Picture, cell: Option<Position>) -> Self {
        Self { cell, ..Self::of_pages(vec![Page { sentence, picture }]) }
    }

    pub fn of_pages(pages: Vec<Page>) -> Self {
        Self {
            pages,
            has_a_preface: false,
            explanation: None,
            cell: None,
            accepts_an_attempt: false,
            verdict: None,
        }
    }

    pub(super) fn of(explanation: Explanation, view: &View, flags: &Flags) -> Self {
        let mut pages = Vec::new();
        for (place, step) in explanation.steps.iter().enumerate() {
            for reduction in explanation.reductions.iter().filter(|it| it.before_step == place) {
                pages.push(Page {
                    sentence: explanation.with_letters(&reduction.sentence, &reduction.numbers),
                    picture: Picture::of_reduction(&explanation, reduction, view, flags),
                });
            }
            pages.push(Page {
                sentence: explanation.sentence_of(step),
                picture: Picture::of_step(&explanation, place, view, flags),
            });
        }
        Self {
            pages,
            has_a_preface: false,
            cell: Some(explanation.cell),
            explanation: Some(explanation),
            accepts_an_attempt: false,
            verdict: None,
        }
    }

    pub(super) fn summed_up(self, headline: Text, reason: Text) -> Self {
        Self { verdict: Some(Verdict { headline, reason }), ..self }
    }

    pub fn after(mut self, sentence: Text, picture: Picture) -> Self {
        self.pages.insert(0, Page { sentence, picture });
        Self { has_a_preface: true, ..self }
    }

    /// Marks the cell that the player chose on every page, so that the steps never lose sight of it.
    pub fn about_the_move_on(mut self, cell: Position) -> Self {
        self.pages.iter_mut().for_each(|page| page.picture.keep_played(cell));
        self
    }

    /// What a player who follows it does first, and the page that shows that: flags a mine that
    /// the argument needs, or else acts on its cell.
    pub fn first_move(&self, is_flagged: impl Fn(Position) -> bool) -> Option<(usize, Move)> {
        let needs_a_flag =
            |mark: &&Mark| mark.sign == Sign::Mine && !mark.is_supposed && !is_flagged(mark.cell);
        for (place, page) in self.pages.iter().enumerate() {
            if let Some(mine) = page.picture.marks.iter().find(needs_a_flag) {
                return Some((place, Move::Flag(mine.cell)));
            }
        }
        let cell = self.cell?;
        let played = if is_flagged(cell) { Move::Unflag(cell) } else { Move::Open(cell) };
        Some((self.pages.len() - 1, played))
    }

    /// The number of a page from 1, and how many there are. A preface is not counted.
    pub fn place_of(&self, page: usize) -> Option<(usize, usize)> {
        let preface = usize::from(self.has_a_preface);
        let steps = self.pages.len() - preface;
        (page >= preface && steps > 1).then(|| (page + 1 - preface, steps))
    }
}
