use super::Button::{Left, Middle, Right};
use super::*;

const HERE: Position = Position::new(0, 0);
const THERE: Position = Position::new(1, 1);

fn hidden(position: Position) -> Option<PointedCell> {
    Some(PointedCell { position, is_revealed: false })
}

fn number(position: Position) -> Option<PointedCell> {
    Some(PointedCell { position, is_revealed: true })
}

fn mouse_with(options: MouseOptions) -> Mouse {
    let mut mouse = Mouse::default();
    mouse.options = options;
    mouse
}

#[test]
fn the_left_button_opens_where_it_is_released() {
    let mut mouse = Mouse::default();
    assert_eq!(mouse.press(Left, hidden(HERE)), None);
    assert_eq!(mouse.pending(THERE), Some(Move::OpenOnly(THERE)));
    assert_eq!(mouse.release(Left, Some(THERE)), Some(Move::OpenOnly(THERE)));
    assert_eq!(mouse.pending(THERE), None);
}

#[test]
fn a_release_off_the_board_cancels() {
    let mut mouse = Mouse::default();
    for button in [Left, Middle] {
        mouse.press(button, hidden(HERE));
        assert_eq!(mouse.release(button, None), None);
    }
}

#[test]
fn the_right_button_flags_on_the_press() {
    let mut mouse = Mouse::default();
    assert_eq!(mouse.press(Right, hidden(HERE)), Some(Move::ToggleFlag(HERE)));
    assert_eq!(mouse.release(Right, Some(HERE)), None);
}

#[test]
fn both_buttons_make_one_chord_in_any_order() {
    for presses in [[Left, Right], [Right, Left]] {
        for releases in [[Left, Right], [Right, Left]] {
            let mut mouse = Mouse::default();
            assert_eq!(presses.map(|button| mouse.press(button, number(HERE))), [None; 2]);
            let moves = releases.map(|button| mouse.release(button, Some(THERE)));
            assert_eq!(moves, [Some(Move::Chord(THERE)), None]);
        }
    }
}

#[test]
fn the_middle_button_chords() {
    let mut mouse = Mouse::default();
    assert_eq!(mouse.press(Middle, number(HERE)), None);
    assert_eq!(mouse.release(Middle, Some(HERE)), Some(Move::Chord(HERE)));
}

#[test]
fn the_middle_button_chords_where_it_comes_up_whatever_the_others_do() {
    for (other, its_move) in [(Left, Move::OpenOnly(HERE)), (Right, Move::ToggleFlag(HERE))] {
        for presses in [[other, Middle], [Middle, other]] {
            for releases in [[other, Middle], [Middle, other]] {
                let mut mouse = Mouse::default();
                let mut moves = Vec::from(presses.map(|button| mouse.press(button, hidden(HERE))));
                for button in releases {
                    let at = if button == Middle { THERE } else { HERE };
                    moves.push(mouse.release(button, Some(at)));
                    assert!(button != Middle || moves.pop() == Some(Some(Move::Chord(THERE))));
                }
                assert_eq!(Vec::from_iter(moves.into_iter().flatten()), [its_move]);
            }
        }
    }
}

#[test]
fn a_click_and_a_half_flags_and_then_chords() {
    let mut mouse = Mouse::default();
    assert_eq!(mouse.press(Right, hidden(HERE)), Some(Move::ToggleFlag(HERE)));
    assert_eq!(mouse.press(Left, number(THERE)), None);
    assert_eq!(mouse.release(Left, Some(THERE)), Some(Move::Chord(THERE)));
    assert_eq!(mouse.release(Right, Some(THERE)), None);
}

#[test]
fn losing_the_focus_in_mid_press_leaves_nothing_pressed() {
    let mut mouse = Mouse::default();
    mouse.press(Left, hidden(HERE));
    mouse.let_go();
    assert_eq!(
        (
            [Button::Left, Button::Right, Button::Middle].map(|button| mouse.is_held(button)),
            mouse.pending(HERE)
        ),
        ([false; 3], None)
    );
    assert_eq!(mouse.release(Left, Some(HERE)), None);
}

#[test]
fn the_options_change_the_moves() {
    let all = MouseOptions { left_click_chords: true, question_marks: true, open_on_press: true };
    let mut mouse = mouse_with(all);
    assert_eq!(mouse.press(Left, hidden(HERE)), Some(Move::Open(HERE)));
    assert_eq!(mouse.release(Left, Some(HERE)), None);
    assert_eq!(mouse.press(Right, hidden(THERE)), Some(Move::CycleMark(THERE)));
}

#[test]
fn with_open_on_press_a_chord_begun_with_the_left_button_is_one_move() {
    for (left_click_chords, released_on, expected) in [
        (false, HERE, &[Move::Chord(HERE)][..]),
        (true, HERE, &[Move::Open(HERE)]),
        (true, THERE, &[Move::Open(HERE), Move::Chord(THERE)]),
    ] {
        let mut mouse = mouse_with(MouseOptions {
            left_click_chords,
            open_on_press: true,
            question_marks: false,
        });
        let presses = [Left, Right].map(|button| mouse.press(button, number(HERE)));
        let releases = [Left, Right].map(|button| mouse.release(button, Some(released_on)));
        assert_eq!(Vec::from_iter(presses.into_iter().chain(releases).flatten()), expected);
    }
}
