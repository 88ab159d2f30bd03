//! The result of a game: the time, the margin to the best, the verdict and the figures.

use akna_clicks::measures::Measures;
use akna_game::{Board, Phase};
use akna_language::{Text, text};
use bevy_egui::egui::{Align2, Color32, Rect, Ui, pos2, vec2};

use super::figures::{Figure, paint_figures};
use super::icons::Icon;
use super::palette::Palette;
use super::situation::Situation;
use super::typography::Type;
use super::widgets::{Emphasis, Press, RADIUS, TARGET, button, button_at, explained, strip};
use super::{Hud, exact_seconds, seconds};
use crate::action::Action;
use crate::session::Standing;

/// In letters.
const LONG_VERDICT: usize = 160;
const FIGURE_WIDTH: f32 = 76.0;
const NARROWEST_FIGURE: f32 = 57.5;
/// Of the time with its heading and margin beside it, and with only its heading above it.
const LEAD_WIDTH: f32 = 296.0;
const SHORT_LEAD_WIDTH: f32 = 92.0;
/// Of the button beside a verdict, with the gap before it.
const WHY_WIDTH: f32 = 96.0;

pub struct GameResult {
    heading: String,
    tone: Color32,
    time: String,
    margin: String,
    margin_ink: Color32,
    verdict: Option<String>,
    /// The verdict has steps, which a button shows.
    has_a_why: bool,
    figures: Vec<Figure>,
    /// It is the way to all other figures.
    fewest: Figure,
    /// All figures in one sentence, for where they have no room.
    summary: String,
}

impl GameResult {
    pub fn new(hud: &Hud, situation: &Situation) -> Option<Self> {
        let measures = situation.outcome.measures.filter(|_| situation.has_a_result())?;
        let (palette, standing) = (hud.palette(), situation.outcome.standing());
        let is_best = matches!(standing, Some(Standing::Against { best_millis }) if measures.millis < best_millis);
        let (heading, tone) = match measures.outcome {
            Phase::Lost => (text!("you-lost"), palette.bad),
            _ if is_best => (text!("new-best"), palette.good),
            _ => (text!("you-won"), palette.good),
        };
        let tone = palette.readable(tone, palette.panel);
        let mut figures = Vec::from(
            [Figure::speed, Figure::bbbv, Figure::efficiency, Figure::clicks]
                .map(|of| of(&measures)),
        );
        if situation.board.setup().guessing.is_fair() {
            let (name, meaning) = (text!("figure-spared"), text!("about-times-spared"));
            figures.insert(0, Figure::new(measures.times_spared, name, meaning));
        }
        Some(Self {
            heading: hud.say(heading).to_uppercase(),
            tone,
            time: seconds(measures.millis),
            margin: hud.say(margin(&measures, standing, &situation.board)),
            margin_ink: if is_best { tone } else { palette.weak() },
            verdict: situation.advice.words().map(|verdict| hud.say(verdict)),
            has_a_why: situation.advice.answer().is_some_and(|answer| answer.pages.len() > 1),
            figures,
            fewest: Figure::fewest(situation.clicks.fewest()),
            summary: hud.say(summary_of(&measures)),
        })
    }

    pub fn has_a_verdict(&self) -> bool {
        self.verdict.is_some()
    }

    /// For a card beside the board.
    pub fn show_tall(&self, hud: &mut Hud, ui: &mut Ui) {
        let palette = Palette::of(ui);
        // The accent of a capital stands above its line.
        ui.add_space(2.0);
        Type::TAG.add(ui, &self.heading, self.tone);
        let line = strip(ui, 60.0);
        let for_the_time = line.with_max_x(line.right() - 16.0);
        let time =
            Type::HERO.paint(ui, for_the_time, Align2::LEFT_CENTER, &self.time, palette.text);
        let unit =
            Rect::from_min_max(pos2(time.right() + 5.0, line.top()), line.max - vec2(0.0, 8.0));
        Type::BODY.paint(ui, unit, Align2::LEFT_BOTTOM, "s", palette.weak());
        Type::LABEL.add(ui, &self.margin, self.margin_ink);
        self.add_the_verdict(hud, ui);
        ui.add_space(10.0);
        for figures in self.figures.chunks(2) {
            let row = strip(ui, 50.0);
            paint_figures(hud, ui, row, figures, Type::FIGURE);
            ui.add_space(5.0);
        }
        let row = strip(ui, 52.0);
        self.show_the_fewest(hud, ui, row, Type::FIGURE);
    }

