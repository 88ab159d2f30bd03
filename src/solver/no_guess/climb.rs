//! The last resort on a small board: move a mine, play again, and keep the move if it does no harm.
//!
//! Unlike a repair, it may move a mine that the player knows, and it takes moves back. So it gets
//! out where mines wall the player in, which on a dense board happens all the time.

use akna_field::{Dice, Layout};

use super::allowance::Allowance;
use super::request::{Fit, Request};
use crate::effort::Effort;
use crate::facts::{CellState, Facts};
use crate::player::SimulatedPlayer;
use crate::true_board::TrueBoard;

/// A board that is too easy counts as this many cells short. So a move that makes it stick in one
/// small place is kept, and the next may turn that place into a hard step.
const TOO_EASY: usize = 4;
/// The draws for a cell that a mine can be swapped with.
const DRAWS: u32 = 8;

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// Few cells are left unknown, be they mines or not. That spreads the safe cells over the
    /// board, but is slow.
    Spread,
    /// Few safe cells are left. It draws them together round the start, and leaves solid mines.
    Finish,
}

struct Climber<'a> {
    request: Request,
    aim: Aim,
    true_board: TrueBoard,
    dice: &'a mut Dice,
    /// How far from its aim the board is.
    shortfall: usize,
    /// The cells that may hold a mine, in order.
    free: Vec<usize>,
    /// The cells that the player leaves unknown, and those of them that touch a known one.
    unknown: Vec<usize>,
    edge: Vec<usize>,
}

/// `None` if the effort runs out.
pub async fn climb(
    request: Request,
    player: &mut SimulatedPlayer<f64>,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Option<Layout> {
    let allowance = Allowance::of(request);
    if allowance.finishing == allowance.repairing {
        return None;
    }
    for (aim, until) in [(Aim::Spread, allowance.spreading), (Aim::Finish, allowance.finishing)] {
        let mut climber = Climber::new(request, aim, &player.facts, dice);
        while effort.spent() < until {
            if climber.try_a_move(player, effort).await == Some(Fit::Right) {
                return climber.true_board.layout(request.level.grid(), effort).await;
            }
            allowance.report(effort);
        }
    }
    None
}

impl<'a> Climber<'a> {
    fn new(request: Request, aim: Aim, facts: &Facts, dice: &'a mut Dice) -> Self {
        let free = request.level.grid().positions().filter(|cell| !cell.is_near(request.start));
        Self {
            request,
            aim,
            true_board: TrueBoard::new(&request.deal(dice)),
            dice,
            shortfall: usize::MAX,
            free: free.map(|cell| facts.frame.cell(cell)).collect(),
            unknown: Vec::new(),
            edge: Vec::new(),
        }
    }

    /// Tells what the board was like with the move, if one was found.
    async fn try_a_move(
        &mut self,
        player: &mut SimulatedPlayer<f64>,
        effort: &mut Effort,
    ) -> Option<Fit> {
        effort.spend(20).await;
        let swapped = self.choose_a_swap(&player.facts)?;
        swapped.into_iter().for_each(|cell| self.true_board.flip(cell));
        let fit = self.request.judge(&self.true_board, player, effort).await;
        effort.spend(50 + self.free.len() / 4).await;
        let shortfall = match (fit, self.aim) {
            (Fit::Right, _) => return Some(fit),
            (Fit::TooEasy, _) => TOO_EASY,
            (Fit::TooHard, Aim::Spread) => player.facts.unknown_cells,
            (Fit::TooHard, Aim::Finish) => player.facts.unknown_safe_cells(),
        };
        if shortfall.saturating_sub(self.slack()) <= self.shortfall {
            self.shortfall = shortfall;
            self.note_what_is_left(&player.facts);
        } else {
            swapped.into_iter().for_each(|cell| self.true_board.flip(cell));
        }
        Some(fit)
    }

    /// The harm that a move may do and still be kept. A little now and then leaves fewer clumps.
    fn slack(&mut self) -> usize {
        let mut slack = 0;
        while self.aim == Aim::Spread && self.dice.below(10) < 3 {
            slack += 1;
        }
        slack
    }

    /// A mine and a safe cell. One is where the player is stuck, and the other is mostly among the
    /// unknown cells, where it breaks no earlier step.
    fn choose_a_swap(&mut self, facts: &Facts) -> Option<[usize; 2]> {
        let mut one = pick(&self.edge, &self.free, self.dice);
        if self.dice.below(2) == 0 {
            one = facts.frame.neighbours(one)[self.dice.below(8)];
        }
        self.free.binary_search(&one).ok()?;
        (0..DRAWS).find_map(|_| {
            let cells = if self.dice.below(4) == 0 { &self.free } else { &self.unknown };
            let other = pick(cells, &self.free, self.dice);
            (self.true_board.is_mine(one) != self.true_board.is_mine(other)).then_some([one, other])
        })
    }

    fn note_what_is_left(&mut self, facts: &Facts) {
        let is_known = |cell: usize| {
            !matches!(facts.cells[cell].state, CellState::Unknown | CellState::Border)
        };
        let is_at_the_edge =
            |&&cell: &&usize| facts.frame.neighbours(cell).into_iter().any(is_known);
        self.unknown.clear();
        self.unknown.extend(facts.unknown());
        self.edge.clear();
        self.edge.extend(self.unknown.iter().filter(is_at_the_edge));
    }
}

/// One of `cells`, or of `others` if there is none.
fn pick(cells: &[usize], others: &[usize], dice: &mut Dice) -> usize {
    let cells = if cells.is_empty() { others } else { cells };
    cells[dice.below(cells.len())]
}
