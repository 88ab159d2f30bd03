//! A Mac's ways: a click with Ctrl, and two fingers on a trackpad.

use akna_field::Level;
use akna_platform::SystemPreferences;
use bevy::input::gestures::PinchGesture;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};

use super::*;

fn slide(player: &mut Player, x: f32, y: f32) {
    let (unit, phase, window) = (MouseScrollUnit::Pixel, TouchPhase::Moved, player.window);
    player.send(MouseWheel { unit, x, y, window, phase });
    player.frame();
}

#[test]
fn a_click_with_ctrl_flags_on_a_mac_alone() {
    for (is_apple, sight) in [(true, Sight::Flag), (false, Sight::Hit)] {
        let mut player = Player::on(EXAMPLE);
        player.app.world_mut().resource_mut::<SystemPreferences>().is_apple = is_apple;
        player.hold_key(KeyCode::ControlLeft, "Control", false);
        player.open(2, 2);
        assert_eq!(player.read(|board| board.sight(at(2, 2))), sight);
    }
}

#[test]
fn a_pinch_zooms_and_a_slide_pans() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    let fitted = player.get::<Viewport>().cell();
    player.hover(8, 15);
    player.send(PinchGesture(1.0));
    player.frame();
    let (cell, place) = (player.get::<Viewport>().cell(), player.pixel_of(at(8, 15)));
    assert!((cell - 2.0 * fitted).abs() <= 2.0, "{fitted} became {cell}");

    slide(&mut player, 40.0, -30.0);
    assert_eq!(player.get::<Viewport>().cell(), cell);
    assert!(player.pixel_of(at(8, 15)).abs_diff_eq(place + Vec2::new(40.0, -30.0), 1.0));

    player.hold_key(KeyCode::ControlLeft, "Control", false);
    slide(&mut player, 0.0, -100.0);
    assert!(player.get::<Viewport>().cell() < cell);
}
