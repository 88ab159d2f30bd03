//! A laptop's ways: two fingers on a trackpad, and a Mac's click with Ctrl.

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

/// As Windows does, in 120ths of a notch.
fn scroll_by(player: &mut Player, steps: &[i16]) {
    player.wait(1000);
    for &step in steps {
        player.scroll(f32::from(step) / 120.0);
        player.wait(10);
        player.frame();
    }
}

#[test]
fn a_trackpad_that_counts_in_notches_slides_and_a_smooth_wheel_zooms() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    let fitted = player.get::<Viewport>().cell();
    player.hover(8, 15);
    scroll_by(&mut player, &[15, 15, 30, 60, 120, 360]);
    let (cell, place) = (player.get::<Viewport>().cell(), player.pixel_of(at(8, 15)));
    assert!(cell > 2.0 * fitted, "{fitted} became {cell}");

    scroll_by(&mut player, &[2, 28, 120, 30]);
    assert_eq!(player.get::<Viewport>().cell(), cell);
    assert!(player.pixel_of(at(8, 15)).abs_diff_eq(place + Vec2::Y * 150.0, 1.0));

    scroll_by(&mut player, &[-120]);
    let smaller = player.get::<Viewport>().cell();
    assert!(smaller < cell, "after a rest the wheel zooms again");

    // Windows turns a pinch into a scroll with Ctrl.
    player.hold_key(KeyCode::ControlLeft, "Control", false);
    scroll_by(&mut player, &[-7, -53]);
    assert!(player.get::<Viewport>().cell() < smaller);
}

#[test]
fn the_wheel_of_a_mac_zooms_by_any_fraction() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    player.app.world_mut().resource_mut::<SystemPreferences>().is_apple = true;
    let fitted = player.get::<Viewport>().cell();
    player.hover(8, 15);
    scroll_by(&mut player, &[12, 103]);
    assert!(player.get::<Viewport>().cell() > fitted);
}

#[test]
fn a_pinch_or_a_slide_with_ctrl_zooms_fixed_cells() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    player.preferences().cell_size = Some(20);
    player.settle();
    player.hover(8, 15);
    player.send(PinchGesture(1.0));
    player.frame();
    assert_eq!(player.get::<Viewport>().cell(), 40.0);
    player.hold_key(KeyCode::ControlLeft, "Control", false);
    slide(&mut player, 0.0, -100.0);
    assert_eq!(player.get::<Viewport>().cell(), 33.0);
}
