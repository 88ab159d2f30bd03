//! Progress: what the coach finds, the records, the list of all games, and the player's data.

mod coach;
mod data;
mod games;
mod history;
mod kinds;
mod plot;
mod records;

use akna_game::Board;
use akna_language::text;
use akna_platform::{StorageProtection, Store};
use akna_storage::{Kind, Record};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use coach::{CoachedGames, importing};
use history::{GameHistory, ProgressChoices, ProgressTab};
use kinds::{show_the_coached_games, show_the_filter};

use crate::action::Screen;
use crate::coaching::{Coach, Import};
use crate::session::{RecordsChanged, Transfer};
use crate::shell::{Hud, NavigationStack, PageFrame, ShellApp};
use crate::ui::*;

pub(super) fn plugin(app: &mut App) {
    let read_again = |_: On<RecordsChanged>, mut commands: Commands, mut store: ResMut<Store>| {
        commands.insert_resource(GameHistory::of(store.records()));
    };
    app.add_observer(read_again.run_if(in_state(Screen::Progress)))
        .add_systems(OnEnter(Screen::Progress), prepare)
        .add_page(Screen::Progress, show);
}

/// It opens on the kind of the game on the board, and after a replay where it was left.
fn prepare(
    mut commands: Commands,
    board: Board,
    stack: Res<NavigationStack>,
    mut store: ResMut<Store>,
    mut visit: Local<u32>,
) {
    let history = GameHistory::of(store.records());
    if std::mem::replace(&mut *visit, stack.visit()) != stack.visit() {
        let played = Some(Kind::of(board.setup())).filter(|kind| history.kinds.contains(kind));
        let kind = played.or(history.records.last().map(Record::kind));
        commands.insert_resource(ProgressChoices::for_the_kind(kind));
    }
    commands.insert_resource(history);
}

fn show(
    mut hud: Hud,
    frame: PageFrame,
    (mut history, mut choices): (ResMut<GameHistory>, ResMut<ProgressChoices>),
    (mut coach, mut store): (ResMut<Coach>, ResMut<Store>),
    (transfer, protection): (Res<Transfer>, Res<StorageProtection>),
) {
    if let Some(import) = coach.import.as_mut().filter(|it| it.is_new && it.next_file().is_none()) {
        (import.is_new, history.overview) = (false, default());
        (choices.tab, choices.imported) = (ProgressTab::Overview, import.levels().first().copied());
    }
    history.follow(&mut choices);
    frame.show(&mut hud, text!("progress"), 900.0, &mut |hud, ui| {
        if let Some(share) = transfer.progress() {
            return group(ui, &text!("backup-is-under-way"), |ui| progress_bar(ui, share));
        }
        if let Some((next, import)) =
            coach.import.as_mut().and_then(|it| Some((it.next_file()?, it)))
        {
            return importing::show_the_work(ui, import, next);
        }
        let tabs = [
            (ProgressTab::Overview, text!("records-overview")),
            (ProgressTab::Records, text!("records")),
            (ProgressTab::Games, text!("records-games")),
            (ProgressTab::Data, text!("records-data")),
        ];
        segmented(ui, &mut choices.tab, tabs);
        ui.add_space(GAP);
        match choices.tab {
            ProgressTab::Overview => {
                show_the_overview(hud, ui, &mut history, &mut choices, &mut coach, &mut store);
            }
            ProgressTab::Data => data::show(hud, ui, *protection),
            _ if history.records.is_empty() => show_that_there_are_no_games(ui),
            ProgressTab::Records => {
                card(ui, |ui| {
                    show_the_filter(ui, &history, &mut choices);
                    records::show_totals(ui, &history);
                });
                ui.add_space(GAP);
                records::show(hud, ui, &history, &mut choices);
            }
            ProgressTab::Games => card(ui, |ui| {
                show_the_filter(ui, &history, &mut choices);
                games::show(hud, ui, &history, &mut choices);
            }),
        }
    });
    let has_an_import_to_show = coach.import.as_ref().is_some_and(|it| it.is_new && it.is_stopped);
    if history.shown != Some(*choices) || coach.progress().is_some() || has_an_import_to_show {
        hud.context().request_repaint();
    }
}

fn show_the_overview(
    hud: &mut Hud,
    ui: &mut Ui,
    history: &mut GameHistory,
    choices: &mut ProgressChoices,
    coach: &mut Coach,
    store: &mut Store,
) {
    let imported = coach.import.as_ref().map(Import::levels).unwrap_or_default();
    let own = choices.filter.kind.or(history.records.last().map(Record::kind));
    let level = choices.imported.or(imported.first().copied().filter(|_| own.is_none()));
    if let Some(import) = coach.import.as_ref().filter(|_| level.is_some() || imported.is_empty()) {
        importing::show_what_was_left_out(ui, import);
    }
    match level.map(CoachedGames::Imported).or(own.map(CoachedGames::Own)) {
        Some(games) => {
            history.overview.follow(games, &history.records, coach, store);
            let mut show_the_choice =
                |ui: &mut Ui| show_the_coached_games(ui, games, (history, &imported), choices);
            card(ui, |ui| history.overview.show_the_headline(ui, &mut show_the_choice));
            ui.add_space(GAP);
            history.overview.show_the_findings(hud, ui, coach.progress());
        }
        None => show_that_there_are_no_games(ui),
    }
    importing::show_the_offer(hud, ui);
}

fn show_that_there_are_no_games(ui: &mut Ui) {
    card(ui, |ui| Type::BODY.add(ui, &text!("records-none")));
    ui.add_space(GAP);
}
