//! A drill for one weakness: small boards, one after the other, from the player's own games for as
//! long as those have any.

use std::sync::Arc;
use std::time::Duration;

use akna_contests::Hole;
use akna_field::{Dice, FirstClick, Grid, Level, Position, deal};
use akna_game::{Board, Move, Recording};
use akna_language::{Text, text};
use akna_learning::{Assignment, Diagram, Exercise, Puzzle, Reply};
use akna_solver::{Depth, Effort, Job};
use akna_teaching::{Family, Pattern, Question, Sign};

use super::reading::Known;
use super::{Excerpt, Weakness};

/// A board with fewer cells to open is over before it has trained anything.
const FEWEST_CELLS_TO_CLEAR: usize = 10;
/// A larger part of a game would be too long a hole.
const SIDE_OF_A_HOLE: usize = 7;
/// A guess is worth training if the worst cell is riskier than the best by this.
const LEAST_SPREAD_OF_ODDS: f64 = 0.1;
/// What trying one board counts as.
const WORK_OF_A_TRY: usize = 30_000;

pub struct Drill {
    weakness: Weakness,
    /// Those that have not been used yet.
    excerpts: Vec<Excerpt>,
    dice: Dice,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    weakness: Weakness,
    task: RoundTask,
    pub is_from_a_game: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum RoundTask {
    Exercise(Exercise),
    Hole(Hole),
}

#[derive(Debug, PartialEq)]
pub enum DrillReply {
    /// The rules are to play this move.
    Play(Move),
    /// It is no mistake, and is not played.
    Remark(Text),
    /// It is not played. `better` is a cell that would have been right.
    Slip { sentence: Text, better: Option<(Position, Sign)> },
    /// It solves the round, but is not played, since it may still hit a mine.
    GoodGuess,
}

impl Drill {
    pub const TIME: Duration = Duration::from_secs(120);

    pub fn new(weakness: Weakness, excerpts: Vec<Excerpt>, seed: u64) -> Self {
        Self { weakness, excerpts, dice: Dice::new(seed) }
    }

    /// What to do on each board, and why.
    pub fn rules(weakness: Weakness) -> [Text; 2] {
        match weakness {
            Weakness::Pattern(family) => {
                let pattern = Pattern::from(family).phrase();
                [text!("storm-puzzle"), text!("drill-pattern-rules", pattern = pattern)]
            }
            Weakness::UnusedFlags => [text!("drill-no-flags"), text!("drill-no-flags-rules")],
            Weakness::IdleClicks | Weakness::MissedChords => {
                [text!("golf-task"), text!("drill-golf-rules")]
            }
            Weakness::Travel => [text!("drill-stay-near"), text!("drill-stay-near-rules")],
            Weakness::ForcedGuess => [text!("drill-guess"), text!("drill-guess-rules")],
        }
    }

    /// Gives the drill back with its next round.
    pub fn next_round(mut self) -> Job<(Round, Self)> {
        Job::new(async move |mut effort| {
            loop {
                effort.spend(WORK_OF_A_TRY).await;
                let is_from_a_game = !self.excerpts.is_empty();
                let task = if is_from_a_game {
                    let excerpt = self.excerpts.swap_remove(self.dice.below(self.excerpts.len()));
                    self.cut_from(&excerpt, &mut effort).await
                } else {
                    self.make_up(&mut effort).await
                };
                if let Some(task) = task {
                    return (Round { weakness: self.weakness, task, is_from_a_game }, self);
                }
            }
        })
    }

    async fn cut_from(&self, excerpt: &Excerpt, effort: &mut Effort) -> Option<RoundTask> {
        match self.weakness {
            Weakness::Pattern(family) => {
                let whole = excerpt.diagram()?;
                Puzzle::cut_from(&whole, excerpt.focus(), family, effort)
                    .await
                    .map(RoundTask::Exercise)
            }
            Weakness::IdleClicks | Weakness::MissedChords => {
                let part = excerpt.narrowed(SIDE_OF_A_HOLE).diagram()?;
                Hole::on(Arc::new(part.layout().clone()), effort).await.map(RoundTask::Hole)
            }
            _ => self.played_on_from(excerpt.diagram()?),
        }
    }

