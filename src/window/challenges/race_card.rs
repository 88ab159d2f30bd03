//! The card that goes on with a race that has begun.

use akna_language::{Text, text};
use bevy_egui::egui::Ui;

use crate::session::ResumeRace;
use crate::shell::Hud;
use crate::ui::{ActionCard, GAP};

pub struct RaceCard {
    pub title: Text,
    /// The fingerprint of its mines.
    pub board: u32,
    pub is_the_next_step: bool,
}

impl RaceCard {
    pub fn show(self, hud: &mut Hud, ui: &mut Ui) {
        let Self { ref title, board, is_the_next_step } = self;
        let (detail, verb) = (&text!("race-not-sent"), &text!("resume"));
        if (ActionCard { title, detail, verb, is_the_next_step, picture: None }).show(ui) {
            hud.queue.trigger(ResumeRace(board));
        }
        ui.add_space(GAP);
    }
}
