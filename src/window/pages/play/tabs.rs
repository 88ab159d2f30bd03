//! The tabs Classic, No guessing and Fair play, and the choice that the last two have.

use akna_game::{Guesses, Guessing};
use akna_language::{Text, text};
use akna_solver::Grade;
use bevy_egui::egui::{Ui, UiBuilder};

use crate::names::unusual_rules;
use crate::session::{BoardStyle, NextRules};
use crate::shell::Hud;
use crate::ui::{GAP, TARGET, Type, row, segmented};

const SWITCH_WIDTH: f32 = 390.0;
/// With less room beside a switch, its remark goes below it.
const REMARK_WIDTH: f32 = 260.0;

pub fn show(hud: &Hud, ui: &mut Ui, rules: &mut NextRules) {
    let style = rules.style();
    let mut about = vec![match style {
        BoardStyle::Classic => text!("about-classic"),
        BoardStyle::NoGuess => text!("about-no-guess"),
        BoardStyle::Fair => text!("about-fair"),
    }];
    about.extend(unusual_rules(rules.on(rules.level)));
    let tabs = BoardStyle::ALL.map(|style| (style, style.name()));
    if let Some(pressed) = switch_with_a_remark(hud, ui, style, tabs, about) {
        rules.set_style(pressed);
        if pressed != style && pressed == BoardStyle::NoGuess {
            set_graded(rules, true);
        }
    }
    match style {
        BoardStyle::Classic => {}
        BoardStyle::NoGuess => show_grading(hud, ui, rules),
        BoardStyle::Fair => show_fair_rules(hud, ui, rules),
    }
}

fn show_grading(hud: &Hud, ui: &mut Ui, rules: &mut NextRules) {
    let is_graded = rules.guessing.grade().is_some();
    let about = if is_graded { text!("about-graded") } else { text!("about-ungraded") };
    let choices = [(true, text!("graded")), (false, text!("ungraded"))];
    ui.add_space(6.0);
    if let Some(pressed) = switch_with_a_remark(hud, ui, is_graded, choices, vec![about])
        && pressed != is_graded
    {
        set_graded(rules, pressed);
    }
}

/// The grade is the one whose board the level is, so that the same card stays chosen.
fn set_graded(rules: &mut NextRules, is_graded: bool) {
    let own = Grade::ALL.into_iter().find(|grade| grade.level() == rules.level);
    rules.guessing = Guessing::NoGuess(is_graded.then(|| own.unwrap_or(Grade::Medium)));
}

fn show_fair_rules(hud: &Hud, ui: &mut Ui, rules: &mut NextRules) {
    let is_strict = rules.guessing == Guessing::Strict;
    let about = if is_strict { text!("about-strict") } else { text!("about-spared") };
    let choices = [Guesses::Spared, Guesses::Strict].map(|rule| (rule.into(), rule.name()));
    ui.add_space(6.0);
    let pressed = switch_with_a_remark(hud, ui, rules.guessing, choices, vec![about]);
    rules.guessing = pressed.unwrap_or(rules.guessing);
}

/// Gives the choice that was pressed.
fn switch_with_a_remark<T: Copy + PartialEq, const N: usize>(
    hud: &Hud,
    ui: &mut Ui,
    chosen: T,
    choices: [(T, Text); N],
    remark: Vec<Text>,
) -> Option<T> {
    let choices = choices.map(|(choice, label)| (choice, hud.say(label)));
    let (remark, palette) = (hud.say_all(remark), hud.palette());
    let add_the_remark =
        |ui: &mut Ui| Type::CAPTION.add(ui, &remark, palette.weak_on(palette.background));
    if ui.available_width() >= SWITCH_WIDTH + GAP + REMARK_WIDTH {
        let [left, _] = row(ui, [SWITCH_WIDTH + GAP, 0.0], TARGET, &add_the_remark);
        let room = left.with_max_x(left.right() - GAP);
        return segmented(&mut ui.new_child(UiBuilder::new().max_rect(room)), chosen, &choices);
    }
    let pressed = segmented(ui, chosen, &choices);
    ui.add_space(6.0);
    add_the_remark(ui);
    pressed
}
