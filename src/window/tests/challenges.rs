//! Challenges, between players who each have a folder of their own.

use akna_field::Level;
use akna_formats::challenge::Challenge;
use akna_game::Game;

use super::*;

impl Player {
    pub fn follow(&mut self, link: &str) {
        self.app.world_mut().write_message(Arrival::Pasted(link.into()));
        self.settle();
    }

    /// The link of the finished game on the board, by way of Share.
    pub fn link_of_this_game(&mut self) -> String {
        self.go_to(Screen::Share);
        self.press_words("Make a link");
        self.copy_with("Copy link")
    }

    fn race_in(&mut self, millis: u64) {
        self.open_the_start();
        self.clear_the_board_after(millis);
        self.settle();
    }
}

pub fn called(name: &str) -> Player {
    let mut player = Home::new().start(default());
    player.preferences().player = name.into();
    player.preferences().site = "https://example.org/".into();
    player
}

/// The player deals a board, wins it in 20 seconds and copies the link.
fn challenge_by(player: &mut Player) -> String {
    player.go_to(Screen::Friends);
    player.press_words("Deal a board");
    player.race_in(20_000);
    player.press_words("Send the challenge");
    player.copy_with("Copy link")
}

fn invited() -> (Player, String) {
    let (link, mut bo) = (challenge_by(&mut called("Ann")), called("Bo"));
    bo.follow(&link);
    (bo, link)
}

#[test]
fn a_challenge_goes_there_and_back_and_both_keep_the_score() {
    let (mut ann, mut bo) = (called("Ann"), called("Bo"));
    let link = challenge_by(&mut ann);
    assert!(link.starts_with("https://example.org/#vs1") && ann.says("let your friend scan"));

    bo.follow(&format!("Try this! {link}."));
    assert!(bo.says("Ann challenges you") && bo.says("Beat 20.00 s") && bo.says("needs no guess"));
    assert_eq!(bo.picture().replace(['.', '\n'], ""), "", "nothing of the board is shown");
    bo.open(1, 1);
    let first_cell = Level::BEGINNER.grid().centre();
    assert_eq!(bo.recording().moves().next().unwrap().position(), Some(first_cell));
    bo.clear_the_board_after(16_500);
    bo.settle();
    assert!(bo.says("You win · 1 to 0 so far") && bo.says("3.50 s faster"));
    bo.press_words("Both games");
    assert!(bo.says("This part: 16.") && bo.says("Where you gained most: 3."));
    bo.show(Action::Back);
    bo.press_words("Send your result");
    assert!(bo.says("Ann sees both games"));

    ann.crash_and_restart();
    ann.follow(&bo.copy_with("Copy link"));
    assert!(
        ann.says("You lose · 0 to 1 so far")
            && ann.says("3.50 s slower")
            && !ann.says("Send your result")
    );
    for (player, score) in [(&mut ann, "You 0 – 1 Bo"), (&mut bo, "You 1 – 0 Ann")] {
        player.go_to(Screen::Friends);
        assert!(player.says(score) && player.records().is_empty());
    }
}

#[test]
fn the_bars_follow_the_rival_and_the_board_does_not() {
    let (mut bo, _) = invited();
    bo.press_words("Start");
    let picture = bo.picture();
    bo.wait(21_000);
    bo.frame();
    assert!(bo.says("s behind") && bo.says("Remaining"));
    for help in ["t", "h", "o", "u", "w"] {
        bo.letter(help);
    }
    assert_eq!((bo.picture(), bo.is_assisted()), (picture, false));
}

#[test]
fn a_race_leaves_the_game_under_way_as_it_was() {
    let (link, mut bo) = (challenge_by(&mut called("Ann")), Player::with(unknown(EXAMPLE)));
    bo.open(3, 1);
    let game = bo.picture();
    bo.drop_file("message.txt", &link);
    bo.settle();
    bo.key(Key::F2);
    bo.race_in(1000);
    bo.show(Action::Back);
    bo.crash_and_restart();
    assert_eq!((bo.picture(), bo.is_assisted(), bo.records().len()), (game, false, 0));
}

