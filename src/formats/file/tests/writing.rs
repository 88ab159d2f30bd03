use akna_field::{FirstClick, Grid, Level, Position};
use akna_game::{Act, Mode, Moment, Move, Point, Sight, WinRule};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn at(row: u16, column: u16) -> Position {
    Position::new(row - 1, column - 1)
}

fn setup() -> Setup {
    let mut setup = Setup::on(text::read_layout(LAYOUT).unwrap());
    (setup.known, setup.first_click) = (false, FirstClick::Safe);
    setup
}

/// The recording of a game with these acts, each after a wait of so many milliseconds.
fn played(setup: Setup, acts: impl IntoIterator<Item = (u32, Act)>) -> Recording {
    let (mut game, mut millis) = (Game::new(setup), 0);
    for (wait, act) in acts {
        millis += wait;
        game.play_back(Moment { millis, act });
        if game.board().phase().is_over() {
            break;
        }
    }
    game.board().recording().clone()
}

fn game(setup: Setup, moves: &[Move]) -> Opened {
    played(setup, moves.iter().map(|&played| (100, Act::Move(played)))).into()
}

fn sights(recording: &Recording) -> Vec<Sight> {
    let mut game = Game::new(recording.clone());
    let board = game.board();
    board.grid().positions().map(|cell| board.sight(cell)).collect()
}

fn any_act() -> impl Strategy<Value = (u32, Act)> {
    let kinds: &[fn(Position) -> Move] = &[
        Move::Open,
        Move::OpenOnly,
        Move::Chord,
        Move::Flag,
        Move::Unflag,
        Move::ToggleFlag,
        Move::CycleMark,
    ];
    let act = prop_oneof![
        6 => (0..kinds.len(), 1..=4_u16, 1..=5_u16)
            .prop_map(|(kind, row, column)| Act::Move(kinds[kind](at(row, column)))),
        2 => any::<[i8; 2]>().prop_map(|[x, y]| Act::Pointer(Point { x: x.into(), y: y.into() })),
        1 => Just(Act::Wait),
    ];
    (prop_oneof![0..300_u32, 0..200_000_u32], act)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_way_of_playing_comes_back_with_the_same_board_and_figures(
        acts in prop::collection::vec(any_act(), 0..40),
    ) {
        let first = (700, Act::Move(Move::Open(at(1, 1))));
        let ours = played(setup(), [first].into_iter().chain(acts));
        let figures = |recording| {
            let Measures { millis, outcome, solved_bbbv, clicks, .. } = Measures::of(recording);
            (millis, outcome, solved_bbbv, clicks.total(), clicks.right)
        };
        let unquestioned = |recording| -> Vec<Sight> {
            let plain = |sight| if sight == Sight::Question { Sight::Hidden } else { sight };
            sights(recording).into_iter().map(plain).collect()
        };
        let theirs = ["a.evf", "a.rawvf"].map(|name| through(name, &ours.clone().into()));
        for theirs in &theirs {
            prop_assert_eq!(figures(&theirs.recording), figures(&ours));
            prop_assert_eq!(unquestioned(&theirs.recording), unquestioned(&ours));
            prop_assert_eq!(theirs.stated.millis, Some(figures(&ours).0));
        }
        prop_assert_eq!(&through("a.akna", &ours.clone().into()).recording, &ours);
    }
}

#[test]
fn a_converted_replay_keeps_its_figures_its_player_and_its_kind() {
    for (name, bytes) in SAMPLES {
        let original = replay(name, bytes);
        for target in ["a.evf", "a.rawvf"] {
            let copy = through(target, &Opened::Replay(original.clone()));
            assert_eq!(Measures::of(&copy.recording), Measures::of(&original.recording));
            assert_eq!(
                copy.stated,
                Stated {
                    millis: Some(2500),
                    won: Some(true),
                    path: copy.stated.path,
                    ..original.stated.clone()
                }
            );
        }
    }
}

