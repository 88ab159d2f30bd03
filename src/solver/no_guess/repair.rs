//! Makes a no-guess board of a random one, by moving one mine wherever the player is stuck.
//!
//! Only unknown cells change. A proof by one or two numbers leaves no cell unknown but those that
//! both numbers count, so it still holds afterwards, and the player carries on where it stood.
//! The exception is a Medium board, whose player takes only the mine of a 1-2. So a graded board
//! is played once more before it is handed out.

use akna_field::{Dice, Layout};

use super::allowance::Allowance;
use super::request::Request;
use crate::effort::Effort;
use crate::facts::{CellState, Facts};
use crate::player::SimulatedPlayer;
use crate::true_board::TrueBoard;

/// The flips that are tried for one repair. After the first few they may go either way, and after
/// some more they are kept even if they settle nothing, since one flip may not be enough.
const BALANCED_TRIES: u32 = 12;
const USEFUL_TRIES: u32 = 40;
const TRIES: u32 = 120;
/// On a small board, a layout that still fails after this many passes is dealt afresh.
const PASSES: u32 = 12;

struct Workshop<'a> {
    request: Request,
    allowance: Allowance,
    true_board: TrueBoard,
    player: &'a mut SimulatedPlayer<f64>,
    dice: &'a mut Dice,
    /// The unknown safe cells and mines, among stale entries that are dropped when they are drawn.
    unknown: [Vec<usize>; 2],
}

/// Changes the layout until the skill of the request finishes it. `None` if the effort runs out.
pub async fn repair(
    request: Request,
    layout: Layout,
    player: &mut SimulatedPlayer<f64>,
    dice: &mut Dice,
    effort: &mut Effort,
) -> Option<Layout> {
    let level = request.level;
    effort.spend(level.mines()).await;
    let true_board = TrueBoard::new(&layout);
    effort.spend(level.mines()).await;
    let (allowance, unknown) = (Allowance::of(request), Default::default());
    let mut shop = Workshop { request, allowance, true_board, player, dice, unknown };
    for pass in 1.. {
        if shop.play(effort).await? {
            break;
        } else if pass % PASSES == 0 && level.grid().cells() < 10_000 {
            shop.true_board = TrueBoard::new(&request.deal(shop.dice));
        } else {
            shop.shake(effort).await;
        }
    }
    shop.true_board.layout(level.grid(), effort).await
}

impl Workshop<'_> {
    /// Plays from the start, repairing on the way. Tells whether it got through, or `None` if the
    /// effort ran out.
    async fn play(&mut self, effort: &mut Effort) -> Option<bool> {
        let cells = self.request.level.grid().cells();
        self.player.start(self.player.facts.frame.cell(self.request.start));
        self.player.set_skill(self.request.enough_skill());
        effort.spend(100 + cells / 4).await;
        self.carry_on(effort).await;
        self.unknown.iter_mut().for_each(Vec::clear);
        for cell in self.player.facts.unknown() {
            self.unknown[usize::from(self.true_board.is_mine(cell))].push(cell);
        }
        let mut tries = 0;
        while !self.player.has_won() {
            let unknown = self.player.facts.unknown_cells;
            if effort.spent() > self.allowance.repairing {
                return None;
            } else if tries == TRIES || !self.try_a_flip(tries) {
                return Some(false);
            }
            effort.spend(15).await;
            self.carry_on(effort).await;
            tries = if self.player.facts.unknown_cells < unknown { 0 } else { tries + 1 };
        }
        Some(true)
    }

    /// The first half of the progress bar is the first pass, and the whole of it is the allowance.
    async fn carry_on(&mut self, effort: &mut Effort) {
        while self.player.take_easy_steps(&self.true_board, effort).await {
            let unknown = self.player.facts.unknown_cells as f32;
            effort.report(0.5 - 0.5 * unknown / self.request.level.grid().cells() as f32);
        }
        self.allowance.report(effort);
    }

    /// Flips a cell of the frontier, and another anywhere to keep the total. `false` if mines wall
    /// the frontier off from every unknown cell.
    fn try_a_flip(&mut self, tries: u32) -> bool {
        let Facts { frontier, cells, frame, .. } = &mut self.player.facts;
        let Some(number) = draw(frontier, self.dice, |number| cells[number].unknown != 0) else {
            return false;
        };
        let ring = cells[number].unknown;
        let chosen = self.dice.below(ring.count_ones() as usize);
        let Some(cell) = frame.in_ring(number, ring).nth(chosen) else { return false };

        // Mines must neither be swept ahead into the unknown cells nor drawn out of them.
        let facts = &self.player.facts;
        let is_crowded = facts.unknown_mines as u64 * self.request.level.grid().cells() as u64
            > self.request.level.mines() as u64 * facts.unknown_cells as u64;
        let was_mine = self.true_board.is_mine(cell);
        if tries < BALANCED_TRIES && was_mine == is_crowded {
            return true;
        }
        self.flip(cell);
        let facts = &self.player.facts;
        let skill = self.request.enough_skill();
        let is_telling = |n| facts.settles_alone(n) || facts.telling_pair(n, skill).is_some();
        if tries < USEFUL_TRIES && !facts.numbers_around(cell).any(is_telling) {
            self.flip(cell);
            return true;
        }
        let is_fit = |other: usize| {
            self.player.facts.cells[other].state == CellState::Unknown
                && self.true_board.is_mine(other) != was_mine
        };
        let other = draw(&mut self.unknown[usize::from(!was_mine)], self.dice, is_fit);
        let other = other.unwrap_or(cell);
        self.flip(other);
        for changed in [cell, other] {
            self.unknown[usize::from(self.true_board.is_mine(changed))].push(changed);
            self.player.facts.recheck_around(changed);
        }
        true
    }

    /// Flips an unknown cell, and corrects the numbers that the player has seen.
    fn flip(&mut self, cell: usize) {
        self.true_board.flip(cell);
        let facts = &mut self.player.facts;
        for number in facts.numbers_around(cell) {
            facts.cells[number].need += if self.true_board.is_mine(cell) { 1 } else { -1 };
        }
    }

    /// What is left cannot be repaired from within, so some mines round it go elsewhere. That may
    /// break proofs, and the next pass starts afresh.
    async fn shake(&mut self, effort: &mut Effort) {
        let (facts, grid) = (&self.player.facts, self.request.level.grid());
        let frame = facts.frame;
        for cell in facts.unknown() {
            effort.spend(2).await;
            let neighbours = frame.neighbours(cell);
            let is_known = |&other: &usize| facts.cells[other].state == CellState::Mine;
            if !neighbours.iter().any(is_known) && facts.is_sea(cell) {
                continue;
            }
            let mine = *neighbours.get(self.dice.below(9)).unwrap_or(&cell);
            let target = grid.position(self.dice.below(grid.cells()));
            if self.true_board.is_mine(mine)
                && !self.true_board.is_mine(frame.cell(target))
                && !target.is_near(self.request.start)
            {
                self.true_board.flip(mine);
                self.true_board.flip(frame.cell(target));
            }
        }
    }
}

/// A random entry that `is_fit`. Those that it meets and that are not are dropped.
fn draw(list: &mut Vec<usize>, dice: &mut Dice, is_fit: impl Fn(usize) -> bool) -> Option<usize> {
    while !list.is_empty() {
        let index = dice.below(list.len());
        if is_fit(list[index]) {
            return Some(list[index]);
        }
        list.swap_remove(index);
    }
    None
}
