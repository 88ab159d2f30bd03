//! The figures of a game, each with its name and its meaning, and the rows that show them.

use akna_clicks::Fewest;
use akna_clicks::measures::{Details, Measures};
use akna_field::Level;
use akna_language::{Text, text};
use bevy_egui::egui::{Align, Align2, Rect, Ui, vec2};

use crate::names::exact_seconds;
use crate::ui::{Type, columns_that_fit, explained, grid_of_columns, strip};

/// This sign stands where a figure has no value.
pub const NO_VALUE: &str = "–";

#[derive(Clone)]
pub struct Figure {
    pub value: String,
    pub name: Text,
    pub meaning: Text,
}

impl Figure {
    pub fn new(value: impl ToString, name: Text, meaning: Text) -> Self {
        Self { value: value.to_string(), name, meaning }
    }

    pub fn time(measures: &Measures) -> Self {
        Self::new(exact_seconds(measures.millis), text!("figure-time"), text!("about-time"))
    }

    pub fn speed(measures: &Measures) -> Self {
        let value = decimals(measures.bbbv_per_second(), 2);
        Self::new(value, text!("figure-speed"), text!("about-speed"))
    }

    pub fn bbbv(&Measures { solved_bbbv, bbbv, .. }: &Measures) -> Self {
        let value = match bbbv {
            0 => NO_VALUE.into(),
            _ if solved_bbbv == bbbv => bbbv.to_string(),
            _ => format!("{solved_bbbv}/{bbbv}"),
        };
        Self::new(value, text!("figure-bbbv"), text!("about-bbbv"))
    }

    pub fn estimate(measures: &Measures) -> Self {
        let value = decimals(measures.estimated_seconds(), 1);
        Self::new(value, text!("figure-estimate"), text!("about-estimate"))
    }

    pub fn clicks(measures: &Measures) -> Self {
        Self::new(measures.clicks.total(), text!("figure-clicks"), text!("about-clicks"))
    }

    pub fn clicks_by_button(measures: &Measures) -> [Self; 3] {
        [
            Self::new(measures.clicks.left, text!("figure-left"), text!("about-left")),
            Self::new(measures.clicks.right, text!("figure-right"), text!("about-right")),
            Self::new(measures.clicks.double, text!("figure-chords"), text!("about-chords")),
        ]
    }

    pub fn efficiency(measures: &Measures) -> Self {
        let value = percent(measures.efficiency());
        Self::new(value, text!("figure-efficiency"), text!("about-efficiency"))
    }

    pub fn correctness(measures: &Measures, details: &Details) -> Self {
        let value = percent(measures.correctness(details));
        Self::new(value, text!("figure-correctness"), text!("about-correctness"))
    }

    pub fn throughput(measures: &Measures, details: &Details) -> Self {
        let value = percent(measures.throughput(details));
        Self::new(value, text!("figure-throughput"), text!("about-throughput"))
    }

    pub fn stnb(measures: &Measures, level: Level) -> Self {
        Self::new(decimals(measures.stnb(level), 1), text!("figure-stnb"), text!("about-stnb"))
    }

    pub fn path(details: &Details) -> Self {
        Self::new(details.path.round(), text!("figure-path"), text!("about-path"))
    }

    /// `None` while it is being worked out.
    pub fn fewest(fewest: Option<&Fewest>) -> Self {
        let (value, meaning) = match fewest {
            None => ("…".into(), text!("about-fewest")),
            Some(fewest) if fewest.is_exact => (fewest.clicks().to_string(), text!("about-fewest")),
            Some(fewest) => (format!("≤{}", fewest.clicks()), text!("about-fewest-found")),
        };
        Self::new(value, text!("figure-fewest"), meaning)
    }

    pub fn zinis(fewest: Option<&Fewest>) -> [Self; 2] {
        let value =
            |count: fn(&Fewest) -> usize| fewest.map_or("…".into(), |it| count(it).to_string());
        [
            Self::new(value(|it| it.zini), text!("figure-zini"), text!("about-zini")),
            Self::new(
                value(|it| it.human_zini),
                text!("figure-human-zini"),
                text!("about-human-zini"),
            ),
        ]
    }

    /// The live counters.
    pub fn counters(measures: &Measures) -> Vec<Self> {
        let efficiency =
            Self { name: text!("figure-efficiency-short"), ..Self::efficiency(measures) };
        let speed = [Self::bbbv, Self::speed, Self::estimate].map(|of| of(measures));
        speed.into_iter().chain(Self::clicks_by_button(measures)).chain([efficiency]).collect()
    }

    pub(super) fn show_small(&self, ui: &Ui, rect: Rect) {
        self.show(ui, rect, [Type::HEADING, Type::SMALL], Align::Center);
    }

    /// The value above the name.
    fn show(&self, ui: &Ui, rect: Rect, [value, caption]: [Type; 2], side: Align) {
        let inside = rect.shrink2(vec2(0.0, 4.0)).with_max_x(rect.right() - 4.0);
        value.paint(ui, inside, Align2([side, Align::TOP]), &self.value);
        caption.paint(ui, inside, Align2([side, Align::BOTTOM]), &self.name);
        explained(ui, rect, &self.name, &self.value, &self.meaning);
    }
}

/// In as many rows as they need, with no more than `most` columns.
pub fn add_figures(ui: &mut Ui, most: usize, figures: &[Figure], style: Type) {
    let columns = columns_that_fit(ui, 56.0, 0.0).min(most);
    let columns = figures.len().div_ceil(figures.len().div_ceil(columns));
    grid_of_columns(ui, columns, [0.0; 2], figures, |ui, figure| {
        let rect = strip(ui, (style.font().size + 27.5).ceil());
        figure.show(ui, rect, [style, Type::CAPTION], Align::LEFT);
    });
}

/// The main figures in one line.
pub fn summary_of(measures: &Measures) -> Text {
    let summary = text!(
        "result",
        seconds = exact_seconds(measures.millis),
        bbbv = Figure::bbbv(measures).value,
        speed = Figure::speed(measures).value,
        clicks = measures.clicks.total(),
        efficiency = Figure::efficiency(measures).value,
    );
    match measures.times_spared {
        0 => summary,
        times => text!("result-spared", result = summary, times = times),
    }
}

fn decimals(figure: Option<f64>, places: usize) -> String {
    figure.map_or(NO_VALUE.into(), |figure| format!("{figure:.places$}"))
}

pub fn percent(share: Option<f64>) -> String {
    share.map_or(NO_VALUE.into(), |share| format!("{:.0}%", share * 100.0))
}
