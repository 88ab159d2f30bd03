//! Keeps its own account of every game, from what it sees on the windows' boards, and holds the
//! stored data against that.

use std::collections::{BTreeMap, HashSet};
use std::fs;

use akna_field::Layout;
use akna_formats::recording;
use akna_game::{Board, Game, GameEnded, Move};
use akna_storage::{Folder, GameId, Storage};

use super::*;
use crate::session::Play;
use crate::viewer::Viewer;

pub struct Referee {
    home: Rc<Home>,
    games: BTreeMap<GameId, Account>,
    /// The layouts whose mines have been on a screen.
    shown: HashSet<Layout>,
}

#[derive(Default)]
struct Account {
    /// As far as any window has played it.
    recording: Option<Recording>,
    has_ended: bool,
    was_given_up: bool,
    record: Option<Record>,
}

/// What a window's player has done since the last check.
#[derive(Resource, Default)]
struct Deeds {
    ended: Vec<GameId>,
    given_up: Vec<GameId>,
    has_moved: bool,
}

impl Referee {
    pub fn of(home: &Rc<Home>) -> Self {
        Self { home: home.clone(), games: BTreeMap::new(), shown: HashSet::new() }
    }

    pub fn follow(mut player: Player) -> Player {
        #[derive(Resource)]
        struct OnTheBoard(GameId);

        let first = OnTheBoard(player.store().game_id());
        let note_the_end = |_: On<GameEnded>, game: Res<OnTheBoard>, mut deeds: ResMut<Deeds>| {
            deeds.ended.push(game.0);
        };
        player
            .app
            .init_resource::<Deeds>()
            .insert_resource(first)
            .add_observer(
                |_: On<akna_game::GameStarted>, store: Res<Store>, mut game: ResMut<OnTheBoard>| {
                    game.0 = store.game_id();
                },
            )
            .add_observer(note_the_end.run_if(in_state(Showing::Live)))
            .add_observer(|play: On<Play>, mut deeds: ResMut<Deeds>| {
                deeds.has_moved |= play.0.position().is_some();
            })
            .add_observer(|switch: On<Switch>, game: Res<OnTheBoard>, mut deeds: ResMut<Deeds>| {
                if matches!(*switch, Switch::NewGame | Switch::Retry | Switch::Level(_)) {
                    deeds.given_up.push(game.0);
                }
            })
            // A move may wait some frames for its no-guess board.
            .add_systems(OnExit(Phase::Dealing), |mut deeds: ResMut<Deeds>| deeds.has_moved = true);
        player
    }

    pub fn restart(player: &mut Player, launch: TestLaunch) {
        let deeds: Deeds = player.app.world_mut().remove_resource().unwrap();
        *player = Self::follow(player.home.start(launch));
        player.app.insert_resource(deeds);
    }

