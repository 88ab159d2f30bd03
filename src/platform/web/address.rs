//! The page's address: what it asks for, and links to share.

use akna_formats::options::BoardOptions;
use akna_game::Setup;
use akna_language::{Language, Text, text};
use bevy::prelude::*;

use super::page;
use crate::{ForgetLinkOption, Launch};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|option: On<ForgetLinkOption>| page::forget_option(option.0));
}

/// The board options then leave the address, so that a reload goes on with the game.
pub fn take_link() -> Launch {
    let query = page::query();
    let pairs: Vec<_> =
        query.as_chunks().0.iter().cloned().map(|[key, value]| (key, value)).collect();
    page::forget_query();

    let value = |name| pairs.iter().find(|(key, _)| key == name).map(|(_, value)| value.clone());
    let (setup, complaint) = match setup_of(&pairs) {
        Ok(setup) => (setup, None),
        Err(cause) => (None, Some(text!("bad-link", cause = cause))),
    };
    let language = value("lang").and_then(|code| Language::of_locale(&code));
    Launch { setup, complaint, language, theme: value("theme"), ..default() }
}

fn setup_of(pairs: &[(String, String)]) -> Result<Option<Setup>, Text> {
    let options = BoardOptions::from_query(pairs)?;
    if options.is_empty() { Ok(None) } else { options.setup().map(Some) }
}

/// What someone else needs to open a game code.
pub fn link_to(code: &str) -> String {
    page::link(code)
}

pub fn copy_link_label() -> Text {
    text!("copy-link")
}
