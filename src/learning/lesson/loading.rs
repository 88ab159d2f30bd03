//! Which lessons there are: each `NAME.toml` in `lessons/`, with the texts of the `.ftl` files.

use akna_assets::AssetFiles;
use akna_language::typed::{decode_pasted_toml, decode_settings};
use akna_language::{Language, Phrasebook, Text, text};

use super::{Course, Lesson};

const FOLDER: &str = "lessons";

impl Course {
    /// A text that `language` lacks is taken from English, or else from any language that has it.
    pub fn load(files: &AssetFiles, language: Language, notices: &mut Vec<Text>) -> Self {
        let names = files.files_in(FOLDER);
        let others = Language::ALL.into_iter().filter(|&other| other != language);
        let books =
            [language].into_iter().chain(others).map(|it| texts(files, &names, it, notices));
        let books = Vec::from_iter(books);
        let look_up = |id: &str| books.iter().find_map(|book| book.get(id));

        let mut lessons = Vec::new();
        for name in &names {
            let path = format!("{FOLDER}/{name}");
            if let Some(id) = stem(name, ".toml") {
                let read = |bytes: &[u8]| Lesson::read(id, &decode_pasted_toml(bytes)?, &look_up);
                lessons.extend(files.open(&path, notices, read));
            } else if stem(name, ".ftl").is_some() && language_of(name).is_none() {
                notices.push(text!("lesson-texts-misnamed").about_file(path));
            }
        }
        Self::new(lessons)
    }
}

/// The shipped files first, and a user's over them.
fn texts(
    files: &AssetFiles,
    names: &[String],
    language: Language,
    notices: &mut Vec<Text>,
) -> Phrasebook {
    let mut book = Phrasebook::new(language);
    let names = names.iter().filter(|name| language_of(name) == Some(language));
    let paths = Vec::from_iter(names.map(|name| format!("{FOLDER}/{name}")));
    for (file, bytes) in files.read_in_every_layer(&paths) {
        let added = bytes.and_then(|bytes| book.add(&decode_settings(&bytes)?));
        notices.extend(added.map_err(|cause| cause.about_file(file)).err());
    }
    book
}

/// The language that a file name such as `course.en.ftl` states.
fn language_of(name: &str) -> Option<Language> {
    Language::of_locale(stem(name, ".ftl")?.rsplit('.').next()?)
}

fn stem<'a>(name: &'a str, ending: &str) -> Option<&'a str> {
    let (stem, end) = name.split_at_checked(name.len().checked_sub(ending.len())?)?;
    end.eq_ignore_ascii_case(ending).then_some(stem)
}
