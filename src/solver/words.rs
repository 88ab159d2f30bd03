//! The sentences of proofs, and how cells and odds are named in them.

use akna_field::Position;
use akna_language::{Text, text};

use super::odds::Clue;
use super::proof::{Proof, Rule};
use super::view::View;

/// A group of more numbers is described, and not listed.
const LONGEST_LIST: usize = 6;

pub fn place(position: Position) -> Text {
    let [row, column] = position.counted_from_one();
    text!("solver-place", row = row, column = column)
}

/// A revealed cell, by what it shows and where it is.
pub fn number(view: &View, position: Position) -> Text {
    text!("solver-number", number = view.number(position).unwrap_or(0), place = place(position))
}

/// To a tenth of a per cent. Only what is certain reads as 0 or 100.
pub fn percent(chance: f64) -> Text {
    let tenths = (chance * 1000.0).round() as u32;
    let tenths = if chance > 0.0 && chance < 1.0 { tenths.clamp(1, 999) } else { tenths };
    match tenths % 10 {
        0 => text!("solver-whole-percent", whole = tenths / 10),
        tenth => text!("solver-percent", whole = tenths / 10, tenth = tenth),
    }
}

/// Owns up to an analysis that was not exact.
pub fn qualified(sentence: Text, exact: bool) -> Text {
    if exact { sentence } else { text!("solver-estimated", sentence = sentence) }
}

/// `clues` are the proof's numbers as they stood before it.
pub fn proof(proof: &Proof, clues: &[Clue], view: &View) -> Text {
    let number = |index: usize| number(view, proof.numbers[index]);
    let reason = match proof.rule {
        Rule::OneNumber => {
            let count = view.number(proof.numbers[0]).unwrap_or(0);
            let sentence = match proof.is_mine {
                true => text!("proof-one-full"),
                false => text!("proof-one-met"),
            };
            sentence.with("number", number(0)).with("count", count)
        }
        Rule::TwoNumbers => {
            let (more, fewer) = (clues[0].need, clues[1].need);
            let sentence = match proof.is_mine {
                true => text!("proof-two-mine", more = more, own = more - fewer),
                false if more == fewer => text!("proof-two-inside"),
                false => text!("proof-two-safe", more = more, own = more - fewer),
            };
            sentence.with("first", number(0)).with("second", number(1)).with("fewer", fewer)
        }
        Rule::Group => {
            let numbers = (0..clues.len().min(LONGEST_LIST)).map(number);
            let listed =
                numbers.reduce(|list, next| text!("solver-list", list = list, next = next));
            let numbers = (listed.filter(|_| clues.len() <= LONGEST_LIST))
                .unwrap_or_else(|| text!("solver-many-numbers", count = clues.len()));
            match proof.is_mine {
                true => text!("proof-group-mine", numbers = numbers),
                false => text!("proof-group-safe", numbers = numbers),
            }
        }
        Rule::Total => {
            let left = view.level().mines() - proof.known_mines.len();
            let is_in_sea = !proof.numbers.iter().any(|number| number.is_near(proof.cell));
            match proof.is_mine {
                true => text!("proof-total-mine", left = left),
                false if left == 0 => text!("proof-total-none-left"),
                false if is_in_sea => text!("proof-total-used-up", left = left),
                false => text!("proof-total-safe", left = left),
            }
        }
    };
    match proof.is_mine {
        true => text!("proof-mine", place = place(proof.cell), reason = reason),
        false => text!("proof-safe", place = place(proof.cell), reason = reason),
    }
}
