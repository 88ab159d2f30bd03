//! The egui HUD: a bar above the board, tools below it, cards and marks on it, and dialogs.

mod answer;
mod backdrop;
mod bar;
mod data_safety;
mod dialogs;
mod egui_input;
mod figures;
mod focus;
mod footer;
mod icons;
mod layout;
mod live_counters;
mod marks;
mod message;
mod motion;
mod names;
mod outline;
mod palette;
mod panels;
mod pictures;
mod result;
mod review;
mod rulers;
mod situation;
mod speech;
mod style;
mod timeline;
mod title;
mod tools;
mod typography;
mod widgets;
mod workarounds;

use akna_game::Queue;
use akna_language::Text;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPlugin, EguiPrimaryContextPass, egui};
use palette::Palette;
#[cfg(test)]
pub use palette::contrast;
use pictures::Pictures;

use super::action::Action;
use super::notices::Notices;
use super::preferences::{ActiveTheme, ThemeState, Words};
use super::session::Screen;

pub(super) fn plugin(app: &mut App) {
    use HudSystems::*;
    let board_is_in_sight = |screen: Res<State<Screen>>| !screen.is_a_page();
    let on_the_board = (backdrop::show, motion::show, marks::show, rulers::show);
    // Tab and a screen reader go through them in this order.
    let bars = (
        on_the_board.chain().run_if(board_is_in_sight),
        dialogs::cover_the_board.run_if(not(board_is_in_sight)),
        |mut hud: Hud| widgets::Roll::begin(&hud.context()),
        bar::show.run_if(board_is_in_sight),
        bar::show_status,
        (live_counters::show, footer::show).chain().run_if(board_is_in_sight),
        panels::show,
    );
    app.add_plugins(EguiPlugin::default())
        .init_resource::<Pictures>()
        .add_plugins((
            style::plugin,
            workarounds::plugin,
            egui_input::plugin,
            dialogs::plugin,
            speech::plugin,
            title::plugin,
        ))
        .configure_sets(
            EguiPrimaryContextPass,
            (Layout, Bars, Dialogs, Outline).chain().run_if(in_state(ThemeState::Loaded)),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                (
                    widgets::note_second_clicks,
                    focus::return_to_the_board.run_if(in_state(Screen::Board)),
                    layout::lay_out,
                )
                    .chain()
                    .in_set(Layout),
                bars.chain().in_set(Bars),
                (focus::settle, outline::make).chain().in_set(Outline),
            ),
        );
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum HudSystems {
    /// Shares the window out. What comes after it changes no geometry.
    Layout,
    Bars,
    Dialogs,
    /// Looks at what has been drawn.
    Outline,
}

/// What every part of the HUD draws, speaks and acts with.
#[derive(SystemParam)]
struct Hud<'w, 's> {
    commands: Commands<'w, 's>,
    queue: ResMut<'w, Queue>,
    egui: Single<'w, 's, &'static mut EguiContext>,
    words: Res<'w, Words>,
    active: Res<'w, ActiveTheme>,
    pictures: ResMut<'w, Pictures>,
}

impl Hud<'_, '_> {
    fn context(&mut self) -> egui::Context {
        self.egui.get_mut().clone()
    }

    fn say(&self, text: Text) -> String {
        self.words.say(&text)
    }

    /// For news that a screen reader would otherwise have to go and look for.
    fn announce(&mut self, text: Text) {
        self.commands.trigger(speech::Announcement(text));
    }

    /// In one line, with dots between them.
    fn say_all(&self, texts: impl IntoIterator<Item = Text>) -> String {
        Vec::from_iter(texts.into_iter().map(|text| self.say(text))).join(" · ")
    }

    fn palette(&self) -> Palette {
        Palette::new(self.active.theme.colours)
    }

    fn act(&mut self, action: Action) {
        self.queue.trigger(action);
    }

    /// Gives the player a notice.
    fn tell(&mut self, notice: Text) {
        let add = |In(notice): In<Text>, mut notices: ResMut<Notices>| notices.add(notice);
        self.commands.run_system_cached_with(add, notice);
    }

    /// A `Ui` over the whole window. The HUD places its parts by hand, because egui's panels
    /// learn their size a frame late and the board would jump.
    fn background(&mut self, name: &str) -> egui::Ui {
        let screen = self.context().viewport_rect();
        self.ui_in(screen, name)
    }

    fn ui_in(&mut self, rect: egui::Rect, name: &str) -> egui::Ui {
        let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(rect);
        let mut ui = egui::Ui::new(self.context(), egui::Id::new(name), builder);
        ui.set_clip_rect(ui.ctx().viewport_rect());
        ui
    }
}

/// A rectangle of the viewport, in egui's points.
fn in_points(context: &egui::Context, pixels: Rect) -> egui::Rect {
    egui::Rect::from_min_max(pixels.min.to_array().into(), pixels.max.to_array().into())
        / context.pixels_per_point()
}

/// Seconds to the millisecond.
fn exact_seconds(millis: u32) -> String {
    format!("{}.{:03}", millis / 1000, millis % 1000)
}

/// Seconds to the hundredth, cut off as a stopwatch does.
fn seconds(millis: u32) -> String {
    format!("{}.{:02}", millis / 1000, millis % 1000 / 10)
}
