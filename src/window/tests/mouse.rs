use MouseButton::{Left, Middle, Right};
use akna_clicks::measures::Measures;
use akna_field::Level;
use akna_game::Move;
use bevy::window::WindowFocused;

use super::*;
use crate::advice::Advice;
use crate::input::TouchScreen;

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
    let mut player = Player::with(Setup::new(Level::EXPERT));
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
    player.click_at(Vec2::new(480.0, 600.0), Left);
    player.settle();
    assert!(player.is_in(Screen::Play), "a page takes the click");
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

fn slide_a_click(player: &mut Player, button: MouseButton, from: Position, way: Vec2) {
    let pixel = player.pixel_of(from);
    player.wait(1000);
    player.point_at(pixel);
    player.press(button);
    player.frame();
    player.point_at(pixel + way);
    player.release(button);
    player.frame();
}

#[test]
fn with_fixed_cells_a_click_that_slides_never_drags() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    player.preferences().live_counters = true;
    for (width, height, size) in [(1280, 720, 35), (1280, 720, 48), (900, 600, 28), (900, 600, 31)]
    {
        player.preferences().cell_size = Some(size);
        player.resize(width, height, 1.0);
        player.letter("3");
        let (before, way) = (player.get::<Viewport>().board(), Vec2::X * 2.0 * size as f32);
        slide_a_click(&mut player, Left, at(8, 15), way);
        slide_a_click(&mut player, Middle, at(8, 15), way);
        assert_eq!(player.get::<Viewport>().board(), before, "{size}");
        let moves = Vec::from_iter(player.recording().moves());
        assert_eq!(moves, [Move::Open(at(8, 17)), Move::Chord(at(8, 17))], "{size}");
    }
}

#[test]
fn fixed_cells_are_moved_by_the_wheel_a_drag_with_shift_and_the_minimap() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    player.preferences().cell_size = Some(64);
    player.settle();
    let before = player.get::<Viewport>().board().min;
    player.hover(8, 15);
    player.scroll(1.0);
    player.frame();
    player.shift(ButtonState::Pressed);
    slide_a_click(&mut player, Left, at(8, 15), Vec2::X * 50.0);
    player.shift(ButtonState::Released);
    assert_eq!(player.get::<Viewport>().board().min, before + Vec2::new(50.0, 100.0));
    player.press_at(player.get::<Viewport>().minimap().unwrap().min + 1.0);
    assert_eq!(player.get::<Viewport>().visible().next(), Some(at(1, 1)));
    assert_eq!(player.recording().moves().count(), 0);
}

#[test]
fn with_open_on_press_a_drag_opens_nothing_and_a_click_opens_the_pressed_cell() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    player.preferences().open_on_press = true;
    player.hover(8, 15);
    player.scroll(4.0);
    player.settle();
    let before = player.get::<Viewport>().board().min;
    slide_a_click(&mut player, Left, at(8, 15), Vec2::X * 120.0);
    assert_eq!(player.get::<Viewport>().board().min, before + Vec2::X * 120.0);
    assert_eq!(player.recording().moves().count(), 0);

    let edge = player.get::<Viewport>().rect_of(at(8, 15)).max - 2.0;
    player.point_at(edge);
    player.press(Left);
    player.point_at(edge + 5.0);
    player.release(Left);
    player.frame();
    assert_eq!(Vec::from_iter(player.recording().moves()), [Move::Open(at(8, 15))]);
}

#[test]
fn with_open_on_press_a_chord_of_both_buttons_is_one_click() {
    for left_click_chords in [true, false] {
        for buttons in [[Left, Right], [Right, Left]] {
            let mut player = Player::on(CORNER);
            player.preferences().open_on_press = true;
            player.preferences().left_click_chords = left_click_chords;
            player.open(1, 1);
            player.flag(2, 2);
            player.hover(1, 1);
            buttons.into_iter().for_each(|button| player.press(button));
            buttons.into_iter().for_each(|button| player.release(button));
            player.frame();
            assert_eq!(player.picture(), "11.\n1!.\n...");
            assert_eq!(player.read(|board| Measures::of_board(board).clicks.total()), 3);
        }
    }
}

/// No frame passes.
fn click_or_tap(player: &mut Player, pixel: Vec2, by_touch: bool) {
    if !by_touch {
        return player.click_at(pixel, Left);
    }
    for phase in [TouchPhase::Started, TouchPhase::Ended] {
        let window = player.window;
        player.send(TouchInput { phase, position: pixel, window, force: None, id: 0 });
    }
}

#[test]
fn what_follows_a_click_on_the_hud_in_one_frame_comes_after_it() {
    for by_touch in [false, true] {
        let mut player = Player::with(Setup::new(Level::EXPERT));
        player.open(1, 1);
        player.settle();
        let face = Vec2::new(480.0, 28.0);
        for pixel in [face, player.pixel_of(at(8, 15))] {
            click_or_tap(&mut player, pixel, by_touch);
        }
        player.type_key(Key::Character("p".into()));
        player.settle();
        assert_eq!(
            Vec::from_iter(player.recording().moves()),
            [Move::Open(at(8, 15))],
            "{by_touch}"
        );
        assert!(player.is_in(Pause::Paused));
    }
}

#[test]
fn two_clicks_on_the_hud_in_one_frame_both_count() {
    for by_touch in [false, true] {
        let mut player = Player::on(EXAMPLE);
        player.app.world_mut().resource_mut::<TouchScreen>().in_use = by_touch;
        player.open(1, 1);
        player.open(1, 2);
        player.settle();
        for pixel in ["Undo", "Odds"].map(|button| player.pixel_of_words(button)) {
            click_or_tap(&mut player, pixel, by_touch);
        }
        player.settle();
        assert!(player.picture().starts_with("1.") && player.get::<Advice>().shows_odds);
    }
}

#[test]
fn a_click_in_the_frame_that_opens_the_menu_opens_no_cell() {
    let mut player = Player::on(EXAMPLE);
    player.settle();
    for pixel in [Vec2::new(26.0, 28.0), player.pixel_of(at(3, 5))] {
        player.click_at(pixel, Left);
    }
    player.settle();
    assert_eq!(player.phase(), Phase::Ready);
}
