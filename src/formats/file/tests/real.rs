//! Games and boards that other programs saved, from the folder that `AKNA_SAMPLES` names.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use akna_clicks::Fewest;
use akna_field::Units;
use akna_game::Game;
use akna_teaching::{FindingKind, Review};

use super::*;

fn samples() -> PathBuf {
    env::var_os("AKNA_SAMPLES").expect("AKNA_SAMPLES names a folder").into()
}

fn real(name: &str) -> Vec<u8> {
    fs::read(samples().join("replays").join(name)).unwrap()
}

/// Under the column names of `expected.tsv`.
fn figures(recording: &Recording) -> [(&'static str, String); 13] {
    let layout = recording.setup.layout().unwrap();
    let (measures, units) = (Measures::of(recording), Units::of(layout));
    assert!(measures.outcome.is_over());
    [
        ("width", layout.grid().columns().to_string()),
        ("height", layout.grid().rows().to_string()),
        ("mines", layout.level().mines().to_string()),
        ("3bv", measures.bbbv.to_string()),
        ("time_s", format!("{:.3}", measures.seconds())),
        ("won", if measures.outcome == Phase::Won { "yes" } else { "no" }.into()),
        ("left", measures.clicks.left.to_string()),
        ("right", measures.clicks.right.to_string()),
        ("double", measures.clicks.double.to_string()),
        ("3bv_solved", measures.solved_bbbv.to_string()),
        ("openings", units.openings().to_string()),
        ("islands", units.islands().to_string()),
        ("zini", Fewest::of(layout.clone().into()).finish().zini.to_string()),
    ]
}

#[test]
#[ignore = "needs AKNA_SAMPLES"]
fn real_replays_reach_their_expected_figures_through_our_rules() {
    let table = String::from_utf8(real("expected.tsv")).unwrap();
    let (columns, rows) = table.split_once('\n').unwrap();
    assert!(rows.lines().count() > 0);
    let mut misses = Vec::new();
    for row in rows.lines() {
        let expected: BTreeMap<_, _> = columns.split('\t').zip(row.split('\t')).collect();
        let name = expected["file"];
        let original = replay(name, &real(name));
        let found = figures(&original.recording);
        for (column, figure) in &found {
            if expected[column] != "-" && expected[column] != figure {
                misses.push(format!("{name}: {column} is {figure}, not {}", expected[column]));
            }
        }
        let measures = Measures::of(&original.recording);
        assert!(original.stated.millis.is_none_or(|stated| stated == measures.millis), "{name}");
        let won = measures.outcome == Phase::Won;
        assert!(original.stated.won.is_none_or(|stated| stated == won), "{name}");
        let code = Challenge::of(&original.recording, &original.stated).unwrap().code().unwrap();
        assert!(code.len() <= 800, "{name} takes {} letters", code.len());
        assert_eq!(
            figures(&replay("chat.txt", code.as_bytes()).recording),
            found,
            "{name} as a link"
        );
        for target in ["a.akna", "a.evf", "a.rawvf"] {
            let copy = through(target, &Opened::Replay(original.clone()));
            assert_eq!(figures(&copy.recording), found, "{name} as {target}");
        }
    }
    assert_eq!(misses, [""; 0]);
}

#[test]
#[ignore = "needs AKNA_SAMPLES"]
fn a_real_rawvf_is_the_same_game_as_the_avf_that_it_was_made_from() {
    let [rawvf, avf] = ["beg.rawvf", "beg.avf"].map(|name| replay(name, &real(name)).recording);
    assert_eq!(rawvf, avf);
}

#[test]
#[ignore = "needs AKNA_SAMPLES"]
fn boards_that_other_programs_have_solved_get_the_same_figures() {
    let table = fs::read_to_string(samples().join("clicks.tsv")).unwrap();
    assert_eq!(table.lines().count(), 151);
    for row in table.lines().skip(1) {
        let [columns, rows, mines, _, greedy, human, _, least] =
            Vec::from_iter(row.split('\t'))[..]
        else {
            panic!("{row}");
        };
        let layout = text::read_layout(format!("?b={columns:0>2}{rows:0>2}&m={mines}").as_bytes());
        let fewest = Fewest::of(layout.unwrap().into()).finish();
        let found = [fewest.zini, fewest.human_zini, fewest.clicks()].map(|it| it.to_string());
        assert_eq!(found, [greedy, human, least], "{row}");
        assert!(fewest.is_exact);
        let measures = Measures::of(&fewest.recording());
        assert_eq!((measures.outcome, measures.clicks.total()), (Phase::Won, fewest.clicks()));
    }
}

#[test]
#[ignore = "needs AKNA_SAMPLES"]
fn every_real_replay_has_a_review_that_ends_where_the_game_did() {
    let folder = samples().join("replays");
    let mut reviewed = 0;
    for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        let bytes = fs::read(&path).unwrap_or_default();
        let Ok(Opened::Replay(replay)) = read(&path.to_string_lossy(), &bytes) else { continue };
        let mut game = Game::new(replay.recording.clone());
        let review = Review::of(replay.recording.into()).finish();
        let is_won = game.board().tally.remaining == 0;
        assert_eq!(review.progress.last().is_some_and(|it| it.1 == 1.0), is_won, "{path:?}");
        assert!(!is_won || review.findings.iter().all(|it| it.kind != FindingKind::KnownMine));
        assert!(review.findings.is_sorted_by_key(|finding| finding.millis), "{path:?}");
        reviewed += 1;
    }
    assert!(reviewed >= 5, "{reviewed}");
}
