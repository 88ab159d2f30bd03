use akna_field::FirstClick;
use akna_game::{Guessing, Move, Order, WinRule};
use akna_solver::Grade;

use super::*;

fn played(level: Level, no_guess: bool, first: Position) -> Setup {
    let mut setup = Setup::new(level);
    (setup.seed, setup.win) = (u64::MAX - 7, WinRule::Either);
    setup.guessing = if no_guess { Guessing::NoGuess(None) } else { Guessing::Luck };
    let mut game = Game::new(setup);
    game.play(Move::Open(first));
    game.board().recording().dealt_setup()
}

/// The setup of a game begun from `setup`, once its mines are laid.
fn begun(setup: Setup) -> Setup {
    let mut game = Game::new(setup);
    game.settle(|_| {});
    game.board().recording().dealt_setup()
}

fn assert_short_and_exact(no_guess: bool) {
    let first = Position::new(8, 2);
    for level in [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT] {
        let mine = played(level, no_guess, first);
        let code = write(&mine, Some(first));
        assert!(code.len() <= 32, "{code}");
        let theirs = begun(read(&code).unwrap());
        assert!(mine.layout().is_some());
        assert_eq!(theirs.layout(), mine.layout());
        assert_eq!((theirs.start(), theirs.win), (Some(first), WinRule::Either));
        assert_eq!((theirs.guessing.is_no_guess(), theirs.known), (no_guess, true));
    }
}

#[test]
fn a_short_code_gives_the_board_the_start_and_the_rules() {
    assert_short_and_exact(false);
}

#[test]
fn a_no_guess_board_has_a_short_code_too() {
    assert_short_and_exact(true);
}

#[test]
fn a_no_guess_board_keeps_its_own_start_and_travels_whole_if_its_seed_is_wrong() {
    let start = Position::new(4, 4);
    let mut mine = played(Level::BEGINNER, true, start);
    mine.seed = 1;
    let theirs = read(&write(&mine, Some(Position::new(0, 0)))).unwrap();
    assert_eq!((theirs.layout(), theirs.start()), (mine.layout(), Some(start)));
}

#[test]
fn a_layout_that_the_seed_does_not_deal_travels_whole() {
    let mine = played(Level::EXPERT, false, Position::new(0, 0));
    for start in [None, Some(Position::new(15, 29))] {
        let theirs = read(&write(&mine, start)).unwrap();
        assert_eq!((theirs.layout(), theirs.start()), (mine.layout(), start));
    }
}

#[test]
fn a_code_from_before_the_first_click_fixes_the_board_and_its_start_for_both() {
    for (first_click, no_guess) in [
        (FirstClick::Opening, false),
        (FirstClick::Safe, false),
        (FirstClick::Any, false),
        (FirstClick::Opening, true),
    ] {
        let mut setup = Setup::seeded(Level::EXPERT, 8);
        setup.first_click = first_click;
        setup.guessing = if no_guess { Guessing::NoGuess(None) } else { Guessing::Luck };
        let mut mine = Game::new(setup);
        let mut theirs = Game::new(read(&of_game(mine.board().recording())).unwrap());
        mine.order(Order::Deal);
        mine.play(Move::Open(Position::new(0, 0)));
        theirs.play(Move::Open(Position::new(15, 29)));

        let (mine, theirs) = (mine.board(), theirs.board());
        assert_eq!(
            (mine.layout().unwrap(), mine.start()),
            (theirs.layout().unwrap(), theirs.start())
        );
        assert_eq!(mine.start().is_some(), first_click != FirstClick::Any);
    }
}

#[test]
fn the_start_is_the_first_cell_that_opened_and_never_a_mine() {
    let layout = crate::text::read_layout(b"*...*").unwrap();
    let start_after = |moves: &[Move]| {
        let mut game = Game::new(Setup::on(layout.clone()));
        moves.iter().for_each(|&played| drop(game.play(played)));
        read(&of_game(game.board().recording())).unwrap().start()
    };
    let [mine, flagged, safe] = [0, 1, 3].map(|column| Position::new(0, column));
    assert_eq!(
        start_after(&[Move::Flag(flagged), Move::Open(flagged), Move::Open(safe)]),
        Some(safe)
    );
    assert_eq!(start_after(&[Move::Open(mine)]), None);

    // Release 1 wrote such codes.
    assert_eq!(Game::new(Setup::on(layout).with_start(mine)).board().start(), None);
}

#[test]
fn the_largest_board_has_a_code() {
    let level = Level::new(Grid::new(1000, 1000).unwrap(), 999_999).unwrap();
    let setup = Setup::new(level).with_start(Position::new(999, 999));
    let theirs = read(&write(&setup, None)).unwrap();
    assert_eq!((theirs.level(), theirs.start(), theirs.seed), (level, setup.start(), setup.seed));
}

#[test]
fn a_code_is_read_as_people_paste_it() {
    let code = write(&daily(1), None);
    let (front, back) = code.split_at(9);
    for pasted in [
        format!("  {code}\r\n"),
        format!("{front}\n {back}"),
        format!("\"{front}-{back}\"."),
        code.to_lowercase().replace('0', "o").replace('1', "l"),
        format!("https://example.org/akna/?code={code}"),
        format!("https://example.org/akna/?code={code}&lang=en"),
        format!("akna --code {code}"),
        format!("<https://example.org/?lang=hu&code={front}%20{back}&theme=dark#top>"),
    ] {
        assert_eq!(read(&pasted), read(&code), "{pasted}");
    }
    assert_eq!(read(&code).unwrap().seed, daily(1).seed);
}

