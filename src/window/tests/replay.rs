use akna_game::{Act, FrameBudget, Moment, Move, Point};

use super::*;
use crate::modes::replay::Seek;
use crate::viewer::{Viewer, Watch};

/// Opens (5, 2), guesses needlessly at (1, 1) a second later, and hits a mine after another.
fn watching_a_lost_game() -> Player {
    let mut player = Player::on(EXAMPLE);
    for (row, column) in [(5, 2), (1, 1), (1, 6)] {
        player.open(row, column);
        player.wait(1000);
    }
    player.letter("v");
    player
}

#[test]
fn a_replay_plays_in_time_and_seeks_and_steps_both_ways() {
    let mut player = watching_a_lost_game();
    let turn = |player: &Player| player.get::<Tally>().turn;
    player.letter("s");
    player.wait(499);
    player.frame();
    assert_eq!((turn(&player), player.timer()), (2, 998));
    player.wait(5000);
    player.frame();
    assert_eq!((player.phase(), player.timer()), (Phase::Lost, 2000));

    player.trigger(Seek(1500));
    player.frame();
    assert_eq!((player.phase(), turn(&player)), (Phase::Playing, 3));
    player.key(Key::ArrowLeft);
    assert_eq!(turn(&player), 2);
    player.open(2, 2);
    player.key(Key::ArrowRight);
    assert_eq!((player.phase(), turn(&player)), (Phase::Playing, 3));

    player.key(Key::Escape);
    assert_eq!((player.is_in(Showing::Live), player.phase()), (true, Phase::Lost));
}

#[test]
fn the_timeline_marks_forced_and_needless_guesses() {
    let marked = |player: &Player| {
        let findings = player.get::<Viewer>().findings().iter();
        Vec::from_iter(findings.map(|finding| (finding.millis, finding.kind.id())))
    };
    let mut player = watching_a_lost_game();
    player.settle();
    assert_eq!(marked(&player), [(1000, "needless-guess"), (2000, "needless-guess")]);

    let mut player = Player::on("..\n.*");
    player.open(1, 1);
    player.wait(700);
    player.open(2, 2);
    player.letter("v");
    player.settle();
    assert_eq!(marked(&player), [(700, "forced-guess")]);
}

#[test]
fn the_pointer_keeps_its_exact_place_until_a_move_is_made_elsewhere() {
    let (here, there, pointed) = (at(1, 1), at(1, 2), Point { x: 3, y: 2 });
    let open = |cell| Act::Move(Move::Open(cell));
    let steps = [
        (Act::Pointer(pointed), pointed),
        (open(here), pointed),
        (Act::Wait, pointed),
        (open(there), Point::centre_of(there)),
        (open(here), Point::centre_of(here)),
    ];
    let moments =
        (0..).zip(steps.clone()).map(|(millis, (act, _))| Moment { millis, act }).collect();
    let mut player = Player::on(EXAMPLE);
    player.trigger(Watch(Recording { setup: setup_on(EXAMPLE), moments }.into(), default()));
    for (millis, (_, shown)) in (0..).zip(steps) {
        player.trigger(Seek(millis));
        player.frame();
        assert_eq!(player.get::<Viewer>().pointer(), Some(shown), "at {millis} ms");
    }
}

#[test]
fn play_from_here_goes_on_as_an_assisted_game() {
    let mut player = watching_a_lost_game();
    player.key(Key::Space);
    player.key(Key::Enter);
    player.open(1, 2);
    assert!(player.is_in(Showing::Live));
    assert_eq!((player.get::<Tally>().turn, player.get::<Tally>().assisted), (3, true));
}

#[test]
fn a_long_jump_takes_several_frames_and_keeps_the_window_awake_until_it_is_done() {
    let mut player = watching_a_lost_game();
    player.key(Key::Space);
    player.set_budget(FrameBudget::of(std::time::Duration::ZERO));
    player.trigger(Seek(2000));
    assert_ne!(player.phase(), Phase::Lost);
    player.settle();
    assert_eq!(player.phase(), Phase::Lost);
}

#[test]
fn stepping_back_past_the_deal_takes_the_mines_off_the_picture() {
    let mut player = Player::with(Setup::seeded(akna_field::Level::BEGINNER, 1));
    player.letter("t");
    player.open_a_mine();
    let mines: Vec<_> = player.read(|board| board.layout().unwrap().mines().collect());
    player.letter("v");
    player.settle();
    player.type_key(Key::ArrowLeft);
    player.key(Key::ArrowLeft);
    assert!(mines.iter().all(|&mine| player.shows(mine, Tile::Hidden)));
}

#[test]
fn a_replay_makes_no_record_and_no_saved_game() {
    let recording = Recording::clone(watching_a_lost_game().get::<Viewer>().recording());
    let mut player = Home::new().start(TestLaunch { replay: Some(recording), ..default() });
    player.settle();
    assert_eq!((player.phase(), player.records()), (Phase::Lost, vec![]));
    player.crash_and_restart();
    assert_eq!(player.title(), "Akna · 71 left · turn 1");
}
