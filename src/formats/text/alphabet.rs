//! The characters that stand for cells.

use akna_language::{Text, text};

/// Which of the two text formats a file is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Alphabet {
    Layout,
    Position,
}

impl Alphabet {
    pub fn has(self, symbol: char) -> bool {
        match self {
            Self::Layout => matches!(symbol, '*' | '.' | '0'..='9'),
            // In a `.mine` file, `m` and `?` give away a mine that the player had not found.
            Self::Position => {
                matches!(symbol, '.' | '0'..='8' | 'H' | 'h' | 'm' | '?') || is_flag(symbol)
            }
        }
    }

    pub fn refuse(self, symbol: impl ToString) -> Text {
        let symbol = symbol.to_string();
        match self {
            Self::Layout => text!("not-in-a-layout", symbol = symbol),
            Self::Position => text!("not-in-a-position", symbol = symbol),
        }
    }
}

pub fn is_flag(symbol: char) -> bool {
    matches!(symbol, '!' | 'F' | 'f' | 'M')
}
