//! The card after a game: what decided it, its figures, and the next step.

use std::cmp::Ordering;
use std::sync::Arc;

use akna_clicks::measures::Measures;
use akna_contests::SprintResult;
use akna_game::{Board, FrameBudget, Phase, Task};
use akna_language::{Text, text};
use akna_platform::RedrawSchedule;
use akna_teaching::{FindingKind, Review, spared_sentence};
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Ui, vec2};

use super::mistakes::can_be_judged;
use crate::action::{Action, Screen};
use crate::advice::Advice;
use crate::daily::medal_standing;
use crate::names::{exact_seconds, percent_cleared, seconds};
use crate::session::{GameOutcome, WinStanding};
use crate::shell::{Card, CardShape, Figure, HudButton, HudPlan, add_figures, summary_of};
use crate::ui::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WinReview>()
        .add_systems(OnExit(Phase::Won), |mut review: ResMut<WinReview>| review.0 = None);
}

/// The review of a won game, which tells how much luck the win took.
#[derive(Resource, Default)]
pub(super) struct WinReview(Option<Task<Review>>);

pub(super) fn review_a_win(
    mut review: ResMut<WinReview>,
    board: Board,
    budget: Res<FrameBudget>,
    redraw: Res<RedrawSchedule>,
) {
    if board.phase() == Phase::Won && can_be_judged(&board) {
        let task = review
            .0
            .get_or_insert_with(|| Task::new(Review::of(Arc::new(board.recording().clone()))));
        task.work(budget.deadline());
        if !task.is_done() {
            redraw.stay_awake();
        }
    }
}

pub(super) fn add_the_result(
    mut plan: ResMut<HudPlan>,
    board: Board,
    outcome: Res<GameOutcome>,
    advice: Res<Advice>,
    review: Res<WinReview>,
) {
    let Some(measures) = outcome.measures.filter(|_| advice.reading().is_none()) else { return };
    let mut card = if board.phase() == Phase::Won {
        let story = story_of_a_win(&board, review.0.as_ref().and_then(Task::result));
        plan.narration = vec![summary_of(&measures)];
        let mut win =
            Win::new(&measures, outcome.standing(), story, board.setup().guessing.is_fair());
        if board.setup().daily.is_some() && !board.tally.assisted {
            win.comparison = medal_standing(SprintResult::of(&measures, false));
        }
        let mut card = Card::new(move |_, ui, shape| win.show(ui, shape));
        card.buttons.push(HudButton::new(text!("tool-review"), Action::Review));
        card
    } else {
        let (percent, seconds) = (percent_cleared(&board), measures.millis / 1000);
        loss_card(&advice, text!("cleared-in", percent = percent, seconds = seconds))
    };
    card.buttons.push(match board.setup().daily {
        Some(_) => HudButton::new(text!("today"), Action::Show(Screen::Today)).strong(),
        None => HudButton::new(text!("new-game"), Action::NewGame).strong(),
    });
    plan.panel = Some(card);
}

fn loss_card(advice: &Advice, cleared: Text) -> Card {
    let (headline, reason) = match advice.answer().and_then(|answer| answer.verdict.clone()) {
        Some(verdict) => (verdict.headline, verdict.reason),
        None => (text!("you-lost"), text!("thinking")),
    };
    let mut card = Card::new(move |_, ui, shape| {
        if shape != CardShape::Tall {
            Type::HEADING.add_heading(ui, &headline);
            Type::NOTE.add(ui, &reason);
            return Type::CAPTION.add(ui, &cleared);
        }
        add_the_tag(ui, text!("you-lost"), Tone::Bad);
        ui.add_space(8.0);
        let style = if ui.available_width() < 230.0 { Type::FIGURE } else { Type::COUNTER };
        style.add_heading(ui, &headline);
        ui.add_space(8.0);
        Type::BODY.add(ui, &reason);
        ui.add_space(10.0);
        Type::CAPTION.add(ui, &cleared);
    });
    if advice.answer().is_some_and(|answer| answer.pages.len() > 1) {
        card.buttons.push(HudButton::new(text!("show-why"), Action::PageOn));
    }
    card
}

fn add_the_tag(ui: &mut Ui, tag: Text, tone: Tone) {
    // The accent of a capital stands above its line.
    ui.add_space(2.0);
    Type::TAG.inked(tone.ink(ui)).add(ui, &tag.words(ui).to_uppercase());
}

