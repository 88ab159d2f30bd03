//! The bar above the board: the menu, the kind of game, the counters and the face, and the status
//! that every screen shows.

mod counters;
mod face;
mod kind;
mod places;
mod subject;

use akna_game::{Board, Mode};
use akna_language::text;
use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Rect, Ui};
pub use places::BarPlaces;

use super::Hud;
use super::icons::Icon;
use super::layout::Layout;
use super::situation::Situation;
use super::typography::Type;
use super::widgets::{explained, icon_button, segmented_at};
use crate::action::Action;
use crate::board::{PressedCells, Ripples};

pub(super) fn show(
    mut hud: Hud,
    layout: Res<Layout>,
    situation: Situation,
    ripples: Res<Ripples>,
    pressed: Res<PressedCells>,
) {
    let (ui, places, board) = (hud.background("bar"), &layout.bar, &situation.board);
    ui.painter().rect_filled(places.rect, 0.0, hud.palette().panel);
    if icon_button(&ui, places.menu, Icon::Menu, &hud.say(text!("name-menu"))) {
        hud.act(Action::ShowMenu);
    }
    // Practice has no clock, and its face must not give up the game that is waiting.
    let is_practice = situation.activity.is_practice();
    match is_practice {
        true => subject::show(&mut hud, &ui, places.kind, situation.practice.title()),
        false => kind::show(&mut hud, &ui, places.kind, &situation),
    }
    counters::show_mines(&mut hud, &ui, places.mines, ripples.mines_left(board));
    let (meaning, action) = match is_practice {
        true => (text!("tool-retry"), Action::Retry),
        false => (text!("new-game"), Action::NewGame),
    };
    if face::show(&mut hud, &ui, places.face, meaning, board.phase(), !pressed.0.is_empty()) {
        hud.act(action);
    }
    if !is_practice {
        counters::show_time(&mut hud, &ui, places.time, board, situation.preferences.hide_timer);
    }
}

/// The remaining cells, the turn and the Game/Test switch.
pub(super) fn show_status(mut hud: Hud, layout: Res<Layout>, board: Board) {
    let (ui, places) = (hud.background("status"), &layout.bar);
    let figures = [
        (hud.say(text!("figure-remaining")), board.tally.remaining.to_string()),
        (hud.say(text!("figure-turn")), board.tally.turn.to_string()),
    ];
    show_figures(&hud, &ui, places.figures, &figures);
    let [(name, remaining), (turn_name, turn)] = &figures;
    let (value, about) =
        (format!("{remaining}, {turn_name}: {turn}"), text!("about-remaining-and-turn"));
    explained(&ui, places.figures, name, &value, &hud.say(about));
    let labels = [hud.say(text!("mode-game")), hud.say(text!("mode-test"))];
    if segmented_at(&ui, places.switch, 28.0, labels, *board.mode == Mode::Test) {
        hud.act(Action::SwitchMode);
    }
}

/// Side by side where there is room, and otherwise one above the other.
fn show_figures(hud: &Hud, ui: &Ui, room: Rect, figures: &[(String, String); 2]) {
    let palette = hud.palette();
    let room = room.with_max_x(room.right() - 8.0);
    let is_one_line = room.width() > 170.0;
    let (upper, lower) = room.shrink2([0.0, 4.0].into()).split_top_bottom_at_fraction(0.5);
    let mut lines = if is_one_line { [room, room] } else { [upper, lower] };
    for (index, (caption, value)) in figures.iter().enumerate().rev() {
        let (line, align) = (lines[index], Align2::RIGHT_CENTER);
        let style = if is_one_line { Type::LABEL } else { Type::TAG };
        let for_the_value = line.with_min_x(line.left() + line.width() / 2.0);
        let value = style.paint(ui, for_the_value, align, value, palette.text);
        let before = line.with_max_x(value.left() - 4.0);
        let caption = Type::CAPTION.paint(ui, before, align, caption, palette.weak());
        if is_one_line {
            lines[0] = room.with_max_x(caption.left() - 14.0);
        }
    }
}
