//! The dialogs. Each is a `Screen`, with a system that prepares it and one that shows it.

mod continue_game;
mod help;
mod menu;
mod names;
mod new_game;
mod options;
mod records;
mod share;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Color32, Rect, Ui, vec2};

pub use names::name_of;

use super::icons::Icon;
use super::widgets::{self, Emphasis};
use super::{Hud, HudSystems};
use crate::language::Text;
use crate::window::action::Action;
use crate::window::session::Screen;

const PADDING: i8 = 16;

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        menu::show.run_if(in_state(Screen::Menu)),
        new_game::show.run_if(in_state(Screen::NewGame)),
        continue_game::show.run_if(in_state(Screen::Continue)),
        options::show.run_if(in_state(Screen::Options)),
        records::show.run_if(in_state(Screen::Records)),
        share::show.run_if(in_state(Screen::Share)),
        help::show.run_if(in_state(Screen::Help)),
    );
    app.add_systems(EguiPrimaryContextPass, dialogs.chain().in_set(HudSystems::Dialogs))
        .add_systems(OnEnter(Screen::NewGame), new_game::prepare)
        .add_systems(OnEnter(Screen::Continue), continue_game::prepare)
        .add_systems(OnEnter(Screen::Records), records::prepare)
        .add_systems(OnEnter(Screen::Share), share::prepare);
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
        self.act(Action::ShowBoard);
    }
}

/// Whatever gets the keyboard's focus scrolls into view.
fn follow_the_focus(ui: &Ui) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    if let Some(widget) = focused.filter(|widget| widget.gained_focus()) {
        ui.scroll_to_rect(widget.rect, None);
    }
}
