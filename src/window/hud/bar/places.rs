//! Where the bar's parts go: in one row, or on a narrow screen in two.

use bevy_egui::egui::{Rangef, Rect, vec2};

use crate::hud::widgets::TARGET;

const ONE_ROW_FROM: f32 = 540.0;
/// A page's bar has only its title beside the status.
const ONE_ROW_ON_A_PAGE_FROM: f32 = 340.0;
const FACE_WIDTH: f32 = 52.0;

/// In points. On a page, Back takes the menu's place.
pub struct BarPlaces {
    pub rect: Rect,
    pub menu: Rect,
    pub title: Rect,
    pub kind: Rect,
    pub mines: Rect,
    pub face: Rect,
    pub time: Rect,
    /// Remaining and Turn.
    pub figures: Rect,
    pub switch: Rect,
}

impl BarPlaces {
    pub fn new(screen: Rect, is_a_page: bool) -> Self {
        let width = screen.width();
        let is_one_row = width >= if is_a_page { ONE_ROW_ON_A_PAGE_FROM } else { ONE_ROW_FROM };
        let first_height = if is_one_row && screen.height() >= 420.0 { 56.0 } else { TARGET + 4.0 };
        let first = Rangef::point(first_height / 2.0).expand(TARGET / 2.0);
        let second = if is_one_row { first } else { Rangef::new(first.max, first.max + TARGET) };
        let in_row =
            |row: Rangef, left: f32, right: f32| Rect::from_x_y_ranges(left..=right.max(left), row);

        let (edge, switch_width) = if width >= 720.0 { (16.0, 104.0) } else { (6.0, 2.0 * TARGET) };
        let figures_width = match width {
            960.0.. => 230.0,
            340.0.. => 104.0,
            _ => 80.0,
        };
        let menu = in_row(first, edge / 3.0, edge / 3.0 + TARGET);
        let switch = in_row(second, width - edge - switch_width, width - edge);
        let figures = in_row(second, switch.left() - figures_width, switch.left());
        let end_of_first = if is_one_row { figures.left() } else { width - edge };

        let counter = match is_one_row {
            true => {
                if width >= 720.0 {
                    116.0
                } else {
                    76.0
                }
            }
            false => (width - FACE_WIDTH) / 2.0 - menu.right(),
        };
        let middle = (width / 2.0).min(end_of_first - counter - FACE_WIDTH / 2.0);
        let face = in_row(first, middle - FACE_WIDTH / 2.0, middle + FACE_WIDTH / 2.0);
        let mines = in_row(
            first,
            face.left() - if is_one_row { counter * 0.8 } else { counter },
            face.left(),
        );
        let time = in_row(first, face.right(), end_of_first.min(face.right() + 130.0));
        let kind = match is_one_row {
            true => in_row(first, menu.right() + 2.0, mines.left()),
            false => in_row(second, edge, figures.left() - 4.0),
        };
        let title = in_row(first, menu.right() + 2.0, end_of_first);
        let height = if is_one_row { first_height } else { second.max };
        let rect = Rect::from_min_size(screen.min, vec2(width, height));
        Self { rect, menu, title, kind, mines, face, time, figures, switch }
    }
}
