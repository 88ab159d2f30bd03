//! A drill for one weakness: small boards, one after the other, from the player's own games for as
//! long as those have any.

use std::sync::Arc;
use std::time::Duration;

use akna_contests::Hole;
use akna_field::{Dice, FirstClick, Grid, Level, Position, deal};
use akna_language::{Text, text};
use akna_learning::{Assignment, Diagram, Exercise, Puzzle};
use akna_solver::{Depth, Effort, Grade, Job};
use akna_teaching::{Pattern, Question};

use super::round::{CLICKS_OVER_PAR, Round, RoundTask};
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
                [text!("golf-task"), text!("drill-golf-rules", over = CLICKS_OVER_PAR)]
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
            Exercise { diagram: without_hard_moves(diagram)?, assignment: Assignment::Clear }
        };
        exercise.check().ok().map(|()| RoundTask::Exercise(exercise))
    }
}

/// Each cell that would take a guess or a long thought is open from the start. `None` if that
/// leaves too few.
fn without_hard_moves(mut diagram: Diagram) -> Option<Diagram> {
    let mut played = diagram.clone();
    loop {
        played.settle_by_single_numbers();
        let is_to_be_opened = |&it: &Position| !played.is_open(it) && !played.layout().is_mine(it);
        let Some(near) = played.grid().positions().find(is_to_be_opened) else { break };
        let easiest = played.ask(Question::SafeCell { near }, &played.analyse(Depth::Odds));
        let easy = easiest.explanation.filter(|it| it.pattern.grade() != Grade::Evil);
        diagram.settle(easy.is_none().then_some(near));
        played.settle([easy.map_or(near, |it| it.cell)]);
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
