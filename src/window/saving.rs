//! Keeps the game in progress stored: after every move, every second, and on pausing or leaving.

use bevy::prelude::*;

use super::WindowSystems;
use super::notices::Notices;
use super::session::{Attention, Paused};
use crate::game::{Act, Moment, Phase, Recording, Stopwatch};
use crate::storage::{Disk, Storage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (save, pass_on_failures).chain().in_set(WindowSystems::Show))
        .add_systems(
            Last,
            save_the_time.after(bevy::window::ExitSystems).run_if(on_message::<AppExit>),
        );
}

#[derive(Resource, Deref, DerefMut)]
pub struct Store {
    #[deref]
    storage: Storage,
    /// The game replaces the saved one even before a move.
    is_fresh: bool,
    /// How many of the recording's moments `save` has looked at.
    seen: usize,
}

impl Store {
    pub fn on(disk: impl Disk + 'static) -> Self {
        Self { storage: Storage::new(Box::new(disk)), is_fresh: false, seen: 0 }
    }

    pub fn start_afresh(&mut self) {
        self.storage.begin_game();
        (self.is_fresh, self.seen) = (true, 0);
    }
}

fn save(
    mut commands: Commands,
    mut store: ResMut<Store>,
    recording: Res<Recording>,
    stopwatch: Res<Stopwatch>,
    phase: Res<State<Phase>>,
    attention: Attention,
    paused: Option<Res<Paused>>,
    mut saved_second: Local<u32>,
) {
    if !attention.is_live() {
        return;
    }
    let seen = std::mem::replace(&mut store.seen, recording.moments.len());
    let mut news = recording.moments.iter().skip(seen);
    let has_moved = news.any(|moment| matches!(moment.act, Act::Move(_)));
    let second = stopwatch.game_millis() / 1000;
    let has_ticked = std::mem::replace(&mut *saved_second, second) != second;

    if std::mem::take(&mut store.is_fresh) || has_moved {
        store.save_game(&recording);
        // Saved first, so that it has replaced whichever game was saved before.
        if phase.is_over() {
            store.clear_game();
        }
    } else if has_ticked || paused.is_some_and(|paused| paused.is_added()) {
        commands.run_system_cached(save_the_time);
    }
}

fn save_the_time(
    mut store: ResMut<Store>,
    mut recording: ResMut<Recording>,
    stopwatch: Res<Stopwatch>,
    phase: Res<State<Phase>>,
    attention: Attention,
) {
    if *phase == Phase::Playing && attention.is_live() {
        recording.moments.push(Moment { millis: stopwatch.millis(), act: Act::Wait });
        store.save_game(&recording);
    }
}

fn pass_on_failures(mut store: ResMut<Store>, mut notices: ResMut<Notices>) {
    store.take_notices().into_iter().for_each(|failure| notices.add(failure));
}
