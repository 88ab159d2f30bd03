//! A place in a replay or its review, to come back to after a lesson.

use akna_game::{Board, Queue};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::review::PreselectMoment;
use super::{GameReview, ReviewStage};
use crate::action::Action;
use crate::replay::{StopAt, Viewer, Watch};

#[derive(Clone)]
pub(super) struct ReplayBookmark {
    replay: Watch,
    moments: usize,
    /// Its place among the findings, in a review.
    chosen: Option<usize>,
}

#[derive(SystemParam)]
pub(super) struct OpenReplay<'w, 's> {
    stage: Option<Res<'w, State<ReviewStage>>>,
    viewer: Res<'w, Viewer>,
    review: Res<'w, GameReview>,
    board: Board<'w, 's>,
}

impl OpenReplay<'_, '_> {
    /// `None` unless a replay is on the board.
    pub fn bookmark(&self) -> Option<ReplayBookmark> {
        let is_reviewing = ***self.stage.as_ref()? != ReviewStage::Closed;
        Some(ReplayBookmark {
            replay: self.viewer.again(),
            moments: self.board.recording().moments.len(),
            chosen: self.review.chosen().map(|(place, _)| place).filter(|_| is_reviewing),
        })
    }
}

impl ReplayBookmark {
    pub fn go_back(&self, queue: &mut Queue) {
        queue.trigger(self.replay.clone());
        queue.trigger(StopAt(self.moments));
        if let Some(place) = self.chosen {
            queue.trigger(PreselectMoment(place));
            queue.trigger(Action::Review);
        }
    }
}
