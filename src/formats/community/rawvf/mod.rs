//! RAWVF, the community's replay as text: `Key: Value` lines, a board, and one event a line.

mod read;
mod write;

use akna_game::Button;
pub use read::{read, recognises};
pub use write::write;

use super::video::{Gesture, Variant};

const GESTURES: [(Gesture, &str); 9] = [
    (Gesture::Glide, "mv"),
    (Gesture::Press(Button::Left), "lc"),
    (Gesture::Release(Button::Left), "lr"),
    (Gesture::Press(Button::Right), "rc"),
    (Gesture::Release(Button::Right), "rr"),
    (Gesture::Press(Button::Middle), "mc"),
    (Gesture::Release(Button::Middle), "mr"),
    (Gesture::PressShifted, "sc"),
    (Gesture::SwitchQuestionMarks, "mt"),
];

const VARIANTS: [(Variant, &str); 6] = [
    (Variant::STANDARD, "classic"),
    (Variant::SEEN_BEFORE, "upk"),
    (Variant::HELPED, "cheat"),
    (Variant::DENSE, "density"),
    (Variant::NO_GUESS, "ng"),
    (Variant::LUCKY, "lucky"),
];
