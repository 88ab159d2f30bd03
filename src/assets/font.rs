//! The fonts, checked before egui sees them: it panics on a file that is no font.

use akna_language::{Language, Text, text};
use skrifa::{FontRef, MetadataProvider};

use super::AssetFiles;

/// The names that a font can have in a theme's folder.
pub const THEME_FILES: [&str; 2] = ["font.otf", "font.ttf"];

const CHINESE_FONT: &str = "fonts/chinese.otf";
/// For the names of players and files: common Chinese characters, kana, Cyrillic and Greek.
pub const NAMES_FONT: &str = "fonts/names.otf";

impl AssetFiles {
    /// The font for a language's script. The Chinese one holds no Latin letters, so it goes behind
    /// the English one. `None` only on the web, while the file is not downloaded.
    pub fn font(&self, language: Language, notices: &mut Vec<Text>) -> Option<Vec<u8>> {
        let path = match language {
            Language::English | Language::Hungarian => "fonts/text.otf",
            Language::Chinese => CHINESE_FONT,
        };
        self.open(path, notices, checked)
    }

    /// It goes behind all others. `None` only on the web, while the file is not downloaded.
    pub fn font_of_names(&self, notices: &mut Vec<Text>) -> Option<Vec<u8>> {
        self.open(NAMES_FONT, notices, checked)
    }

    pub(super) fn font_of_theme(&self, folder: &str, notices: &mut Vec<Text>) -> Option<Vec<u8>> {
        THEME_FILES.iter().find_map(|file| self.open(&format!("{folder}/{file}"), notices, checked))
    }
}

fn checked(bytes: &[u8]) -> Result<Vec<u8>, Text> {
    is_whole_font(bytes).then(|| bytes.to_vec()).ok_or_else(|| text!("font-broken"))
}

/// Whether this is an OpenType or TrueType file that was not cut off.
fn is_whole_font(bytes: &[u8]) -> bool {
    FontRef::new(bytes).is_ok_and(|font| {
        let tables = font.table_directory().table_records();
        font.charmap().has_map()
            && tables.iter().all(|table| font.table_data(table.tag()).is_some())
    })
}
