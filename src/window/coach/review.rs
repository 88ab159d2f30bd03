//! The review of the replay in the viewer: working it out, and going through its moments.

use akna_game::{Board, FrameBudget, Queue, Task};
use akna_language::text;
use akna_platform::RedrawSchedule;
use akna_teaching::{Finding, Review};
use bevy::prelude::*;

use super::Advice;
use super::advice::Request;
use crate::action::{Action, on};
use crate::board::Viewport;
use crate::notices::Notices;
use crate::replay::{StopAt, Viewer, Watch};
use crate::session::{Clicking, Play, Showing};

pub(super) fn plugin(app: &mut App) {
    let a_click_tries = in_state(ReviewStage::Trying).and_then(in_state(Clicking::Plays));
    let is_reviewing = || in_state(ReviewStage::Browsing).or_else(in_state(ReviewStage::Trying));
    app.add_sub_state::<ReviewStage>()
        .init_resource::<GameReview>()
        .init_resource::<AwaitedReview>()
        .add_observer(begin)
        .add_observer(|place: On<PreselectMoment>, mut review: ResMut<GameReview>| {
            review.chosen = Some(place.0);
        })
        .add_observer(review_this_game.run_if(in_state(Showing::Live)))
        .add_observer(browse.run_if(in_state(Showing::Replay)))
        .add_observer(
            on(Action::WatchReplay, watch)
                .run_if(not(in_state(ReviewStage::Closed)))
                .run_if(in_state(Showing::Replay)),
        )
        .add_observer(act_on_the_review.run_if(is_reviewing()))
        .add_observer(choose_a_moment.run_if(is_reviewing()))
        .add_observer(try_a_move.run_if(a_click_tries))
        .add_systems(OnExit(Showing::Replay), |mut review: ResMut<GameReview>| *review = default());
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Showing = Showing::Replay)]
pub enum ReviewStage {
    /// The replay is only being watched.
    #[default]
    Closed,
    Browsing,
    /// The player looks for a good move in the chosen moment's position.
    Trying,
    /// Where the clicks went, in place of the moments.
    Clicks,
}

#[derive(Resource, Default)]
pub struct GameReview {
    task: Option<Task<Review>>,
    chosen: Option<usize>,
    next_step: Option<NextStep>,
}

/// What is still to be done, when the review is complete and the board has caught up.
#[derive(Clone, Copy, PartialEq)]
enum NextStep {
    Open,
    Explain,
}

/// Whether the stored replay that is being fetched is to be reviewed, not watched.
#[derive(Resource, Default)]
pub struct AwaitedReview(pub bool);

/// By its place among the findings. Send it with `Queue::trigger`.
#[derive(Event)]
pub struct ChooseMoment(pub usize);

/// The moment at which a review is to open, once that is worked out.
#[derive(Event)]
pub(super) struct PreselectMoment(pub usize);

impl GameReview {
    /// Once it is complete.
    pub fn result(&self) -> Option<&Review> {
        self.task.as_ref()?.result()
    }

    pub fn progress(&self) -> Option<f32> {
        self.task.as_ref()?.progress()
    }

    pub fn findings(&self) -> &[Finding] {
        self.result().map_or(&[], |review| &review.findings)
    }

    pub fn chosen(&self) -> Option<(usize, &Finding)> {
        Some((self.chosen?, self.findings().get(self.chosen?)?))
    }
}

fn begin(
    watch: On<Watch>,
    mut review: ResMut<GameReview>,
    mut stage: ResMut<NextState<ReviewStage>>,
) {
    // The best line knows the mines, so each of its clicks would be judged a guess.
    let task = (!watch.1.is_the_best_line()).then(|| Task::new(Review::of(watch.0.clone())));
    *review = GameReview { task, ..default() };
    stage.set(ReviewStage::Closed);
}

pub(super) fn go_on(
    mut review: ResMut<GameReview>,
    budget: Res<FrameBudget>,
    redraw: Res<RedrawSchedule>,
) {
    if let Some(task) = review.task.as_mut().filter(|task| !task.is_done()) {
        task.work(budget.deadline());
        // After its last step too, since `open_the_moment` comes earlier in a frame.
        redraw.stay_awake();
    }
}