#[test]
fn every_slip_of_one_letter_is_noticed() {
    let code = write(&daily(1), None);
    let mut slips = vec![String::new(), "árvíz".into()];
    for at in 0..code.len() {
        let (front, back) = (&code[..at], &code[at + 1..]);
        slips.push(format!("{front}{back}"));
        slips.extend(
            "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().map(|c| format!("{front}{c}{back}")),
        );
    }
    for slip in slips.iter().filter(|&slip| *slip != code) {
        assert_eq!(read(slip), Err(text!("code-is-mistyped")), "{slip}");
    }
}

#[test]
fn a_code_carries_a_grade_or_a_fair_rule() {
    let graded = Grade::ALL.map(|grade| (grade.level(), Guessing::NoGuess(Some(grade))));
    let fair = [Guessing::Spared, Guessing::Strict].map(|rule| (Level::EXPERT, rule));
    for (level, guessing) in graded.into_iter().chain(fair) {
        let mut setup = Setup::seeded(level, 3);
        setup.guessing = guessing;
        let mut game = Game::new(setup);
        game.play(Move::Open(Position::new(4, 4)));
        // Under the strict rule this guess has the mines dealt again.
        let layout = game.board().layout().unwrap().clone();
        let far = level.grid().positions().filter(|&cell| !layout.is_mine(cell)).last().unwrap();
        game.play(Move::Open(far));
        assert_eq!(game.board().layout() != Some(&layout), guessing == Guessing::Strict);

        let code = of_game(game.board().recording());
        assert!(code.len() <= 32, "{code}");
        let theirs = begun(read(&code).unwrap());
        assert_eq!((theirs.layout(), theirs.guessing), (Some(&layout), guessing));
    }
}

#[test]
fn a_code_of_version_2_gives_its_rules_unless_they_do_not_go_together() {
    let (no_guess, strict) = (1 << 4, 2 << 3);
    let rules_of = |first: u8, second: u8| {
        let mut bytes = vec![2, first | 2, second, 9, 9, 10, 41, 0, 0, 0, 0, 0, 0, 0, 7];
        bytes.extend((first == no_guess).then_some(NO_GUESS_VERSION));
        read(&letters::spell(bytes)).map(|it| (it.guessing, it.seed))
    };
    assert_eq!(rules_of(0, 1 << 3), Ok((Guessing::Spared, 7)));
    assert_eq!(rules_of(0, strict), Ok((Guessing::Strict, 7)));
    for (number, grade) in (1..).zip(Grade::ALL) {
        assert_eq!(rules_of(no_guess, number), Ok((Guessing::NoGuess(Some(grade)), 7)));
    }
    for (first, second) in [(no_guess, strict), (0, 1), (no_guess, 5), (0, 3 << 3)] {
        assert_eq!(rules_of(first, second), Err(text!("code-is-mistyped")));
    }
}

#[test]
fn a_newer_code_or_generator_is_named_as_such() {
    let bytes = letters::unspell(&write(&daily(1), None)).unwrap();
    for version_at in [0, bytes.len() - 1] {
        let mut newer = bytes.clone();
        newer[version_at] += 2;
        assert_eq!(read(&letters::spell(newer)), Err(text!("code-is-newer")));
    }
}

#[test]
fn the_daily_board_can_set_a_record_and_differs_by_day() {
    let today = daily(20_000);
    assert_eq!(
        (today.known, today.daily, today.guessing.is_no_guess()),
        (false, Some(20_000), true)
    );
    assert_eq!(today, daily(20_000));
    assert_ne!(today.seed, daily(20_001).seed);
}

#[test]
fn the_sample_codes_of_version_1_open() {
    let codes: Vec<_> = include_str!("../../../tests/samples/codes.txt").lines().collect();
    let [seeded, whole] = [codes[0], codes[1]].map(|code| read(code).unwrap());
    assert_eq!((seeded.level(), seeded.seed, seeded.win), (Level::EXPERT, 7, WinRule::Either));
    assert_eq!(seeded.start(), Some(Position::new(15, 29)));
    let mines: Vec<_> = whole.layout().unwrap().mines().collect();
    assert_eq!(mines, [Position::new(0, 3), Position::new(2, 3)]);
    assert_eq!(whole.first_click, FirstClick::Safe);
    for setup in [seeded, whole] {
        assert_eq!(read(&write(&setup, None)), Ok(setup));
    }
}

#[test]
fn the_daily_board_is_the_same_in_every_release() {
    let rows = akna_field::write_layout(begun(daily(20_000)).layout().unwrap());
    let pinned = "\
.....*.........*
........*..*....
................
..**...**.......
...........*...*
................
.*....*..**..*..
.*..............
..*..*....*.....
.**........*.*..
................
.**...**....**..
**...*...*......
.........*......
*.*.....*......*
*....*..........
";
    assert_eq!(rows, pinned);
}
