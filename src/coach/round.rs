//! One board of a drill, and its reply to each move.

use akna_contests::Hole;
use akna_field::Position;
use akna_game::{Board, Move, Recording};
use akna_language::{Text, text};
use akna_learning::{Diagram, Exercise, Reply};
use akna_solver::Depth;
use akna_teaching::{Answer, Picture, Question, Sign};

use super::Weakness;
use super::reading::Known;

/// Par is the true minimum, which few reach against the clock.
pub(super) const CLICKS_OVER_PAR: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub(super) weakness: Weakness,
    pub(super) task: RoundTask,
    pub is_from_a_game: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum RoundTask {
    Exercise(Exercise),
    Hole(Hole),
}

#[derive(Debug, PartialEq)]
pub enum DrillReply {
    /// The rules are to play this move.
    Play(Move),
    /// It is no mistake, and is not played.
    Remark(Text),
    /// It is not played. The first page says what was wrong, and the others explain a better move.
    Slip(Answer),
    /// It solves the round, but is not played, since it may still hit a mine.
    GoodGuess,
}

impl Round {
    /// What the board starts with.
    pub fn recording(&self) -> Recording {
        match &self.task {
            RoundTask::Exercise(exercise) => exercise.diagram.recording(),
            RoundTask::Hole(hole) => hole.setup().into(),
        }
    }

    /// The fewest clicks, if they are what counts.
    pub fn par(&self) -> Option<usize> {
        if let RoundTask::Hole(hole) = &self.task { Some(hole.par()) } else { None }
    }

    /// `board` holds this round, and `last_click` is the last move that was played on it.
    pub fn reply(
        &self,
        board: &Board,
        played: Move,
        last_click: Option<Position>,
    ) -> Option<DrillReply> {
        let cell = played.position()?;
        let exercise = match &self.task {
            RoundTask::Exercise(exercise) => exercise,
            RoundTask::Hole(_) => {
                return Some(
                    Hole::harmless(played, board).map_or_else(DrillReply::Remark, DrillReply::Play),
                );
            }
        };
        if !played.is_an_open_or_a_chord() {
            return Some(match self.weakness {
                Weakness::UnusedFlags => DrillReply::Remark(text!("drill-takes-no-flags")),
                // Flags are the player's own notes.
                _ => DrillReply::Play(played),
            });
        }
        board.would_open(played).ok()?;
        let now = Diagram::of_board(board)?;
        Some(match exercise.reply(board, played)? {
            Reply::GoodGuess(_) => DrillReply::GoodGuess,
            Reply::Remark(remark) | Reply::NearMiss(remark) => DrillReply::Remark(remark),
            Reply::Slip(_) => slip_on(cell, &now),
            Reply::Granted => {
                let from = last_click.filter(|_| self.weakness == Weakness::Travel);
                match from.and_then(|from| known_in(board, &now).safe_cell_left_behind(from, cell))
                {
                    None => DrillReply::Play(played),
                    Some(near) => {
                        slip(text!("drill-went-far"), cell, now.explain(near), Sign::Safe)
                    }
                }
            }
        })
    }

    /// Explains the easiest move. In Golf the mines are shown, so there is nothing to explain.
    pub fn hint(&self, board: &Board, near: Position) -> Option<Answer> {
        let now = Diagram::of_board(board).filter(|_| self.par().is_none())?;
        Some(now.ask(Question::SafeCell { near }, &now.analyse(Depth::CoinTosses)))
    }

    /// Whether so many clicks were few enough.
    pub fn allows(&self, clicks: usize) -> bool {
        self.par().is_none_or(|par| clicks <= par + CLICKS_OVER_PAR)
    }

    pub fn is_solved_on(&self, board: &Board) -> bool {
        match &self.task {
            RoundTask::Exercise(exercise) => exercise.end(board, 0).is_some(),
            RoundTask::Hole(_) => board.tally.remaining == 0,
        }
    }
}

fn slip_on(cell: Position, now: &Diagram) -> DrillReply {
    let analysis = now.analyse(Depth::CoinTosses);
    let better = now.ask(Question::SafeCell { near: cell }, &analysis);
    let (sentence, sign) = match analysis.odds(cell) {
        _ if analysis.safe.is_empty() => (text!("drill-poor-guess"), Sign::Guess),
        Some(1.0) => (text!("drill-is-a-mine"), Sign::Safe),
        _ => (text!("drill-may-be-a-mine"), Sign::Safe),
    };
    slip(sentence, cell, better, sign)
}

/// The better move's cell gets the `sign`.
fn slip(sentence: Text, played: Position, better: Answer, sign: Sign) -> DrillReply {
    let signs = [(played, Sign::Played)].into_iter().chain(better.cell.map(|cell| (cell, sign)));
    DrillReply::Slip(better.after(sentence, Picture::of_signs(signs)))
}

fn known_in(board: &Board, now: &Diagram) -> Known {
    Known::of(board.setup().level(), board.numbers(), now.flags().into_iter())
}
