//! The solver in the window: hints, the odds, the verdict on a loss, and watching it play.

mod autopilot;
mod counsel;
mod review;
mod thought;

use bevy::prelude::*;

pub use autopilot::{Autopilot, next_speed, switch_autopilot};
use counsel::Counsel;
pub use counsel::Role;
pub use review::{Guess, Review};
use thought::Thought;

use super::WindowSystems;
use super::replay::Viewer;
use super::session::{Attention, Play};
use super::sleep::Alarm;
use super::view::Framing;
use crate::field::Position;
use crate::game::{Board, Move, Phase, Report};
use crate::language::{Text, text};
use crate::solver::{Analysis, Depth};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>().add_systems(
        Update,
        (
            autopilot::play.in_set(WindowSystems::Input),
            (forget, think, advise, review::go_on).chain().in_set(WindowSystems::React),
        ),
    );
}

#[derive(Resource, Default)]
pub struct Advice {
    pub shows_odds: bool,
    /// How often a hint has been asked for since the last move.
    hint_presses: u8,
    /// About the position on the board; after a loss, about the one before the last move.
    thought: Option<Thought>,
    counsel: Option<Counsel>,
    is_over: bool,
}

impl Advice {
    /// The analysis, while its odds are to be shown.
    pub fn odds(&self) -> Option<&Analysis> {
        self.analysis().filter(|_| self.shows_odds && !self.is_over)
    }

    pub fn lit_cells(&self) -> &[(Position, Role)] {
        self.counsel.as_ref().map_or(&[], |counsel| &counsel.lit)
    }

    pub fn words(&self) -> Option<Text> {
        match (&self.counsel, self.odds()) {
            (Some(counsel), _) => Some(counsel.words.clone()),
            (_, Some(odds)) if odds.exact => Some(text!("odds-exact")),
            (_, Some(_)) => Some(text!("odds-estimated")),
            _ => self.progress().map(|_| text!("thinking")),
        }
    }

    pub fn progress(&self) -> Option<f32> {
        self.thought.as_ref()?.progress()
    }

    fn analysis(&self) -> Option<&Analysis> {
        self.thought.as_ref()?.analysis()
    }
}

pub fn ask_for_hint(mut advice: ResMut<Advice>, attention: Attention, board: Board) {
    if attention.is_on_the_game() && matches!(board.phase(), Phase::Ready | Phase::Playing) {
        advice.hint_presses = advice.hint_presses.saturating_add(1);
        advice.counsel = None;
    }
}

pub fn switch_odds(mut advice: ResMut<Advice>) {
    advice.shows_odds ^= true;
}

/// Help is for one game, so that it never spoils the record of the next.
fn forget(
    mut commands: Commands,
    mut reports: MessageReader<Report>,
    mut advice: ResMut<Advice>,
    viewer: Option<Res<Viewer>>,
) {
    for report in reports.read() {
        match report {
            Report::Started => {
                *advice = Advice { shows_odds: advice.shows_odds && viewer.is_some(), ..default() };
                commands.remove_resource::<Autopilot>();
            }
            Report::NotDealt(_) => commands.remove_resource::<Autopilot>(),
            Report::Opened(_) | Report::Closed(_) => {
                *advice = Advice { shows_odds: advice.shows_odds, ..default() }
            }
            Report::Marked(_) => (advice.hint_presses, advice.counsel) = (0, None),
            Report::Dealt | Report::Refused(_) => {}
        }
    }
}

fn think(
    mut advice: ResMut<Advice>,
    mut alarm: ResMut<Alarm>,
    autopilot: Option<Res<Autopilot>>,
    board: Board,
) {
    advice.is_over = board.phase().is_over();
    let depth = match board.phase() {
        Phase::Lost => Depth::Odds,
        Phase::Won | Phase::Dealing => return,
        _ if advice.hint_presses > 0 || autopilot.is_some() => Depth::BestGuess,
        _ if advice.shows_odds => Depth::Odds,
        _ => {
            advice.thought.take_if(|thought| thought.progress().is_some());
            return;
        }
    };
    advice.thought.take_if(|thought| depth == Depth::BestGuess && thought.depth != depth);
    if !advice.thought.get_or_insert_with(|| Thought::about(&board, depth)).go_on() {
        alarm.stay_awake();
    }
}

fn advise(
    mut commands: Commands,
    mut framing: ResMut<Framing>,
    mut advice: ResMut<Advice>,
    mut alarm: ResMut<Alarm>,
    attention: Attention,
    board: Board,
) {
    if advice.counsel.is_none()
        && let Some(analysis) = advice.analysis()
    {
        advice.counsel = match board.phase() {
            Phase::Lost => Some(Counsel::on_the_loss(analysis, &board)),
            _ if advice.hint_presses > 0 => {
                Counsel::hint(analysis, &board, advice.hint_presses > 1)
            }
            _ => None,
        };
        // A fitted board stays whole after a loss, however small its cells.
        if let Some(&(cell, _)) = advice.lit_cells().last()
            && (!advice.is_over || framing.is_zoomed())
        {
            framing.bring_into_view(cell);
        }
    }
    let is_helped = !advice.is_over && (advice.odds().is_some() || advice.counsel.is_some());
    if is_helped && !board.tally.assisted && attention.is_on_the_game() {
        commands.trigger(Play(Move::Assist));
        alarm.stay_awake();
    }
}
