//! The numbers that may be worth a chord. Some best set of chords uses only these.

use akna_field::{Grid, Layout, Position, Units};
use akna_solver::Effort;

const WORK_OF_A_TEST: usize = 60;

pub struct Candidate {
    pub cell: Position,
    /// What its chord needs flagged.
    pub mines: Vec<Position>,
    /// What its chord leaves solved.
    pub units: Vec<usize>,
}

pub async fn worth_chording(layout: &Layout, units: &Units, effort: &mut Effort) -> Vec<Candidate> {
    let grid = layout.grid();
    let candidate = |cell| {
        (!layout.is_mine(cell) && !units.is_zero(cell)).then(|| Candidate {
            cell,
            mines: grid.neighbours(cell).filter(|&near| layout.is_mine(near)).collect(),
            units: units.round(cell).collect(),
        })
    };
    let mut kept = Kept { grid, units, at: grid.positions().map(candidate).collect() };

    // Dropping one can make another needless.
    let mut has_dropped = true;
    while std::mem::take(&mut has_dropped) {
        for index in 0..grid.cells() {
            let Some(candidate) = &kept.at[index] else { continue };
            if kept.never_pays(candidate) || kept.has_a_stand_in(candidate) {
                (kept.at[index], has_dropped) = (None, true);
            }
            effort.spend(WORK_OF_A_TEST).await;
        }
    }
    kept.at.into_iter().flatten().collect()
}

struct Kept<'a> {
    grid: Grid,
    units: &'a Units,
    at: Vec<Option<Candidate>>,
}

impl Kept<'_> {
    fn round(&self, cell: Position) -> impl Iterator<Item = &Candidate> {
        self.grid.neighbours(cell).filter_map(|near| self.at[self.grid.index(near)].as_ref())
    }

    fn share_an_opening(&self, one: &Candidate, other: &Candidate) -> bool {
        one.units.iter().any(|unit| self.units.is_opening(*unit) && other.units.contains(unit))
    }

    fn are_linked(&self, one: &Candidate, other: &Candidate) -> bool {
        one.cell.is_near(other.cell) || self.share_an_opening(one, other)
    }

    /// Another needs no more flags, solves as much, and has all its links.
    fn has_a_stand_in(&self, candidate: &Candidate) -> bool {
        candidate.mines.iter().flat_map(|&mine| self.round(mine)).any(|other| {
            other.cell != candidate.cell
                && other.mines.iter().all(|mine| candidate.mines.contains(mine))
                && candidate.units.iter().all(|unit| other.units.contains(unit))
                && self.round(candidate.cell).all(|link| self.are_linked(link, other))
        })
    }

    /// Whichever chains it joins, it saves no more than it and its own flags cost.
    fn never_pays(&self, candidate: &Candidate) -> bool {
        let own_mines = candidate.mines.iter().filter(|&&mine| self.round(mine).count() == 1);
        // A chain that is joined through an opening has solved that opening, so it adds nothing.
        let links = self.round(candidate.cell).filter(|it| !self.share_an_opening(it, candidate));
        // The first chain that it joins only spares it a left click of its own.
        let cost = 2 + own_mines.count();
        !self.saves_more_than(cost, candidate, &Vec::from_iter(links), &mut Vec::new())
    }

    /// Whether the chains joined and the units left to `candidate` can exceed `cost`, if any of
    /// `links` may be chorded beside those that are `chosen`.
    fn saves_more_than<'a>(
        &self,
        cost: usize,
        candidate: &Candidate,
        links: &[&'a Candidate],
        chosen: &mut Vec<&'a Candidate>,
    ) -> bool {
        let is_left = |unit: &&usize| !chosen.iter().any(|other| other.units.contains(unit));
        if chosen.len() + candidate.units.iter().filter(is_left).count() > cost {
            return true;
        }
        links.iter().enumerate().any(|(index, link)| {
            if chosen.iter().any(|other| self.are_linked(other, link)) {
                return false;
            }
            chosen.push(link);
            let saves_more = self.saves_more_than(cost, candidate, &links[index + 1..], chosen);
            chosen.pop();
            saves_more
        })
    }
}
