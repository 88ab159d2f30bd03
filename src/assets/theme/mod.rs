//! Themes: sprites, colours, sounds and fonts, from files that anyone can change.

mod catalogue;
mod copying;
mod extras;
mod misnamed;
mod picture;
mod skin;
mod sound;
mod sprite;
mod style;
#[cfg(test)]
mod tests;
mod tile;
mod typo;

use akna_language::Text;
pub use copying::NotCopied;
use extras::Extras;
pub use extras::Face;
pub use picture::ThemeImage;
pub use skin::Skin;
pub use sound::Sound;
pub use sprite::Sprite;
pub use style::Colours;
use style::{Scaling, ThemeStyle};
pub use tile::Tile;

use crate::AssetFiles;

/// A look for the game, with every gap in its files filled.
#[derive(Clone)]
pub struct Theme {
    /// As in [`AssetFiles::list`], however the theme was asked for.
    pub id: String,
    pub colours: Colours,
    scaling: Scaling,
    /// In the order of [`Sprite::all`].
    sprites: Vec<ThemeImage>,
    /// In the order of [`Sound::ALL`].
    sounds: [Option<Vec<u8>>; 4],
    extras: Extras,
    /// It goes in front of the game's own fonts.
    pub font: Option<Vec<u8>>,
}

impl Theme {
    pub const DEFAULT: &str = "light";
    /// The default where the system is in its dark mode.
    pub const DARK: &str = "dark";

    /// Never fails: the default theme stands in for whatever is missing or broken, and each
    /// broken file gets a notice.
    pub fn load(files: &AssetFiles, name: &str) -> (Self, Vec<Text>) {
        let mut notices = Vec::new();
        let id = files.find_theme(name).unwrap_or_else(|notice| {
            notices.push(notice);
            Self::DEFAULT.to_owned()
        });
        let (own, default) = (format!("themes/{id}"), format!("themes/{}", Self::DEFAULT));

        let skin = files.skin_of(&id).and_then(|path| files.open(&path, &mut notices, Skin::read));
        let mut style = ThemeStyle::PLAIN;
        if own != default {
            style.read(files, &default, &mut notices);
        }
        if let Some(skin) = &skin {
            style = skin.style();
        }
        style.read(files, &own, &mut notices);

        let sprites = Sprite::all()
            .map(|sprite| {
                let mut from = |folder: &str| {
                    files.open(
                        &format!("{folder}/{}", sprite.file()),
                        &mut notices,
                        ThemeImage::read,
                    )
                };
                from(&own)
                    .or_else(|| skin.as_ref().map(|skin| skin.sprite(sprite)))
                    .or_else(|| from(&default))
                    .unwrap_or_else(|| sprite.plain())
            })
            .collect();
        let sounds = Sound::ALL.map(|sound| {
            [own.as_str(), "sounds"].into_iter().find_map(|folder| {
                files.open(&format!("{folder}/{}", sound.file()), &mut notices, sound::checked)
            })
        });

        let extras = Extras::read(files, &own, skin.as_ref(), &mut notices);
        let font = files.font_of_theme(&own, &mut notices);
        notices.extend(files.misnamed_in(&own));
        // The default theme is its own fallback, so its broken files were met twice.
        notices.dedup();
        let ThemeStyle { colours, scaling, .. } = style;
        (Self { id, colours, scaling, sprites, sounds, extras, font }, notices)
    }

    /// The bytes of a WAV file that decodes to its end.
    pub fn sound(&self, sound: Sound) -> Option<&[u8]> {
        self.sounds[sound as usize].as_deref()
    }

    /// One of this theme's pictures at a size in pixels, scaled as the theme asks.
    pub fn scaled(&self, picture: &ThemeImage, width: u32, height: u32) -> ThemeImage {
        picture.scaled(width.max(1), height.max(1), self.scaling)
    }

    pub fn picture(&self, sprite: Sprite) -> &ThemeImage {
        &self.sprites[sprite.index()]
    }
}
