//! The ways to decide the candidates so far, without those that another way is sure to match.

use std::ops::Range;

use akna_field::Position;
use akna_solver::Effort;

use super::front::{ChordChoice, Credits, Reach, Touching};

const WORK_OF_A_STATE: usize = 20;
/// So many rivals are sifted at once, in a loop that the compiler turns into vector code.
const SIEVE: usize = 16;

#[derive(Clone, Default)]
struct SweepState {
    /// The clicks beyond the board's 3BV. Each chain's left click is paid when it starts.
    cost: i32,
    credits: Credits,
    /// Where its unfinished chains stand in [`States::chains`].
    chains: Range<usize>,
    /// Of all its chains together.
    reach: Reach,
    /// Its place in [`States::chords`].
    last_chord: Option<u32>,
    has_just_chorded: bool,
}

pub struct States {
    /// The cheapest first.
    states: Vec<SweepState>,
    chains: Vec<Reach>,
    /// The chords of all states, each with the place of the one before it.
    chords: Vec<(Position, Option<u32>)>,
}

impl States {
    pub fn new() -> Self {
        Self { states: vec![SweepState::default()], chains: Vec::new(), chords: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    /// Goes on from each state both with and without a chord at `cell`.
    pub async fn decide(
        &mut self,
        cell: Position,
        step: &ChordChoice,
        touching: &Touching,
        effort: &mut Effort,
    ) {
        let mut next = Vec::with_capacity(2 * self.len());
        let mut chains = Vec::with_capacity(3 * self.chains.len());
        for state in &self.states {
            for is_chorded in [false, true] {
                next.push(state.after(step, is_chorded, &self.chains, &mut chains));
            }
        }
        self.chains = chains;
        // Only an earlier state can put out a later one, so of equal costs the richer goes first.
        next.sort_by_cached_key(|it| (it.cost, it.credits.count_zeros() + it.reach.count_zeros()));

        self.states.clear();
        let mut sieves: Vec<Sieve> = Vec::new();
        for mut state in next {
            let mut rivals = sieves.iter().zip(self.states.chunks(SIEVE));
            let is_matched = rivals.any(|(sieve, rivals)| {
                sieve
                    .sift(&state)
                    .any(|place| rivals[place].matches(&state, &self.chains, touching))
            });
            effort.spend(WORK_OF_A_STATE + 2 * (sieves.len() - rivals.len())).await;
            if is_matched {
                continue;
            }
            if state.has_just_chorded {
                self.chords.push((cell, state.last_chord));
                state.last_chord = Some(self.chords.len() as u32 - 1);
            }
            if self.len().is_multiple_of(SIEVE) {
                sieves.push(Sieve::EMPTY);
            }
            sieves[self.len() / SIEVE].set(self.len() % SIEVE, &state);
            self.states.push(state);
        }
    }

    /// A credit or a chain is taken to be worth half a click.
    pub fn keep_the_most_promising(&mut self, count: usize) {
        let promise = |it: &SweepState| it.credits.count_ones() as i32 + it.chains.len() as i32;
        self.states.sort_by_cached_key(|it| 2 * it.cost - promise(it));
        self.states.truncate(count);
    }

    pub fn cheapest_chords(&self) -> Vec<Position> {
        let chord = |place: Option<u32>| place.map(|place| self.chords[place as usize]);
        let chords = std::iter::successors(chord(self.states[0].last_chord), |it| chord(it.1));
        chords.map(|(cell, _)| cell).collect()
    }
}

impl SweepState {
    /// Its chains are among `old_chains`, and those of the result are added to `chains`.
    fn after(
        &self,
        step: &ChordChoice,
        is_chorded: bool,
        old_chains: &[Reach],
        chains: &mut Vec<Reach>,
    ) -> Self {
        let (first, mut joined) = (chains.len(), step.reach);
        let (mut cost, mut credits) = (self.cost, self.credits | step.new_lone);
        for &chain in old_chains[self.chains.clone()].iter().chain(&step.new_openings) {
            if is_chorded && chain & step.own != 0 {
                joined |= chain & !step.own;
                cost -= 1;
            } else if chain != step.own {
                chains.push(chain & !step.own);
            }
        }
        if is_chorded {
            let (flags, solved) = (step.mines & !credits, step.lone & credits);
            // The chord, and the left click of the chain that it is in.
            cost += 2 + flags.count_ones() as i32 - solved.count_ones() as i32;
            credits ^= flags | solved;
            chains.extend((joined != 0).then_some(joined));
        }
        Self {
            cost,
            credits: credits & !step.passed,
            chains: first..chains.len(),
            reach: chains[first..].iter().fold(0, |all, chain| all | chain),
            last_chord: self.last_chord,
            has_just_chorded: is_chorded,
        }
    }

    /// Whether it ends no dearer than `other`, whatever is chorded later: its lead covers all that
    /// `other` alone could still save.
    #[inline]
    fn matches(&self, other: &Self, chains: &[Reach], touching: &Touching) -> bool {
        let lead = other.cost - self.cost - (other.credits & !self.credits).count_ones() as i32;
        let chains_of = |state: &Self| &chains[state.chains.clone()];
        lead >= i32::from(other.reach & !self.reach != 0)
            && saves_at_most(lead, chains_of(other), chains_of(self), touching)
    }
}

/// Whether `theirs` can save no more than so many `clicks` beyond `ours`. Each of our chains stands
/// in for a part of one of theirs at no cost. What is left saves at most one click for each group
/// of candidates that would be in one chain anyway.
fn saves_at_most(mut clicks: i32, theirs: &[Reach], ours: &[Reach], touching: &Touching) -> bool {
    let (ours, mut used) = (&ours[..ours.len().min(u64::BITS as usize)], 0_u64);
    for &chain in theirs {
        let holds_it = |&place: &usize| used >> place & 1 == 0 && chain & !ours[place] == 0;
        if let Some(place) = (0..ours.len()).find(holds_it) {
            used |= 1 << place;
            continue;
        }
        let mut rest = chain;
        for (place, our) in ours.iter().enumerate() {
            if used >> place & 1 == 0 && rest & our != 0 {
                used |= 1 << place;
                rest &= !our;
            }
        }
        while rest != 0 {
            if clicks == 0 {
                return false;
            }
            clicks -= 1;
            let first = rest & rest.wrapping_neg();
            let holder = ours.iter().find(|&our| our & first != 0);
            rest &= !holder.copied().unwrap_or_else(|| touching_group(rest, touching));
        }
    }
    true
}

/// Some of `candidates` that all touch each other.
fn touching_group(mut candidates: Reach, touching: &Touching) -> Reach {
    let mut group = 0;
    while candidates != 0 {
        group |= 1 << candidates.trailing_zeros();
        candidates &= touching[candidates.trailing_zeros() as usize];
    }
    group
}

/// The costs and the low bits of some states, for a quick first test of [`SweepState::matches`].
struct Sieve {
    costs: [i32; SIEVE],
    lacking: [u32; SIEVE],
    unreached: [u32; SIEVE],
}

impl Sieve {
    const EMPTY: Self =
        Self { costs: [i32::MAX; SIEVE], lacking: [0; SIEVE], unreached: [0; SIEVE] };

    fn set(&mut self, place: usize, state: &SweepState) {
        self.costs[place] = state.cost;
        self.lacking[place] = !state.credits as u32;
        self.unreached[place] = !state.reach as u32;
    }

    /// The places of its states that may match `state`.
    #[inline]
    fn sift(&self, state: &SweepState) -> impl Iterator<Item = usize> {
        let mut passed = 0_u32;
        for place in 0..SIEVE {
            let credits = (self.lacking[place] & state.credits as u32).count_ones() as i32;
            let reach = i32::from(self.unreached[place] & state.reach as u32 != 0);
            let passes = self.costs[place] <= state.cost - credits - reach;
            passed |= if passes { 1 << place } else { 0 };
        }
        std::iter::from_fn(move || {
            let place = passed.trailing_zeros() as usize;
            passed &= passed.checked_sub(1)?;
            Some(place)
        })
    }
}
