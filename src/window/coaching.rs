//! The coach's work in the background: it reads the player's own games, each once, and the replays
//! of a dropped folder. Progress shows what it found.

use std::task::{Poll, ready};

use akna_coach::{Account, Excerpt, Weakness, boards_of};
use akna_field::Level;
use akna_game::{Board, FrameBudget, GameEnded, Queue, Task};
use akna_language::Text;
use akna_platform::{FileBatch, Launch, RedrawSchedule, Store};
use akna_storage::Record;
use bevy::prelude::*;

use crate::action::{Action, Screen};
use crate::frame::FrameSystems;
use crate::session::{LaunchSystems, Showing};

/// So many of the latest games are looked at. Those that were given up have no ending.
const GAMES_TO_CATCH_UP_ON: usize = 20;

pub(super) fn plugin(app: &mut App) {
    let note_the_game = |_: On<GameEnded>, mut coach: ResMut<Coach>| coach.is_caught_up = false;
    app.init_resource::<Coach>()
        .add_observer(note_the_game.run_if(in_state(Showing::Live)))
        .add_systems(Startup, import_what_the_launch_asks_for.in_set(LaunchSystems::Screen))
        .add_systems(Update, read_games.in_set(FrameSystems::Background));
}

/// Begins a drill. Send it with `Queue::trigger`.
#[derive(Event, Clone)]
pub struct Train {
    pub weakness: Weakness,
    pub level: Level,
    /// Where it cost time in the player's games.
    pub excerpts: Vec<Excerpt>,
}

#[derive(Resource, Default)]
pub struct Coach {
    /// The next one last.
    unread: Vec<Record>,
    /// How many were unread when they were asked for.
    asked_for: usize,
    /// Not so after a game, nor at the start. That loads the coach's log before Progress needs it.
    is_caught_up: bool,
    reading: Option<GameInHand>,
    pub import: Option<Import>,
}

struct GameInHand {
    /// `None` for the import's next file.
    record: Option<Record>,
    task: Task<Result<Account, Text>>,
}

/// The last folder. It is kept until the window closes, and is never stored.
pub struct Import {
    pub files: FileBatch,
    /// Each with the index of its file.
    pub accounts: Vec<(usize, Account)>,
    pub left_out: Vec<Text>,
    pub is_stopped: bool,
    /// Progress has not turned to it yet.
    pub is_new: bool,
}

impl Import {
    pub fn files_read(&self) -> usize {
        self.accounts.len() + self.left_out.len()
    }

    /// The index of the next file, while there is one to read.
    pub fn next_file(&self) -> Option<usize> {
        let next = self.files_read();
        (next < self.files.count() && !self.is_stopped).then_some(next)
    }

    /// The boards of its games, the one with most first.
    pub fn levels(&self) -> Vec<Level> {
        boards_of(self.accounts.iter().map(|(_, account)| account))
    }
}

impl Coach {
    /// In place of those that were waiting. The last is read first.
    pub fn read_own_games(&mut self, mut unread: Vec<Record>) {
        let under_way = self.reading.as_ref().and_then(|it| it.record);
        unread.retain(|&record| Some(record) != under_way);
        (self.asked_for, self.unread) = (unread.len(), unread);
    }

    /// 0 to 1, while games of the player's own are waiting.
    pub fn progress(&self) -> Option<f32> {
        let is_busy =
            !self.unread.is_empty() || self.reading.as_ref().is_some_and(|it| it.record.is_some());
        is_busy.then(|| 1.0 - self.unread.len() as f32 / self.asked_for.max(1) as f32)
    }

    pub fn import(&mut self, files: FileBatch, queue: &mut Queue) {
        let (accounts, left_out) = (Vec::new(), Vec::new());
        self.import = Some(Import { files, accounts, left_out, is_stopped: false, is_new: true });
        self.reading.take_if(|it| it.record.is_none());
        queue.trigger(Action::Show(Screen::Progress));
    }

    /// `Pending` while a file has not come, or there is nothing to read.
    fn begin_the_next(&mut self, store: &Store) -> Poll<()> {
        if let Some(import) = &self.import
            && let Some(index) = import.next_file()
        {
            let task = match ready!(import.files.fetch(index)) {
                Ok((name, bytes)) => Task::new(Account::of_file(&name, &bytes)),
                Err(cause) => Task::done(Err(cause)),
            };
            self.reading = Some(GameInHand { record: None, task });
            return Poll::Ready(());
        }
        let Some(&record) = self.unread.last() else { return Poll::Pending };
        let job = ready!(store.read_for_the_coach(&record));
        self.unread.pop();
        self.reading = job.map(|job| GameInHand { record: Some(record), task: Task::new(job) });
        Poll::Ready(())
    }

    fn keep_what_is_done(&mut self, store: &mut Store) {
        let Some(GameInHand { record, task }) = self.reading.take_if(|it| it.task.is_done()) else {
            return;
        };
        let import = self.import.as_mut().and_then(|it| Some((it.next_file()?, it)));
        match (record, task.into_result(), import) {
            (Some(record), Some(account), _) => store.keep_account(&record, account.ok().as_ref()),
            (None, Some(Ok(account)), Some((index, it))) => it.accounts.push((index, account)),
            (None, Some(Err(cause)), Some((_, it))) => it.left_out.push(cause),
            _ => {}
        }
    }
}

fn import_what_the_launch_asks_for(
    mut launch: ResMut<Launch>,
    mut coach: ResMut<Coach>,
    mut queue: ResMut<Queue>,
) {
    if let Some(files) = launch.replays.take() {
        coach.import(files, &mut queue);
    }
}

fn read_games(
    mut coach: ResMut<Coach>,
    mut store: ResMut<Store>,
    (board, screen): (Board, Res<State<Screen>>),
    (budget, redraw): (Res<FrameBudget>, Res<RedrawSchedule>),
) {
    // It takes no time from the frames of a game that is being timed.
    if board.stopwatch.is_running() {
        return;
    }
    if !std::mem::replace(&mut coach.is_caught_up, true) {
        let records = store.records();
        let latest = &records[records.len().saturating_sub(GAMES_TO_CATCH_UP_ON)..];
        coach.read_own_games(store.accounts_of(latest).unread);
    }
    let is_importing = coach.import.as_ref().is_some_and(|it| it.next_file().is_some());
    let is_waited_for = is_importing && *screen == Screen::Progress;
    let late = is_waited_for.then(|| budget.late_deadline());
    while coach.reading.is_some() || coach.begin_the_next(&store).is_ready() {
        let deadline = late.unwrap_or_else(|| budget.deadline());
        coach.reading.iter_mut().for_each(|it| it.task.work(deadline));
        coach.keep_what_is_done(&mut store);
        redraw.stay_awake();
        if deadline.has_passed() {
            return;
        }
    }
}
