//! Lessons, puzzles and the player's own mistakes on the board. Like a replay they only borrow it,
//! so nothing of them reaches the saved game or the records.

mod card;
mod scoring;
mod screen;
mod source;
mod teacher;
mod trial;

use akna_game::{FrameBudget, Queue};
use akna_language::text;
use akna_platform::RedrawSchedule;
use bevy::prelude::*;
use source::{PracticeSource, PuzzleCache};
use teacher::Teacher;
use trial::ExerciseTry;

use crate::action::{Action, Screen};
use crate::course::{CourseWasLoaded, Practise};
use crate::frame::FrameSystems;
use crate::input::BoardKey;
use crate::notices::Notices;
use crate::session::{Play, Showing};
use crate::shell::{Navigator, ShellApp};

pub(super) fn plugin(app: &mut App) {
    let is_active = || in_state(Showing::Practice);
    let is_reading = |practice: Res<Practice>| practice.is_reading();
    app.add_mode(Showing::Practice, screen::fill_the_plan, screen::show_the_picture)
        .add_overlay(is_reading, Action::PutAway)
        .init_resource::<Practice>()
        .init_resource::<PuzzleCache>()
        .add_observer(begin)
        .add_observer(act_on_a_key.run_if(is_active()))
        .add_observer(act.run_if(is_active()))
        .add_observer(say_what_is_only_for_games.run_if(is_active()))
        .add_observer(judge.run_if(is_active()))
        .add_observer(|_: On<MoveWasMade>, mut teacher: Teacher| teacher.look_at_the_board())
        .add_observer(|_: On<StillWaiting>, mut teacher: Teacher| teacher.set_an_exercise())
        .add_observer(|_: On<CourseWasLoaded>, mut teacher: Teacher| teacher.follow_the_course())
        .add_systems(OnEnter(Screen::Learn), |mut teacher: Teacher| teacher.order_the_puzzles())
        .add_systems(OnExit(Showing::Practice), |mut practice: ResMut<Practice>| {
            *practice = default()
        })
        .add_systems(Update, work_ahead.in_set(FrameSystems::Background));
}

#[derive(Resource, Default)]
pub struct Practice {
    source: PracticeSource,
    stage: PracticeStage,
    /// What the puzzle before this one did to the rating, if it was skipped.
    change_by_skipping: Option<i32>,
}

#[derive(Default)]
enum PracticeStage {
    /// The next exercise is still being made.
    #[default]
    Waiting,
    /// This slide of a lesson's example is shown.
    Example(usize),
    Solving(Box<ExerciseTry>),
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
            PracticeStage::Solving(trial) => trial.is_solved || trial.reading().is_some(),
            PracticeStage::Waiting | PracticeStage::Example(_) | PracticeStage::Done => true,
        }
    }

    fn is_reading(&self) -> bool {
        matches!(&self.stage, PracticeStage::Solving(trial) if trial.reading().is_some())
    }

    #[cfg(test)]
    pub fn exercise(&self) -> Option<&akna_learning::Exercise> {
        match &self.stage {
            PracticeStage::Solving(trial) if !trial.is_solved => Some(&trial.exercise),
            _ => None,
        }
    }
}

fn begin(
    asked: On<Practise>,
    mut navigator: Navigator,
    mut notices: ResMut<Notices>,
    mut teacher: Teacher,
) {
    notices.drop_the_remarks();
    match teacher.begin(asked.event()) {
        Ok(()) => navigator.enter(Showing::Practice),
        Err(why_not) => notices.remark(why_not),
    }
}

fn act_on_a_key(key: On<BoardKey>, practice: Res<Practice>, mut queue: ResMut<Queue>) {
    match key.action_on_a_lent_board(&[]) {
        None => {}
        Some(Action::OpenAtCursor) if practice.awaits_the_way_on() => queue.trigger(Action::PageOn),
        Some(action) => queue.trigger(action),
    }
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

fn say_what_is_only_for_games(action: On<Action>, mut notices: ResMut<Notices>) {
    notices.remark(match *action {
        Action::SwitchMode => text!("no-test-mode-in-practice"),
        Action::Odds | Action::AskAboutACell | Action::WatchSolver => text!("only-in-a-game"),
        _ => return,
    });
}

fn judge(play: On<Play>, mut teacher: Teacher) {
    teacher.judge(play.0);
}

/// Makes the exercises to come while the player is busy with this one.
fn work_ahead(
    mut practice: ResMut<Practice>,
    mut puzzles: ResMut<PuzzleCache>,
    mut queue: ResMut<Queue>,
    showing: Res<State<Showing>>,
    budget: Res<FrameBudget>,
    redraw: Res<RedrawSchedule>,
) {
    let deadline = budget.deadline();
    let has_work_left = practice.source.work_ahead(deadline) | puzzles.work_on(deadline);
    let is_waiting =
        *showing == Showing::Practice && matches!(practice.stage, PracticeStage::Waiting);
    if is_waiting {
        queue.trigger(StillWaiting);
    }
    if has_work_left || is_waiting {
        redraw.stay_awake();
    }
}
