//! The one way into the rules: a queue of orders, which `orders.rs` carries out.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy_ecs::prelude::*;

use super::*;

pub enum Order {
    /// A move that is made now.
    Play(Move),
    /// Lays the mines before the first click, and marks where to start.
    Deal,
    /// Gives up the search for a no-guess board, and the move that started it.
    CancelDeal,
    /// Goes on with a ruling that took more than a frame. The rules put it in front of all that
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
    /// Goes forwards or back, until the frame's deadline, towards the place after so many moments.
    Seek {
        moments: usize,
        millis: u32,
    },
    /// See [`Queue::trigger`].
    Trigger(Box<dyn FnOnce(&mut Commands) + Send + Sync>),
}

#[derive(Resource, Default)]
pub struct Queue(pub(super) VecDeque<Order>);

impl Queue {
    pub fn push(&mut self, order: Order) {
        self.0.push_back(order);
    }

    /// Triggers `event` when its turn comes. So its observers see all that was asked for before it,
    /// and what they ask for is done before anything that was asked for after it.
    pub fn trigger(&mut self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.push(Order::Trigger(Box::new(|commands| commands.trigger(event))));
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
