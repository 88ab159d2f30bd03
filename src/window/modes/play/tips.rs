//! What is said during a game while no hint is being read: news that must be seen, or else a tip.

use akna_contests::Medal;
use akna_game::{Board, Phase};
use akna_language::{Text, text};
use akna_platform::Store;
use bevy::prelude::*;

use super::autopilot::Pilot;
use crate::action::Action;
use crate::advice::{Advice, Adviser};
use crate::input::TouchScreen;
use crate::preferences::{Preferences, RememberedView};
use crate::session::{Activity, Showing, can_take_back};
use crate::shell::{Card, HudButton, HudPlan};

/// On a board with more cells than this, a newcomer needs to hear of the zoom.
const MANY_CELLS: usize = 1500;

pub(super) fn plugin(app: &mut App) {
    let is_new_here = !app.world_mut().resource_mut::<Store>().has_records();
    let withdraw = |mut offer: ResMut<LearnOffer>| offer.0 = false;
    app.insert_resource(LearnOffer(is_new_here))
        .add_systems(OnEnter(Phase::Won), withdraw.run_if(in_state(Showing::Live)));
}

/// The first lesson is offered on an untouched board, until a game is won or an exercise passed.
#[derive(Resource)]
pub(super) struct LearnOffer(bool);

pub(super) fn add_a_message(
    mut plan: ResMut<HudPlan>,
    (board, activity, adviser, pilot): (Board, Activity, Adviser, Res<State<Pilot>>),
    (preferences, view, touch): (Res<Preferences>, Res<RememberedView>, Res<TouchScreen>),
    (offer, mut store): (Res<LearnOffer>, ResMut<Store>),
) {
    if plan.message.is_some() {
        return;
    }
    let (phase, by_touch) = (board.phase(), touch.in_use);
    let mut news = adviser.lines();
    if phase == Phase::Playing && board.tally.remaining == 0 {
        news.insert(0, text!("flags-are-missing", mines = board.tally.mines_left));
    }
    if *pilot == Pilot::Solver {
        news.insert(0, solvers_step(&adviser.advice, &board));
    }
    let pause_key = preferences.main_key_of(Action::Pause);
    plan.message = match phase {
        Phase::Dealing => Some(Card::saying(vec![text!("dealing")], board.dealing_progress())),
        _ if activity.is_paused() && by_touch => Some(Card::tip(text!("tip-paused-touch"))),
        _ if activity.is_paused() => Some(Card::tip(text!("tip-paused", key = pause_key))),
        Phase::Won | Phase::Lost => (!by_touch).then(|| Card::tip(text!("tip-next"))),
        _ if !news.is_empty() => Some(Card::saying(news, None)),
        _ if let Some(tip) = adviser.tip() => Some(tip),
        Phase::Playing if board.setup().known => Some(Card::tip(text!("tip-known"))),
        Phase::Playing => board.tally.assisted.then(|| Card::tip(text!("tip-assisted"))),
        Phase::Ready
            if board.setup().daily.is_some()
                && !board.tally.assisted
                && let Some(layout) = board.layout() =>
        {
            let [bronze, silver, gold] = Medal::seconds_on(layout);
            Some(Card::tip(text!("tip-sprint", bronze = bronze, silver = silver, gold = gold)))
        }
        Phase::Ready => {
            let is_large = board.grid().cells() > MANY_CELLS;
            let mut tip = Card::tip(match (can_take_back(&board, &store), board.start()) {
                (Some(_), Some(_)) => text!("tip-start-or-take-back"),
                (Some(_), None) => text!("tip-take-back"),
                _ if by_touch && view.flagging => text!("tip-flag-is-on"),
                (None, Some(_)) => text!("tip-start"),
                _ if is_large && by_touch => text!("tip-zoom-touch"),
                _ if is_large && preferences.cell_size.is_some() => text!("tip-scroll"),
                _ if is_large => text!("tip-zoom"),
                _ if by_touch => text!("tip-touch"),
                _ if preferences.swap_buttons => text!("tip-swapped-mouse"),
                _ => text!("tip-mouse"),
            });
            if offer.0 && !store.progress().has_begun() {
                tip.buttons.push(HudButton::new(text!("learn-offer"), Action::Lesson(0)));
            }
            Some(tip)
        }
    };
}

fn solvers_step(advice: &Advice, board: &Board) -> Text {
    match advice.answer().map(|answer| &answer.explanation) {
        Some(Some(explanation)) => {
            let pattern = explanation.pattern;
            text!("solver-uses", pattern = pattern.name(), grade = pattern.grade().name())
        }
        Some(None) if board.tally.turn > 1 => text!("solver-guesses"),
        _ => text!("solver-is-playing"),
    }
}
