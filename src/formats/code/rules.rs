//! The rules of a code: one byte, which versions 1 and 2 laid out in other ways.

use akna_field::FirstClick;
use akna_game::{Guesses, Setup, WinRule};
use akna_solver::Grade;

use crate::cursor::Cursor;
use crate::listed::place;

// From the lowest bit: two bits each for an index into the first two lists, three for one into the
// third, and a switch.
const FIRST_CLICKS: [FirstClick; 3] = [FirstClick::Any, FirstClick::Safe, FirstClick::Opening];
const WIN_RULES: [WinRule; 3] = [WinRule::Reveal, WinRule::Flags, WinRule::Either];
/// No-guess, the grade and the rule for guesses, in every way that they go together.
const DEALS: [(bool, Option<Grade>, Guesses); 8] = [
    (false, None, Guesses::Luck),
    (false, None, Guesses::Spared),
    (false, None, Guesses::Strict),
    (true, None, Guesses::Luck),
    (true, Some(Grade::Easy), Guesses::Luck),
    (true, Some(Grade::Medium), Guesses::Luck),
    (true, Some(Grade::Hard), Guesses::Luck),
    (true, Some(Grade::Evil), Guesses::Luck),
];
const HOLDS_LAYOUT: u8 = 1 << 7;

pub struct Rules(u8);

impl Rules {
    /// The setup must be coherent.
    pub fn write(setup: &Setup, holds_layout: bool) -> u8 {
        place(&FIRST_CLICKS, setup.first_click)
            | place(&WIN_RULES, setup.win) << 2
            | place(&DEALS, (setup.no_guess, setup.grade, setup.guesses)) << 4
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
        let deal = match (first & 1 << 4 != 0, second & 7, second >> 3) {
            (false, 0, guesses @ 0..=2) => guesses,
            (true, grade @ 0..=4, 0) => 3 + grade,
            _ => return None,
        };
        Some(Self(first & 15 | deal << 4 | if first & 1 << 5 != 0 { HOLDS_LAYOUT } else { 0 }))
    }

    pub fn holds_layout(&self) -> bool {
        self.0 & HOLDS_LAYOUT != 0
    }

    pub fn applied_to(&self, mut setup: Setup) -> Option<Setup> {
        setup.first_click = *FIRST_CLICKS.get(usize::from(self.0 & 3))?;
        setup.win = *WIN_RULES.get(usize::from(self.0 >> 2 & 3))?;
        (setup.no_guess, setup.grade, setup.guesses) = DEALS[usize::from(self.0 >> 4 & 7)];
        Some(setup)
    }
}
