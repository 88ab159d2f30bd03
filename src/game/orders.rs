//! Drains the queue, and hands each order to the system that carries it out.

use bevy_ecs::prelude::*;
use bevy_state::prelude::*;

use super::dealing::{self, NoGuessSearch};
use super::fair_play::{self, PendingRuling};
use super::one_shot::{RunOneShot, run_now};
use super::{Act, Order, Queue, clock, live, playback, recorder, start, tape};

/// It takes the whole world because it runs other systems: an order must be settled before the
/// next is read, however many a frame brings.
pub(super) fn drain(world: &mut World) {
    if world.resource::<NoGuessSearch>().is_under_way() {
        run_now(world, dealing::search_on, ());
    }
    // The next order is on top. Whatever an order leads to goes on top of those that wait.
    let mut stack = Vec::new();
    loop {
        stack.extend(world.resource_mut::<Queue>().0.drain(..).rev());
        let Some(order) = stack.pop() else { return };
        // What was put in front of a ruling is done first, and may replace the game.
        let may_wait = matches!(order, Order::RuleOn) || !is_ruling(world);
        carry_out(order, &mut world.commands());
        world.flush();

        // Most searches are over within their first frame, so that comes before the next order.
        if world.resource::<NoGuessSearch>().is_new() {
            run_now(world, dealing::search_on, ());
        }
        if may_wait && is_ruling(world) {
            let waiting = &mut world.resource_mut::<Queue>().0;
            waiting.push_front(Order::RuleOn);
            return waiting.extend(stack.into_iter().rev());
        }
    }
}

fn is_ruling(world: &World) -> bool {
    world.resource::<PendingRuling>().progress().is_some()
}

fn carry_out(order: Order, commands: &mut Commands) {
    match order {
        Order::Play(played) => commands.run_with(live::play, played),
        Order::Deal => commands.run(dealing::deal_now),
        Order::CancelDeal => commands.run(dealing::cancel),
        Order::RuleOn => commands.run(fair_play::rule_on),
        Order::NotePointer(point) => commands.run_with(recorder::note, Act::Pointer(point)),
        Order::NoteTime => commands.run_with(recorder::note, Act::Wait),
        Order::Pause => commands.run(clock::pause),
        Order::Resume => commands.run(clock::resume),
        Order::Start(recording) => start::start(recording, commands),
        Order::PlayBack(moment) => playback::play_back(moment, commands),
        Order::Watch(recording) => start::watch(recording, commands),
        Order::Seek { moments, millis } => commands.queue(tape::seek(moments, millis)),
        Order::Trigger(trigger) => {
            trigger(commands);
            // The next order must see the states that the observers have set.
            commands.run_schedule(StateTransition);
        }
    }
}
