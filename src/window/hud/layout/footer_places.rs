//! Where the footer and its buttons go.

use bevy_egui::egui::{Rect, pos2, vec2};

use super::Shape;
use crate::hud::situation::Situation;
use crate::hud::tools::{MainTool, Tool, main_tool, tools};
use crate::hud::widgets::{Emphasis, TARGET};

const HEIGHT: f32 = 64.0;
const TOOL_HEIGHT: f32 = 52.0;
const TOOL_WIDTH: f32 = 60.0;
const MAIN_TOOL_WIDTH: f32 = 132.0;
const MAIN_TOOL_GAP: f32 = 12.0;

/// In points.
pub struct FooterPlaces {
    pub rect: Rect,
    pub tools: Vec<(Rect, Tool)>,
    pub main: Option<(Rect, MainTool)>,
}

impl FooterPlaces {
    pub(super) fn new(shape: Shape, area: Rect, situation: &Situation) -> Self {
        let (tools, main) = (tools(situation, shape == Shape::Desk), main_tool(situation));
        match shape {
            Shape::Desk => {
                // The face is near enough for a new game, until this one is over.
                let is_over = situation.board.phase().is_over();
                let main = main.filter(|&it| is_over || it != MainTool::NewGame(Emphasis::Plain));
                Self::at_the_end_of_a_row(area, tools, main)
            }
            Shape::Upright => Self::round_the_main_tool(area, tools, main),
            Shape::Sideways => Self::in_a_column(area, tools, main),
        }
    }

    /// What the footer leaves of `area`.
    pub(super) fn rest_of(&self, area: Rect) -> Rect {
        if self.rect.left() > area.left() {
            area.with_max_x(self.rect.left())
        } else {
            area.with_max_y(self.rect.top().max(area.top()))
        }
    }

    pub(super) fn room_for_text(&self) -> f32 {
        let buttons =
            self.tools.iter().map(|(rect, _)| rect).chain(self.main.iter().map(|(rect, _)| rect));
        buttons.map(Rect::left).fold(self.rect.right(), f32::min)
    }

    /// The buttons stay where they are.
    pub(super) fn grow_to(&mut self, height: f32) {
        self.rect.min.y = self.rect.top().min(self.rect.bottom() - height);
    }

    pub(super) fn leave_out_the_main_tool(&mut self) {
        self.main = None;
    }

    pub(super) fn narrow_the_main_tool(&mut self) {
        if let Some((rect, _)) = &mut self.main {
            *rect = in_row(self.rect, rect.right() + MAIN_TOOL_GAP - TOOL_WIDTH, TOOL_WIDTH);
        }
    }

    fn at_the_end_of_a_row(area: Rect, tools: Vec<Tool>, main: Option<MainTool>) -> Self {
        let rect = area.with_min_y(area.bottom() - HEIGHT);
        let left = rect.right() - 10.0 - tools.len() as f32 * TOOL_WIDTH;
        Self {
            rect,
            tools: (0..)
                .map(|slot| in_row(rect, left + slot as f32 * TOOL_WIDTH, TOOL_WIDTH))
                .zip(tools)
                .collect(),
            main: main.map(|main| {
                (in_row(rect, left - MAIN_TOOL_GAP - MAIN_TOOL_WIDTH, MAIN_TOOL_WIDTH), main)
            }),
        }
    }

    fn round_the_main_tool(area: Rect, tools: Vec<Tool>, main: Option<MainTool>) -> Self {
        let rect = area.with_min_y(area.bottom() - HEIGHT + 4.0);
        let row_width = (rect.width() - 4.0).min(440.0);
        let main_width = match main {
            None => 0.0,
            Some(_) if row_width >= 4.0 * TARGET + 108.0 => {
                (row_width - 4.0 * 54.0).clamp(108.0, 148.0)
            }
            Some(_) => row_width / 5.0,
        };
        let width = (row_width - main_width) / tools.len() as f32;
        let (left, half) = (rect.center().x - row_width / 2.0, tools.len() / 2);
        let place = |slot: usize| {
            in_row(
                rect,
                left + slot as f32 * width + if slot < half { 0.0 } else { main_width },
                width,
            )
        };
        let gap = if main_width > 2.0 * TARGET { 4.0 } else { 0.0 };
        let middle = in_row(rect, left + half as f32 * width + gap, main_width - 2.0 * gap);
        Self {
            rect,
            tools: (0..).map(place).zip(tools).collect(),
            main: main.map(|main| (middle, main)),
        }
    }

    /// More than six stand in two columns.
    fn in_a_column(area: Rect, tools: Vec<Tool>, main: Option<MainTool>) -> Self {
        let (half, mains) = (tools.len() / 2, usize::from(main.is_some()));
        let (columns, width) = if tools.len() > 6 { (2, 52.0) } else { (1, TOOL_WIDTH) };
        let rect = area.with_min_x(area.right() - columns as f32 * width - 4.0);
        let size = vec2(width, rect.height() / (tools.len() + mains).div_ceil(columns) as f32);
        let place = |slot: usize| {
            let spot = vec2((slot % columns) as f32, (slot / columns) as f32);
            Rect::from_min_size(rect.min + vec2(2.0, 0.0) + spot * size, size)
        };
        let slots = (0..half).chain(half + mains..);
        Self {
            rect,
            tools: slots.map(place).zip(tools).collect(),
            main: main.map(|main| (place(half), main)),
        }
    }
}

fn in_row(footer: Rect, left: f32, width: f32) -> Rect {
    Rect::from_min_size(pos2(left, footer.center().y - TOOL_HEIGHT / 2.0), vec2(width, TOOL_HEIGHT))
}
