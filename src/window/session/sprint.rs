//! What the player's own game has to note when it is a Sprint, and links that turn out to be one.

use akna_contests::{TaskEntry, TaskEvent, sprint_day_of};
use akna_formats::challenge::Challenge;
use akna_game::{Board, GameEnded, Mode, Move, Phase, Recording, WinRule};
use akna_language::text;
use akna_platform::{Clock, Store};
use akna_storage::{Sighting, fingerprint};
use bevy::prelude::*;

use super::Showing;
use super::loading::GameLoader;
use crate::action::{Action, Screen};
use crate::names::date_name;
use crate::notices::Notices;

pub(super) fn plugin(app: &mut App) {
    let is_a_first_try = || {
        let is_unseen = |board: Board| board.setup().daily.is_some() && !board.setup().known;
        in_state(Showing::Live).and_then(is_unseen)
    };
    app.add_systems(OnEnter(Phase::Playing), note_the_day.run_if(is_a_first_try()))
        .add_observer(keep_for_challenges.run_if(is_a_first_try()));
}

/// Goes on with the race on the board that has this fingerprint. Send it with `Queue::trigger`.
#[derive(Event)]
pub struct ResumeRace(pub u32);

/// A Sprint needs no guess only from its marked cell, so its first open goes there.
pub(super) fn from_the_marked_cell(played: Move, board: &Board) -> Move {
    let is_first = board.setup().daily.is_some() && !board.milestones.has_opened();
    match (played, board.start()) {
        (Move::Open(_) | Move::OpenOnly(_), Some(start)) if is_first => Move::Open(start),
        _ => played,
    }
}

/// A saved game passes through this phase too as it is loaded, but with its timer stopped.
fn note_the_day(board: Board, mut store: ResMut<Store>, clock: Res<Clock>) {
    if board.stopwatch.is_running() {
        let (day, played_on) = (board.setup().daily, clock.local_day());
        store.note_task(TaskEntry { day, played_on, event: TaskEvent::SprintBegun });
    }
}

/// A friend's challenge on this Sprint is then compared with it, whichever came first.
fn keep_for_challenges(
    _: On<GameEnded>,
    board: Board,
    mut store: ResMut<Store>,
    mut notices: ResMut<Notices>,
) {
    let Some(mines) = board.layout().map(fingerprint) else { return };
    if store.races_under_way().contains(&mines) {
        return;
    }
    let kept =
        Challenge::of(board.recording(), &default()).and_then(|own| store.note_own_race(&own));
    let has_a_rival = store.races().last_rival_on(mines).is_some();
    if kept.is_ok() && has_a_rival {
        notices.offer(
            text!("sprint-has-a-rival"),
            vec![(text!("friends"), Action::Show(Screen::Friends))],
        );
    }
}

impl GameLoader<'_> {
    /// The day of the Sprint that a board from a code, a link or a file is, if that is still to be
    /// tried. Played as any known board, it would use the first try up for nothing.
    pub fn untried_sprint_in(&mut self, Recording { setup, moments }: &Recording) -> Option<u32> {
        let is_plain =
            moments.is_empty() && (setup.mode, setup.win) == (Mode::Game, WinRule::Reveal);
        let sighting = setup.layout().map(|layout| self.store.sighting_of(fingerprint(layout)));
        if !is_plain || sighting == Some(Sighting::Known) {
            return None;
        }
        let day = sprint_day_of(setup, self.clock.today())?;
        self.store.all_tasks().on(day).sprint.is_none().then_some(day)
    }

    /// Returns whether the try at that Sprint is a race under way, which then goes on.
    pub fn resume_the_race_on(&mut self, day: u32) -> bool {
        let race = self.store.race_on_the_sprint(day);
        race.inspect(|&board| self.queue.trigger(ResumeRace(board))).is_some()
    }

    pub fn say_that_it_is_the_sprint(&mut self, day: u32) {
        self.notices.remark(text!("link-is-the-sprint", date = date_name(day)));
    }
}
