//! Which lessons there are: each `NAME.toml` in `lessons/`, with the texts of the `.ftl` files.

use super::{AssetFiles, style};
use crate::formats::text::decode_settings;
use crate::language::{Language, Phrasebook, Text, text};
use crate::learning::{Course, Lesson};

const FOLDER: &str = "lessons";

impl AssetFiles {
    /// A text that `language` lacks is taken from English, or else from any language that has it.
    pub fn course(&self, language: Language, notices: &mut Vec<Text>) -> Course {
        let files = self.entries(FOLDER).into_iter().filter(|entry| !entry.is_folder);
        let names = Vec::from_iter(files.map(|entry| entry.name));
        let others = Language::ALL.into_iter().filter(|&other| other != language);
        let books = [language].into_iter().chain(others).map(|it| self.texts(&names, it, notices));
        let books = Vec::from_iter(books);
        let look_up = |id: &str| books.iter().find_map(|book| book.get(id));

        let mut lessons = Vec::new();
        for name in &names {
            let path = format!("{FOLDER}/{name}");
            if let Some(id) = stem(name, ".toml") {
                let read = |bytes: &[u8]| Lesson::read(id, &style::decode(bytes)?, &look_up);
                lessons.extend(self.open(&path, notices, read));
            } else if stem(name, ".ftl").is_some() && language_of(name).is_none() {
                notices.push(text!("lesson-texts-misnamed").about_file(path));
            }
        }
        Course::new(lessons)
    }

    /// The shipped files first, and a user's over them.
    fn texts(&self, names: &[String], language: Language, notices: &mut Vec<Text>) -> Phrasebook {
        let mut book = Phrasebook::new(language);
        for layer in self.layers.iter().rev() {
            for name in names.iter().filter(|name| language_of(name) == Some(language)) {
                let Some((file, bytes)) = layer.read(&format!("{FOLDER}/{name}")) else { continue };
                let added = bytes.and_then(|bytes| book.add(&decode_settings(&bytes)?));
                notices.extend(added.map_err(|cause| cause.about_file(file)).err());
            }
        }
        book
    }
}

/// Of a file such as `course.en.ftl`.
fn language_of(name: &str) -> Option<Language> {
    Language::of_locale(stem(name, ".ftl")?.rsplit('.').next()?)
}

fn stem<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    end.eq_ignore_ascii_case(ending).then_some(stem)
}
