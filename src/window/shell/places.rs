//! Where the parts of the bar, the live counters and the tools go, in points.

use bevy_egui::egui::{Rangef, Rect, pos2, vec2};

use crate::ui::TARGET;

/// On a narrower screen the bar has two rows.
pub const WIDE: f32 = 540.0;
pub const TOOL_WIDTH: f32 = 60.0;
const TOOL_HEIGHT: f32 = 52.0;
const FACE_WIDTH: f32 = 52.0;
const COUNTER_WIDTHS: Rangef = Rangef { min: 50.0, max: 96.0 };

#[derive(Clone, Copy, PartialEq)]
pub enum ScreenShape {
    /// A message stands beside the tools, and a panel beside the board if there is room.
    Desk,
    /// One card stands above the tools.
    Upright,
    /// The tools stand at the right, and one card beside them.
    Sideways,
}

impl ScreenShape {
    pub fn of(screen: Rect) -> Self {
        if screen.height() < 420.0 && screen.aspect_ratio() > 1.15 {
            Self::Sideways
        } else if screen.width() >= 900.0
            || (screen.width() >= 600.0 && screen.aspect_ratio() > 1.15)
        {
            Self::Desk
        } else {
            Self::Upright
        }
    }
}

pub struct BarPlaces {
    pub rect: Rect,
    /// The menu, or Back.
    pub lead: Rect,
    /// The rest of the first row, but for the status.
    pub title: Rect,
    pub kind: Rect,
    pub mines: Rect,
    pub face: Rect,
    pub time: Rect,
    /// The place of Remaining and Turn.
    pub status: Rect,
    pub switch: Rect,
}

impl BarPlaces {
    pub fn new(screen: Rect, is_one_row: bool) -> Self {
        let (width, is_roomy) = (screen.width(), screen.width() >= 720.0);
        let first_height =
            if width >= WIDE && screen.height() >= 420.0 { 56.0 } else { TARGET + 4.0 };
        let first = Rangef::point(first_height / 2.0).expand(TARGET / 2.0);
        let second = if is_one_row { first } else { Rangef::new(first.max, first.max + TARGET) };
        let in_row =
            |row: Rangef, left: f32, right: f32| Rect::from_x_y_ranges(left..=right.max(left), row);

        let (edge, switch_width) = if is_roomy { (16.0, 104.0) } else { (6.0, 2.0 * TARGET) };
        let status_width = match width {
            960.0.. => 230.0,
            340.0.. => 104.0,
            _ => 80.0,
        };
        let lead = in_row(first, edge / 3.0, edge / 3.0 + TARGET);
        let switch = in_row(second, width - edge - switch_width, width - edge);
        let status = in_row(second, switch.left() - status_width, switch.left());
        let title = in_row(
            first,
            lead.right() + 2.0,
            if is_one_row { status.left() } else { width - edge },
        );

        let counter = match (is_one_row, is_roomy) {
            (true, true) => 116.0,
            (true, false) => 76.0,
            (false, _) => (width - FACE_WIDTH) / 2.0 - lead.right(),
        };
        let middle = (width / 2.0).min(title.right() - counter - FACE_WIDTH / 2.0);
        let face = in_row(first, middle - FACE_WIDTH / 2.0, middle + FACE_WIDTH / 2.0);
        let mines =
            in_row(first, face.left() - counter * if is_one_row { 0.8 } else { 1.0 }, face.left());
        let time = in_row(first, face.right(), title.right().min(face.right() + 130.0));
        let kind = if is_one_row {
            title.with_max_x(mines.left())
        } else {
            in_row(second, edge, status.left() - 4.0)
        };
        let rect = screen.with_max_y(if is_one_row { first_height } else { second.max });
        Self { rect, lead, title, kind, mines, face, time, status, switch }
    }
}

/// The strip at the top of `area`, and the place of each counter in it.
pub fn counter_places(area: Rect, count: usize) -> (Rect, Vec<Rect>) {
    let fits_in_a_row = area.width() >= count as f32 * COUNTER_WIDTHS.min;
    let columns = if fits_in_a_row { count.max(1) } else { count.div_ceil(2) };
    let size = vec2((area.width() / columns as f32).min(COUNTER_WIDTHS.max), TARGET);
    let corner = area.center_top() - vec2(size.x * columns as f32 / 2.0, 0.0);
    let place = |index: usize| vec2((index % columns) as f32, (index / columns) as f32) * size;
    let strip = area.with_max_y(area.top() + count.div_ceil(columns) as f32 * TARGET);
    (strip, (0..count).map(|index| Rect::from_min_size(corner + place(index), size)).collect())
}

#[derive(Clone)]
pub struct FooterPlaces {
    pub rect: Rect,
    pub tools: Vec<Rect>,
    /// The place of the Open/Flag switch.
    pub switch: Option<Rect>,
    pub has_a_card: bool,
}

impl FooterPlaces {
    pub fn new(shape: ScreenShape, area: Rect, tools: usize, has_a_switch: bool) -> Self {
        let slots = (tools + usize::from(has_a_switch)).max(1) as f32;
        let rect = match shape {
            ScreenShape::Desk => area.with_min_y(area.bottom() - TOOL_HEIGHT - 12.0),
            ScreenShape::Upright => area.with_min_y(area.bottom() - TOOL_HEIGHT - 8.0),
            ScreenShape::Sideways => area.with_min_x(area.right() - TOOL_WIDTH - 4.0),
        };
        // The length of a tool and of the switch along the footer, and where the first begins.
        let row = (rect.width() - 4.0).min(440.0);
        let (tool, switch) = match shape {
            ScreenShape::Desk => (TOOL_WIDTH, 140.0),
            ScreenShape::Upright if has_a_switch && row >= tools as f32 * TARGET + 108.0 => {
                let switch = (row - tools as f32 * 54.0).clamp(108.0, 148.0);
                ((row - switch) / tools as f32, switch)
            }
            ScreenShape::Upright => (row / slots, row / slots),
            ScreenShape::Sideways => (rect.height() / slots, rect.height() / slots),
        };
        let length = tools as f32 * tool + if has_a_switch { switch } else { 0.0 };
        let (mut start, before_the_switch) = match shape {
            ScreenShape::Desk => (rect.right() - 10.0 - length, 0),
            ScreenShape::Upright => (rect.center().x - length / 2.0, tools / 2),
            ScreenShape::Sideways => (rect.top(), tools / 2),
        };
        let mut next = |length: f32| {
            start += length;
            match shape {
                ScreenShape::Sideways => Rect::from_min_size(
                    pos2(rect.left() + 2.0, start - length),
                    vec2(TOOL_WIDTH, length),
                ),
                _ => Rect::from_center_size(
                    pos2(start - length / 2.0, rect.center().y),
                    vec2(length, TOOL_HEIGHT),
                ),
            }
        };
        let mut places = Vec::from_iter((0..before_the_switch).map(|_| next(tool)));
        let switch = has_a_switch.then(|| next(switch));
        places.extend((before_the_switch..tools).map(|_| next(tool)));
        Self { rect, tools: places, switch, has_a_card: false }
    }

    /// What the footer leaves of `area`.
    pub fn rest_of(&self, area: Rect) -> Rect {
        if self.rect.left() > area.left() {
            area.with_max_x(self.rect.left())
        } else {
            area.with_max_y(self.rect.top().max(area.top()))
        }
    }

    /// The width to the left of the buttons.
    pub fn room_for_a_card(&self) -> f32 {
        self.tools.iter().chain(&self.switch).map(Rect::left).fold(self.rect.right(), f32::min)
    }
}
