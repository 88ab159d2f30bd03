//! Copying and pasting, through egui's clipboard.

use akna_language::{Text, text};
use bevy::prelude::*;
use bevy_egui::{EguiClipboard, EguiContext};

use crate::{Arrival, CopyText, Prompt, ReadClipboard, RedrawSchedule};

/// Typing and pasting work in a text field, so there is no need to ask outside the window.
pub const TEXT_PROMPT: Option<Prompt> = None;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|copy: On<CopyText>, mut egui: Single<&mut EguiContext>| {
        egui.get_mut().copy_text(copy.0.clone());
    })
    .add_observer(paste);
}

fn paste(
    _: On<ReadClipboard>,
    mut clipboard: ResMut<EguiClipboard>,
    mut arrivals: MessageWriter<Arrival>,
    redraw: Res<RedrawSchedule>,
) {
    arrivals.write(Arrival::Pasted(clipboard.get_text().unwrap_or_default()));
    redraw.stay_awake();
}

/// The native program is served from nowhere.
pub fn page_address() -> Option<String> {
    None
}

/// What someone else needs to open a game code.
pub fn link_to(code: &str) -> String {
    format!("akna --code {code}")
}

pub fn copy_link_label() -> Text {
    text!("copy-command")
}
