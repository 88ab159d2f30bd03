//! Golf: the mines are shown, and the clicks are counted. Afterwards the best way is played.

mod screen;

use std::time::Duration;

use akna_contests::{GolfResult, Hole, LocalDay, TaskEntry, TaskEvent};
use akna_field::Level;
use akna_game::{Board, FrameBudget, Move, Order, Phase, Queue, Recording, Setup, Task};
use akna_language::text;
use akna_platform::{Clock, RedrawSchedule, Store};
use bevy::prelude::*;

use crate::action::Action;
use crate::daily::PlayGolf;
use crate::frame::FrameSystems;
use crate::input::BoardKey;
use crate::notices::Notices;
use crate::preferences::KeyName;
use crate::session::{Play, Seeds, Showing};
use crate::shell::{Navigator, ShellApp};

/// How long the player's own cleared board stays, and then each click of the best way.
const TIME_FOR_THE_RESULT: Duration = Duration::from_millis(1500);
const TIME_FOR_A_CLICK: Duration = Duration::from_millis(800);

const KEYS_AT_THE_END: &[(KeyName, Action)] = &[
    (KeyName::Left, Action::StepBack),
    (KeyName::Right, Action::StepOn),
    (KeyName::Space, Action::Pause),
];

pub(super) fn plugin(app: &mut App) {
    let is_active = || in_state(Showing::Golf);
    app.add_mode(Showing::Golf, screen::fill_the_plan, screen::ring_the_last_click)
        .init_resource::<Golf>()
        .add_observer(begin)
        .add_observer(act_on_a_key.run_if(is_active()))
        .add_observer(act.run_if(is_active()))
        .add_observer(play.run_if(is_active()))
        .add_observer(look_at_the_board)
        .add_systems(OnExit(Showing::Golf), put_the_round_by)
        .add_systems(Update, go_on.run_if(is_active()).in_set(FrameSystems::Background));
}

#[derive(Resource, Default)]
pub struct Golf {
    round: Option<Round>,
    /// The daily round that was left before its end, with its day.
    left: Option<(u32, Recording)>,
}

struct Round {
    day: Option<u32>,
    played_on: LocalDay,
    hole: Task<Hole>,
    stage: GolfStage,
}

enum GolfStage {
    Making,
    Playing,
    Over(Ending),
}

struct Ending {
    result: GolfResult,
    /// It was not a later try at a daily hole.
    counts: bool,
    /// How many clicks of the best way are on the board. `None` while the player's own are.
    shown: Option<usize>,
    /// When the next click is due, while the best way plays by itself.
    next_click: Option<Duration>,
}

/// The rules have played a move.
#[derive(Event)]
struct GolfMoveWasMade;

impl Golf {
    #[cfg(test)]
    pub fn best_way(&self) -> Vec<Move> {
        self.round.as_ref().unwrap().hole.result().unwrap().best_way.clone()
    }
}

impl Ending {
    fn show(&mut self, clicks: usize, hole: &Hole, queue: &mut Queue) {
        let clicks = clicks.min(hole.par());
        let played = self.shown.replace(clicks).filter(|&shown| shown <= clicks);
        if played.is_none() {
            queue.push(Order::Start(hole.setup().into()));
        }
        let news = &hole.best_way[played.unwrap_or(0)..clicks];
        news.iter().for_each(|&played| queue.push(Order::Play(played)));
    }
}

fn begin(
    asked: On<PlayGolf>,
    (mut golf, mut seeds, clock): (ResMut<Golf>, ResMut<Seeds>, Res<Clock>),
    mut navigator: Navigator,
    mut queue: ResMut<Queue>,
) {
    let day = asked.0;
    let hole = Task::new(Hole::make(day.map_or_else(|| seeds.0.next_seed(), Hole::seed_of)));
    golf.round = Some(Round { day, played_on: clock.local_day(), hole, stage: GolfStage::Making });
    navigator.enter(Showing::Golf);
    queue.push(Order::Start(Setup::seeded(Level::BEGINNER, 0).into()));
    queue.push(Order::Pause);
}

