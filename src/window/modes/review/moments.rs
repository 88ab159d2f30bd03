//! The card of the moments that mattered: all of them in a list, or on a small card the chosen one.

use std::sync::Arc;

use akna_language::text;
use akna_platform::Role;
use akna_teaching::{Finding, Review};
use bevy::prelude::Event;
use bevy_egui::egui::{Align2, Id, ScrollArea, Ui, vec2};

use super::plot;
use crate::shell::{CardShape, Figure, Hud, add_figures};
use crate::ui::*;
use crate::viewer::paint_marker;

/// By its index among the findings. Send it with `Queue::trigger`.
#[derive(Event)]
pub struct ChooseMoment(pub usize);

pub struct Moments {
    pub review: Arc<Review>,
    pub chosen: Option<usize>,
    /// The length of the game, in milliseconds.
    pub length: u32,
    /// While a moment is being tried, the details would give its answer away.
    pub hides_the_answers: bool,
}

impl Moments {
    pub fn show(&self, hud: &mut Hud, ui: &mut Ui, shape: CardShape) {
        let (review, is_tall) = (&*self.review, shape == CardShape::Tall);
        if review.findings.is_empty() {
            Type::BODY.add(ui, &text!("review-nothing-found"));
        } else if let Some(index) = self.chosen.filter(|_| !is_tall) {
            let place = format!("{}/{}", index + 1, review.findings.len());
            self.add_a_moment(ui, &review.findings[index], &place);
        }
        let paused = text!("whole-seconds", seconds = review.seconds_stood_still()).words(ui);
        let accuracy = format!("{}%", review.whole_accuracy());
        let figures = [
            Figure::new(accuracy, text!("figure-accuracy"), text!("about-accuracy")),
            Figure::new(paused, text!("figure-stood-still"), text!("about-stood-still")),
        ];
        add_figures(ui, 2, &figures, if is_tall { Type::FIGURE } else { Type::HEADING });
        let height = if is_tall && ui.clip_rect().height() > 300.0 { 72.0 } else { TARGET };
        if let Some(index) = plot::show(ui, review, self.length, self.chosen, height) {
            hud.queue.trigger(ChooseMoment(index));
        }
        if is_tall {
            let room = (ui.clip_rect().bottom() - ui.cursor().top() - 4.0).max(TARGET);
            let list =
                ScrollArea::vertical().id_salt("moments").max_height(room).min_scrolled_height(0.0);
            list.show(ui, |ui| self.show_the_list(hud, ui));
        }
    }

    fn show_the_list(&self, hud: &mut Hud, ui: &mut Ui) {
        let this = (Arc::as_ptr(&self.review) as usize, self.chosen);
        let last = ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or_default(Id::new("moment")), this)
        });
        for (index, finding) in self.review.findings.iter().enumerate() {
            let is_chosen = self.chosen == Some(index);
            let press = pressable(ui, Surface::Row { is_chosen }, &mut |ui| {
                self.add_a_moment(ui, finding, &finding.time())
            });
            press.describe_as(Role::Choice, is_chosen);
            if is_chosen && last != this {
                ui.scroll_to_rect(press.rect, None);
            }
            if press.is_clicked {
                hud.queue.trigger(ChooseMoment(index));
            }
        }
    }

    fn add_a_moment(&self, ui: &mut Ui, finding: &Finding, aside: &dyn Wording) {
        let palette = Palette::of(ui);
        let weak = palette.weak_on(palette.wash(palette.accent).lerp_to_gamma(palette.text, 0.14));
        let [left, right] =
            row(ui, [20.0, Type::CAPTION.width_of(ui, aside) + 6.0], TARGET, &|ui| {
                Type::LABEL.add(ui, &finding.title());
                if !self.hides_the_answers {
                    Type::CAPTION.inked(weak).add(ui, &finding.detail());
                }
            });
        paint_marker(ui.painter(), left.left_center() + vec2(7.0, 0.0), finding.kind, palette);
        Type::CAPTION.inked(weak).label(ui, right, Align2::RIGHT_CENTER, aside);
    }
}
