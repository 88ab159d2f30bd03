//! The features of one cell: its risk, what its number may tell, and the 50/50s that it may be in.
//!
//! Chances that involve several cells are rough: they take the cells to be independent.

use super::tiles::{NeighbourGrid, NeighbourTerms};
use super::{Item, up_to};
use crate::facts::Facts;
use crate::frame::{MIDDLE, Patch, bits, patch};

/// A cell's item, and what of it is added up for its part and for the board.
pub struct Sketch {
    pub item: Item,
    pub risk: f32,
    /// Its number, if it is safe, is plain already.
    pub is_dead: bool,
    /// The neighbours that are of the sea, and those that are safe and not shown yet.
    pub sea: f32,
    pub safe: f32,
    /// Its share of the chance to lose to a 50/50.
    pub toss: f32,
}

impl Sketch {
    /// `group` is the size of the cell's group, and `twins` the cells that may be safe if it is.
    pub fn of(
        facts: &Facts,
        tiles: &NeighbourGrid,
        cell: usize,
        group: usize,
        twins: usize,
    ) -> Self {
        let (own, neighbours) = (tiles.at(cell), facts.frame.neighbours(cell));
        let (mut around, mut spread, mut zero) = (NeighbourTerms::default(), 0.0, 1.0);
        for tile in neighbours.iter().map(|&other| tiles.at(other)) {
            around.risk += tile.risk;
            around.blind += tile.blind;
            around.sea += tile.sea;
            around.safe += tile.safe;
            spread += tile.risk * (1.0 - tile.risk);
            zero *= 1.0 - tile.risk;
        }
        // Its numbers: all, those with two cells left, and those that it would leave with only mines.
        let (mut numbers, mut links, mut filled, mut has_single_mine) = (0.0, 0.0, 0.0, false);
        for side in bits(facts.cells[cell].shown) {
            let number = facts.cells[neighbours[side as usize]];
            let room = number.unknown.count_ones() as i8;
            numbers += 1.0;
            links += f32::from(room == 2);
            filled += f32::from(number.need + 1 == room);
            has_single_mine |= number.need == 1;
        }
        let news = News::of(facts, tiles, cell);
        let is_dead = news.loose == 0;
        let loose = Chances::of(facts, tiles, cell, news.loose);
        let (mut pairs, mut squares, mut closeness) = (0.0, 0.0, 0.0);
        if own.risk > 0.0 {
            let one_of_two = if has_single_mine { own.risk } else { own.risk * (1.0 - own.risk) };
            pairs = one_of_two * blind_pairs(facts, tiles, cell);
            squares = square_tosses(facts, tiles, cell);
            closeness = 1.0 / (1.0 + 20.0 * (own.risk - tiles.lowest_risk));
        }
        let item = [
            1.0,
            3.0 * own.risk,
            closeness,
            own.sea,
            group as f32 / 4.0,
            up_to(twins as f32, 1.0),
            facts.cells[cell].unknown.count_ones() as f32 / 4.0,
            around.sea / 4.0,
            around.safe / 2.0,
            around.risk / 2.0,
            (around.blind - around.risk) / 4.0,
            spread,
            2.0 * zero,
            numbers / 3.0,
            links / 2.0,
            filled / 2.0,
            f32::from(has_single_mine),
            f32::from(is_dead),
            loose.cells / 4.0,
            2.0 * loose.all_safe * f32::from(!is_dead),
            loose.spread,
            f32::from(news.is_within_one),
            2.0 * news.own_cells_safe,
            2.0 * news.other_cells_safe,
            2.0 * pairs,
            2.0 * squares,
        ];
        let toss = pairs + squares / 2.0;
        Self { item, risk: own.risk, is_dead, sea: around.sea, safe: around.safe, toss }
    }
}

/// What a cell's number would add to the numbers that overlap it.
#[derive(Default)]
struct News {
    /// Its unknown neighbours, less those of some whole numbers that share none.
    loose: Patch,
    /// They all touch one other number.
    is_within_one: bool,
    /// The best chances that it and one other number prove its own cells safe, and the other's.
    own_cells_safe: f32,
    other_cells_safe: f32,
}

