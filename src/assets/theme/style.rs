//! `theme.toml`: a theme's name, scaling and colours. A slip costs only the line that it is on.

use akna_language::typed::decode_pasted_toml;
use akna_language::{Text, text};
use toml::{Table, Value};

use super::AssetFiles;
use super::typo::is_a_slip_for;

pub const FILE: &str = "theme.toml";
pub const LONGEST_NAME: usize = 40;
const VERSION: i64 = 1;
const KEYS: [&str; 9] =
    ["version", "name", "scaling", "background", "panel", "text", "accent", "good", "bad"];
/// More than this, and the file is something else.
const MOST_SLIPS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scaling {
    Smooth,
    Pixel,
}

/// Red, green and blue in sRGB.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colours {
    /// Round the board.
    pub background: [u8; 3],
    pub panel: [u8; 3],
    pub text: [u8; 3],
    pub accent: [u8; 3],
    pub good: [u8; 3],
    pub bad: [u8; 3],
}

impl Colours {
    /// Colours that can be read on this background.
    pub(super) const fn around(background: [u8; 3]) -> Self {
        let [red, green, blue] = background;
        let is_light = 3 * red as u32 + 6 * green as u32 + blue as u32 > 1180;
        let [text, accent, good, bad] = if is_light {
            [[0, 0, 0], [0, 50, 160], [0, 90, 30], [160, 0, 0]]
        } else {
            [[255, 255, 255], [140, 190, 255], [130, 230, 160], [255, 150, 140]]
        };
        Self { background, panel: background, text, accent, good, bad }
    }
}

pub struct ThemeStyle {
    pub name: Option<String>,
    pub scaling: Scaling,
    pub colours: Colours,
}

impl ThemeStyle {
    pub const PLAIN: Self =
        Self { name: None, scaling: Scaling::Smooth, colours: Colours::around([230; 3]) };

    /// Takes over what the folder's file sets, the shipped version first and a user's over it.
    pub fn read(&mut self, files: &AssetFiles, folder: &str, notices: &mut Vec<Text>) {
        let path = format!("{folder}/{FILE}");
        for (file, bytes) in files.layers.iter().rev().filter_map(|layer| layer.read(&path)) {
            let mut slips = Vec::new();
            match bytes.and_then(|bytes| decode_pasted_toml(&bytes)) {
                Ok(source) => self.set_all(&parse(&source, &mut slips), &mut slips),
                Err(cause) => slips.push(cause),
            }
            notices.extend(slips.into_iter().take(MOST_SLIPS).map(|slip| slip.about_file(&file)));
        }
    }

    /// No key occurs in two tables, so it does not matter under which heading one stands.
    fn set_all(&mut self, table: &Table, slips: &mut Vec<Text>) {
        for (key, value) in table {
            match value {
                Value::Table(inner) => self.set_all(inner, slips),
                _ => slips.extend(self.set(key, value).err()),
            }
        }
    }

    fn set(&mut self, key: &str, value: &Value) -> Result<(), Text> {
        let words = value.as_str().map_or_else(|| value.to_string(), |words| words.trim().into());
        let colour = || colour(value).ok_or_else(|| text!("style-bad-colour", key = key));
        match key.trim().to_lowercase().as_str() {
            "version" if words.parse() == Ok(VERSION as f64) => {}
            "version" => return Err(text!("style-other-version", known = VERSION)),
            "name" => {
                let shown = words.chars().filter(|c| !c.is_control()).take(LONGEST_NAME);
                self.name = Some(shown.collect()).filter(|name: &String| !name.is_empty());
            }
            "scaling" => {
                self.scaling = match words.to_lowercase().as_str() {
                    "smooth" => Scaling::Smooth,
                    "pixel" => Scaling::Pixel,
                    _ => return Err(text!("style-bad-scaling")),
                };
            }
            "background" => self.colours.background = colour()?,
            "panel" => self.colours.panel = colour()?,
            "text" => self.colours.text = colour()?,
            "accent" => self.colours.accent = colour()?,
            "good" => self.colours.good = colour()?,
            "bad" => self.colours.bad = colour()?,
            // Any other key, such as `author`, is the theme's own business.
            other => {
                if let Some(&meant) = KEYS.iter().find(|meant| is_a_slip_for(other, meant)) {
                    return Err(text!("style-unknown-key", key = key, meant = meant));
                }
            }
        }
        Ok(())
    }
}

/// The same file under another name, with its comments.
pub fn renamed(bytes: &[u8], name: &str) -> String {
    let source = decode_pasted_toml(bytes).ok().filter(|source| !source.is_empty());
    let source = source.unwrap_or_else(|| format!("version = {VERSION}"));
    let names = |line: &str| {
        line.split_once('=').is_some_and(|(key, _)| key.trim().eq_ignore_ascii_case("name"))
    };
    let mut lines: Vec<&str> = source.lines().collect();
    let new_line = format!("name = {}", Value::from(name));
    match lines.iter_mut().find(|line| names(line)) {
        Some(line) => *line = &new_line,
        None => lines.insert(0, &new_line),
    }
    lines.join("\n") + "\n"
}

/// Leaves out each line that is not TOML.
fn parse(source: &str, slips: &mut Vec<Text>) -> Table {
    let mut lines: Vec<&str> = source.split('\n').collect();
    for _ in 0..MOST_SLIPS {
        let source = lines.join("\n");
        let error = match source.parse() {
            Ok(table) => return table,
            Err(error) => toml::de::Error::span(&error).unwrap_or_default(),
        };
        let line = source.bytes().take(error.start).filter(|&byte| byte == b'\n').count();
        slips.push(text!("style-bad-line", line = line + 1));
        lines[line] = "";
    }
    slips.dedup();
    Table::new()
}

/// `"#3b6fd4"`, the same without `#`, `"#fff"` or `[59, 111, 212]`.
fn colour(value: &Value) -> Option<[u8; 3]> {
    if let Some(channels) = value.as_array() {
        let channel = |value: &Value| u8::try_from(value.as_integer()?).ok();
        return channels.iter().map(channel).collect::<Option<Vec<_>>>()?.try_into().ok();
    }
    let hex = value.as_str()?.trim().trim_start_matches('#').chars();
    let digits: Vec<u8> = hex.map(|c| Some(c.to_digit(16)? as u8)).collect::<Option<_>>()?;
    match digits[..] {
        [red, green, blue] => Some([red, green, blue].map(|digit| digit * 17)),
        // Some colour pickers add two digits of opacity.
        [_, _, _, _, _, _] | [_, _, _, _, _, _, 15, 15] => {
            Some([0, 2, 4].map(|at| digits[at] * 16 + digits[at + 1]))
        }
        _ => None,
    }
}
