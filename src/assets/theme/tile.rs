//! Every way that a cell can look, composed from sprites onto one sheet.

use image::{RgbaImage, imageops};

use super::picture::{LARGEST_SIDE, ThemeImage};
use super::{Sprite, Theme};

/// How strong a finished number is, out of 255.
const FINISHED: u8 = 105;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Hidden,
    Pressed,
    /// 0 to 8.
    Number(u8),
    /// 1 to 8, dimmed: a number with all its flags, and nothing left to open round it.
    Finished(u8),
    Flag,
    Question,
    /// On an open tile, after a loss.
    Mine,
    /// On a hidden tile: in Test mode.
    CoveredMine,
    Hit,
    WrongFlag,
}

impl Tile {
    pub const COUNT: usize = 25;
    pub const PER_ROW: usize = 5;

    /// The tile's place on the sheet, counted row by row from the top left.
    pub fn index(self) -> usize {
        match self {
            Self::Hidden => 0,
            Self::Pressed => 1,
            Self::Number(count) => 2 + usize::from(count.min(8)),
            Self::Flag => 11,
            Self::Question => 12,
            Self::Mine => 13,
            Self::CoveredMine => 14,
            Self::Hit => 15,
            Self::WrongFlag => 16,
            Self::Finished(count) => 16 + usize::from(count.clamp(1, 8)),
        }
    }
}

impl Theme {
    /// All tiles, opaque, each `cell_pixels` (1 to 256) square and [`Tile::PER_ROW`] to a row.
    pub fn sheet(&self, cell_pixels: u32) -> RgbaImage {
        let side = cell_pixels.clamp(1, LARGEST_SIDE);
        let background = ThemeImage::filled(side, self.colours.background);
        let over = |below: &ThemeImage, above: ThemeImage| {
            let mut both = below.clone();
            both.draw(&above);
            both
        };
        let [hidden, pressed, open] = [Sprite::Hidden, Sprite::Pressed, Sprite::Open]
            .map(|tile| over(&background, self.picture(tile).scaled(side, side, self.scaling)));
        let marked = |sprite: Sprite| {
            let tile = if sprite.tile() == Sprite::Hidden { &hidden } else { &open };
            over(tile, self.picture(sprite).fitted(side, side, self.scaling))
        };

        let mut tiles = vec![
            (Tile::Flag, marked(Sprite::Flag)),
            (Tile::Question, marked(Sprite::Question)),
            (Tile::Mine, marked(Sprite::Mine)),
            (Tile::CoveredMine, over(&hidden, self.covered_mine(side))),
            (Tile::Hit, marked(Sprite::Hit)),
            (Tile::WrongFlag, marked(Sprite::WrongFlag)),
        ];
        tiles.extend((1..=8).map(|count| (Tile::Number(count), marked(Sprite::Number(count)))));
        tiles.extend((1..=8).map(|count| {
            (Tile::Finished(count), over(&open, marked(Sprite::Number(count)).faded(FINISHED)))
        }));
        tiles.extend([(Tile::Hidden, hidden), (Tile::Pressed, pressed), (Tile::Number(0), open)]);

        let (columns, rows) = (Tile::PER_ROW as u32, Tile::COUNT.div_ceil(Tile::PER_ROW) as u32);
        let [red, green, blue] = self.colours.background;
        let mut sheet =
            RgbaImage::from_pixel(columns * side, rows * side, [red, green, blue, 255].into());
        for (tile, picture) in tiles {
            let (column, row) = (tile.index() as u32 % columns, tile.index() as u32 / columns);
            let (left, top) = (i64::from(column * side), i64::from(row * side));
            imageops::replace(&mut sheet, &picture.into_opaque_image(), left, top);
        }
        sheet
    }

    /// A mine that would hide the whole tile is drawn smaller, or it would pass for an open one.
    fn covered_mine(&self, side: u32) -> ThemeImage {
        // Skins paint the open tile into the mine's sprite.
        let mine = self.picture(Sprite::Mine).cut_out_of(self.picture(Sprite::Open));
        let inner = if mine.is_solid() { side - 2 * (side / 5) } else { side };
        mine.fitted(inner, side, self.scaling)
    }
}
