//! A card for each level or each grade, with its best time, and one for Custom.

use std::collections::BTreeMap;

use akna_field::{Grid, Level};
use akna_formats::options::LEVELS;
use akna_game::Guessing;
use akna_language::text;
use akna_solver::Grade;
use akna_storage::{Choice, Kind, Summary};
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Mesh, Rect, Ui, Vec2, vec2};

use crate::action::{Action, Screen};
use crate::names::{board_name, seconds};
use crate::session::NextRules;
use crate::shell::Hud;
use crate::ui::*;

/// In a page this wide, all cards stand in one row and have large pictures.
const ROOMY: f32 = 760.0;

struct LevelCard {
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
        LevelCard { is_custom, is_chosen: board == Some(chosen), board, best_millis }
    };
    let custom = card(true, Some(chosen).filter(|chosen| !boards.contains(chosen)));
    let cards = boards.iter().map(|&board| card(false, Some(board))).chain([custom]);
    let is_roomy = ui.available_width() >= ROOMY;
    grid(ui, 106.0, [GAP; 2], cards, |ui, card| {
        if !show_card(ui, &card, largest, is_roomy) {
            return;
        }
        match card.board.filter(|_| !card.is_custom) {
            Some(board) => {
                rules.guessing = board.guessing;
                hud.act(Action::Start(board.level));
            }
            None => hud.act(Action::Show(Screen::Custom)),
        }
    });
}

/// Returns whether it was pressed.
fn show_card(ui: &mut Ui, card: &LevelCard, largest: Grid, is_roomy: bool) -> bool {
    let level = card.board.map(|board| board.level);
    let name = card.board.filter(|_| !card.is_custom).map_or(text!("custom"), board_name);
    let lines = match level {
        Some(level) => {
            let best = card.best_millis.map(|best| text!("best-time", seconds = seconds(best)));
            let size = text!("level-in-figures", size = level.grid().name(), mines = level.mines());
            [size, best.unwrap_or(text!("no-win-yet"))]
        }
        None => [text!("any-size"), text!("any-rules")],
    };
    let sides = |grid: Grid| [grid.columns(), grid.rows()];
    let size = level.map_or([22, 12], |level| sides(level.grid()));
    let press = pressable(ui, Surface::Card { is_chosen: card.is_chosen }, &mut |ui| {
        // At under three points a cell, a board is only a haze.
        let room = strip(ui, if is_roomy { 92.0 } else { 3.0 * largest.rows() as f32 });
        paint_cells(ui, room, size, sides(largest), &[]);
        ui.add_space(4.0);
        add_a_centred_line(ui, Type::HEADING, &name);
        lines.iter().for_each(|line| add_a_centred_line(ui, Type::CAPTION, line));
    });
    press.is_clicked
}

/// A board of `[columns, rows]`, at the scale at which the `largest` just fits. A larger one is
/// cut off. `is_open` may be empty.
pub fn paint_cells(
    ui: &Ui,
    room: Rect,
    [columns, rows]: [usize; 2],
    largest: [usize; 2],
    is_open: &[bool],
) {
    let (palette, scale) = (Palette::of(ui), ui.pixels_per_point());
    let fitting = room.size() / vec2(largest[0] as f32, largest[1] as f32);
    let pitch = (fitting.min_elem().min(6.0) * scale).floor().max(2.0) / scale;
    let shown = vec2(columns.min(largest[0]) as f32, rows.min(largest[1]) as f32)
        .min((room.size() / pitch).floor());
    let corner = (room.center() - shown * pitch / 2.0).round_to_pixels(scale);
    let side = Vec2::splat(pitch - (pitch * scale / 5.0).round().max(1.0) / scale);
    let mut cells = Mesh::default();
    for row in 0..shown.y as usize {
        for column in 0..shown.x as usize {
            let strength =
                if is_open.get(row * columns + column) == Some(&true) { 0.08 } else { 0.45 };
            let place = Rect::from_min_size(corner + vec2(column as f32, row as f32) * pitch, side);
            cells.add_colored_rect(place, palette.panel.lerp_to_gamma(palette.accent, strength));
        }
    }
    ui.painter().add(cells);
}
