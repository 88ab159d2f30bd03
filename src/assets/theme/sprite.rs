//! The pictures that a theme is made of, one file each.

use image::{Rgba, RgbaImage};

use super::picture::ThemeImage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sprite {
    Hidden,
    Pressed,
    Open,
    /// 1 to 8.
    Number(u8),
    Flag,
    Question,
    Mine,
    Hit,
    WrongFlag,
}

impl Sprite {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let marks = [Self::Flag, Self::Question, Self::Mine, Self::Hit, Self::WrongFlag];
        let tiles = [Self::Hidden, Self::Pressed, Self::Open];
        tiles.into_iter().chain((1..=8).map(Self::Number)).chain(marks)
    }

    pub(super) fn index(self) -> usize {
        Self::all().position(|sprite| sprite == self).unwrap_or_default()
    }

    pub(super) fn file(self) -> String {
        let name = match self {
            Self::Hidden => "hidden",
            Self::Pressed => "pressed",
            Self::Open => "open",
            Self::Number(count) => &count.to_string(),
            Self::Flag => "flag",
            Self::Question => "question",
            Self::Mine => "mine",
            Self::Hit => "hit",
            Self::WrongFlag => "wrong-flag",
        };
        format!("{name}.png")
    }

    /// The whole tile that this sprite is drawn over, or is.
    pub(super) fn tile(self) -> Self {
        match self {
            Self::Hidden | Self::Flag | Self::Question | Self::WrongFlag => Self::Hidden,
            Self::Open | Self::Number(_) | Self::Mine | Self::Hit => Self::Open,
            Self::Pressed => Self::Pressed,
        }
    }

    /// The last resort, for a page that lacks even the default theme: flat squares, with the
    /// numbers as pips like a die's. Each bit of a pattern is one place in a grid of 3 by 3.
    pub(super) fn plain(self) -> ThemeImage {
        const PIPS: [u16; 9] = [0, 0o020, 0o104, 0o124, 0o505, 0o525, 0o555, 0o575, 0o757];
        const RED: [u8; 3] = [200, 30, 30];
        const BLACK: [u8; 3] = [20; 3];
        let ([red, green, blue], pattern) = match self {
            Self::Hidden => ([130, 160, 200], None),
            Self::Pressed => ([190, 205, 225], None),
            Self::Open => ([255; 3], None),
            Self::Number(count) => (BLACK, Some(PIPS[usize::from(count)])),
            Self::Flag => (RED, Some(0o133)),
            Self::Question => (BLACK, Some(0o267)),
            Self::Mine => (BLACK, Some(0o272)),
            Self::Hit => (RED, Some(0o272)),
            Self::WrongFlag => (RED, Some(0o525)),
        };
        let is_inked = |x: u32, y: u32| match pattern {
            None => x < 31 && y < 31,
            Some(pattern) => {
                let place = |at: u32| (4..28).contains(&at).then(|| (at - 4) / 8);
                let in_gap = x % 8 == 3 || y % 8 == 3;
                place(x).zip(place(y)).is_some_and(|(x, y)| pattern >> (y * 3 + x) & 1 == 1)
                    && !in_gap
            }
        };
        let pixel = |x, y| Rgba([red, green, blue, if is_inked(x, y) { 255 } else { 0 }]);
        ThemeImage::new(RgbaImage::from_fn(32, 32, pixel))
    }
}
