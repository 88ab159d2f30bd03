//! The tabs Classic, No guessing and Fair play, and the choice that the last two have.

use akna_game::{Guesses, Guessing};
use akna_language::{Text, text};
use akna_solver::Grade;
use bevy_egui::egui::{Ui, vec2};

use crate::hud::Hud;
use crate::hud::names::unusual_rules;
use crate::hud::typography::Type;
use crate::hud::widgets::{GAP, TARGET, segmented};
use crate::session::{BoardStyle, NextRules};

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
    let (ink, corner) = (palette.weak_on(palette.background), ui.cursor().min);
    let beside = ui.available_width() - SWITCH_WIDTH - GAP;
    let switch = ui.scope(|ui| {
        if beside >= REMARK_WIDTH {
            ui.set_max_width(SWITCH_WIDTH);
        }
        segmented(ui, chosen, &choices)
    });
    if beside >= REMARK_WIDTH {
        let remark = Type::CAPTION.paragraph(ui, &remark, beside, ink);
        let place = corner + vec2(SWITCH_WIDTH + GAP, (TARGET - remark.size().y) / 2.0);
        ui.painter().galley(place, remark, ink);
    } else {
        ui.add_space(6.0);
        Type::CAPTION.add(ui, &remark, ink);
    }
    switch.inner
}
