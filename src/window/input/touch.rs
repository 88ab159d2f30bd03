//! Fingers: a tap opens, a long press flags, a drag pans and a pinch zooms. Never two of them.

use std::time::Duration;

use bevy::picking::pointer::{PointerAction, PointerId};
use bevy::prelude::*;

use super::picking::{Over, Pick, steer_by_minimap};
use crate::field::Position;
use crate::game::{Board, Move};
use crate::window::WindowSystems;
use crate::window::session::Play;
use crate::window::settings::Preferences;
use crate::window::sleep::{Alarm, Clock};
use crate::window::view::Framing;

/// How far a finger may wander, in logical pixels, before it is dragging.
const SLOP: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gesture>()
        .init_resource::<TouchTools>()
        .add_systems(Update, read_touches.in_set(WindowSystems::Input));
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

    fn follow(&mut self, pick: &Pick, framing: &mut Framing) -> Option<()> {
        let (from, distance_before) = self.span()?;
        self.fingers.iter_mut().find(|(finger, _)| *finger == pick.pointer)?.1 = pick.pixel;
        let (to, distance) = self.span()?;
        if self.on_minimap {
            steer_by_minimap(framing, to);
        } else {
            framing.zoom_by(distance / distance_before, from);
            framing.pan_by(to - from);
        }
        Some(())
    }
}

fn read_touches(
    mut commands: Commands,
    mut picks: MessageReader<Pick>,
    mut gesture: ResMut<Gesture>,
    mut tools: ResMut<TouchTools>,
    mut framing: ResMut<Framing>,
    mut alarm: ResMut<Alarm>,
    window: Single<&Window>,
    preferences: Res<Preferences>,
    clock: Res<Clock>,
    board: Board,
) {
    let (now, flagging) = (clock.now(), tools.flagging);
    let mut act = |rest: Rest| {
        let is_long = now >= rest.long_at;
        let marks = is_long != flagging && board.number(rest.cell).is_none();
        commands.trigger(Play(if marks {
            preferences.mouse().mark(rest.cell)
        } else {
            Move::Open(rest.cell)
        }));
    };

    for pick in picks.read().filter(|pick| pick.pointer.is_touch()) {
        tools.in_use = true;
        match pick.action {
            PointerAction::Press(_) if pick.over != Over::Hud => {
                let is_alone = gesture.fingers.is_empty();
                let long_at = now + Duration::from_millis(preferences.long_press_millis.into());
                let cell = pick.over.cell().filter(|_| is_alone);
                gesture.resting = cell.map(|cell| Rest { cell, pixel: pick.pixel, long_at });
                gesture.on_minimap = is_alone && pick.over == Over::Minimap;
                gesture.fingers.push((pick.pointer, pick.pixel));
                if gesture.on_minimap {
                    steer_by_minimap(&mut framing, pick.pixel);
                }
            }
            PointerAction::Move { .. }
                if gesture.fingers.iter().any(|(id, _)| *id == pick.pointer) =>
            {
                let slop = SLOP * window.scale_factor();
                gesture.resting.take_if(|rest| rest.pixel.distance(pick.pixel) > slop);
                if gesture.resting.is_none() {
                    gesture.follow(pick, &mut framing);
                }
            }
            PointerAction::Release(_) | PointerAction::Cancel => {
                gesture.fingers.retain(|(finger, _)| *finger != pick.pointer);
                if gesture.fingers.is_empty()
                    && let Some(rest) = gesture.resting.take()
                    && matches!(pick.action, PointerAction::Release(_))
                {
                    act(rest);
                }
            }
            _ => {}
        }
    }

    if let Some(rest) = gesture.resting.take_if(|rest| now >= rest.long_at) {
        act(rest);
    }
    if let Some(rest) = gesture.resting {
        alarm.wake_at(rest.long_at);
    }
}
