//! Turns the solver's hints and verdicts into a sentence and cells to light.

use crate::field::Position;
use crate::game::{Board, Sight};
use crate::language::{Text, text};
use crate::solver::{Analysis, Hint, Proof, Rule, Verdict};

/// Why a cell is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A number that the proof uses.
    Proof,
    /// Cells that the proof takes as settled.
    KnownMine,
    KnownSafe,
    Safe,
    Mine,
    Guess,
}

pub struct Counsel {
    pub words: Text,
    pub lit: Vec<(Position, Role)>,
}

/// The solver's next step, unless the board has a marked start that is still to be opened.
pub fn next_step(analysis: &Analysis, board: &Board) -> Option<Hint> {
    match board.start().filter(|_| board.tally.turn == 1) {
        Some(cell) => Some(Hint::Start { cell }),
        None => Hint::new(analysis, |cell| board.is_flagged(cell)),
    }
}

impl Counsel {
    /// Until `in_full`, it only shows where to look.
    pub fn hint(analysis: &Analysis, board: &Board, in_full: bool) -> Option<Self> {
        let hint = next_step(analysis, board)?;
        let lit = match hint {
            Hint::Step(ref proof) | Hint::WrongFlag(ref proof) if !in_full => {
                let words = if proof.rule == Rule::Total {
                    text!("hint-look-at-total")
                } else {
                    text!("hint-look-here")
                };
                return Some(Self { words, lit: cast(&proof.numbers, Role::Proof).collect() });
            }
            Hint::Step(ref proof) | Hint::WrongFlag(ref proof) => light(proof),
            Hint::Start { cell } if board.start() == Some(cell) => {
                return Some(Self { words: text!("tip-start"), lit: vec![(cell, Role::Safe)] });
            }
            Hint::Start { cell } => vec![(cell, Role::Safe)],
            Hint::Guess { cell, .. } => vec![(cell, Role::Guess)],
        };
        Some(Self { words: hint.explain(), lit })
    }

    pub fn on_the_loss(analysis: &Analysis, board: &Board) -> Self {
        let opened = board.last_opened().iter().copied();
        let verdict =
            Verdict::new(analysis, opened.filter(|&cell| board.sight(cell) == Sight::Hit));
        let lit = match verdict {
            Verdict::Mistake { ref proof, .. } => light(proof),
            Verdict::ForcedGuess { best, odds, best_odds, .. } if best_odds < odds => {
                vec![(best, Role::Guess)]
            }
            Verdict::ForcedGuess { .. } | Verdict::Safe => Vec::new(),
        };
        Self { words: verdict.explain(), lit }
    }
}

fn cast(cells: &[Position], role: Role) -> impl Iterator<Item = (Position, Role)> {
    cells.iter().map(move |&cell| (cell, role))
}

fn light(proof: &Proof) -> Vec<(Position, Role)> {
    cast(&proof.numbers, Role::Proof)
        .chain(cast(&proof.known_mines, Role::KnownMine))
        .chain(cast(&proof.known_safe, Role::KnownSafe))
        .chain(cast(&proof.cells, if proof.is_mine { Role::Mine } else { Role::Safe }))
        .collect()
}