fn go_on(
    mut golf: ResMut<Golf>,
    mut queue: ResMut<Queue>,
    (clock, budget, redraw): (Res<Clock>, Res<FrameBudget>, Res<RedrawSchedule>),
) {
    let Golf { round: Some(round), left } = &mut *golf else { return };
    round.hole.work(budget.deadline());
    match (&mut round.stage, round.hole.result()) {
        (GolfStage::Making, Some(hole)) => {
            let begun = left.take_if(|(day, _)| Some(*day) == round.day);
            queue.push(Order::Start(begun.map_or_else(|| hole.setup().into(), |(_, game)| game)));
            round.stage = GolfStage::Playing;
        }
        (GolfStage::Over(ending), Some(hole)) => match ending.next_click {
            Some(due) if due <= clock.now() => {
                ending.show(ending.shown.map_or(0, |shown| shown + 1), hole, &mut queue);
                let has_more = ending.shown < Some(hole.par());
                ending.next_click = has_more.then(|| clock.now() + TIME_FOR_A_CLICK);
            }
            Some(due) => return redraw.wake_at(due),
            None => return,
        },
        (GolfStage::Playing, _) => return,
        (_, None) => {}
    }
    redraw.stay_awake();
}

fn put_the_round_by(mut golf: ResMut<Golf>, board: Board) {
    if let Some(Round { day: Some(day), stage: GolfStage::Playing, .. }) = golf.round.take() {
        golf.left = Some((day, board.recording().clone()));
    }
}

fn play(
    play: On<Play>,
    golf: Res<Golf>,
    board: Board,
    mut queue: ResMut<Queue>,
    mut notices: ResMut<Notices>,
) {
    let Some(Round { stage: GolfStage::Playing, .. }) = golf.round else { return };
    match Hole::harmless(play.0, &board) {
        Ok(played) if played.position().is_some() => queue.push(Order::Play(played)),
        Ok(_) => return,
        Err(reason) => return notices.remark(reason),
    }
    queue.trigger(GolfMoveWasMade);
}

fn look_at_the_board(
    _: On<GolfMoveWasMade>,
    mut golf: ResMut<Golf>,
    board: Board,
    mut store: ResMut<Store>,
    clock: Res<Clock>,
) {
    let Some(round) = golf.round.as_mut().filter(|_| board.phase() == Phase::Won) else { return };
    let par = round.hole.result().map_or(0, Hole::par);
    let result = GolfResult { clicks: board.moves_standing(), par };
    let entry =
        TaskEntry { day: round.day, played_on: round.played_on, event: TaskEvent::Golf(result) };
    let (counts, next_click) = (store.note_task(entry), Some(clock.now() + TIME_FOR_THE_RESULT));
    round.stage = GolfStage::Over(Ending { result, counts, shown: None, next_click });
}

fn act_on_a_key(key: On<BoardKey>, golf: Res<Golf>, mut queue: ResMut<Queue>) {
    let is_over = matches!(golf.round, Some(Round { stage: GolfStage::Over(_), .. }));
    if let Some(action) = key.action_on_a_lent_board(if is_over { KEYS_AT_THE_END } else { &[] }) {
        queue.trigger(action);
    }
}

fn act(
    action: On<Action>,
    mut golf: ResMut<Golf>,
    mut queue: ResMut<Queue>,
    mut notices: ResMut<Notices>,
    clock: Res<Clock>,
) {
    let Some(Round { stage, hole, day, .. }) = &mut golf.round else { return };
    let Some(hole) = hole.result() else { return };
    match (*action, stage) {
        (Action::Undo, GolfStage::Playing) => queue.push(Order::Play(Move::Undo)),
        (Action::Retry, GolfStage::Playing) => queue.push(Order::Start(hole.setup().into())),
        (Action::Another, GolfStage::Over(_)) if day.is_none() => queue.trigger(PlayGolf(None)),
        (step @ (Action::StepOn | Action::StepBack), GolfStage::Over(ending)) => {
            let by = if step == Action::StepOn { 1 } else { -1 };
            ending.show(
                ending.shown.map_or(0, |it| it.saturating_add_signed(by)),
                hole,
                &mut queue,
            );
            ending.next_click = None;
        }
        (Action::Pause, GolfStage::Over(ending)) => {
            ending.next_click = ending.next_click.xor(Some(clock.now()));
            ending.shown = ending.shown.filter(|&shown| shown < hole.par());
        }
        (action, _) if action.asks_for_help() => notices.remark(text!("no-help-in-a-contest")),
        _ => {}
    }
}
