//! Fingers: a tap opens, a long press flags, a drag pans and a pinch zooms. Never two of them.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::picking::pointer::{PointerAction, PointerId};
use bevy::prelude::*;

use super::picking::{Over, Pick, steer_by_minimap};
use crate::field::Position;
use crate::game::{Board, Move, Queue};
use crate::window::action::{Action, on};
use crate::window::board::Viewport;
use crate::window::platform::{Clock, RedrawSchedule};
use crate::window::preferences::Preferences;
use crate::window::session::Play;

/// How far a finger may wander, in logical pixels, before it is dragging.
const SLOP: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gesture>()
        .init_resource::<TouchTools>()
        .add_observer(on(Action::SwitchTapTool, switch_tap_tool));
}

#[derive(Resource, Default)]
pub struct TouchTools {
    /// The screen has been touched, so the flag toggle is worth its place.
    pub in_use: bool,
    /// A tap flags and a long press opens.
    pub flagging: bool,
}

#[derive(Resource, Default)]
pub(super) struct Gesture {
    fingers: Vec<(PointerId, Vec2)>,
    /// A lone finger that has neither moved nor acted.
    resting: Option<Rest>,
    on_minimap: bool,
}

#[derive(Clone, Copy)]
struct Rest {
    cell: Position,
    pixel: Vec2,
    long_at: Duration,
}

impl Gesture {
    pub fn pending(&self) -> Option<Move> {
        self.resting.map(|rest| Move::Open(rest.cell))
    }

    /// The middle of the first two fingers, and their distance.
    fn span(&self) -> Option<(Vec2, f32)> {
        let (first, second) = (self.fingers.first()?.1, self.fingers.iter().take(2).next_back()?.1);
        Some((first.midpoint(second), first.distance(second).max(1.0)))
    }

    fn follow(&mut self, pick: &Pick, viewport: &mut Viewport) -> Option<()> {
        let (from, distance_before) = self.span()?;
        self.fingers.iter_mut().find(|(finger, _)| *finger == pick.pointer)?.1 = pick.pixel;
        let (to, distance) = self.span()?;
        if self.on_minimap {
            steer_by_minimap(viewport, to);
        } else {
            viewport.zoom_by(distance / distance_before, from);
            viewport.pan_by(to - from);
        }
        Some(())
    }
}

/// Turns a finger that rested on a cell into a move.
#[derive(SystemParam)]
pub(super) struct Taps<'w, 's> {
    queue: ResMut<'w, Queue>,
    tools: ResMut<'w, TouchTools>,
    preferences: Res<'w, Preferences>,
    clock: Res<'w, Clock>,
    board: Board<'w, 's>,
}

impl Taps<'_, '_> {
    fn long_from(&self) -> Duration {
        self.clock.now() + Duration::from_millis(self.preferences.long_press_millis.into())
    }

    fn is_long(&self, rest: Rest) -> bool {
        self.clock.now() >= rest.long_at
    }

    fn play(&mut self, rest: Rest) {
        let is_hidden = self.board.number(rest.cell).is_none();
        let played = if is_hidden && self.is_long(rest) != self.tools.flagging {
            self.preferences.mouse().mark(rest.cell)
        } else {
            Move::Open(rest.cell)
        };
        self.queue.trigger(Play(played));
    }
}

fn switch_tap_tool(mut tools: ResMut<TouchTools>) {
    tools.flagging = !tools.flagging;
}

pub(super) fn read_touches(
    mut picks: MessageReader<Pick>,
    mut gesture: ResMut<Gesture>,
    mut viewport: ResMut<Viewport>,
    mut taps: Taps,
    window: Single<&Window>,
) {
    for pick in picks.read().filter(|pick| pick.pointer.is_touch()) {
        taps.tools.in_use = true;
        match pick.action {
            PointerAction::Press(_) if pick.over != Over::Hud => {
                let is_alone = gesture.fingers.is_empty();
                let long_at = taps.long_from();
                let cell = pick.over.cell().filter(|_| is_alone);
                gesture.resting = cell.map(|cell| Rest { cell, pixel: pick.pixel, long_at });
                gesture.on_minimap = is_alone && pick.over == Over::Minimap;
                gesture.fingers.push((pick.pointer, pick.pixel));
                if gesture.on_minimap {
                    steer_by_minimap(&mut viewport, pick.pixel);
                }
            }
            PointerAction::Move { .. }
                if gesture.fingers.iter().any(|(id, _)| *id == pick.pointer) =>
            {
                let slop = SLOP * window.scale_factor();
                gesture.resting.take_if(|rest| rest.pixel.distance(pick.pixel) > slop);
                if gesture.resting.is_none() {
                    gesture.follow(pick, &mut viewport);
                }
            }
            PointerAction::Release(_) | PointerAction::Cancel => {
                gesture.fingers.retain(|(finger, _)| *finger != pick.pointer);
                if gesture.fingers.is_empty()
                    && let Some(rest) = gesture.resting.take()
                    && matches!(pick.action, PointerAction::Release(_))
                {
                    taps.play(rest);
                }
            }
            _ => {}
        }
    }
}

/// A long press acts while the finger is still down.
pub(super) fn hold_a_finger(
    mut gesture: ResMut<Gesture>,
    mut taps: Taps,
    redraw: Res<RedrawSchedule>,
) {
    if let Some(rest) = gesture.resting.take_if(|rest| taps.is_long(*rest)) {
        taps.play(rest);
    }
    if let Some(rest) = gesture.resting {
        redraw.wake_at(rest.long_at);
    }
}
