//! The recording in the viewer, where it stands, and its review.

use std::sync::Arc;
use std::time::Duration;

use akna_field::Level;
use akna_game::{Act, Moment, Order, Point, Recording, Setup, Task, pointer_places};
use akna_teaching::{Finding, Review};
use bevy::prelude::*;

use super::Spotlight;
use super::source::ReplaySource;

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 16.0];
const USUAL_SPEED: usize = 2;
/// How far back the pointer's trail goes, in the replay's time.
const TRAIL_MILLIS: f64 = 1200.0;
const MOST_MOMENTS_IN_A_TRAIL: usize = 500;

/// During the player's own game it holds an empty recording.
#[derive(Resource)]
pub struct Viewer {
    recording: Arc<Recording>,
    source: ReplaySource,
    millis: f64,
    /// How many moments belong on the board. After a long jump the rules take a few frames.
    moments: usize,
    speed: usize,
    pub is_playing: bool,
    /// The time on the `Clock` up to which the replay has been played.
    played_until: Duration,
    pub(super) review_task: Option<Task<Arc<Review>>>,
    pub(super) spotlight: Option<Spotlight>,
    /// The viewer that the best line has taken the place of.
    pub(super) covered: Option<Box<Viewer>>,
}

impl Default for Viewer {
    fn default() -> Self {
        let mut empty =
            Self::of(Arc::new(Setup::seeded(Level::BEGINNER, 0).into()), ReplaySource::Own);
        empty.drop_the_review();
        empty
    }
}

impl Viewer {
    pub(super) fn of(recording: Arc<Recording>, source: ReplaySource) -> Self {
        // The best line knows the mines, so each of its clicks would be judged a guess.
        let review = || Task::new(Review::of(recording.clone()).map(Arc::new));
        Self {
            review_task: (!source.is_the_best_line()).then(review),
            recording,
            source,
            millis: 0.0,
            moments: 0,
            speed: USUAL_SPEED,
            is_playing: false,
            played_until: Duration::ZERO,
            spotlight: None,
            covered: None,
        }
    }

    pub fn drop_the_review(&mut self) {
        self.review_task = None;
    }

    /// `None` until the review is complete.
    pub fn review(&self) -> Option<&Arc<Review>> {
        self.review_task.as_ref()?.result()
    }

    pub fn review_progress(&self) -> Option<f32> {
        self.review_task.as_ref()?.progress()
    }

    pub fn findings(&self) -> &[Finding] {
        self.review().map_or(&[], |review| &review.findings)
    }

    /// While the replay stands at its moment.
    pub fn spotlight(&self) -> Option<&Spotlight> {
        self.spotlight.as_ref().filter(|it| it.moments == self.moments && !self.is_playing)
    }

    pub fn source(&self) -> &ReplaySource {
        &self.source
    }

    pub fn recording(&self) -> &Arc<Recording> {
        &self.recording
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn millis(&self) -> u32 {
        self.millis as u32
    }

    /// Where the pointer was, unless a key or a finger has made a move in another cell since.
    pub fn pointer(&self) -> Option<Point> {
        let grid = self.recording.setup.grid();
        let mut last_cell = None;
        for moment in self.past().iter().rev() {
            if let Act::Pointer(point) = moment.act {
                if last_cell.is_none() || point.cell(grid) == last_cell {
                    return Some(point);
                }
                break;
            }
            if let Some(cell) = moment.played().and_then(|played| played.position())
                && *last_cell.get_or_insert(cell) != cell
            {
                break;
            }
        }
        last_cell.map(Point::centre_of)
    }

    /// Where the pointer has just been, oldest first, each with its age from 1 down to 0.
    pub fn trail(&self) -> impl Iterator<Item = (Point, f32)> {
        let age_of = |moment: &Moment| (self.millis - f64::from(moment.millis)) / TRAIL_MILLIS;
        let first = self.past().partition_point(|moment| age_of(moment) > 1.0);
        let recent =
            &self.past()[first.max(self.moments.saturating_sub(MOST_MOMENTS_IN_A_TRAIL))..];
        let places = pointer_places(recent, self.recording.setup.grid());
        places.map(move |(place, point)| (point, age_of(&recent[place]) as f32))
    }

    pub fn moments(&self) -> usize {
        self.moments
    }

    /// What brings the board to where the viewer stands.
    pub fn order(&self) -> Order {
        Order::Seek { moments: self.moments, millis: self.millis() }
    }

    fn is_at_the_end(&self) -> bool {
        self.moments == self.recording.moments.len()
    }

    pub fn next_speed(&mut self) {
        self.speed = (self.speed + 1) % SPEEDS.len();
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    /// A replay that is at its end plays from the start again.
    pub fn play_from(&mut self, now: Duration) {
        if self.is_at_the_end() {
            self.go_past(0);
        }
        (self.is_playing, self.played_until) = (true, now);
    }

    pub fn play_until(&mut self, now: Duration) {
        let real_time = now - std::mem::replace(&mut self.played_until, now);
        self.go_to_time(self.millis + real_time.as_secs_f64() * 1000.0 * f64::from(self.speed()));
        self.is_playing = !self.is_at_the_end();
    }

    pub fn go_to_time(&mut self, millis: f64) {
        self.millis = millis.min(self.recording.millis().into());
        let is_past = |moment: &Moment| f64::from(moment.millis) <= self.millis;
        self.moments = self.recording.moments.partition_point(is_past);
    }

    /// Goes to just after the next move.
    pub fn step_on(&mut self) {
        let future = &self.recording.moments[self.moments..];
        match future.iter().position(is_move) {
            Some(next_move) => self.go_past(self.moments + next_move + 1),
            None => self.go_past(self.recording.moments.len()),
        }
    }

    /// Goes to just after the last move but one.
    pub fn step_back(&mut self) {
        let last_move = self.past().iter().rposition(is_move).unwrap_or(0);
        match self.past()[..last_move].iter().rposition(is_move) {
            Some(move_before) => self.go_past(move_before + 1),
            None => self.go_past(0),
        }
    }

    /// Stops the replay just after so many moments.
    pub(super) fn go_past(&mut self, moments: usize) {
        (self.moments, self.is_playing) = (moments, false);
        self.millis = self.past().last().map_or(0, |moment| moment.millis).into();
    }

    fn past(&self) -> &[Moment] {
        &self.recording.moments[..self.moments]
    }
}

fn is_move(moment: &Moment) -> bool {
    moment.played().is_some()
}
