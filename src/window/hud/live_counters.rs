//! The strip of live counters under the bar.

use akna_language::text;
use bevy::prelude::Res;
use bevy_egui::egui::{Align2, Rect, vec2};

use super::Hud;
use super::figures::Figure;
use super::layout::Layout;
use super::situation::Situation;
use super::typography::Type;
use super::widgets::{TARGET, explained};
use crate::session::Counters;

const COUNTERS: usize = 7;
const WIDTHS: std::ops::RangeInclusive<f32> = 50.0..=96.0;

/// At the top of `area`. It has no height while it is switched off.
pub(super) fn place(area: Rect, situation: &Situation) -> Rect {
    let is_shown = situation.preferences.live_counters && !situation.activity.is_practice();
    let rows = if is_shown { COUNTERS.div_ceil(columns(area)) } else { 0 };
    area.with_max_y(area.top() + rows as f32 * TARGET)
}

fn columns(area: Rect) -> usize {
    if area.width() >= COUNTERS as f32 * WIDTHS.start() { COUNTERS } else { COUNTERS.div_ceil(2) }
}

pub(super) fn show(
    mut hud: Hud,
    situation: Situation,
    counters: Res<Counters>,
    layout: Res<Layout>,
) {
    let strip = layout.counters;
    if !strip.is_positive() {
        return;
    }
    let measures = counters.measures(&situation.board);
    let [left, right, chords] = Figure::clicks_by_button(&measures);
    let figures: [Figure; COUNTERS] = [
        Figure::bbbv(&measures),
        Figure::speed(&measures),
        Figure::estimate(&measures),
        left,
        right,
        chords,
        Figure { name: text!("figure-efficiency-short"), ..Figure::efficiency(&measures) },
    ];

    let (ui, palette, columns) = (hud.background("live counters"), hud.palette(), columns(strip));
    ui.painter().rect_filled(strip, 0.0, palette.panel);
    ui.painter().hline(strip.x_range(), strip.top(), (1.0, palette.track()));
    let size = vec2((strip.width() / columns as f32).min(*WIDTHS.end()), TARGET);
    let corner = strip.center_top() - vec2(size.x * columns as f32 / 2.0, 0.0);
    for (place, Figure { value, name, meaning }) in figures.into_iter().enumerate() {
        let spot = vec2((place % columns) as f32, (place / columns) as f32);
        let (rect, name) = (Rect::from_min_size(corner + spot * size, size), hud.say(name));
        let inside = rect.shrink2(vec2(2.0, 4.0));
        Type::HEADING.paint(&ui, inside, Align2::CENTER_TOP, &value, palette.text);
        Type::SMALL.paint(&ui, inside, Align2::CENTER_BOTTOM, &name, palette.weak());
        explained(&ui, rect, &name, &value, &hud.say(meaning));
    }
}
