//! The review's cards: its figures, its moments, and its plot.

mod moments;
mod plot;
mod waste;

use akna_language::text;
use akna_teaching::Review;
use bevy_egui::egui::{Align2, ScrollArea, Ui, vec2};
pub use moments::paint_marker;
pub use waste::{add_the_best_lines_button, add_the_waste, mark_the_waste};

use super::figures::{Figure, add_figures};
use super::situation::Situation;
use super::typography::Type;
use super::widgets::{Emphasis, TARGET, button, strip};
use super::{Hud, timeline};
use crate::action::Action;

const BUTTON_GAP: f32 = 4.0;

#[derive(Clone, Copy, PartialEq)]
pub enum ReviewPart {
    /// The figures, all moments and the buttons, on a card of this height beside the board.
    List { height: f32 },
    /// Under the board.
    Plot,
    /// The figures, a small plot and the chosen moment, where there is room for only one card.
    Digest,
}

pub(super) fn show(hud: &mut Hud, ui: &mut Ui, situation: &Situation, part: ReviewPart) {
    let palette = hud.palette();
    match (part, situation.review.result()) {
        (ReviewPart::Plot, _) => {
            let line = strip(ui, 20.0);
            let caption = hud.say(text!("review-progress"));
            Type::CAPTION.paint(ui, line, Align2::LEFT_CENTER, &caption, palette.weak());
            plot::show(hud, ui, situation, 72.0);
        }
        _ if situation.is_reviewing_clicks() => {
            waste::show(hud, ui, &situation.clicks, part != ReviewPart::Digest);
        }
        (_, None) => {
            Type::BODY.add(ui, &hud.say(text!("review-under-way")), palette.text);
            timeline::show_progress(ui, situation.review.progress().unwrap_or_default());
        }
        (ReviewPart::List { height }, Some(review)) => {
            show_list(hud, ui, situation, review, height)
        }
        (ReviewPart::Digest, Some(review)) => {
            show_figures(hud, ui, review, Type::HEADING);
            plot::show(hud, ui, situation, TARGET);
            moments::show_the_chosen(hud, ui, &situation.review);
        }
    }
}

fn show_list(hud: &mut Hud, ui: &mut Ui, situation: &Situation, review: &Review, height: f32) {
    let top = ui.cursor().top();
    show_figures(hud, ui, review, Type::FIGURE);
    ui.add_space(8.0);
    if review.findings.is_empty() {
        return moments::show_the_chosen(hud, ui, &situation.review);
    }
    let for_the_list = height - (ui.cursor().top() - top) - 2.0 * (TARGET + BUTTON_GAP);
    ScrollArea::vertical()
        .id_salt("moments")
        .max_height(for_the_list.floor())
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .show(ui, |ui| moments::show_all(hud, ui, &situation.review, situation.is_trying()));
    let first = match situation.is_trying() {
        true if situation.advice.has_solved_the_position() => {
            (text!("back-to-the-review"), Action::Review, Emphasis::Strong)
        }
        true => (text!("back-to-the-review"), Action::Review, Emphasis::Plain),
        false => (text!("try-this-position"), Action::TryMoment, Emphasis::Strong),
    };
    for (label, action, emphasis) in
        [first, (text!("show-me"), Action::ShowMoment, Emphasis::Plain)]
    {
        ui.allocate_space(vec2(0.0, BUTTON_GAP));
        if button(ui, &hud.say(label), emphasis) {
            hud.act(action);
        }
    }
}

fn show_figures(hud: &Hud, ui: &mut Ui, review: &Review, style: Type) {
    let stood_still = hud.say(text!("whole-seconds", seconds = review.seconds_stood_still()));
    let accuracy = format!("{}%", review.whole_accuracy());
    let figures = [
        Figure::new(accuracy, text!("figure-accuracy"), text!("about-accuracy")),
        Figure::new(stood_still, text!("figure-stood-still"), text!("about-stood-still")),
    ];
    add_figures(hud, ui, 2, &figures, style);
}
