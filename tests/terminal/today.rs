//! `akna daily` and `akna challenge`.

use serde_json::{Value, json};

use crate::program::*;

const GAME: &str = "tests/samples/game.akna";

fn rows(list: &Value) -> String {
    list.as_array().unwrap().iter().map(|row| format!("{}\n", row.as_str().unwrap())).collect()
}

#[test]
fn a_day_has_three_tasks_that_the_other_commands_agree_with() {
    let day = answer("daily --day 2027-03-01 --json", "");
    assert_eq!(day["day"], "2027-03-01");
    assert_eq!(answer("stats --json -", &rows(&day["sprint"]["layout"]))["mines"], 40);
    let golf = answer("stats --clicks --json -", &rows(&day["golf"]["layout"]));
    assert_eq!(
        [&golf["fewest_clicks"], &golf["fewest_is_exact"]],
        [&day["golf"]["par"], &json!(true)]
    );
    let storm = day["storm"].as_array().unwrap();
    assert!(storm.len() >= 60);
    for puzzle in storm.iter().step_by(9) {
        let hint = answer(
            &format!("hint - --mines {} --json", puzzle["mines"]),
            &rows(&puzzle["position"]),
        );
        assert_ne!(hint["safe"], json!([]));
    }
    for bad in ["2027-02-30", "1969-12-31", "tomorrow"] {
        assert_eq!(akna(&format!("daily --day {bad}"), "").status, 2, "{bad}");
    }
}

#[test]
fn the_day_is_that_of_the_players_time_zone() {
    // These zones are 25 hours apart, so their dates always differ.
    let [west, east] = ["<-11>11", "<+14>-14"].map(|zone| {
        let mut command = command(env!("CARGO_BIN_EXE_akna"), "daily");
        command.env("TZ", zone);
        run(command, b"").output.lines().next().unwrap().to_owned()
    });
    assert!(west < east, "{west} {east}");
}

#[test]
fn a_link_in_a_message_has_the_figures_of_its_game() {
    for file in
        [GAME, "tests/samples/game.rawvf", "tests/samples/game-v4.evf", "tests/samples/game-v2.rmv"]
    {
        let link =
            akna(&format!("challenge {file} --site example.org/akna/ --name Zoë"), "").output;
        assert!(link.starts_with("https://example.org/akna/#vs1"), "{link}");
        let linked = answer("stats --json -", &format!("Zoë: look! {}, or not", link.trim()));
        let original = answer(&format!("stats --json {file}"), "");
        for key in ["bbbv", "solved_bbbv", "won", "seconds"] {
            assert_eq!(linked[key], original[key], "{key} of {file}");
        }
        assert_eq!(answer(&format!("stats --json {link}"), "")["player"], "Zoë");
        let cut = akna("stats -", &link[..link.len() - 5]);
        assert!(cut.status == 2 && cut.messages.contains("cut short or mistyped"), "{cut:?}");
    }
}

#[test]
fn the_site_comes_from_the_settings_and_without_one_the_code_is_bare() {
    let home = tempfile::tempdir().unwrap();
    let challenge = || {
        let mut command = command(env!("CARGO_BIN_EXE_akna"), &format!("challenge {GAME}"));
        command.env("AKNA_HOME", home.path());
        run(command, b"")
    };
    let bare = challenge();
    assert!(bare.output.starts_with("#vs1") && bare.messages.contains("--site"), "{bare:?}");
    std::fs::write(home.path().join("settings.toml"), "site = 'https://example.org/'").unwrap();
    assert_eq!(challenge().output, format!("https://example.org/{}", bare.output));
    assert_eq!(akna(&format!("challenge {EXAMPLE}"), "").status, 2, "a layout is no game");
}
