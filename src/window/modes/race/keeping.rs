//! Stores a race from its first move to its result, and follows one that another window plays.

use akna_clicks::measures::Measures;
use akna_contests::{SprintResult, TaskEntry, TaskEvent};
use akna_formats::challenge::Challenge;
use akna_game::{Board, Move, Order, Queue};
use akna_language::text;
use akna_platform::{Clock, Store};
use akna_storage::{Sighting, fingerprint};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Race, RaceStage, StartTheRace};
use crate::action::{Action, Screen};
use crate::challenges::{OpenChallenge, Racer};
use crate::notices::{Notices, Remark};
use crate::session::ResumeRace;

#[derive(SystemParam)]
pub(super) struct RaceKeeper<'w, 's> {
    board: Board<'w, 's>,
    store: ResMut<'w, Store>,
    notices: ResMut<'w, Notices>,
    clock: Res<'w, Clock>,
}

impl RaceKeeper<'_, '_> {
    /// A race on a Sprint that the player has not seen is that Sprint's first try.
    fn note_for_the_sprint(&mut self, event: TaskEvent) {
        let setup = self.board.setup();
        if setup.daily.is_some() && !setup.known {
            self.store.note_task(TaskEntry {
                day: setup.daily,
                played_on: self.clock.local_day(),
                event,
            });
        }
    }

    fn keep(&mut self, race: &mut Race) {
        let (RaceStage::Running, Some(file)) = (&race.stage, &mut race.file) else { return };
        self.store.save_race(file, self.board.recording());
        if !self.board.phase().is_over() {
            return;
        }
        let Ok(own) = Challenge::of(self.board.recording(), &default()) else { return };
        self.note_for_the_sprint(TaskEvent::Sprint(SprintResult::of(
            &Measures::of_board(&self.board),
            self.board.tally.assisted,
        )));
        match self.store.note_own_race(&own) {
            Ok(()) => self.store.remove_race(file),
            Err(cause) => self.notices.add(cause),
        }
        race.stage = RaceStage::Over(Box::new(Racer::of(own)));
    }
}

pub(super) fn start(
    asked: On<StartTheRace>,
    mut race: ResMut<Race>,
    mut keeper: RaceKeeper,
    mut queue: ResMut<Queue>,
) {
    let (Some(layout), Some(cell)) = (keeper.board.layout(), keeper.board.start().or(asked.0))
    else {
        return;
    };
    let (board, is_known) = (fingerprint(layout), keeper.board.setup().known);
    // Another window may have shown the board since the invitation was made.
    if let Some(rival) = race
        .rival
        .as_ref()
        .filter(|_| !is_known && keeper.store.sighting_of(board) != Sighting::Unseen)
    {
        return queue.trigger(OpenChallenge(rival.challenge.clone()));
    }
    race.file.get_or_insert_with(|| keeper.store.open_race(board).0);
    keeper.store.note_a_race_on(layout);
    keeper.note_for_the_sprint(TaskEvent::SprintBegun);
    race.stage = RaceStage::Running;
    queue.push(Order::Play(Move::Open(cell)));
}

pub(super) fn keep(mut race: ResMut<Race>, mut keeper: RaceKeeper) {
    keeper.keep(&mut race);
}

pub(super) fn keep_any_race(race: Option<ResMut<Race>>, mut keeper: RaceKeeper) {
    race.into_iter().for_each(|mut race| keeper.keep(&mut race));
}

pub(super) fn put_the_race_by(mut race: ResMut<Race>, mut keeper: RaceKeeper) {
    keeper.keep(&mut race);
    if let Race { stage: RaceStage::Running, file: Some(file), .. } = &mut *race {
        keeper.store.save_race(file, &keeper.board.recording_until_now());
        keeper.notices.remark(text!("race-is-set-aside"));
    }
}

/// A race that goes on elsewhere leaves this window, so that two never run one clock. One whose
/// board has been seen outside it has had help.
pub(super) fn follow_other_windows(
    race: Res<Race>,
    board: Board,
    mut store: ResMut<Store>,
    mut queue: ResMut<Queue>,
) {
    let Some(file) = race.file.as_ref() else { return };
    if matches!(race.stage, RaceStage::Over(_)) {
        return;
    }
    if !store.has_raced_elsewhere(file) {
        let counts = matches!(race.stage, RaceStage::Running) && !board.tally.assisted;
        if counts && store.sighting_of(file.board()) == Sighting::Known {
            queue.put_first(|queue| queue.push(Order::Play(Move::Assist)));
        }
        return;
    }
    queue.put_first(|queue| {
        if store.races().own_on(file.board()).is_some() {
            return queue.trigger(ResumeRace(file.board()));
        }
        queue.trigger(Action::Show(Screen::Today));
        queue.trigger(Remark(text!("race-went-on-elsewhere")));
    });
}
