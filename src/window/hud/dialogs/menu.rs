//! The menu: the way to everything that has no button of its own.

use akna_language::text;
use akna_platform::PickFile;
use bevy::prelude::Res;
use bevy_egui::egui::{self, Align2, Color32, ScrollArea, vec2};

use super::Hud;
use super::page::scroll_by_keys;
use crate::action::Action;
use crate::hud::icons::Icon;
use crate::hud::layout::Layout;
use crate::hud::widgets::{Press, Roll, TARGET, card_frame, grid, list_row};
use crate::input::TouchScreen;
use crate::preferences::Preferences;

const WIDTH: f32 = 290.0;
const NARROWEST: f32 = 240.0;
/// Inside the card, and round it.
const PADDING: f32 = 6.0;

pub(super) fn show(
    mut hud: Hud,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    touch: Res<TouchScreen>,
) {
    // `None` opens a file.
    let entries = [
        (Icon::Board, text!("menu-new-game"), Some(Action::ShowNewGame)),
        (Icon::Play, text!("menu-continue"), Some(Action::ShowContinue)),
        (Icon::Retry, text!("menu-retry"), Some(Action::Retry)),
        (Icon::Calendar, text!("menu-daily"), Some(Action::Daily)),
        (Icon::Learn, text!("learn"), Some(Action::ShowLearn)),
        (Icon::Hint, text!("ask-about-a-cell"), Some(Action::AskAboutACell)),
        (Icon::Speed, text!("menu-watch-solver"), Some(Action::WatchSolver)),
        (Icon::Records, text!("records"), Some(Action::ShowRecords)),
        (Icon::Mouse, text!("figures"), Some(Action::ShowFigures)),
        (Icon::Share, text!("share"), Some(Action::ShowShare)),
        (Icon::File, text!("menu-open-file"), None),
        (Icon::Options, text!("options"), Some(Action::ShowOptions)),
        (Icon::Help, text!("help"), Some(Action::ShowHelp)),
    ];
    let (context, id) = (hud.context(), egui::Id::new("menu"));
    let corner = vec2(PADDING, layout.bar.rect.bottom() + PADDING);
    let room =
        (context.viewport_rect().size() - corner - vec2(3.0, 3.0) * PADDING).max(vec2(1.0, 1.0));
    let menu = egui::Modal::new(id)
        .area(egui::Modal::default_area(id).anchor(Align2::LEFT_TOP, corner))
        .frame(card_frame(hud.palette()).inner_margin(PADDING).stroke((1.0, hud.palette().track())))
        .backdrop_color(Color32::from_black_alpha(50));
    let shown = menu.show(&context, |ui| {
        Roll::begin_dialog(ui, hud.say(text!("name-menu")));
        // On a low screen the lines stand in two columns.
        let is_low = room.y < 7.0 * TARGET;
        let columns = if is_low && room.x >= 2.0 * NARROWEST { 2.0 } else { 1.0 };
        ui.set_width((columns * WIDTH).min(room.x));
        ui.set_max_height(room.y);
        ScrollArea::vertical().min_scrolled_height(room.y).show(ui, |ui| {
            grid(ui, NARROWEST, [0.0; 2], entries, |ui, (icon, label, action)| {
                let keys =
                    action.filter(|_| !touch.in_use).map(|action| preferences.keys_of(action));
                let key = keys.unwrap_or_default().first().map(|key| hud.say(key.label()));
                if list_row(ui, Some(icon), &hud.say(label), &key.unwrap_or_default()) {
                    hud.act(Action::ShowBoard);
                    match action {
                        Some(action) => hud.act(action),
                        None => hud.commands.trigger(PickFile),
                    }
                }
            });
            scroll_by_keys(ui, room.y);
        });
    });
    if Press::of(shown.backdrop_response, "close").is_clicked {
        hud.act(Action::ShowBoard);
    }
}
