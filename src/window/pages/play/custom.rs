//! Custom: any size, and the rules.

use akna_field::{FirstClick, Grid, Layout, Level};
use akna_game::{FrameBudget, Guesses, Guessing, Task, WinRule};
use akna_language::{Text, text};
use akna_platform::RedrawSchedule;
use akna_solver::Grade;
use akna_storage::Choice;
use bevy::prelude::*;
use bevy_egui::egui::{Key, Rect, Ui};

use crate::action::{Action, Screen};
use crate::names::{about_the_fair_rule, first_click_name, win_name};
use crate::session::{BoardStyle, NextRules};
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::*;

/// From this share of mines on, a no-guess board may not exist, and one is looked for first. Nor
/// may a graded one, of any density.
const DENSE: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Custom), prepare)
        .add_page(Screen::Custom, (search, show).chain());
}

#[derive(Resource)]
struct CustomForm {
    /// Columns, rows and mines.
    fields: [Digits; 3],
    /// A copy, so that leaving the page changes nothing.
    rules: NextRules,
    trial: Option<TrialSearch>,
    /// No such board was found, for this reason.
    not_found: Option<(Choice, Text)>,
}

struct TrialSearch {
    choice: Choice,
    search: Task<Result<Layout, Text>>,
}

impl CustomForm {
    fn grid(&self) -> Result<Grid, Text> {
        let side = |digits: &Digits, refusal: Text| {
            let side = digits.number().filter(|side| (1..=Grid::LONGEST_SIDE).contains(side));
            side.ok_or(refusal.with("most", Grid::LONGEST_SIDE))
        };
        let columns = side(&self.fields[0], text!("custom-bad-columns"))?;
        Grid::new(columns, side(&self.fields[1], text!("custom-bad-rows"))?)
    }

    fn level(&self) -> Result<Level, Text> {
        let rules = &self.rules;
        let (grid, no_guess) = (self.grid()?, rules.guessing.is_no_guess());
        let (size, most) = (grid.name(), most_mines(grid, no_guess));
        let level = match self.fields[2].number().filter(|&mines| mines <= most) {
            Some(mines) => Level::new(grid, mines)?,
            None if no_guess => return Err(text!("custom-bad-no-guess", size = size, most = most)),
            None => return Err(text!("custom-bad-mines", size = size, most = most)),
        };
        match &self.not_found {
            Some((choice, reason)) if *choice == rules.on(level) => {
                Err(reason.clone().with("size", size))
            }
            _ => Ok(level),
        }
    }

    fn start(&mut self, hud: &mut Hud, level: Level) {
        let (choice, grid) = (self.rules.on(level), level.grid());
        let may_not_exist = choice.guessing.grade().is_some()
            || level.mines() as f32 >= DENSE * grid.cells() as f32;
        match choice.setup(0).no_guess_search(grid.centre()).filter(|_| may_not_exist) {
            Some(job) => self.trial = Some(TrialSearch { choice, search: Task::new(job) }),
            None => self.begin(hud, level),
        }
    }

    fn begin(&self, hud: &mut Hud, level: Level) {
        hud.commands.insert_resource(self.rules.clone());
        hud.act(Action::Start(level));
    }
}

/// A no-guess board needs room for an opening, wherever the first click is.
fn most_mines(grid: Grid, no_guess: bool) -> usize {
    grid.cells() - 1 - if no_guess { grid.neighbours(grid.centre()).count() } else { 0 }
}

fn prepare(mut commands: Commands, rules: Res<NextRules>) {
    let (grid, mines) = (rules.level.grid(), rules.level.mines());
    let fields = [grid.columns(), grid.rows(), mines].map(Digits::of);
    let rules = rules.clone();
    commands.insert_resource(CustomForm { fields, rules, trial: None, not_found: None });
}

fn search(
    mut hud: Hud,
    mut form: ResMut<CustomForm>,
    budget: Res<FrameBudget>,
    redraw: Res<RedrawSchedule>,
) {
    // Any change to the form ends it.
    let wanted = form.level().ok().map(|level| form.rules.on(level));
    let Some(mut trial) = form.trial.take().filter(|trial| Some(trial.choice) == wanted) else {
        return;
    };
    trial.search.work(budget.deadline());
    match trial.search.result() {
        Some(Ok(_)) => form.begin(&mut hud, trial.choice.level),
        Some(Err(reason)) => {
            hud.announce(reason.clone().with("size", trial.choice.level.grid().name()));
            form.not_found = Some((trial.choice, reason.clone()));
        }
        None => {
            form.trial = Some(trial);
            redraw.stay_awake();
        }
    }
}

