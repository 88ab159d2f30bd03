//! The track under a message: a replay's timeline with its moments, or the progress of long work.

use bevy_egui::egui::{Rect, Sense, Stroke, Ui, vec2};

use super::Hud;
use super::palette::Palette;
use super::review::paint_marker;
use super::widgets::{TARGET, strip};
use crate::teaching::FindingKind;
use crate::window::coach::GameReview;
use crate::window::replay::{Seek, Viewer};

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

pub(super) fn show_replay(hud: &mut Hud, ui: &mut Ui, viewer: &Viewer, review: &GameReview) {
    let whole = strip(ui, TARGET);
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
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = ((pointer.x - track.left()) / track.width()).clamp(0.0, 1.0);
        hud.queue.trigger(Seek((share * length).round() as u32));
    }
}
