//! Copying a game code, through egui's clipboard.

use akna_language::{Text, text};
use bevy::prelude::*;
use bevy_egui::EguiContext;

use crate::{CopyText, Prompt};

/// Typing and pasting work in a text field, so there is no need to ask outside the window.
pub const TEXT_PROMPT: Option<Prompt> = None;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|copy: On<CopyText>, mut egui: Single<&mut EguiContext>| {
        egui.get_mut().copy_text(copy.0.clone());
    });
}

/// What someone else needs to open a game code.
pub fn link_to(code: &str) -> String {
    format!("akna --code {code}")
}

pub fn copy_link_label() -> Text {
    text!("copy-command")
}
