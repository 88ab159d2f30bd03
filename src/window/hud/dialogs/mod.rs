//! The dialogs. One is open at a time, and each is a system that runs only then.

mod help;
mod menu;
mod new_game;
mod options;
mod records;
mod share;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Rect, Ui, vec2};

pub use new_game::name_of;

use super::Hud;
use super::icons::Icon;
use super::widgets::{self, Emphasis};
use crate::language::Text;

const PADDING: i8 = 16;

/// The open dialog.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    NewGame,
    Options,
    Records,
    Share,
    Help,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DialogSystems;

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        menu::show.run_if(resource_exists_and_equals(Dialog::Menu)),
        new_game::show.run_if(resource_exists_and_equals(Dialog::NewGame)),
        options::show.run_if(resource_exists_and_equals(Dialog::Options)),
        records::show.run_if(resource_exists_and_equals(Dialog::Records)),
        share::show.run_if(resource_exists_and_equals(Dialog::Share)),
        help::show.run_if(resource_exists_and_equals(Dialog::Help)),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.in_set(DialogSystems));
}

impl Hud<'_, '_> {
    /// The frame that all dialogs share. It shrinks and scrolls on a small screen.
    fn dialog(&mut self, title: Text, width: f32, content: impl FnOnce(&mut Self, &mut Ui)) {
        let (context, palette) = (self.context(), self.palette());
        let room = (context.viewport_rect().size() - vec2(2.0, 2.0) * (f32::from(PADDING) + 8.0))
            .max(vec2(60.0, 60.0));
        let frame =
            egui::Frame::popup(&context.global_style()).inner_margin(PADDING).corner_radius(14);
        let modal = egui::Modal::new(egui::Id::new(title.id()))
            .frame(frame)
            .backdrop_color(Color32::from_black_alpha(90));

        let shown = modal.show(&context, |ui| {
            ui.set_width(width.min(room.x));
            ui.set_max_height(room.y);
            let heading = ui.heading(self.say(title)).rect;
            ui.add_space(2.0);
            let corner = Rect::from_center_size(
                egui::pos2(ui.max_rect().right() - 10.0, heading.center().y),
                vec2(36.0, 36.0),
            );
            let is_closed = widgets::tool(ui, corner, Icon::Close, "", Emphasis::Plain, palette);
            let height = (room.y - heading.height() - 10.0).max(1.0);
            let scroll = egui::ScrollArea::vertical()
                .max_height(height)
                .min_scrolled_height(height)
                .animated(false);
            scroll.auto_shrink([false, true]).show(ui, |ui| {
                content(self, ui);
                follow_the_focus(ui);
            });
            is_closed
        });
        if shown.inner || shown.should_close() {
            self.close_dialog();
        }
    }

    fn close_dialog(&mut self) {
        self.commands.remove_resource::<Dialog>();
    }
}

/// Whatever gets the keyboard's focus scrolls into view.
fn follow_the_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    if let Some(widget) = focused.filter(|widget| widget.gained_focus()) {
        ui.scroll_to_rect(widget.rect, None);
    }
}
