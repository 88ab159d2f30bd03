//! Puts the judgement of a move into words.

use akna_field::Position;
use akna_game::{Board, Phase, Sight};
use akna_language::{Text, text};
use akna_solver::{Effort, Fate, Grade, Guesses, percent};

use super::answer::Answer;
use super::judgement::Judgement;
use super::picture::{Picture, Sign};
use super::tutor::{Question, Tutor};

impl Question {
    /// About the move that has just lost the game, in the position before it.
    pub fn loss_on(board: &Board) -> Self {
        let opened = board.last_opened().iter().copied();
        Self::Verdict {
            opened: opened.filter(|&cell| board.sight(cell) == Sight::Hit).collect(),
            wrong_flags: wrong_flags_of_a_chord(board, board.last_move()),
            guesses: board.guesses(),
            hit_a_mine: true,
        }
    }
}

/// What to tell the player if fair play moved a mine away from the last move, a winning one too.
pub fn spared_sentence(board: &Board) -> Option<Text> {
    board.just_spared()?;
    let has_won = board.phase() == Phase::Won;
    Some(if has_won { text!("spared-and-won") } else { text!("you-were-spared") })
}

/// None unless the move was `played_on` a number. With any, a chord always hits a mine.
pub fn wrong_flags_of_a_chord(board: &Board, played_on: Option<Position>) -> Vec<Position> {
    let chorded = played_on.filter(|&cell| board.number(cell).is_some());
    let round = chorded.into_iter().flat_map(|number| board.grid().neighbours(number));
    let is_safe = |cell| board.layout().is_some_and(|layout| !layout.is_mine(cell));
    round.filter(|&cell| board.is_flagged(cell) && is_safe(cell)).collect()
}

impl Tutor<'_> {
    pub async fn verdict(
        &self,
        opened: &[Position],
        wrong_flags: &[Position],
        guesses: Guesses,
        hit_a_mine: bool,
        effort: &mut Effort,
    ) -> Answer {
        let judgement = Judgement::new(self.analysis, opened, effort).await;
        let answer = self.put_into_words(judgement, wrong_flags, guesses, hit_a_mine, effort).await;
        match judgement.risk() {
            Some((cell, _)) => answer.about_the_move_on(cell),
            None => answer,
        }
    }

    async fn put_into_words(
        &self,
        judgement: Judgement,
        wrong_flags: &[Position],
        guesses: Guesses,
        hit_a_mine: bool,
        effort: &mut Effort,
    ) -> Answer {
        let fate = judgement.fate(guesses, self.analysis, hit_a_mine);
        let is_punished = fate == Some(Fate::Punished);
        let odds_of = |flag: &Position| Some((*flag, self.analysis.odds(*flag)?));
        let least_likely =
            wrong_flags.iter().filter_map(odds_of).min_by(|a, b| a.1.total_cmp(&b.1));
        // The strict rule may have made a flag wrong. Only one that was provably so is to blame then.
        if let Some((flag, odds)) = least_likely.filter(|&(_, odds)| odds == 0.0 || !is_punished) {
            return self.blame_the_flag(flag, odds, effort).await;
        }
        let Some((cell, odds)) = judgement.risk() else {
            return Answer::remark(text!("verdict-safe"), Picture::default(), None);
        };
        let played = Picture::of_signs([(cell, Sign::Played)]);
        let had_a_safe_cell = !self.analysis.safe.is_empty();
        let (sentence, picture) = match judgement {
            Judgement::KnownMine { .. }
                if let Some(explanation) = self.explain(cell, effort).await =>
            {
                let sentence = match explanation.pattern.grade() {
                    Grade::Easy => text!("verdict-mine-easy"),
                    Grade::Medium => text!("verdict-mine-medium"),
                    Grade::Hard => text!("verdict-mine-hard"),
                    Grade::Evil => text!("verdict-mine-evil"),
                };
                let pattern = explanation.pattern.phrase();
                let reason = text!("reason-known-mine", pattern = pattern.clone());
                let answer =
                    self.pages_of(explanation).after(sentence.with("pattern", pattern), played);
                return answer.summed_up(text!("headline-known-mine"), reason);
            }
            Judgement::NeedlessGuess { .. }
                if let Some(explanation) = self.easiest_safe(cell, effort).await =>
            {
                let sentence = match explanation.pattern.grade() {
                    _ if is_punished => text!("verdict-punished"),
                    Grade::Easy | Grade::Medium => text!("verdict-needless"),
                    Grade::Hard | Grade::Evil => text!("verdict-needless-hard"),
                };
                let sentence = sentence.with("pattern", explanation.pattern.phrase());
                let picture =
                    played.with_sign(explanation.cell, self.sign_of_safe(explanation.cell));
                let reason = match is_punished {
                    true => sentence.clone(),
                    false => text!("reason-needless", pattern = explanation.pattern.phrase()),
                };
                let answer =
                    self.pages_of(explanation).after(sentence.with("odds", percent(odds)), picture);
                return answer.summed_up(text!("headline-needless"), reason);
            }
            _ if fate == Some(Fate::Spared) => (text!("verdict-spared"), played),
            Judgement::CoinToss { .. } => (text!("verdict-coin-toss"), played),
            _ if !self.analysis.exact => (text!("verdict-estimated"), played),
            Judgement::ForcedGuess { better: Some((better, lower)), .. } => {
                let sentence = match had_a_safe_cell {
                    true => text!("verdict-poor-undecidable"),
                    false => text!("verdict-poor-guess"),
                };
                (sentence.with("lowest", percent(lower)), played.with_sign(better, Sign::Guess))
            }
            _ if had_a_safe_cell => (text!("verdict-undecidable"), played),
            _ => (text!("verdict-good-guess"), played),
        };
        let sentence = sentence.with("odds", percent(odds));
        let (headline, reason) = match judgement {
            Judgement::CoinToss { .. } => (text!("headline-bad-luck"), text!("reason-coin-toss")),
            Judgement::ForcedGuess { better: Some((_, lower)), .. } if self.analysis.exact => (
                text!("headline-poor-guess"),
                text!("reason-poor-guess", odds = percent(odds), lowest = percent(lower)),
            ),
            Judgement::ForcedGuess { .. } if self.analysis.exact => {
                (text!("headline-bad-luck"), text!("reason-good-guess", odds = percent(odds)))
            }
            _ => (text!("headline-guess"), sentence.clone()),
        };
        Answer::remark(sentence, picture, Some(cell)).summed_up(headline, reason)
    }

    async fn blame_the_flag(&self, flag: Position, odds: f64, effort: &mut Effort) -> Answer {
        let picture = Picture::of_signs([(flag, Sign::WrongFlag)]);
        match self.explain(flag, effort).await {
            Some(explanation) => {
                let sentence = text!("verdict-wrong-flag", pattern = explanation.pattern.phrase());
                let reason = text!("reason-wrong-flag", pattern = explanation.pattern.phrase());
                self.pages_of(explanation)
                    .after(sentence, picture)
                    .summed_up(text!("headline-wrong-flag"), reason)
            }
            None => {
                let sentence = text!("verdict-guessed-flag", odds = percent(odds));
                Answer::remark(sentence, picture, Some(flag))
                    .summed_up(text!("headline-wrong-flag"), text!("reason-guessed-flag"))
            }
        }
    }
}
