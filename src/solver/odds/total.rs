//! Joins the parts and the sea under the total of mines.
//!
//! Counts are multiplied up a binary tree, and the weight of everything else is handed back down.

use std::ops::Range;

use akna_field::Dice;

use super::part::FrontierPart;
use super::sampling::draw;
use super::weight::{Weight, Wide, risk};
use crate::effort::Effort;

/// The widest range of mines on the frontier that is joined exactly. The work is its square.
pub const WIDEST: usize = 12_000;

#[derive(Default)]
pub struct Total<W> {
    /// Where each node's counts are: an empty part, the parts, and then each pair joined.
    nodes: Vec<Range<usize>>,
    /// For each node and number of mines: its own layouts, and the ways to lay the other mines.
    inside: Vec<W>,
    outside: Vec<W>,
    /// The cells of the sea, and its mines when the parts hold their fewest.
    sea: usize,
    spare_mines: i32,
    factorials: Vec<Wide>,
}

impl<W: Weight> Total<W> {
    /// The number of layouts of the whole board.
    pub async fn join(
        &mut self,
        parts: impl Iterator<Item = &FrontierPart<W>>,
        sea: usize,
        mines: i32,
        effort: &mut Effort,
    ) -> W {
        (self.sea, self.spare_mines) = (sea, mines);
        self.inside.clear();
        self.inside.push(W::ONE);
        self.nodes.clear();
        self.nodes.push(0..1);
        for part in parts {
            let first = self.inside.len();
            self.inside.extend_from_slice(part.layouts());
            self.nodes.push(first..self.inside.len());
            self.spare_mines -= part.least as i32;
        }
        for pair in 0..self.nodes.len() - 1 {
            let (left, right) = (self.nodes[2 * pair].clone(), self.nodes[2 * pair + 1].clone());
            let first = self.inside.len();
            self.inside.resize(first + left.len() + right.len() - 1, W::ZERO);
            self.nodes.push(first..self.inside.len());
            for (extra, one) in left.enumerate() {
                let (known, joined) = self.inside.split_at_mut(first + extra);
                for (sum, &other) in joined.iter_mut().zip(&known[right.clone()]) {
                    *sum = *sum + known[one] * other;
                }
                effort.spend(1 + right.len() / W::SPEED).await;
            }
        }
        while self.factorials.len() <= sea {
            let next = Wide::of(self.factorials.len() as f64);
            self.factorials.push(self.factorials.last().map_or(Wide::ONE, |&last| last * next));
            if self.factorials.len().is_multiple_of(4096) {
                effort.spend(4096).await;
            }
        }
        self.outside.clear();
        self.outside.resize(self.inside.len(), W::ZERO);
        let mut layouts = W::ZERO;
        for (entry, mines) in self.sea_mines() {
            let divisor = self.factorials[mines] * self.factorials[sea - mines];
            self.outside[entry] = W::from_wide(self.factorials[sea] / divisor);
            layouts = layouts + self.inside[entry] * self.outside[entry];
        }
        layouts
    }

    /// After [`Self::join`]: works out [`Self::outside`], and returns the risk in the sea.
    pub async fn hand_down(&mut self, effort: &mut Effort) -> f64 {
        let pairs = self.nodes.len() / 2;
        for pair in (0..pairs).rev() {
            let (left, right) = (self.nodes[2 * pair].clone(), self.nodes[2 * pair + 1].clone());
            let joined = self.nodes[pairs + 1 + pair].start;
            for (extra, one) in left.enumerate() {
                let mut sum = W::ZERO;
                for (both, other) in (joined + extra..).zip(right.clone()) {
                    let rest = self.outside[both];
                    sum = sum + rest * self.inside[other];
                    self.outside[other] = self.outside[other] + rest * self.inside[one];
                }
                self.outside[one] = sum;
                effort.spend(1 + 2 * right.len() / W::SPEED).await;
            }
        }
        let (mut mined, mut clear) = (W::ZERO, W::ZERO);
        for (entry, mines) in self.sea_mines() {
            let layouts = self.inside[entry] * self.outside[entry];
            mined = mined + layouts * W::of(mines as f64);
            clear = clear + layouts * W::of((self.sea - mines) as f64);
        }
        risk(mined, clear)
    }

    /// After [`Self::join`]: shares the mines out as a random layout does. Gives an entry of each
    /// part's layouts, and the mines of the sea.
    pub async fn draw(&self, dice: &mut Dice, effort: &mut Effort) -> (Vec<usize>, usize) {
        let (pairs, root) = (self.nodes.len() / 2, self.nodes.len() - 1);
        let shares: Vec<_> = self.sea_mines().collect();
        let weighed = shares.iter().map(|&it| (it, self.inside[it.0] * self.outside[it.0]));
        let (entry, sea_mines) = draw(weighed, dice);

        // For each node, how many more mines it holds than its fewest.
        let mut extras = vec![0; self.nodes.len()];
        extras[root] = entry - self.nodes[root].start;
        for pair in (0..pairs).rev() {
            let [left, right] =
                [0, 1].map(|side| &self.inside[self.nodes[2 * pair + side].clone()]);
            let both = extras[pairs + 1 + pair];
            let splits = left.iter().enumerate().filter_map(|(extra, &ways)| {
                Some((extra, ways * *right.get(both.checked_sub(extra)?)?))
            });
            extras[2 * pair] = draw(splits, dice);
            extras[2 * pair + 1] = both - extras[2 * pair];
            effort.spend(2 * left.len()).await;
        }
        (extras[1..=pairs].to_vec(), sea_mines)
    }

    /// For each of a part's numbers of mines, the ways to lay all the others.
    pub fn outside(&self, part: usize) -> &[W] {
        &self.outside[self.nodes[part + 1].clone()]
    }

    /// Each entry of the root, with the mines that it leaves for the sea, if they fit there.
    fn sea_mines(&self) -> impl Iterator<Item = (usize, usize)> + use<W> {
        let (root, sea) = (self.nodes[self.nodes.len() - 1].clone(), self.sea);
        let left_over = (0..=self.spare_mines).rev().map(|mines| mines as usize);
        root.zip(left_over).filter(move |&(_, mines)| mines <= sea)
    }
}
