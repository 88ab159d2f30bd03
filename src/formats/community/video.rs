//! What the community's replays have in common: a layout, and what the mouse did on it.

use akna_field::{Layout, Position};
use akna_game::{Button, Guessing, MouseOptions, Point};
use akna_language::{Text, text};

pub(super) const PROGRAM: &str = concat!("Akna ", env!("CARGO_PKG_VERSION"));

pub struct Video {
    pub layout: Layout,
    pub options: MouseOptions,
    pub events: Vec<Event>,
    pub stated: Stated,
}

/// What a file says of its game, as opposed to what its moves show.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stated {
    pub player: Option<String>,
    pub program: Option<String>,
    pub millis: Option<u32>,
    pub won: Option<bool>,
    pub variant: Option<Variant>,
    /// The game had help or a known board, where the variant has something else to say.
    pub is_assisted: bool,
    /// The game was read from one of the community's formats.
    pub is_imported: bool,
    /// The pointer's, from the file's own pixels, which may be finer than those of a recording.
    pub path: Option<f64>,
}

impl Stated {
    pub(crate) fn was_seen_before(&self) -> bool {
        self.variant == Some(Variant::SEEN_BEFORE)
    }

    pub(crate) fn had_hints(&self) -> bool {
        self.variant == Some(Variant::HELPED) || self.is_assisted && !self.was_seen_before()
    }
}

/// The kind of game, by the number that EVF and RMV give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant(pub(super) u16);

impl Variant {
    pub(super) const STANDARD: Self = Self(0);
    pub(super) const SEEN_BEFORE: Self = Self(1);
    pub(super) const HELPED: Self = Self(2);
    pub(super) const DENSE: Self = Self(3);
    /// The first click is an opening, as in Windows 7.
    pub(super) const OPENING_START: Self = Self(4);
    pub(super) const NO_GUESS: Self = Self(5);
    pub(super) const STRICT: Self = Self(7);
    pub(super) const LUCKY: Self = Self(8);

    pub(super) fn guessing(self) -> Guessing {
        match self {
            Self::STRICT => Guessing::Strict,
            Self::LUCKY => Guessing::Spared,
            _ => Guessing::Luck,
        }
    }

    /// Refuses the variants whose chords or flags spread by themselves.
    pub(super) fn new(number: u16) -> Result<Self, Text> {
        match number {
            11..=16 => Err(text!("replay-has-other-rules", rule = format!("mode {number}"))),
            _ => Ok(Self(number)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub millis: u32,
    pub gesture: Gesture,
    /// In sixteenths of a cell, as a [`Point`] is, but not rounded.
    pub place: [f64; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Glide,
    Press(Button),
    Release(Button),
    /// A press if the button is up, and a release if it is down.
    Flip(Button),
    /// Whichever of left and right is up goes down.
    PressOther,
    /// The left button with Shift, which chords.
    PressShifted,
    /// A flag that stood before the clock started.
    EarlyFlag,
    SwitchQuestionMarks,
}

impl Gesture {
    /// In the order of their codes in EVF, from 1. RMV shares the first seven.
    const CODED: [Self; 12] = [
        Self::Glide,
        Self::Press(Button::Left),
        Self::Release(Button::Left),
        Self::Press(Button::Right),
        Self::Release(Button::Right),
        Self::Press(Button::Middle),
        Self::Release(Button::Middle),
        Self::EarlyFlag,
        Self::PressOther,
        Self::Flip(Button::Left),
        Self::Flip(Button::Right),
        Self::Flip(Button::Middle),
    ];

    pub(super) fn of_code(code: u8) -> Result<Self, Text> {
        let gesture = usize::from(code).checked_sub(1).and_then(|index| Self::CODED.get(index));
        gesture.copied().ok_or_else(|| unknown_event(code))
    }

    pub(super) fn code(self) -> Option<u8> {
        (1..).zip(Self::CODED).find(|&(_, gesture)| gesture == self).map(|(code, _)| code)
    }
}

impl Event {
    pub(super) fn at(millis: u32, gesture: Gesture, point: Point) -> Self {
        Self { millis, gesture, place: [point.x.into(), point.y.into()] }
    }

    pub(super) fn early_flag(cell: Position) -> Self {
        Self::at(0, Gesture::EarlyFlag, Point::centre_of(cell))
    }

    /// Rounds down, so the point lies in the same cell.
    pub(super) fn point(&self) -> Point {
        let [x, y] = self.place.map(|along| along.floor() as i16);
        Point { x, y }
    }
}

pub(super) fn unknown_event(code: u8) -> Text {
    text!("replay-has-unknown-event", code = code)
}

/// The pixels along a cell's side, never 0.
#[derive(Clone, Copy)]
pub(super) struct CellSize(f64);

impl CellSize {
    pub const CLASSIC: Self = Self(16.0);

    pub fn new(pixels: u8) -> Result<Self, Text> {
        if pixels == 0 { Err(text!("replay-has-no-cell-size")) } else { Ok(Self(pixels.into())) }
    }

    pub fn place(self, x: i32, y: i32) -> [f64; 2] {
        [x, y].map(|pixels| f64::from(pixels) * f64::from(Point::PER_CELL) / self.0)
    }
}
