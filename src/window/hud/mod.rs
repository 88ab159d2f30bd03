//! The egui HUD: a bar of figures above the board, a footer below it, marks on it, and dialogs.

mod bar;
mod dialogs;
mod footer;
mod icons;
mod layout;
mod marks;
mod message;
mod style;
mod timeline;
mod title;
mod tools;
mod widgets;
mod workarounds;

#[cfg(test)]
pub use bar::figures;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPlugin, EguiPrimaryContextPass, egui};
use style::Palette;

use super::action::Action;
use super::preferences::{ActiveTheme, ThemeState, Words};
use crate::game::Queue;
use crate::language::Text;

pub(super) fn plugin(app: &mut App) {
    use HudSystems::*;
    app.add_plugins(EguiPlugin::default())
        .add_plugins((style::plugin, workarounds::plugin, dialogs::plugin, title::plugin))
        .configure_sets(
            EguiPrimaryContextPass,
            (Layout, Bars, Dialogs).chain().run_if(in_state(ThemeState::Loaded)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                layout::lay_out.in_set(Layout),
                (bar::show, footer::show, marks::show).chain().in_set(Bars),
            ),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum HudSystems {
    /// Shares the window out. What comes after it changes no geometry.
    Layout,
    Bars,
    Dialogs,
}

/// What every part of the HUD draws, speaks and acts with.
#[derive(SystemParam)]
struct Hud<'w, 's> {
    commands: Commands<'w, 's>,
    queue: ResMut<'w, Queue>,
    egui: Single<'w, 's, &'static mut EguiContext>,
    words: Res<'w, Words>,
    active: Res<'w, ActiveTheme>,
}

impl Hud<'_, '_> {
    fn context(&mut self) -> egui::Context {
        self.egui.get_mut().clone()
    }

    fn say(&self, text: Text) -> String {
        self.words.say(&text)
    }

    fn palette(&self) -> Palette {
        Palette::of(&self.active.theme)
    }

    fn act(&mut self, action: Action) {
        self.queue.trigger(action);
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
