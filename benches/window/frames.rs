//! The main world's time for a frame, HUD and saving included and drawing left out.

use std::time::Duration;

use akna_field::Position;
use akna_game::{Game, Setup, Tally};
use akna_window::test_app::{Key, MouseButton, TestApp, TestLaunch, Vec2};

use crate::{median, report, square, time};

const FRAMES: usize = 600;
const MIDDLE: Vec2 = Vec2::new(480.0, 350.0);

pub fn run() {
    let homes = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let setups = [square(1000, 500_000), square(9, 40)];
    let mut windows = [0, 1].map(|which| begun(open(homes[which].path(), setups[which].clone())));

    compare("frame with a one-cell move", &mut windows, |(window, cell), frame| {
        if frame > 0 {
            window.type_key(Key::Character("u".into()));
            window.frame();
        }
        window.click_at(window.pixel_of(*cell), MouseButton::Left);
    });
    compare("frame that zooms", &mut windows, |(window, _), frame| {
        window.point_at(MIDDLE);
        window.scroll(if frame % 2 == 0 { -1.0 } else { 1.0 });
    });
    compare("frame that pans", &mut windows, |(window, _), frame| {
        if frame == 0 {
            window.press(MouseButton::Middle);
        }
        window.point_at(MIDDLE + Vec2::Y * if frame % 2 == 0 { -60.0 } else { 60.0 });
    });
}

fn open(home: &std::path::Path, setup: Setup) -> TestApp {
    TestApp::open(home, TestLaunch { setup: Some(setup), ..TestLaunch::default() })
}

/// Opens the centre and zooms in as far as it goes. Also gives a hidden number near the centre.
fn begun(mut window: TestApp) -> (TestApp, Position) {
    window.type_key(Key::Space);
    window.point_at(MIDDLE);
    for _ in 0..30 {
        window.scroll(1.0);
        window.wait(100);
        window.frame();
    }
    let mut game = Game::new(window.read(|board| board.recording().clone()));
    let board = game.board();
    let (grid, layout) = (board.grid(), board.layout().unwrap());
    let near = grid.neighbours(grid.centre()).flat_map(|cell| grid.neighbours(cell));
    let counts = layout.counts();
    let mut numbers = near.filter(|&cell| !layout.is_mine(cell) && counts[grid.index(cell)] > 0);
    let cell = numbers.find(|&cell| board.number(cell).is_none()).unwrap();

    window.click_at(window.pixel_of(cell), MouseButton::Left);
    window.frame();
    assert_eq!(window.app.world().resource::<Tally>().remaining, board.tally.remaining - 1);
    window.type_key(Key::Character("u".into()));
    window.frame();
    (window, cell)
}

/// The two boards take turns, so that both meet the same load on the machine.
fn compare(
    what: &str,
    windows: &mut [(TestApp, Position); 2],
    prepare: impl Fn(&mut (TestApp, Position), usize),
) {
    let mut times: [Vec<Duration>; 2] = Default::default();
    for frame in 0..FRAMES {
        for (window, times) in windows.iter_mut().zip(&mut times) {
            prepare(window, frame);
            times.push(time(|| window.0.frame()));
        }
    }
    let [large, small] = times.map(median);
    report(&format!("{what}, 1000x1000 / 9x9"), large, small);
}