#[test]
fn the_longest_game_keeps_its_time() {
    let acts = [(0, Act::Move(Move::Open(at(1, 1)))), (u32::MAX, Act::Wait)];
    for name in ["a.evf", "a.rawvf"] {
        assert_eq!(
            through(name, &played(setup(), acts.clone()).into()).recording.millis(),
            u32::MAX
        );
    }
}

#[test]
fn a_left_click_chord_becomes_a_double_click() {
    let moves = [Move::Open(at(1, 1)), Move::Flag(at(1, 4)), Move::Open(at(1, 3))];
    let copy = through("a.evf", &game(setup(), &moves)).recording;
    assert_eq!(copy.moves().last(), Some(Move::Chord(at(1, 3))));
}

#[test]
fn a_rawvf_keeps_question_marks() {
    let marked = game(setup(), &[Move::CycleMark(at(1, 1)); 2]);
    assert_eq!(sights(&through("a.rawvf", &marked).recording)[0], Sight::Question);
}

#[test]
fn an_assisted_game_never_passes_for_a_classic_one() {
    let mode = |setup, moves: &[Move]| {
        let file = String::from_utf8(write("a.rawvf", &game(setup, moves)).unwrap()).unwrap();
        file.lines().find_map(|line| line.strip_prefix("Mode: ")).unwrap().to_owned()
    };
    assert_eq!(mode(setup(), &[]), "classic");
    assert_eq!(mode(setup(), &[Move::Open(at(1, 4)), Move::Assist]), "classic");
    assert_eq!(mode(setup(), &[Move::Assist]), "cheat");
    assert_eq!(mode(setup(), &[Move::SetMode(Mode::Test)]), "cheat");
    assert_eq!(mode(Setup::on(text::read_layout(LAYOUT).unwrap()), &[]), "upk");
}

#[test]
fn an_opening_start_is_mode_4_and_not_official() {
    let moves = Vec::from_iter(setup().grid().positions().map(Move::OpenOnly));
    let moves = Vec::from_iter(
        moves.into_iter().filter(|it| !setup().layout().unwrap().is_mine(it.position().unwrap())),
    );
    for (first_click, mode, is_official) in
        [(FirstClick::Safe, 0, true), (FirstClick::Opening, 4, false)]
    {
        let mut setup = setup();
        setup.first_click = first_click;
        let won = game(setup, &moves);
        let evf = write("a.evf", &won).unwrap();
        assert_eq!((evf[9], evf[1] & 0xe0), (mode, if is_official { 0xe0 } else { 0xa0 }));
        let rawvf = String::from_utf8(write("a.rawvf", &won).unwrap()).unwrap();
        assert_eq!(rawvf.contains("Mode:"), is_official);
    }
}

#[test]
fn only_a_win_without_help_is_fair_in_an_evf() {
    let summary = |opened: &Opened| write("a.evf", opened).unwrap()[1] & 0xe0;
    let lost = game(setup(), &[Move::Open(at(1, 1)), Move::Open(at(1, 4))]);
    assert_eq!((summary(&lost), summary(&game(setup(), &[Move::Open(at(1, 1))]))), (0, 0));

    let (name, won) = SAMPLES[7];
    assert_eq!(summary(&read(name, won).unwrap()), 0xe0);
    let mut helped = won.to_vec();
    helped[1] &= !0x60;
    assert_eq!(summary(&read(name, &helped).unwrap()), 0x80);
}

#[test]
fn an_evf_of_another_programs_replay_is_marked_as_transcoded() {
    let converter = format!("\0Akna {}\0utf-8\0扫雷者\0", env!("CARGO_PKG_VERSION"));
    for (name, bytes) in SAMPLES {
        let evf = write("a.evf", &read(name, bytes).unwrap()).unwrap();
        assert!(evf[1] & 0x08 != 0 && String::from_utf8_lossy(&evf).contains(&converter), "{name}");
    }
    assert_eq!(write("a.evf", &game(setup(), &[Move::Open(at(1, 1))])).unwrap()[1] & 0x08, 0);
}

