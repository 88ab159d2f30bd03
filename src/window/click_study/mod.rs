//! The study of a game's clicks: its figures, where clicks were wasted, and the fewest that would do.

mod waste;

use std::sync::Arc;

use akna_clicks::measures::{Details, Measures};
use akna_clicks::{Fewest, Waste};
use akna_field::Layout;
use akna_game::{Board, FrameBudget, GameStarted, Phase, Queue, Recording, Task};
use akna_platform::RedrawSchedule;
use akna_solver::Job;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
pub use waste::{add_a_kind_of_waste, add_the_waste, mark_the_waste};

use crate::action::{Action, on};
use crate::frame::FrameSystems;
use crate::session::{Activity, Showing};
use crate::viewer::{ReplaySource, Viewer, Watch};

/// Studying a larger game is too much work to do unasked.
pub const MOST_CELLS_UNASKED: usize = 10_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClickStudy>()
        .add_observer(|_: On<GameStarted>, study: ResMut<ClickStudy>| forget_the_game(study))
        .add_observer(on(Action::WatchBestLine, watch_the_best_line))
        .add_systems(OnExit(Phase::Won), forget_the_game.run_if(in_state(Showing::Live)))
        .add_systems(OnExit(Phase::Lost), forget_the_game.run_if(in_state(Showing::Live)))
        .add_systems(Update, work.in_set(FrameSystems::Study));
}

#[derive(Resource, Default)]
pub struct ClickStudy {
    /// It outlasts the game, since a replay and its best line are on the same board.
    fewest: Option<(Arc<Layout>, Task<Fewest>)>,
    /// Whether that is the board of the game in hand.
    is_of_this_board: bool,
    game: Option<Task<Arc<StudiedClicks>>>,
    is_asked_for: bool,
}

/// The figures and the wasted clicks of a whole game.
pub struct StudiedClicks {
    pub measures: Measures,
    pub details: Details,
    pub waste: Vec<Waste>,
}

impl ClickStudy {
    pub fn fewest(&self) -> Option<&Fewest> {
        self.fewest.as_ref().filter(|_| self.is_of_this_board)?.1.result()
    }

    pub fn game(&self) -> Option<&Arc<StudiedClicks>> {
        self.game.as_ref()?.result()
    }

    pub fn waste(&self) -> &[Waste] {
        self.game().map_or(&[], |game| &game.waste)
    }

    /// Whoever shows the study calls this in each frame, in `FrameSystems::Asking`.
    pub fn ask(&mut self) {
        self.is_asked_for = true;
    }
}

fn forget_the_game(mut study: ResMut<ClickStudy>) {
    (study.is_of_this_board, study.game) = (false, None);
}

/// The game whose figures the player may see.
#[derive(SystemParam)]
pub struct StudiedGame<'w, 's> {
    board: Board<'w, 's>,
    viewer: Res<'w, Viewer>,
    activity: Activity<'w>,
}

impl StudiedGame<'_, '_> {
    /// `None` for a game under way, whose figures would give its mines away.
    fn whole(&self) -> Option<&Recording> {
        if self.activity.is_a_recording() {
            return Some(self.viewer.recording());
        }
        Some(self.board.recording())
            .filter(|_| self.activity.is_live() && self.board.phase().is_over())
    }

    /// The studied game, or else the game under way if its board is known anyway.
    pub fn with_an_open_board(&self) -> Option<&Recording> {
        let is_known = self.activity.is_live() && self.board.tally.assisted;
        let game = self.whole().or(is_known.then(|| self.board.recording()));
        game.filter(|game| game.last_layout().is_some())
    }
}

fn work(
    mut study: ResMut<ClickStudy>,
    studied: StudiedGame,
    budget: Res<FrameBudget>,
    redraw: Res<RedrawSchedule>,
) {
    let (is_asked_for, board) = (std::mem::take(&mut study.is_asked_for), &studied.board);
    let is_in_the_result = studied.activity.is_a_recording()
        && board.phase().is_over()
        && board.grid().cells() <= MOST_CELLS_UNASKED;
    if !is_asked_for && !is_in_the_result {
        return;
    }
    let Some(deal) = studied.with_an_open_board().and_then(Recording::last_deal) else { return };
    let study = &mut *study;
    let search = || Task::new(Fewest::of(deal.layout.clone()));
    // An `Arc` that is the same one is equal without a look at its cells.
    let known = study.fewest.take().filter(|(layout, _)| *layout == deal.layout);
    let task = known.map_or_else(search, |(_, task)| task);
    let (_, fewest) = study.fewest.insert((deal.layout, task));
    study.is_of_this_board = true;

    let deadline = budget.deadline();
    let mut was_working = fewest.progress().is_some();
    fewest.work(deadline);
    let source = studied.viewer.source();
    let needs_the_game = is_asked_for && !source.is_the_best_line();
    if let Some(recording) = studied.whole().filter(|_| needs_the_game) {
        let game = study.game.get_or_insert_with(|| Task::new(figures_of(recording, source)));
        was_working |= game.progress().is_some();
        game.work(deadline);
    }
    if was_working {
        redraw.stay_awake();
    }
}

fn figures_of(recording: &Recording, source: &ReplaySource) -> Job<Arc<StudiedClicks>> {
    let path = source.stated("").path;
    Waste::all_in(Arc::new(recording.clone())).map(move |(waste, mut game)| {
        let board = game.board();
        Arc::new(StudiedClicks {
            measures: Measures::of_board(&board),
            details: Details::of_board(&board).with_path(path),
            waste,
        })
    })
}

fn watch_the_best_line(study: Res<ClickStudy>, mut queue: ResMut<Queue>) {
    if let Some(fewest) = study.fewest() {
        queue.trigger(Watch(Arc::new(fewest.recording()), ReplaySource::BestLine));
    }
}
