//! Progress: totals, bests and a plot, the list of all games, and the player's data.

mod data;
mod games;
mod history;
mod overview;
mod plot;

use akna_game::Board;
use akna_language::text;
use akna_platform::{StorageProtection, Store};
use akna_storage::{Kind, Record};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use history::{GameHistory, ProgressChoices, ProgressTab};

use crate::action::Screen;
use crate::names::kind_names;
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
    mut history: ResMut<GameHistory>,
    mut choices: ResMut<ProgressChoices>,
    (transfer, protection): (Res<Transfer>, Res<StorageProtection>),
) {
    history.follow(&mut choices);
    frame.show(&mut hud, text!("progress"), 900.0, &mut |hud, ui| {
        if let Some(share) = transfer.progress() {
            return group(ui, &text!("backup-is-under-way"), |ui| progress_bar(ui, share));
        }
        let tabs = [
            (ProgressTab::Overview, text!("records-overview")),
            (ProgressTab::Games, text!("records-games")),
            (ProgressTab::Data, text!("records-data")),
        ];
        segmented(ui, &mut choices.tab, tabs);
        ui.add_space(GAP);
        match choices.tab {
            ProgressTab::Data => data::show(hud, ui, *protection),
            _ if history.records.is_empty() => {
                card(ui, |ui| Type::BODY.add(ui, &text!("records-none")));
            }
            ProgressTab::Overview => {
                card(ui, |ui| {
                    show_the_filter(ui, &history, &mut choices);
                    overview::show_totals(ui, &history);
                });
                ui.add_space(GAP);
                overview::show(hud, ui, &history, &mut choices);
            }
            ProgressTab::Games => card(ui, |ui| {
                show_the_filter(ui, &history, &mut choices);
                games::show(hud, ui, &history, &mut choices);
            }),
        }
    });
    if history.shown != Some(*choices) {
        hud.context().request_repaint();
    }
}

/// The kind that is shown, which opens the list of the others, and the switch for flags.
fn show_the_filter(ui: &mut Ui, history: &GameHistory, choices: &mut ProgressChoices) {
    let name = |kind: Option<Kind>| kind.map_or(vec![text!("records-all-kinds")], kind_names);
    let (shown, has_a_choice) = (choices.filter.kind, history.kinds.len() > 1);
    grid(ui, 340.0, [2.0 * GAP, 0.0], [true, false], |ui, is_the_kind| {
        if !is_the_kind {
            return toggle(ui, &text!("records-no-flags"), &mut choices.filter.only_without_flags);
        }
        let icon = if has_a_choice { Icon::Down } else { Icon::Board };
        choices.shows_the_kinds ^=
            list_row(ui, Some(icon), &name(shown), String::new()) && has_a_choice;
        let kinds = [None].into_iter().chain(history.kinds.iter().copied().map(Some));
        for kind in kinds.filter(|&kind| kind != shown) {
            if choices.shows_the_kinds
                && list_row(ui, Some(Icon::Board), &name(kind), String::new())
            {
                (choices.filter.kind, choices.shows_the_kinds) = (kind, false);
            }
        }
    });
}
