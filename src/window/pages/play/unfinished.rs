//! The games that can be resumed: the one on the board, and those that are set aside.

use akna_field::Grid;
use akna_game::{Board, Game, Move, Recording};
use akna_language::{Text, text};
use akna_platform::Store;
use akna_storage::{GameId, Kind};
use bevy::prelude::*;
use bevy_egui::egui::{Ui, UiBuilder};

use super::levels::paint_cells;
use crate::action::{Action, Screen};
use crate::names::{date_and_time, kind_names, percent_cleared};
use crate::session::{Activity, Switch, switch_to};
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::*;

/// A larger game would take too long to play through for its picture and its percentage.
const MOST_CELLS_TO_PLAY: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Unfinished), prepare).add_page(Screen::Unfinished, show);
}

/// The game on the board comes first, and then the latest.
#[derive(Resource)]
pub(super) struct UnfinishedGames(Vec<UnfinishedGame>);

struct UnfinishedGame {
    /// `None` for the one on the board.
    id: Option<GameId>,
    kind: Kind,
    detail: Vec<Text>,
    is_given_up: bool,
    grid: Grid,
    /// For each cell. The picture has no numbers, since the game's timer stands still.
    is_open: Vec<bool>,
}

impl UnfinishedGame {
    fn of(recording: &Recording, id: Option<GameId>, store: &mut Store) -> Self {
        let is_open = |played| matches!(played, Some(Move::Open(_) | Move::OpenOnly(_)));
        let first_open = recording.moments.iter().find(|moment| is_open(moment.played()));
        let millis = first_open.map_or(0, |first| recording.millis() - first.millis);
        let (time, grid) =
            (format!("{}:{:02}", millis / 60_000, millis / 1000 % 60), recording.setup.grid());
        let (progress, is_open) = if grid.cells() > MOST_CELLS_TO_PLAY {
            let moves =
                recording.moments.iter().filter(|moment| moment.is_move_on_a_cell()).count();
            (text!("continue-moves", moves = moves, time = time), Vec::new())
        } else {
            let mut game = Game::new(recording.clone());
            let board = game.board();
            let is_open = grid.positions().map(|cell| board.number(cell).is_some()).collect();
            (text!("continue-progress", percent = percent_cleared(&board), time = time), is_open)
        };
        let [today, _] = date_and_time(akna_storage::now());
        let stored = id.unwrap_or(store.game_id());
        let date =
            store.date_of(stored).map(date_and_time).map(|[date, time]| match date == today {
                true => text!("today-at", time = time),
                false => text!("as-written", words = format!("{date} {time}")),
            });
        let detail = [progress].into_iter().chain(date).collect();
        let (kind, is_given_up) = (Kind::of(&recording.setup), store.is_given_up(stored));
        Self { id, kind, detail, is_given_up, grid, is_open }
    }

    fn show(&self, hud: &mut Hud, ui: &mut Ui, is_the_next_step: bool) {
        let (title, verb) = (&kind_names(self.kind), &text!("resume"));
        let given_up = self.is_given_up.then(|| text!("given-up-for-now"));
        let detail = &Vec::from_iter(self.detail.iter().cloned().chain(given_up));
        let size = [self.grid.columns(), self.grid.rows()];
        let paint = |ui: &Ui, room| paint_cells(ui, room, size, size, &self.is_open);
        if (ActionCard { title, detail, verb, is_the_next_step, picture: Some((116.0, &paint)) })
            .show(ui)
        {
            match self.id {
                Some(id) => switch_to(&mut hud.queue, Switch::Continue(id)),
                None => hud.act_all(&[Action::Show(Screen::Board), Action::Resume]),
            }
        }
    }
}

pub(super) fn prepare(
    mut commands: Commands,
    mut store: ResMut<Store>,
    board: Board,
    activity: Activity,
) {
    let own = (activity.is_live() && board.is_under_way()).then(|| board.recording_until_now());
    let mut games = Vec::from_iter(own.map(|own| UnfinishedGame::of(&own, None, &mut store)));
    for game in store.games_set_aside() {
        games.push(UnfinishedGame::of(&game.recording, Some(game.id()), &mut store));
    }
    commands.insert_resource(UnfinishedGames(games));
}

impl UnfinishedGames {
    /// Shows the latest game, and a link to the list if any game is set aside.
    pub fn show_the_latest(&self, hud: &mut Hud, ui: &mut Ui) {
        let latest = self.0.iter().find(|game| !game.is_given_up);
        latest.inspect(|game| game.show(hud, ui, true));
        if self.0.iter().any(|game| game.id.is_some()) {
            let label = match self.0.len() - 1 {
                more @ 1.. if latest.is_some() => text!("more-games", games = more),
                _ => text!("unfinished-games"),
            };
            let row = strip(ui, TARGET);
            let place = row.with_min_x(row.left().max(row.right() - button_width(ui, &label)));
            if button_at(ui, place, &label, Emphasis::PageLink) {
                hud.act(Action::Show(Screen::Unfinished));
            }
        } else if latest.is_some() {
            ui.add_space(2.0 * GAP);
        }
    }
}

fn show(mut hud: Hud, frame: PageFrame, games: Res<UnfinishedGames>) {
    frame.show(&mut hud, text!("unfinished-games"), 640.0, &mut |hud, ui| {
        let set_aside = Vec::from_iter(games.0.iter().filter_map(|game| Some((game.id?, game))));
        if set_aside.is_empty() {
            card(ui, |ui| Type::BODY.add(ui, &text!("continue-none")));
        }
        for (id, game) in set_aside {
            game.show(hud, ui, false);
            let label = if game.is_given_up { text!("keep") } else { text!("give-up") };
            let row = strip(ui, TARGET);
            let own = ui.new_child(UiBuilder::new().id_salt(id.0));
            if button_at(&own, row.with_min_x(row.right() - 120.0), &label, Emphasis::PageLink) {
                hud.commands.run_system_cached_with(give_up_or_keep, id);
                ui.ctx().request_repaint();
            }
        }
    });
}

/// As with any game that is given up, that becomes final with the next move.
fn give_up_or_keep(
    In(id): In<GameId>,
    mut store: ResMut<Store>,
    mut games: ResMut<UnfinishedGames>,
) {
    if store.is_given_up(id) {
        store.take_back(id);
    } else {
        store.give_up_a_game_set_aside(id);
    }
    for game in games.0.iter_mut().filter(|game| game.id == Some(id)) {
        game.is_given_up = store.is_given_up(id);
    }
}