    /// For the footer, or a card below the board: in one row as far as the width allows.
    pub fn show_wide(&self, hud: &mut Hud, ui: &mut Ui) {
        let (width, least) = (ui.available_width(), NARROWEST_FIGURE * self.places() as f32);
        match &self.verdict {
            Some(verdict) if width >= 480.0 => self.show_beside_the_verdict(hud, ui, verdict),
            None if width >= LEAD_WIDTH + least => {
                let row = strip(ui, TARGET);
                self.paint_lead(ui, row.with_max_x(row.left() + LEAD_WIDTH));
                let rest = row.with_min_x(row.left() + LEAD_WIDTH);
                let right = rest.right().min(rest.left() + self.figures_width());
                self.show_in_a_row(hud, ui, rest.with_max_x(right));
            }
            _ => {
                let row = strip(ui, TARGET);
                self.paint_lead(ui, row);
                self.add_the_verdict(hud, ui);
                let in_a_row = width >= least;
                for figures in self.figures.chunks(2).filter(|_| !in_a_row) {
                    let row = strip(ui, TARGET);
                    paint_figures(hud, ui, row, figures, Type::HEADING);
                }
                let row = strip(ui, TARGET);
                match in_a_row {
                    true => self.show_in_a_row(hud, ui, row),
                    false => self.show_the_fewest(hud, ui, row, Type::HEADING),
                }
            }
        }
    }

    fn show_beside_the_verdict(&self, hud: &mut Hud, ui: &mut Ui, verdict: &str) {
        let (ink, width) = (Palette::of(ui).text, ui.available_width());
        let has_all_figures = width >= 1080.0;
        let figures_width = match width {
            _ if has_all_figures => self.figures_width() + 16.0,
            640.0.. => FIGURE_WIDTH + 8.0,
            _ => 0.0,
        };
        let for_the_verdict = width - SHORT_LEAD_WIDTH - self.why_width() - figures_width;
        let set = |style: Type| style.paragraph(ui, verdict, for_the_verdict, ink);
        // A fourth line of the usual size would push the board up.
        let verdict = Some(set(Type::BODY))
            .filter(|it| it.rows.len() <= 3)
            .unwrap_or_else(|| set(Type::NOTE));
        let all = strip(ui, verdict.size().y.max(TARGET));
        let row = Rect::from_center_size(all.center(), vec2(width, TARGET));
        let lead = row.with_max_x(row.left() + SHORT_LEAD_WIDTH - 8.0);
        Type::TAG.paint(ui, lead, Align2::LEFT_TOP, &self.heading, self.tone);
        Type::COUNTER.paint(ui, lead, Align2::LEFT_BOTTOM, &self.time, ink);
        explained(ui, lead, &self.heading, &self.time, &self.summary);
        let corner = row.left_center() + vec2(SHORT_LEAD_WIDTH, -verdict.size().y / 2.0);
        ui.painter().galley(corner, verdict, ink);
        self.show_why_at_the_end(hud, ui, row.with_max_x(row.right() - figures_width));
        if has_all_figures {
            self.show_in_a_row(hud, ui, row.with_min_x(row.right() - self.figures_width()));
        } else if figures_width > 0.0 {
            let place = row.with_min_x(row.right() - FIGURE_WIDTH);
            self.show_the_fewest(hud, ui, place, Type::HEADING);
        }
    }

    fn paint_lead(&self, ui: &Ui, row: Rect) {
        let for_the_time = row.with_max_x(row.left() + row.width() * 0.36);
        let ink = Palette::of(ui).text;
        let time = Type::LEAD.paint(ui, for_the_time, Align2::LEFT_CENTER, &self.time, ink);
        let unit =
            Rect::from_min_max(pos2(time.right() + 3.0, row.top()), row.max - vec2(0.0, 6.0));
        let unit = Type::CAPTION.paint(ui, unit, Align2::LEFT_BOTTOM, "s", Palette::of(ui).weak());
        let beside = row.with_min_x(unit.right() + 12.0).shrink2(vec2(0.0, 5.0));
        Type::TAG.paint(ui, beside, Align2::LEFT_TOP, &self.heading, self.tone);
        Type::LABEL.paint(ui, beside, Align2::LEFT_BOTTOM, &self.margin, self.margin_ink);
    }

