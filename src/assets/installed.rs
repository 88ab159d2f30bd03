//! Assets on a real disk: where they are, when they change, and copying a theme to edit it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::catalogue::short_name;
use super::layer::{Layer, children};
use super::{AssetFiles, Theme, style};
use crate::language::{Language, Text, text};
use crate::storage;

/// Folders to watch without their subfolders, and the targets of links. All of them exist.
#[derive(Default)]
pub struct WatchList {
    /// The layers themselves, in which a folder of assets may appear.
    roots: BTreeSet<PathBuf>,
    places: BTreeSet<PathBuf>,
}

impl WatchList {
    const FOLDERS: [&str; 5] = ["themes", "sounds", "fonts", "languages", "lessons"];

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.roots.iter().chain(&self.places)
    }

    /// The user's layer also holds the saved games and the records, which change all the time.
    pub fn matters(&self, changed: &Path) -> bool {
        let is_in_a_root = changed.parent().is_some_and(|folder| self.roots.contains(folder));
        !is_in_a_root
            || self.places.contains(changed)
            || Self::FOLDERS.iter().any(|folder| changed.ends_with(folder))
    }
}

#[derive(Debug, PartialEq)]
pub enum NotCopied {
    BadName(Text),
    NotWritten(Text),
}

impl AssetFiles {
    /// `extra` (from `--assets`), the user's folder, the shipped `assets/`, then the binary.
    pub fn native(extra: Option<PathBuf>) -> Self {
        Self::on_disk(extra, storage::home(), shipped_folder())
    }

    pub fn on_disk(
        extra: Option<PathBuf>,
        home: Option<PathBuf>,
        shipped: Option<PathBuf>,
    ) -> Self {
        let folders = [extra, home.clone(), shipped].into_iter().flatten();
        Self { layers: folders.map(Layer::Folder).chain([Layer::BuiltIn]).collect(), home }
    }

    /// Where a change can alter this theme, the list of themes, the sounds, the fonts, the texts or
    /// the lessons.
    pub fn places_to_watch(&self, name: &str) -> WatchList {
        let id = self.find_theme(name).unwrap_or_default();
        let own = id.split('/').next().unwrap_or_default();
        let mut folders: Vec<_> = WatchList::FOLDERS.map(String::from).into();
        folders.extend([own, Theme::DEFAULT].map(|theme| format!("themes/{theme}")));
        folders.extend(Language::ALL.map(|language| format!("languages/{}", language.code())));

        let mut list = WatchList::default();
        for layer in &self.layers {
            let Layer::Folder(root) = layer else { continue };
            list.roots.extend(root.canonicalize());
            for folder in folders.iter().map(|folder| root.join(folder)) {
                let links =
                    children(&folder).map(|entry| entry.path()).filter(|it| it.is_symlink());
                list.places.extend(links.chain([folder.clone()]).flat_map(|it| it.canonicalize()));
            }
        }
        list
    }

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
            let cause = text!("theme-not-copied", cause = storage::explain(error));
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
        let files = self.entries(&folder).into_iter().filter(|entry| !entry.is_folder);
        let paths = files.map(|entry| format!("{folder}/{}", entry.name)).chain(self.skin_of(id));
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

/// The `assets/` beside the program in a release archive, or that of the checkout it was built in.
fn shipped_folder() -> Option<PathBuf> {
    let program = env::current_exe().and_then(fs::canonicalize).unwrap_or_default();
    let beside = program.parent().map(Path::to_owned);
    let bundle = program.ancestors().nth(3).filter(|it| it.extension() == Some("app".as_ref()));
    let beside_the_bundle = bundle.and_then(Path::parent).map(Path::to_owned);
    let under_cargo_run = env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    // As far up as from target/TRIPLE/release/akna.
    let above = program.ancestors().take(5).find(|folder| folder.join("Cargo.toml").is_file());
    let roots = [beside, beside_the_bundle, under_cargo_run, above.map(Path::to_owned)];
    roots
        .into_iter()
        .flatten()
        .map(|root| root.join("assets"))
        .find(|assets| assets.join("themes").is_dir())
}
