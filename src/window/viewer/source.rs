//! Whose game a replay is, and where it came from.

use akna_formats::file::{Stated, printable};

#[derive(Clone, Default)]
pub enum ReplaySource {
    #[default]
    Own,
    /// The name is without its folders.
    File { name: String, stated: Stated },
    /// The fewest clicks that clear a board.
    BestLine,
}

impl ReplaySource {
    pub(super) fn of_a_file(path: &str, stated: Stated) -> Self {
        let name = path.rsplit(['/', '\\']).next().and_then(printable).unwrap_or_default();
        Self::File { name, stated }
    }

    pub fn is_the_best_line(&self) -> bool {
        matches!(self, Self::BestLine)
    }

    /// What a file of this game says of it. Only the player's own game gets the player's name.
    pub fn stated(&self, own_name: &str) -> Stated {
        match self {
            Self::Own => Stated { player: printable(own_name), ..Stated::default() },
            Self::File { stated, .. } => stated.clone(),
            Self::BestLine => Stated::default(),
        }
    }
}
