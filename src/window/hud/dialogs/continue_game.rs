//! The games that are set aside.

use bevy::prelude::{Commands, Res, ResMut, Resource};
use bevy_egui::egui::{Button, vec2};

use super::Hud;
use super::names::describe_kind;
use crate::game::{Moment, Move};
use crate::language::{Text, text};
use crate::storage::{GameId, Kind, SavedGame};
use crate::window::platform::Store;
use crate::window::session::{Switch, switch_to};

/// Read when the dialog opens.
#[derive(Resource)]
pub(super) struct GamesSetAside(Vec<Entry>);

struct Entry {
    id: GameId,
    kind: Kind,
    progress: Text,
}

impl Entry {
    fn of(game: &SavedGame) -> Self {
        let moments = &game.recording.moments;
        let is_open =
            |moment: &&Moment| matches!(moment.played(), Some(Move::Open(_) | Move::OpenOnly(_)));
        let first_open = moments.iter().find(is_open);
        let millis = first_open.map_or(0, |first| game.recording.millis() - first.millis);
        let moves = moments.iter().filter(|moment| moment.is_move_on_a_cell()).count();
        let progress = text!("continue-progress", moves = moves, seconds = millis / 1000);
        Self { id: game.id(), kind: Kind::of(&game.recording.setup), progress }
    }
}

pub(super) fn prepare(mut commands: Commands, mut store: ResMut<Store>) {
    commands
        .insert_resource(GamesSetAside(store.games_set_aside().iter().map(Entry::of).collect()));
}

pub(super) fn show(mut hud: Hud, games: Res<GamesSetAside>) {
    hud.dialog(text!("continue"), 400.0, |hud, ui| {
        if games.0.is_empty() {
            ui.label(hud.say(text!("continue-none")));
        }
        for entry in &games.0 {
            let button = Button::new(describe_kind(hud, entry.kind))
                .shortcut_text(hud.say(entry.progress.clone()))
                .truncate()
                .min_size(vec2(ui.available_width(), 44.0));
            if ui.add(button).clicked() {
                hud.close_dialog();
                switch_to(&mut hud.queue, Switch::Continue(entry.id));
            }
        }
    });
}
