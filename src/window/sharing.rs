//! Hands a text to a friend, through the phone's share sheet or the clipboard.

use akna_formats::challenge::LONGEST_NAME;
use akna_language::{Text, text};
use akna_platform::{CopyText, ShareText, SystemPreferences, page_address};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::preferences::Preferences;
use crate::shell::Hud;
use crate::ui::{Type, text_entry};

#[derive(SystemParam)]
pub struct Sharer<'w> {
    system: Res<'w, SystemPreferences>,
}

impl Sharer<'_> {
    pub fn has_a_sheet(&self) -> bool {
        self.system.has_a_share_sheet
    }

    pub fn is_on_a_phone(&self) -> bool {
        self.system.touch
    }

    /// Gives what to show under the button. A share sheet speaks for itself.
    pub fn share(&self, hud: &mut Hud, words: String) -> Option<Text> {
        if self.has_a_sheet() {
            hud.commands.trigger(ShareText(words));
            return None;
        }
        hud.commands.trigger(CopyText(words));
        hud.announce(text!("copied"));
        Some(text!("copied"))
    }
}

/// The field for the name that the player's games are sent with.
pub fn ask_for_the_name(ui: &mut Ui, name: &mut String) {
    let question = text!("option-player");
    Type::CAPTION.add(ui, &question);
    ui.add_space(4.0);
    text_entry(ui, name, text!("type-a-name"), question);
    *name = name.chars().take(LONGEST_NAME).collect();
}

/// Where links lead: the page's own address, or natively that of the settings. It may be empty.
pub fn site_of_links(preferences: &Preferences) -> Result<String, Text> {
    page_address().map_or_else(|| preferences.site_of_links(), Ok)
}
