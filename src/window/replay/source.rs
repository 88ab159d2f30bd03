//! Whose game a replay is, and where it came from.

use std::sync::Arc;

use akna_formats::file::{Replay, Stated, printable};

use super::Watch;

#[derive(Clone, Default)]
pub enum Source {
    #[default]
    Own,
    /// The player's own too. Closing it goes back to the records.
    Record,
    /// The name is without its folders.
    File { name: String, stated: Stated },
    /// The fewest clicks. Closing it goes back to the replay that it was asked for in.
    BestLine { came_from: Option<Box<Watch>> },
}

impl Watch {
    pub fn file(path: &str, Replay { recording, stated }: Replay) -> Self {
        let name = path.rsplit(['/', '\\']).next().and_then(printable).unwrap_or_default();
        Self(Arc::new(recording), Source::File { name, stated })
    }
}

impl Source {
    pub fn is_the_best_line(&self) -> bool {
        matches!(self, Self::BestLine { .. })
    }

    /// What a file of this game says of it. Only the player's own game gets the player's name.
    pub fn stated(&self, own_name: &str) -> Stated {
        match self {
            Self::Own | Self::Record => Stated { player: printable(own_name), ..Stated::default() },
            Self::File { stated, .. } => stated.clone(),
            Self::BestLine { .. } => Stated::default(),
        }
    }
}
