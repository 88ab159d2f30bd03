//! The plot of the wins, oldest first: a dot for each, and their running average.

use akna_language::text;
use akna_storage::{Column, Record};
use bevy_egui::egui::{Align2, Rect, Shape, Ui, pos2, vec2};
use jiff::Timestamp;

use crate::names::date_and_time;
use crate::shell::percent;
use crate::ui::{GAP, Palette, Type, row, strip};

/// With more wins than this, the plot shows an even sample of them.
const MOST_DOTS: usize = 300;
const DATE_WIDTH: f32 = 70.0;

#[derive(Default)]
pub struct WinPlot {
    dots: Vec<Dot>,
    /// How many wins the average is of, once there are that many.
    window: usize,
    /// The values at which the scale has its lines, the lowest first.
    scale: Vec<(f64, String)>,
}

struct Dot {
    date: Timestamp,
    value: f64,
    average: f64,
}

impl WinPlot {
    pub fn of<'a>(wins: impl Iterator<Item = &'a Record>, column: Column) -> Self {
        let wins = Vec::from_iter(wins.filter_map(|win| Some((win.date, column.value(win)?))));
        let window = [1000, 100, 20].into_iter().find(|size| wins.len() >= 10 * size).unwrap_or(5);
        let count = wins.len().min(MOST_DOTS);
        let dot = |number: usize| {
            let place = number * (wins.len() - 1) / (count - 1).max(1);
            let latest = &wins[(place + 1).saturating_sub(window)..=place];
            let average = latest.iter().map(|win| win.1).sum::<f64>() / latest.len() as f64;
            Dot { date: wins[place].0, value: wins[place].1, average }
        };
        let dots = Vec::from_iter((0..count).map(dot));
        Self { scale: scale_for(&dots, column), dots, window }
    }

    pub fn has_a_line(&self) -> bool {
        self.dots.len() > 1
    }
}

/// Round values, a step of 1, 2 or 5 times a power of ten apart, that take in all dots but the
/// highest few: one win after a long break would flatten the rest.
fn scale_for(dots: &[Dot], column: Column) -> Vec<(f64, String)> {
    let mut values = Vec::from_iter(dots.iter().map(|dot| dot.value));
    values.sort_unstable_by(f64::total_cmp);
    let Some(&least) = values.first() else { return Vec::new() };
    let most = values[values.len() - 1 - values.len() / 40];
    let rough = ((most - least) / 4.0).max(0.01);
    let power = 10_f64.powf(rough.log10().floor());
    let step = [1.0, 2.0, 5.0].into_iter().find(|it| it * power >= rough).unwrap_or(10.0) * power;
    let first = (least / step).floor();
    let steps = ((most / step).ceil() - first).max(1.0) as u8;
    let places = (-step.log10().floor()).max(0.0) as usize;
    let label = |value: f64| match column {
        Column::Efficiency => percent(Some(value)),
        Column::Time => format!("{value:.places$} s"),
        _ => format!("{value:.places$}"),
    };
    (0..=steps).map(|line| (first + f64::from(line)) * step).map(|it| (it, label(it))).collect()
}

pub(super) fn show(ui: &mut Ui, plot: &WinPlot, height: f32) {
    let palette = Palette::of(ui);
    ui.add_space(GAP);
    let ([_, _, ..], [(least, _), .., (most, _)]) = (&plot.dots[..], &plot.scale[..]) else {
        let words = text!("records-no-progress");
        row(ui, [GAP; 2], height + 15.0, &|ui| Type::BODY.weak().add_centred(ui, &words));
        return;
    };
    let whole = strip(ui, height);
    let labels = plot.scale.iter().map(|(_, label)| Type::SMALL.width_of(ui, label));
    let margin = labels.fold(0.0, f32::max) + 8.0;
    let area = Rect::from_min_max(whole.min + vec2(margin, 8.0), whole.max - vec2(4.0, 26.0));
    let x_of = |dot: usize| area.left() + area.width() * dot as f32 / (plot.dots.len() - 1) as f32;
    let y_of = |value: f64| {
        area.bottom() - area.height() * ((value - least) / (most - least)).min(1.0) as f32
    };

    for (value, label) in &plot.scale {
        ui.painter().hline(area.x_range(), y_of(*value), (1.0, palette.track()));
        let place =
            Rect::from_min_size(pos2(whole.left(), y_of(*value) - 8.0), vec2(margin - 7.0, 16.0));
        Type::SMALL.label(ui, place, Align2::RIGHT_CENTER, label);
    }
    paint_dates(ui, plot, area.with_min_y(area.bottom() + 8.0).with_max_y(whole.bottom()));
    let radius = if plot.dots.len() > 60 { 1.8 } else { 3.0 };
    for (place, dot) in plot.dots.iter().enumerate() {
        let ink = palette.panel.lerp_to_gamma(palette.accent, 0.62);
        ui.painter().circle_filled(pos2(x_of(place), y_of(dot.value)), radius, ink);
    }
    let average =
        plot.dots.iter().enumerate().map(|(place, dot)| pos2(x_of(place), y_of(dot.average)));
    ui.painter().add(Shape::line(average.collect(), (2.0, palette.accent)));
    Type::CAPTION.add(ui, &text!("records-plot-key", wins = plot.window));
}

/// Of the first win, the last, and the one in the middle if there is room.
fn paint_dates(ui: &Ui, plot: &WinPlot, line: Rect) {
    let last = plot.dots.len() - 1;
    let time_of = |dot: usize| date_and_time(plot.dots[dot].date);
    let is_one_day = time_of(0)[0] == time_of(last)[0];
    let middle =
        (last >= 10 && line.width() >= 4.0 * DATE_WIDTH).then_some((last / 2, Align2::CENTER_TOP));
    for (dot, align) in [(0, Align2::LEFT_TOP), (last, Align2::RIGHT_TOP)].into_iter().chain(middle)
    {
        let [date, time] = time_of(dot);
        let label = match (is_one_day, dot) {
            (true, 0) => format!("{date} {time}"),
            (true, _) => time,
            (false, _) => date,
        };
        Type::SMALL.label(ui, line, align, &label);
    }
}
