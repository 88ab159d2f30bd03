//! A replay's timeline with its guesses and mistakes, between its clock and its speed.

use std::sync::Arc;

use akna_language::text;
use akna_platform::Role;
use akna_teaching::{FindingKind, Review};
use bevy::prelude::Event;
use bevy_egui::egui::{Align2, Rect, Sense, Ui, vec2};

use crate::action::Action;
use crate::names::seconds;
use crate::shell::Hud;
use crate::ui::{TARGET, Type, WidgetList, paint_progress, stepper_at, strip};
use crate::viewer::{Viewer, paint_marker};

const CLOCK_WIDTH: f32 = 66.0;
const SPEED_WIDTH: f32 = 2.0 * TARGET + 40.0;
const SHORTEST_TRACK: f32 = 120.0;

/// Goes to this many milliseconds into the replay. Send it with `Queue::trigger`.
#[derive(Event)]
pub struct Seek(pub u32);

pub struct Timeline {
    millis: u32,
    length: f32,
    /// The game's own timer, which starts with its first cell.
    timer_millis: u32,
    speed: f32,
    review: Option<Arc<Review>>,
}

impl Timeline {
    pub fn of(viewer: &Viewer, timer_millis: u32) -> Self {
        let (millis, length) = (viewer.millis(), viewer.recording().millis().max(1) as f32);
        let (speed, review) = (viewer.speed(), viewer.review().cloned());
        Self { millis, length, timer_millis, speed, review }
    }

    /// The time, the track and the speed in one row, or else the track above the other two.
    pub fn show(&self, hud: &mut Hud, ui: &mut Ui) {
        let first = strip(ui, TARGET);
        let between =
            first.with_min_x(first.left() + CLOCK_WIDTH).with_max_x(first.right() - SPEED_WIDTH);
        let (track, row) = if between.width() >= SHORTEST_TRACK {
            (between, first)
        } else {
            (first, strip(ui, TARGET))
        };
        self.show_the_track(hud, ui, track);
        let (clock, stepper) =
            row.split_left_right_at_x(row.right() - SPEED_WIDTH.min(row.width() - 32.0));
        let clock = clock.with_max_x(clock.right().min(clock.left() + CLOCK_WIDTH));
        Type::HEADING.label(ui, clock, Align2::LEFT_CENTER, &seconds(self.timer_millis));
        let speed = text!("tool-speed", times = self.speed.to_string());
        match stepper_at(ui, stepper, &text!("name-speed"), &speed) {
            -1 => hud.act(Action::Slower),
            1 => hud.act(Action::Faster),
            _ => {}
        }
    }

    fn show_the_track(&self, hud: &mut Hud, ui: &Ui, whole: Rect) {
        let (palette, track) = (hud.palette(), whole.shrink2(vec2(8.0, 0.0)));
        let place = |millis: u32| track.lerp_inside(vec2(millis as f32 / self.length, 0.5));
        paint_progress(ui, track, self.millis as f32 / self.length);
        for finding in self.review.iter().flat_map(|review| &review.findings) {
            let side = match finding.kind {
                FindingKind::Pause { .. } => continue,
                FindingKind::ForcedGuess { .. } => -8.5,
                _ => 8.5,
            };
            let middle = place(finding.millis) + vec2(0.0, side);
            paint_marker(ui.painter(), middle, finding.kind, palette);
        }
        ui.painter().circle(place(self.millis), 6.5, palette.accent, (2.0, palette.panel));

        // It is no stop of Tab, since the arrow keys do the same.
        let response = ui.interact(whole, ui.id().with("timeline"), Sense::CLICK | Sense::DRAG);
        WidgetList::add_control(ui, &response, Role::Figure, &text!("name-timeline"));
        if let Some(pointer) = response.interact_pointer_pos() {
            let share = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
            hud.queue.trigger(Seek((share * self.length).round() as u32));
        }
    }
}
