//! Copies a theme among the user's own, to be edited there.

use std::path::{Path, PathBuf};
use std::{fs, io};

use akna_language::{Text, explain, text};

use super::catalogue::short_name;
use super::{AssetFiles, style};

#[derive(Debug, PartialEq)]
pub enum NotCopied {
    BadName(Text),
    NotWritten(Text),
}

impl AssetFiles {
    /// Copies a theme to a new folder among the user's themes, whose name is the copy's id.
    /// Without a new name it takes the first free one of `my-NAME`, `my-NAME-2` and so on.
    pub fn copy_theme(&self, name: &str, new_name: Option<&str>) -> Result<PathBuf, NotCopied> {
        let id = self.find_theme(name).map_err(NotCopied::BadName)?;
        let home = self.home.as_ref().ok_or_else(|| NotCopied::NotWritten(text!("theme-no-home")));
        let themes = home?.join("themes");
        let new_name = match new_name {
            Some(name) => self.check_new_name(name.trim()).map_err(NotCopied::BadName)?,
            None => self.free_name(short_name(&id)),
        };
        let copy = themes.join(&new_name);
        let failed = |error: io::Error| {
            let cause = text!("theme-not-copied", cause = explain(error));
            NotCopied::NotWritten(cause.about_file(copy.display()))
        };
        // `create_dir` refuses a folder that exists, so nothing is ever overwritten.
        fs::create_dir_all(&themes).and_then(|()| fs::create_dir(&copy)).map_err(failed)?;
        if let Err(error) = self.write_copy(&id, &new_name, &copy) {
            // Half a copy would only block the name. The first error is the one to report.
            fs::remove_dir_all(&copy).ok();
            return Err(failed(error));
        }
        Ok(copy)
    }

    fn write_copy(&self, id: &str, new_name: &str, copy: &Path) -> io::Result<()> {
        let folder = format!("themes/{id}");
        let names = self.files_in(&folder).into_iter();
        let paths = names.map(|name| format!("{folder}/{name}")).chain(self.skin_of(id));
        for path in paths {
            if let (Some(name), Some(bytes)) = (Path::new(&path).file_name(), self.read(&path)) {
                fs::write(copy.join(name), bytes)?;
            }
        }
        let settings = self.read(&format!("{folder}/{}", style::FILE)).unwrap_or_default();
        fs::write(copy.join(style::FILE), style::renamed(&settings, new_name))
    }

    fn check_new_name(&self, name: &str) -> Result<String, Text> {
        let allowed = |c: char| c.is_alphanumeric() || " -_".contains(c);
        if !(1..=style::LONGEST_NAME).contains(&name.chars().count()) || !name.chars().all(allowed)
        {
            return Err(text!("theme-bad-name", name = name, most = style::LONGEST_NAME));
        }
        match self.find_theme(name) {
            Ok(_) => Err(text!("theme-exists", name = name)),
            Err(_) => Ok(name.to_owned()),
        }
    }

    fn free_name(&self, original: &str) -> String {
        let stem = original.trim_start_matches("my-").chars().take(style::LONGEST_NAME - 8);
        let first = format!("my-{}", String::from_iter(stem));
        let (mut name, mut number) = (first.clone(), 1);
        while self.find_theme(&name).is_ok() {
            number += 1;
            name = format!("{first}-{number}");
        }
        name
    }
}
