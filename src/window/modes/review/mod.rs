//! The review of the recording in the viewer: the moments that mattered, and the wasted clicks.

mod moments;
mod plot;
mod screen;
mod state;

use akna_field::Position;
use akna_game::{Board, Queue};
use akna_language::text;
use akna_platform::RedrawSchedule;
use akna_teaching::{Finding, Question};
use bevy::prelude::*;
pub use moments::ChooseMoment;
pub use state::{ReviewStage, ReviewState};

use crate::action::Action;
use crate::advice::{Advice, AdviceRequest, AskAbout};
use crate::board::Viewport;
use crate::click_study::ClickStudy;
use crate::frame::FrameSystems;
use crate::input::BoardKey;
use crate::notices::Notices;
use crate::preferences::KeyName;
use crate::session::{Clicking, Play, Showing};
use crate::shell::{Announcement, Navigator, ShellApp};
use crate::viewer::{StopAt, Viewer, Watch};

const KEYS: &[(KeyName, Action)] = &[
    (KeyName::Up, Action::PreviousMoment),
    (KeyName::Left, Action::PreviousMoment),
    (KeyName::Down, Action::NextMoment),
    (KeyName::Right, Action::NextMoment),
    (KeyName::Enter, Action::TryMoment),
    (KeyName::Space, Action::ShowMoment),
];

pub(super) fn plugin(app: &mut App) {
    let is_active = || in_state(Showing::Review);
    let is_trying = |state: Res<ReviewState>, showing: Res<State<Showing>>| {
        state.stage == ReviewStage::Trying && *showing == Showing::Review
    };
    let each_frame = (open_the_moment, go_to_the_place).chain().run_if(is_active());
    app.add_mode(Showing::Review, screen::fill_the_plan, screen::mark_the_moment)
        .add_overlay(is_trying, Action::Review)
        .init_resource::<ReviewState>()
        .add_systems(Update, each_frame.in_set(FrameSystems::Asking))
        .add_systems(OnExit(Showing::Review), give_the_view_back)
        .add_observer(forget_the_last_game)
        .add_observer(open)
        .add_observer(act_on_a_key.run_if(is_active()))
        .add_observer(act.run_if(is_active()))
        .add_observer(choose_a_moment.run_if(is_active()))
        .add_observer(answer_a_click.run_if(is_active()).run_if(in_state(Clicking::Plays)));
}

fn forget_the_last_game(watch: On<Watch>, mut state: ResMut<ReviewState>) {
    if !watch.1.is_the_best_line() {
        *state = default();
    }
}

/// From the player's own game it goes by way of the replay, which puts the game into the viewer.
fn open(
    action: On<Action>,
    (showing, board): (Res<State<Showing>>, Board),
    (mut state, mut advice, viewer): (ResMut<ReviewState>, ResMut<Advice>, Res<Viewer>),
    mut navigator: Navigator,
    mut notices: ResMut<Notices>,
    mut queue: ResMut<Queue>,
) {
    if !matches!(*action, Action::Review | Action::ReviewClicks) {
        return;
    }
    match **showing {
        Showing::Live if board.phase().is_over() => {
            return [Action::WatchReplay, *action].into_iter().for_each(|it| queue.trigger(it));
        }
        Showing::Live => return notices.remark(text!("no-review-before-the-end")),
        Showing::Review => {}
        _ if viewer.source().is_the_best_line() => return queue.trigger(Action::Back),
        other if other.is_a_recording() => {
            state.stage = ReviewStage::Browsing;
            navigator.switch_to(Showing::Review);
            queue.trigger(Announcement(text!("spoken-review")));
        }
        _ => return,
    }
    advice.put_away();
    if *action == Action::ReviewClicks && state.stage != ReviewStage::Clicks {
        state.stage = ReviewStage::Clicks;
        state.waste = None;
        queue.trigger(StopAt(viewer.recording().moments.len()));
    } else {
        state.stage = ReviewStage::Opening;
        queue.trigger(StopAt(viewer.moments()));
    }
}

fn act_on_a_key(key: On<BoardKey>, state: Res<ReviewState>, mut queue: ResMut<Queue>) {
    let own_keys = if state.stage == ReviewStage::Trying { &[] } else { KEYS };
    key.action(own_keys).into_iter().for_each(|action| queue.trigger(action));
}

/// Does what had to wait until the review is complete, or until the board has caught up.
fn open_the_moment(
    (mut state, mut advice, mut study): (ResMut<ReviewState>, ResMut<Advice>, ResMut<ClickStudy>),
    (viewer, board): (Res<Viewer>, Board),
    mut queue: ResMut<Queue>,
    redraw: Res<RedrawSchedule>,
) {
    match (state.stage, state.finding(&viewer)) {
        (ReviewStage::Clicks, _) => return study.ask(),
        (ReviewStage::Opening, _) if viewer.review().is_some() => {
            let findings = viewer.findings();
            let has_lost =
                |it: &Finding| matches!(it.question, Question::Verdict { hit_a_mine: true, .. });
            state.stage = ReviewStage::Browsing;
            match state.moment.or(findings.iter().rposition(has_lost)) {
                _ if findings.is_empty() => queue.trigger(StopAt(viewer.recording().moments.len())),
                index => queue.trigger(ChooseMoment(index.unwrap_or(0))),
            }
        }
        (ReviewStage::Explaining, Some(finding))
            if board.recording().moments.len() == finding.moments_before =>
        {
            advice.ask(AdviceRequest::Moment(finding.question.clone()));
            state.stage = ReviewStage::Browsing;
        }
        _ => return,
    }
    redraw.stay_awake();
}

