//! The egui HUD: a bar of figures above the board, a footer below it, marks on it, and dialogs.

mod bar;
mod dialogs;
mod footer;
mod icons;
mod marks;
mod message;
mod style;
mod timeline;
mod widgets;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPlugin, EguiPrimaryContextPass, egui};

#[cfg(test)]
pub use bar::figures;
pub use dialogs::Dialog;
use style::Palette;

use super::look::Look;
use super::settings::Words;
use crate::language::Text;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((EguiPlugin::default(), style::plugin, bar::plugin, dialogs::plugin))
        .add_systems(
            EguiPrimaryContextPass,
            (bar::show, footer::show, marks::show).chain().before(dialogs::DialogSystems),
        );
}

/// What every part of the HUD draws and speaks with.
#[derive(SystemParam)]
struct Hud<'w, 's> {
    commands: Commands<'w, 's>,
    egui: Single<'w, 's, &'static mut EguiContext>,
    words: Res<'w, Words>,
    look: Res<'w, Look>,
}

impl Hud<'_, '_> {
    fn context(&mut self) -> egui::Context {
        self.egui.get_mut().clone()
    }

    fn say(&self, text: Text) -> String {
        self.words.say(&text)
    }

    fn palette(&self) -> Palette {
        Palette::of(&self.look.theme)
    }

    /// A `Ui` behind all dialogs. The bar and the footer place their parts by hand, because
    /// egui's panels learn their size a frame late and the board would jump.
    fn background(&mut self, name: &str) -> egui::Ui {
        let context = self.context();
        let builder = egui::UiBuilder::new()
            .layer_id(egui::LayerId::background())
            .max_rect(context.viewport_rect());
        egui::Ui::new(context, egui::Id::new(name), builder)
    }
}

/// Seconds to the millisecond.
fn seconds(millis: u32) -> String {
    format!("{}.{:03}", millis / 1000, millis % 1000)
}
