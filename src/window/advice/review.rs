//! Finds the guesses in a replay. It plays the recording on a board of its own, a slice a frame.

use bevy::prelude::*;
use web_time::Instant;

use super::thought::{SLICE, Thought};
use crate::field::Position;
use crate::game::{Act, Game, Move, Recording};
use crate::solver::{Depth, Verdict};
use crate::window::replay::Viewer;
use crate::window::sleep::Alarm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// No cell was certain.
    Forced,
    /// Another cell was certain.
    Needless,
}

/// Exists, as a non-send resource because it holds an `App`, until every move is judged.
pub struct Review {
    game: Game,
    /// How many moments have been judged.
    judged: usize,
    thought: Option<Thought>,
    /// Cells stay safe as more is revealed, so most moves need no study of their own.
    proved_safe: Vec<Position>,
}

pub(super) fn go_on(
    mut commands: Commands,
    review: Option<NonSendMut<Review>>,
    viewer: Option<ResMut<Viewer>>,
    mut alarm: ResMut<Alarm>,
) {
    let Some(mut review) = review else { return };
    match viewer.filter(|viewer| review.judged < viewer.recording().moments.len()) {
        Some(mut viewer) => review.go_on(&mut viewer),
        None => commands.queue(|world: &mut World| drop(world.remove_non_send::<Review>())),
    }
    alarm.stay_awake();
}

impl Review {
    pub fn of(recording: &Recording) -> Self {
        Self {
            game: Game::new(recording.setup.clone()),
            judged: 0,
            thought: None,
            proved_safe: Vec::new(),
        }
    }

    fn go_on(&mut self, viewer: &mut Viewer) {
        let began = Instant::now();
        while let Some(&moment) =
            viewer.recording().moments.get(self.judged).filter(|_| began.elapsed() < SLICE)
        {
            if let Act::Move(played) = moment.act {
                let Some(guess) = self.judge(played) else { return };
                viewer.guesses.extend(guess.map(|guess| (moment.millis, guess)));
                self.game.play_back(moment);
            }
            self.judged += 1;
        }
    }

    /// `None` while it is still thinking. The first click is nobody's guess.
    fn judge(&mut self, played: Move) -> Option<Option<Guess>> {
        let board = self.game.board();
        if played == Move::Undo {
            self.proved_safe.clear();
        }
        let is_judged = board.tally.turn > 1 && !board.phase().is_over();
        let opened =
            if is_judged { board.would_open(played).unwrap_or_default() } else { Vec::new() };
        if opened.iter().all(|cell| self.proved_safe.binary_search(cell).is_ok()) {
            return Some(None);
        }
        self.thought
            .get_or_insert_with(|| Thought::about(&board, Depth::Odds))
            .go_on()
            .then_some(())?;

        let thought = self.thought.take()?;
        Some(thought.analysis().and_then(|analysis| {
            self.proved_safe.clone_from(&analysis.safe);
            match Verdict::new(analysis, opened) {
                Verdict::Safe => None,
                Verdict::ForcedGuess { .. } => Some(Guess::Forced),
                Verdict::Mistake { .. } => Some(Guess::Needless),
            }
        }))
    }
}
