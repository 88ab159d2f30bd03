use akna_field::Position;
use akna_game::{Act, Move, Point};

use super::*;

const RAWVF: &str = include_str!("../../../../tests/samples/game.rawvf");
const GAME: Measures = Measures {
    times_spared: 0,
    millis: 2500,
    outcome: Phase::Won,
    bbbv: 7,
    solved_bbbv: 7,
    clicks: Clicks { left: 4, right: 2, double: 2 },
};

#[test]
fn every_format_gives_the_same_game() {
    for (name, bytes) in SAMPLES {
        let Replay { recording, stated } = replay(name, bytes);
        assert_eq!(recording.setup.layout(), Some(&text::read_layout(LAYOUT).unwrap()), "{name}");
        assert_eq!(Measures::of(&recording), GAME, "{name}");
        assert_eq!(stated.player.as_deref(), Some("扫雷者"), "{name}");
        if name != "game.avf" {
            assert_eq!((stated.millis, stated.won), (Some(2500), Some(true)), "{name}");
        }
    }
}

#[test]
fn the_pointers_path_is_kept_whatever_the_cell_size() {
    for (name, bytes) in &SAMPLES[1..] {
        let glide = replay(name, bytes).recording.moments.into_iter().find(|at| at.millis == 450);
        assert_eq!(glide.unwrap().act, Act::Pointer(Point { x: 46, y: 30 }), "{name}");
    }
}

#[test]
fn an_mbf_is_a_size_and_a_list_of_mines() {
    let bytes = [3, 2, 0, 2, 2, 0, 0, 1];
    let opened = read("a.txt", b"..*\n*..").unwrap();
    assert_eq!(read("A.MBF", &bytes).as_ref(), Ok(&opened));
    assert_eq!(read("arbiter.abf", &bytes).as_ref(), Ok(&opened));
    assert_eq!(write("a.mbf", &opened), Ok(bytes.to_vec()));

    let sample = include_bytes!("../../../../tests/samples/game.mbf");
    assert_eq!(read("game.mbf", sample), read("layout.txt", LAYOUT));

    let twice = text!("layout-has-other-mines", stated = 2, found = 1);
    assert_eq!(read("a.mbf", &[3, 2, 0, 2, 2, 0, 2, 0]), refusal("a.mbf", twice));
    let other = text!("not-this-format", format = "MBF");
    assert_eq!(read("a.mbf", &[3, 2, 0, 0, 9]), refusal("a.mbf", other));
}

#[test]
fn content_decides_where_the_ending_tells_nothing() {
    let akna = write("a.akna", &read("a", LAYOUT).unwrap()).unwrap();
    for (name, bytes) in [SAMPLES[0], SAMPLES[2], ("a.akna", &akna)] {
        assert_eq!(replay("saved.txt", bytes), replay(name, bytes));
    }
    assert!(matches!(read("-", b"Board:\n..*\n*.."), Ok(Opened::Layout(_))));
    assert!(read("a.mvf", SAMPLES[1].1).unwrap_err().to_string().contains(".rawvf"));
    assert_eq!(read("a.avf", b""), refusal("a.avf", text!("file-is-empty")));
}

#[test]
fn a_rawvf_is_read_as_programs_and_editors_save_it() {
    let utf16 = format!("\u{feff}{RAWVF}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 6] = [
        RAWVF.replace('\n', "\r\n\r\n  ").into(),
        RAWVF.replace("Events:\n", "").replace("Mines: 2\n", "").into(),
        RAWVF.replace("Width", "WIDTH").replace("lc", "LC").into(),
        RAWVF.replace('.', ",").into(),
        encoding_rs::GBK.encode(RAWVF).0.into(),
        utf16,
    ];
    for variant in variants {
        assert_eq!(replay("a.rawvf", &variant), replay("a.rawvf", RAWVF.as_bytes()));
    }
}

