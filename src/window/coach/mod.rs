//! The teacher in the window: hints, the odds, the verdict on a loss, watching the solver play,
//! the review of a game, and practice.

mod advice;
mod asking;
mod auto_flag;
mod autopilot;
mod bookmark;
mod clicks;
mod mistakes;
mod practice;
mod review;
mod thinking;

pub use advice::{Advice, Reading};
pub use asking::AskAbout;
pub use autopilot::{Autopilot, Pilot};
use bevy::prelude::*;
pub use clicks::{ClickStudy, GameFigures, StudiedGame};
pub use practice::{ActiveCourse, Card, LearnOffer, Practice, Practise, Tone};
pub use review::{AwaitedReview, ChooseMoment, GameReview, ReviewStage};

use super::frame::FrameSystems;
use super::session::{Pause, Showing};

/// Studying a larger game is too much work to do unasked.
const MOST_CELLS_UNASKED: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    let is_reviewing =
        |stage: Option<Res<State<ReviewStage>>>| stage.is_some_and(|it| *it != ReviewStage::Closed);
    // Tasks share one deadline, so what the player waits for comes before what may take minutes.
    let each_frame = (
        thinking::follow_the_board,
        review::open_the_moment.run_if(in_state(ReviewStage::Browsing)),
        asking::ask_for_the_verdict.run_if(not(is_reviewing)),
        autopilot::ask_for_the_next_step.run_if(in_state(Pilot::Solver)),
        thinking::think,
        thinking::keep_the_page_in_view,
        thinking::count_as_help.run_if(in_state(Pause::Running)),
        auto_flag::flag_sure_mines,
        clicks::go_on,
        review::go_on.run_if(in_state(Showing::Replay)),
        mistakes::look_for_mistakes,
        practice::load_the_course,
        practice::work_ahead,
    );
    app.init_resource::<Advice>()
        .add_plugins((asking::plugin, auto_flag::plugin, autopilot::plugin, review::plugin))
        .add_plugins((clicks::plugin, mistakes::plugin, practice::plugin))
        .add_systems(Update, each_frame.chain().in_set(FrameSystems::Coach));
}