fn review_this_game(
    action: On<Action>,
    board: Board,
    mut queue: ResMut<Queue>,
    mut notices: ResMut<Notices>,
) {
    if !matches!(*action, Action::Review | Action::ReviewClicks) {
        return;
    }
    if board.phase().is_over() {
        queue.trigger(Action::WatchReplay);
        queue.trigger(*action);
    } else {
        notices.add_until_the_next_move(text!("no-review-before-the-end"));
    }
}

fn browse(
    action: On<Action>,
    (viewer, shown): (Res<Viewer>, Res<State<ReviewStage>>),
    board: Board,
    mut review: ResMut<GameReview>,
    mut advice: ResMut<Advice>,
    mut stage: ResMut<NextState<ReviewStage>>,
    mut queue: ResMut<Queue>,
) {
    match *action {
        Action::Review | Action::ReviewClicks if viewer.source().is_the_best_line() => {
            queue.trigger(Action::Escape);
        }
        Action::ReviewClicks if *shown != ReviewStage::Clicks => {
            stage.set(ReviewStage::Clicks);
            queue.trigger(StopAt(viewer.recording().moments.len()));
        }
        Action::Review | Action::ReviewClicks => {
            stage.set(ReviewStage::Browsing);
            review.next_step = Some(NextStep::Open);
            queue.trigger(StopAt(board.recording().moments.len()));
        }
        _ => return,
    }
    advice.put_away();
}

fn watch(
    mut advice: ResMut<Advice>,
    mut stage: ResMut<NextState<ReviewStage>>,
    mut queue: ResMut<Queue>,
) {
    advice.put_away();
    stage.set(ReviewStage::Closed);
    queue.trigger(Action::Pause);
}

pub(super) fn open_the_moment(
    mut review: ResMut<GameReview>,
    mut advice: ResMut<Advice>,
    mut queue: ResMut<Queue>,
    viewer: Res<Viewer>,
    board: Board,
    redraw: Res<RedrawSchedule>,
) {
    let (Some(step), Some(_)) = (review.next_step, review.result()) else { return };
    redraw.stay_awake();
    match (step, review.chosen()) {
        (NextStep::Explain, Some((_, finding))) => {
            if board.recording().moments.len() != finding.moments_before {
                return;
            }
            advice.ask(Request::Moment(finding.question.clone()));
        }
        _ if review.findings().is_empty() => {
            queue.trigger(StopAt(viewer.recording().moments.len()));
        }
        _ => queue.trigger(ChooseMoment(review.chosen.unwrap_or(0))),
    }
    review.next_step = None;
}

fn choose_a_moment(
    choice: On<ChooseMoment>,
    mut review: ResMut<GameReview>,
    mut advice: ResMut<Advice>,
    mut stage: ResMut<NextState<ReviewStage>>,
    mut viewport: ResMut<Viewport>,
    mut queue: ResMut<Queue>,
) {
    let Some(finding) = review.findings().get(choice.0) else { return };
    queue.trigger(StopAt(finding.moments_before));
    finding.cell.into_iter().for_each(|cell| viewport.pan_to(cell));
    (review.chosen, review.next_step) = (Some(choice.0), None);
    advice.put_away();
    stage.set(ReviewStage::Browsing);
}

fn act_on_the_review(
    action: On<Action>,
    mut review: ResMut<GameReview>,
    mut advice: ResMut<Advice>,
    mut stage: ResMut<NextState<ReviewStage>>,
    mut queue: ResMut<Queue>,
) {
    let Some((place, finding)) = review.chosen() else { return };
    match *action {
        Action::PreviousMoment => queue.trigger(ChooseMoment(place.saturating_sub(1))),
        Action::NextMoment => queue.trigger(ChooseMoment(place + 1)),
        Action::TryMoment => {
            advice.put_away();
            advice.shows_odds = false;
            stage.set(ReviewStage::Trying);
        }
        Action::ShowMoment if advice.is_about(&Request::Moment(finding.question.clone())) => {
            advice.page_on();
        }
        Action::ShowMoment => {
            review.next_step = Some(NextStep::Explain);
            stage.set(ReviewStage::Browsing);
        }
        _ => {}
    }
}

/// The move is judged, and not made.
fn try_a_move(play: On<Play>, board: Board, mut advice: ResMut<Advice>) {
    if play.0.position().is_some_and(|cell| board.grid().contains(cell)) {
        advice.ask(Request::Attempt(play.0));
    }
}
