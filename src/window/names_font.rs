//! Fetches the font of names once there is a name to show that the Latin letters may not do for.

use akna_platform::FetchNamesFont;
use bevy::prelude::*;

use crate::frame::FrameSystems;
use crate::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NamesFont>().add_systems(Update, fetch.in_set(FrameSystems::Background));
}

#[derive(Resource, Default)]
pub struct NamesFont {
    is_needed: bool,
    is_fetched: bool,
}

impl NamesFont {
    pub fn will_show(&mut self, name: &str) {
        self.is_needed |= name.chars().any(|letter| letter >= '\u{180}');
    }
}

fn fetch(mut commands: Commands, mut font: ResMut<NamesFont>, preferences: Res<Preferences>) {
    font.will_show(&preferences.player);
    if font.is_needed && !std::mem::replace(&mut font.is_fetched, true) {
        commands.trigger(FetchNamesFont);
    }
}