#[test]
fn a_race_goes_on_after_a_kill_and_only_the_first_try_counts() {
    let (mut bo, link) = invited();
    bo.open_the_start();
    bo.wait(30_000);
    bo.frame();
    let picture = bo.picture();
    bo.crash_and_restart();
    bo.go_to(Screen::Today);
    bo.press_words("1 race is waiting for you");
    bo.press_words("Resume");
    assert!(bo.picture() == picture && bo.timer() >= 30_000);
    bo.open_a_mine();
    bo.crash_and_restart();
    bo.follow(&link);
    assert!(bo.says("You lose · 0 to 1 so far") && bo.phase() == Phase::Lost);
}

#[test]
fn one_window_at_a_time_has_a_race() {
    let (mut bo, link) = invited();
    let mut other = bo.second_window(None);
    other.follow(&link);
    bo.open_the_start();
    other.open_the_start();
    assert!(other.is_in(Screen::Today) && bo.is_in(Showing::Race));

    other.follow(&link);
    bo.settle();
    assert_eq!(bo.notices(), ["race-went-on-elsewhere"]);
    other.clear_the_board_after(3000);
    bo.follow(&link);
    assert!(bo.says("You win · 1 to 0 so far"));
}

#[test]
fn luck_and_help_are_told_and_a_helped_race_is_not_in_the_score() {
    let mut ann = called("Ann");
    ann.switch(Switch::Board(Box::new(unknown("...*\n....").into())));
    ann.open(1, 1);
    ann.open(1, 4);
    ann.letter("u");
    ann.clear_the_board_after(9000);
    let mut bo = called("Bo");
    bo.follow(&ann.link_of_this_game());
    assert!(bo.says("Ann played with undo.") && bo.says("This board needs a guess"));
    bo.race_in(1000);
    assert!(bo.says("0 to 0 so far") && bo.says("not in the score"));
}

#[test]
fn a_challenge_on_the_sprint_says_so_and_is_the_one_try() {
    let mut ann = called("Ann");
    ann.trigger(Action::Sprint(TODAY));
    ann.race_in(60_000);
    let link = ann.link_of_this_game();

    let mut bo = called("Bo");
    bo.follow(&link);
    assert!(bo.says("The race will be your one try at it."));
    assert_eq!(bo.store().all_tasks().on(TODAY), default(), "looking starts nothing");
    bo.race_in(50_000);
    bo.go_to(Screen::Today);
    assert!(bo.says("50.00 s") && bo.says("1 day in a row") && bo.records().is_empty());

    let mut cy = called("Cy");
    cy.trigger(Action::Sprint(TODAY));
    cy.open_the_start();
    cy.follow(&link);
    cy.open(1, 1);
    cy.press_words("Resume");

    cy.clear_the_board_after(70_000);
    cy.follow(&link);
    assert!(cy.says("You lose · 0 to 1 so far") && !cy.records()[0].assisted);
}

#[test]
fn ones_own_link_a_damaged_one_and_one_without_a_site_are_explained() {
    let mut ann = called("Ann");
    let link = challenge_by(&mut ann);
    ann.go_to(Screen::Play);
    ann.follow(&link[..link.len() - 3]);
    assert_eq!(ann.notices(), ["challenge-is-damaged"]);

    ann.preferences().site.clear();
    ann.follow(&link);
    assert!(ann.notices() == ["challenge-is-your-own"] && ann.says("pastes the code into Akna"));
    assert_eq!(ann.copy_with("Copy code"), link["https://example.org/".len()..]);
    assert!(ann.store().races().rivals().is_empty());
}

