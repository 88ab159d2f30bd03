use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::translator::files;
use super::*;

/// The leading run of characters that can be part of a Fluent name.
fn name(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next().unwrap()
}

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::new();
    for (file, source) in files(language) {
        assert!(
            FluentResource::try_new(source.into()).is_ok(),
            "{file} of {language:?} does not parse"
        );
        let mut id = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
                id = name(line);
                assert!(messages.insert(id, BTreeSet::new()).is_none(), "{id} is there twice");
            }
            if let Some(variables) = messages.get_mut(id) {
                variables.extend(line.split('$').skip(1).map(name));
            }
        }
    }
    messages
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| match path.extension() {
        None => sources(path),
        Some(ending) if ending == "rs" => fs::read_to_string(path).unwrap(),
        Some(_) => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_language_has_every_text_with_the_same_variables() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let translated = messages(language);
        for id in english.keys().chain(translated.keys()) {
            assert_eq!(english.get(id), translated.get(id), "{id} in {language:?}");
        }
    }
}

#[test]
fn the_code_names_every_text_and_no_other() {
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    let english = messages(Language::English);
    for call in code.split("text!(").skip(1) {
        if let Some(id) = call.trim_start().strip_prefix('"').map(name).filter(|id| !id.is_empty())
        {
            assert!(english.contains_key(id), "no text for {id}");
        }
    }
    for id in english.keys() {
        assert!(code.contains(&format!("\"{id}\"")), "{id} is never said");
    }
}

#[test]
fn a_users_file_overrides_only_the_messages_it_holds() {
    let translator = Translator::with_overrides(Language::English, |path| {
        (path == "languages/en/game.ftl").then(|| "game-is-over = Enough!\n?garbled".into())
    });
    assert_eq!(translator.say(&text!("game-is-over")), "Enough!");
    assert_eq!(translator.say(&text!("too-few-cells")), "A board needs at least 2 cells.");
}

#[test]
fn locales_name_languages() {
    assert_eq!(Language::of_locale("hu_HU.UTF-8"), Some(Language::Hungarian));
    assert_eq!(Language::of_locale("ZH-cn"), Some(Language::Chinese));
    assert_eq!(Language::of_locale("de"), None);
}
