//! Progress over time, with the moments on it.

use akna_language::text;
use akna_platform::Role;
use akna_teaching::{Finding, FindingKind, Review};
use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Sense, Shape, Ui, pos2, vec2};

use crate::ui::{AMBER, Palette, Press, strip};
use crate::viewer::paint_marker;

/// `length` is the game's, in milliseconds. Gives the index of the moment nearest to a press.
pub fn show(
    ui: &mut Ui,
    review: &Review,
    length: u32,
    chosen: Option<usize>,
    height: f32,
) -> Option<usize> {
    let (palette, whole) = (Palette::of(ui), strip(ui, height));
    let (area, length) = (whole.shrink(8.0), length.max(1) as f32);
    // The plot is as high as the game got, so that an early loss has a shape too.
    let highest = review.progress.iter().map(|&(_, share)| share).fold(f32::EPSILON, f32::max);
    let place_of = |millis: u32| {
        let moves = review.progress.partition_point(|&(time, _)| time <= millis);
        let share = moves.checked_sub(1).map_or(0.0, |last| review.progress[last].1);
        area.lerp_inside(vec2(millis as f32 / length, 1.0 - share / highest))
    };

    // One point for every two of the width, however many moves there are.
    let points = (area.width() / 2.0).max(1.0) as u32;
    let curve = (0..=points).map(|point| place_of((length * point as f32 / points as f32) as u32));
    let curve = Vec::from_iter(curve);
    ui.painter().add(area_under(&curve, area.bottom(), palette.wash(palette.accent)));
    for finding in &review.findings {
        if let FindingKind::Pause { millis } = finding.kind {
            let across = place_of(finding.millis).x..=place_of(finding.millis + millis).x;
            let band = Rect::from_x_y_ranges(across, area.y_range());
            ui.painter().rect_filled(band, 0.0, palette.wash(AMBER));
        }
    }
    ui.painter().add(Shape::line(curve, (2.0, palette.accent)));

    let place_of = |finding: &Finding| match finding.kind {
        FindingKind::Pause { millis } => place_of(finding.millis + millis / 2),
        _ => place_of(finding.millis),
    };
    for finding in &review.findings {
        paint_marker(ui.painter(), place_of(finding), finding.kind, palette);
    }
    if let Some(chosen) = chosen.and_then(|index| review.findings.get(index)) {
        ui.painter().circle_stroke(place_of(chosen), 8.0, (2.0, palette.text));
    }

    // It is no stop of Tab, since the arrow keys go through the same moments.
    let press = Press::new(ui, whole, ui.id().with("plot"), &text!("name-plot"), Sense::CLICK);
    press.describe(|it| it.role = Role::Figure);
    press.add_a_description(ui, &text!("review-progress"));
    let pointer = press.response.interact_pointer_pos().filter(|_| press.is_clicked)?;
    let distances = review.findings.iter().map(|it| (place_of(it).x - pointer.x).abs());
    distances.enumerate().min_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
}

fn area_under(curve: &[Pos2], floor: f32, colour: Color32) -> Mesh {
    let mut area = Mesh::default();
    for pair in curve.windows(2) {
        let top = pair[0].y.midpoint(pair[1].y);
        let column = Rect::from_min_max(pos2(pair[0].x, top), pos2(pair[1].x, floor));
        area.add_colored_rect(column, colour);
    }
    area
}
