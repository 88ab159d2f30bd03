//! The one writer of the game's recording. Everything else reads it through the [`Board`].

use bevy_ecs::prelude::*;

use super::one_shot::RunOneShot;
use super::*;

#[derive(Resource)]
pub(super) struct Recorder {
    recording: Recording,
    /// A cache of the recording's deals, so that nothing has to search the moments for them.
    deals: Vec<Deal>,
}

impl Recorder {
    pub fn new(setup: Setup) -> Self {
        Self { deals: Vec::from_iter(setup.deal()), recording: setup.into() }
    }

    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn setup(&self) -> &Setup {
        &self.recording.setup
    }

    /// The mines that are laid now.
    pub fn deal(&self) -> Option<&Deal> {
        self.deals.last()
    }

    /// Oldest first.
    pub fn deals(&self) -> &[Deal] {
        &self.deals
    }

    pub fn record(&mut self, millis: u32, act: Act) {
        if let Act::Deal(deal) = &act {
            self.deals.push(deal.clone());
        }
        self.recording.moments.push(Moment { millis, act });
    }

    /// Only a replay goes back.
    pub fn forget_last(&mut self) {
        if let Some(Moment { act: Act::Deal(_), .. }) = self.recording.moments.pop() {
            self.deals.pop();
        }
    }
}

/// Adds an act, at the stopwatch's time.
pub(super) fn record(In(act): In<Act>, stopwatch: Res<Stopwatch>, mut recorder: ResMut<Recorder>) {
    recorder.record(stopwatch.millis(), act);
}

/// Records something that is of interest only while time passes.
pub(super) fn note(In(act): In<Act>, stopwatch: Res<Stopwatch>, mut commands: Commands) {
    if stopwatch.is_running() {
        commands.run_with(record, act);
    }
}
