//! Why a game was lost, in the three words that the records count.

use akna_game::{Board, Sight};
use akna_language::{Text, text};
use akna_solver::{Depth, Job};

use super::Judgement;
use super::verdict::wrong_flags_of_a_chord;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossCause {
    /// The mine could have been known, or a chord leant on a flag that was provably wrong.
    Mistake,
    NeedlessGuess,
    BadLuck,
}

impl LossCause {
    pub const ALL: [Self; 3] = [Self::Mistake, Self::NeedlessGuess, Self::BadLuck];

    /// Works out why the game on `board` has just been lost.
    pub fn on(board: &Board) -> Job<Self> {
        let opened = board.last_opened().iter().copied();
        let hit = Vec::from_iter(opened.filter(|&cell| board.sight(cell) == Sight::Hit));
        let wrong_flags = wrong_flags_of_a_chord(board, board.last_move());
        let study = board.study(Depth::Odds);
        Job::new(async move |mut effort| {
            // A real board always has a layout that fits.
            let Ok(before) = study.run(&mut effort).await else { return Self::BadLuck };
            match Judgement::new(&before, &hit, &mut effort).await {
                _ if wrong_flags.iter().any(|&flag| before.odds(flag) == Some(0.0)) => {
                    Self::Mistake
                }
                Judgement::KnownMine { .. } => Self::Mistake,
                Judgement::NeedlessGuess { .. } => Self::NeedlessGuess,
                _ => Self::BadLuck,
            }
        })
    }

    pub fn name(self) -> Text {
        match self {
            Self::Mistake => text!("cause-mistake"),
            Self::NeedlessGuess => text!("cause-needless-guess"),
            Self::BadLuck => text!("cause-bad-luck"),
        }
    }
}
