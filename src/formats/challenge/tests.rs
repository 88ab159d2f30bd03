use akna_clicks::measures::Measures;
use akna_field::{Dice, Level, Position};
use akna_game::random_play::{any_move, any_setup};
use akna_game::{Act, Game, Moment, Move, Phase, Setup};

use super::bits::BitWriter;
use super::*;

/// Links of version 1 are out in the world, so this one must always read the same.
const RELEASED: &str = "vs11Lflmwif1X0isKKfpNE3Z5m0IE3EyWTyYa0";

fn played(setup: Setup, moves: impl IntoIterator<Item = (u32, Move)>) -> Recording {
    let mut game = Game::new(setup);
    for (millis, played) in moves {
        game.play_back(Moment { millis, act: Act::Move(played) });
    }
    game.board().recording().clone()
}

fn small_game(moves: &[Move]) -> Recording {
    let mut setup = Setup::on(akna_field::Layout::of_rows("*..*\n....\n.*..").unwrap());
    setup.known = false;
    played(setup, moves.iter().zip(1..).map(|(&played, count)| (count * 777, played)))
}

fn open(row: u16, column: u16) -> Move {
    Move::Open(Position::new(row, column))
}

fn challenge_of(recording: &Recording) -> Challenge {
    Challenge::of(recording, &Stated::default()).unwrap()
}

fn sample() -> Challenge {
    let flag = Move::ToggleFlag(Position::new(0, 0));
    challenge_of(&small_game(&[open(2, 3), flag, open(0, 1), open(0, 3)])).signed("Zoë")
}

fn refusal(content: &str) -> &'static str {
    Challenge::find(content).unwrap().unwrap_err().id()
}

#[test]
fn a_released_link_still_reads_and_is_still_written() {
    assert_eq!(sample().code().unwrap(), RELEASED);
    let read = Challenge::read(RELEASED).unwrap();
    let measures = Measures::of(read.recording());
    assert_eq!((read.name(), read.help), (Some("Zoë"), Help::default()));
    assert_eq!(
        (measures.outcome, measures.millis, measures.clicks.total()),
        (Phase::Lost, 2331, 4)
    );
    assert_eq!(read.recording().setup.start(), Some(Position::new(2, 3)));
}

#[test]
fn any_game_comes_back_with_its_board_its_result_and_its_time() {
    let mut linked = 0;
    for seed in 0..600 {
        let dice = &mut Dice::new(seed);
        let mut game = Game::new(any_setup(dice));
        let grid = game.board().grid();
        (0..dice.below(60)).for_each(|_| _ = game.play(any_move(dice, grid)));
        let mut recording = game.board().recording().clone();
        let mut millis = 0;
        for moment in &mut recording.moments {
            millis += dice.below(900) as u32;
            moment.millis = millis;
        }
        let Ok(challenge) = Challenge::of(&recording, &Stated::default()) else {
            assert_eq!(game.board().tally.turn, 1, "seed {seed}");
            continue;
        };
        linked += 1;
        let code = challenge.code().unwrap();
        let read = Challenge::read(&code).unwrap();
        assert_eq!(read.code().unwrap(), code, "seed {seed}");
        let [mut before, after] = [&recording, read.recording()].map(Measures::of);
        let ends_with_its_first_open =
            game.board().tally.turn == 2 && !game.board().last_opened().is_empty();
        if read.help.undo && before.outcome.is_over() && ends_with_its_first_open {
            // The opens before it were undone, so the timer both starts and stops at that one.
            before.millis = 0;
        }
        let figures = |it: Measures| (it.bbbv, it.solved_bbbv, it.outcome, it.millis);
        assert_eq!(figures(after), figures(before), "seed {seed}");
        assert!(read.help.undo || after.clicks == before.clicks, "seed {seed}");
        assert_eq!(read.help.is_any(), game.board().tally.assisted, "seed {seed}");
    }
    assert!(linked > 300, "{linked}");
}

#[test]
fn a_slow_expert_game_with_every_flag_fits_into_800_letters() {
    let (dice, start) = (&mut Dice::new(1), Level::EXPERT.grid().centre());
    let mut game = Game::new(Setup::seeded(Level::EXPERT, 1).with_start(start));
    let (mut last, mut millis) = (start, 0);
    while !game.board().phase().is_over() {
        let board = game.board();
        let is_left = |&cell: &Position| board.number(cell).is_none() && !board.is_flagged(cell);
        let distance =
            |cell: Position| cell.row.abs_diff(last.row) + cell.column.abs_diff(last.column);
        let left = board.grid().positions().filter(is_left);
        last = left.min_by_key(|&cell| usize::from(distance(cell)) + dice.below(4)).unwrap();
        let is_mine = board.layout().unwrap().is_mine(last);
        let played = if is_mine { Move::ToggleFlag(last) } else { Move::Open(last) };
        millis += 200 + dice.below(2500) as u32;
        game.play_back(Moment { millis, act: Act::Move(played) });
    }
    let challenge = challenge_of(game.board().recording()).signed("Erzsébet");
    let (moves, code) = (challenge.recording().moves().count(), challenge.code().unwrap());
    assert!(moves > 300 && code.len() <= 800, "{moves} moves in {} letters", code.len());
    assert!(code.bytes().all(|letter| letter.is_ascii_alphanumeric()));
}

