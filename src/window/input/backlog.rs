//! The HUD answers a click in egui's pass, and its action is carried out in the next frame. The
//! events that follow such a click in one frame wait for both, so that they keep their order.

use std::collections::VecDeque;
use std::time::Duration;

use akna_platform::{Clock, RedrawSchedule};
use bevy::ecs::message::MessageUpdateSystems;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::picking::{HitTest, Over};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EventBacklog>()
        .add_systems(First, let_events_through.after(MessageUpdateSystems));
}

#[derive(Resource, Default)]
pub(super) struct EventBacklog {
    /// The events to read in this frame, each with the time at which it arrived.
    pub due: Vec<(WindowEvent, Duration)>,
    waiting: VecDeque<(WindowEvent, Duration)>,
    skips_a_frame: bool,
}

fn let_events_through(
    mut events: MessageReader<WindowEvent>,
    mut backlog: ResMut<EventBacklog>,
    mut touches: ResMut<Messages<TouchInput>>,
    mut mouse: Local<Vec2>,
    hit_test: HitTest,
    clock: Res<Clock>,
    redraw: Res<RedrawSchedule>,
) {
    backlog.waiting.extend(events.read().map(|event| (event.clone(), clock.now())));
    // bevy_egui reads these messages itself, so only the touches that are due are put back.
    touches.clear();
    let mut must_wait = std::mem::take(&mut backlog.skips_a_frame);
    while !must_wait && let Some((event, time)) = backlog.waiting.pop_front() {
        let mut clicked_at = None;
        match event {
            WindowEvent::CursorMoved(ref moved) => *mouse = moved.position,
            WindowEvent::MouseButtonInput(input) if input.button == MouseButton::Left => {
                clicked_at = (!input.state.is_pressed()).then_some(*mouse);
            }
            WindowEvent::TouchInput(touch) => {
                touches.write(touch);
                clicked_at = (touch.phase == TouchPhase::Ended).then_some(touch.position);
            }
            _ => {}
        }
        backlog.due.push((event, time));
        must_wait = clicked_at.is_some_and(|place| hit_test.at(place).1 == Over::Hud);
        backlog.skips_a_frame = must_wait && !backlog.waiting.is_empty();
    }
    if !backlog.waiting.is_empty() {
        redraw.stay_awake();
    }
}
