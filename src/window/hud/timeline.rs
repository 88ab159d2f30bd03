//! The track under a message: a replay's timeline with its moments, or the progress of long work.

use akna_language::text;
use akna_platform::Role;
use akna_teaching::FindingKind;
use bevy_egui::egui::{Align2, Rect, Sense, Stroke, Ui, vec2};

use super::palette::Palette;
use super::review::paint_marker;
use super::situation::Situation;
use super::typography::Type;
use super::widgets::{Roll, TARGET, stepper_at, strip};
use super::{Hud, seconds};
use crate::action::Action;
use crate::coach::GameReview;
use crate::replay::{Seek, Viewer};

const CLOCK_WIDTH: f32 = 66.0;
const SPEED_WIDTH: f32 = 2.0 * TARGET + 40.0;
const SHORTEST_TRACK: f32 = 120.0;

pub(super) fn show_progress(ui: &mut Ui, share: f32) {
    let track = strip(ui, 16.0);
    paint_rail(ui, track, share);
}

fn paint_rail(ui: &Ui, track: Rect, share: f32) {
    let palette = Palette::of(ui);
    let rail = Rect::from_center_size(track.center(), vec2(track.width(), 5.0));
    ui.painter().rect_filled(rail, 2.5, palette.track());
    ui.painter().rect_filled(
        rail.with_max_x(rail.lerp_inside(vec2(share, 0.0)).x),
        2.5,
        palette.accent,
    );
}

/// The time, the track and the speed in one row, or else the track above the other two.
pub(super) fn show_replay(hud: &mut Hud, ui: &mut Ui, situation: &Situation) {
    let first = strip(ui, TARGET);
    let (track, row) = match first.width() >= CLOCK_WIDTH + SHORTEST_TRACK + SPEED_WIDTH {
        true => (
            first.with_min_x(first.left() + CLOCK_WIDTH).with_max_x(first.right() - SPEED_WIDTH),
            first,
        ),
        false => (first, strip(ui, TARGET)),
    };
    show_the_track(hud, ui, track, &situation.viewer, &situation.review);
    let speed_width = SPEED_WIDTH.min(row.width() - 32.0);
    let clock = row.with_max_x(row.left() + CLOCK_WIDTH.min(row.width() - speed_width));
    let time = seconds(situation.board.timer_millis());
    Type::HEADING.paint(ui, clock, Align2::LEFT_CENTER, &time, hud.palette().text);
    let speed = hud.say(text!("tool-speed", times = situation.viewer.speed().to_string()));
    match stepper_at(
        ui,
        row.with_min_x(row.right() - speed_width),
        &hud.say(text!("name-speed")),
        &speed,
    ) {
        -1 => hud.act(Action::Slower),
        1 => hud.act(Action::Faster),
        _ => {}
    }
}

fn show_the_track(hud: &mut Hud, ui: &Ui, whole: Rect, viewer: &Viewer, review: &GameReview) {
    let (palette, track) = (hud.palette(), whole.shrink2(vec2(8.0, 0.0)));
    let length = viewer.length().max(1) as f32;
    let place = |millis: u32| track.lerp_inside(vec2(millis as f32 / length, 0.5));
    paint_rail(ui, track, viewer.millis() as f32 / length);
    for finding in review.findings() {
        let side = match finding.kind {
            FindingKind::Pause { .. } => continue,
            FindingKind::ForcedGuess { .. } => -8.5,
            _ => 8.5,
        };
        paint_marker(ui.painter(), place(finding.millis) + vec2(0.0, side), finding.kind, palette);
    }
    ui.painter().circle(
        place(viewer.millis()),
        6.5,
        palette.accent,
        Stroke::new(2.0, palette.panel),
    );

    let response = ui.interact(whole, ui.id().with("timeline"), Sense::CLICK | Sense::DRAG);
    // The arrow keys do the same.
    Roll::enter(ui, &response, Role::Figure, &hud.say(text!("name-timeline")));
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
        hud.queue.trigger(Seek((share * length).round() as u32));
    }
}
