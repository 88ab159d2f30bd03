//! Draws one layout, each equally likely, by walking back through what the odds have counted.
//!
//! It only adds, multiplies and divides, so a seed draws the same layout on every platform.

use akna_field::Dice;

use super::part::CHOOSE;
use super::{FrontierPart, LayoutCounter, Weight};
use crate::effort::Effort;
use crate::facts::Facts;

/// One of the choices, in proportion to its weight. Some weight must be above zero.
pub fn draw<T, W: Weight>(choices: impl Iterator<Item = (T, W)> + Clone, dice: &mut Dice) -> T {
    let choices = choices.filter(|(_, weight)| *weight != W::ZERO);
    let whole = choices.clone().fold(W::ZERO, |sum, (_, weight)| sum + weight);
    let (mut left, mut drawn) = (dice.share(), None);
    for (choice, weight) in choices {
        // The last one takes whatever rounding leaves over.
        drawn = Some(choice);
        left -= weight.share_of(whole);
        if left < 0.0 {
            break;
        }
    }
    drawn.expect("only what was counted is drawn from")
}

/// Any `mines` of the `cells`.
fn scatter(cells: &[usize], mut mines: usize, dice: &mut Dice) -> impl Iterator<Item = usize> {
    cells.iter().enumerate().filter_map(move |(passed, &cell)| {
        let is_mine = dice.below(cells.len() - passed) < mines;
        mines -= usize::from(is_mine);
        is_mine.then_some(cell)
    })
}

impl<W: Weight> FrontierPart<W> {
    /// Adds the mines of one of the layouts behind an `entry` of [`Self::layouts`].
    async fn draw(
        &self,
        entry: usize,
        mines: &mut Vec<usize>,
        dice: &mut Dice,
        effort: &mut Effort,
    ) {
        let mut to = self.end + entry;
        for group in self.groups.iter().rev() {
            let cells = &self.cells[group.cells.clone()];
            let links = self.links[group.edges.clone()].iter();
            let ways_here = links.filter(|link| link.to().contains(&to)).map(|link| {
                let (from, count) = (link.from().start + to - link.to().start, link.mines.into());
                ((from, count), self.ways[from] * W::of(CHOOSE[cells.len()][count]))
            });
            let (from, count): (usize, usize) = draw(ways_here, dice);
            mines.extend(scatter(cells, count, dice));
            to = from;
            effort.spend(2 + group.edges.len()).await;
        }
    }
}

impl<W: Weight> LayoutCounter<W> {
    /// The mines among the unknown cells, after [`Self::layouts`] has found some.
    pub async fn draw(&self, facts: &Facts, dice: &mut Dice, effort: &mut Effort) -> Vec<usize> {
        let (entries, sea_mines) = self.total.draw(dice, effort).await;
        let mut mines = Vec::new();
        for (&part, entry) in self.current.iter().zip(entries) {
            self.parts[part].draw(entry, &mut mines, dice, effort).await;
        }
        let sea: Vec<_> = facts.unknown().filter(|&cell| facts.is_sea(cell)).collect();
        effort.spend(facts.cells.len()).await;
        mines.extend(scatter(&sea, sea_mines, dice));
        effort.spend(sea.len()).await;
        mines
    }
}
