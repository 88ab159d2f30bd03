//! Starting, pausing and coming back to games, and the gate that the player's moves pass.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::advice::Autopilot;
use super::hud::Dialog;
use super::notices::Notices;
use super::replay::{self, Viewer};
use super::saving::Store;
use super::settings::Preferences;
use super::sleep::Alarm;
use super::{Launch, WindowSystems, outcome};
use crate::formats::code;
use crate::game::{
    self, Board, CancelDealing, Mode, Move, NewGame, Phase, Recording, Report, Stopwatch,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(admit).add_systems(PostStartup, begin).add_systems(
        Update,
        (hold_the_stopwatch.run_if(resource_exists::<Paused>), follow_the_deal)
            .in_set(WindowSystems::React),
    );
}

/// A move that the player, or the solver on the player's behalf, wants to make.
#[derive(Event)]
pub struct Play(pub Move);

/// While this exists, the board is covered and the timer stands still.
#[derive(Resource)]
pub struct Paused;

/// Exists while old moves are played again, whose wins and losses are no news.
#[derive(Resource)]
struct Restoring;

#[derive(SystemParam)]
pub struct Attention<'w> {
    paused: Option<Res<'w, Paused>>,
    viewer: Option<Res<'w, Viewer>>,
    restoring: Option<Res<'w, Restoring>>,
}

impl Attention<'_> {
    /// The board holds the player's own game, not a replay.
    pub fn is_live(&self) -> bool {
        self.viewer.is_none() && self.restoring.is_none()
    }

    pub fn is_on_the_game(&self) -> bool {
        self.is_live() && self.paused.is_none()
    }
}

/// A click on a covered board only uncovers it.
fn admit(
    play: On<Play>,
    attention: Attention,
    mut commands: Commands,
    mut moves: MessageWriter<Move>,
) {
    if attention.paused.is_some() {
        commands.run_system_cached(pause_or_resume);
    }
    if attention.is_live() && (attention.paused.is_none() || play.0.position().is_none()) {
        moves.write(play.0);
    }
}

fn begin(world: &mut World) {
    let launch = world.resource::<Launch>().clone();
    let mut store = world.resource_mut::<Store>();
    let under_way = launch.setup.as_ref().and_then(|_| store.game_under_way());
    let daily_under_way = under_way.as_ref().and_then(|game| game.setup.daily);
    let asked =
        launch.setup.filter(|asked| asked.daily.is_none() || asked.daily != daily_under_way);

    if asked.is_none()
        && let Some(saved) = store.load_game()
    {
        come_back_to(world, saved);
    } else {
        // After a link that was only looked at, the next start is back in the game under way.
        if under_way.is_none() {
            store.start_afresh();
        }
        let is_played = asked.as_ref().is_some_and(|setup| store.has_played(setup));
        let mut setup = asked.unwrap_or_else(|| world.resource::<Preferences>().next_game());
        setup.known |= is_played;
        load(world, setup.into());
    }
    if let Some(recording) = launch.replay {
        replay::watch(world, recording);
    }
}

/// Puts a recording on the board, played to its end.
pub fn load(world: &mut World, recording: Recording) {
    world.remove_resource::<Paused>();
    world.remove_resource::<Dialog>();
    world.insert_resource(Restoring);
    NewGame(recording).apply(world);
    world.remove_resource::<Restoring>();
}

/// A run condition. It reads every report, so that none is left for the next frame.
pub fn game_started(mut reports: MessageReader<Report>) -> bool {
    reports.read().filter(|report| **report == Report::Started).count() > 0
}

/// As [`load`], and paused if the game is under way.
pub fn come_back_to(world: &mut World, recording: Recording) {
    let has_begun = recording.has_begun();
    load(world, recording);
    if has_begun && !world.resource::<State<Phase>>().is_over() {
        world.insert_resource(Paused);
    }
}

/// Gives up the player's game for another.
pub struct Start(pub Recording);

impl Command for Start {
    type Out = ();

    fn apply(self, world: &mut World) {
        replay::close(world);
        game::take_turns(world);
        outcome::abandon(world);
        load(world, self.0);
        world.resource_mut::<Store>().start_afresh();
    }
}

pub fn new_game(mut commands: Commands, board: Board, viewer: Option<Res<Viewer>>) {
    let setup = match &viewer {
        Some(viewer) => viewer.own_game.setup.again(),
        None => {
            let mut setup = board.setup().again();
            setup.mode = *board.mode;
            setup
        }
    };
    commands.queue(Start(setup.into()));
}

pub fn retry(mut commands: Commands, board: Board) {
    let mut setup = board.setup().clone();
    setup.known |= setup.layout().is_some();
    setup.mode = *board.mode;
    commands.queue(Start(setup.into()));
}

/// Only the day's first try counts: after that the board is known.
pub fn daily(mut commands: Commands, mut store: ResMut<Store>, board: Board) {
    let mut setup = code::daily(code::today());
    let is_under_way = board.setup().daily == setup.daily && board.phase() != Phase::Ready;
    setup.known = is_under_way || store.has_played(&setup);
    commands.queue(Start(setup.into()));
}

pub fn pause_or_resume(
    mut commands: Commands,
    paused: Option<Res<Paused>>,
    viewer: Option<ResMut<Viewer>>,
    phase: Res<State<Phase>>,
    mut stopwatch: ResMut<Stopwatch>,
) {
    if let Some(mut viewer) = viewer {
        viewer.play_or_pause();
    } else if paused.is_some() {
        commands.remove_resource::<Paused>();
        stopwatch.run();
    } else if *phase == Phase::Playing {
        commands.insert_resource(Paused);
        stopwatch.stop();
    }
}

/// A move from earlier in the frame of the pause starts the stopwatch again.
fn hold_the_stopwatch(mut stopwatch: ResMut<Stopwatch>) {
    stopwatch.stop();
}

pub fn switch_mode(world: &mut World) {
    game::take_turns(world);
    let other = world.resource::<Mode>().other();
    world.trigger(Play(Move::SetMode(other)));
}

pub fn escape(mut commands: Commands, viewer: Option<Res<Viewer>>, phase: Res<State<Phase>>) {
    if viewer.is_some() {
        commands.queue(replay::close);
    } else if *phase == Phase::Dealing {
        commands.remove_resource::<Autopilot>();
        commands.queue(CancelDealing);
    } else {
        commands.insert_resource(Dialog::Menu);
    }
}

fn follow_the_deal(
    mut reports: MessageReader<Report>,
    phase: Res<State<Phase>>,
    mut notices: ResMut<Notices>,
    mut alarm: ResMut<Alarm>,
) {
    for report in reports.read() {
        if let Report::NotDealt(reason) = report {
            notices.add(reason.clone());
        }
    }
    if *phase == Phase::Dealing {
        alarm.stay_awake();
    }
}
