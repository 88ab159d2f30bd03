//! What is said of the games in a race.

use akna_contests::{Finish, Standing};
use akna_formats::challenge::Help;
use akna_language::{Text, text};

use crate::names::seconds;

/// A rival who gave no name has an empty one.
pub fn name_of_a_rival(name: &str) -> Text {
    if name.is_empty() { text!("nameless-rival") } else { text!("as-written", words = name) }
}

pub fn finish_name(finish: Finish) -> Text {
    match finish.is_won {
        true => text!("in-seconds", seconds = seconds(finish.millis)),
        false => text!("percent-cleared", percent = finish.percent()),
    }
}

pub fn standing_name(standing: Standing) -> Text {
    match standing {
        Standing::Won => text!("race-won"),
        Standing::Drawn => text!("race-drawn"),
        Standing::Lost => text!("race-lost"),
    }
}

/// What help a game had. `rival` is `None` for the player's own.
pub fn fine_print(help: Help, rival: Option<Text>) -> Option<Text> {
    let what = match help {
        Help { hints: true, undo: true, .. } => text!("help-hints-and-undo"),
        Help { hints: true, .. } => text!("help-hints"),
        Help { undo: true, .. } => text!("help-undo"),
        Help { known_board: true, .. } => text!("help-known-board"),
        _ => return None,
    };
    Some(match rival {
        Some(name) => text!("rivals-game-had-help", name = name, help = what),
        None => text!("own-game-had-help", help = what),
    })
}
