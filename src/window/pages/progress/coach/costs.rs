//! The three things that cost most, each with a moment from a game and its drill.

use akna_coach::{Assessment, Change, Example, seconds_in_words};
use akna_language::{Text, text};
use bevy_egui::egui::{Align2, Rect, StrokeKind, Ui, UiBuilder, vec2};

use super::report::{COSTS_SHOWN, CoachReport, ShownCost};
use crate::shell::Hud;
use crate::stored_replays::OpenAs;
use crate::ui::*;
use crate::viewer::Spotlight;

/// From this width on, a cost takes one line.
const ROOM_FOR_A_LINE: f32 = 600.0;
const ROOM_BESIDE_THE_PICTURE: f32 = 290.0;
/// The side of a picture's cells, and how many it has each way.
const CELL: f32 = 14.0;
const CELLS: usize = 5;
const PICTURE: f32 = CELL * CELLS as f32 + 8.0;
const FIGURE_WIDTH: f32 = 52.0;

pub(super) fn show(hud: &mut Hud, ui: &mut Ui, report: &CoachReport) {
    if !report.costs.is_empty() {
        Type::CAPTION.add(ui, &report.assessment.scale());
    }
    let dearest = report.costs.first().map_or(0.0, |it| it.cost.seconds);
    for (rank, shown) in report.costs.iter().enumerate() {
        ui.add_space(4.0);
        let [picture, end] = show_the_name(ui, shown, &report.assessment);
        // The buttons of all costs have the same words.
        let ui = ui.new_child(UiBuilder::new().id_salt(rank));
        if let Some((place, example)) = &shown.example
            && show_the_moment(hud, &ui, picture, example)
        {
            let words =
                text!("coach-moment", name = shown.cost.weakness.name(), time = time_of(example));
            let spotlight =
                Spotlight { moments: example.moments_before, cell: example.cell, words };
            place.clone().open(hud, OpenAs::Moment(spotlight));
        }
        let label = text!("coach-train");
        let width = button_width(&ui, &label).max(1.6 * TARGET);
        let button = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, TARGET), end);
        let share = (shown.cost.seconds / dearest) as f32;
        show_the_size(&ui, end.with_max_x(button.left() - 8.0), shown, share, &report.assessment);
        let emphasis = if rank == 0 { Emphasis::Strong } else { Emphasis::Plain };
        if button_about(&ui, button, &label, &shown.cost.weakness.name(), emphasis) {
            hud.queue.trigger(shown.train.clone());
        }
    }
    if let Some(remark) = report.assessment.remark().filter(|_| report.costs.len() < COSTS_SHOWN) {
        ui.add_space(4.0);
        Type::NOTE.add(ui, &remark);
    }
}

/// Gives the places of the picture, and of the line with the size and the button.
fn show_the_name(ui: &mut Ui, shown: &ShownCost, assessment: &Assessment) -> [Rect; 2] {
    let width = ui.available_width();
    let is_below_the_name = (ROOM_BESIDE_THE_PICTURE..ROOM_FOR_A_LINE).contains(&width);
    let end_width = if width >= ROOM_FOR_A_LINE { 0.52 * width } else { 0.0 };
    let [picture, end] = row(ui, [PICTURE + 8.0, end_width], PICTURE, &|ui| {
        Type::LABEL.add(ui, &shown.cost.weakness.name());
        Type::CAPTION.add(ui, &assessment.how_often(shown.cost));
        ui.add_space(if is_below_the_name { TARGET } else { 0.0 });
    });
    let line = match width {
        ROOM_FOR_A_LINE.. => end.with_min_x(end.left() + GAP),
        _ if is_below_the_name => end.with_min_x(picture.right()).with_min_y(end.bottom() - TARGET),
        _ => strip(ui, TARGET),
    };
    [picture, line]
}

/// Returns whether it was pressed.
fn show_the_moment(hud: &mut Hud, ui: &Ui, room: Rect, example: &Example) -> bool {
    let (palette, part) = (Palette::of(ui), example.excerpt.narrowed(CELLS));
    let face = Align2::LEFT_CENTER.align_size_within_rect(vec2(PICTURE, PICTURE), room);
    let press = Press::at(ui, face, &text!("coach-see-the-moment", time = time_of(example)));
    press.paint(ui, face, RADIUS / 2.0, palette.control());

    let (sheet, rows) = (hud.tile_sheet(CELL), part.rows_as_seen());
    let cells =
        sheet.paint(ui.painter(), face.center(), &Vec::from_iter(rows.iter().map(|it| &**it)));
    let side = cells.height() / rows.len() as f32;
    let corner = cells.min + side * vec2(part.focus().column.into(), part.focus().row.into());
    let focus = Rect::from_min_size(corner, vec2(side, side));
    ui.painter().rect_stroke(focus, 2.0, (2.5, AMBER), StrokeKind::Middle);

    let badge = face.right_bottom() - vec2(8.0, 8.0);
    ui.painter().circle(badge, 12.0, palette.panel, (1.0, palette.track()));
    Icon::Play.paint(ui.painter(), badge, palette.accent);
    press.is_clicked
}

fn time_of(example: &Example) -> Text {
    seconds_in_words(f64::from(example.millis) / 1000.0)
}

/// A bar, the seconds, and how they have changed if that is clear.
fn show_the_size(ui: &Ui, room: Rect, shown: &ShownCost, share: f32, assessment: &Assessment) {
    let (rest, change_place) = room.split_left_right_at_x(room.right() - FIGURE_WIDTH);
    let change = signed_change(shown.change);
    let rest = if change.is_none() && room.width() < 260.0 { room } else { rest };
    let (bar, figure) = rest.split_left_right_at_x(rest.right() - FIGURE_WIDTH);
    if bar.width() > GAP {
        let rail = Rect::from_center_size(bar.center(), vec2(bar.width(), 10.0));
        ui.painter().rect_filled(rail, 5.0, Palette::of(ui).track());
        ui.painter().rect_filled(rail.split_left_right_at_fraction(share).0, 5.0, AMBER);
    }
    let seconds = seconds_in_words(assessment.in_a_whole_game(shown.cost.seconds));
    Type::LABEL.label(ui, figure, Align2::RIGHT_CENTER, &seconds);
    if let Some((change, is_better)) = change {
        let style = if is_better { Type::CAPTION.inked(Tone::Good.ink(ui)) } else { Type::CAPTION };
        let place = style.paint(ui, change_place, Align2::RIGHT_CENTER, &change);
        let spoken = text!("change-against-earlier", change = change).words(ui);
        WidgetList::add_text(ui, akna_platform::Role::Text, &spoken, place);
    }
}

/// With whether it is for the better.
fn signed_change(change: Change) -> Option<(Text, bool)> {
    let Change::Clear { before, after } = change else { return None };
    let (sign, by) =
        (if after < before { "−" } else { "+" }, seconds_in_words((after - before).abs()));
    Some((text!("change-by", sign = sign, time = by), after < before))
}
