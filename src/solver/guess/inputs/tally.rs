//! The features of a part of the frontier and of the whole board, from sums over their cells.

use super::cell::Sketch;
use super::nooks::Nooks;
use super::{Item, up_to};
use crate::facts::Facts;
use crate::odds::{FrontierPart, Odds, Weight};

/// Stands for the lowest risk where there is no cell, and for any that is higher.
const HIGH_RISK: f32 = 0.6;

pub struct FeatureSums {
    cells: f32,
    dead: f32,
    /// Each cell counts 1 at even odds, and less the surer it is.
    doubt: f32,
    mines: f32,
    sea: f32,
    safe: f32,
    tosses: f32,
    worst_toss: f32,
    /// The three lowest risks of cells that are not dead, and the lowest of all.
    live: [f32; 3],
    lowest: f32,
}

impl FeatureSums {
    pub const EMPTY: Self = Self {
        cells: 0.0,
        dead: 0.0,
        doubt: 0.0,
        mines: 0.0,
        sea: 0.0,
        safe: 0.0,
        tosses: 0.0,
        worst_toss: 0.0,
        live: [HIGH_RISK; 3],
        lowest: HIGH_RISK,
    };

    #[inline]
    pub fn count(&mut self, &Sketch { risk, is_dead, sea, safe, toss, .. }: &Sketch) {
        self.cells += 1.0;
        self.dead += f32::from(is_dead);
        self.doubt += 4.0 * risk * (1.0 - risk);
        self.mines += risk;
        self.sea += sea;
        self.safe += safe;
        self.tosses += toss;
        self.worst_toss = self.worst_toss.max(toss);
        self.lowest = self.lowest.min(risk);
        if !is_dead && risk < self.live[2] {
            let [first, second, _] = self.live;
            self.live = [first.min(risk), risk.clamp(first, second), second.max(risk)];
        }
    }

    /// `outside` weighs the part's numbers of mines, and `all` are the layouts of the board.
    pub fn of_part<W: Weight>(&self, part: &FrontierPart<W>, outside: &[W], all: W) -> Item {
        // The likeliest number of mines, with its chance and its layouts, and that number's variance.
        let (mut likeliest, mut layouts, mut mean, mut square) = (0.0, W::ONE, 0.0, 0.0);
        for (extra, (&inside, &outside)) in part.layouts().iter().zip(outside).enumerate() {
            let (chance, extra) = ((inside * outside).share_of(all) as f32, extra as f32);
            if chance > likeliest {
                (likeliest, layouts) = (chance, inside);
            }
            mean += chance * extra;
            square += chance * extra * extra;
        }
        let variance = (square - mean * mean).max(0.0);
        let entropy = 2.0 * up_to(entropy(layouts), 2.0);
        let is_enclosed = f32::from(self.sea == 0.0);
        // No number is on its way to it.
        let is_shut = is_enclosed * f32::from(self.safe == 0.0);
        [
            1.0,
            up_to(self.cells, 4.0),
            up_to(self.cells, 20.0),
            entropy,
            up_to(self.doubt, 10.0),
            self.doubt / self.cells,
            self.mines / self.cells,
            up_to(self.sea, 1.0),
            up_to(self.sea, 8.0),
            self.sea / self.cells,
            up_to(self.safe, 1.0),
            is_enclosed,
            is_shut,
            is_shut * entropy,
            is_shut * likeliest,
            is_shut * 2.0 * self.lowest,
            likeliest,
            up_to(variance, 0.5),
            2.0 * self.live[0],
            2.0 * self.live[1],
            2.0 * self.live[2],
            2.0 * self.lowest,
            self.dead / self.cells,
            f32::from(self.dead == self.cells),
            up_to(self.tosses, 1.0),
            2.0 * self.worst_toss,
        ]
    }

    pub fn of_board<W: Weight>(
        &self,
        facts: &Facts,
        odds: &Odds,
        layouts: W,
        nooks: &Nooks,
        [safe_cells, parts]: [usize; 2],
    ) -> Item {
        let sea = odds.sea_cells as f32;
        let density = if odds.sea_cells > 0 { odds.sea as f32 } else { 0.0 };
        let extent = sea.min(1000.0) / 300.0;
        let corners =
            nooks.cells.iter().filter(|&&cell| facts.cells[cell].unknown.count_ones() <= 3);
        let (entropy, is_stuck) = (entropy(layouts), f32::from(safe_cells == 0));
        [
            1.0,
            extent,
            extent * (25.0 * density * density).min(3.0),
            up_to(sea, 4.0),
            up_to(sea, 40.0),
            4.0 * density * up_to(sea, 1.0),
            up_to(sea * density, 2.0),
            up_to(nooks.shore as f32, 30.0),
            up_to(corners.count() as f32, 3.0),
            up_to(facts.unknown_mines as f32, 10.0),
            up_to(facts.unknown_cells as f32, 40.0),
            2.0 * up_to(entropy, 3.0),
            2.0 * up_to(entropy, 20.0),
            4.0 * self.live[0],
            4.0 * self.live[1],
            4.0 * self.live[2],
            4.0 * self.lowest,
            is_stuck,
            is_stuck * 4.0 * self.live[0],
            f32::from(safe_cells == 1),
            up_to(safe_cells as f32, 2.0),
            up_to(self.cells, 30.0),
            up_to(self.dead, 4.0),
            up_to(self.sea, 15.0),
            up_to(self.tosses, 2.0),
            up_to(parts as f32, 3.0),
        ]
    }
}

fn entropy<W: Weight>(layouts: W) -> f32 {
    layouts.share_of(W::ONE).ln().min(400.0) as f32
}
