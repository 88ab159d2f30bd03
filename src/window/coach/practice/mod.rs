//! Lessons, puzzles and the player's own mistakes on the board. Like a replay they only borrow it,
//! so nothing of them reaches the saved game or the records.

mod card;
mod course;
mod plan;
mod scoring;
mod teacher;
mod trial;

use akna_game::{FrameBudget, Queue};
use akna_language::text;
use akna_platform::RedrawSchedule;
use bevy::prelude::*;
pub use card::{Card, Tone};
pub(super) use course::load as load_the_course;
pub use course::{ActiveCourse, LearnOffer};
use plan::{NextPuzzle, Plan};
use teacher::Teacher;
use trial::Trial;

use super::bookmark::{OpenReplay, ReplayBookmark};
use crate::action::{Action, on};
use crate::notices::Notices;
use crate::session::{Play, ReturnToOwnGame, Screen, Showing};

pub(super) fn plugin(app: &mut App) {
    let is_practising = || in_state(Showing::Practice);
    app.init_resource::<Practice>()
        .init_resource::<NextPuzzle>()
        .add_plugins(course::plugin)
        .add_observer(begin)
        .add_observer(act.run_if(is_practising()))
        .add_observer(leave.run_if(is_practising()))
        .add_observer(say_what_is_only_for_games.run_if(is_practising()))
        .add_observer(judge.run_if(is_practising()))
        .add_observer(|_: On<MoveWasMade>, mut teacher: Teacher| teacher.look_at_the_board())
        .add_observer(|_: On<StillWaiting>, mut teacher: Teacher| teacher.set_an_exercise())
        .add_observer(on(Action::ShowLearn, |mut teacher: Teacher| teacher.order_a_puzzle()))
        .add_systems(OnExit(Showing::Practice), end);
}

/// Send it with `Queue::trigger`.
#[derive(Event, Clone, Debug)]
pub enum Practise {
    /// By its id.
    Lesson(String),
    Puzzles,
    Mistakes,
}

#[derive(Resource, Default)]
pub struct Practice {
    plan: Plan,
    stage: Stage,
    origin: Origin,
}

/// Where practice was begun, which is where leaving it leads.
#[derive(Clone, Default)]
enum Origin {
    #[default]
    OwnGame,
    Learn,
    Replay(ReplayBookmark),
}

#[derive(Default)]
enum Stage {
    /// For the next exercise to be made.
    #[default]
    Waiting,
    /// At this slide of a lesson's example.
    Example(usize),
    Solving(Box<Trial>),
    Done,
}

/// The rules have played a move that was granted.
#[derive(Event)]
struct MoveWasMade;

#[derive(Event)]
struct StillWaiting;

impl Practice {
    /// Whether the next thing to do is to go on, rather than to make a move.
    pub fn awaits_the_way_on(&self) -> bool {
        match &self.stage {
            Stage::Solving(trial) => trial.is_solved || trial.reading().is_some(),
            Stage::Waiting | Stage::Example(_) | Stage::Done => true,
        }
    }

    pub fn is_a_lesson(&self) -> bool {
        matches!(self.plan, Plan::Lesson(_))
    }

    #[cfg(test)]
    pub fn exercise(&self) -> Option<&akna_learning::Exercise> {
        match &self.stage {
            Stage::Solving(trial) if !trial.is_solved => Some(&trial.exercise),
            _ => None,
        }
    }
}

fn begin(
    asked: On<Practise>,
    screen: Res<State<Screen>>,
    replay: OpenReplay,
    mut showing: ResMut<NextState<Showing>>,
    mut notices: ResMut<Notices>,
    mut teacher: Teacher,
) {
    if let Err(why_not) = teacher.begin(asked.event()) {
        return notices.add(why_not);
    }
    if *screen == Screen::Learn {
        teacher.practice.origin = Origin::Learn;
    } else if let Some(bookmark) = replay.bookmark() {
        teacher.practice.origin = Origin::Replay(bookmark);
    }
    showing.as_mut().set_if_neq(Showing::Practice);
    notices.withdraw(&[text!("no-mistake-is-due")]);
    notices.withdraw_the_passing();
}

fn end(mut teacher: Teacher) {
    teacher.keep_an_untried_puzzle();
    *teacher.practice = default();
}

fn act(action: On<Action>, mut teacher: Teacher) {
    match *action {
        Action::PageOn => teacher.go_on(),
        Action::PageBack => teacher.go_back(),
        Action::PutAway => teacher.put_away(),
        Action::Hint => teacher.give_a_hint(),
        Action::Skip => teacher.skip(),
        Action::Retry => teacher.begin_again(),
        _ => {}
    }
}

fn leave(action: On<Action>, practice: Res<Practice>, mut queue: ResMut<Queue>) {
    let is_reading = matches!(&practice.stage, Stage::Solving(trial) if trial.reading().is_some());
    match (*action, &practice.origin) {
        (Action::Escape, _) if is_reading => queue.trigger(Action::PutAway),
        (Action::Escape | Action::LeavePractice, Origin::Replay(bookmark)) => {
            bookmark.go_back(&mut queue);
        }
        (Action::Escape, Origin::Learn) => {
            queue.trigger(ReturnToOwnGame);
            queue.trigger(Action::ShowLearn);
        }
        (Action::Escape | Action::LeavePractice, _) => queue.trigger(ReturnToOwnGame),
        _ => {}
    }
}

fn say_what_is_only_for_games(action: On<Action>, mut notices: ResMut<Notices>) {
    notices.add_until_the_next_move(match *action {
        Action::SwitchMode => text!("no-test-mode-in-practice"),
        Action::Odds | Action::AskAboutACell | Action::WatchSolver => text!("only-in-a-game"),
        _ => return,
    });
}

fn judge(play: On<Play>, mut teacher: Teacher) {
    teacher.judge(play.0);
}

/// Makes the exercises to come while the player is busy with this one.
pub(super) fn work_ahead(
    mut practice: ResMut<Practice>,
    mut next_puzzle: ResMut<NextPuzzle>,
    mut queue: ResMut<Queue>,
    showing: Res<State<Showing>>,
    budget: Res<FrameBudget>,
    redraw: Res<RedrawSchedule>,
) {
    let deadline = budget.deadline();
    let has_work_left = practice.plan.work_ahead(deadline) | next_puzzle.work_on(deadline);
    let is_waiting = *showing == Showing::Practice && matches!(practice.stage, Stage::Waiting);
    if is_waiting {
        queue.trigger(StillWaiting);
    }
    if has_work_left || is_waiting {
        redraw.stay_awake();
    }
}
