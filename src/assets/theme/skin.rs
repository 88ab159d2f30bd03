//! The community's skins: one bitmap in the layout of Minesweeper X, or Viennasweeper's larger one.

use akna_language::{Text, text};
use image::{RgbaImage, imageops};

use super::picture::{self, ThemeImage};
use super::style::{Colours, Scaling, ThemeStyle};
use super::{Face, Sprite};

pub struct Skin {
    sheet: RgbaImage,
    cell: u32,
}

impl Skin {
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        let mut sheet = picture::decode(bytes)?;
        let (width, height) = sheet.dimensions();
        let cell = width / 9;
        if width % 9 != 0 || height < 2 * cell {
            return Err(text!("skin-wrong-size", size = format!("{width}x{height}")));
        }
        // Skins have no transparency, and some programs leave a 32-bit file's alpha at zero.
        sheet.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
        Ok(Self { sheet, cell })
    }

    pub fn sprite(&self, sprite: Sprite) -> ThemeImage {
        let (column, row) = match sprite {
            Sprite::Open => (0, 0),
            Sprite::Number(count) => (count.into(), 0),
            Sprite::Hidden => (0, 1),
            Sprite::Pressed => (1, 1),
            Sprite::Mine => (2, 1),
            Sprite::Flag => (3, 1),
            Sprite::WrongFlag => (4, 1),
            Sprite::Hit => (5, 1),
            Sprite::Question => (6, 1),
        };
        let cell = self.cell;
        ThemeImage::new(
            imageops::crop_imm(&self.sheet, column * cell, row * cell, cell, cell).to_image(),
        )
    }

    /// 0 to 9, or 10 for the minus. `None` on a sheet that ends above the digits.
    pub fn digit(&self, digit: u32) -> Option<ThemeImage> {
        let (width, height) = (self.grown(11), self.grown(21));
        self.part(digit * (width + 1), 2 * self.cell + 1, width, height)
    }

    pub fn face(&self, face: Face) -> Option<ThemeImage> {
        let side = self.grown(26);
        self.part(face as u32 * (side + 1), 2 * self.cell + self.grown(21) + 2, side, side)
    }

    pub fn style(&self) -> ThemeStyle {
        let colours = self.background().map_or(ThemeStyle::PLAIN.colours, Colours::around);
        ThemeStyle { name: None, scaling: Scaling::Pixel, colours }
    }

    /// The one pixel to the right of the counter's box, below the digits and the faces.
    fn background(&self) -> Option<[u8; 3]> {
        // The box does not grow as a whole, but as its three digits and four borders do.
        let x = 2 * self.grown(12) + 4 * self.grown(2) + 3 * self.grown(11) + 5;
        let y = 2 * self.cell + self.grown(21) + self.grown(26) + 3;
        let [red, green, blue, _] = self.sheet.get_pixel_checked(x, y)?.0;
        Some([red, green, blue])
    }

    /// A length of the 16-pixel layout. The parts grow with the cell, and the gaps do not.
    fn grown(&self, length: u32) -> u32 {
        (length * self.cell + 8) / 16
    }

    fn part(&self, x: u32, y: u32, width: u32, height: u32) -> Option<ThemeImage> {
        let part = imageops::crop_imm(&self.sheet, x, y, width, height).to_image();
        (part.dimensions() == (width, height)).then(|| ThemeImage::new(part))
    }
}
