//! Fingers: a tap opens, a long press flags, a drag pans and a pinch zooms. A touch does only
//! one of these.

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

/// How far the fingers may wander in all, in logical pixels, before they drag or pinch.
const SLOP: f32 = 10.0;
/// A finger that has set a flag may wander further, since it often slips as it is lifted.
const SLOP_AFTER_A_FLAG: f32 = 40.0;

pub(super) fn plugin(app: &mut App) {
    let in_use = app.world().resource::<SystemPreferences>().touch;
    app.init_resource::<Fingers>()
        .insert_resource(TouchScreen { in_use })
        .add_observer(follow_a_finger)
        .add_observer(|_: On<FingerPick>, mut screen: ResMut<TouchScreen>| screen.in_use = true)
        .add_observer(|_: On<FocusLost>, mut fingers: ResMut<Fingers>| *fingers = default())
        .add_observer(on(Action::SwitchTapTool, switch_tap_tool));
}

#[derive(Resource)]
pub struct TouchScreen {
    /// The touch screen is the main pointer or has been touched, so the Open and Flag switch shows.
    pub in_use: bool,
}

#[derive(Resource, Default)]
pub(super) struct Fingers {
    on_the_board: Vec<Finger>,
    on_the_hud: Vec<u64>,
    /// Once the fingers move the view, none of them plays until all have been lifted.
    move_the_view: bool,
    steer_the_minimap: bool,
}

struct Finger {
    id: u64,
    pixel: Vec2,
    /// Where the finger was when the view last followed it, or when the latest finger landed.
    anchor: Vec2,
    landed_at: Duration,
    /// The cell that the finger has yet to play.
    cell: Option<Position>,
    /// A frame has found the finger still down after the time of a long press.
    is_long: bool,
    /// The move that takes back the flag which its long press has set or removed.
    take_back: Option<Move>,
}

impl Fingers {
    pub fn pending(&self) -> Option<Move> {
        self.on_the_board.iter().rev().find_map(|finger| finger.cell).map(Move::Open)
    }

    fn put_down(&mut self, FingerPick { finger: id, pixel, over, .. }: FingerPick, now: Duration) {
        self.lift(id);
        // A finger on the HUD may be the hand that holds the phone, so no cell is played beside it.
        if over == Over::Hud {
            self.on_the_board.iter_mut().for_each(|finger| finger.cell = None);
            return self.on_the_hud.push(id);
        }
        self.steer_the_minimap =
            over == Over::Minimap && self.on_the_board.is_empty() && self.on_the_hud.is_empty();
        self.move_the_view |= self.steer_the_minimap;
        self.set_anchors();
        self.on_the_board.push(Finger {
            id,
            pixel,
            anchor: pixel,
            landed_at: now,
            cell: over.cell().filter(|_| !self.move_the_view && self.on_the_hud.is_empty()),
            is_long: false,
            take_back: None,
        });
    }

    fn lift(&mut self, id: u64) -> Option<Finger> {
        self.on_the_hud.retain(|&other| other != id);
        let lifted = self.on_the_board.extract_if(.., |finger| finger.id == id).next();
        self.move_the_view &= !self.on_the_board.is_empty();
        lifted
    }

    fn set_anchors(&mut self) {
        self.on_the_board.iter_mut().for_each(|finger| finger.anchor = finger.pixel);
    }

    fn have_wandered(&self, scale_factor: f32) -> bool {
        let has_flagged = matches!(self.on_the_board[..], [Finger { take_back: Some(_), .. }]);
        let way: f32 = self.on_the_board.iter().map(|it| it.anchor.distance(it.pixel)).sum();
        way > scale_factor * if has_flagged { SLOP_AFTER_A_FLAG } else { SLOP }
    }

    /// A long press that turns out to be the start of a pinch or a drag takes its flag back.
    fn begin_to_move_the_view(&mut self, viewport: &Viewport, queue: &mut Queue) {
        self.move_the_view = true;
        let view_can_move = self.on_the_board.len() > 1 || viewport.overflows();
        for finger in &mut self.on_the_board {
            finger.cell = None;
            if let Some(take_back) = finger.take_back.take().filter(|_| view_can_move) {
                queue.trigger(Play(take_back));
            }
        }
    }

