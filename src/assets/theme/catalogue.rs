//! Which themes there are: each folder in `themes/`, and each skin bitmap.

use akna_language::{Text, text};

use super::style::ThemeStyle;
use super::{AssetFiles, Theme};

impl AssetFiles {
    /// Each theme's id and the name to show for it, the default first.
    pub fn list(&self) -> Vec<(String, Text)> {
        let shown = |name: String| match name.as_str() {
            "Light" => text!("theme-light"),
            "Dark" => text!("theme-dark"),
            "Classic" => text!("theme-classic"),
            "High contrast" => text!("theme-contrast"),
            _ => text!("theme-named", name = name),
        };
        self.ids().into_iter().map(|id| (id.clone(), shown(self.name_of(&id)))).collect()
    }

    /// The id of the theme that someone means: by its id or name, in any letter case.
    pub fn find_theme(&self, name: &str) -> Result<String, Text> {
        let ids = self.ids();
        let wanted = name.trim().trim_end_matches('/').to_lowercase();
        let by = |spell: &dyn Fn(&str) -> String| {
            ids.iter().find(|id| spell(id).to_lowercase() == wanted)
        };
        let found = (ids.iter().find(|id| *id == name))
            .or_else(|| by(&str::to_owned))
            .or_else(|| by(&|id| short_name(id).to_owned()))
            .or_else(|| by(&|id| self.name_of(id)));
        found.cloned().ok_or_else(|| text!("theme-unknown", name = name, themes = ids.join(", ")))
    }

    /// The path of the bitmap that a theme is, or of the only one that its folder holds.
    pub(super) fn skin_of(&self, id: &str) -> Option<String> {
        if skin_stem(id).is_some() {
            return Some(format!("themes/{id}"));
        }
        let [only] = self.skins_in(id).try_into().ok()?;
        Some(format!("themes/{only}"))
    }

    fn ids(&self) -> Vec<String> {
        let mut ids = vec![Theme::DEFAULT.to_owned()];
        for entry in self.entries("themes") {
            if entry.is_folder {
                let skins = self.skins_in(&entry.name);
                // An unpacked collection of skins is not one theme but many.
                ids.extend(if skins.len() > 1 { skins } else { vec![entry.name] });
            } else if skin_stem(&entry.name).is_some() {
                ids.push(entry.name);
            }
        }
        ids.sort_by_key(|id| (id != Theme::DEFAULT, id.to_lowercase()));
        ids.dedup();
        ids
    }

    fn skins_in(&self, folder: &str) -> Vec<String> {
        let names = self.entries(&format!("themes/{folder}")).into_iter().map(|entry| entry.name);
        let skins = names.filter(|name| skin_stem(name).is_some());
        skins.map(|name| format!("{folder}/{name}")).collect()
    }

    fn name_of(&self, id: &str) -> String {
        let mut style = ThemeStyle::PLAIN;
        style.read(self, &format!("themes/{id}"), &mut Vec::new());
        style.name.unwrap_or_else(|| short_name(id).to_owned())
    }
}

/// An id without a skin's folder and extension.
pub fn short_name(id: &str) -> &str {
    let file = id.rsplit('/').next().unwrap_or(id);
    skin_stem(file).unwrap_or(file)
}

fn skin_stem(name: &str) -> Option<&str> {
    let (stem, extension) = name.rsplit_once('.')?;
    extension.eq_ignore_ascii_case("bmp").then_some(stem)
}
