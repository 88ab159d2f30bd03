//! The bar above the board.

mod counters;
mod face;
mod kind;

use akna_game::{Board, Mode};
use akna_language::text;
use akna_platform::Role;
use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::layout::HudLayout;
use super::notice::NoticePlace;
use super::places::{BarPlaces, TOOL_WIDTH};
use super::{Bar, Hud, HudButton, HudPlan};
use crate::action::{Action, Screen};
use crate::board::{PressedCells, Ripples};
use crate::preferences::Preferences;
use crate::ui::*;

pub(super) fn show(
    mut hud: Hud,
    (plan, layout, notice): (Res<HudPlan>, Res<HudLayout>, Res<NoticePlace>),
    (board, ripples, pressed): (Board, Res<Ripples>, Res<PressedCells>),
    preferences: Res<Preferences>,
) {
    let (ui, places) = (hud.whole_window("bar"), &layout.bar);
    let is_free = |place: Rect| match *notice {
        NoticePlace::Bar(taken) => !taken.intersects(place.shrink(3.0)),
        _ => true,
    };
    let mines = ripples.mines_left(&board);
    ui.painter().rect_filled(places.rect, 0.0, hud.palette().panel);
    let (name, tags, new_game) = match &plan.bar {
        Bar::Game { name, tags, new_game } => (name, tags, *new_game),
        Bar::Titled { title, links } => {
            let has_room = is_free(places.title);
            return show_titled(&mut hud, &ui, places, (title, links), mines, has_room);
        }
    };
    if icon_button(&ui, places.lead, Icon::Menu, &text!("name-menu")) {
        hud.act(Action::Show(Screen::Play));
    }
    if is_free(places.kind) {
        kind::show(&mut hud, &ui, places.kind, name, board.grid(), tags);
    }
    if is_free(places.face) {
        counters::show_mines(&mut hud, &ui, places.mines, mines);
        if face::show(&mut hud, &ui, places.face, board.phase(), !pressed.0.is_empty()) {
            hud.act(new_game);
        }
        counters::show_time(&mut hud, &ui, places.time, &board, preferences.hide_timer);
    }
    show_status(&ui, places.status, &board);
    let labels = [text!("mode-game"), text!("mode-test")];
    if switch_at(&ui, places.switch, 28.0, labels, *board.mode == Mode::Test) {
        hud.act(Action::SwitchMode);
    }
}

/// The links and the mines stand where a game has its status.
fn show_titled(
    hud: &mut Hud,
    ui: &Ui,
    places: &BarPlaces,
    (title, links): (&dyn Wording, &[HudButton]),
    mines: i64,
    has_room_for_the_title: bool,
) {
    if icon_button(ui, places.lead, Icon::Left, &text!("name-back")) {
        hud.act(Action::Back);
    }
    let width = TOOL_WIDTH.min((places.rect.width() - 86.0) / links.len().max(1) as f32);
    let first_link = places.switch.right() - width * links.len() as f32;
    let is_one_row = places.switch.top() == places.lead.top();
    let mines_end = if is_one_row { first_link } else { places.kind.left() + 72.0 };
    let for_the_mines = places.switch.with_max_x(mines_end).with_min_x(mines_end - 72.0);
    if has_room_for_the_title {
        let room =
            if is_one_row { places.title.with_max_x(for_the_mines.left()) } else { places.title };
        let place = Type::HEADING.paint(ui, room, Align2::LEFT_CENTER, title);
        WidgetList::add_text(ui, Role::Heading, title, place);
    }
    if has_room_for_the_title || !is_one_row {
        counters::show_mines(hud, ui, for_the_mines, mines);
    }
    for (index, link) in links.iter().enumerate() {
        let left = first_link + index as f32 * width;
        link.show(hud, ui, Rect::from_x_y_ranges(left..=left + width, places.switch.y_range()));
    }
}

/// The remaining cells and the turn: side by side where there is room, or one above the other.
fn show_status(ui: &Ui, whole: Rect, board: &Board) {
    let room = whole.with_max_x(whole.right() - 8.0);
    let figures = [
        (text!("figure-remaining").words(ui), board.tally.remaining.to_string()),
        (text!("figure-turn").words(ui), board.tally.turn.to_string()),
    ];
    let is_one_line = room.width() > 170.0;
    let (upper, lower) = room.shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.5);
    let mut lines = if is_one_line { [room, room] } else { [upper, lower] };
    for (index, (caption, value)) in figures.iter().enumerate().rev() {
        let (line, align) = (lines[index], Align2::RIGHT_CENTER);
        let style = if is_one_line { Type::LABEL } else { Type::TAG };
        let value = style.paint(ui, line.with_min_x(line.center().x), align, value);
        let caption = Type::CAPTION.paint(ui, line.with_max_x(value.left() - 4.0), align, caption);
        if is_one_line {
            lines[0] = room.with_max_x(caption.left() - 14.0);
        }
    }
    let [(name, remaining), (turn_name, turn)] = &figures;
    let about = text!("about-remaining-and-turn");
    explained(ui, whole, name, &format!("{remaining}, {turn_name}: {turn}"), &about);
}
