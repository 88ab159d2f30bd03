//! A position with something to do in it, and what to reply to each move.
//!
//! A move is judged by the numbers, never by the mines, so luck counts for nothing.

use std::time::Duration;

use akna_field::Position;
use akna_game::{Board, Game, Move};
use akna_language::{Text, text};
use akna_solver::{Analysis, Depth, Effort, finish, percent};
use akna_teaching::{Answer, Judgement, Mark, Page, Picture, Question, Sign};

use super::symmetry::Symmetry;
use super::{Diagram, Score};

/// A solution within these comes with ease.
const TIME_TO_LOOK: Duration = Duration::from_secs(6);
const TIME_FOR_A_STEP: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub diagram: Diagram,
    pub assignment: Assignment,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assignment {
    /// Any provably safe cell.
    Open,
    /// Flag this many more provable mines.
    Flag(usize),
    /// Open something by a chord.
    Chord,
    /// Open a safe cell if there is one, and otherwise a best guess.
    Guess,
    Clear,
    /// Clear the board in no more moves than these.
    ClearLike(Vec<Move>),
}

/// An exercise's reply to a move that the player wants to make.
#[derive(Debug, PartialEq)]
pub enum Reply {
    /// The rules are to play it.
    Granted,
    /// It is no mistake, but not what is asked for.
    Remark(Text),
    /// The wrong button. It needs no explanation, but the words give the cell away.
    NearMiss(Text),
    Slip(Answer),
    /// It solves the exercise, but is not played, since it may still hit a mine.
    GoodGuess(Page),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExerciseEnd {
    Solved,
    OutOfClicks,
}

impl Exercise {
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let turn = |played: &Move| {
            let cell = symmetry.cell(self.diagram.grid(), played.position().unwrap_or_default());
            if matches!(played, Move::Flag(_)) { Move::Flag(cell) } else { Move::Open(cell) }
        };
        let assignment = match &self.assignment {
            Assignment::ClearLike(moves) => Assignment::ClearLike(moves.iter().map(turn).collect()),
            other => other.clone(),
        };
        Self { diagram: self.diagram.turned(symmetry), assignment }
    }

    /// `board` holds this exercise. `None` for a move that would do nothing, and needs no word.
    pub fn reply(&self, board: &Board, played: Move) -> Option<Reply> {
        let cell = played.position().filter(|&cell| board.grid().contains(cell))?;
        let now = Diagram::of_board(board)?;
        if board.is_flagged(cell) {
            return Some(Reply::Remark(text!("reply-flag-is-right")));
        }
        if board.would_flag(played).is_some() {
            return Some(judge_a_flag(&now, cell));
        }
        match board.would_open(played) {
            Ok(opened) if opened.is_empty() => None,
            Ok(opened) => Some(self.judge_an_open(&now, &opened, now.is_open(cell))),
            // Before their lesson, a press on a number is only a stray click.
            Err(reason) => {
                let knows_chords =
                    matches!(self.assignment, Assignment::Chord | Assignment::ClearLike(_));
                (knows_chords && reason.id() == "chord-needs-flags")
                    .then_some(Reply::Remark(reason))
            }
        }
    }

    fn judge_an_open(&self, now: &Diagram, opened: &[Position], is_a_chord: bool) -> Reply {
        let analysis = now.analyse(Depth::CoinTosses);
        let about = |cell| now.ask(Question::Cell(cell), &analysis);
        let judgement = finish(Judgement::new(&analysis, opened, &mut Effort::default()));
        let Some((cell, odds)) = judgement.risk() else {
            return match self.assignment {
                Assignment::Flag(_) => Reply::NearMiss(text!("reply-safe-but-flag")),
                Assignment::Chord if !is_a_chord => Reply::Remark(text!("reply-safe-but-chord")),
                _ => Reply::Granted,
            };
        };
        let is_forced = self.assignment == Assignment::Guess && analysis.safe.is_empty();
        match (judgement, &self.assignment) {
            (Judgement::KnownMine { .. }, Assignment::Flag(_)) => {
                Reply::NearMiss(text!("reply-mine-but-flag"))
            }
            (Judgement::KnownMine { .. }, _) => slip(about(cell), text!("slip-mine"), cell),
            (Judgement::ForcedGuess { better: Some(_), .. }, _) if is_forced => {
                slip(about(cell), text!("slip-poor-guess", odds = percent(odds)), cell)
            }
            _ if is_forced => Reply::GoodGuess(Page {
                sentence: text!("reply-good-guess", odds = percent(odds)),
                picture: Picture::of_signs([(cell, Sign::Guess)]),
            }),
            _ => slip(about(cell), text!("slip-guess", odds = percent(odds)), cell),
        }
    }

    /// `None` while there is more to do. `clicks` are the moves that were granted.
    pub fn end(&self, board: &Board, clicks: usize) -> Option<ExerciseEnd> {
        let remaining = board.tally.remaining;
        let is_solved = match &self.assignment {
            Assignment::Open | Assignment::Chord | Assignment::Guess => {
                remaining < self.diagram.remaining()
            }
            Assignment::Flag(mines) => clicks >= *mines,
            Assignment::ClearLike(moves) if remaining > 0 && clicks >= moves.len() => {
                return Some(ExerciseEnd::OutOfClicks);
            }
            Assignment::Clear | Assignment::ClearLike(_) => remaining == 0,
        };
        is_solved.then_some(ExerciseEnd::Solved)
    }