fn story_of_a_win(board: &Board, review: Option<&Review>) -> Option<Text> {
    if let Some(sentence) = spared_sentence(board) {
        return Some(sentence);
    }
    let needless = review?.count(|kind| matches!(kind, FindingKind::NeedlessGuess { .. }));
    Some(match review?.count(FindingKind::is_a_forced_guess) {
        _ if needless > 0 => text!("won-by-luck", guesses = needless),
        0 => text!("won-by-logic"),
        forced => text!("won-with-guesses", guesses = forced),
    })
}

struct Win {
    is_the_best: bool,
    time: String,
    /// How the time compares with the best so far, or with a Sprint's medals.
    comparison: Vec<Text>,
    figures: Vec<Figure>,
    story: Option<Text>,
}

impl Win {
    fn new(
        measures: &Measures,
        standing: Option<WinStanding>,
        story: Option<Text>,
        is_fair_play: bool,
    ) -> Self {
        let figures = [Figure::speed, Figure::bbbv, Figure::efficiency, Figure::clicks];
        let mut figures = Vec::from(figures.map(|of| of(measures)));
        let (name, meaning) = (text!("figure-spared"), text!("about-times-spared"));
        figures.extend(is_fair_play.then(|| Figure::new(measures.times_spared, name, meaning)));
        let is_faster = |standing| matches!(standing, WinStanding::Against { best_millis } if measures.millis < best_millis);
        Self {
            is_the_best: standing.is_some_and(is_faster),
            time: seconds(measures.millis) + " s",
            comparison: vec![compare(measures.millis, standing)],
            figures,
            story,
        }
    }

    /// The sentence comes before the figures, which may have to be scrolled to.
    fn show(&self, ui: &mut Ui, shape: CardShape) {
        let add_the_story = |ui: &mut Ui| self.story.iter().for_each(|it| Type::NOTE.add(ui, it));
        if shape == CardShape::Tall {
            add_the_tag(ui, self.tag(), Tone::Good);
            let line = strip(ui, 60.0);
            Type::HERO.label(ui, line, Align2::LEFT_CENTER, &self.time);
            Type::LABEL.inked(self.ink_of_the_comparison(ui)).add(ui, &self.comparison);
            ui.add_space(10.0);
            add_the_story(ui);
            ui.add_space(6.0);
            add_figures(ui, 2, &self.figures, Type::FIGURE);
        } else if columns_that_fit(ui, 240.0, 8.0) == 1 {
            self.add_the_time(ui);
            add_the_story(ui);
            add_figures(ui, 5, &self.figures, Type::HEADING);
        } else {
            grid_of_columns(
                ui,
                2,
                [8.0, 0.0],
                [true, false],
                |ui, is_the_time| match is_the_time {
                    true => self.add_the_time(ui),
                    false => add_figures(ui, 5, &self.figures, Type::HEADING),
                },
            );
            add_the_story(ui);
            ui.add_space(4.0);
        }
    }

    fn add_the_time(&self, ui: &mut Ui) {
        let line = strip(ui, 44.0).shrink2(vec2(0.0, 5.0));
        let room = line.split_left_right_at_fraction(0.38).0;
        let time = Type::COUNTER.label(ui, room, Align2::LEFT_CENTER, &self.time);
        let beside = line.with_min_x(time.right() + 8.0);
        let (tag, good) = (self.tag().words(ui).to_uppercase(), Tone::Good.ink(ui));
        Type::TAG.inked(good).label(ui, beside, Align2::LEFT_TOP, &tag);
        let style = Type::NOTE.inked(self.ink_of_the_comparison(ui));
        style.label(ui, beside, Align2::LEFT_BOTTOM, &self.comparison);
    }

    fn tag(&self) -> Text {
        if self.is_the_best { text!("new-best") } else { text!("you-won") }
    }

    fn ink_of_the_comparison(&self, ui: &Ui) -> Color32 {
        if self.is_the_best { Tone::Good.ink(ui) } else { Palette::of(ui).weak() }
    }
}

fn compare(millis: u32, standing: Option<WinStanding>) -> Text {
    let best_millis = match standing {
        None => return text!("margin-assisted"),
        Some(WinStanding::NotYetKept) => return text!("margin-saving"),
        Some(WinStanding::FirstWin) => return text!("margin-first-win"),
        Some(WinStanding::Against { best_millis }) => best_millis,
    };
    // The difference is that of the two times in hundredths, as they are shown. If that is zero,
    // it is given to the millisecond.
    let seconds = match (millis / 10).abs_diff(best_millis / 10) {
        0 => exact_seconds(millis.abs_diff(best_millis)),
        hundredths => seconds(hundredths * 10),
    };
    match millis.cmp(&best_millis) {
        Ordering::Less => text!("margin-faster", seconds = seconds),
        Ordering::Equal => text!("margin-equal"),
        Ordering::Greater => text!("margin-slower", seconds = seconds),
    }
}
