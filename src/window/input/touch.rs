//! Fingers: a tap opens, a long press flags, a drag pans and a pinch zooms. Never two of them.

use std::time::Duration;

use akna_field::Position;
use akna_game::{Board, Move, Queue};
use akna_platform::{Clock, RedrawSchedule, SystemPreferences, event_details};
use bevy::ecs::system::SystemParam;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::events::{FingerPick, FocusLost};
use super::picking::Over;
use crate::action::{Action, on};
use crate::board::Viewport;
use crate::preferences::{Preferences, RememberedView};
use crate::session::Play;

/// How far a finger may wander, in logical pixels, before it is dragging.
const SLOP: f32 = 10.0;
/// The same after a long press has flagged. A finger often slips as it is lifted.
const SLOP_AFTER_A_FLAG: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    let in_use = app.world().resource::<SystemPreferences>().touch;
    app.init_resource::<Gesture>()
        .insert_resource(TouchScreen { in_use })
        .add_observer(follow_a_finger)
        .add_observer(|_: On<FingerPick>, mut screen: ResMut<TouchScreen>| screen.in_use = true)
        .add_observer(|_: On<FocusLost>, mut gesture: ResMut<Gesture>| *gesture = default())
        .add_observer(on(Action::SwitchTapTool, switch_tap_tool));
}

#[derive(Resource)]
pub struct TouchScreen {
    /// It is the main pointer or has been touched, so the Open and Flag switch is worth its place.
    pub in_use: bool,
}

#[derive(Resource, Default)]
pub(super) struct Gesture {
    /// Those that came down on the board.
    fingers: Vec<(u64, Vec2)>,
    fingers_on_the_hud: Vec<u64>,
    /// A lone finger that has neither moved nor acted.
    resting: Option<Rest>,
    /// A lone finger that has marked a cell and is still down, and the move that takes that back.
    marked: Option<(Rest, Move)>,
    on_minimap: bool,
}

#[derive(Clone, Copy)]
struct Rest {
    cell: Position,
    pixel: Vec2,
    since: Duration,
    /// A frame has found it still down after the time of a long press.
    is_long: bool,
}

impl Gesture {
    pub fn pending(&self) -> Option<Move> {
        self.resting.map(|rest| Move::Open(rest.cell))
    }

    fn put_down(&mut self, pick: FingerPick, now: Duration) {
        self.lift(pick.finger);
        let is_alone = self.fingers.is_empty() && self.fingers_on_the_hud.is_empty();
        let cell = pick.over.cell().filter(|_| is_alone);
        self.resting =
            cell.map(|cell| Rest { cell, pixel: pick.pixel, since: now, is_long: false });
        self.on_minimap = is_alone && pick.over == Over::Minimap;
        if pick.over == Over::Hud {
            self.fingers_on_the_hud.push(pick.finger);
        } else {
            self.fingers.push((pick.finger, pick.pixel));
        }
    }

    fn is_on_the_board(&self, wanted: u64) -> bool {
        self.fingers.iter().any(|&(finger, _)| finger == wanted)
    }

    fn lift(&mut self, lifted: u64) {
        self.marked = None;
        self.fingers.retain(|&(finger, _)| finger != lifted);
        self.fingers_on_the_hud.retain(|&finger| finger != lifted);
    }

    /// The middle of the first two fingers, and their distance.
    fn span(&self) -> Option<(Vec2, f32)> {
        let (first, second) = (self.fingers.first()?.1, self.fingers.iter().take(2).next_back()?.1);
        Some((first.midpoint(second), first.distance(second).max(1.0)))
    }

    fn move_the_view(&mut self, pick: FingerPick, viewport: &mut Viewport) -> Option<()> {
        let (from, distance_before) = self.span()?;
        self.fingers.iter_mut().find(|(finger, _)| *finger == pick.finger)?.1 = pick.pixel;
        let (to, distance) = self.span()?;
        if self.on_minimap {
            viewport.steer_by_minimap(to);
            return Some(());
        }
        // A pinch ends where the board fits, since no finger could hit that size exactly.
        if distance > distance_before || (distance < distance_before && viewport.overflows()) {
            viewport.zoom_by(distance / distance_before, from);
        }
        viewport.pan_by(to - from);
        Some(())
    }
}

