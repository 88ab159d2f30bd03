//! The ways into a race, and at which stage each finds it.

use akna_contests::sprint_day_of;
use akna_formats::challenge::Challenge;
use akna_game::{Order, Queue, Recording, Setup};
use akna_language::text;
use akna_platform::{Clock, Store};
use akna_storage::{RaceFile, Sighting, fingerprint};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Race, RaceStage, keeping};
use crate::challenges::{DealARace, OfferChallenge, OpenChallenge, Racer};
use crate::names_font::NamesFont;
use crate::notices::{Notices, Remark};
use crate::session::{ResumeRace, Seeds, Showing};
use crate::shell::Navigator;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_a_challenge).add_observer(resume).add_observer(deal);
}

#[derive(SystemParam)]
struct RaceLoader<'w, 's> {
    commands: Commands<'w, 's>,
    navigator: Navigator<'w>,
    store: ResMut<'w, Store>,
    queue: ResMut<'w, Queue>,
    notices: ResMut<'w, Notices>,
    names_font: ResMut<'w, NamesFont>,
    clock: Res<'w, Clock>,
}

fn open_a_challenge(opened: On<OpenChallenge>, mut loader: RaceLoader) {
    let challenge = opened.0.clone();
    if loader.store.is_own_race(&challenge) {
        loader.queue.trigger(OfferChallenge { challenge, is_own: true });
        return loader.queue.trigger(Remark(text!("challenge-is-your-own")));
    }

    if let Err(cause) = loader.store.note_rivals_race(&challenge) {
        loader.notices.add(cause);
    }
    loader.go_to_the_race_on(fingerprint(challenge.layout()), Some(challenge));
}

fn resume(asked: On<ResumeRace>, mut loader: RaceLoader) {
    let rival =
        loader.store.races().last_rival_on(asked.0).and_then(|it| Challenge::read(&it.code).ok());
    loader.go_to_the_race_on(asked.0, rival);
}

fn deal(asked: On<DealARace>, mut seeds: ResMut<Seeds>, mut loader: RaceLoader) {
    let setup = asked.0.setup(seeds.0.next_seed()).with_start(asked.0.level.grid().centre());
    loader.enter(None, RaceStage::Invited, None, setup.into());
}

impl RaceLoader<'_, '_> {
    /// The first try counts, so a race that has begun goes on, and one that has ended is shown.
    fn go_to_the_race_on(&mut self, board: u32, rival: Option<Challenge>) {
        let (file, begun) = self.store.open_race(board);
        let ended =
            self.store.races().own_on(board).and_then(|own| Challenge::read(&own.code).ok());
        let (stage, game) = match (ended, begun, &rival) {
            (Some(own), ..) => {
                let game = own.recording().clone();
                (RaceStage::Over(Box::new(Racer::of(own))), game)
            }
            (None, Some(game), _) => (RaceStage::Running, game),
            (None, None, Some(challenge)) => {
                self.invitation_to(board, challenge.recording().setup.clone())
            }
            (None, None, None) => return self.notices.remark(text!("game-ended-elsewhere")),
        };
        self.enter(rival, stage, Some(file), game);
    }

    fn invitation_to(&mut self, board: u32, mut setup: Setup) -> (RaceStage, Recording) {
        setup.daily = sprint_day_of(&setup, self.clock.today());
        let is_tried =
            setup.daily.is_some_and(|day| self.store.all_tasks().on(day).sprint.is_some());
        let sighting = self.store.sighting_of(board);
        setup.known = is_tried || sighting != Sighting::Unseen;
        match setup.daily {
            Some(day) if sighting == Sighting::InOneGame && !is_tried => {
                (RaceStage::SprintFirst(day), setup.into())
            }
            _ => (RaceStage::Invited, setup.into()),
        }
    }

    fn enter(
        &mut self,
        rival: Option<Challenge>,
        stage: RaceStage,
        file: Option<RaceFile>,
        game: Recording,
    ) {
        self.names_font.will_show(rival.as_ref().and_then(Challenge::name).unwrap_or_default());
        self.notices.drop_the_remarks();
        // A link can come during another race, whose last move may not be stored yet.
        self.commands.run_system_cached(keeping::keep_any_race);
        self.commands.insert_resource(Race {
            rival: rival.map(Racer::of),
            stage,
            file,
            solved: default(),
        });
        self.navigator.leave_the_modes();
        self.navigator.enter(Showing::Race);
        self.queue.push(Order::Start(game));
        self.queue.push(Order::Resume);
    }
}
