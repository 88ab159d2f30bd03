//! Puts the time that a game took beyond its player's pace down to its causes.

use std::collections::{BTreeMap, BTreeSet};

use akna_field::Position;

use super::clicks::{Click, ClickKind, LeftBehind, Need, Problem, Step};
use super::pace::{Pace, median};
use super::walk::WalkedGame;
use crate::{Account, Charge, Example, Weakness};

/// A player who makes no click for so many median clicks is away, but never sooner or later than
/// these milliseconds.
const CLICKS_UNTIL_AWAY: f64 = 40.0;
const MILLIS_UNTIL_AWAY: [f64; 2] = [30_000.0, 60_000.0];
/// How many of a game's charges keep an example.
const EXAMPLES: usize = 4;

pub fn account_of(mut game: WalkedGame) -> Account {
    drop_the_time_away(&mut game.steps);
    let clicks = game.steps.iter().flat_map(|step| &step.clicks);
    let millis_present = clicks.clone().map(|click| click.millis).sum::<f64>() as u32;
    let measures = game.measures;
    Account {
        level: game.layout.level(),
        millis: measures.millis,
        millis_away: measures.millis.saturating_sub(millis_present),
        ending: game.ending,
        cleared_permille: (1000 * measures.solved_bbbv / measures.bbbv.max(1)) as u32,
        timed_moves: clicks.count() as u32,
        had_help: game.had_help,
        charges: Pace::of(&game.steps).map(|pace| charges_in(&game, &pace)).unwrap_or_default(),
    }
}

fn drop_the_time_away(steps: &mut Vec<Step>) {
    let usual = median(steps.iter().flat_map(|step| &step.clicks).map(|click| click.millis));
    let longest = (CLICKS_UNTIL_AWAY * usual).clamp(MILLIS_UNTIL_AWAY[0], MILLIS_UNTIL_AWAY[1]);
    steps.retain(|step| step.clicks.iter().all(|click| click.millis <= longest));
}

fn charges_in(game: &WalkedGame, pace: &Pace) -> Vec<Charge> {
    let mut sums = Sums::default();
    for step in &game.steps {
        sums.charge_the_step(step, pace);
    }
    for missed in &game.missed_chords {
        let millis = missed.clicks as f64 * pace.usual_millis(ClickKind::Open);
        sums.charge(
            Weakness::MissedChords,
            1,
            Occasion { millis, place: missed.place, cell: missed.cell },
        );
    }

    let sums = sums.by_weakness;
    let charge_of = |(&weakness, sum): (&Weakness, &Sum)| {
        let dearer = sums.values().filter(|other| other.millis > sum.millis).count();
        let Occasion { millis, place, cell } = sum.dearest;
        let example = (dearer < EXAMPLES && sum.millis > 0.0).then(|| Example {
            moments_before: place,
            cell,
            millis: millis as u32,
            excerpt: game.excerpt(place, cell),
        });
        Charge { weakness, times: sum.times, millis: sum.millis.round() as i32, example }
    };
    sums.iter().map(charge_of).collect()
}

#[derive(Default)]
struct Sums {
    by_weakness: BTreeMap<Weakness, Sum>,
    /// The anchors of the problems that have been counted.
    met: BTreeSet<(Weakness, Position)>,
}

struct Sum {
    times: u32,
    millis: f64,
    dearest: Occasion,
}

#[derive(Clone, Copy)]
struct Occasion {
    millis: f64,
    /// The position is the one before the moment with this index.
    place: usize,
    cell: Position,
}

impl Sums {
    fn charge_the_step(&mut self, step: &Step, pace: &Pace) {
        let Some(&Click { place, .. }) = step.clicks.first() else { return };
        let mut beyond_the_pace = 0.0;
        for click in &step.clicks {
            let millis = pace.millis(click.kind, click.distance);
            beyond_the_pace += click.millis - millis;
            if let Some(weakness) = click.kind.waste() {
                // A flag is shown once it stands.
                let place = click.place + usize::from(click.kind == ClickKind::UnusedMark);
                self.charge(weakness, 1, Occasion { millis, place, cell: click.cell });
            }
        }
        match (step.need, step.departure()) {
            (Need::Thought(problem), _) | (_, Some((_, LeftBehind::Problem(problem)))) => {
                let Problem { weakness, cell, anchor } = problem;
                let times = self.met.insert((weakness, anchor)).into();
                self.charge(weakness, times, Occasion { millis: beyond_the_pace, place, cell });
            }
            (_, Some((click, LeftBehind::SafeCell { cell, distance }))) => {
                let way =
                    pace.millis(click.kind, click.distance) - pace.millis(click.kind, distance);
                let occasion = Occasion { millis: beyond_the_pace + way, place: click.place, cell };
                self.charge(Weakness::Travel, 1, occasion);
            }
            _ => {}
        }
    }

    fn charge(&mut self, weakness: Weakness, times: u32, occasion: Occasion) {
        let empty = Sum { times: 0, millis: 0.0, dearest: occasion };
        let sum = self.by_weakness.entry(weakness).or_insert(empty);
        sum.times += times;
        sum.millis += occasion.millis;
        if occasion.millis > sum.dearest.millis {
            sum.dearest = occasion;
        }
    }
}