/// Turns a finger that rested on a cell into a move.
#[derive(SystemParam)]
pub(super) struct Taps<'w, 's> {
    queue: ResMut<'w, Queue>,
    view: Res<'w, RememberedView>,
    preferences: Res<'w, Preferences>,
    clock: Res<'w, Clock>,
    board: Board<'w, 's>,
}

impl Taps<'_, '_> {
    fn long_press(&self) -> Duration {
        Duration::from_millis(self.preferences.long_press_millis.into())
    }

    fn marks(&self, rest: Rest) -> bool {
        self.board.number(rest.cell).is_none() && rest.is_long != self.view.flagging
    }

    fn play(&mut self, rest: Rest) {
        let options = self.preferences.mouse();
        let played = if self.marks(rest) {
            options.mark(rest.cell)
        } else if rest.is_long {
            // It chords even where a tap does not.
            Move::Open(rest.cell)
        } else {
            options.open(rest.cell)
        };
        self.queue.trigger(Play(played));
    }
}

fn switch_tap_tool(mut view: ResMut<RememberedView>) {
    view.flagging = !view.flagging;
}

fn follow_a_finger(
    pick: On<FingerPick>,
    mut gesture: ResMut<Gesture>,
    mut viewport: ResMut<Viewport>,
    mut taps: Taps,
    window: Single<&Window>,
) {
    let slop = SLOP * window.scale_factor();
    let has_left = |rest: &mut Rest| rest.pixel.distance(pick.pixel) > slop;
    match pick.phase {
        TouchPhase::Started => {
            gesture.put_down(*pick, taps.clock.now());
            if gesture.on_minimap {
                viewport.steer_by_minimap(pick.pixel);
            }
        }
        // Windows reports a pen that hovers as a finger that moves without having come down.
        TouchPhase::Moved if !gesture.is_on_the_board(pick.finger) => {}
        TouchPhase::Moved => {
            gesture.resting.take_if(has_left);
            let is_a_drag = |(rest, _): &mut (Rest, Move)| {
                rest.pixel.distance(pick.pixel) > SLOP_AFTER_A_FLAG * window.scale_factor()
            };
            if let Some((_, back)) =
                gesture.marked.take_if(is_a_drag).filter(|_| viewport.overflows())
            {
                taps.queue.trigger(Play(back));
            }
            if gesture.resting.is_none() {
                gesture.move_the_view(*pick, &mut viewport);
            }
        }
        TouchPhase::Ended => {
            gesture.lift(pick.finger);
            gesture.resting.take_if(has_left);
            if let Some(mut rest) = gesture.resting.take() {
                // The time of this frame says nothing: the finger may have left long before it.
                if let Some(length) = event_details::length_of_touch(pick.finger) {
                    rest.is_long = length >= taps.long_press();
                }
                taps.play(rest);
            }
        }
        TouchPhase::Canceled => {
            gesture.lift(pick.finger);
            gesture.resting = None;
        }
    }
}

/// A long press flags while the finger is still down. It opens only when the finger is lifted,
/// because until then it can still become a drag.
pub(super) fn hold_a_finger(
    mut gesture: ResMut<Gesture>,
    mut taps: Taps,
    redraw: Res<RedrawSchedule>,
) {
    let Some(rest) = &mut gesture.resting else { return };
    let long_at = rest.since + taps.long_press();
    if taps.clock.now() < long_at {
        return redraw.wake_at(long_at);
    }
    rest.is_long = true;
    if let Some(rest) = gesture.resting.take_if(|rest| taps.marks(*rest)) {
        let back = if taps.board.is_flagged(rest.cell) { Move::Flag } else { Move::Unflag };
        gesture.marked = Some((rest, back(rest.cell)));
        taps.play(rest);
    }
}
