//! Hints, the odds and the verdict on a loss. Each is made for one position, and goes with it.

use bevy::prelude::*;

use super::analysis_task::AnalysisTask;
use super::counsel::Counsel;
use super::{Pilot, Role};
use crate::field::Position;
use crate::game::{Board, GameStarted, Move, Phase, Queue, Revision, SliceBudget};
use crate::language::{Text, text};
use crate::solver::{Analysis, Depth};
use crate::window::action::{Action, on};
use crate::window::board::Viewport;
use crate::window::notices::Notices;
use crate::window::platform::RedrawSchedule;
use crate::window::session::{Pause, Play};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>()
        .add_observer(on(Action::Hint, ask_for_a_hint).run_if(in_state(Pause::Running)))
        .add_observer(on(Action::Hint, say_why_there_is_no_hint).run_if(in_state(Pause::Paused)))
        .add_systems(OnExit(Pause::Paused), |mut notices: ResMut<Notices>| {
            notices.withdraw(&[text!("no-hint-while-paused")]);
        })
        .add_observer(on(Action::Odds, switch_odds))
        // Help is for one game, so that it never spoils the record of the next.
        .add_observer(|_: On<GameStarted>, mut advice: ResMut<Advice>| *advice = default());
}

#[derive(Resource, Default)]
pub struct Advice {
    pub shows_odds: bool,
    /// The position that everything below is about.
    revision: Revision,
    is_over: bool,
    hint_presses: u8,
    task: Option<AnalysisTask>,
    counsel: Option<Counsel>,
}

impl Advice {
    /// The analysis, while its odds are to be shown.
    pub fn odds(&self) -> Option<&Analysis> {
        self.analysis().filter(|_| self.shows_odds && !self.is_over)
    }

    pub fn lit_cells(&self) -> &[(Position, Role)] {
        self.counsel.as_ref().map_or(&[], |counsel| &counsel.lit)
    }

    /// The hint, or the verdict.
    pub fn counsel_in_words(&self) -> Option<&Text> {
        self.counsel.as_ref().map(|counsel| &counsel.words)
    }

    pub fn words(&self) -> Option<Text> {
        match (&self.counsel, self.odds()) {
            (Some(counsel), _) => Some(counsel.words.clone()),
            (_, Some(odds)) if odds.exact => Some(text!("odds-exact")),
            (_, Some(_)) => Some(text!("odds-estimated")),
            _ => self.progress().map(|_| text!("thinking")),
        }
    }

    pub fn progress(&self) -> Option<f32> {
        self.task.as_ref()?.progress()
    }

    pub(super) fn analysis(&self) -> Option<&Analysis> {
        self.task.as_ref()?.analysis()
    }

    /// Drops whatever was made for another position. Flags make no difference to an analysis.
    pub(super) fn follow(&mut self, board: &Board) {
        let revision = *board.revision;
        if !revision.has_the_numbers_of(self.revision) {
            self.task = None;
        }
        if revision != self.revision {
            self.hint_presses = 0;
            self.counsel = None;
        }
        self.revision = revision;
        self.is_over = board.phase().is_over();
    }
}

fn ask_for_a_hint(mut advice: ResMut<Advice>, board: Board) {
    advice.follow(&board);
    if matches!(board.phase(), Phase::Ready | Phase::Playing) {
        advice.hint_presses = advice.hint_presses.saturating_add(1);
        advice.counsel = None;
    }
}

fn say_why_there_is_no_hint(mut notices: ResMut<Notices>) {
    notices.add_until_the_next_move(text!("no-hint-while-paused"));
}

fn switch_odds(mut advice: ResMut<Advice>) {
    advice.shows_odds = !advice.shows_odds;
}

pub(super) fn think(
    mut advice: ResMut<Advice>,
    board: Board,
    pilot: Res<State<Pilot>>,
    budget: Res<SliceBudget>,
    redraw: Res<RedrawSchedule>,
) {
    let is_used_up = budget.begin();
    advice.follow(&board);
    let depth = match board.phase() {
        Phase::Lost => Depth::Odds,
        Phase::Won | Phase::Dealing => return,
        _ if advice.hint_presses > 0 || *pilot == Pilot::Solver => Depth::BestGuess,
        _ if advice.shows_odds => Depth::Odds,
        _ => {
            advice.task.take_if(|task| !task.is_done());
            return;
        }
    };
    advice.task.take_if(|task| depth == Depth::BestGuess && task.depth != depth);
    let task = advice.task.get_or_insert_with(|| AnalysisTask::about(&board, depth));
    task.go_on(&is_used_up);
    if !task.is_done() {
        redraw.stay_awake();
    }
}

pub(super) fn advise(mut advice: ResMut<Advice>, mut viewport: ResMut<Viewport>, board: Board) {
    let (None, Some(analysis)) = (&advice.counsel, advice.analysis()) else { return };
    advice.counsel = match board.phase() {
        Phase::Lost => Some(Counsel::on_the_loss(analysis, &board)),
        _ if advice.hint_presses > 0 => Counsel::hint(analysis, &board, advice.hint_presses > 1),
        _ => None,
    };
    if let Some(hit) = board.hit() {
        viewport.pan_to(hit);
    } else if let Some(&(cell, _)) = advice.lit_cells().last() {
        viewport.bring_into_view(cell);
    }
}

/// The order waits at the head of the queue, so it comes before whatever the player does next.
pub(super) fn count_as_help(advice: Res<Advice>, board: Board, mut queue: ResMut<Queue>) {
    let is_helped = !advice.is_over && (advice.odds().is_some() || advice.counsel.is_some());
    if is_helped && !board.tally.assisted {
        queue.trigger(Play(Move::Assist));
    }
}
