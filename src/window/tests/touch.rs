use TouchPhase::{Ended, Moved, Started};
use akna_field::Level;
use akna_platform::PenAsMouse;

use super::*;

fn hold(player: &mut Player, cell: Position, millis: u64) {
    let pixel = player.pixel_of(cell);
    player.touch(0, Started, pixel);
    player.wait(millis);
    player.frame();
    player.touch(0, Ended, pixel);
}

#[test]
fn a_touch_either_side_of_the_long_press_time_does_exactly_one_thing() {
    for threshold in [250, 600] {
        let mut player = Player::on("...\n.*.\n...");
        player.preferences().long_press_millis = threshold;
        hold(&mut player, at(1, 1), u64::from(threshold) - 1);
        hold(&mut player, at(1, 3), u64::from(threshold) + 1);
        assert_eq!(player.picture(), "1.!\n...\n...");
        assert_eq!(player.read(|board| board.recording().moves().count()), 2);
    }
}

#[test]
fn the_flag_toggle_swaps_tap_and_long_press() {
    let mut player = Player::on("...\n.*.\n...");
    player.trigger(Action::SwitchTapTool);
    hold(&mut player, at(1, 1), 10);
    hold(&mut player, at(1, 3), 2000);
    assert_eq!(player.picture(), "!.1\n...\n...");
}

#[test]
fn a_pinch_zooms_and_a_drag_pans_and_neither_touches_a_cell() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    let (middle, fitted) = (player.pixel_of(at(8, 15)), player.get::<Viewport>().cell());
    player.touch(0, Started, middle);
    player.touch(1, Started, middle + Vec2::X * 100.0);
    player.wait(2000);
    player.touch(1, Moved, middle + Vec2::X * 200.0);
    player.touch(1, Ended, middle + Vec2::X * 200.0);
    player.touch(0, Ended, middle);
    assert!((player.get::<Viewport>().cell() / fitted - 2.0).abs() < 0.1);

    let before = player.get::<Viewport>().board().min;
    player.touch(2, Started, middle);
    player.touch(2, Moved, middle - Vec2::X * 50.0);
    player.wait(2000);
    player.touch(2, Ended, middle - Vec2::X * 50.0);
    assert_eq!(player.get::<Viewport>().board().min, before - Vec2::X * 50.0);
    assert_eq!(player.read(|board| board.recording().moves().count()), 0);
}

fn hold_the_left_button(player: &mut Player, cell: Position, millis: u64) {
    let pixel = player.pixel_of(cell);
    player.point_at(pixel);
    player.press(MouseButton::Left);
    player.frame();
    player.wait(millis);
    player.frame();
    player.release(MouseButton::Left);
    player.frame();
}

#[test]
fn a_pen_that_comes_as_the_mouse_has_the_long_press_and_the_flag_switch() {
    let mut player = Player::on("...\n.*.\n...");
    hold_the_left_button(&mut player, at(3, 3), 2000);
    player.app.insert_resource(PenAsMouse(true));
    hold_the_left_button(&mut player, at(1, 1), 10);
    hold_the_left_button(&mut player, at(2, 2), 2000);
    assert_eq!(player.picture(), "1..\n.!.\n..1");

    player.settle();
    player.press_words("Flag");
    hold_the_left_button(&mut player, at(1, 3), 10);
    hold_the_left_button(&mut player, at(3, 1), 2000);
    assert_eq!(player.picture(), "1.!\n.!.\n1.1");
}

#[test]
fn a_click_follows_the_flag_switch_only_while_that_is_shown() {
    let mut player = Player::on("...\n.*.\n...");
    player.trigger(Action::SwitchTapTool);
    player.open(1, 1);
    hold(&mut player, at(2, 2), 10);
    player.open(3, 3);
    assert_eq!(player.picture(), "1..\n.!.\n..!");
    player.open(1, 1);
    assert_eq!(player.picture(), "11.\n1!.\n..!", "a click on a number still chords");
}

#[test]
fn a_pen_that_hovers_does_not_spoil_a_long_press() {
    let mut player = Player::on("...\n.*.\n...");
    let (pressed, hovered) = (player.pixel_of(at(2, 2)), player.pixel_of(at(1, 1)));
    player.touch(0, Started, pressed);
    player.touch(1, Moved, hovered);
    player.wait(2000);
    player.frame();
    assert_eq!(player.picture(), "...\n.!.\n...");
}

#[test]
fn a_slow_pinch_leaves_no_flag() {
    for (before_the_second_finger, before_moving) in [(1000, 0), (0, 1000), (1000, 1000)] {
        let mut player = Player::with(Setup::new(Level::EXPERT));
        let (first, fitted) = (player.pixel_of(at(8, 15)), player.get::<Viewport>().cell());
        for (finger, pause) in [(0, before_the_second_finger), (1, before_moving)] {
            player.touch(finger, Started, first + Vec2::X * 100.0 * finger as f32);
            player.wait(pause);
            player.frame();
        }
        for spread in 101..=130 {
            player.wait(50);
            player.touch(1, Moved, first + Vec2::X * spread as f32);
        }
        player.touch(1, Ended, first + Vec2::X * 130.0);
        player.touch(0, Ended, first);
        assert!(player.get::<Viewport>().cell() > fitted);
        assert_eq!((player.get::<Tally>().mines_left, player.phase()), (99, Phase::Ready));
    }
}

#[test]
fn two_thumbs_both_play_when_their_touches_overlap() {
    let cases = [(10, 10, "1.1"), (1000, 10, "!.1"), (200, 200, "!.1"), (10, 1000, "...")];
    for (alone, together, top_row) in cases {
        for lifted in [[0, 1], [1, 0]] {
            let mut player = Player::on("...\n.*.\n...");
            player.preferences().long_press_millis = 300;
            let pixels = [at(1, 1), at(1, 3)].map(|cell| player.pixel_of(cell));
            for (thumb, pause) in [(0, alone), (1, together)] {
                player.touch(thumb as u64, Started, pixels[thumb]);
                player.touch(thumb as u64, Moved, pixels[thumb] + 2.0);
                player.wait(pause);
                player.frame();
            }
            for thumb in lifted {
                player.touch(thumb as u64, Ended, pixels[thumb] + 2.0);
            }
            assert_eq!(&player.picture()[..3], top_row, "{alone} ms, then {together} ms");
        }
    }
}

#[test]
fn a_pinch_zooms_fixed_cells_and_comes_back_to_their_size() {
    let mut player = Player::with(Setup::new(Level::BEGINNER));
    player.preferences().cell_size = Some(20);
    player.settle();
    let first = player.pixel_of(at(5, 5));
    player.touch(0, Started, first);
    player.touch(1, Started, first + Vec2::X * 100.0);
    for (spread, size) in [(200.0, 40.0), (150.0, 30.0), (60.0, 20.0), (30.0, 20.0)] {
        player.touch(1, Moved, first + Vec2::X * spread);
        assert_eq!(player.get::<Viewport>().cell(), size);
    }
    assert_eq!(player.preferences().cell_size, Some(20));
}
