//! Hands a text to a friend, through the phone's share sheet or the clipboard.

use akna_language::{Text, text};
use akna_platform::{CopyText, ShareText, SystemPreferences, page_address};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::preferences::Preferences;
use crate::shell::Hud;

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

/// Where links lead: the page's own address, or natively that of the settings. It may be empty.
pub fn site_of_links(preferences: &Preferences) -> Result<String, Text> {
    page_address().map_or_else(|| preferences.site_of_links(), Ok)
}
