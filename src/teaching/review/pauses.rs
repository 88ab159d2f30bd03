//! The times at which a player stood still.

use akna_game::{Move, Recording};

/// A shorter time between two moves is no pause.
const SHORTEST_MILLIS: u32 = 2000;
/// How many of the longest pauses become findings of a review.
pub const LONGEST: usize = 3;

#[derive(Clone, Copy)]
pub struct ThinkingPause {
    /// The place in the recording of the move, or the request for help, that ended it.
    pub before: usize,
    pub began: u32,
    pub millis: u32,
}

/// The longest first. Time counts from the first open, as the timer's does. Asking for help ends a
/// pause, and the time from then until the next move is spent on reading, so it is no pause.
pub fn pauses_in(recording: &Recording) -> Vec<ThinkingPause> {
    let moments = recording.moments.iter().enumerate();
    let moves = moments.filter_map(|(place, it)| Some((place, it.millis, it.played()?)));
    let moves = moves
        .skip_while(|(.., played)| !matches!(played, Move::Open(_) | Move::OpenOnly(_)))
        .filter(|&(.., played)| !matches!(played, Move::SetMode(_)));
    let mut pauses = Vec::new();
    for ((_, began, earlier), (before, ended, _)) in moves.clone().zip(moves.skip(1)) {
        let millis = ended.saturating_sub(began);
        if millis >= SHORTEST_MILLIS && earlier != Move::Assist {
            pauses.push(ThinkingPause { before, began, millis });
        }
    }
    pauses.sort_by_key(|pause| std::cmp::Reverse(pause.millis));
    pauses
}
