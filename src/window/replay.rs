//! The replay viewer. It lends the board to a recording, and plays that through the same rules.

use std::time::Duration;

use bevy::prelude::*;

use super::WindowSystems;
pub use super::advice::Guess;
use super::advice::Review;
use super::session::{self, Start};
use super::sleep::{Alarm, Clock};
use crate::game::{self, Act, Moment, PlayBack, Point, Recording, Stopwatch};

const SPEEDS: [f32; 6] = [1.0, 2.0, 4.0, 16.0, 0.25, 0.5];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|seek: On<Seek>, mut viewer: If<ResMut<Viewer>>| viewer.go_to(seek.0))
        .add_systems(
            Update,
            (run_the_tape, catch_up)
                .chain()
                .run_if(resource_exists::<Viewer>)
                .after(WindowSystems::Input)
                .before(game::RulesSystems),
        );
}

/// Goes to this many milliseconds into the replay.
#[derive(Event)]
pub struct Seek(pub u32);

/// Exists while a replay is shown.
#[derive(Resource)]
pub struct Viewer {
    recording: Recording,
    /// The player's own game, which comes back when the viewer closes.
    pub own_game: Recording,
    millis: f64,
    /// How many moments should be on the board, and how many are.
    wanted: usize,
    played: usize,
    is_playing: bool,
    /// The clock at the last frame of playing.
    last_frame: Option<Duration>,
    speed: usize,
    /// The guesses that the [`Review`] has found so far, each with its time.
    pub guesses: Vec<(u32, Guess)>,
}

impl Viewer {
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    pub fn millis(&self) -> u32 {
        self.millis as u32
    }

    pub fn length(&self) -> u32 {
        self.recording.millis()
    }

    /// Where the pointer was, unless a key or a finger has made a move elsewhere since.
    pub fn pointer(&self) -> Option<Point> {
        let past = || self.recording.moments[..self.played].iter().rev().map(|moment| moment.act);
        let place = |act| match act {
            Act::Move(played) => played.position().map(Point::centre_of),
            Act::Pointer(point) => Some(point),
            Act::Wait => None,
        };
        let (last, grid) = (past().find_map(place)?, self.recording.setup.grid());
        let stays = |&act: &Act| place(act).is_none_or(|point| point.cell(grid) == last.cell(grid));
        let pointed = past().take_while(stays).find(|act| matches!(act, Act::Pointer(_)));
        pointed.and_then(place).or(Some(last))
    }

    pub fn play_or_pause(&mut self) {
        if !self.is_playing && self.wanted == self.recording.moments.len() {
            (self.millis, self.wanted) = (0.0, 0);
        }
        self.is_playing ^= true;
        self.last_frame = None;
    }

    fn go_to(&mut self, millis: impl Into<f64>) {
        self.millis = millis.into().min(self.length().into());
        self.wanted = self
            .recording
            .moments
            .partition_point(|moment| f64::from(moment.millis) <= self.millis);
    }
}

pub fn watch(world: &mut World, recording: Recording) {
    game::take_turns(world);
    let own_game = match world.remove_resource::<Viewer>() {
        Some(viewer) => viewer.own_game,
        None => {
            let millis = world.resource::<Stopwatch>().millis();
            let mut own_game = world.resource::<Recording>().clone();
            own_game.moments.push(Moment { millis, act: Act::Wait });
            own_game
        }
    };
    session::load(world, recording.setup.clone().into());
    world.insert_non_send(Review::of(&recording));
    world.insert_resource(Viewer {
        guesses: Vec::new(),
        recording,
        own_game,
        millis: 0.0,
        wanted: 0,
        played: 0,
        is_playing: true,
        last_frame: None,
        speed: 0,
    });
}

/// Only after the end: the timeline of a game in progress would be a free hint.
pub fn watch_this_game(world: &mut World) {
    game::take_turns(world);
    if !world.contains_resource::<Viewer>() && world.resource::<State<game::Phase>>().is_over() {
        watch(world, world.resource::<Recording>().clone());
    }
}

pub fn close(world: &mut World) {
    if let Some(viewer) = world.remove_resource::<Viewer>() {
        session::come_back_to(world, viewer.own_game);
    }
}

/// The game so far becomes the player's own: an assisted one, since its board has been seen.
pub fn take_over(world: &mut World) {
    if world.contains_resource::<Viewer>() && !world.resource::<State<game::Phase>>().is_over() {
        let mut recording = world.resource::<Recording>().clone();
        recording.setup.known = true;
        Start(recording).apply(world);
    }
}

/// Goes one move on, or one back.
pub fn step(In(forwards): In<bool>, mut viewer: If<ResMut<Viewer>>) {
    let moments = &viewer.recording.moments;
    let is_move = |&end: &usize| matches!(moments[end - 1].act, Act::Move(_));
    let wanted = match forwards {
        true => (viewer.wanted + 1..=moments.len()).find(is_move).unwrap_or(moments.len()),
        false => (1..=viewer.wanted).rev().filter(is_move).nth(1).unwrap_or(0),
    };
    let millis = moments[..wanted].last().map_or(0, |moment| moment.millis);
    (viewer.wanted, viewer.millis, viewer.is_playing) = (wanted, millis.into(), false);
}

pub fn next_speed(mut viewer: If<ResMut<Viewer>>) {
    viewer.speed = (viewer.speed + 1) % SPEEDS.len();
}

fn run_the_tape(mut viewer: ResMut<Viewer>, clock: Res<Clock>, mut alarm: ResMut<Alarm>) {
    if viewer.is_playing {
        let now = clock.now();
        let passed = now - viewer.last_frame.replace(now).unwrap_or(now);
        let millis = viewer.millis + passed.as_secs_f64() * 1000.0 * f64::from(viewer.speed());
        viewer.go_to(millis);
        viewer.is_playing = viewer.wanted < viewer.recording.moments.len();
        alarm.stay_awake();
    }
}

/// Forwards, the missing moments are played. Backwards, the game is played again from its start.
fn catch_up(world: &mut World) {
    let mut viewer = world.resource_mut::<Viewer>();
    let (wanted, millis) = (viewer.wanted, viewer.millis());
    let played = std::mem::replace(&mut viewer.played, wanted);
    if wanted < played {
        let moments = viewer.recording.moments[..wanted].to_vec();
        let recording = Recording { setup: viewer.recording.setup.clone(), moments };
        session::load(world, recording);
    } else {
        let moments = viewer.recording.moments[played..wanted].to_vec();
        PlayBack(&moments).apply_to(world);
    }
    if !world.resource::<State<game::Phase>>().is_over() {
        world.resource_mut::<Stopwatch>().stop_at(millis);
    }
}
