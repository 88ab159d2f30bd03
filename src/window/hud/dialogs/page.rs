//! What all dialogs but the menu share: a bar with the title, and a column that scrolls.

use akna_language::{Text, text};
use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, Res};
use bevy_egui::egui::{Align2, Key, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::Hud;
use crate::action::Action;
use crate::hud::icons::Icon;
use crate::hud::layout::Layout;
use crate::hud::typography::Type;
use crate::hud::widgets::{GAP, Roll, icon_button};

/// On a narrower page things stand one below the other, and need all of the height.
const FULL_WIDTH: f32 = 700.0;
const LINE: f32 = 60.0;

pub(in crate::hud) fn cover_the_board(mut hud: Hud, layout: Res<Layout>) {
    let (ui, palette) = (hud.background("cover"), hud.palette());
    ui.painter().rect_filled(ui.max_rect(), 0.0, palette.background);
    ui.painter().rect_filled(layout.bar.rect, 0.0, palette.panel);
}

#[derive(SystemParam)]
pub(super) struct Page<'w, 's> {
    layout: Res<'w, Layout>,
    /// The pass in which it was last shown.
    shown_in: Local<'s, Option<u64>>,
}

impl Page<'_, '_> {
    /// The next showing is scrolled as the last one was, and not to the top.
    pub fn keep_the_place(&mut self, hud: &mut Hud) {
        *self.shown_in = Some(hud.context().cumulative_pass_nr());
    }

    /// The content gets a column of at most this width. At that width it is about this high, and
    /// is set towards the middle of a higher window.
    pub fn show(
        &mut self,
        hud: &mut Hud,
        title: Text,
        size: [f32; 2],
        content: impl FnOnce(&mut Hud, &mut Ui),
    ) {
        let (bar, room) = (&self.layout.bar, self.layout.page);
        let mut ui = hud.ui_in(room, title.id());
        if icon_button(&ui, bar.menu, Icon::Left, &hud.say(text!("name-back"))) {
            hud.act(Action::Back);
        }
        let title = hud.say(title);
        Type::HEADING.paint(&ui, bar.title, Align2::LEFT_CENTER, &title, hud.palette().text);
        Roll::begin_dialog(&ui, title);

        let pass = ui.ctx().cumulative_pass_nr();
        let mut scroll = ScrollArea::vertical().max_height(room.height()).min_scrolled_height(0.0);
        if self.shown_in.replace(pass).is_none_or(|last| last + 1 < pass) {
            scroll = scroll.vertical_scroll_offset(0.0);
        }
        let edge = if room.width() < 300.0 { 6.0 } else { GAP };
        let width = size[0].min(room.width() - 2.0 * edge).max(1.0);
        ui.set_clip_rect(room);
        scroll.auto_shrink(false).show(&mut ui, |ui| {
            // As if there were no notice, which must not move the button that caused it.
            let height = ui.ctx().viewport_rect().bottom() - room.top();
            let spare = if width < size[0].min(FULL_WIDTH) { 0.0 } else { height - size[1] };
            let above = (spare * 0.4).max(GAP).round();
            let corner = ui.cursor().min + vec2(((room.width() - width) / 2.0).round(), above);
            let column = UiBuilder::new().max_rect(Rect::from_min_size(corner, vec2(width, 0.0)));
            ui.scope_builder(column, |ui| content(hud, ui));
            ui.add_space(GAP);
            scroll_by_keys(ui, room.height());
        });
    }
}

/// The arrows scroll while nothing has the focus.
pub(super) fn scroll_by_keys(ui: &Ui, height: f32) {
    let focused = ui.memory(|memory| memory.focused());
    if ui.ctx().text_edit_focused() {
        return;
    }
    let (line, page) =
        (if focused.is_none() { LINE } else { 0.0 }, (height - LINE).max(height / 2.0));
    let steps = [
        (Key::ArrowUp, line),
        (Key::ArrowDown, -line),
        (Key::PageUp, page),
        (Key::PageDown, -page),
        (Key::Home, ui.min_rect().height()),
        (Key::End, -ui.min_rect().height()),
    ];
    let by: f32 = ui
        .input(|input| steps.iter().map(|&(key, step)| input.num_presses(key) as f32 * step).sum());
    if by != 0.0 {
        ui.scroll_with_delta(vec2(0.0, by));
    }
}
