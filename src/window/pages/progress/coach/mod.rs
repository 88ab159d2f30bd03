//! The overview: how the last games went, where their seconds go, and why games were lost.

mod costs;
pub mod importing;
mod report;

use akna_coach::{Change, Losses, Weakness, seconds_in_words};
use akna_field::Level;
use akna_language::text;
use akna_platform::Store;
use akna_storage::{Kind, Record};
use bevy_egui::egui::Ui;
use report::{CoachReport, Headline, games_to_read};

use super::plot;
use crate::coaching::Coach;
use crate::names::seconds;
use crate::shell::Hud;
use crate::ui::*;

/// From this width on, the plot stands beside the headline. Below it, the costs come first.
const ROOM_FOR_THE_PLOT: f32 = 560.0;
const HEADLINE_WIDTH: f32 = 250.0;

/// The games that the overview is about.
#[derive(Clone, Copy, PartialEq)]
pub enum CoachedGames {
    Own(Kind),
    Imported(Level),
}

#[derive(Default)]
pub struct Overview {
    /// With whether the coach was still reading them.
    made_of: Option<(CoachedGames, bool)>,
    report: Option<CoachReport>,
}

impl Overview {
    pub fn follow(
        &mut self,
        games: CoachedGames,
        records: &[Record],
        coach: &mut Coach,
        store: &mut Store,
    ) {
        if self.made_of == Some((games, coach.progress().is_some())) {
            return;
        }
        self.report = match games {
            CoachedGames::Own(kind) => {
                let accounts = store.accounts_of(&games_to_read(records, kind));
                if self.made_of.is_none_or(|(shown, _)| shown != games) {
                    coach.read_own_games(accounts.unread);
                }
                Some(CoachReport::of_own_games(records, kind, &accounts.read, store.drills()))
            }
            CoachedGames::Imported(level) => {
                coach.import.as_ref().map(|it| CoachReport::of_imported_games(it, level))
            }
        };
        self.made_of = Some((games, coach.progress().is_some()));
    }

    /// `show_the_choice` goes above it.
    pub fn show_the_headline(&self, ui: &mut Ui, show_the_choice: &mut dyn FnMut(&mut Ui)) {
        let Some(CoachReport { headline, .. }) = &self.report else { return };
        let mut show_the_words = |ui: &mut Ui| {
            show_the_choice(ui);
            show_the_headline(ui, headline);
        };
        match &headline.course {
            Some((_, plot)) if ui.available_width() >= ROOM_FOR_THE_PLOT && plot.has_a_line() => {
                side_by_side(ui, HEADLINE_WIDTH, &mut |left, right| {
                    show_the_words(left);
                    plot::show(right, plot, 140.0);
                });
            }
            _ => show_the_words(ui),
        }
    }

    /// `reading` is how far the coach has come, while it reads the player's games.
    pub fn show_the_findings(&self, hud: &mut Hud, ui: &mut Ui, reading: Option<f32>) {
        let Some(report) = &self.report else { return };
        if let Some(share) = reading {
            return group(ui, &text!("coach-is-reading"), |ui| progress_bar(ui, share));
        }
        group(ui, &text!("coach-costs"), |ui| costs::show(hud, ui, report));
        if !report.trained.is_empty() {
            group(ui, &text!("coach-since-training"), |ui| {
                report.trained.iter().for_each(|&(weakness, it)| show_a_change(ui, weakness, it));
            });
        }
        if !report.assessment.losses.shares.is_empty() {
            group(ui, &text!("records-losses"), |ui| {
                show_the_losses(ui, &report.assessment.losses)
            });
        }
    }
}

fn show_the_headline(ui: &mut Ui, headline: &Headline) {
    match &headline.average {
        Some((caption, seconds)) => {
            Type::CAPTION.add(ui, caption);
            Type::HERO.sized(40.0).add(ui, &seconds_in_words(*seconds));
        }
        None => Type::FIGURE.add(ui, &text!("coach-no-win")),
    }
    if let Some((trend, _)) = &headline.course {
        let style =
            if trend.is_faster() { Type::LABEL.inked(Tone::Good.ink(ui)) } else { Type::NOTE };
        style.add(ui, &trend.in_words());
    }
    ui.add_space(6.0);
    let best = headline.best_millis.map(|millis| text!("in-seconds", seconds = seconds(millis)));
    best.into_iter().for_each(|time| Type::CAPTION.add(ui, &text!("coach-best", time = time)));
    Type::CAPTION.add(ui, &headline.games_won);
}

fn show_a_change(ui: &mut Ui, weakness: Weakness, change: Change) {
    let style =
        if change.is_better() { Type::NOTE.inked(Tone::Good.ink(ui)) } else { Type::NOTE.weak() };
    Type::LABEL.add(ui, &weakness.name());
    style.add(ui, &change.in_words());
    ui.add_space(6.0);
}

fn show_the_losses(ui: &mut Ui, losses: &Losses) {
    let percent = (100.0 * losses.wins as f32 / losses.games as f32).round() as u32;
    let given_up = (losses.given_up > 0).then(|| text!("losses-given-up", games = losses.given_up));
    let now = [text!("losses-now", percent = percent)].into_iter().chain(given_up);
    Type::CAPTION.add(ui, &Vec::from_iter(now));
    grid(ui, 300.0, [2.0 * GAP, 0.0], &losses.shares, |ui, share| {
        ui.add_space(8.0);
        Type::LABEL.add(ui, &share.kind.name());
        Type::CAPTION.add(ui, &share.kind.meaning());
        Type::NOTE.add(ui, &share.in_words());
        progress_bar(ui, share.games as f32 / (losses.games - losses.wins) as f32);
    });
    losses.remark().inspect(|remark| Type::NOTE.add(ui, remark));
}