    /// One of the games so far, or the daily board.
    pub fn any_game(&self, dice: &mut Dice) -> Recording {
        let mut games: Vec<_> =
            self.games.values().filter_map(|game| game.recording.as_ref()).collect();
        let daily = code::daily(TODAY).into();
        games.push(&daily);
        games[dice.below(games.len())].clone()
    }

    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.games.values().filter_map(|game| game.record)
    }

    pub fn moves_of_every_game(&self) -> Vec<(GameId, Vec<Move>)> {
        let moves = |game: &Account| game.recording.iter().flat_map(Recording::moves).collect();
        self.games.iter().map(|(&id, game)| (id, moves(game))).collect()
    }

    pub fn check(&mut self, player: &mut Player, action: u64) {
        let at = &format!("at action {action}");
        player.read(check_the_figures_and_the_recording);
        let deeds = std::mem::take(&mut *player.app.world_mut().resource_mut::<Deeds>());
        for id in deeds.ended {
            self.games.entry(id).or_default().has_ended = true;
        }
        for id in deeds.given_up {
            self.games.entry(id).or_default().was_given_up = true;
        }

        for (&id, account) in self.games.iter_mut().filter(|_| player.is_in(Screen::Unfinished)) {
            account.was_given_up |= player.get::<Store>().is_given_up(id);
        }

        if player.get::<State<Showing>>().is_a_recording() {
            let deal = player.get::<Viewer>().recording().deals().next();
            self.shown.extend(deal.map(|deal| (*deal.layout).clone()));
        } else if player.is_in(Showing::Live) && !player.store().has_changed_elsewhere() {
            self.check_the_live_game(player, at);
        }
        self.check_the_records(deeds.has_moved, at);
        self.check_the_saved_games(at);
    }

    fn check_the_live_game(&mut self, player: &mut Player, at: &str) {
        let (id, recording) = (player.store().game_id(), player.recording());
        if let Some(layout) = player.read(|board| board.first_layout().cloned()) {
            let could_set_a_record =
                player.is_in(Pause::Running) && !player.phase().is_over() && !player.is_assisted();
            assert!(
                !(could_set_a_record && self.shown.contains(&layout)),
                "a known board counts {at}"
            );
            if player.read(|board| board.shows_mines()) {
                self.shown.insert(layout);
            }
        }

        let account = self.games.entry(id).or_default();
        if let Some(before) = account.recording.as_ref().filter(|before| before.has_begun()) {
            assert!(account.has_ended || continues(&recording, before), "{id} lost a move {at}");
            // Playing on takes the giving up back, unless it was given up again since.
            account.was_given_up &= cell_moves(&recording).len() == cell_moves(before).len();
        }
        account.recording = Some(recording);
    }

    fn check_the_records(&mut self, has_moved: bool, at: &str) {
        let records = self.storage().records();
        for (&id, account) in &mut self.games {
            let its_records: Vec<_> = records.iter().filter(|record| record.is_of(id)).collect();
            match (&its_records[..], account.record) {
                ([], None) => assert!(!account.has_ended, "{id} has no record {at}"),
                ([record], Some(before)) => assert_eq!(**record, before, "{at}"),
                ([record], None) => {
                    let is_due = match record.measures.outcome {
                        Phase::Playing => account.was_given_up && has_moved,
                        _ => account.has_ended,
                    };
                    assert!(is_due, "the player did not end {id} {at}");
                    account.record = Some(**record);
                }
                _ => panic!("{id} has {} records {at}", its_records.len()),
            }
        }
        assert_eq!(records.len(), self.records().count(), "a record is of no game {at}");
    }

    fn check_the_saved_games(&mut self, at: &str) {
        let listed = self.storage().games_set_aside();
        for (&id, account) in &self.games {
            let Some(played) = account.recording.as_ref().filter(|game| game.has_begun()) else {
                continue;
            };
            match listed.iter().find(|game| game.id() == id) {
                Some(saved) => assert!(
                    account.has_ended || continues(&saved.recording, played),
                    "{id} is saved without a move {at}"
                ),
                None => assert!(account.has_ended || account.was_given_up, "{id} is lost {at}"),
            }
        }
        let files = fs::read_dir(self.home.folder.path().join("games")).unwrap().count();
        assert!(files <= 2 * listed.len() + 20, "files of no game pile up {at}");
    }

    /// What a third window would find.
    fn storage(&self) -> Storage {
        Storage::new(Box::new(Folder(Some(self.home.folder.path().into()))))
    }
}

fn cell_moves(recording: &Recording) -> Vec<Move> {
    recording.moves().filter(|played| played.position().is_some()).collect()
}

fn continues(later: &Recording, earlier: &Recording) -> bool {
    cell_moves(later).starts_with(&cell_moves(earlier))
}

fn check_the_figures_and_the_recording(board: &Board) {
    assert_eq!(*board.tally, board.recount());

    // A board that is still being looked for, or was given up on, has nothing to compare. Nor has a
    // replay that stands before its deal.
    if board.layout().is_some() {
        let saved = recording::write(board.recording());
        let mut loaded = Game::new(recording::read(saved.as_bytes()).unwrap());
        let loaded = loaded.board();
        assert!(
            board.grid().positions().all(|cell| loaded.sight(cell) == board.sight(cell)),
            "{saved}"
        );
        assert_eq!((*loaded.tally, loaded.phase()), (*board.tally, board.phase()), "{saved}");
    }
}
