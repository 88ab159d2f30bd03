//! The figures of a game, each with its name and its meaning, and the rows that show them.

use akna_clicks::Fewest;
use akna_clicks::measures::{Details, Measures};
use akna_field::Level;
use akna_language::{Text, text};
use bevy_egui::egui::{Align2, Rect, Ui, vec2};

use super::Hud;
use super::palette::Palette;
use super::typography::Type;
use super::widgets::{columns_that_fit, explained, strip};

/// Where a figure has no value.
pub const NONE: &str = "–";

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
        Self::new(super::exact_seconds(measures.millis), text!("figure-time"), text!("about-time"))
    }

    pub fn speed(measures: &Measures) -> Self {
        Self::new(
            decimals(measures.bbbv_per_second(), 2),
            text!("figure-speed"),
            text!("about-speed"),
        )
    }

    pub fn bbbv(&Measures { solved_bbbv, bbbv, .. }: &Measures) -> Self {
        let value = match bbbv {
            0 => NONE.into(),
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
        Self::new(
            percent(measures.efficiency()),
            text!("figure-efficiency"),
            text!("about-efficiency"),
        )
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

    /// The value above the name, at the left of `rect`.
    pub(super) fn paint(&self, hud: &Hud, ui: &Ui, rect: Rect, style: Type) {
        let (palette, name) = (Palette::of(ui), hud.say(self.name.clone()));
        let inside = rect.shrink2(vec2(0.0, 4.0)).with_max_x(rect.right() - 4.0);
        let style = style.fitted(ui, &self.value, rect.width() - 14.0);
        style.paint(ui, inside, Align2::LEFT_TOP, &self.value, palette.text);
        // Smaller where that keeps it clear of the next name.
        let caption = Type::CAPTION.fitted(ui, &name, rect.width() - 10.0);
        caption.paint(ui, inside, Align2::LEFT_BOTTOM, &name, palette.weak());
        explained(ui, rect, &name, &self.value, &hud.say(self.meaning.clone()));
    }
}

/// Side by side, in equal parts of `row`.
pub(super) fn paint_figures(hud: &Hud, ui: &Ui, row: Rect, figures: &[Figure], style: Type) {
    let size = vec2(row.width() / figures.len() as f32, row.height());
    for (place, figure) in figures.iter().enumerate() {
        let rect = Rect::from_min_size(row.min + vec2(place as f32 * size.x, 0.0), size);
        figure.paint(hud, ui, rect, style);
    }
}

/// In as many rows as they need, with no more than `most` columns.
pub(super) fn add_figures(hud: &Hud, ui: &mut Ui, most: usize, figures: &[Figure], style: Type) {
    let columns = columns_that_fit(ui, 72.0, 0.0).min(most);
    for figures in figures.chunks(columns) {
        let row = strip(ui, style.font().size + 29.0);
        let used = row.with_max_x(row.left() + row.width() * figures.len() as f32 / columns as f32);
        paint_figures(hud, ui, used, figures, style);
    }
}

fn decimals(figure: Option<f64>, places: usize) -> String {
    figure.map_or(NONE.into(), |figure| format!("{figure:.places$}"))
}

pub fn percent(share: Option<f64>) -> String {
    share.map_or(NONE.into(), |share| format!("{:.0}%", share * 100.0))
}
