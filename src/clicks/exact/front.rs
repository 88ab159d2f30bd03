//! The front between the decided candidates and the rest, as bits. Only what lies on the front has
//! a bit, and a bit is used again once the front has passed.

use super::ties::{TieKind, Ties};

pub const WORK_OF_A_STEP: usize = 20;

/// A set of undecided candidates. A chain is known by its reach: those that would join it.
pub type Reach = u128;
/// What saves a later chord a click: mines that are flagged, and lone numbers that are hidden.
pub type Credits = u64;
/// For each bit of a reach, the candidates that touch that one.
pub type Touching = [Reach; Reach::BITS as usize];

/// The choice of whether to chord one candidate.
#[derive(Default)]
pub struct ChordChoice {
    /// Its own bit, if anything reaches it.
    pub own: Reach,
    /// The undecided candidates that touch it.
    pub reach: Reach,
    /// The reach of each opening that it brings to the front.
    pub new_openings: Vec<Reach>,
    pub mines: Credits,
    pub lone: Credits,
    /// The lone numbers that it brings to the front.
    pub new_lone: Credits,
    /// The mines and lone numbers that it takes off the front.
    pub passed: Credits,
}

pub struct Front<'a> {
    ties: &'a Ties,
    undecided_members: Vec<usize>,
    is_decided: Vec<bool>,
    candidates: Bits,
    credits: Bits,
    pub touching: Touching,
}

impl<'a> Front<'a> {
    pub fn new(ties: &'a Ties) -> Self {
        Self {
            ties,
            undecided_members: ties.all.iter().map(|tie| tie.members.len()).collect(),
            is_decided: vec![false; ties.touching.len()],
            candidates: Bits::new(ties.touching.len(), Reach::BITS),
            credits: Bits::new(ties.all.len(), Credits::BITS),
            touching: [0; _],
        }
    }

    /// Moves the front past one candidate. `None` if there are no bits left for that.
    pub fn pass(&mut self, candidate: usize) -> Option<ChordChoice> {
        let (ties, mut step) = (self.ties, ChordChoice::default());
        for &index in &ties.of_candidate[candidate] {
            let tie = &ties.all[index];
            let is_new = self.undecided_members[index] == tie.members.len();
            self.undecided_members[index] -= 1;
            match tie.kind {
                TieKind::Opening if is_new => step.new_openings.push(self.reach_of(&tie.members)?),
                TieKind::Opening => {}
                TieKind::Mine => step.mines |= self.credits.lend(index)? as Credits,
                TieKind::Lone => {
                    let bit = self.credits.lend(index)? as Credits;
                    step.lone |= bit;
                    step.new_lone |= if is_new { bit } else { 0 };
                }
            }
        }
        step.reach = self.reach_of(&ties.touching[candidate])?;

        // Only now, so that no bit has two meanings in one step.
        for &index in &ties.of_candidate[candidate] {
            if self.undecided_members[index] == 0 {
                step.passed |= self.credits.take_back(index) as Credits;
            }
        }
        self.is_decided[candidate] = true;
        step.own = self.candidates.take_back(candidate);
        self.touching.iter_mut().for_each(|touching| *touching &= !step.own);
        Some(step)
    }

    /// Those of `candidates` that are undecided.
    fn reach_of(&mut self, candidates: &[usize]) -> Option<Reach> {
        let mut reach = 0;
        for &candidate in candidates.iter().filter(|&&it| !self.is_decided[it]) {
            let bit = self.candidates.lend(candidate)?;
            let others = self.ties.touching[candidate].iter().map(|&it| self.candidates.lent[it]);
            self.touching[bit.trailing_zeros() as usize] = others.clone().sum();
            for other in others.filter(|&other| other != 0) {
                self.touching[other.trailing_zeros() as usize] |= bit;
            }
            reach |= bit;
        }
        Some(reach)
    }
}

/// Lends a bit to each of some numbered things, the lowest one that is free.
struct Bits {
    lent: Vec<u128>,
    free: u128,
}

impl Bits {
    fn new(things: usize, bits: u32) -> Self {
        Self { lent: vec![0; things], free: u128::MAX >> (u128::BITS - bits) }
    }

    /// A thing that has a bit keeps it.
    fn lend(&mut self, thing: usize) -> Option<u128> {
        if self.lent[thing] == 0 {
            self.lent[thing] = 1_u128.checked_shl(self.free.trailing_zeros())?;
            self.free ^= self.lent[thing];
        }
        Some(self.lent[thing])
    }

    fn take_back(&mut self, thing: usize) -> u128 {
        self.free |= self.lent[thing];
        std::mem::take(&mut self.lent[thing])
    }
}
