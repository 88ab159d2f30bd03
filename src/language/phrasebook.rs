//! Fluent messages that data names rather than code: the texts of lessons.

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use super::{Language, Text, text};

pub struct Phrasebook(FluentBundle<FluentResource>);

impl Phrasebook {
    pub fn new(language: Language) -> Self {
        Self(super::translator::empty_bundle(language))
    }

    /// Its messages replace earlier ones of their names. Those that parse are kept in any case.
    pub fn add(&mut self, source: &str) -> Result<(), Text> {
        let (messages, errors) = match FluentResource::try_new(source.to_owned()) {
            Ok(messages) => (messages, Vec::new()),
            Err(partly_read) => partly_read,
        };
        self.0.add_resource_overriding(messages);
        let Some(error) = errors.first() else { return Ok(()) };
        Err(text!("not-fluent").at_offset(source, error.slice.as_ref().unwrap_or(&error.pos).start))
    }

    pub fn get(&self, id: &str) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let said = self.0.format_pattern(pattern, None, &mut Vec::new());
        // A long message is written over several lines, and the card breaks it where it must.
        Some(said.replace('\n', " "))
    }
}