#[test]
fn a_name_stays_text() {
    let name = "{ $x } <b>,;\"\\n";
    let mut game = Game::new(unknown("..*"));
    game.play(akna_game::Move::Open(at(1, 1)));
    let challenge = Challenge::of(game.board().recording(), &default()).unwrap().signed(name);
    let mut bo = called("Bo");
    bo.follow(&challenge.code().unwrap());
    bo.crash_and_restart();
    bo.go_to(Screen::Friends);
    assert!(bo.says(&format!("You 0 – 0 {name}")) && bo.notices().is_empty());
}

fn racing_on_the_sprint() -> Player {
    let (mut ann, mut bo) = (called("Ann"), called("Bo"));
    ann.trigger(Action::Sprint(TODAY));
    ann.race_in(60_000);
    bo.follow(&ann.link_of_this_game());
    bo.open_the_start();
    bo
}

#[test]
fn every_way_to_a_sprint_that_is_being_raced_leads_to_the_race() {
    let link = code::write(&code::daily(TODAY), None);
    let ways: [&dyn Fn(&mut Player); 5] = [
        &|bo| bo.trigger(Action::Sprint(TODAY)),
        &|bo| bo.paste(&link),
        &|bo| bo.restart_with(Some(code::read(&link).unwrap())),
        &|bo| bo.restart_with(Some(code::daily(TODAY))),
        &|bo| bo.press_words("Resume"),
    ];
    let mut bo = racing_on_the_sprint();
    for go_to_the_sprint in ways {
        bo.go_to(Screen::Play);
        go_to_the_sprint(&mut bo);
        bo.settle();
        assert!(bo.is_in(Showing::Race) && bo.phase() == Phase::Playing && !bo.is_assisted());
    }
}

#[test]
fn a_race_whose_mines_were_shown_meanwhile_counts_for_nothing() {
    let mut bo = racing_on_the_sprint();
    let mut peek = code::daily(TODAY);
    peek.mode = akna_game::Mode::Test;
    bo.second_window(Some(peek)).settle();
    bo.clear_the_board_after(5000);
    bo.settle();
    assert!(bo.says("0 to 0 so far") && bo.says("not in the score"));
    assert!(!bo.store().all_tasks().on(TODAY).sprint.unwrap().counts());
}

#[test]
fn a_races_timer_stands_still_under_any_page() {
    type WayBack = fn(&mut Player);
    let ways_back: [(Screen, WayBack); 4] = [
        (Screen::Friends, |bo| bo.press_words("Resume")),
        (Screen::Friends, |bo| bo.key(Key::Escape)),
        (Screen::Help, |bo| bo.show(Action::Back)),
        (Screen::Play, |bo| bo.press_words("Resume")),
    ];
    let (mut bo, _) = invited();
    bo.open_the_start();
    for (page, go_back) in ways_back {
        let before = bo.timer();
        bo.show(Action::Show(page));
        bo.wait(60_000);
        bo.settle();
        go_back(&mut bo);
        bo.settle();
        // A press takes about a second of its own.
        let after = bo.timer();
        assert!((before..before + 1100).contains(&after), "{page:?}: {before}, {after}");
        bo.wait(2000);
        bo.frame();
        assert_eq!((bo.is_in(Showing::Race), bo.timer()), (true, after + 2000), "{page:?}");
    }
}

#[test]
fn a_game_that_was_not_sent_waits_in_friends_until_it_is_answered() {
    let (mut ann, mut bo) = (called("Ann"), called("Bo"));
    ann.go_to(Screen::Friends);
    ann.press_words("Deal a board");
    ann.race_in(20_000);
    ann.crash_and_restart();
    ann.go_to(Screen::Friends);
    assert!(ann.says("Your games without an answer"));
    ann.press_words("Beginner · 20.00 s");

    bo.follow(&ann.copy_with("Copy link"));
    assert!(bo.says("Ann challenges you") && bo.says("Beat 20.00 s"));
    bo.race_in(30_000);
    bo.press_words("Send your result");
    ann.follow(&bo.copy_with("Copy link"));
    ann.go_to(Screen::Friends);
    assert!(ann.says("You 1 – 0 Bo") && !ann.says("without an answer"));
}
