//! A card for each level or each grade, with its best time, and one for Custom.

use std::collections::BTreeMap;

use akna_field::{Grid, Level};
use akna_formats::options::LEVELS;
use akna_game::Guessing;
use akna_language::text;
use akna_solver::Grade;
use akna_storage::{Choice, Kind, Summary};
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Align2, Mesh, Rect, Ui, Vec2, vec2};

use crate::action::Action;
use crate::hud::names::{board_name, size_of};
use crate::hud::palette::Palette;
use crate::hud::typography::Type;
use crate::hud::widgets::{GAP, grid, picture_card};
use crate::hud::{Hud, seconds};
use crate::session::NextRules;

/// In a dialog this wide, all cards stand in one row and have large pictures.
const ROOMY: f32 = 760.0;
const PICTURE_MARGIN: Vec2 = vec2(16.0, 18.0);

struct Card {
    is_custom: bool,
    is_chosen: bool,
    /// Custom has none until it is chosen.
    board: Option<Choice>,
    best_millis: Option<u32>,
}

pub fn show(
    hud: &mut Hud,
    ui: &mut Ui,
    rules: &mut NextRules,
    summaries: &BTreeMap<Kind, Summary>,
) {
    let graded = |grade: Grade| Choice {
        guessing: Guessing::NoGuess(Some(grade)),
        ..rules.on(grade.level())
    };
    let boards = match rules.guessing.grade() {
        Some(_) => Vec::from(Grade::ALL.map(graded)),
        None => Vec::from(LEVELS.map(|(_, level)| rules.on(level))),
    };
    let largest = boards.last().map_or(Level::EXPERT, |board| board.level).grid();
    let chosen = rules.on(rules.level);
    let card = |is_custom, board: Option<Choice>| {
        let summary = board.and_then(|choice| summaries.get(&Kind { choice, daily: false }));
        let best_millis = summary.and_then(|it| it.best).map(|best| best.measures.millis);
        Card { is_custom, is_chosen: board == Some(chosen), board, best_millis }
    };
    let custom = card(true, Some(chosen).filter(|chosen| !boards.contains(chosen)));
    let cards = boards.iter().map(|&board| card(false, Some(board))).chain([custom]);
    let is_roomy = ui.available_width() >= ROOMY;
    grid(ui, 106.0, [GAP; 2], cards, |ui, card| {
        if !show_card(hud, ui, &card, largest, is_roomy) {
            return;
        }
        match card.board.filter(|_| !card.is_custom) {
            Some(board) => {
                rules.guessing = board.guessing;
                hud.act(Action::Start(board.level));
            }
            None => hud.act(Action::ShowCustom),
        }
    });
}

/// Returns whether it was pressed.
fn show_card(hud: &Hud, ui: &mut Ui, card: &Card, largest: Grid, is_roomy: bool) -> bool {
    let (palette, width) = (hud.palette(), ui.available_width());
    let name = hud.say(card.board.filter(|_| !card.is_custom).map_or(text!("custom"), board_name));
    let shown = card.board.map(|board| board.level);
    let lines = match shown {
        Some(level) => {
            let best = card.best_millis.map(|best| text!("best-time", seconds = seconds(best)));
            let size =
                text!("level-in-figures", size = size_of(level.grid()), mines = level.mines());
            format!("{}\n{}", hud.say(size), hud.say(best.unwrap_or(text!("no-win-yet"))))
        }
        None => hud.say(text!("about-custom")),
    };
    let ink = palette.weak_on(palette.control());
    let lines = Type::CAPTION.centred_paragraph(ui, &lines, width - 8.0, ink);
    // At under three points a cell, a board is only a haze.
    let least_height = PICTURE_MARGIN.y + 3.0 * largest.rows().max(18) as f32;
    let picture_height = if is_roomy || width >= 180.0 { 116.0 } else { least_height };
    let height = picture_height + if width >= 140.0 { 72.0 } else { 102.0 };
    let (press, _) = picture_card(ui, height, &name, card.is_chosen);
    let (picture, rest) = press.rect.split_top_bottom_at_y(press.rect.top() + picture_height);
    let cells = shown.map_or([22, 12], |level| [level.grid().columns(), level.grid().rows()]);
    paint_cells(ui, picture.translate(vec2(0.0, 6.0)), cells, largest);
    let title = rest.with_max_y(rest.top() + 24.0).shrink2(vec2(4.0, 0.0));
    Type::HEADING.paint(ui, title, Align2::CENTER_CENTER, &name, palette.text);
    ui.painter().galley(title.center_bottom() + vec2(0.0, 2.0), lines, ink);
    press.is_clicked
}

/// All boards are drawn to one scale, at which the `largest` just fits. A larger one is cut off.
fn paint_cells(ui: &Ui, room: Rect, [columns, rows]: [usize; 2], largest: Grid) {
    let (palette, scale) = (Palette::of(ui), ui.pixels_per_point());
    let fitting =
        (room.size() - PICTURE_MARGIN) / vec2(largest.columns() as f32, largest.rows() as f32);
    let pitch = (fitting.min_elem().min(5.0) * scale).floor().max(2.0) / scale;
    let (columns, rows) = (columns.min(largest.columns()), rows.min(largest.rows()));
    let corner =
        (room.center() - vec2(columns as f32, rows as f32) * pitch / 2.0).round_to_pixels(scale);
    let side = Vec2::splat(pitch - (pitch * scale / 5.0).round().max(1.0) / scale);
    let ink = palette.panel.lerp_to_gamma(palette.accent, 0.45);
    let mut cells = Mesh::default();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        cells.add_colored_rect(
            Rect::from_min_size(corner + vec2(column as f32, row as f32) * pitch, side),
            ink,
        );
    }
    ui.painter().add(cells);
}
