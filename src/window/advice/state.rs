//! What has been asked and answered about the position on the board. It goes with that position.

use std::sync::Arc;

use akna_field::Position;
use akna_game::{Board, Move, Revision, Task};
use akna_language::{Text, text};
use akna_solver::{Analysis, Depth};
use akna_teaching::{Answer, Page, Question};
use bevy::prelude::*;

use crate::action::Action;

#[derive(Resource, Default)]
pub struct Advice {
    pub shows_odds: bool,
    /// The position that everything below is about.
    revision: Revision,
    is_over: bool,
    pub(super) study: Option<PendingAnalysis>,
    pub(super) inquiry: Option<Inquiry>,
}

pub(super) struct PendingAnalysis {
    pub depth: Depth,
    /// It ends in `None` for a position that no layout fits, which a real board never shows.
    pub task: Task<Option<Arc<Analysis>>>,
}

pub(super) struct Inquiry {
    pub request: AdviceRequest,
    /// The work on the answer, which begins once the position is analysed.
    pub answer: Option<Task<Answer>>,
    /// It may lie past the last page, since keys do not wait for the answer.
    pub page: usize,
}

#[derive(Clone, PartialEq)]
pub enum AdviceRequest {
    Hint,
    Cell(Position),
    /// The verdict, which comes unasked.
    Loss,
    /// What the solver is about to do.
    SolversStep,
    /// "Show me", in a review.
    Moment(Question),
    /// A move in a position that is being tried.
    Attempt(Move),
}

/// An answer that the player is going through, page by page.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub answer: &'a Answer,
    pub page: usize,
}

impl Advice {
    /// The analysis, while its odds are to be shown.
    pub fn odds(&self) -> Option<&Arc<Analysis>> {
        self.analysis().filter(|_| self.shows_odds && !self.is_over)
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.inquiry.as_ref()?.answer.as_ref()?.result()
    }

    pub fn page(&self) -> Option<&Page> {
        Some(&self.answer()?.pages[self.page_number()?])
    }

    /// `None` for what is said in passing: a verdict before "Show why", the reply to an attempt,
    /// and the solver's own steps.
    pub fn reading(&self) -> Option<Reading<'_>> {
        self.is_open().then_some(Reading { answer: self.answer()?, page: self.page_number()? })
    }

    /// Whether there is an answer to close, or one on its way.
    pub fn is_open(&self) -> bool {
        self.inquiry.as_ref().is_some_and(|inquiry| match inquiry.request {
            AdviceRequest::Loss => self.page_number().unwrap_or(inquiry.page) > 0,
            AdviceRequest::SolversStep | AdviceRequest::Attempt(_) => false,
            _ => true,
        })
    }

    pub fn has_solved_the_position(&self) -> bool {
        self.answer().is_some_and(|answer| answer.accepts_an_attempt)
    }

    /// The sentence of the page. The solver plays too fast for its own to be read.
    pub fn sentence(&self) -> Option<&Text> {
        Some(&self.page().filter(|_| !self.is_about(&AdviceRequest::SolversStep))?.sentence)
    }

    pub fn words(&self) -> Option<Text> {
        match (self.sentence(), self.odds()) {
            (Some(sentence), _) => Some(sentence.clone()),
            (_, Some(odds)) if odds.exact => Some(text!("odds-exact")),
            (_, Some(_)) => Some(text!("odds-estimated")),
            _ => self.progress().map(|_| text!("thinking")),
        }
    }

    pub fn progress(&self) -> Option<f32> {
        let is_answering = || self.inquiry.as_ref()?.answer.as_ref()?.progress().and(Some(1.0));
        self.study.as_ref()?.task.progress().or_else(is_answering)
    }

    pub fn analysis(&self) -> Option<&Arc<Analysis>> {
        self.study.as_ref()?.task.result()?.as_ref()
    }

    pub fn is_about(&self, request: &AdviceRequest) -> bool {
        self.inquiry.as_ref().is_some_and(|inquiry| inquiry.request == *request)
    }

    pub fn ask(&mut self, request: AdviceRequest) {
        self.inquiry = Some(Inquiry { request, answer: None, page: 0 });
    }

    pub fn put_away(&mut self) {
        self.inquiry = None;
    }

    pub fn page_on(&mut self) {
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.page += 1;
        }
    }

    /// Turns back a page, but not past the first step of the explanation.
    pub(super) fn page_back(&mut self) {
        let Some(Reading { answer, page }) = self.reading() else { return };
        let is_past_the_first_step = answer.place_of(page).is_some_and(|(step, _)| step > 1);
        if let Some(inquiry) = self.inquiry.as_mut().filter(|_| is_past_the_first_step) {
            inquiry.page = page - 1;
        }
    }

    /// Drops whatever was made for another position. Flags make no difference to an analysis.
    pub fn follow(&mut self, board: &Board) {
        let revision = *board.revision;
        if !revision.has_the_numbers_of(self.revision) {
            self.study = None;
        }
        if revision != self.revision {
            self.put_away();
        }
        self.revision = revision;
        self.is_over = board.phase().is_over();
    }

    fn page_number(&self) -> Option<usize> {
        Some(self.inquiry.as_ref()?.page.min(self.answer()?.pages.len() - 1))
    }
}

impl Reading<'_> {
    pub fn is_at_the_end(self) -> bool {
        self.page + 1 == self.answer.pages.len()
    }

    pub fn way_on(self) -> Action {
        if self.is_at_the_end() { Action::PutAway } else { Action::PageOn }
    }

    pub fn dims_the_board(self) -> bool {
        !self.answer.pages[self.page].picture.lit.is_empty()
    }
}
