//! Why a guess was chosen, and how that is told where another cell is safer.

use akna_language::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessReason {
    Safest,
    /// Nothing will ever make it safer.
    CoinToss,
    /// A search of every way to finish the game, or an island of it.
    Endgame,
    /// The look ahead chose it, mostly because a 50/50 would be lost in many layouts where it is a mine.
    HeadsOffCoinToss,
    LookAhead,
}

impl GuessReason {
    /// The sentence that follows the two cells' risks.
    pub fn why_not_the_safest(self) -> Text {
        match self {
            Self::CoinToss => text!("guess-cannot-wait"),
            Self::Endgame => text!("guess-wins-most"),
            Self::HeadsOffCoinToss => text!("guess-heads-off"),
            Self::LookAhead | Self::Safest => text!("guess-tells-more"),
        }
    }
}
