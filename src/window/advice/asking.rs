//! What the player asks for: a hint, the odds, why a cell is as it is, and the next page.

use akna_field::Position;
use akna_game::{Board, GameStarted, Phase, Queue};
use akna_language::text;
use bevy::prelude::*;

use super::state::{Advice, AdviceRequest, Reading};
use crate::action::{Action, on};
use crate::input::{Hovered, KeyCursor};
use crate::notices::Notices;
use crate::session::{Activity, Clicking, Pause, Play};
use crate::shell::{Announcement, ShellApp};
use crate::viewer::StopAt;

pub(super) fn plugin(app: &mut App) {
    let has_advice = || |activity: Activity| activity.takes_advice();
    let can_ask = || has_advice().and_then(not(in_state(Pause::Paused)));
    let is_open = |advice: Res<Advice>, activity: Activity| {
        (advice.is_open() || activity.is_asking()) && !activity.is_paused()
    };
    app.add_overlay(is_open, Action::PutAway)
        .add_observer(on(Action::Hint, ask_for_a_hint).run_if(can_ask()))
        .add_observer(on(Action::AskAboutACell, ask_about_the_cell_at_hand))
        .add_observer(ask_about_a_cell.run_if(can_ask()))
        .add_observer(ask_about_the_clicked_cell.run_if(in_state(Clicking::Asks)))
        .add_observer(say_why_there_is_no_hint.run_if(in_state(Pause::Paused)))
        .add_observer(turn_the_page)
        .add_observer(on(Action::Odds, switch_the_odds).run_if(has_advice()))
        .add_systems(OnExit(Pause::Paused), |mut notices: ResMut<Notices>| {
            notices.withdraw(&[text!("no-hint-while-paused")]);
        })
        // Help is for one game, so that it never spoils the record of the next.
        .add_observer(|_: On<GameStarted>, mut advice: ResMut<Advice>| *advice = default());
}

/// With `None`, clicks ask until the answer is put away. Send it with `Queue::trigger`.
#[derive(Event)]
pub struct AskAbout(pub Option<Position>);

/// While there are pages left, the same key turns them.
fn ask_for_a_hint(
    mut advice: ResMut<Advice>,
    mut clicking: ResMut<NextState<Clicking>>,
    mut queue: ResMut<Queue>,
    activity: Activity,
    board: Board,
) {
    stop_a_replay(&activity, &board, &mut queue);
    advice.follow(&board);
    let has_pages_left = advice.reading().is_some_and(|it| !Reading::is_at_the_end(it));
    let request = match board.phase() {
        Phase::Won | Phase::Dealing => return,
        Phase::Lost => AdviceRequest::Loss,
        Phase::Ready | Phase::Playing => AdviceRequest::Hint,
    };
    if has_pages_left || advice.is_about(&request) {
        advice.page_on();
    } else {
        advice.ask(request);
        clicking.set(Clicking::Plays);
    }
}

fn ask_about_a_cell(
    asked: On<AskAbout>,
    mut advice: ResMut<Advice>,
    mut clicking: ResMut<NextState<Clicking>>,
    mut queue: ResMut<Queue>,
    activity: Activity,
    board: Board,
) {
    let is_off_the_board = asked.0.is_some_and(|cell| !board.grid().contains(cell));
    if is_off_the_board || matches!(board.phase(), Phase::Won | Phase::Dealing) {
        return;
    }
    stop_a_replay(&activity, &board, &mut queue);
    advice.follow(&board);
    if let Some(cell) = asked.0 {
        return advice.ask(AdviceRequest::Cell(cell));
    }
    let was_waiting = activity.is_asking() && advice.reading().is_none();
    clicking.set(if was_waiting { Clicking::Plays } else { Clicking::Asks });
    advice.put_away();
}

fn stop_a_replay(activity: &Activity, board: &Board, queue: &mut Queue) {
    if activity.is_a_recording() {
        queue.trigger(StopAt(board.recording().moments.len()));
    }
}

fn ask_about_the_cell_at_hand(
    cursor: Res<KeyCursor>,
    hovered: Hovered,
    board: Board,
    mut queue: ResMut<Queue>,
) {
    let cell = if cursor.is_shown { Some(cursor.position(&board)) } else { hovered.cell() };
    queue.trigger(AskAbout(cell));
}

fn ask_about_the_clicked_cell(play: On<Play>, mut queue: ResMut<Queue>) {
    if let Some(cell) = play.0.position() {
        queue.trigger(AskAbout(Some(cell)));
    }
}

pub fn ask_for_the_verdict(mut advice: ResMut<Advice>, board: Board) {
    if board.phase() == Phase::Lost && advice.inquiry.is_none() {
        advice.ask(AdviceRequest::Loss);
    }
}

fn switch_the_odds(mut advice: ResMut<Advice>, mut commands: Commands) {
    advice.shows_odds ^= true;
    if !advice.shows_odds {
        commands.trigger(Announcement(text!("spoken-odds-off")));
    } else if advice.reading().is_some_and(Reading::dims_the_board) {
        advice.put_away();
    }
}

fn turn_the_page(
    action: On<Action>,
    mut advice: ResMut<Advice>,
    mut clicking: ResMut<NextState<Clicking>>,
) {
    match *action {
        Action::PageOn => advice.page_on(),
        Action::PageBack => advice.page_back(),
        Action::PutAway => {
            advice.put_away();
            clicking.set(Clicking::Plays);
        }
        _ => {}
    }
}

fn say_why_there_is_no_hint(action: On<Action>, mut notices: ResMut<Notices>) {
    if matches!(*action, Action::Hint | Action::AskAboutACell) {
        notices.remark(text!("no-hint-while-paused"));
    }
}
