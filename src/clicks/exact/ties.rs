//! What makes the worth of one candidate's chord depend on another's.

use akna_field::{Grid, Units};

use super::candidates::Candidate;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TieKind {
    Opening,
    Lone,
    Mine,
}

/// A unit or a mine, with the candidates round it.
pub struct Tie {
    pub kind: TieKind,
    pub members: Vec<usize>,
}

/// Candidates and ties go by their places in the lists.
pub struct Ties {
    pub all: Vec<Tie>,
    pub of_candidate: Vec<Vec<usize>>,
    /// The candidates that touch each one.
    pub touching: Vec<Vec<usize>>,
}

impl Ties {
    pub fn between(candidates: &[Candidate], grid: Grid, units: &Units) -> Self {
        let mut ties = Self { all: Vec::new(), of_candidate: Vec::new(), touching: Vec::new() };
        let (mut of_unit, mut of_mine) = (vec![None; units.count()], vec![None; grid.cells()]);
        let mut candidate_at = vec![None; grid.cells()];
        for (index, candidate) in candidates.iter().enumerate() {
            candidate_at[grid.index(candidate.cell)] = Some(index);
            ties.of_candidate.push(Vec::new());
            for &unit in &candidate.units {
                let kind = if units.is_opening(unit) { TieKind::Opening } else { TieKind::Lone };
                ties.join(index, &mut of_unit[unit], kind);
            }
            for &mine in &candidate.mines {
                ties.join(index, &mut of_mine[grid.index(mine)], TieKind::Mine);
            }
        }
        for candidate in candidates {
            let round = grid.neighbours(candidate.cell);
            ties.touching.push(round.filter_map(|near| candidate_at[grid.index(near)]).collect());
        }
        ties
    }

    fn join(&mut self, candidate: usize, tie: &mut Option<usize>, kind: TieKind) {
        let tie = *tie.get_or_insert_with(|| {
            self.all.push(Tie { kind, members: Vec::new() });
            self.all.len() - 1
        });
        self.all[tie].members.push(candidate);
        self.of_candidate[candidate].push(tie);
    }
}
