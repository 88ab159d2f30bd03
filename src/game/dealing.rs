//! Chooses the mines: as late as the first open, and for a no-guess board over several frames.

use std::sync::Arc;

use akna_field::{Dice, Layout, Position, deal};
use akna_language::Text;
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::recorder::Recorder;
use super::turn::{self, MoveOrigin};
use super::*;

/// The search for a no-guess board, during [`Phase::Dealing`].
#[derive(Resource, Default)]
pub(super) struct NoGuessSearch(Option<SearchUnderWay>);

struct SearchUnderWay {
    task: Task<Result<Layout, Text>>,
    start: Position,
    /// The move that needed the layout. It is played once that is there.
    waiting: Option<Move>,
    /// No frame has worked on it yet.
    is_new: bool,
}

impl NoGuessSearch {
    pub fn is_under_way(&self) -> bool {
        self.0.is_some()
    }

    pub fn is_new(&self) -> bool {
        self.0.as_ref().is_some_and(|search| search.is_new)
    }

    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref()?.task.progress()
    }
}

#[derive(PartialEq)]
pub(super) enum MaySearch {
    No,
    Yes,
}

/// Deals, unless the mines must wait for the first click.
pub(super) fn deal_if_due(In(may_search): In<MaySearch>, mut dealer: Dealer) {
    let setup = dealer.setup();
    let is_due =
        setup.start().is_some() || *dealer.mode == Mode::Test || !setup.spares_the_first_click();
    if is_due && (!setup.guessing.is_no_guess() || may_search == MaySearch::Yes) {
        dealer.deal(None, None);
    }
}

/// Deals without a click, for the setup's start or else the centre.
pub(super) fn deal_now(mut dealer: Dealer) {
    dealer.deal(None, None);
}

/// Searches until the frame's deadline, and plays the waiting move once the mines are laid.
pub(super) fn search_on(mut dealer: Dealer, budget: Res<FrameBudget>, mut queue: ResMut<Queue>) {
    if let Some(waiting) = dealer.search_until(budget.deadline()) {
        queue.put_first(|queue| queue.push(Order::Play(waiting)));
    }
}

pub(super) fn cancel(mut dealer: Dealer) {
    if dealer.search.0.take().is_some() {
        dealer.give_up();
    }
}

/// Deals through its commands, so the mines are on the board for whatever is commanded next.
#[derive(SystemParam)]
pub(super) struct Dealer<'w, 's> {
    pub commands: Commands<'w, 's>,
    search: ResMut<'w, NoGuessSearch>,
    recorder: Res<'w, Recorder>,
    mode: Res<'w, Mode>,
    flags: Query<'w, 's, &'static Cell, With<Flagged>>,
}

impl Dealer<'_, '_> {
    pub fn setup(&self) -> &Setup {
        self.recorder.setup()
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_under_way()
    }

    pub fn deal_if_needed_by(&mut self, played: Move) {
        if self.has_begun() {
            return;
        }
        match played {
            Move::Open(at) | Move::OpenOnly(at) if self.flags.iter().all(|flag| flag.0 != at) => {
                self.deal(Some(at), Some(played));
            }
            Move::SetMode(Mode::Test) => self.deal(None, Some(played)),
            _ => {}
        }
    }

    /// Returns the waiting move if the mines are laid by the deadline.
    pub fn search_until(&mut self, deadline: Deadline) -> Option<Move> {
        let search = self.search.0.as_mut()?;
        search.is_new = false;
        search.task.work(deadline);

        let search = self.search.0.take_if(|search| search.task.is_done())?;
        match search.task.into_result()? {
            Ok(layout) => {
                self.accept(layout, Some(search.start));
                Phase::Ready.enter(&mut self.commands);
                search.waiting
            }
            Err(reason) => {
                self.give_up();
                self.commands.write_message(Report::NotDealt(reason));
                None
            }
        }
    }

    /// The mines are laid, or are being looked for.
    fn has_begun(&self) -> bool {
        self.recorder.deal().is_some() || self.is_searching()
    }

    /// `clicked` is the first click, if that is what needs the mines.
    fn deal(&mut self, clicked: Option<Position>, waiting: Option<Move>) {
        if self.has_begun() {
            return;
        }
        let setup = self.recorder.setup();
        let start = setup.start().or(clicked).unwrap_or(setup.grid().centre());
        if let Some(job) = setup.no_guess_search(start) {
            let task = Task::new(job);
            self.search.0 = Some(SearchUnderWay { task, start, waiting, is_new: true });
            Phase::Dealing.enter(&mut self.commands);
        } else {
            let layout = deal(setup.level(), setup.first_click, start, &mut Dice::new(setup.seed));
            // The player has not chosen the cell that is spared, so it must be shown.
            let is_marked = clicked.is_none() && setup.spares_the_first_click();
            self.accept(layout, setup.start().or(is_marked.then_some(start)));
        }
    }

    fn accept(&mut self, layout: Layout, start: Option<Position>) {
        mines::accept(Deal { layout: Arc::new(layout), start }, &mut self.commands);
    }

    /// Test mode cannot show mines that are not there, so it ends with the search.
    fn give_up(&mut self) {
        Phase::Ready.enter(&mut self.commands);
        if *self.mode == Mode::Test {
            turn::take(Move::SetMode(Mode::Game), MoveOrigin::Rules, &mut self.commands);
        }
    }
}
