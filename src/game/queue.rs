//! The one way into the rules: an ordered queue, and the one system that drains it.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy_ecs::prelude::*;
use bevy_state::state::StateTransition;

use super::*;

pub enum Order {
    /// A move that is made now.
    Play(Move),
    /// Lays the mines before the first click, and marks where to start.
    Deal,
    /// Gives up the search for a no-guess board, and the move that started it.
    CancelDeal,
    /// Goes on with a ruling that took more than a slice. The rules put it in front of all that
    /// waits for that ruling.
    RuleOn,
    /// Notes the pointer's place for the replay, if the stopwatch runs.
    NotePointer(Point),
    /// Notes the time, so that a saved game has it, if the stopwatch runs.
    NoteTime,
    /// Stops the timer, whatever moves are made, until [`Self::Resume`].
    Pause,
    Resume,
    /// Replaces the game. With moments in the recording it stands where they end, timer stopped.
    Start(Recording),
    /// Plays one more recorded moment, at its own time.
    PlayBack(Moment),
    /// Replaces the game by the start of a recording to [`Self::Seek`] in.
    Watch(Arc<Recording>),
    /// Goes forwards or back, for one slice of time, towards the place after so many moments.
    Seek {
        moments: usize,
        millis: u32,
    },
    /// See [`Queue::trigger`].
    Trigger(Box<dyn FnOnce(&mut World) + Send + Sync>),
}

#[derive(Resource, Default)]
pub struct Queue(VecDeque<Order>);

impl Queue {
    pub fn push(&mut self, order: Order) {
        self.0.push_back(order);
    }

    /// Triggers `event` when its turn comes. So its observers see all that was asked for before it,
    /// and what they ask for is done before anything that was asked for after it.
    pub fn trigger(&mut self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.push(Order::Trigger(Box::new(|world| world.trigger(event))));
    }

    /// Puts what `ask` asks for in front of all that is waiting.
    pub fn put_first(&mut self, ask: impl FnOnce(&mut Self)) {
        let mut waiting = std::mem::take(&mut self.0);
        ask(self);
        self.0.append(&mut waiting);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

pub(super) fn drain(world: &mut World) {
    dealing::search_on(world);
    // The next order is on top. Whatever an order leads to goes on top of those that wait.
    let mut stack = Vec::new();
    loop {
        stack.extend(world.resource_mut::<Queue>().0.drain(..).rev());
        let Some(order) = stack.pop() else { return };
        // What was put in front of a ruling is done first, and may replace the game.
        let may_wait = matches!(order, Order::RuleOn) || !is_ruling(world);
        carry_out(world, order);
        dealing::search_if_new(world);
        if may_wait && is_ruling(world) {
            let waiting = &mut world.resource_mut::<Queue>().0;
            waiting.push_front(Order::RuleOn);
            return waiting.extend(stack.into_iter().rev());
        }
    }
}

fn is_ruling(world: &World) -> bool {
    world.resource::<fair_play::Referee>().progress().is_some()
}

fn carry_out(world: &mut World, order: Order) {
    match order {
        Order::Play(played) => turn::play_live(world, played),
        Order::Deal => dealing::deal_now(world),
        Order::CancelDeal => dealing::cancel(world),
        Order::RuleOn => fair_play::rule_on(world),
        Order::NotePointer(point) => recorder::note(world, Act::Pointer(point)),
        Order::NoteTime => recorder::note(world, Act::Wait),
        Order::Pause => clock::pause(world),
        Order::Resume => clock::resume(world),
        Order::Start(recording) => start::start(world, recording),
        Order::PlayBack(moment) => playback::play_back(world, &moment),
        Order::Watch(recording) => tape::insert(world, recording),
        Order::Seek { moments, millis } => tape::seek(world, moments, millis),
        Order::Trigger(trigger) => {
            trigger(world);
            apply_states(world);
        }
    }
}

/// Bevy would wait for the next frame, by which the next order of this one is long done.
pub(super) fn apply_states(world: &mut World) {
    world.flush();
    world.run_schedule(StateTransition);
}
