//! The games that can be resumed: the one on the board, and those that are set aside.

use akna_field::Grid;
use akna_game::{Board, Game, Move, Recording};
use akna_language::{Text, text};
use akna_platform::Store;
use akna_storage::{GameId, Kind};
use akna_teaching::clock_time;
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

/// The latest comes first.
#[derive(Resource)]
struct GamesSetAside(Vec<(GameId, UnfinishedGame)>);

/// What Play shows of the unfinished games.
#[derive(Resource)]
pub(super) struct LatestGame {
    game: Option<UnfinishedGame>,
    /// The label of the link to the list, if any game is set aside.
    link: Option<Text>,
}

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
        let (time, grid) = (clock_time(millis), recording.setup.grid());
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

/// Only that game is played through, however many are set aside.
pub(super) fn find_the_latest(
    mut commands: Commands,
    mut store: ResMut<Store>,
    board: Board,
    activity: Activity,
) {
    let set_aside = store.games_set_aside();
    let has_own = activity.is_live() && board.is_under_way();
    let game = if has_own {
        Some(UnfinishedGame::of(&board.recording_until_now(), None, &mut store))
    } else {
        let latest = set_aside.iter().find(|game| !store.is_given_up(game.id()));
        latest.map(|game| UnfinishedGame::of(&game.recording, Some(game.id()), &mut store))
    };
    let link = (!set_aside.is_empty()).then(|| match set_aside.len() - usize::from(!has_own) {
        more @ 1.. if game.is_some() => text!("more-games", games = more),
        _ => text!("unfinished-games"),
    });
    commands.insert_resource(LatestGame { game, link });
}

impl LatestGame {
    pub fn show(&self, hud: &mut Hud, ui: &mut Ui) {
        if let Some(game) = &self.game {
            game.show(hud, ui, true);
        }
        if let Some(label) = &self.link {
            let row = strip(ui, TARGET);
            let place = row.with_min_x(row.left().max(row.right() - button_width(ui, label)));
            if button_at(ui, place, label, Emphasis::PageLink) {
                hud.act(Action::Show(Screen::Unfinished));
            }
        } else if self.game.is_some() {
            ui.add_space(2.0 * GAP);
        }
    }
}

fn prepare(mut commands: Commands, mut store: ResMut<Store>) {
    let mut games = Vec::new();
    for game in store.games_set_aside() {
        games.push((game.id(), UnfinishedGame::of(&game.recording, Some(game.id()), &mut store)));
    }
    commands.insert_resource(GamesSetAside(games));
}

fn show(mut hud: Hud, frame: PageFrame, games: Res<GamesSetAside>) {
    frame.show(&mut hud, text!("unfinished-games"), 640.0, &mut |hud, ui| {
        if games.0.is_empty() {
            card(ui, |ui| Type::BODY.add(ui, &text!("continue-none")));
        }
        for &(id, ref game) in &games.0 {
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
fn give_up_or_keep(In(id): In<GameId>, mut store: ResMut<Store>, mut games: ResMut<GamesSetAside>) {
    if store.is_given_up(id) {
        store.take_back(id);
    } else {
        store.give_up_a_game_set_aside(id);
    }
    for (_, game) in games.0.iter_mut().filter(|(other, _)| *other == id) {
        game.is_given_up = store.is_given_up(id);
    }
}
