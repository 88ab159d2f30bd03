use std::fs;
use std::path::Path;

use akna_coach::Weakness;
use akna_coach::made_up_players::MadeUpPlayer;
use akna_formats::recording;
use serde_json::{Value, json};

use crate::program::{akna, answer, command, run};

/// Gives what the weakness took in an average game.
fn write_games(folder: &Path, player: MadeUpPlayer, games: u64) -> f64 {
    fs::create_dir_all(folder).unwrap();
    let write = |seed| {
        let game = player.play(seed);
        fs::write(folder.join(format!("{seed}.akna")), recording::write(&game.recording)).unwrap();
        game.planted_seconds
    };
    (0..games).map(write).sum::<f64>() / games as f64
}

fn figure(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn a_folder_gives_its_costs_and_the_parts_add_up_to_the_time() {
    let folder = tempfile::tempdir().unwrap();
    let player = MadeUpPlayer::with(Weakness::of_id("reduced-1-1").unwrap(), 5000.0);
    let planted = write_games(&folder.path().join("2026/May"), player, 30);
    fs::write(folder.path().join("notes.txt"), "no replay").unwrap();
    fs::write(folder.path().join("._1.avf"), "what a Mac leaves").unwrap();

    let told = answer(&format!("coach {} --json", folder.path().display()), "");
    let [cost] = &told["costs"].as_array().unwrap()[..] else { panic!("{told}") };
    assert_eq!(
        [&told["games"], &cost["kind"], &cost["pattern"]],
        [&json!(30), &json!("pattern"), &json!("reduced-1-1")]
    );
    assert!((figure(&cost["seconds"]) - planted).abs() < planted / 5.0, "{told} {planted}");
    let parts = figure(&cost["seconds"]) + figure(&told["at_pace"]) + figure(&told["away"]);
    assert!((parts - figure(&told["seconds"])).abs() < 0.01);

    let words = akna(&format!("coach {}", folder.path().display()), "").output;
    assert!(words.starts_with("Intermediate: 30 of 30 games won, in "), "{words}");
    assert!(words.contains("\n    Seeing a reduced 1-1 pattern: "), "{words}");
}

#[test]
fn a_bad_file_is_named_and_does_not_stop_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    write_games(folder.path(), MadeUpPlayer::SOUND, 2);
    fs::write(folder.path().join("0-cut.avf"), "x").unwrap();
    let run = akna(&format!("coach --json {} missing.evf", folder.path().display()), "");
    let told: Value = serde_json::from_str(&run.output).unwrap();
    assert_eq!(
        [&told["games"], &told["games_needed"], &told["costs"]],
        [&json!(2), &json!(3), &json!([])]
    );
    assert!(
        run.status == 2
            && run.messages.contains("0-cut.avf: ")
            && run.messages.contains("missing.evf: ")
    );

    let empty = tempfile::tempdir().unwrap();
    let run = akna(&format!("coach {}", empty.path().display()), "");
    assert!(
        run.status == 2 && run.output.is_empty() && run.messages.contains("no replays"),
        "{run:?}"
    );
}

#[test]
fn without_files_it_takes_the_players_own_games_and_changes_nothing() {
    let own_games_in = |home: &Path| {
        let mut akna = command(env!("CARGO_BIN_EXE_akna"), "coach --json");
        akna.env("AKNA_HOME", home);
        serde_json::from_str::<Value>(&run(akna, b"").output).unwrap()
    };
    let home = Path::new("tests/samples/release-2/home");
    assert_eq!(own_games_in(home)["games"], 4);
    assert!(!home.join("coach.txt").exists());
    let told = own_games_in(&home.join("nowhere"));
    assert_eq!(
        [&told["games"], &told["seconds"], &told["costs"]],
        [&json!(0), &json!(0.0), &json!([])]
    );
}
