//! Every game that was played: totals, bests, progress, and a list to sort and filter.

mod games;
mod overview;
mod plot;

use std::collections::BTreeSet;

use akna_game::Board;
use akna_language::text;
use akna_platform::{FetchReplay, PickFile, SaveFile, Store};
use akna_storage::{Column, Filter, Kind, Listing, Record, Selection, write_csv};
use bevy::prelude::{Commands, On, Res, ResMut, Resource};
use bevy_egui::egui::Ui;
use plot::Course;

use super::{Hud, Page};
use crate::action::Action;
use crate::hud::timeline::show_progress;
use crate::hud::typography::Type;
use crate::hud::widgets::{Emphasis, GAP, button, card, grid, group};
use crate::session::{RecordsChanged, Transfer};

/// What the player has chosen to see. It lasts while a replay is watched.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(super) struct Choices {
    filter: Filter,
    listing: Listing,
    plotted: Column,
    page: usize,
    shows_the_kinds: bool,
    has_left_for_a_replay: bool,
    /// That of the game on the board, when the records were opened last.
    played: Option<Kind>,
}

impl Default for Choices {
    fn default() -> Self {
        let (filter, listing) = Default::default();
        Self {
            filter,
            listing,
            plotted: Column::Time,
            page: 0,
            shows_the_kinds: false,
            has_left_for_a_replay: false,
            played: None,
        }
    }
}

/// Worked out when the screen opens or a choice changes, not on each frame.
#[derive(Resource, Default)]
pub(super) struct History {
    records: Vec<Record>,
    kinds: BTreeSet<Kind>,
    shown: Option<Choices>,
    selection: Selection,
    /// Places among the records.
    list: Vec<usize>,
    course: Course,
}

impl History {
    fn of(records: Vec<Record>) -> Self {
        let mut kinds = BTreeSet::new();
        kinds.extend(records.iter().map(Record::kind));
        Self { records, kinds, ..Self::default() }
    }

    fn follow(&mut self, choices: &mut Choices) {
        let before = self.shown;
        let is_new = before.is_none_or(|before| before.filter != choices.filter);
        if is_new {
            self.selection = Selection::of(&self.records, choices.filter);
        }
        if is_new || before.is_some_and(|before| before.listing != choices.listing) {
            self.list = self.selection.list(&self.records, choices.listing);
            choices.page = if before.is_some() { 0 } else { choices.page };
        }
        if is_new || before.is_some_and(|before| before.plotted != choices.plotted) {
            let wins = self.selection.wins.iter().map(|&win| &self.records[win]);
            self.course = Course::of(wins, choices.plotted);
        }
        self.shown = Some(*choices);
    }
}

pub(super) fn prepare(
    mut commands: Commands,
    board: Board,
    mut store: ResMut<Store>,
    mut choices: ResMut<Choices>,
) {
    let history = History::of(store.records());
    let played = Some(Kind::of(board.setup())).filter(|kind| history.kinds.contains(kind));
    let played = played.or(history.records.last().map(Record::kind));
    if choices.played != played && !choices.has_left_for_a_replay {
        *choices = Choices { played, ..Choices::default() };
        choices.filter.kind = played;
    }
    commands.insert_resource(history);
}

pub(super) fn note_the_leaving(_: On<FetchReplay>, mut choices: ResMut<Choices>) {
    choices.has_left_for_a_replay = true;
}

pub(super) fn read_again(_: On<RecordsChanged>, mut commands: Commands) {
    commands.run_system_cached(prepare);
}

pub(super) fn show(
    mut hud: Hud,
    mut page: Page,
    mut history: ResMut<History>,
    mut choices: ResMut<Choices>,
    transfer: Res<Transfer>,
) {
    if history.shown.is_none() && std::mem::take(&mut choices.has_left_for_a_replay) {
        page.keep_the_place(&mut hud);
    }
    history.follow(&mut choices);
    let height = if history.records.is_empty() { 260.0 } else { 1400.0 };
    page.show(&mut hud, text!("records"), [900.0, height], |hud, ui| {
        if let Some(share) = transfer.progress() {
            return group(ui, &hud.say(text!("backup-is-under-way")), |ui| {
                show_progress(ui, share)
            });
        }
        if history.records.is_empty() {
            card(ui, |ui| {
                _ = Type::BODY.add(ui, &hud.say(text!("records-none")), hud.palette().text)
            });
            ui.add_space(GAP);
        } else {
            overview::show(hud, ui, &history, &mut choices);
            group(ui, &hud.say(text!("records-games")), |ui| {
                games::show(hud, ui, &history, &mut choices)
            });
        }
        group(ui, &hud.say(text!("records-data")), |ui| show_the_data(hud, ui));
    });
    if history.shown != Some(*choices) {
        hud.context().request_repaint();
    }
}

#[derive(Clone, Copy)]
enum DataButton {
    BackUp,
    Restore,
    Export,
}

fn show_the_data(hud: &mut Hud, ui: &mut Ui) {
    Type::NOTE.add(ui, &hud.say(text!("about-backup")), hud.palette().text);
    ui.add_space(6.0);
    let buttons = [DataButton::BackUp, DataButton::Restore, DataButton::Export];
    grid(ui, 190.0, [8.0, 2.0], buttons, |ui, pressed| {
        let label = match pressed {
            DataButton::BackUp => text!("back-up"),
            DataButton::Restore => text!("restore"),
            DataButton::Export => text!("records-export"),
        };
        match button(ui, &hud.say(label), Emphasis::Plain).then_some(pressed) {
            Some(DataButton::BackUp) => hud.act(Action::BackUp),
            Some(DataButton::Restore) => hud.commands.trigger(PickFile),
            Some(DataButton::Export) => hud.commands.run_system_cached(export),
            None => {}
        }
    });
}

/// With the games that another window has recorded since the page was opened.
fn export(mut commands: Commands, mut store: ResMut<Store>) {
    let (name, bytes) = ("akna-records.csv".into(), write_csv(&store.records()).into());
    commands.trigger(SaveFile { name, bytes });
}
