//! What a theme may bring besides its cells: the face, the counters' digits and a background.
//! The default theme stands in for none of them. Without them the HUD draws its own.

use akna_language::{Text, text};
use image::imageops;

use super::picture::{self, ThemeImage};
use super::{AssetFiles, Skin, Theme};

pub const DIGITS_FILE: &str = "digits.png";
pub const BACKGROUND_FILE: &str = "background.png";
/// 0 to 9, and the minus.
pub const DIGITS: u32 = 11;
/// WebGL2 promises no larger texture.
const LARGEST_BACKGROUND: u32 = 2048;

/// The faces of the button, in the order that skins have them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Calm,
    /// While a cell is held down.
    Tense,
    Lost,
    Won,
    /// While the face itself is held down.
    Pressed,
}

impl Face {
    pub const ALL: [Self; 5] = [Self::Calm, Self::Tense, Self::Lost, Self::Won, Self::Pressed];

    pub(super) fn file(self) -> &'static str {
        match self {
            Self::Calm => "face.png",
            Self::Tense => "face-tense.png",
            Self::Lost => "face-lost.png",
            Self::Won => "face-won.png",
            Self::Pressed => "face-pressed.png",
        }
    }
}

#[derive(Clone)]
pub(super) struct Extras {
    /// In the order of [`Face::ALL`].
    faces: [Option<ThemeImage>; 5],
    /// All [`DIGITS`], or none.
    digits: Vec<ThemeImage>,
    background: Option<ThemeImage>,
}

impl Extras {
    pub fn read(
        files: &AssetFiles,
        folder: &str,
        skin: Option<&Skin>,
        notices: &mut Vec<Text>,
    ) -> Self {
        let path = |file| format!("{folder}/{file}");
        let faces = Face::ALL.map(|face| {
            files.open(&path(face.file()), notices, ThemeImage::read).or_else(|| skin?.face(face))
        });
        let digits = files.open(&path(DIGITS_FILE), notices, read_digits);
        let digits = digits.or_else(|| (0..DIGITS).map(|digit| skin?.digit(digit)).collect());
        let background = files.open(&path(BACKGROUND_FILE), notices, |bytes| {
            Ok(ThemeImage::within(LARGEST_BACKGROUND, picture::decode(bytes)?))
        });
        Self { faces, digits: digits.unwrap_or_default(), background }
    }
}

fn read_digits(bytes: &[u8]) -> Result<Vec<ThemeImage>, Text> {
    let strip = picture::decode(bytes)?;
    if strip.width() % DIGITS != 0 {
        return Err(text!("digits-wrong-width", width = strip.width(), digits = DIGITS));
    }
    let width = strip.width() / DIGITS;
    let cut = |digit| imageops::crop_imm(&strip, digit * width, 0, width, strip.height());
    Ok((0..DIGITS).map(|digit| ThemeImage::new(cut(digit).to_image())).collect())
}

impl Theme {
    /// The calm face stands in for a mood that has no picture.
    pub fn face(&self, face: Face) -> Option<&ThemeImage> {
        let [wanted, calm] = [face, Face::Calm].map(|face| &self.extras.faces[face as usize]);
        wanted.as_ref().or(calm.as_ref())
    }

    /// `sign` is a digit or a minus.
    pub fn digit(&self, sign: char) -> Option<&ThemeImage> {
        self.extras.digits.get("0123456789-".find(sign)?)
    }

    pub fn background(&self) -> Option<&ThemeImage> {
        self.extras.background.as_ref()
    }
}
