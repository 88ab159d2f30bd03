//! The one writer of the game's recording. Everything else reads it through the [`Board`].

use bevy_ecs::prelude::*;

use super::*;

#[derive(Resource)]
pub(super) struct Recorder {
    recording: Recording,
    /// Those of the recording, so that nothing has to look for them.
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

    /// Only a replay goes back.
    pub fn forget_last(&mut self) {
        if let Some(Moment { act: Act::Deal(_), .. }) = self.recording.moments.pop() {
            self.deals.pop();
        }
    }
}

/// Adds an act, at the stopwatch's time.
pub(super) fn record(world: &mut World, act: Act) {
    let millis = world.resource::<Stopwatch>().millis();
    let mut recorder = world.resource_mut::<Recorder>();
    if let Act::Deal(deal) = &act {
        recorder.deals.push(deal.clone());
    }
    recorder.recording.moments.push(Moment { millis, act });
}

/// Records something that is of interest only while time passes.
pub(super) fn note(world: &mut World, act: Act) {
    if world.resource::<Stopwatch>().is_running() {
        record(world, act);
    }
}