    /// The view follows the first two fingers.
    fn steer(&mut self, viewport: &mut Viewport) {
        let ([first, second, ..] | [first @ second]) = &self.on_the_board[..] else { return };
        if self.steer_the_minimap {
            return viewport.steer_by_minimap(first.pixel);
        }
        let (from, to) = (first.anchor.midpoint(second.anchor), first.pixel.midpoint(second.pixel));
        let spread = first.pixel.distance(second.pixel).max(1.0)
            / first.anchor.distance(second.anchor).max(1.0);
        viewport.pinch_by(spread, from);
        viewport.pan_by(to - from);
        self.set_anchors();
    }
}

/// Turns a finger that rested on a cell into a move.
#[derive(SystemParam)]
pub(super) struct TapMoves<'w, 's> {
    queue: ResMut<'w, Queue>,
    view: Res<'w, RememberedView>,
    preferences: Res<'w, Preferences>,
    clock: Res<'w, Clock>,
    board: Board<'w, 's>,
}

impl TapMoves<'_, '_> {
    fn long_press(&self) -> Duration {
        Duration::from_millis(self.preferences.long_press_millis.into())
    }

    fn marks(&self, cell: Position, is_long: bool) -> bool {
        self.board.number(cell).is_none() && is_long != self.view.flagging
    }

    fn play(&mut self, cell: Position, is_long: bool) {
        let options = self.preferences.mouse();
        let played = if self.marks(cell, is_long) {
            options.mark(cell)
        } else if is_long {
            // A long press chords even if the options say that a tap does not.
            Move::Open(cell)
        } else {
            options.open(cell)
        };
        self.queue.trigger(Play(played));
    }
}

fn switch_tap_tool(mut view: ResMut<RememberedView>) {
    view.flagging = !view.flagging;
}

fn follow_a_finger(
    pick: On<FingerPick>,
    mut fingers: ResMut<Fingers>,
    mut viewport: ResMut<Viewport>,
    mut taps: TapMoves,
    window: Single<&Window>,
) {
    match pick.phase {
        TouchPhase::Started => fingers.put_down(*pick, taps.clock.now()),
        TouchPhase::Canceled => _ = fingers.lift(pick.finger),
        TouchPhase::Moved | TouchPhase::Ended => {}
    }
    // Windows reports a pen that hovers as a finger that moves without having come down.
    if let Some(finger) = fingers.on_the_board.iter_mut().find(|it| it.id == pick.finger) {
        finger.pixel = pick.pixel;
        if fingers.move_the_view || fingers.have_wandered(window.scale_factor()) {
            fingers.begin_to_move_the_view(&viewport, &mut taps.queue);
            fingers.steer(&mut viewport);
        }
    }
    if pick.phase == TouchPhase::Ended
        && let Some(Finger { cell: Some(cell), is_long, .. }) = fingers.lift(pick.finger)
    {
        // The clock cannot time the touch, since the finger may have left long before this frame.
        let length = event_details::length_of_touch(pick.finger);
        taps.play(cell, length.map_or(is_long, |length| length >= taps.long_press()));
    }
}

/// A long press flags while the finger is still down. It opens only when the finger is lifted,
/// because until then it can still become a drag.
pub(super) fn time_long_presses(
    mut fingers: ResMut<Fingers>,
    mut taps: TapMoves,
    viewport: Res<Viewport>,
    redraw: Res<RedrawSchedule>,
) {
    for finger in &mut fingers.on_the_board {
        let long_at = finger.landed_at + taps.long_press();
        finger.is_long = taps.clock.now() >= long_at;
        if !finger.is_long {
            redraw.wake_at(long_at);
        }
    }
    match &mut fingers.on_the_board[..] {
        [finger] if finger.is_long => {
            if let Some(cell) = finger.cell.take_if(|cell| taps.marks(*cell, true)) {
                let take_back = if taps.board.is_flagged(cell) { Move::Flag } else { Move::Unflag };
                finger.take_back = Some(take_back(cell));
                taps.play(cell, true);
            }
        }
        // Two fingers that rest together for so long are about to pinch.
        [_, second, ..] if second.is_long => {
            fingers.begin_to_move_the_view(&viewport, &mut taps.queue);
        }
        _ => {}
    }
}
