//! Two games' progress over time, one over the other.

use std::sync::Arc;

use akna_contests::Pace;
use akna_language::text;
use akna_platform::Role;
use bevy_egui::egui::{Color32, Rect, Shape, Ui, vec2};

use crate::ui::{AMBER, Palette, RADIUS, WidgetList, strip};

/// The player's, and the rival's.
pub fn colours_of_the_racers(ui: &Ui) -> [Color32; 2] {
    [Palette::of(ui).accent, AMBER]
}

/// The player's line is solid and the rival's dashed. Gives the area whose width is the longer game.
pub fn plot_the_paces(ui: &mut Ui, paces: &[Arc<Pace>; 2], height: f32) -> Rect {
    let whole = strip(ui, height);
    let (area, [own, rivals]) = (whole.shrink(8.0), colours_of_the_racers(ui));
    let length = paces.iter().map(|pace| pace.finish.millis).fold(1, u32::max) as f32;
    let curve = |pace: &Pace| {
        let points = (area.width() / 3.0).max(1.0);
        let point = |step: u16| {
            let millis =
                (f64::from(pace.finish.millis) * f64::from(step) / f64::from(points as u16)) as u32;
            area.lerp_inside(vec2(millis as f32 / length, 1.0 - pace.share_at(millis)))
        };
        Vec::from_iter((0..=points as u16).map(point))
    };
    ui.painter().rect_filled(whole, RADIUS, Palette::of(ui).control());
    ui.painter().extend(Shape::dashed_line(&curve(&paces[1]), (2.0, rivals), 7.0, 3.0));
    ui.painter().add(Shape::line(curve(&paces[0]), (2.0, own)));
    WidgetList::add_text(ui, Role::Text, &text!("name-race-plot"), whole);
    area
}