#[test]
fn hints_and_undo_are_told_but_not_a_look_after_the_end() {
    let help = |moves: &[Move]| challenge_of(&small_game(moves)).help;
    assert_eq!(help(&[open(1, 1), Move::Assist]), Help { hints: true, ..Help::default() });
    assert_eq!(help(&[open(1, 1), open(0, 0), Move::Undo]), Help { undo: true, ..Help::default() });
    assert_eq!(help(&[open(1, 1), open(0, 0), Move::Assist]), Help::default());
}

#[test]
fn a_link_is_found_as_chats_and_mails_pass_it_on() {
    let code = sample().code().unwrap();
    let (start, end) = code.split_at(20);
    for message in [
        format!("#{code}"),
        code.clone(),
        format!("[10:02] Zoë: beat this! https://example.org/akna/#{code}. Good luck 💣"),
        format!("<https://example.org/?lang=hu#{code}>"),
        format!("[example.org/#{start}…](https://example.org/#{code})"),
        format!("https://example.org/l?u=https%3A%2F%2Fexample.org%2F%23{code}&x=1"),
        format!("> https://example.org/#{start}\r\n> {end}\r\n> Zoë"),
        format!("快来https://example.org/#{start}\u{200b}{end}挑战"),
    ] {
        assert_eq!(Challenge::find(&message), Some(Challenge::read(&code)), "{message}");
    }
    for other in ["me vs1 you", "#1\n..*\n...", "https://example.org/#b=1&m=abc"] {
        assert_eq!(Challenge::find(other), None, "{other}");
    }
    let other = sample().signed("Bo").code().unwrap();
    assert_eq!(refusal(&format!("#{code} #{other}")), "several-challenges");
}

#[test]
fn every_cut_and_every_wrong_letter_is_noticed() {
    let code = sample().signed("A name of some length").code().unwrap();
    for place in 0..code.len() {
        let wrong = if &code[place..=place] == "7" { "8" } else { "7" };
        let mistyped = format!("#{}{wrong}{}", &code[..place], &code[place + 1..]);
        assert_eq!(refusal(&mistyped), "challenge-is-damaged", "{mistyped}");
        if place >= letters::PREFIX.len() {
            assert_eq!(refusal(&format!("#{} bye", &code[..place])), "challenge-is-damaged");
        }
    }
}

#[test]
fn a_link_past_the_limits_or_from_a_later_release_is_refused() {
    let claiming = |numbers: &[u32]| {
        let mut bits = BitWriter(vec![false; 3]);
        numbers.iter().for_each(|&number| bits.number(number));
        format!("#{}", letters::spell(&bits.0))
    };
    assert_eq!(refusal(&claiming(&[0, 4000, 4000])), "side-out-of-range");
    for huge in [&[u32::MAX][..], &[0, 1000, 1000, 0, u32::MAX, 15, 0]] {
        let refused = allocation_counter::measure(|| {
            assert_eq!(refusal(&claiming(huge)), "challenge-is-damaged");
        });
        assert!(refused.bytes_max < 100_000, "{refused:?}");
    }
    assert_eq!(refusal(&format!("#vs1{}", "A".repeat(MOST_LETTERS))), "challenge-too-long");
    assert_eq!(refusal(&format!("#vs2abc{}", letters::check_of("vs2abc"))), "challenge-is-newer");
}

#[test]
fn any_bits_behind_a_right_checksum_are_read_or_refused() {
    let (dice, whole) = (&mut Dice::new(2), packing::pack(&sample()));
    let mut read = 0;
    for _ in 0..3000 {
        let mut bits = whole.clone();
        (0..=dice.below(3)).for_each(|_| bits[dice.below(whole.len())] ^= true);
        if let Ok(challenge) = Challenge::read(&letters::spell(&bits)) {
            assert!(challenge.recording().moments.is_sorted_by_key(|moment| moment.millis));
            assert!(Measures::of(challenge.recording()).millis <= challenge.recording().millis());
            read += 1;
        }
    }
    assert!(read > 100, "{read}");
}

#[test]
fn a_name_is_one_short_line() {
    let name = |typed: &str| sample().signed(typed).name().map(str::to_owned);
    assert_eq!(name(" <b>\u{202e}Bo\n\u{1b}[2J ").as_deref(), Some("<b>Bo[2J"));
    assert_eq!(name(&"字".repeat(99)), Some("字".repeat(LONGEST_NAME)));
    assert_eq!(name(" \t"), None);
}

#[test]
fn a_site_is_read_as_people_type_it() {
    for (typed, site) in [
        (" example.org/akna/ ", "https://example.org/akna/"),
        ("http://localhost:8080/#old", "http://localhost:8080/"),
        ("", ""),
    ] {
        assert_eq!(read_site(typed).as_deref(), Ok(site));
    }
    for typed in ["ftp://example.org", "my page", "https://"] {
        assert_eq!(read_site(typed).unwrap_err().id(), "bad-site");
    }
}
