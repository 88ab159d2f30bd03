//! Notices for the files in a theme's folder that were meant for the game, and are misnamed.

use akna_language::{Text, text};

use super::extras::{BACKGROUND_FILE, DIGITS_FILE};
use super::typo::is_a_slip_for;
use super::{AssetFiles, Face, Sound, Sprite, style};
use crate::font;

/// A file that ends otherwise is a paint program's own, a licence or a note.
const ENDINGS: [&str; 12] =
    ["png", "jpg", "jpeg", "gif", "webp", "wav", "mp3", "ogg", "otf", "ttf", "woff2", "toml"];

impl AssetFiles {
    pub(super) fn misnamed_in(&self, folder: &str) -> Vec<Text> {
        let known = known_names();
        let files = self.entries(folder).into_iter().filter(|entry| !entry.is_folder);
        let unknown = files.map(|entry| entry.name).filter(|name| !known.contains(name));
        unknown
            .filter_map(|name| {
                let notice = text!("file-is-misnamed", name = meant_by(&name, &known)?);
                Some(notice.about_file(format!("{folder}/{name}")))
            })
            .collect()
    }
}

fn known_names() -> Vec<String> {
    let others = (Face::ALL.map(Face::file).into_iter())
        .chain(Sound::ALL.map(Sound::file))
        .chain(font::THEME_FILES)
        .chain([DIGITS_FILE, BACKGROUND_FILE, style::FILE]);
    Sprite::all().map(Sprite::file).chain(others.map(String::from)).collect()
}

fn meant_by<'a>(name: &str, known: &'a [String]) -> Option<&'a str> {
    let name = name.to_lowercase();
    // Windows hides an ending that it knows, so `mine.png` becomes `mine.png.png` unseen.
    let (stem, endings) = name.split_once('.')?;
    if !endings.split('.').all(|ending| ending == "txt" || ENDINGS.contains(&ending)) {
        return None;
    }
    let is_meant = |known: &&String| {
        known.split_once('.').is_some_and(|(known, _)| is_a_slip_for(stem.trim(), known))
    };
    let nearest =
        known.iter().filter(is_meant).min_by_key(|known| strsim::levenshtein(&name, known));
    nearest.filter(|_| endings != "txt").map(String::as_str)
}
