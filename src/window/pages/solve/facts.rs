//! What the cells do not say: the total of mines, the edges where the board goes on, and its size.

use std::ops::RangeInclusive;

use akna_field::{Edge, Edges, Grid, Level};
use akna_language::{Text, text};
use bevy_egui::egui::{Align, Ui};

use super::board::pixels_of;
use super::corners::AdjustTheGrid;
use super::editor::Edit;
use super::painting::Scene;
use super::parts::Solve;
use crate::board::Viewport;
use crate::shell::{BoardPainter, Hud};
use crate::ui::*;

/// In points.
const HIGHEST_THUMBNAIL: f32 = 230.0;

impl Solve<'_> {
    /// The board in the look that the large one does not have.
    pub(super) fn show_the_thumbnail(&mut self, hud: &mut Hud, ui: &mut Ui) {
        let grid = self.study.margin.outer();
        let height = ui.available_width() * grid.rows() as f32 / grid.columns() as f32;
        let rect = strip(ui, height.clamp(TARGET, HIGHEST_THUMBNAIL));
        let mut viewport = Viewport::inset(grid);
        viewport.place_in(pixels_of(ui, rect), ui.pixels_per_point());
        let marks = BoardPainter::in_ui(ui, &viewport);
        let scene = Scene { marks, draft: &self.editor.draft, study: self.study };
        scene.paint_the_cells(hud, !self.shows_the_picture());
        scene.paint_the_findings(false);
    }

    pub(super) fn show_the_facts(&mut self, hud: &mut Hud, ui: &mut Ui) {
        card(ui, |ui| {
            let snapshot = self.editor.snapshot();
            if self.editor.draft.source.is_some() {
                let read_as = text!("solve-read-as", size = snapshot.grid.name());
                let adjust = text!("adjust-the-grid");
                let width = button_width(ui, &adjust).min(0.6 * ui.available_width());
                let [_, end] = row(ui, [0.0, width], TARGET, &|ui| Type::NOTE.add(ui, &read_as));
                if button_at(ui, end, &adjust, Emphasis::Link) {
                    hud.queue.trigger(AdjustTheGrid);
                }
            } else {
                self.show_the_size(hud, ui);
            }
            ui.add_space(6.0);
            show_the_edges(hud, ui, snapshot.goes_on);
            if snapshot.goes_on.is_empty() {
                ui.add_space(8.0);
                self.show_the_total(hud, ui);
            }
        });
    }

    fn show_the_size(&mut self, hud: &mut Hud, ui: &mut Ui) {
        let old = self.editor.snapshot().grid;
        let mut sides = [old.columns(), old.rows()];
        let labels = [text!("columns"), text!("rows")];
        let fields = labels.into_iter().zip(&mut self.desk.side_fields).zip(&mut sides);
        grid(ui, 3.0 * TARGET, [6.0, 4.0], fields, |ui, ((label, digits), side)| {
            let (typed, _) = field_of(ui, label, digits, Some(*side), 1..=Grid::LONGEST_SIDE);
            *side = typed.unwrap_or(*side);
        });
        if let Some(new) = Grid::new(sides[0], sides[1]).ok().filter(|&new| new != old) {
            hud.queue.trigger(Edit::Resize(new));
        }
    }

    fn show_the_total(&mut self, hud: &mut Hud, ui: &mut Ui) {
        let (snapshot, label) = (self.editor.snapshot(), text!("total-if-known"));
        let range = 0..=snapshot.grid.cells() - 1;
        let (mut total, field) =
            field_of(ui, label, &mut self.desk.total_field, snapshot.mines, range);
        if std::mem::take(&mut self.desk.wants_the_total) {
            field.response.request_focus();
            ui.scroll_to_rect(field.rect.expand(TARGET), Some(Align::Max));
        }
        let levels = [Level::BEGINNER, Level::INTERMEDIATE, Level::EXPERT];
        let usual = levels.into_iter().find(|level| level.grid() == snapshot.grid);
        if let Some(level) = usual.filter(|_| snapshot.mines.is_none()) {
            let offer = text!("total-as-on", mines = level.mines(), level = level.name());
            if button(ui, &offer, Emphasis::Link) {
                total = Some(level.mines());
            }
        }
        if total != snapshot.mines {
            hud.queue.trigger(Edit::Total(total));
        }
    }
}

/// A field that shows `value`, unless it is being typed in. Gives the value as it is afterwards.
fn field_of(
    ui: &mut Ui,
    label: Text,
    digits: &mut Digits,
    value: Option<usize>,
    range: RangeInclusive<usize>,
) -> (Option<usize>, Press) {
    let before = digits.typed.clone();
    let field = number_field(ui, &label, digits, range);
    if digits.typed != before {
        return (digits.number(), field);
    }
    let has_focus = ui.memory(|memory| memory.has_focus(field.response.id));
    if !has_focus && digits.number() != value {
        *digits = value.map(Digits::of).unwrap_or_default();
        ui.ctx().request_repaint();
    }
    (value, field)
}

fn show_the_edges(hud: &mut Hud, ui: &mut Ui, before: Edges) {
    let (mut edges, mut is_a_part) = (before, !before.is_empty());
    let choices = [(false, text!("the-whole-board")), (true, text!("only-a-part"))];
    if segmented(ui, &mut is_a_part, choices) && is_a_part == before.is_empty() {
        edges = if is_a_part { Edges::ALL } else { Edges::NONE };
    }
    if !before.is_empty() {
        for edge in Edge::ALL {
            let mut goes_on = edges.contains(edge);
            toggle(ui, &text!("goes-on", edge = edge.name()), &mut goes_on);
            edges.set(edge, goes_on);
        }
    }
    if edges != before {
        hud.queue.trigger(Edit::GoesOn(edges));
    }
}
