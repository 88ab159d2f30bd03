//! Paints sets of hidden cells: shaded with the mines that they hold, or only outlined.

use akna_field::Position;
use akna_language::{Text, text};
use akna_teaching::{Picture, Region, Shade};
use bevy_egui::egui::{Align2, Color32, Mesh, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use rustc_hash::FxHashSet;

use super::letters::colour_of;
use crate::shell::{BoardPainter, Hud};
use crate::ui::Type;

/// Cells by their place on the screen, right and down, where the board may be turned.
struct CellPatch {
    spots: FxHashSet<[i32; 2]>,
    /// The cell at spot zero.
    origin: Rect,
}

impl CellPatch {
    fn new(marks: &BoardPainter, cells: impl IntoIterator<Item = Position>) -> Self {
        let origin = marks.cell(Position::default());
        let spot_of = |cell| {
            let spot = (marks.cell(cell).min - origin.min) / origin.width();
            [spot.x, spot.y].map(|it| it.round() as i32)
        };
        let cells = cells.into_iter().filter(|&cell| marks.is_in_view(cell));
        Self { spots: cells.map(spot_of).collect(), origin }
    }

    fn rect_of(&self, [right, down]: [i32; 2]) -> Rect {
        self.origin.translate(vec2(right as f32, down as f32) * self.origin.width())
    }

    /// The edges that have no cell of the patch behind them, moved inwards by `inset`.
    fn outline(&self, inset: f32) -> Vec<[Pos2; 2]> {
        let mut edges = Vec::new();
        for &[x, y] in &self.spots {
            let has = |right: i32, down: i32| self.spots.contains(&[x + right, y + down]);
            let (middle, half) = (self.rect_of([x, y]).center(), self.origin.width() / 2.0);
            for [out_x, out_y] in [[0, -1], [1, 0], [0, 1], [-1, 0]] {
                let end = |along_x: i32, along_y: i32| {
                    let reach = match (has(along_x, along_y), has(along_x + out_x, along_y + out_y))
                    {
                        (false, _) => half - inset,
                        (true, false) => half,
                        (true, true) => half + inset,
                    };
                    middle
                        + vec2(out_x as f32, out_y as f32) * (half - inset)
                        + vec2(along_x as f32, along_y as f32) * reach
                };
                if !has(out_x, out_y) {
                    edges.push([end(out_y, -out_x), end(-out_y, out_x)]);
                }
            }
        }
        edges
    }

    /// The longest run of cells side by side, and among equals the first.
    fn longest_run(&self) -> Option<Rect> {
        let starts = self.spots.iter().filter(|&&[x, y]| !self.spots.contains(&[x - 1, y]));
        let with_length = |&[x, y]: &[i32; 2]| {
            ((x..).take_while(|&x| self.spots.contains(&[x, y])).count(), x, y)
        };
        let (length, x, y) = starts.map(with_length).max_by_key(|&(it, x, y)| (it, -y, -x))?;
        Some(self.rect_of([x, y]).union(self.rect_of([x + length as i32 - 1, y])))
    }

    /// From the first cell to its nearest, by a point between them that is in no cell's middle.
    fn link(&self) -> Option<[Pos2; 3]> {
        let [x, y] = *self.spots.iter().min()?;
        let others = self.spots.iter().map(|other| [other[0] - x, other[1] - y]);
        let [right, down] = others
            .filter(|&way| way != [0, 0])
            .min_by_key(|&[right, down]| (right * right + down * down, down))?;
        let [from, to] = [[x, y], [x + right, y + down]].map(|it| self.rect_of(it).center());
        let aside = match [right % 2, down % 2] {
            [0, 0] => (to - from).normalized().rot90() * self.origin.width() / 2.0,
            _ => Vec2::ZERO,
        };
        Some([from, from.lerp(to, 0.5) + aside, to])
    }

    fn is_in_one_piece(&self) -> bool {
        let (mut left, mut next) =
            (self.spots.clone(), Vec::from_iter(self.spots.iter().next().copied()));
        while let Some([x, y]) = next.pop() {
            if left.remove(&[x, y]) {
                next.extend([[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]);
            }
        }
        left.is_empty()
    }

    fn line_width(&self) -> f32 {
        (self.origin.width() / 16.0).clamp(1.5, 3.0)
    }
}

fn colour_of_shade(marks: &BoardPainter, shade: &Shade) -> Color32 {
    shade.letter.map_or(marks.palette.accent, colour_of)
}

pub fn paint_shade(marks: &BoardPainter, shade: &Shade) {
    let patch = CellPatch::new(marks, shade.region.cells.iter().copied());
    let (colour, width) = (colour_of_shade(marks, shade), patch.line_width());
    let mut wash = Mesh::default();
    for &spot in &patch.spots {
        wash.add_colored_rect(patch.rect_of(spot), colour.gamma_multiply(0.28));
    }
    marks.painter.add(wash);
    for [from, to] in patch.outline(1.5 * width) {
        // Each edge reaches half its width further, to close the corners.
        let beyond = (to - from).normalized() * width / 2.0;
        marks.painter.line_segment([from - beyond, to + beyond], (width, colour));
    }
}

/// The hidden cells of one number.
pub fn paint_reach(marks: &BoardPainter, cells: &[Position], colour: Color32) {
    let patch = CellPatch::new(marks, cells.iter().copied());
    let (stroke, dash) = (Stroke::new(patch.line_width(), colour), patch.origin.width() / 8.0);
    for edge in patch.outline(0.0) {
        marks.painter.line_segment(edge, (stroke.width + 1.0, marks.palette.panel));
        marks.painter.extend(Shape::dashed_line(&edge, stroke, (dash * 1.3).max(2.0), dash * 0.7));
    }
}

/// In words where there is room, and clear of the picture's signs.
pub fn paint_shade_label(hud: &Hud, marks: &BoardPainter, shade: &Shade, picture: &Picture) {
    let marked: FxHashSet<_> = picture.marks.iter().map(|mark| mark.cell).collect();
    let bare = shade.region.cells.iter().copied().filter(|cell| !marked.contains(cell));
    let (patch, colour) = (CellPatch::new(marks, bare), colour_of_shade(marks, shade));
    let Some(mut run) = patch.longest_run() else { return };
    // Within one cell of several, it would seem to say that this one is the mine.
    if let Some(link) = patch.link().filter(|_| run.aspect_ratio() < 1.5) {
        run.set_center(link[1]);
        marks.painter.line(link.into(), (patch.line_width(), colour));
    }
    let font = Type::TAG.sized((run.height() * 0.3).clamp(11.0, 18.0).round()).font();
    let set = |text| marks.painter.layout_no_wrap(text, font.clone(), marks.palette.on(colour));
    let (words, signs) = amount_of(&shade.region);
    let words = match CellPatch::new(marks, shade.region.cells.iter().copied()).is_in_one_piece() {
        true => words,
        false => text!("shade-in-all", amount = signs.trim_start_matches('=')),
    };
    let label = Some(set(hud.words.say(&words))).filter(|it| it.size().x + 14.0 <= run.width());
    let label = label.unwrap_or_else(|| set(signs));
    let pill = Rect::from_center_size(run.center(), label.size() + vec2(8.0, 2.0));
    let edge = (1.0, marks.palette.panel);
    marks.painter.rect(pill, pill.height() / 2.5, colour, edge, StrokeKind::Outside);
    let place = Align2::CENTER_CENTER.align_size_within_rect(label.size(), pill);
    marks.painter.galley(place.min, label, colour);
}

fn amount_of(region: &Region) -> (Text, String) {
    match *region {
        Region { least, most, .. } if least == most => {
            (text!("shade-exactly", mines = most), format!("={most}"))
        }
        Region { least: 0, most, .. } => (text!("shade-at-most", mines = most), format!("≤{most}")),
        Region { least, .. } => (text!("shade-at-least", mines = least), format!("≥{least}")),
    }
}
