//! The study of a game's clicks: its figures, where clicks were wasted, and the fewest that would do.

use std::sync::Arc;

use akna_clicks::measures::{Details, Measures};
use akna_clicks::{Fewest, Waste};
use akna_field::Layout;
use akna_game::{Board, FrameBudget, GameStarted, Phase, Queue, Recording, Task};
use akna_platform::RedrawSchedule;
use akna_solver::Job;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{MOST_CELLS_UNASKED, ReviewStage};
use crate::action::{Action, on};
use crate::board::Viewport;
use crate::replay::{Source, StopAt, Viewer, Watch};
use crate::session::{Activity, Screen, Showing};

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(ReviewStage::Clicks);
    app.init_resource::<ClickStudy>()
        .add_observer(|_: On<GameStarted>, study: ResMut<ClickStudy>| forget_the_game(study))
        .add_systems(OnExit(Phase::Won), forget_the_game.run_if(in_state(Showing::Live)))
        .add_systems(OnExit(Phase::Lost), forget_the_game.run_if(in_state(Showing::Live)))
        .add_systems(OnEnter(ReviewStage::Clicks), |mut study: ResMut<ClickStudy>| {
            study.chosen = None
        })
        .add_observer(go_through_the_waste.run_if(is_open()))
        .add_observer(on(Action::WatchBestLine, watch_the_best_line));
}

#[derive(Resource, Default)]
pub struct ClickStudy {
    /// It outlasts the game, since a replay and its best line are on the same board.
    fewest: Option<(Arc<Layout>, Task<Fewest>)>,
    /// Whether that is the board of the game in hand.
    is_of_this_board: bool,
    game: Option<Task<GameFigures>>,
    /// Its place among the waste.
    chosen: Option<usize>,
}

/// Of a whole game.
pub struct GameFigures {
    pub measures: Measures,
    pub details: Details,
    pub waste: Vec<Waste>,
}

impl ClickStudy {
    pub fn fewest(&self) -> Option<&Fewest> {
        self.fewest.as_ref().filter(|_| self.is_of_this_board)?.1.result()
    }

    pub fn game(&self) -> Option<&GameFigures> {
        self.game.as_ref()?.result()
    }

    pub fn waste(&self) -> &[Waste] {
        self.game().map_or(&[], |game| &game.waste)
    }

    pub fn chosen(&self) -> Option<(usize, &Waste)> {
        Some((self.chosen?, self.waste().get(self.chosen?)?))
    }
}

fn forget_the_game(mut study: ResMut<ClickStudy>) {
    (study.is_of_this_board, study.game, study.chosen) = (false, None, None);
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
        if self.activity.is_replay() {
            return Some(self.viewer.recording());
        }
        Some(self.board.recording())
            .filter(|_| self.activity.is_live() && self.board.phase().is_over())
    }

    /// The same, or else a board that is known anyway.
    pub fn with_an_open_board(&self) -> Option<&Recording> {
        let is_known = self.activity.is_live() && self.board.tally.assisted;
        let game = self.whole().or(is_known.then(|| self.board.recording()));
        game.filter(|game| game.last_layout().is_some())
    }
}

pub(super) fn go_on(
    mut study: ResMut<ClickStudy>,
    studied: StudiedGame,
    screen: Res<State<Screen>>,
    stage: Option<Res<State<ReviewStage>>>,
    budget: Res<FrameBudget>,
    redraw: Res<RedrawSchedule>,
) {
    let is_asked_for =
        *screen == Screen::Figures || stage.is_some_and(|it| *it == ReviewStage::Clicks);
    let board = &studied.board;
    let is_in_the_result = board.phase().is_over() && board.grid().cells() <= MOST_CELLS_UNASKED;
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

fn figures_of(recording: &Recording, source: &Source) -> Job<GameFigures> {
    let path = source.stated("").path;
    Waste::all_in(Arc::new(recording.clone())).map(move |(waste, mut game)| {
        let board = game.board();
        GameFigures {
            measures: Measures::of_board(&board),
            details: Details::of_board(&board).with_path(path),
            waste,
        }
    })
}

/// Before the first comes the end of the game, with all of them on it.
fn go_through_the_waste(
    action: On<Action>,
    mut study: ResMut<ClickStudy>,
    viewer: Res<Viewer>,
    mut viewport: ResMut<Viewport>,
    mut queue: ResMut<Queue>,
) {
    let next = study.chosen.map_or(0, |place| place + 1);
    study.chosen = match *action {
        Action::PreviousMoment => study.chosen.and_then(|place| place.checked_sub(1)),
        Action::NextMoment if next < study.waste().len() => Some(next),
        _ => return,
    };
    let chosen = study.chosen().map(|(_, waste)| *waste);
    chosen.inspect(|waste| viewport.pan_to(waste.cell));
    queue.trigger(StopAt(chosen.map_or(viewer.recording().moments.len(), |waste| waste.place)));
}

fn watch_the_best_line(study: Res<ClickStudy>, studied: StudiedGame, mut queue: ResMut<Queue>) {
    let Some(fewest) = study.fewest() else { return };
    let came_from = match studied.viewer.source() {
        Source::BestLine { came_from } => came_from.clone(),
        _ => studied.activity.is_replay().then(|| Box::new(studied.viewer.again())),
    };
    queue.trigger(Watch(Arc::new(fewest.recording()), Source::BestLine { came_from }));
}
