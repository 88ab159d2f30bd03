//! Play: the game to resume, the kinds of game with their boards, and the other ways to a board.

mod custom;
mod enter_code;
mod levels;
mod tabs;
mod unfinished;

use std::collections::BTreeMap;

use akna_language::text;
use akna_platform::{PickFile, Store};
use akna_storage::{Kind, Summary, summarise};
use bevy::prelude::*;
use bevy_egui::egui::{Key, Ui};
use unfinished::LatestGame;

use crate::action::{Action, Screen};
use crate::challenges::RaceCard;
use crate::session::NextRules;
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::{Emphasis, GAP, button, grid};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((custom::plugin, enter_code::plugin, unfinished::plugin))
        .add_systems(OnEnter(Screen::Play), (prepare, unfinished::find_the_latest).chain())
        .add_page(Screen::Play, show);
}

#[derive(Resource)]
struct Summaries(BTreeMap<Kind, Summary>);

/// The board of one. Friends lists them all.
#[derive(Resource)]
struct RaceUnderWay(Option<u32>);

fn prepare(mut commands: Commands, mut store: ResMut<Store>) {
    commands.insert_resource(Summaries(summarise(&store.records())));
    commands.insert_resource(RaceUnderWay(store.races_under_way().pop()));
}

fn show(
    mut hud: Hud,
    frame: PageFrame,
    summaries: Res<Summaries>,
    (latest, race): (Res<LatestGame>, Res<RaceUnderWay>),
    mut rules: ResMut<NextRules>,
) {
    frame.show(&mut hud, text!("play"), 820.0, &mut |hud, ui| {
        if ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(Key::Enter))
        {
            hud.act(Action::Start(rules.level));
        }
        if let Some(board) = race.0 {
            RaceCard { title: text!("challenge"), board, is_the_next_step: true }.show(hud, ui);
        }
        latest.show(hud, ui);
        tabs::show(ui, &mut rules);
        ui.add_space(GAP);
        levels::show(hud, ui, &mut rules, &summaries.0);
        ui.add_space(GAP);
        show_links(hud, ui);
    });
}

fn show_links(hud: &mut Hud, ui: &mut Ui) {
    // `None` opens a file.
    let links = [
        (text!("challenge-a-friend"), Some(Action::Show(Screen::Friends))),
        (text!("enter-a-code"), Some(Action::Show(Screen::EnterCode))),
        (text!("open-a-file"), None),
        (text!("share-this-board"), Some(Action::Show(Screen::Share))),
        (text!("retry-this-board"), Some(Action::Retry)),
    ];
    grid(ui, 160.0, [0.0; 2], links, |ui, (label, action)| {
        match (button(ui, &label, Emphasis::PageLink), action) {
            (true, Some(action)) => hud.act(action),
            (true, None) => hud.commands.trigger(PickFile),
            (false, _) => {}
        }
    });
}
