//! Games that other programs saved, from the folder `replays` under `AKNA_SAMPLES`.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::{env, fs};

use super::*;
use crate::clicks::Fewest;
use crate::field::Units;

fn real(name: &str) -> Vec<u8> {
    let folder = PathBuf::from(env::var_os("AKNA_SAMPLES").expect("AKNA_SAMPLES names a folder"));
    fs::read(folder.join("replays").join(name)).unwrap()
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