    fn add_the_verdict(&self, hud: &mut Hud, ui: &mut Ui) {
        let Some(verdict) = &self.verdict else { return };
        let (ink, width) = (Palette::of(ui).text, ui.available_width());
        ui.add_space(8.0);
        if self.has_a_why && width >= 3.0 * WHY_WIDTH {
            let verdict = Type::NOTE.paragraph(ui, verdict, width - WHY_WIDTH, ink);
            let row = strip(ui, verdict.size().y.max(TARGET));
            ui.painter().galley(
                row.left_center() - vec2(0.0, verdict.size().y / 2.0),
                verdict,
                ink,
            );
            return self.show_why_at_the_end(hud, ui, row);
        }
        let style = if verdict.chars().count() > LONG_VERDICT { Type::NOTE } else { Type::BODY };
        style.add(ui, verdict, ink);
        ui.add_space(2.0);
        if self.has_a_why && button(ui, &hud.say(text!("show-why")), Emphasis::Plain) {
            hud.act(Action::PageOn);
        }
    }

    fn show_in_a_row(&self, hud: &mut Hud, ui: &Ui, row: Rect) {
        let (figures, last) =
            row.split_left_right_at_x(row.right() - row.width() / self.places() as f32);
        paint_figures(hud, ui, figures, &self.figures, Type::HEADING);
        self.show_the_fewest(hud, ui, last, Type::HEADING);
    }

    fn show_the_fewest(&self, hud: &mut Hud, ui: &Ui, rect: Rect, style: Type) {
        let (palette, is_wide) = (Palette::of(ui), rect.width() > 2.0 * FIGURE_WIDTH);
        let name =
            hud.say(if is_wide { text!("fewest-and-more") } else { self.fewest.name.clone() });
        let press = Press::fixed(ui, rect, &hud.say(text!("fewest-and-more")));
        let fill = press.paint(ui, rect, RADIUS, palette.control());
        let inside = rect.shrink2(vec2(if is_wide { 10.0 } else { 5.0 }, 4.0));
        let value = style.paint(
            ui,
            inside.with_max_x(inside.right() - 9.0),
            Align2::LEFT_TOP,
            &self.fewest.value,
            palette.text,
        );
        Type::CAPTION.paint(ui, inside, Align2::LEFT_BOTTOM, &name, palette.weak_on(fill));
        Icon::Right.paint(
            ui.painter(),
            pos2(inside.right() - 4.0, value.center().y),
            palette.weak_on(fill),
        );
        if press.is_clicked {
            hud.act(Action::ShowFigures);
        }
    }

    fn places(&self) -> usize {
        self.figures.len() + 1
    }

    fn figures_width(&self) -> f32 {
        self.places() as f32 * FIGURE_WIDTH
    }

    fn why_width(&self) -> f32 {
        if self.has_a_why { WHY_WIDTH } else { 0.0 }
    }

    fn show_why_at_the_end(&self, hud: &mut Hud, ui: &Ui, row: Rect) {
        let place = Align2::RIGHT_CENTER.align_size_within_rect(vec2(WHY_WIDTH - 8.0, TARGET), row);
        if self.has_a_why && button_at(ui, place, &hud.say(text!("show-why")), Emphasis::Plain) {
            hud.act(Action::PageOn);
        }
    }
}

fn margin(measures: &Measures, standing: Option<Standing>, board: &Board) -> Text {
    let Some(standing) = standing else {
        return match measures.outcome {
            Phase::Lost => {
                text!("margin-cleared", percent = percent_cleared(board))
            }
            _ => text!("margin-assisted"),
        };
    };
    let best_millis = match standing {
        Standing::NotYetKept => return text!("margin-saving"),
        Standing::FirstWin => return text!("margin-first-win"),
        Standing::Against { best_millis } => best_millis,
    };
    // Of the times as they are shown, unless those are the same.
    let seconds = match (measures.millis / 10).abs_diff(best_millis / 10) {
        0 => exact_seconds(measures.millis.abs_diff(best_millis)),
        hundredths => seconds(hundredths * 10),
    };
    match measures.millis.cmp(&best_millis) {
        std::cmp::Ordering::Less => text!("margin-faster", seconds = seconds),
        std::cmp::Ordering::Equal => text!("margin-equal"),
        std::cmp::Ordering::Greater => text!("margin-slower", seconds = seconds),
    }
}

/// Of the safe cells.
pub fn percent_cleared(board: &Board) -> usize {
    let safe = board.setup().level().safe_cells();
    100 * (safe - board.tally.remaining) / safe
}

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
