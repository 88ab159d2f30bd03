use akna_game::Guessing;

use super::*;
use crate::text::read_layout;

fn link(query: &str) -> Result<BoardOptions, Text> {
    let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    BoardOptions::from_query(&pairs.map(|(k, v)| (k.into(), v.into())).collect::<Vec<_>>())
}

fn setup(query: &str) -> Result<Setup, Text> {
    link(query)?.setup_reading(20_000, |_| read_layout(b"..*\n..."))
}

#[test]
fn a_level_a_size_and_mines_make_the_board() {
    for (query, size, mines) in [
        ("", "9x9", 10),
        ("mines=0", "9x9", 0),
        ("level=Expert", "30x16", 99),
        ("level=expert&mines=170", "30x16", 170),
        ("size=6&mines=8", "6x6", 8),
        ("size=３０Ｘ１６", "30x16", 99),
        ("size=2x1", "2x1", 1),
        ("size=1000", "1000x1000", 156_250),
        ("grade=evil", "30x20", 130),
        ("grade=evil&level=beginner", "9x9", 10),
        ("grade=Easy&size=20x10&mines=30", "20x10", 30),
        ("board=b.txt&size=3x2", "3x2", 1),
    ] {
        let level = setup(query).unwrap().level();
        assert_eq!((level.grid().to_string().as_str(), level.mines()), (size, mines), "{query}");
    }
}

#[test]
fn the_rules_come_from_their_options() {
    let asked = setup("seed=18446744073709551615&first-click=any&win=flags&mode=test").unwrap();
    assert_eq!((asked.seed, asked.first_click), (u64::MAX, FirstClick::Any));
    assert_eq!((asked.win, asked.mode), (WinRule::Flags, Mode::Test));
    assert_eq!(setup("no-guess&first-click=any").unwrap().first_click, FirstClick::Opening);
    assert!(setup("no_guess=1").unwrap().guessing.is_no_guess());
    assert!(!setup("no-guess=false").unwrap().guessing.is_no_guess());
    let graded = setup("grade=hard&guesses=luck").unwrap();
    assert_eq!(graded.guessing, Guessing::NoGuess(Some(Grade::Hard)));
    assert_eq!(setup("board=b.txt&guesses=strict").unwrap().guessing, Guessing::Strict);
}

#[test]
fn a_board_that_could_have_been_seen_before_is_known() {
    assert!(setup("seed=1").unwrap().known);
    assert!(setup("board=b.txt").unwrap().known);
    let shared = setup("size=5&seed=3").unwrap();
    assert_eq!(setup(&format!("code={}", code::write(&shared, None))), Ok(shared));
    assert!(!setup("daily").unwrap().known);
    assert!(!setup("level=expert").unwrap().known);
}

#[test]
fn a_link_may_carry_other_parameters_but_no_file() {
    assert!(link("utm_source=chat&lang=hu").unwrap().is_empty());
    assert!(!link("mode=test").unwrap().is_empty());
    assert_eq!(link("board=b.txt").unwrap().setup(0), Err(text!("no-file-in-a-link")));
}

#[test]
fn a_bad_option_is_refused_with_what_is_allowed() {
    for (query, allowed) in [
        ("size=0", "1 to 1000"),
        ("size=5x1001", "1 to 1000"),
        ("size=abc", "1 to 1000"),
        ("size=99999999999999999999", "1 to 1000"),
        ("size=1", "at least 2 cells"),
        ("mines=81", "0 to 80"),
        ("mines=-1", "0 to 80"),
        ("seed=x", "0 to 18446744073709551615"),
        ("level=hard", "beginner, intermediate, expert"),
        ("no-guess=maybe", "true"),
        ("level=expert&size=5", "--level and --size"),
        ("board=b.txt&no-guess", "--board and --no-guess"),
        ("board=b.txt&mines=2", "3x2"),
        ("grade=expert", "easy, medium, hard, evil"),
        ("guesses=fair", "luck, spared, strict"),
        ("board=b.txt&grade=easy", "--board and --grade"),
        ("no-guess&guesses=strict", "--guesses strict is for random boards, and --no-guess"),
        ("grade=evil&guesses=spared", "--guesses spared is for random boards, and --grade"),
        ("daily&guesses=spared", "--daily and --guesses"),
        ("daily&seed=1", "--daily and --seed"),
    ] {
        let message = setup(query).unwrap_err().to_string();
        assert!(message.contains(allowed), "{query}: {message}");
    }
}
