//! A new game and a cascade over all of it, beside the bare ECS calls that they must make.

use std::time::Duration;

use akna_game::{Cell, Count, Game, Move, Order, Revealed};
use bevy_ecs::prelude::{Entity, World};

use crate::{median, report, square, time};

const ROUNDS: usize = 9;

pub fn run() {
    let rounds: Vec<_> =
        (0..ROUNDS).map(|_| ["1000", "bare", "316"].map(in_a_fresh_process)).collect();
    let of =
        |who: usize, what: usize| median(rounds.iter().map(|round| round[who][what]).collect());
    report("new 1000x1000 game / spawn_batch", of(0, 0), of(1, 0));
    report("cascade over 1000x1000 / insert_batch", of(0, 1), of(1, 1));
    report("the next 1000x1000 game / despawn and spawn_batch", of(0, 2), of(1, 2));
    let a_million_cells = |what| of(2, what).mul_f64(1e6 / (316.0 * 316.0));
    report("new game for each cell, 1000x1000 / 316x316", of(0, 0), a_million_cells(0));
    report("cascade for each cell, 1000x1000 / 316x316", of(0, 1), a_million_cells(1));
}

/// In one process a small board would reuse freed memory, while a large one pays for new pages.
fn in_a_fresh_process(round: &str) -> Vec<Duration> {
    let mut this = std::process::Command::new(std::env::current_exe().unwrap());
    let nanos = String::from_utf8(this.args(["round", round]).output().unwrap().stdout).unwrap();
    nanos.lines().map(|line| Duration::from_nanos(line.parse().unwrap())).collect()
}

pub fn run_round(round: &str) {
    for time in round.parse().map_or_else(|_| bare(1000), ours) {
        println!("{}", time.as_nanos());
    }
}

/// The cascade is the first click, so dealing is part of it.
fn ours(side: usize) -> [Duration; 3] {
    let (mut game, setup) = (Game::new(square(9, 10)), square(side, 0));
    let start = time(|| drop(game.order(Order::Start(setup.clone().into()))));
    let cascade = time(|| drop(game.play(Move::Open(setup.grid().centre()))));
    assert_eq!(game.board().tally.remaining, 0);
    [start, cascade, time(|| drop(game.order(Order::Start(setup.clone().into()))))]
}

fn bare(side: usize) -> [Duration; 3] {
    let (mut world, grid) = (World::new(), square(side, 0).grid());
    let cells = || grid.positions().map(|position| (Cell(position), Count(0)));
    let mut entities: Vec<Entity> = Vec::new();
    let spawn = time(|| entities = world.spawn_batch(cells()).collect());
    let insert = time(|| world.insert_batch(entities.iter().map(|&entity| (entity, Revealed))));
    let replace = time(|| {
        for &entity in entities.iter().rev() {
            world.despawn(entity);
        }
        entities = world.spawn_batch(cells()).collect();
    });
    [spawn, insert, replace]
}
