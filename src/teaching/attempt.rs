//! Replies to a move in a position that is only being tried. It gives away nothing about other cells.

use std::sync::Arc;

use akna_field::Position;
use akna_game::{Board, Move};
use akna_language::{Text, text};
use akna_solver::{Analysis, Effort, Job, percent};

use super::answer::Answer;
use super::judgement::Judgement;
use super::picture::{Picture, Sign};

/// Any move is right that throws nothing away. `None` for a move that would do nothing.
pub fn reply_to_an_attempt(
    analysis: Arc<Analysis>,
    board: &Board,
    played: Move,
) -> Option<Job<Answer>> {
    let cell = played.position()?;
    let opens = played.is_an_open_or_a_chord();
    if !opens || board.is_flagged(cell) {
        let reply = reply_to_a_mark(analysis.odds(cell)?, board.is_flagged(cell));
        return Some(Job::new(async move |_| reply.about(cell, &[cell])));
    }
    let opened = board.would_open(played).ok()?;
    Some(Job::new(async move |mut effort: Effort| {
        let judgement = Judgement::new(&analysis, &opened, &mut effort).await;
        let marked = judgement.risk().map_or(opened, |(riskiest, _)| vec![riskiest]);
        reply_to_an_open(judgement, &analysis).about(cell, &marked)
    }))
}

struct AttemptReply {
    is_right: bool,
    sentence: Text,
    sign: Sign,
}

impl AttemptReply {
    fn about(self, played_on: Position, marked: &[Position]) -> Answer {
        let picture = Picture::of_signs(marked.iter().map(|&cell| (cell, self.sign)));
        let answer = Answer::remark(self.sentence, picture, Some(played_on));
        Answer { accepts_an_attempt: self.is_right, ..answer }
    }
}

fn reply_to_a_mark(odds: f64, is_flagged: bool) -> AttemptReply {
    let (is_right, sentence, sign) = match (odds, is_flagged) {
        (0.0, true) => (true, text!("try-flag-was-wrong"), Sign::WrongFlag),
        (1.0, _) => (false, text!("try-a-mine"), Sign::Mine),
        _ => (false, text!("try-no-sure-mine"), Sign::Played),
    };
    AttemptReply { is_right, sentence, sign }
}

fn reply_to_an_open(judgement: Judgement, before: &Analysis) -> AttemptReply {
    let (is_right, sentence, sign) = match judgement {
        Judgement::Safe => (true, text!("try-safe"), Sign::Safe),
        Judgement::KnownMine { .. } => (false, text!("try-opened-a-mine"), Sign::Mine),
        Judgement::NeedlessGuess { .. } => (false, text!("try-needless"), Sign::Doubt),
        Judgement::ForcedGuess { better: Some(_), odds, .. } => {
            (false, text!("try-poor-guess", odds = percent(odds)), Sign::Doubt)
        }
        _ if !before.safe.is_empty() => (true, text!("try-undecidable"), Sign::Guess),
        Judgement::ForcedGuess { .. } | Judgement::CoinToss { .. } => {
            (true, text!("try-good-guess"), Sign::Guess)
        }
    };
    AttemptReply { is_right, sentence, sign }
}
