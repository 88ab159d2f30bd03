//! The rules of a code: one byte, which versions 1 and 2 laid out in other ways.

use akna_field::FirstClick;
use akna_game::{Guessing, Setup, WinRule};
use akna_solver::Grade;

use crate::cursor::Cursor;
use crate::listed::place;

// From the lowest bit: two bits each for an index into the first two lists, three for one into the
// third, and a switch.
const FIRST_CLICKS: [FirstClick; 3] = [FirstClick::Any, FirstClick::Safe, FirstClick::Opening];
const WIN_RULES: [WinRule; 3] = [WinRule::Reveal, WinRule::Flags, WinRule::Either];
const GUESSING: [Guessing; 8] = [
    Guessing::Luck,
    Guessing::Spared,
    Guessing::Strict,
    Guessing::NoGuess(None),
    Guessing::NoGuess(Some(Grade::Easy)),
    Guessing::NoGuess(Some(Grade::Medium)),
    Guessing::NoGuess(Some(Grade::Hard)),
    Guessing::NoGuess(Some(Grade::Evil)),
];
const HOLDS_LAYOUT: u8 = 1 << 7;

pub struct RuleBits(u8);

impl RuleBits {
    pub fn write(setup: &Setup, holds_layout: bool) -> u8 {
        place(&FIRST_CLICKS, setup.first_click)
            | place(&WIN_RULES, setup.win) << 2
            | place(&GUESSING, setup.guessing) << 4
            | if holds_layout { HOLDS_LAYOUT } else { 0 }
    }

    pub fn read(cursor: &mut Cursor, version: u8) -> Option<Self> {
        let byte = cursor.u8().ok()?;
        match version {
            1 => Self::of_version_2(byte, 0),
            2 => Self::of_version_2(byte, cursor.u8().ok()?),
            3 => Some(Self(byte)),
            _ => None,
        }
    }

    /// Bit 4 is no-guess, and bit 5 the layout. The second byte has three bits for the grade, and
    /// the rest for the rule for guesses.
    fn of_version_2(first: u8, second: u8) -> Option<Self> {
        let guessing = match (first & 1 << 4 != 0, second & 7, second >> 3) {
            (false, 0, guesses @ 0..=2) => guesses,
            (true, grade @ 0..=4, 0) => 3 + grade,
            _ => return None,
        };
        Some(Self(first & 15 | guessing << 4 | if first & 1 << 5 != 0 { HOLDS_LAYOUT } else { 0 }))
    }

    pub fn holds_layout(&self) -> bool {
        self.0 & HOLDS_LAYOUT != 0
    }

    pub fn applied_to(&self, mut setup: Setup) -> Option<Setup> {
        setup.first_click = *FIRST_CLICKS.get(usize::from(self.0 & 3))?;
        setup.win = *WIN_RULES.get(usize::from(self.0 >> 2 & 3))?;
        setup.guessing = GUESSING[usize::from(self.0 >> 4 & 7)];
        Some(setup)
    }
}
