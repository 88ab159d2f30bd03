//! The main world's time for a frame, HUD and saving included and drawing left out.

use std::time::Duration;

use akna::internals::*;
use bevy::input::keyboard::Key;
use bevy::prelude::{MouseButton, Vec2};

use crate::{median, report, square, time};

const FRAMES: usize = 600;
const MIDDLE: Vec2 = Vec2::new(480.0, 350.0);

pub fn run() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let setups = [square(1000, 500_000), square(9, 40)];
    let mut stages =
        [0, 1].map(|which| begun(Stage::open(homes[which].path(), Some(setups[which].clone()))));

    compare("frame with a one-cell move", &mut stages, |(stage, cell), frame| {
        if frame > 0 {
            stage.type_key(Key::Character("u".into()));
            stage.frame();
        }
        stage.click_at(stage.pixel_of(*cell), MouseButton::Left);
    });
    compare("frame that zooms", &mut stages, |(stage, _), frame| {
        stage.point_at(MIDDLE);
        stage.scroll(if frame % 2 == 0 { -1.0 } else { 1.0 });
    });
    compare("frame that pans", &mut stages, |(stage, _), frame| {
        if frame == 0 {
            stage.press(MouseButton::Middle);
        }
        stage.point_at(MIDDLE + Vec2::Y * if frame % 2 == 0 { -60.0 } else { 60.0 });
    });
}

/// Opens the centre and zooms in as far as it goes. Also gives a hidden number near the centre.
fn begun(mut stage: Stage) -> (Stage, Position) {
    stage.type_key(Key::Space);
    stage.point_at(MIDDLE);
    for _ in 0..30 {
        stage.scroll(1.0);
        stage.wait(100);
        stage.frame();
    }
    let recording = stage.app.world().resource::<Recording>().clone();
    let (layout, mut game) = (recording.setup.layout().unwrap(), Game::new(recording.clone()));
    let (grid, board) = (layout.grid(), game.board());
    let near = grid.neighbours(grid.centre()).flat_map(|cell| grid.neighbours(cell));
    let counts = layout.counts();
    let mut numbers = near.filter(|&cell| !layout.is_mine(cell) && counts[grid.index(cell)] > 0);
    let cell = numbers.find(|&cell| board.number(cell).is_none()).unwrap();

    stage.click_at(stage.pixel_of(cell), MouseButton::Left);
    stage.frame();
    assert_eq!(stage.app.world().resource::<Tally>().remaining, board.tally.remaining - 1);
    stage.type_key(Key::Character("u".into()));
    stage.frame();
    (stage, cell)
}

/// The two boards take turns, so that both meet the same load on the machine.
fn compare(
    what: &str,
    stages: &mut [(Stage, Position); 2],
    prepare: impl Fn(&mut (Stage, Position), usize),
) {
    let mut times: [Vec<Duration>; 2] = Default::default();
    for frame in 0..FRAMES {
        for (stage, times) in stages.iter_mut().zip(&mut times) {
            prepare(stage, frame);
            times.push(time(|| stage.0.frame()));
        }
    }
    let [large, small] = times.map(median);
    report(&format!("{what}, 1000x1000 / 9x9"), large, small);
}
