//! Finds the guesses in a replay. It plays the recording on a board of its own, a slice a frame.

use bevy::prelude::*;

use super::analysis_task::AnalysisTask;
use crate::field::Position;
use crate::game::{Game, Moment, Move, SliceBudget};
use crate::solver::{Analysis, Depth, Verdict};
use crate::window::platform::RedrawSchedule;
use crate::window::replay::{Viewer, Watch};
use crate::window::session::Showing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Review>()
        .add_observer(begin)
        .add_systems(OnExit(Showing::Replay), |mut review: ResMut<Review>| *review = default());
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// No cell was certain.
    Forced,
    /// Another cell was certain.
    Needless,
}

/// Of the replay in the viewer.
#[derive(Resource, Default)]
pub struct Review {
    /// Those found so far, each with its time.
    pub guesses: Vec<(u32, Guess)>,
    /// `None` once every move is judged.
    reviewer: Option<Reviewer>,
}

struct Reviewer {
    game: Game,
    /// How many moments have been judged and played.
    judged: usize,
    /// About the position before the next move.
    task: Option<AnalysisTask>,
    /// In order. Cells stay safe as more is revealed, so most moves need no analysis of their own.
    proved_safe: Vec<Position>,
}

enum Judgement {
    StillThinking,
    NoGuess,
    Guess(Guess),
}

fn begin(watch: On<Watch>, mut review: ResMut<Review>) {
    let game = Game::new(watch.0.dealt_setup());
    let reviewer = Reviewer { game, judged: 0, task: None, proved_safe: Vec::new() };
    *review = Review { guesses: Vec::new(), reviewer: Some(reviewer) };
}

pub(super) fn go_on(
    mut review: ResMut<Review>,
    viewer: Res<Viewer>,
    budget: Res<SliceBudget>,
    redraw: Res<RedrawSchedule>,
) {
    let Some(mut reviewer) = review.reviewer.take() else { return };
    let is_used_up = budget.begin();
    while let Some(moment) = viewer.recording().moments.get(reviewer.judged) {
        match reviewer.judge(moment, &is_used_up) {
            Judgement::StillThinking => {}
            Judgement::NoGuess => reviewer.play(moment),
            Judgement::Guess(guess) => {
                review.guesses.push((moment.millis, guess));
                reviewer.play(moment);
            }
        }
        if is_used_up() {
            review.reviewer = Some(reviewer);
            return redraw.stay_awake();
        }
    }
}

impl Reviewer {
    fn judge(&mut self, moment: &Moment, is_used_up: &impl Fn() -> bool) -> Judgement {
        let Some(played) = moment.played() else { return Judgement::NoGuess };
        let board = self.game.board();
        // The first click is nobody's guess.
        if board.tally.turn == 1 || board.phase().is_over() {
            return Judgement::NoGuess;
        }
        let opened = board.would_open(played).unwrap_or_default();
        if opened.iter().all(|cell| self.proved_safe.binary_search(cell).is_ok()) {
            return Judgement::NoGuess;
        }

        let task = self.task.get_or_insert_with(|| AnalysisTask::about(&board, Depth::Odds));
        task.go_on(is_used_up);
        if !task.is_done() {
            return Judgement::StillThinking;
        }
        let Some(analysis) = task.analysis() else { return Judgement::NoGuess };
        self.proved_safe.clone_from(&analysis.safe);
        judge_by(analysis, opened)
    }

    fn play(&mut self, moment: &Moment) {
        if let Some(played) = moment.played() {
            if played == Move::Undo {
                self.proved_safe.clear();
            }
            self.game.play_back(moment.clone());
            self.task = None;
        }
        self.judged += 1;
    }
}

fn judge_by(analysis: &Analysis, opened: Vec<Position>) -> Judgement {
    match Verdict::new(analysis, opened) {
        Verdict::Safe => Judgement::NoGuess,
        Verdict::ForcedGuess { .. } => Judgement::Guess(Guess::Forced),
        Verdict::Mistake { .. } => Judgement::Guess(Guess::Needless),
    }
}
