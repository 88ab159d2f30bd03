//! The files of `assets/`, which anyone can change: where they are found ([`AssetFiles`]), and the
//! themes, sounds and fonts that are read from them. No Bevy. `docs/modding.md` describes them.

mod built_in;
mod files;
mod font;
mod installed;
mod layer;
mod theme;
mod translocation;

pub use files::AssetFiles;
pub use font::NAMES_FONT;
pub use installed::WatchList;
pub use theme::NotCopied;
pub use theme::{Colours, Face, Skin, Sound, Sprite, Theme, ThemeImage, Tile};
