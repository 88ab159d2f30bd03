//! Choosing the size and the rules of the next game.

use bevy::prelude::{Commands, ResMut, Resource};
use bevy_egui::egui::{self, Key, RichText, TextEdit, Ui};

use super::Hud;
use super::names::{first_click_name, name_of, win_name};
use crate::field::{FirstClick, Level};
use crate::formats::options::{LEVELS, read_grid, read_level};
use crate::game::{Board, Setup, WinRule};
use crate::language::{Text, text};
use crate::storage::Choice;
use crate::window::hud::widgets::{choice, main_button, section};
use crate::window::preferences::Preferences;
use crate::window::session::{Switch, switch_to};

#[derive(Resource)]
pub(super) struct NewGameForm {
    /// Columns, rows and mines, as typed.
    fields: [String; 3],
    first_click: FirstClick,
    win: WinRule,
    no_guess: bool,
}

impl NewGameForm {
    fn of(setup: &Setup) -> Self {
        let Setup { first_click, win, no_guess, .. } = *setup;
        Self { fields: fields_of(setup.level()), first_click, win, no_guess }
    }

    fn level(&self) -> Result<Level, Text> {
        let [columns, rows, mines] = &self.fields;
        read_level(read_grid(&format!("{columns}x{rows}"))?, mines)
    }
}

fn fields_of(level: Level) -> [String; 3] {
    [level.grid().columns(), level.grid().rows(), level.mines()].map(|number| number.to_string())
}

pub(super) fn prepare(mut commands: Commands, board: Board) {
    commands.insert_resource(NewGameForm::of(board.setup()));
}

pub(super) fn show(
    mut hud: Hud,
    mut preferences: ResMut<Preferences>,
    mut form: ResMut<NewGameForm>,
) {
    hud.dialog(text!("new-game"), 380.0, |hud, ui| {
        let enter_starts =
            ui.memory(|memory| memory.focused().is_none()) || ui.ctx().text_edit_focused();
        show_size(hud, ui, &mut form);
        show_rules(hud, ui, &mut form);

        let level = form.level();
        let is_pressed = main_button(ui, hud.say(text!("start")), level.is_ok()).clicked();
        if let Ok(level) = level
            && (is_pressed || (enter_starts && ui.input(|input| input.key_pressed(Key::Enter))))
        {
            let NewGameForm { first_click, win, no_guess, .. } = *form;
            preferences.new_game = Choice { level, first_click, win, no_guess };
            switch_to(&mut hud.queue, Switch::Level(preferences.new_game));
        }
    });
}

fn show_size(hud: &Hud, ui: &mut Ui, form: &mut NewGameForm) {
    choice(
        ui,
        &mut form.fields,
        LEVELS.map(|(_, level)| (fields_of(level), hud.say(name_of(level)))),
    );
    ui.columns_const::<3, _>(|columns| {
        let titles = [text!("columns"), text!("rows"), text!("figure-mines")];
        for ((ui, title), field) in columns.iter_mut().zip(titles).zip(&mut form.fields) {
            ui.spacing_mut().item_spacing.y = 3.0;
            section(ui, hud.say(title));
            ui.add(TextEdit::singleline(field).char_limit(7).margin(egui::vec2(8.0, 7.0)));
        }
    });
    if let Err(reason) = form.level() {
        ui.label(RichText::new(hud.say(reason)).small().color(hud.palette().bad));
    }
}

fn show_rules(hud: &Hud, ui: &mut Ui, form: &mut NewGameForm) {
    ui.add_space(2.0);
    ui.checkbox(&mut form.no_guess, hud.say(text!("no-guess-switch")));
    if form.no_guess {
        form.first_click = FirstClick::Opening;
    }
    section(ui, hud.say(text!("first-click")));
    ui.add_enabled_ui(!form.no_guess, |ui| {
        let rules = [FirstClick::Opening, FirstClick::Safe, FirstClick::Any];
        choice(
            ui,
            &mut form.first_click,
            rules.map(|rule| (rule, hud.say(first_click_name(rule)))),
        );
    });
    section(ui, hud.say(text!("win-rule")));
    let rules = [WinRule::Reveal, WinRule::Flags, WinRule::Either];
    choice(ui, &mut form.win, rules.map(|rule| (rule, hud.say(win_name(rule)))));
}
