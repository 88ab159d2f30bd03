//! The footer: the message of the moment and the buttons that fit it. The board gets the rest.

use bevy::math::Rect as PixelRect;
use bevy::prelude::ResMut;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{FontId, Rect, Sense, Stroke, pos2, vec2};

use super::icons::Icon;
use super::message::{Message, Situation};
use super::widgets::{self, Emphasis};
use super::{Hud, bar, timeline};
use crate::game::Phase;
use crate::language::{Text, text};
use crate::window::action::Action;
use crate::window::notices::Notices;
use crate::window::view::Framing;

const TOOL_HEIGHT: f32 = 52.0;
const PADDING: f32 = 14.0;
const TRACK_HEIGHT: f32 = 24.0;

struct Tool(Icon, Text, Action, Emphasis);

pub(super) fn show(mut hud: Hud, situation: Situation, mut framing: ResMut<Framing>) {
    let (mut ui, palette) = (hud.background("footer"), hud.palette());
    let screen = ui.max_rect();
    let (tools, message) = (tools(&situation), situation.message(&hud));

    // On a wide screen the message is beside the buttons, and on a narrow one above them.
    let is_wide = screen.width() >= 600.0;
    let tools_width = match is_wide {
        true => tools.len() as f32 * (screen.width() / 12.0).min(68.0),
        false => screen.width() - 8.0,
    };
    let text_width = screen.width() - 2.0 * PADDING - if is_wide { tools_width } else { 0.0 };
    let text = ui.painter().layout_job(lay_out(&message, &hud, text_width.max(1.0)));
    let has_track = situation.viewer.is_some() || situation.progress().is_some();
    let content = text.size().y + if has_track { TRACK_HEIGHT } else { 0.0 };

    let usual = match is_wide {
        true if screen.height() < 480.0 => TOOL_HEIGHT + 2.0,
        true => 72.0,
        false => TOOL_HEIGHT + 50.0,
    };
    let below_text = if is_wide { 0.0 } else { TOOL_HEIGHT };
    let footer = screen.with_min_y(screen.bottom() - (content + below_text + 12.0).max(usual));
    leave_room(&mut framing, screen, [usual, footer.height()], ui.pixels_per_point());

    let fill = message.tone.map_or(palette.panel, |tone| palette.panel.lerp_to_gamma(tone, 0.14));
    let rule =
        message.tone.map_or(Stroke::new(1.0, palette.shade(0.12)), |tone| Stroke::new(3.0, tone));
    ui.painter().rect_filled(footer, 0.0, fill);
    ui.painter().hline(footer.x_range(), footer.top() + rule.width / 2.0, rule);

    let corner = pos2(PADDING, footer.top() + (footer.height() - below_text - content) / 2.0 + 1.0);
    let text_rect = Rect::from_min_size(corner, text.size());
    ui.painter().galley(corner, text, palette.text);
    if ui.interact(text_rect, ui.id().with("message"), Sense::CLICK).clicked() {
        hud.commands.run_system_cached(|mut notices: ResMut<Notices>| notices.clear());
    }
    let track =
        Rect::from_min_size(text_rect.left_bottom(), vec2(text_width.max(1.0), TRACK_HEIGHT));
    if let Some(viewer) = &situation.viewer {
        timeline::show_replay(&mut hud, &mut ui, track, viewer);
    } else if let Some(share) = situation.progress() {
        timeline::show_progress(&ui, track, share, palette);
    }

    let size = vec2(tools_width / tools.len() as f32, TOOL_HEIGHT);
    let top = if is_wide {
        footer.bottom() - (usual + TOOL_HEIGHT) / 2.0
    } else {
        footer.bottom() - TOOL_HEIGHT - 2.0
    };
    let left = screen.right() - tools_width - if is_wide { 8.0 } else { 4.0 };
    for (slot, Tool(icon, caption, action, emphasis)) in tools.into_iter().enumerate() {
        let rect = Rect::from_min_size(pos2(left + slot as f32 * size.x, top), size);
        if widgets::tool(&mut ui, rect, icon, &hud.say(caption), emphasis, palette) {
            hud.commands.trigger(action);
        }
    }
}

fn leave_room(framing: &mut Framing, screen: Rect, footer_heights: [f32; 2], scale: f32) {
    let [room, free] = footer_heights.map(|height| {
        let bottom = (screen.bottom() - height).max(bar::HEIGHT);
        let [top, right, bottom] =
            [bar::HEIGHT, screen.right(), bottom].map(|points| (points * scale).round());
        PixelRect::new(0.0, top, right, bottom)
    });
    framing.set_room(room, free, scale);
}

fn lay_out(message: &Message, hud: &Hud, width: f32) -> LayoutJob {
    let palette = hud.palette();
    let format = |size, colour| TextFormat {
        valign: bevy_egui::egui::Align::Center,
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

fn tools(situation: &Situation) -> Vec<Tool> {
    use Emphasis::*;
    let on_if = |is_on| if is_on { Strong } else { Plain };
    let usable_if = |is_usable| if is_usable { Plain } else { Disabled };
    let new_game = |emphasis| Tool(Icon::New, text!("tool-new"), Action::NewGame, emphasis);
    let speed = |times: f32| {
        Tool(Icon::Speed, text!("tool-speed", times = times.to_string()), Action::Speed, Plain)
    };
    let pause = |is_running, emphasis| match is_running {
        true => Tool(Icon::Pause, text!("tool-pause"), Action::Pause, emphasis),
        false => Tool(Icon::Play, text!("tool-resume"), Action::Pause, Strong),
    };
    let (board, phase) = (&situation.board, situation.board.phase());
    let undo = Tool(Icon::Undo, text!("tool-undo"), Action::Undo, usable_if(board.can_undo()));
    let odds =
        Tool(Icon::Odds, text!("tool-odds"), Action::Odds, on_if(situation.advice.shows_odds));

    if let Some(viewer) = &situation.viewer {
        vec![
            Tool(Icon::Back, text!("tool-back"), Action::StepBack, Plain),
            pause(viewer.is_playing(), Plain),
            Tool(Icon::On, text!("tool-on"), Action::StepOn, Plain),
            speed(viewer.speed()),
            Tool(
                Icon::Pointer,
                text!("tool-take-over"),
                Action::TakeOver,
                usable_if(!phase.is_over()),
            ),
            Tool(Icon::Close, text!("tool-close"), Action::Escape, Plain),
        ]
    } else if phase == Phase::Dealing {
        vec![Tool(Icon::Close, text!("tool-cancel"), Action::Escape, Plain)]
    } else if phase.is_over() {
        let replay = Tool(Icon::Play, text!("tool-replay"), Action::WatchReplay, Plain);
        vec![
            undo,
            replay,
            Tool(Icon::Retry, text!("tool-retry"), Action::Retry, Plain),
            new_game(Strong),
        ]
    } else if let Some(autopilot) = &situation.autopilot {
        let stop = Tool(Icon::Stop, text!("tool-stop"), Action::WatchSolver, Strong);
        vec![odds, speed(autopilot.speed()), stop, new_game(Plain)]
    } else {
        let flag = Tool(
            Icon::Flag,
            text!("tool-flag"),
            Action::SwitchTapTool,
            on_if(situation.touch.flagging),
        );
        let hint = Tool(Icon::Hint, text!("tool-hint"), Action::Hint, Plain);
        let pause = pause(situation.paused.is_none(), usable_if(phase == Phase::Playing));
        let flag = situation.touch.in_use.then_some(flag);
        flag.into_iter().chain([hint, odds, undo, pause, new_game(Plain)]).collect()
    }
}
