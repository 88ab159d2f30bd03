use MouseButton::{Left, Middle, Right};
use bevy::window::WindowFocused;

use super::*;

/// An open 1 at (1, 1) with its mine at (2, 2), and no zeros.
const CORNER: &str = "...\n.*.\n...";

#[test]
fn clicks_inside_one_frame_all_count_each_at_its_own_place() {
    let mut player = Player::on(EXAMPLE);
    for cell in [at(1, 1), at(1, 2), at(1, 3), at(2, 3)] {
        let pixel = player.pixel_of(cell);
        player.click_at(pixel, Left);
    }
    player.frame();
    assert_eq!(player.title(), "Akna · 24 left · turn 5");
    assert!(player.shows(at(2, 3), Tile::Number(2)), "the picture changes in the click's frame");
}

#[test]
fn a_cell_sinks_on_press_and_a_release_off_the_board_cancels() {
    let mut player = Player::on(CORNER);
    player.hover(1, 1);
    player.press(Left);
    player.frame();
    assert!(player.shows(at(1, 1), Tile::Pressed));
    player.point_at(Vec2::new(1.0, 300.0));
    player.release(Left);
    player.frame();
    assert!(player.shows(at(1, 1), Tile::Hidden));
    assert_eq!(player.phase(), Phase::Ready);
}

#[test]
fn corners_are_exact_at_every_scale_factor() {
    let mut player = Player::on(EXAMPLE);
    for scale in [1.0, 1.25, 1.5, 2.0] {
        player.resize(1001, 777, scale);
        let mines_left_after_flagging = |player: &mut Player, pixel| {
            player.click_at(pixel, Right);
            player.frame();
            let seen = (player.get::<Tally>().mines_left, player.picture());
            player.click_at(pixel, Right);
            player.frame();
            seen
        };
        for cell in [at(1, 1), at(1, 6), at(6, 1), at(6, 6)] {
            let Rect { min, max } = player.get::<Viewport>().rect_of(cell);
            for pixel in
                [min, max - 1.0, Vec2::new(min.x, max.y - 1.0), Vec2::new(max.x - 1.0, min.y)]
            {
                let picture = mines_left_after_flagging(&mut player, pixel).1;
                assert_eq!(
                    picture.find('!'),
                    Some(usize::from(cell.row * 7 + cell.column)),
                    "{pixel} at {scale}"
                );
            }
        }
        let Rect { min, max } = player.get::<Viewport>().board();
        for pixel in [min - Vec2::X, min - Vec2::Y, max - Vec2::X, max - Vec2::Y] {
            assert_eq!(mines_left_after_flagging(&mut player, pixel).0, 8, "{pixel} at {scale}");
        }
    }
}

#[test]
fn both_buttons_inside_one_frame_make_one_chord() {
    let mut player = Player::on(CORNER);
    player.open(1, 1);
    player.flag(2, 2);
    player.hover(1, 2);
    player.press(Left);
    player.press(Right);
    player.hover(1, 1);
    player.release(Left);
    player.release(Right);
    player.frame();
    assert_eq!(player.picture(), "11.\n1!.\n...");
    assert_eq!(player.get::<Tally>().turn, 3);
    assert!(player.read(|board| board.recording().moves().count() == 3));
    assert!(player.shows(at(1, 3), Tile::Hidden));
}

#[test]
fn a_chord_shows_the_neighbours_pressed_until_the_focus_is_lost() {
    let mut player = Player::on(CORNER);
    player.open(1, 1);
    player.press(Middle);
    player.frame();
    assert!([at(1, 2), at(2, 1), at(2, 2)].iter().all(|&cell| player.shows(cell, Tile::Pressed)));
    let window = player.window;
    player.send(WindowFocused { window, focused: false });
    player.frame();
    assert!([at(1, 2), at(2, 1), at(2, 2)].iter().all(|&cell| player.shows(cell, Tile::Hidden)));
}

#[test]
fn the_one_and_a_half_click_flags_and_then_chords() {
    let mut player = Player::on(CORNER);
    player.open(1, 1);
    player.hover(2, 2);
    player.press(Right);
    player.frame();
    player.hover(1, 1);
    player.press(Left);
    player.release(Left);
    player.release(Right);
    player.frame();
    assert_eq!(player.picture(), "11.\n1!.\n...");
}

#[test]
fn a_two_chords_only_with_two_flags_by_mouse_touch_or_keys() {
    let mut player = Player::on("*.*\n...\n...");
    player.open(1, 2);
    let pixel = player.pixel_of(at(1, 2));
    for flags in [&[][..], &[(1, 1)], &[(1, 3), (2, 2)]] {
        flags.iter().for_each(|&(row, column)| player.flag(row, column));
        player.open(1, 2);
        player.click(Middle, 1, 2);
        player.touch(0, TouchPhase::Started, pixel);
        player.touch(0, TouchPhase::Ended, pixel);
        [Key::Home, Key::ArrowRight, Key::Space].into_iter().for_each(|key| player.key(key));
        assert_eq!(player.get::<Tally>().remaining, 6);
    }
    player.flag(2, 2);
    [Key::Home, Key::ArrowRight, Key::Space].into_iter().for_each(|key| player.key(key));
    assert_eq!(player.get::<Tally>().remaining, 3);
}

#[test]
fn chording_by_left_click_can_be_turned_off() {
    let mut player = Player::on(CORNER);
    player.preferences().left_click_chords = false;
    player.open(1, 1);
    player.flag(2, 2);
    player.open(1, 1);
    assert_eq!(player.picture(), "1..\n.!.\n...");
    player.click(Middle, 1, 1);
    assert_eq!(player.picture(), "11.\n1!.\n...");
}

#[test]
fn the_options_swap_buttons_open_on_press_and_add_question_marks() {
    let mut player = Player::on(CORNER);
    let mut preferences = player.preferences();
    (preferences.swap_buttons, preferences.open_on_press, preferences.question_marks) =
        (true, true, true);
    player.click(Left, 3, 3);
    player.click(Left, 3, 3);
    player.hover(1, 1);
    player.press(Right);
    player.frame();
    assert_eq!(player.picture(), "1..\n...\n..?");
}

#[test]
fn a_click_on_the_hud_never_reaches_the_board() {
    let mut player = Player::with(Setup::new(akna_field::Level::EXPERT));
    player.hover(8, 15);
    player.scroll(5.0);
    player.scroll(5.0);
    player.frame();
    for pixel in [Vec2::new(300.0, 25.0), Vec2::new(20.0, 700.0)] {
        assert!(
            player.get::<Viewport>().board().contains(pixel),
            "the board reaches under the HUD"
        );
        player.click_at(pixel, Left);
        player.frame();
    }
    player.key(Key::Escape);
    player.settle();
    player.click_at(Vec2::new(600.0, 300.0), Left);
    player.settle();
    assert!(player.is_in(Screen::Board), "a click beside the menu closes it");
    assert_eq!(player.phase(), Phase::Ready);
}

#[test]
fn the_middle_button_chords_where_it_comes_up_after_a_flag_even_on_a_zoomed_board() {
    let mut player = Player::on(CORNER);
    player.open(1, 1);
    player.resize(400, 400, 1.0);
    player.hover(2, 2);
    player.scroll(2.0);
    player.settle();
    assert!(player.get::<Viewport>().overflows());
    player.hover(2, 2);
    player.press(Right);
    player.press(Middle);
    player.release(Right);
    player.hover(1, 1);
    player.release(Middle);
    player.frame();
    assert_eq!(player.picture(), "11.\n1!.\n...");
}
