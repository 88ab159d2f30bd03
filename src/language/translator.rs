//! Looks messages up in a language's Fluent files.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};

use super::text::Argument;
use super::{Language, Text};

#[cfg(not(target_arch = "wasm32"))]
static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/languages");
/// The page downloads the other languages, for those who read them.
#[cfg(target_arch = "wasm32")]
static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../assets/languages/en");

pub struct Translator {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Translator {
    pub fn new(language: Language) -> Self {
        Self::with_overrides(language, |_| None)
    }

    /// `read` may offer a user's version of a file, by its path below `assets/`. The messages
    /// that it lacks or garbles stay the built-in ones.
    pub fn with_overrides(language: Language, read: impl Fn(&str) -> Option<String>) -> Self {
        let mut bundle = empty_bundle(language);
        for (name, english) in files(Language::English) {
            let path = format!("languages/{}/{name}", language.code());
            // The page has only English built in.
            let own = files(language).find(|file| file.0 == name).map_or(english, |file| file.1);
            for source in [Some(own.to_owned()), read(&path)].into_iter().flatten() {
                let messages = FluentResource::try_new(source).unwrap_or_else(|(good, _)| good);
                bundle.add_resource_overriding(messages);
            }
        }
        Self { language, bundle }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn say(&self, text: &Text) -> String {
        let Some(pattern) = self.bundle.get_message(text.id).and_then(|found| found.value()) else {
            return text.id.to_owned();
        };
        let arguments: FluentArgs = text
            .arguments
            .iter()
            .map(|(name, argument)| (*name, self.value_of(argument)))
            .collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    fn value_of<'a>(&self, argument: &'a Argument) -> FluentValue<'a> {
        match argument {
            Argument::Number(number) => number.into(),
            Argument::Words(words) => words.as_str().into(),
            Argument::Text(text) => self.say(text).into(),
        }
    }
}

pub(super) fn empty_bundle(language: Language) -> FluentBundle<FluentResource> {
    let locale = language.code().parse().unwrap_or_default();
    let mut bundle = FluentBundle::new_concurrent(vec![locale]);
    // Isolation marks would end up in titles and in lines that scripts read.
    bundle.set_use_isolating(false);
    bundle
}

/// The names and contents of a language's built-in files.
pub(super) fn files(language: Language) -> impl Iterator<Item = (&'static str, &'static str)> {
    let folder = cfg_select! {
        target_arch = "wasm32" => (language == Language::English).then_some(&BUILT_IN),
        _ => BUILT_IN.get_dir(language.code()),
    };
    let files = folder.into_iter().flat_map(Dir::files);
    files
        .filter_map(|file| Some((file.path().file_name()?.to_str()?, file.contents_utf8()?)))
        .filter(|(name, _)| name.ends_with(".ftl"))
}