#[test]
fn a_rawvfs_time_starts_at_the_first_open() {
    let moves = [Move::Flag(at(1, 4)), Move::Open(at(1, 3)), Move::Open(at(1, 5))];
    let rawvf = String::from_utf8(write("a.rawvf", &game(setup(), &moves)).unwrap()).unwrap();
    for line in ["Time: 0.100\n", "\n-0.100 rc 4 1", "\n0.000 lr 3 1", "\n0.100 lr 5 1"] {
        assert!(rawvf.contains(line), "{line}: {rawvf}");
    }
}

#[test]
fn a_players_name_stays_text_in_every_format() {
    let Opened::Replay(mut ours) = game(setup(), &[Move::Open(at(1, 3))]) else { unreachable!() };
    ours.stated.player = printable("Ági\n0 open 1 4\r\nBoard:\0");
    for name in ["a.akna", "a.evf", "a.rawvf"] {
        let copy = through(name, &Opened::Replay(ours.clone()));
        assert_eq!(copy.stated.player.as_deref(), Some("Ági0 open 1 4Board:"), "{name}");
        assert_eq!(copy.recording.moves().count(), 1);
    }
    let signed =
        String::from_utf8(write("a.akna", &Opened::Replay(ours.clone())).unwrap()).unwrap();
    assert_eq!(signed, recording::write(&ours.recording) + "player Ági0 open 1 4Board:\n");
    // Release 2 left the line without its end.
    for end in ["", "\r\n"] {
        assert_eq!(replay("a.akna", (signed.trim_end().to_owned() + end).as_bytes()), ours);
    }
}

#[test]
fn what_a_format_cannot_hold_is_refused() {
    let mut by_flags = setup();
    by_flags.win = WinRule::Either;
    let flags = [Move::Flag(at(1, 4)), Move::Flag(at(3, 4))];
    let undealt = Recording::from(Setup::new(Level::BEGINNER));
    for (opened, cause) in [
        (game(setup(), &[flags[0], Move::Undo]), text!("format-has-no-undo")),
        (game(by_flags, &flags), text!("format-has-no-win-by-flags")),
        (undealt.into(), text!("game-is-not-dealt")),
        (read("a.txt", LAYOUT).unwrap(), text!("layout-has-no-moves")),
    ] {
        for name in ["a.evf", "a.rawvf"] {
            assert_eq!(write(name, &opened), refusal(name, cause.clone()));
        }
        assert!(write("a.akna", &opened).is_ok());
    }
}

#[test]
fn only_the_binary_formats_limit_the_size() {
    let board = |columns| {
        let layout = Layout::new(Grid::new(columns, 2).unwrap(), [at(2, 255)]).unwrap();
        game(Setup::on(layout), &[Move::Open(at(1, 255))])
    };
    for (name, format) in [("a.mbf", "MBF"), ("a.evf", "EVF")] {
        let written = write(name, &board(255)).unwrap();
        assert_eq!(read(name, &written).unwrap().layout(), board(255).layout());
        let cause = text!("too-large-for-format", format = format, size = "256x2", most = 255);
        assert_eq!(write(name, &board(256)), refusal(name, cause));
    }
    assert_eq!(through("a.rawvf", &board(1000)).recording.moves().count(), 1);
}

#[test]
fn no_file_is_written_that_is_too_large_to_be_read() {
    let mut replay = replay(SAMPLES[0].0, SAMPLES[0].1);
    replay.stated.program = Some("x".repeat((LIMIT_IN_MIB as usize) << 20));
    let cause = text!("would-be-too-large", most = 64);
    assert_eq!(write("a.rawvf", &Opened::Replay(replay)), refusal("a.rawvf", cause));
}
