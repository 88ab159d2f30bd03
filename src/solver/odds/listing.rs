//! Spells layouts out one by one, for the search of the endgame.

use super::{FrontierPart, LayoutCounter, Weight};
use crate::frame::bits;

/// The mines of one layout: a bit for each of up to 128 listed cells.
pub type MineBits = u128;

fn bit(listed: &[usize], cell: usize) -> MineBits {
    listed.binary_search(&cell).map_or(0, |index| 1 << index)
}

impl<W: Weight> FrontierPart<W> {
    /// The layouts behind the `entries` of [`Self::layouts`]. `listed` is sorted.
    pub fn list(&self, listed: &[usize], entries: impl Iterator<Item = usize>) -> Vec<MineBits> {
        let mut paths: Vec<(usize, MineBits)> =
            entries.map(|entry| (self.end + entry, 0)).collect();
        for group in self.groups.iter().rev() {
            let cells = &self.cells[group.cells.clone()];
            let mut choices: [Vec<MineBits>; 9] = Default::default();
            for choice in 0..1_u32 << cells.len() {
                let mines = bits(choice).map(|index| bit(listed, cells[index as usize])).sum();
                choices[choice.count_ones() as usize].push(mines);
            }
            for (to, mines) in std::mem::take(&mut paths) {
                let links = self.links[group.edges.clone()].iter();
                for link in links.filter(|link| link.to().contains(&to)) {
                    let from = link.from().start + (to - link.to().start);
                    if self.ways[from] != W::ZERO {
                        let choices = &choices[usize::from(link.mines)];
                        paths.extend(choices.iter().map(|choice| (from, mines | choice)));
                    }
                }
            }
        }
        paths.into_iter().map(|(_, mines)| mines).collect()
    }
}

impl<W: Weight> LayoutCounter<W> {
    /// Every layout of the position that was weighed last. `listed` are its unknown cells, sorted.
    pub fn list(&self, listed: &[usize]) -> Vec<MineBits> {
        // The parts, and then each cell of the sea, with the layouts that each can have.
        let mut pieces: Vec<Vec<MineBits>> = Vec::new();
        for (part, outside) in self.parts_with_outsides() {
            let fits = |&entry: &usize| outside[entry] != W::ZERO;
            pieces.push(part.list(listed, (0..part.layouts().len()).filter(fits)));
        }
        let is_sea = |cell: &&usize| self.parts().all(|part| !part.cells.contains(cell));
        pieces.extend(listed.iter().filter(is_sea).map(|&cell| vec![0, bit(listed, cell)]));

        // Bit n of a tail is set if the pieces after this one can hold n mines.
        let mut tails = vec![1_u128; pieces.len()];
        for index in (1..pieces.len()).rev() {
            let shifted = pieces[index].iter().map(|mines| tails[index] << mines.count_ones());
            tails[index - 1] = shifted.fold(0, |all, tail| all | tail);
        }
        let mut layouts: Vec<(MineBits, u32)> = vec![(0, self.mines as u32)];
        for (piece, tail) in pieces.iter().zip(tails) {
            let piece: Vec<_> = piece.iter().map(|&mines| (mines, mines.count_ones())).collect();
            for (laid, left) in std::mem::take(&mut layouts) {
                layouts.extend(piece.iter().filter_map(|&(mines, count)| {
                    let left = left.checked_sub(count).filter(|left| tail >> left & 1 == 1)?;
                    Some((laid | mines, left))
                }));
            }
        }
        layouts.into_iter().map(|(mines, _)| mines).collect()
    }
}