    async fn make_up(&mut self, effort: &mut Effort) -> Option<RoundTask> {
        let seed = self.dice.next_seed();
        match self.weakness {
            Weakness::Pattern(family) => {
                Some(RoundTask::Exercise(Puzzle::make(family, seed).run(effort).await.exercise()))
            }
            Weakness::IdleClicks | Weakness::MissedChords => {
                Some(RoundTask::Hole(Hole::make(seed).run(effort).await))
            }
            _ => {
                let level = Level::new(Grid::new(9, 7).ok()?, 11).ok()?;
                let start = level.grid().position(self.dice.below(level.grid().cells()));
                let layout = deal(level, FirstClick::Opening, start, &mut self.dice);
                let mut diagram = Diagram::untouched(layout);
                diagram.settle([start]);
                self.played_on_from(diagram)
            }
        }
    }

    fn played_on_from(&self, mut diagram: Diagram) -> Option<RoundTask> {
        diagram.keep_flags(|_| false);
        let exercise = if self.weakness == Weakness::ForcedGuess {
            Exercise { diagram: first_guess_in(diagram)?, assignment: Assignment::Guess }
        } else {
            Exercise { diagram: without_guesses(diagram)?, assignment: Assignment::Clear }
        };
        exercise.check().ok().map(|()| RoundTask::Exercise(exercise))
    }
}

/// Each cell that would have to be guessed is open from the start. `None` if that leaves too few.
fn without_guesses(mut diagram: Diagram) -> Option<Diagram> {
    let mut played = diagram.clone();
    while played.remaining() > 0 {
        let mut safe = played.analyse(Depth::Odds).safe.clone();
        if safe.is_empty() {
            let mut cells = played.grid().positions();
            safe.extend(cells.find(|&it| !played.is_open(it) && !played.layout().is_mine(it)));
            diagram.settle(safe.clone());
        }
        played.settle(safe);
    }
    (diagram.remaining() >= FEWEST_CELLS_TO_CLEAR).then_some(diagram)
}

/// The position in which logic runs out, if some guesses are better than others there.
fn first_guess_in(mut diagram: Diagram) -> Option<Diagram> {
    loop {
        let analysis = diagram.analyse(Depth::Odds);
        diagram.settle(analysis.safe.iter().chain(&analysis.mines).copied());
        if analysis.safe.is_empty() {
            let lowest = analysis.odds(analysis.safest?)?;
            let mut odds = diagram.grid().positions().filter_map(|cell| analysis.odds(cell));
            let has_a_worse = odds.any(|odds| odds < 1.0 && odds >= lowest + LEAST_SPREAD_OF_ODDS);
            return has_a_worse.then_some(diagram);
        }
    }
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
        if !matches!(played, Move::Open(_) | Move::OpenOnly(_) | Move::Chord(_)) {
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
            Reply::Slip(_) => self.slip_on(cell, &now),
            Reply::Granted => {
                let from = last_click.filter(|_| self.weakness == Weakness::Travel);
                match from.and_then(|from| known_in(board, &now).safe_cell_left_behind(from, cell))
                {
                    None => DrillReply::Play(played),
                    Some(near) => DrillReply::Slip {
                        sentence: text!("drill-went-far"),
                        better: Some((near, Sign::Safe)),
                    },
                }
            }
        })
    }

    fn slip_on(&self, cell: Position, now: &Diagram) -> DrillReply {
        let analysis = now.analyse(Depth::CoinTosses);
        if analysis.safe.is_empty() {
            return DrillReply::Slip {
                sentence: text!("drill-poor-guess"),
                better: analysis.best.map(|cell| (cell, Sign::Guess)),
            };
        }
        let easiest = now.ask(Question::SafeCell { near: cell }, &analysis).explanation;
        let pattern = easiest.as_ref().map_or(Family::Chain.into(), |it| it.pattern);
        let sentence = text!("drill-not-safe", pattern = pattern.phrase());
        DrillReply::Slip { sentence, better: easiest.map(|it| (it.cell, Sign::Safe)) }
    }

    /// Whether a slip ends it. On a board to clear, the player goes on.
    pub fn has_one_try(&self) -> bool {
        matches!(self.weakness, Weakness::Pattern(_) | Weakness::ForcedGuess)
    }

    pub fn is_solved_on(&self, board: &Board) -> bool {
        match &self.task {
            RoundTask::Exercise(exercise) => exercise.end(board, 0).is_some(),
            RoundTask::Hole(_) => board.tally.remaining == 0,
        }
    }
}

fn known_in(board: &Board, now: &Diagram) -> Known {
    Known::of(board.setup().level(), board.numbers(), now.flags().into_iter())
}
