//! What the active mode wants on the screen, as one value that it fills in each frame.

use std::sync::Arc;

use akna_language::{Text, text};
use akna_solver::Analysis;
use bevy::prelude::Resource;
use bevy_egui::egui::{Rect, Ui};

use super::{Card, Figure, HudButton};
use crate::action::Action;
use crate::ui::{Icon, Tone};

#[derive(Resource, Default)]
pub struct HudPlan {
    pub bar: Bar,
    /// A strip of figures under the bar.
    pub counters: Vec<Figure>,
    /// Paints that strip itself, in place of any counters.
    pub banner: Option<Banner>,
    pub tools: Vec<HudButton>,
    /// What the mode says now: a tip, a hint, a timeline. At a desk it stands beside the tools.
    pub message: Option<Card>,
    /// A result or a list. At a desk it stands beside the board. Where there is room for only one
    /// card, it gives way to a message that is more than a tip.
    pub panel: Option<Card>,

    /// Cells light up under the mouse, and a finger gets the Open/Flag switch.
    pub takes_moves: bool,
    pub shows_the_cursor: bool,
    /// A wide board is not turned on an upright screen, because the text describes it as it lies.
    pub never_turns_the_board: bool,

    /// A screen reader is told this whenever it changes, and the card scrolls back to its top.
    pub narration: Vec<Text>,
    /// A screen reader is told of the start, the end and the pauses of the game.
    pub narrates_the_game: bool,
    /// A screen reader is told what each move has opened.
    pub narrates_moves: bool,
    /// Hidden cells are spoken with these odds.
    pub odds: Option<Arc<Analysis>>,
}

pub type Banner = Box<dyn Fn(&Ui, Rect) + Send + Sync>;

pub enum Bar {
    /// A game in play: the menu, its kind, the mines, the face, the time, the remaining cells, the
    /// turn and the Game/Test switch.
    Game {
        name: Text,
        tags: Vec<BarTag>,
        /// What the face does.
        new_game: Action,
    },
    /// Back, a title, the mines, and links to other screens.
    Titled { title: Vec<Text>, links: Vec<HudButton> },
}

impl Default for Bar {
    fn default() -> Self {
        Self::Game { name: text!("play"), tags: Vec::new(), new_game: Action::NewGame }
    }
}

/// A word beside the game's name. The icon stands for it where there is no room.
pub struct BarTag(pub Text, pub Tone, pub Icon);

impl BarTag {
    pub fn assisted() -> Self {
        Self(text!("kind-assisted"), Tone::Plain, Icon::Hint)
    }
}
