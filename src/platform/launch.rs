//! What the command line or the page's link asks for.

use std::path::PathBuf;

use akna_field::Snapshot;
use akna_formats::challenge::Challenge;
use akna_formats::file::Replay;
use akna_game::Setup;
use akna_language::{Language, Text};
use bevy::prelude::*;

#[derive(Resource, Clone, Default)]
pub struct Launch {
    /// `None` goes back to the saved game.
    pub setup: Option<Setup>,
    pub challenge: Option<Challenge>,
    pub opens_today: bool,
    /// These two open in Solve.
    pub position: Option<Snapshot>,
    pub picture: Option<Vec<u8>>,
    /// Each with its file's name.
    pub replay: Option<(String, Replay)>,
    pub backup: Option<(String, Vec<u8>)>,
    /// For the coach.
    pub replays: Option<crate::FileBatch>,
    /// These two win over the settings, until the player picks another.
    pub theme: Option<String>,
    pub language: Option<Language>,
    pub assets: Option<PathBuf>,
    /// What was wrong with the link. It is told beside a usual game.
    pub complaint: Option<Text>,
}
