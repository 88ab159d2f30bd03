//! The player's try at one exercise.

use std::time::Duration;

use akna_field::Position;
use akna_language::Text;
use akna_learning::{Diagram, Exercise};
use akna_teaching::{Answer, Page};

use crate::advice::Reading;

pub(super) struct ExerciseTry {
    pub exercise: Exercise,
    pub began: Duration,
    /// The moves that were granted since the board was last set up.
    pub clicks: usize,
    /// There has been no slip and no hint.
    pub is_clean: bool,
    pub is_solved: bool,
    /// The position before the last move that was granted, and the cell that it was about.
    pub last_move: Option<(Diagram, Position)>,
    pub feedback: Feedback,
}

/// What is said, in place of the task or of the praise.
#[derive(Default)]
pub(super) enum Feedback {
    #[default]
    Nothing,
    Remark(Text),
    GoodGuess(Page),
    /// Each answer comes with the index of the page that is shown.
    Hint(Answer, usize),
    Slip(Answer, usize),
    /// Why the solution was right, on the board before it. With the board to go back to.
    Why(Answer, usize, Diagram),
    /// A slip has been read, and the task stands again.
    TryAgain,
}

impl ExerciseTry {
    pub fn new(exercise: Exercise, began: Duration) -> Self {
        Self {
            exercise,
            began,
            clicks: 0,
            is_clean: true,
            is_solved: false,
            last_move: None,
            feedback: Feedback::Nothing,
        }
    }

    pub fn reading(&self) -> Option<Reading<'_>> {
        match &self.feedback {
            Feedback::Hint(answer, page)
            | Feedback::Slip(answer, page)
            | Feedback::Why(answer, page, _) => Some(Reading { answer, page: *page }),
            _ => None,
        }
    }

    /// Returns whether there was such a page.
    pub fn turn_the_page(&mut self, by: isize) -> bool {
        let (Feedback::Hint(answer, page)
        | Feedback::Slip(answer, page)
        | Feedback::Why(answer, page, _)) = &mut self.feedback
        else {
            return false;
        };
        let turned = page.checked_add_signed(by).filter(|&turned| turned < answer.pages.len());
        *page = turned.unwrap_or(*page);
        turned.is_some()
    }

    pub fn put_away(&mut self) {
        self.feedback = match self.feedback {
            Feedback::Slip(..) => Feedback::TryAgain,
            _ => Feedback::Nothing,
        };
    }
}
