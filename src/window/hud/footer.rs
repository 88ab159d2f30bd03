//! The footer: the message of the moment and the buttons that fit it.

use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Sense, Stroke};

use super::layout::FooterLayout;
use super::message::Situation;
use super::{Hud, timeline, widgets};
use crate::window::notices::Notices;

pub(super) fn show(mut hud: Hud, situation: Situation, layout: Res<FooterLayout>) {
    let (mut ui, palette) = (hud.background("footer"), hud.palette());
    let (fill, rule) = match layout.tone {
        Some(tone) => (palette.panel.lerp_to_gamma(tone, 0.14), Stroke::new(3.0, tone)),
        None => (palette.panel, Stroke::new(1.0, palette.shade(0.12))),
    };
    ui.painter().rect_filled(layout.rect, 0.0, fill);
    ui.painter().hline(layout.rect.x_range(), layout.rect.top() + rule.width / 2.0, rule);

    ui.painter().galley(layout.text_rect.min, layout.text.clone(), palette.text);
    if ui.interact(layout.text_rect, ui.id().with("message"), Sense::CLICK).clicked() {
        hud.commands.run_system_cached(|mut notices: ResMut<Notices>| notices.clear());
    }
    if situation.activity.is_replay() {
        timeline::show_replay(
            &mut hud,
            &mut ui,
            layout.track,
            &situation.viewer,
            &situation.review,
        );
    } else if let Some(share) = situation.progress() {
        timeline::show_progress(&ui, layout.track, share, palette);
    }

    for (rect, tool) in &layout.tools {
        let caption = hud.say(tool.caption.clone());
        if widgets::tool(&mut ui, *rect, tool.icon, &caption, tool.emphasis, palette) {
            hud.act(tool.action);
        }
    }
}
