//! The tabs Classic, No guessing and Fair play, and the choice that the last two have.

use akna_game::{Guesses, Guessing};
use akna_language::{Text, text};
use akna_solver::Grade;
use bevy_egui::egui::{Ui, UiBuilder};

use crate::names::{about_the_fair_rule, unusual_rules};
use crate::session::{BoardStyle, NextRules};
use crate::ui::*;

const SWITCH_WIDTH: f32 = 390.0;
/// With less room beside a switch, its remark goes below it.
const REMARK_WIDTH: f32 = 260.0;

pub fn show(ui: &mut Ui, rules: &mut NextRules) {
    let style = rules.style();
    let mut about = vec![match style {
        BoardStyle::Classic => text!("about-classic"),
        BoardStyle::NoGuess => text!("about-no-guess"),
        BoardStyle::Fair => text!("about-fair"),
    }];
    about.extend(unusual_rules(rules.on(rules.level)));
    let tabs = BoardStyle::ALL.map(|style| (style, style.name()));
    let mut pressed = style;
    switch_with_a_remark(ui, &mut pressed, &tabs, &about);
    if pressed != style {
        rules.set_style(pressed);
        if pressed == BoardStyle::NoGuess {
            set_graded(rules, true);
        }
    }
    match style {
        BoardStyle::Classic => {}
        BoardStyle::NoGuess => show_grading(ui, rules),
        BoardStyle::Fair => show_fair_rules(ui, rules),
    }
}

fn show_grading(ui: &mut Ui, rules: &mut NextRules) {
    let mut is_graded = rules.guessing.grade().is_some();
    let about = if is_graded { text!("about-graded") } else { text!("about-ungraded") };
    let choices = [(true, text!("graded")), (false, text!("ungraded"))];
    ui.add_space(6.0);
    switch_with_a_remark(ui, &mut is_graded, &choices, &about);
    if is_graded != rules.guessing.grade().is_some() {
        set_graded(rules, is_graded);
    }
}

/// The grade is the one whose board the level is, so that the same card stays chosen.
fn set_graded(rules: &mut NextRules, is_graded: bool) {
    let own = Grade::ALL.into_iter().find(|grade| grade.level() == rules.level);
    rules.guessing = Guessing::NoGuess(is_graded.then(|| own.unwrap_or(Grade::Medium)));
}

fn show_fair_rules(ui: &mut Ui, rules: &mut NextRules) {
    let about = about_the_fair_rule(rules.guessing);
    let choices = [Guesses::Spared, Guesses::Strict].map(|rule| (rule.into(), rule.name()));
    ui.add_space(6.0);
    switch_with_a_remark(ui, &mut rules.guessing, &choices, &about);
}

fn switch_with_a_remark<T: Copy + PartialEq>(
    ui: &mut Ui,
    chosen: &mut T,
    choices: &[(T, Text)],
    remark: &dyn Wording,
) {
    let (choices, palette) = (choices.iter().cloned(), Palette::of(ui));
    let style = Type::CAPTION.inked(palette.weak_on(palette.background));
    if ui.available_width() >= SWITCH_WIDTH + GAP + REMARK_WIDTH {
        let [left, _] = row(ui, [SWITCH_WIDTH + GAP, 0.0], TARGET, &|ui| style.add(ui, remark));
        let room = left.with_max_x(left.right() - GAP);
        segmented(&mut ui.new_child(UiBuilder::new().max_rect(room)), chosen, choices);
    } else {
        segmented(ui, chosen, choices);
        ui.add_space(6.0);
        style.add(ui, remark);
    }
}
