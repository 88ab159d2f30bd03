//! How a game ends on the screen, and how the next one begins.

use akna_platform::RedrawSchedule;

use super::*;
use crate::board::{MotionKind, Motions};

fn win_in(player: &mut Player, layout: &str, millis: u64) {
    player.switch(Switch::Board(Box::new(unknown(layout).into())));
    let safe = player.safe_cells();
    player.open_cell(safe[0]);
    player.wait(millis);
    safe[1..].iter().for_each(|&cell| player.open_cell(cell));
    player.settle();
}

fn motions(player: &Player) -> Vec<MotionKind> {
    player.get::<Motions>().iter().map(|motion| motion.kind).collect()
}

#[test]
fn a_win_sweeps_flags_onto_the_mines_in_the_picture_alone() {
    let mut player = Player::on("*******.*******");
    player.settle();
    assert!(player.says("14"));
    player.open(1, 8);
    assert!(player.shows(at(1, 1), Tile::Flag) && player.shows(at(1, 15), Tile::Hidden));
    assert!(player.says("13"));
    player.settle();
    assert!(player.shows(at(1, 15), Tile::Flag) && !player.says("13") && !player.says("14"));
    assert_eq!(
        (player.picture(), player.get::<Tally>().mines_left),
        ("*******2*******".into(), 14)
    );
    assert_eq!(player.get::<RedrawSchedule>().next_frame(), None);
}

#[test]
fn a_loss_has_a_blast_and_the_mines_appear_outwards_from_it() {
    let mut player = Player::on("*....***.");
    player.flag(1, 9);
    assert_eq!(motions(&player), [MotionKind::Landing]);
    player.settle();
    player.open(1, 7);
    assert_eq!(motions(&player), [MotionKind::Blast]);
    player.wait(50);
    player.frame();
    assert!(player.shows(at(1, 6), Tile::Mine) && player.shows(at(1, 1), Tile::Hidden));
    player.settle();
    assert!(player.shows(at(1, 1), Tile::Mine) && motions(&player).is_empty());
}

#[test]
fn with_reduced_motion_the_end_is_there_at_once() {
    let mut player = Player::on("*....***.");
    player.preferences().reduced_motion = true;
    player.flag(1, 9);
    player.open(1, 7);
    assert!(player.shows(at(1, 1), Tile::Mine) && motions(&player).is_empty());
}

#[test]
fn the_card_has_the_margin_to_the_old_best_also_after_the_replay() {
    let mut player = Player::on(EXAMPLE);
    win_in(&mut player, ".*.*.", 5000);
    assert!(player.says("Your first win here") && player.says("5.00 s"));
    win_in(&mut player, "*.*..", 7250);
    assert!(player.says("2.25 s behind your best"));
    win_in(&mut player, "..*.*", 1600);
    player.letter("v");
    player.key(Key::Escape);
    player.settle();
    assert!(player.says("NEW BEST TIME") && player.says("3.40 s faster than before"));
}

#[test]
fn at_a_desk_the_result_moves_no_level_s_board() {
    for (_, level) in akna_formats::options::LEVELS {
        let mut player = Player::with(Setup::seeded(level, 1));
        player.resize(1060, 660, 1.0);
        player.open(5, 5);
        let before = player.get::<Viewport>().board();
        player.open_a_mine();
        player.settle();
        assert!(player.says("% cleared in 0 s"));
        assert_eq!(player.get::<Viewport>().board(), before);
    }
}

#[test]
fn one_sentence_says_what_decided_the_game() {
    for (layout, columns, sentence) in [
        ("..*..*.", &[1, 4, 3][..], "That mine was avoidable"),
        ("..*..*.", &[1, 4, 6], "The ticked cell was safe, by one number."),
        ("*..", &[2, 1], "Just bad luck"),
        ("*..", &[3], "Won by logic alone"),
        ("*..", &[2, 3], "You had to guess once"),
        ("..*..*.", &[1, 4, 7, 5], "You were lucky: 1 guess was not needed."),
    ] {
        let mut player = Player::on(layout);
        columns.iter().for_each(|&column| player.open(1, column));
        player.settle();
        assert!(player.says(sentence) && player.says("New game"), "{sentence}");
    }
}

#[test]
fn a_figure_explains_itself_under_the_mouse_and_after_a_tap() {
    let mut player = Player::on("*.");
    player.open(1, 2);
    player.settle();
    let [efficiency, clicks] = ["Efficiency", "Clicks"].map(|name| player.pixel_of_words(name));
    player.point_at(efficiency);
    player.settle();
    assert!(player.says("Chords can lift it"));
    player.tap(clicks);
    assert!(player.says("wasted ones too") && !player.says("Chords can lift it"));
    player.tap(Vec2::new(5.0, 715.0));
    assert!(!player.says("wasted ones too"));
}

#[test]
fn space_and_a_middle_click_restart_but_not_in_the_first_half_second() {
    let restarts: [fn(&mut Player); 2] =
        [|player| player.key(Key::Space), |player| player.click(MouseButton::Middle, 1, 1)];
    for restart in restarts {
        let mut player = Player::on(EXAMPLE);
        player.open(2, 2);
        player.wait(499);
        restart(&mut player);
        assert_eq!(player.phase(), Phase::Lost);
        player.wait(1);
        restart(&mut player);
        assert_eq!(player.title(), "Akna · 28 left · turn 1");
    }
}

#[test]
fn the_face_restarts() {
    let mut player = Player::on(EXAMPLE);
    player.open(1, 1);
    player.press_at(Vec2::new(480.0, 28.0));
    assert_eq!(player.title(), "Akna · 28 left · turn 1");
}
