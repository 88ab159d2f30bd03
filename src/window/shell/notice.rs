//! Draws the notice that is shown. A press on its words dismisses it.

use akna_language::{Text, text};
use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::{Rect, Ui, UiBuilder};

use super::{Card, CardShape, Hud, HudButton};
use crate::notices::{Notice, Notices};
use crate::ui::*;

const CROSS_WIDTH: f32 = 24.0;
const PLAIN_SMALL: Type = Type::NOTE.sized(11.5);

#[derive(Resource)]
pub enum NoticePlace {
    Nowhere,
    Card((Rect, CardShape)),
    /// The notice takes the place of the bar's title, or of its counters.
    Bar(Rect),
}

pub fn card(notice: &Notice) -> Card {
    let text = notice.text.clone();
    let mut card = Card::new(move |hud, ui, _| show_words(hud, ui, &text, Type::BODY));
    let buttons = notice.buttons.iter().cloned();
    card.buttons.extend(buttons.map(|(label, action)| HudButton::new(label, action)));
    card
}

pub fn fits_in(hud: &mut Hud, ui: &mut Ui, notice: &Notice, bar: Rect) -> bool {
    let height = measure(ui, bar.width(), &mut |ui| show_words(hud, ui, &notice.text, PLAIN_SMALL));
    notice.buttons.is_empty() && height <= bar.height()
}

pub(super) fn show(mut hud: Hud, notices: Res<Notices>, place: Res<NoticePlace>) {
    let (Some(notice), mut ui) = (notices.shown(), hud.whole_window("notice")) else { return };
    match *place {
        NoticePlace::Nowhere => {}
        NoticePlace::Card((rect, shape)) => {
            card(notice).show(&mut hud, &mut ui, shape, rect, &[], false)
        }
        NoticePlace::Bar(rect) => {
            let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
            let is_short = Type::NOTE.width_of(&ui, &notice.text) < 1.4 * (rect.width() - 40.0);
            let style = if is_short { Type::NOTE } else { PLAIN_SMALL };
            show_words(&mut hud, &mut ui, &notice.text, style);
        }
    }
}

fn show_words(hud: &mut Hud, ui: &mut Ui, text: &Text, style: Type) {
    let press = pressable(ui, Surface::Row { is_chosen: true }, &mut |ui| {
        let [_, end] = row(ui, [2.0, CROSS_WIDTH], TARGET, &|ui| style.add(ui, text));
        Icon::Close.paint(ui.painter(), end.center(), Palette::of(ui).text);
    });
    press.add_a_description(ui, &text!("name-dismiss"));
    if press.is_clicked {
        hud.commands.run_system_cached(|mut notices: ResMut<Notices>| notices.dismiss());
        ui.ctx().request_repaint();
    }
}
