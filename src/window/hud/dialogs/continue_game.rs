//! The games that are set aside.

use akna_game::{Game, Moment, Move, Recording};
use akna_language::{Text, text};
use akna_platform::Store;
use akna_storage::{GameId, Kind, SavedGame};
use bevy::prelude::{Commands, Res, ResMut, Resource};

use super::{Hud, Page};
use crate::action::Action;
use crate::hud::names::describe_kind;
use crate::hud::result::percent_cleared;
use crate::hud::typography::Type;
use crate::hud::widgets::{GAP, action_card, card};
use crate::session::{Switch, switch_to};

/// A larger game would take too long to play through for its share.
const MOST_CELLS_TO_PLAY: usize = 10_000;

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
    let time = format!("{}:{:02}", millis / 60_000, millis / 1000 % 60);
    if recording.setup.grid().cells() > MOST_CELLS_TO_PLAY {
        let moves = recording.moments.iter().filter(|moment| moment.is_move_on_a_cell()).count();
        return text!("continue-moves", moves = moves, time = time);
    }
    text!(
        "continue-progress",
        percent = percent_cleared(&Game::new(recording.clone()).board()),
        time = time
    )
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