fn show(mut hud: Hud, frame: PageFrame, mut form: ResMut<CustomForm>) {
    frame.show(&mut hud, text!("custom"), 560.0, &mut |hud, ui| {
        let mut enter_starts = ui.memory(|memory| memory.focused().is_none());
        card(ui, |ui| {
            enter_starts |= show_size(ui, &mut form);
            let level = form.level();
            let remark = show_remark(ui, &form, &level);
            let emphasis = if level.is_ok() { Emphasis::Strong } else { Emphasis::Unusable };
            let is_entered = enter_starts && ui.input(|input| input.key_pressed(Key::Enter));
            show_rules(ui, &mut form.rules);
            ui.add_space(GAP);
            if button(ui, &text!("start"), emphasis) || is_entered {
                match level {
                    Ok(level) => form.start(hud, level),
                    Err(refusal) => hud.announce(refusal),
                }
                ui.scroll_to_rect(remark, None);
            }
        });
    });
}

/// Returns whether a field has the focus.
fn show_size(ui: &mut Ui, form: &mut CustomForm) -> bool {
    let no_guess = form.rules.guessing.is_no_guess();
    let most_mines = form.grid().map_or(usize::MAX, |grid| most_mines(grid, no_guess));
    let ranges = [1..=Grid::LONGEST_SIDE, 1..=Grid::LONGEST_SIDE, 0..=most_mines];
    let mut has_focus = false;
    let labels = [text!("columns"), text!("rows"), text!("figure-mines")];
    let fields = labels.into_iter().zip(&mut form.fields).zip(ranges);
    let least_width = if ui.available_width() >= 480.0 { 150.0 } else { ui.available_width() };
    grid(ui, least_width, [GAP, 4.0], fields, |ui, ((label, digits), range)| {
        has_focus |= number_field(ui, &label, digits, range).response.has_focus();
    });
    has_focus
}

/// It keeps its height, so that nothing below it moves while the player types.
fn show_remark(ui: &mut Ui, form: &CustomForm, level: &Result<Level, Text>) -> Rect {
    let palette = Palette::of(ui);
    let (remark, ink) = match level {
        Err(refusal) => (refusal.clone(), Tone::Bad.ink(ui)),
        Ok(_) if form.trial.is_some() => (text!("dealing"), palette.text),
        Ok(level) => {
            let percent =
                (100.0 * level.mines() as f32 / level.grid().cells() as f32).round() as u32;
            (text!("custom-density", percent = percent), palette.weak())
        }
    };
    ui.add_space(6.0);
    let shown = ui.scope(|ui| {
        ui.set_min_height(36.0);
        Type::NOTE.inked(ink).add(ui, &remark);
        if let Some(progress) = form.trial.as_ref().and_then(|trial| trial.search.progress()) {
            progress_bar(ui, progress);
        }
    });
    shown.response.rect
}

fn show_rules(ui: &mut Ui, rules: &mut NextRules) {
    let mut style = rules.style();
    if segmented(ui, &mut style, BoardStyle::ALL.map(|style| (style, style.name()))) {
        rules.set_style(style);
    }
    match &mut rules.guessing {
        Guessing::Luck => {}
        Guessing::NoGuess(grade) => {
            let grades = Grade::ALL.map(|grade| (Some(grade), grade.name()));
            let choices = [(None, text!("any-grade"))].into_iter().chain(grades);
            captioned(ui, &text!("hardest-step"), grade, choices);
        }
        fair @ (Guessing::Spared | Guessing::Strict) => {
            let choices = [Guesses::Spared, Guesses::Strict].map(|it| (it.into(), it.name()));
            captioned(ui, &text!("fair-rule"), fair, choices);
            ui.add_space(4.0);
            Type::CAPTION.add(ui, &about_the_fair_rule(*fair));
        }
    }
    if rules.guessing.is_no_guess() {
        ui.add_space(8.0);
        Type::CAPTION.add(ui, &text!("no-guess-opens-an-area"));
    } else {
        let choices = [FirstClick::Opening, FirstClick::Safe, FirstClick::Any];
        let choices = choices.map(|rule| (rule, first_click_name(rule)));
        captioned(ui, &text!("first-click"), &mut rules.first_click, choices);
    }
    let choices = [WinRule::Reveal, WinRule::Flags, WinRule::Either].map(|it| (it, win_name(it)));
    captioned(ui, &text!("win-rule"), &mut rules.win, choices);
}