impl News {
    fn of(facts: &Facts, tiles: &NeighbourGrid, cell: usize) -> Self {
        let ours = patch(facts.cells[cell].unknown, MIDDLE);
        let mut news = Self { loose: ours, ..Self::default() };
        let is_studied = tiles.is_low(tiles.at(cell).risk);
        for bit in bits(facts.overlapping(cell)) {
            let number = facts.cells[facts.frame.at(cell, bit)];
            let theirs = patch(number.unknown, bit) & !(1 << MIDDLE);
            news.is_within_one |= ours & !theirs == 0;
            if theirs & !news.loose == 0 {
                news.loose &= !theirs;
            }
            if is_studied {
                let (only_ours, only_theirs) = (ours & !theirs, theirs & !ours);
                let may_be_own = only_ours != 0 && only_theirs.count_ones() as i8 <= number.need;
                let may_be_other = only_theirs != 0 && only_ours.count_ones() <= 2;
                if may_be_own || may_be_other {
                    let own = Chances::of(facts, tiles, cell, only_ours);
                    let other = Chances::of(facts, tiles, cell, only_theirs);
                    let own_safe = f32::from(may_be_own) * own.all_safe * other.all_mines;
                    let other_safe = f32::from(may_be_other) * other.all_safe * own.all_mines;
                    news.own_cells_safe = news.own_cells_safe.max(own_safe);
                    news.other_cells_safe = news.other_cells_safe.max(other_safe);
                }
            }
        }
        news
    }
}

/// Of some cells round another.
struct Chances {
    cells: f32,
    all_safe: f32,
    all_mines: f32,
    /// The variance of their mines.
    spread: f32,
}

impl Chances {
    #[inline]
    fn of(facts: &Facts, tiles: &NeighbourGrid, middle: usize, cells: Patch) -> Self {
        let mut chances = Self { cells: 0.0, all_safe: 1.0, all_mines: 1.0, spread: 0.0 };
        for risk in facts.frame.in_patch(middle, cells).map(|cell| tiles.at(cell).risk) {
            chances.cells += 1.0;
            chances.all_safe *= 1.0 - risk;
            chances.all_mines *= risk;
            chances.spread += risk * (1.0 - risk);
        }
        chances
    }
}

/// For each unknown cell side by side with `cell`, the chance that no number tells the two apart.
fn blind_pairs(facts: &Facts, tiles: &NeighbourGrid, cell: usize) -> f32 {
    let (tile, down) =
        (|step| tiles.at(cell.wrapping_add_signed(step)), facts.frame.stride() as isize);
    let mut chance = 0.0;
    for (along, across) in [(-down, 1), (-1, down), (1, down), (down, 1)] {
        if tile(along).risk > 0.0 {
            let line =
                |at: isize| tile(at - across).blind * tile(at).blind * tile(at + across).blind;
            chance += line(-along) * line(2 * along);
        }
    }
    chance
}

/// For each 2x2 square of unknown cells that `cell` is in, the chance of losing to it as a 50/50.
fn square_tosses(facts: &Facts, tiles: &NeighbourGrid, cell: usize) -> f32 {
    let (tile, down) =
        (|step| tiles.at(cell.wrapping_add_signed(step)), facts.frame.stride() as isize);
    let mut chance = 0.0;
    for (down, right) in [(-down, -1), (-down, 1), (down, -1), (down, 1)] {
        let lower =
            |least: f32, step| if tile(step).risk < least { tile(step).risk } else { least };
        let least = lower(lower(lower(tile(0).risk, right), down), down + right);
        if least > 0.0 {
            let row = |at: isize| tile(at - right).blind * tile(at + 2 * right).blind;
            let diagonal = 4.0 * least.min(1.0 - least).powi(3);
            chance += diagonal * row(-down) * row(2 * down);
        }
    }
    chance
}
