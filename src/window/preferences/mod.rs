//! What the player has chosen: settings, language, key bindings and theme.

mod bindings;
mod language;
mod settings;
mod theme;
mod theme_asset;

use bevy::prelude::*;
pub use bindings::{KeyContext, KeyName, Keystroke, Modifier, action_of, keys_of};
pub use language::{ChooseLanguage, Words};
pub use settings::Preferences;
pub use theme::{ActiveTheme, ChooseTheme, ThemeState, ThemeSystems};
pub use theme_asset::theme_source;

use super::frame::FrameSystems;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((settings::plugin, language::plugin, theme_asset::plugin, theme::plugin));
    let follow_changes = (settings::store_changes, language::follow_the_choice, theme::request);
    app.add_systems(Update, follow_changes.chain().in_set(FrameSystems::Preferences));
}
