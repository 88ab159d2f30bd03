//! The games that are set aside.

use bevy::prelude::{Commands, Res, ResMut, Resource};

use super::{Hud, Page};
use crate::game::{Moment, Move, Recording};
use crate::language::{Text, text};
use crate::storage::{GameId, Kind, SavedGame};
use crate::window::action::Action;
use crate::window::hud::names::describe_kind;
use crate::window::hud::typography::Type;
use crate::window::hud::widgets::{GAP, action_card, card};
use crate::window::platform::Store;
use crate::window::session::{Switch, switch_to};

/// Read when the dialog opens.
#[derive(Resource)]
pub(super) struct GamesSetAside(pub Vec<Entry>);

pub(super) struct Entry {
    id: GameId,
    pub kind: Kind,
    pub day: Option<u32>,
    pub progress: Text,
}

impl Entry {
    fn of(game: &SavedGame) -> Self {
        let Recording { setup, .. } = &game.recording;
        Self {
            id: game.id(),
            kind: Kind::of(setup),
            day: setup.daily,
            progress: progress_of(&game.recording),
        }
    }

    pub fn go_on(&self, hud: &mut Hud) {
        hud.act(Action::ShowBoard);
        switch_to(&mut hud.queue, Switch::Continue(self.id));
    }
}

pub(super) fn progress_of(recording: &Recording) -> Text {
    let is_open =
        |moment: &&Moment| matches!(moment.played(), Some(Move::Open(_) | Move::OpenOnly(_)));
    let first_open = recording.moments.iter().find(is_open);
    let millis = first_open.map_or(0, |first| recording.millis() - first.millis);
    let moves = recording.moments.iter().filter(|moment| moment.is_move_on_a_cell()).count();
    text!("continue-progress", moves = moves, seconds = millis / 1000)
}

pub(super) fn prepare(mut commands: Commands, mut store: ResMut<Store>) {
    commands
        .insert_resource(GamesSetAside(store.games_set_aside().iter().map(Entry::of).collect()));
}

pub(super) fn show(mut hud: Hud, mut page: Page, games: Res<GamesSetAside>) {
    page.show(&mut hud, text!("continue"), [520.0, 520.0], |hud, ui| {
        if games.0.is_empty() {
            card(ui, |ui| {
                _ = Type::BODY.add(ui, &hud.say(text!("continue-none")), hud.palette().text)
            });
        }
        for entry in &games.0 {
            let (title, detail) = (describe_kind(hud, entry.kind), hud.say(entry.progress.clone()));
            if action_card(ui, &title, &detail, &hud.say(text!("go-on"))) {
                entry.go_on(hud);
            }
            ui.add_space(GAP);
        }
    });
}
