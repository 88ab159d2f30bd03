//! One notice at a time, for as long as it is true. `layout/` checks that none covers a cell.

use akna_language::text;

use super::*;

#[test]
fn a_trouble_waits_behind_a_remark_and_goes_only_after_it_could_be_read() {
    let mut player = Player::on(EXAMPLE);
    player.app.world_mut().write_message(Arrival::Notice(text!("io-disk-full")));
    player.settle();
    player.show(Action::Mute);
    assert!(player.says("The sound is off") && !player.says("The disk is full"));
    player.wait(60_000);
    player.open(1, 1);
    player.open(1, 2);
    assert!(!player.says("The sound is off") && player.says("The disk is full"));
    player.wait(6000);
    player.open(1, 3);
    assert!(player.notices().is_empty());
}

#[test]
fn a_remark_goes_with_the_next_thing_that_the_player_does() {
    let ways: [fn(&mut Player); 4] = [
        |player| player.flag(1, 1),
        |player| player.letter("n"),
        |player| player.drop_file("board.txt", "*.."),
        |player| player.press_words("bad.txt: The file is empty."),
    ];
    for way in ways {
        let mut player = Player::on(EXAMPLE);
        player.drop_file("bad.txt", "");
        assert_eq!(player.notices(), ["about-file"]);
        way(&mut player);
        assert!(player.notices().is_empty());
    }
}

#[test]
fn on_a_phone_a_short_notice_leaves_a_board_that_fills_the_screen_where_it_is() {
    let mut player = Player::with(Setup::seeded(akna_field::Level::EXPERT, 1));
    player.resize(360, 640, 1.0);
    player.open(8, 15);
    let before = player.get::<Viewport>().clone();
    player.show(Action::Mute);
    assert!(player.says("The sound is off") && *player.get::<Viewport>() == before);
}

#[test]
fn the_first_tip_follows_the_flag_switch() {
    let mut player = Player::on(EXAMPLE);
    player.tap(Vec2::new(1.0, 700.0));
    assert!(player.says("Tap any cell"));
    player.press_words("Flag");
    assert!(player.says("a tap sets a flag"));
}

#[test]
fn the_answer_to_an_act_is_shown_before_a_trouble_of_the_same_frame() {
    let mut player = Player::on(EXAMPLE);
    player.app.world_mut().write_message(Arrival::Notice(text!("page-says", words = "Full.")));
    player.letter("m");
    assert_eq!(player.notices(), ["sound-is-off"]);
    player.open(1, 1);
    assert_eq!(player.notices(), ["page-says"]);
}