#[test]
fn a_name_in_a_western_code_page_is_no_chinese_and_holds_no_control_characters() {
    let western = RAWVF.replace("扫雷者", "Müller");
    let read = replay("a.rawvf", &encoding_rs::WINDOWS_1252.encode(&western).0);
    assert_eq!(read.stated.player.as_deref(), Some("Müller"));

    let mut evf = SAMPLES[4].1.to_vec();
    let at = evf.windows(6).position(|bytes| bytes == b"Sample").unwrap();
    evf[at..at + 5].copy_from_slice("\x1b\n\u{2028}".as_bytes());
    assert_eq!(replay("a.evf", &evf).stated.program.as_deref(), Some("e"));
}

#[test]
fn a_rawvfs_switches_set_up_the_mouse() {
    let moves = |head: &str, events: &str| -> Vec<Move> {
        let file = format!("Width: 3\nHeight: 1\n{head}\nBoard:\n0*0\n{events}");
        replay("a.rawvf", file.as_bytes()).recording.moves().collect()
    };
    let cell = Position::new(0, 0);
    assert_eq!(moves("", "0 lc (0 0)"), []);
    assert_eq!(moves("ElmarTechnique: on", "0 lc (0 0)"), [Move::OpenOnly(cell)]);
    assert_eq!(moves("SuperClick: On", "0 lc (0 0)\n0 lr (0 0)"), [Move::Open(cell)]);
    assert_eq!(moves("Marks: on", "0 rc (0 0)"), [Move::CycleMark(cell)]);
    assert_eq!(moves("Marks: on", "0 mt\n0 rc (0 0)"), [Move::ToggleFlag(cell)]);
    assert_eq!(moves("SquareSize: 40", "0 rc (39 39)"), [Move::ToggleFlag(cell)]);
}

#[test]
fn a_wrong_rawvf_is_refused_with_the_cause() {
    for (old, new, cause) in [
        ("Mode: classic", "SuperFlag: on", text!("replay-has-other-rules", rule = "SuperFlag")),
        ("Mode: classic", "SquareSize: 0", text!("replay-has-no-cell-size")),
        ("Width: 5", "", text!("rawvf-lacks", key = "Width")),
        ("Width: 5", "Width: 6", text!("line-is-damaged", line = 10)),
        ("Mines: 2", "Mines: 3", text!("layout-has-other-mines", stated = 3, found = 2)),
        ("2.05 lr (56 56)", "2.05 lr (56", text!("line-is-damaged", line = 31)),
        ("2.50 won", "Board:", text!("rawvf-has-several-boards", line = 34)),
    ] {
        assert_eq!(read("a.rawvf", RAWVF.replace(old, new).as_bytes()), refusal("a.rawvf", cause));
    }
}

#[test]
fn a_recording_with_only_a_seed_is_dealt() {
    let mut setup = Setup::new(akna_field::Level::BEGINNER);
    setup.seed = 3;
    let file = recording::write_head(&setup) + "0 open 2 2\n";
    let mut game = Game::new(setup);
    game.play(Move::Open(Position::new(1, 1)));
    assert_eq!(read("a.akna", file.as_bytes()).unwrap().layout().ok(), game.board().layout());
}

#[test]
fn the_odd_ways_of_real_replays_are_judged_rightly() {
    let faults: [(&str, &[u8]); 3] = samples!(
        "faults/middle-chord.rawvf",
        "faults/clicks-before-start.rawvf",
        "faults/first-stamp.rawvf"
    );
    let expected = [(700, [1, 1, 1]), (1000, [2, 0, 0]), (1000, [2, 0, 0])];
    for ((name, bytes), (millis, [left, right, double])) in faults.into_iter().zip(expected) {
        let original = replay(name, bytes);
        for copy in [through("a.akna", &Opened::Replay(original.clone())), original] {
            let measures = Measures::of(&copy.recording);
            assert_eq!((measures.outcome, measures.millis), (Phase::Won, millis), "{name}");
            assert_eq!(measures.clicks, Clicks { left, right, double }, "{name}");
        }
    }
}