    /// Scores a solution without a slip or a hint by its time. The player sees no clock.
    pub fn score_of_a_solution(&self, time: Duration) -> Score {
        let steps = self.hint(&self.diagram).explanation.map_or(0, |it| it.steps.len());
        let allowed = TIME_TO_LOOK + TIME_FOR_A_STEP * steps as u32;
        if time <= allowed { Score::WithEase } else { Score::Slow }
    }

    /// The way on from `now`. Where the clicks are counted, it is the way from the start.
    pub fn hint(&self, now: &Diagram) -> Answer {
        let near = now.grid().centre();
        let question = match &self.assignment {
            Assignment::ClearLike(moves) => return self.show_the_moves(moves),
            Assignment::Flag(_) => Question::SureMine { near },
            _ => Question::Hint { near },
        };
        now.ask(question, &now.analyse(Depth::CoinTosses))
    }

    /// All on the board as it is at the start.
    fn show_the_moves(&self, moves: &[Move]) -> Answer {
        let mut game = Game::new(self.diagram.recording());
        let (mut pages, mut picture) = (Vec::new(), Picture::default());
        for &played in moves {
            let cell = played.position().unwrap_or_default();
            picture.marks.iter_mut().for_each(|mark| mark.is_old = true);
            picture.numbers.clear();
            let sentence = if matches!(played, Move::Flag(_)) {
                picture.marks.push(Mark::new(cell, Sign::Mine));
                text!("move-flag")
            } else if game.board().number(cell).is_none() {
                picture.marks.push(Mark::new(cell, Sign::Safe));
                text!("move-open")
            } else {
                let opened = game.board().would_open(played).unwrap_or_default();
                picture.marks.extend(opened.into_iter().map(|it| Mark::new(it, Sign::Safe)));
                picture.numbers = Picture::looking_at([cell], &self.diagram.view()).numbers;
                if self.diagram.is_open(cell) {
                    text!("move-chord")
                } else {
                    text!("move-chord-later")
                }
            };
            game.play(played);
            pages.push(Page { sentence, picture: picture.clone() });
        }
        Answer::of_pages(pages)
    }

    /// Why nobody could solve it, if that is so.
    pub fn check(&self) -> Result<(), Text> {
        let analysis = self.diagram.analyse(Depth::Odds);
        let (can_be_solved, why_not) = match &self.assignment {
            _ if self.diagram.remaining() == 0 => (false, text!("exercise-is-cleared")),
            Assignment::Guess => return Ok(()),
            Assignment::Open => (!analysis.safe.is_empty(), text!("exercise-has-no-safe-cell")),
            Assignment::Flag(mines) => {
                let sure = analysis.mines.len() - self.proved_flags(&analysis);
                ((1..=sure).contains(mines), text!("exercise-lacks-mines", mines = sure))
            }
            Assignment::Chord => (has_a_chord(&analysis), text!("exercise-has-no-chord")),
            Assignment::Clear => (self.can_be_cleared(), text!("exercise-needs-a-guess")),
            Assignment::ClearLike(moves) => {
                (self.is_cleared_by(moves), text!("exercise-solution-fails"))
            }
        };
        if self.proved_flags(&analysis) < self.diagram.flags().len() {
            return Err(text!("exercise-has-an-unproved-flag"));
        }
        if can_be_solved { Ok(()) } else { Err(why_not) }
    }

    fn proved_flags(&self, analysis: &Analysis) -> usize {
        analysis.mines.iter().filter(|&&mine| self.diagram.is_flagged(mine)).count()
    }

    fn can_be_cleared(&self) -> bool {
        let mut diagram = self.diagram.clone();
        loop {
            let analysis = diagram.analyse(Depth::Odds);
            if analysis.safe.is_empty() {
                return diagram.remaining() == 0;
            }
            diagram.settle(analysis.safe.iter().copied());
        }
    }

    fn is_cleared_by(&self, moves: &[Move]) -> bool {
        let mut game = Game::new(self.diagram.recording());
        let are_granted = moves.iter().all(|&played| {
            let is_granted = self.reply(&game.board(), played) == Some(Reply::Granted);
            game.play(played);
            is_granted
        });
        are_granted && game.board().tally.remaining == 0
    }
}

fn judge_a_flag(now: &Diagram, cell: Position) -> Reply {
    let analysis = now.analyse(Depth::Odds);
    let sentence = match analysis.odds(cell).unwrap_or_default() {
        1.0 => return Reply::Granted,
        0.0 => text!("slip-flag-on-safe"),
        odds => text!("slip-guessed-flag", odds = percent(odds)),
    };
    slip(now.ask(Question::Cell(cell), &analysis), sentence, cell)
}

/// `sentence` goes before the argument for the cell, or stands in for the words of doubt.
fn slip(mut answer: Answer, sentence: Text, cell: Position) -> Reply {
    if answer.explanation.is_some() {
        answer = answer.after(sentence, Picture::of_signs([(cell, Sign::Played)]));
    } else {
        answer.pages[0].sentence = sentence;
    }
    Reply::Slip(answer.about_the_move_on(cell))
}

/// Whether a number has all its mines proved, and a hidden cell besides.
fn has_a_chord(analysis: &Analysis) -> bool {
    let (view, grid) = (analysis.view(), analysis.view().grid());
    let is_met = |number: Position| {
        let mines = grid.neighbours(number).filter(|&near| analysis.odds(near) == Some(1.0));
        view.number(number) == Some(mines.count() as u8)
    };
    analysis.safe.iter().any(|&safe| grid.neighbours(safe).any(is_met))
}
