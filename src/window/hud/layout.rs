//! The one step that shares the window out between the bar, the footer and the board.

use std::sync::Arc;

use bevy::math::Rect as PixelRect;
use bevy::prelude::{ResMut, Resource};
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align, Color32, FontId, Galley, Rect, pos2, vec2};

use super::message::{Message, Situation};
use super::style::Palette;
use super::tools::{Tool, tools};
use super::{Hud, bar};
use crate::window::board::Viewport;

const TOOL_HEIGHT: f32 = 52.0;
const PADDING: f32 = 14.0;
const TRACK_HEIGHT: f32 = 24.0;

/// In points.
#[derive(Resource)]
pub(super) struct FooterLayout {
    pub rect: Rect,
    /// The colour of a win or a loss.
    pub tone: Option<Color32>,
    pub text: Arc<Galley>,
    pub text_rect: Rect,
    /// For a replay's timeline, or the progress of long work.
    pub track: Rect,
    pub tools: Vec<(Rect, Tool)>,
}

pub(super) fn lay_out(mut hud: Hud, situation: Situation, mut viewport: ResMut<Viewport>) {
    let context = hud.context();
    let screen = context.viewport_rect();
    let (tools, message) = (tools(&situation), situation.message(&hud));

    // On a wide screen the message is beside the buttons, and on a narrow one above them.
    let is_wide = screen.width() >= 600.0;
    let (tools_width, beside_text, below_text, usual_height) = if is_wide {
        let tools_width = tools.len() as f32 * (screen.width() / 12.0).min(68.0);
        let height = if screen.height() < 480.0 { TOOL_HEIGHT + 2.0 } else { 72.0 };
        (tools_width, tools_width, 0.0, height)
    } else {
        (screen.width() - 8.0, 0.0, TOOL_HEIGHT, TOOL_HEIGHT + 50.0)
    };

    let text_width = (screen.width() - 2.0 * PADDING - beside_text).max(1.0);
    let job = set_in_type(&message, hud.palette(), text_width);
    let text = context.fonts_mut(|fonts| fonts.layout_job(job));
    let has_track = situation.activity.is_replay() || situation.progress().is_some();
    let content = text.size().y + if has_track { TRACK_HEIGHT } else { 0.0 };
    let rect = screen.with_min_y(screen.bottom() - (content + below_text + 12.0).max(usual_height));

    let corner = pos2(PADDING, rect.top() + (rect.height() - below_text - content) / 2.0 + 1.0);
    let text_rect = Rect::from_min_size(corner, text.size());
    let track = Rect::from_min_size(text_rect.left_bottom(), vec2(text_width, TRACK_HEIGHT));

    let tools_corner = if is_wide {
        rect.max - vec2(tools_width + 8.0, (usual_height + TOOL_HEIGHT) / 2.0)
    } else {
        rect.max - vec2(tools_width + 4.0, TOOL_HEIGHT + 2.0)
    };
    let size = vec2(tools_width / tools.len() as f32, TOOL_HEIGHT);
    let place =
        |slot: usize| Rect::from_min_size(tools_corner + vec2(slot as f32 * size.x, 0.0), size);
    let tools = (0..).map(place).zip(tools).collect();

    let scale = context.pixels_per_point();
    viewport.set_room(
        above(screen, usual_height, scale),
        above(screen, rect.height(), scale),
        scale,
    );
    hud.commands.insert_resource(FooterLayout {
        rect,
        tone: message.tone,
        text,
        text_rect,
        track,
        tools,
    });
}

/// What is left between the bar and a footer of this height.
fn above(screen: Rect, footer_height: f32, scale: f32) -> PixelRect {
    let bottom = (screen.bottom() - footer_height).max(bar::HEIGHT);
    let pixels = |points: f32| (points * scale).round();
    PixelRect::new(0.0, pixels(bar::HEIGHT), pixels(screen.right()), pixels(bottom))
}

fn set_in_type(message: &Message, palette: Palette, width: f32) -> LayoutJob {
    let format = |size, colour| TextFormat {
        valign: Align::Center,
        ..TextFormat::simple(FontId::proportional(size), colour)
    };
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    job.wrap.max_rows = 12;
    job.append(&message.headline, 0.0, format(18.0, message.tone.unwrap_or(palette.text)));
    let gap = if message.headline.is_empty() { 0.0 } else { 12.0 };
    let ink = if message.is_quiet { palette.weak() } else { palette.text };
    let body = message.lines.join("\n");
    // More than three lines' worth is set smaller, to leave the board its room.
    let is_long = body.len() as f32 * 6.5 > 3.0 * width;
    job.append(&body, gap, format(if is_long { 12.0 } else { 13.5 }, ink));
    job
}
