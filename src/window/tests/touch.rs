use TouchPhase::{Ended, Moved, Started};
use akna_field::Level;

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