/// Only when the place changes, so that the player can look elsewhere meanwhile.
fn go_to_the_place(
    (mut state, viewer, study): (ResMut<ReviewState>, Res<Viewer>, Res<ClickStudy>),
    (board, window): (Board, Single<&Window>),
    mut viewport: ResMut<Viewport>,
) {
    let cell = match state.stage {
        ReviewStage::Clicks => state.chosen_waste(&study).map(|it| it.cell),
        _ => state.finding(&viewer).and_then(|finding| finding.cell),
    };
    let place = cell.map(|cell| (cell, state.stage == ReviewStage::Trying));
    if std::mem::replace(&mut state.place_in_view, place) == place {
        return;
    }
    let Some((cell, is_trying)) = place else { return viewport.come_back() };
    let cell = is_trying.then(|| nearest_number(&board, cell)).flatten().unwrap_or(cell);
    viewport.enlarge(cell, window.scale_factor());
}

/// A guess may lie far from all numbers, and a better move cannot be found without them.
fn nearest_number(board: &Board, cell: Position) -> Option<Position> {
    let numbers = board.grid().positions().filter(|&other| board.number(other).is_some());
    numbers.min_by_key(|other| other.row.abs_diff(cell.row) + other.column.abs_diff(cell.column))
}

fn give_the_view_back(mut state: ResMut<ReviewState>, mut viewport: ResMut<Viewport>) {
    state.place_in_view = None;
    viewport.come_back();
}

fn choose_a_moment(
    choice: On<ChooseMoment>,
    mut state: ResMut<ReviewState>,
    mut advice: ResMut<Advice>,
    viewer: Res<Viewer>,
    mut queue: ResMut<Queue>,
) {
    let Some(finding) = viewer.findings().get(choice.0) else { return };
    queue.trigger(StopAt(finding.moments_before));
    (state.moment, state.stage) = (Some(choice.0), ReviewStage::Browsing);
    advice.put_away();
}

fn act(
    action: On<Action>,
    (mut state, mut advice): (ResMut<ReviewState>, ResMut<Advice>),
    (viewer, study): (Res<Viewer>, Res<ClickStudy>),
    mut navigator: Navigator,
    mut queue: ResMut<Queue>,
) {
    let moment =
        state.moment.zip(state.finding(&viewer)).filter(|_| state.stage != ReviewStage::Clicks);
    match (*action, moment) {
        (Action::WatchReplay, _) => {
            advice.put_away();
            navigator.switch_to(Showing::Replay);
            queue.trigger(Action::Pause);
        }
        // Before the first wasted click comes the end of the game, with all of them marked.
        (Action::PreviousMoment | Action::NextMoment, _) if state.stage == ReviewStage::Clicks => {
            let next = state.waste.map_or(0, |index| index + 1);
            state.waste = match *action {
                Action::PreviousMoment => next.checked_sub(2),
                _ if next < study.waste().len() => Some(next),
                _ => state.waste,
            };
            let end = viewer.recording().moments.len();
            queue.trigger(StopAt(state.chosen_waste(&study).map_or(end, |it| it.place)));
        }
        (Action::PreviousMoment, Some((index, _))) => {
            queue.trigger(ChooseMoment(index.saturating_sub(1)))
        }
        (Action::NextMoment, Some((index, _))) => queue.trigger(ChooseMoment(index + 1)),
        (Action::TryMoment, Some(_)) => {
            advice.put_away();
            advice.shows_odds = false;
            state.stage = ReviewStage::Trying;
        }
        (Action::ShowMoment, Some((_, finding)))
            if advice.is_about(&AdviceRequest::Moment(finding.question.clone())) =>
        {
            advice.page_on();
        }
        (Action::ShowMoment, Some(_)) => state.stage = ReviewStage::Explaining,
        _ => {}
    }
}

/// A move that is tried is judged, and not made.
fn answer_a_click(
    play: On<Play>,
    state: Res<ReviewState>,
    board: Board,
    mut advice: ResMut<Advice>,
    mut queue: ResMut<Queue>,
) {
    match play.0.position().filter(|&cell| board.grid().contains(cell)) {
        Some(_) if state.stage == ReviewStage::Trying => advice.ask(AdviceRequest::Attempt(play.0)),
        Some(cell) => queue.trigger(AskAbout(Some(cell))),
        None => {}
    }
}
