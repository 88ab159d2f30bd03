//! What must not cost more as a game on 1000x1000 grows long: a step back, the odds, and undos.

use std::time::{Duration, Instant};

use akna_field::{Layout, Position};
use akna_formats::{file, recording};
use akna_game::{Act, FrameBudget, Game, Moment, Move, Recording, Setup};
use akna_window::test_app::{Key, TestApp, TestLaunch};

use crate::{median, report, square, time};

const MOVES: usize = 285_000;
const STEPS: usize = 200;

pub fn run() {
    let (home, recording) = (tempfile::tempdir().unwrap(), long_game());
    let mut window = TestApp::open(home.path(), TestLaunch::default());
    window.watch_without_a_review(recording.clone());
    jump_to_the_end(&mut window, &recording);
    step_back_and_on(&mut window);
    play_with_the_odds_on(&mut window);
    refuse_a_file_of_undos();
}

/// Opens the safe cells row by row, from the top.
fn long_game() -> Recording {
    let mut game = Game::new(square(1000, 160_000));
    game.play(Move::Open(Position::default()));
    let layout = game.board().layout().unwrap().clone();
    let mut safe = layout.grid().positions().filter(|&cell| !layout.is_mine(cell));
    for millis in 1..MOVES as u32 {
        let cell = safe.find(|&cell| game.board().number(cell).is_none()).unwrap();
        game.play_back(Moment { millis, act: Act::Move(Move::Open(cell)) });
    }
    game.board().recording().dealt_beforehand()
}

fn jump_to_the_end(window: &mut TestApp, recording: &Recording) {
    window.set_budget(FrameBudget::default());
    window.wait(recording.millis().into());
    let mut jump = Vec::new();
    while window.read(|board| board.recording().moments.len()) < recording.moments.len() {
        jump.push(time(|| window.frame()));
    }
    window.wait(1000);
    window.frame();
    describe_frames(&format!("a jump to move {}", recording.moves().count()), jump);
}

fn step_back_and_on(window: &mut TestApp) {
    let [back, on] = [Key::ArrowLeft, Key::ArrowRight].map(|key| {
        let turn = window.read(|board| board.tally.turn);
        let mut step = || {
            window.type_key(key.clone());
            time(|| window.frame())
        };
        let times = (0..STEPS).map(|_| step()).collect();
        assert_eq!(window.read(|board| board.tally.turn).abs_diff(turn), STEPS as u32);
        median(times)
    });
    report("frame with a step back / with a step on", back, on);
}

fn play_with_the_odds_on(window: &mut TestApp) {
    // Play here, the odds, and the solver at its highest speed.
    window.type_key(Key::Enter);
    for letter in ["o", "w", "s", "s"] {
        window.type_key(Key::Character(letter.into()));
    }
    window.frame();

    let moves = |window: &mut TestApp| window.read(|board| board.recording().moves().count());
    let (before, began, mut frames) = (moves(window), Instant::now(), Vec::new());
    let mut clock = Duration::ZERO;
    while began.elapsed() < Duration::from_secs(10) {
        window.wait((began.elapsed().as_millis() - clock.as_millis()) as u64);
        clock = began.elapsed();
        frames.push(time(|| window.frame()));
    }
    let pace = (moves(window) - before) as f64 / began.elapsed().as_secs_f64();
    describe_frames(
        &format!("the solver at 16x with the odds on, {pace:.1} moves a second"),
        frames,
    );
}

fn describe_frames(what: &str, mut frames: Vec<Duration>) {
    frames.sort();
    let [usual, longest] = [frames[frames.len() / 2], frames[frames.len() - 1]];
    println!("{what}: {} frames, median {usual:.1?}, longest {longest:.1?}", frames.len());
}

fn refuse_a_file_of_undos() {
    let layout = Layout::new(square(1000, 0).grid(), []).unwrap();
    let file = |pairs| {
        recording::write_head(&Setup::on(layout.clone())) + &"0 open 1 1\n0 undo\n".repeat(pairs)
    };
    let refusal = time(|| assert!(file::read("a.akna", file(200).as_bytes()).is_err()));
    let one_pair = time(|| drop(Game::new(recording::read(file(1).as_bytes()).unwrap())));
    report("refusing 200 pairs of open and undo / playing one", refusal, one_pair);
}
