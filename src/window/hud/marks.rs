//! What is drawn over the board: the cursor, hints, odds, the pause and the minimap's frame.

use akna_field::Position;
use akna_game::{Phase, Point, Sight};
use akna_language::text;
use akna_solver::Analysis;
use akna_teaching::{FindingKind, Sign};
use bevy::math::{Rect as PixelRect, Vec2};
use bevy::prelude::Res;
use bevy_egui::egui::{
    Align2, Color32, Context, Painter, Pos2, Rect, Shape, StrokeKind, pos2, vec2,
};

use super::answer::{paint_picture, paint_sign};
use super::icons::Icon;
use super::palette::Palette;
use super::review::mark_the_waste;
use super::situation::Situation;
use super::typography::Type;
use super::widgets::card_frame;
use super::{Hud, in_points};
use crate::board::Viewport;
use crate::coach::Reading;
use crate::input::{Cursor, Hovered};

/// In points. Below these sizes a cell has no room for the odds as a colour, and as a figure.
const SMALLEST_TINT: f32 = 6.0;
const SMALLEST_FIGURE: f32 = 17.0;

pub struct Marks<'a> {
    pub painter: Painter,
    pub viewport: &'a Viewport,
    pub palette: Palette,
}

pub(super) fn show(
    mut hud: Hud,
    situation: Situation,
    viewport: Res<Viewport>,
    cursor: Res<Cursor>,
    hovered: Hovered,
) {
    let mut marks = Marks {
        painter: hud.background("marks").painter().clone(),
        viewport: &viewport,
        palette: hud.palette(),
    };
    marks.painter.set_clip_rect(marks.points(viewport.free()));
    let (board, palette) = (&situation.board, hud.palette());

    if situation.activity.is_paused() {
        marks.minimap();
        return marks.pause_sign(hud.say(text!("paused")));
    }

    let is_being_read = situation.advice.reading().is_some();
    let takes_moves = !situation.activity.is_replay() || situation.is_trying();
    if takes_moves && !cursor.is_shown && !board.phase().is_over() {
        let hovered = hovered.cell().filter(|&cell| board.sight(cell) == Sight::Hidden);
        hovered.into_iter().for_each(|cell| marks.highlight(cell));
    }
    let is_dimmed = situation.advice.reading().is_some_and(Reading::dims_the_board);
    if let Some(analysis) = situation.advice.odds().filter(|_| !is_dimmed) {
        marks.odds(analysis, |cell| board.is_flagged(cell));
    }
    if let Some(start) = board.start().filter(|_| board.phase() == Phase::Ready) {
        paint_sign(&marks, start, Sign::Safe);
    }
    if let Some(cell) = board.just_spared().filter(|_| !is_being_read) {
        marks.ring(cell, palette.good);
    }
    let of_practice = situation.practice_card().and_then(|card| card.picture);
    if let Some(picture) = of_practice {
        paint_picture(&mut hud, &marks, board, picture, true);
    } else if let Some(page) = situation.advice.page() {
        paint_picture(&mut hud, &marks, board, &page.picture, is_being_read);
    } else if situation.is_reviewing_clicks() {
        mark_the_waste(&marks, &situation.clicks);
    } else if let Some(cell) = move_under_review(&situation) {
        paint_sign(&marks, cell, Sign::Played);
    }
    if takes_moves && cursor.is_shown && of_practice.is_none() {
        marks.ring(cursor.position(board), palette.text);
    } else if situation.activity.is_replay() && !situation.is_reviewing() && !is_being_read {
        marks.trail(situation.viewer.trail());
        situation.viewer.pointer().into_iter().for_each(|point| marks.pointer(point));
    }
    marks.minimap();
}

/// The cell of a pause is its answer, so that is not shown.
fn move_under_review(situation: &Situation) -> Option<Position> {
    let (_, finding) = situation.review.chosen()?;
    let is_shown = situation.is_reviewing() && !situation.is_trying();
    finding.cell.filter(|_| is_shown && !matches!(finding.kind, FindingKind::Pause { .. }))
}

pub fn odds_can_be_read(context: &Context, viewport: &Viewport) -> bool {
    viewport.cell() / context.pixels_per_point() >= SMALLEST_FIGURE
}

impl Marks<'_> {
    fn points(&self, pixels: PixelRect) -> Rect {
        in_points(self.painter.ctx(), pixels)
    }

    pub fn cell(&self, position: Position) -> Rect {
        self.points(self.viewport.rect_of(position))
    }

    /// Or just outside it.
    pub fn is_in_view(&self, position: Position) -> bool {
        self.painter.clip_rect().intersects(self.cell(position).expand(1.0))
    }

    /// Edged in the panel's colour, so that it shows on any sprite, and never too small to find.
    pub fn ring(&self, position: Position, colour: Color32) {
        let cell = self.cell(position);
        let cell = cell.expand((12.0 - cell.width()).max(0.0) / 2.0);
        let (width, corner) = ((cell.width() / 9.0).clamp(2.0, 5.0), cell.width() / 7.0);
        self.painter.rect_stroke(
            cell.expand(1.0),
            corner,
            (width + 2.0, self.palette.panel),
            StrokeKind::Inside,
        );
        self.painter.rect_stroke(cell, corner, (width, colour), StrokeKind::Inside);
    }

    fn highlight(&self, position: Position) {
        let cell = self.cell(position);
        self.painter.rect_filled(cell, cell.width() / 8.0, self.palette.highlight());
    }

    /// On a chip of the panel's colour, so that the figures are as readable as the HUD.
    fn odds(&self, analysis: &Analysis, is_flagged: impl Fn(Position) -> bool) {
        let (side, palette) = (self.cell(Position::default()).width(), self.palette);
        if side < SMALLEST_TINT {
            return;
        }
        let minimap = self.viewport.minimap().map(|minimap| self.points(minimap));
        let font = Type::BODY.sized((side * 0.38).clamp(9.0, 28.0).round()).font();
        for position in self.viewport.visible().filter(|&position| !is_flagged(position)) {
            let (Some(odds), cell) = (analysis.odds(position), self.cell(position)) else {
                continue;
            };
            if minimap.is_some_and(|minimap| minimap.intersects(cell)) {
                continue;
            }
            let fill = match odds {
                0.0 => palette.good,
                1.0 => palette.bad,
                _ => palette.panel.lerp_to_gamma(palette.bad, odds as f32 * 0.6),
            };
            let size = vec2((font.size * 2.15).min(side - 2.0), (font.size * 1.45).min(side - 2.0));
            self.painter.rect_filled(
                Rect::from_center_size(cell.center(), size),
                size.y / 4.0,
                fill,
            );
            if odds_can_be_read(self.painter.ctx(), self.viewport) {
                self.painter.text(
                    cell.center(),
                    Align2::CENTER_CENTER,
                    percent_of(odds),
                    font.clone(),
                    palette.on(fill),
                );
            }
        }
    }

    fn place_of(&self, point: Point) -> Pos2 {
        let place = Vec2::new(point.x.into(), point.y.into()) / f32::from(Point::PER_CELL);
        let pixel = self.viewport.pixel_of(place);
        pos2(pixel.x, pixel.y) / self.painter.pixels_per_point()
    }

    /// It thins and fades with age.
    fn trail(&self, points: impl Iterator<Item = (Point, f32)>) {
        let points = Vec::from_iter(points.map(|(point, age)| (self.place_of(point), 1.0 - age)));
        for (colour, extra) in [(self.palette.panel, 2.0), (self.palette.text, 0.0)] {
            for &[(from, _), (to, freshness)] in points.array_windows() {
                let stroke =
                    (1.0 + extra + 2.0 * freshness, colour.gamma_multiply(0.8 * freshness));
                self.painter.line_segment([from, to], stroke);
            }
        }
    }

    fn pointer(&self, point: Point) {
        let tip = self.place_of(point);
        let arrow = [vec2(0.0, 0.0), vec2(13.0, 13.0), vec2(0.0, 18.0)].map(|corner| tip + corner);
        self.painter.add(Shape::convex_polygon(
            arrow.into(),
            self.palette.text,
            (1.5, self.palette.panel),
        ));
    }

    fn pause_sign(&self, label: String) {
        let board = self.points(self.viewport.board()).intersect(self.painter.clip_rect());
        let (sign, ink) =
            (Rect::from_center_size(board.center(), vec2(156.0, 52.0)), self.palette.text);
        self.painter.add(card_frame(self.palette).paint(sign));
        let at = sign.center() + vec2(12.0, 0.0);
        let label = self.painter.text(at, Align2::CENTER_CENTER, label, Type::HEADING.font(), ink);
        Icon::Pause.paint(&self.painter, label.left_center() - vec2(17.0, 0.0), ink);
    }

    fn minimap(&self) {
        let Some(minimap) = self.viewport.minimap() else { return };
        let (board, map) = (self.viewport.board(), self.points(minimap));
        let seen = board.intersect(self.viewport.free());
        let [min, max] = [seen.min, seen.max]
            .map(|pixel| map.lerp_inside(((pixel - board.min) / board.size()).to_array()));
        let seen = Rect::from_min_max(min, max).expand(1.0);
        self.painter.rect_stroke(
            map.expand(3.0),
            4.0,
            (1.5, self.palette.shade(0.7)),
            StrokeKind::Outside,
        );
        self.painter.rect_stroke(map, 0.0, (3.0, self.palette.panel), StrokeKind::Outside);
        self.painter.rect_stroke(seen, 0.0, (3.5, self.palette.panel), StrokeKind::Middle);
        self.painter.rect_stroke(seen, 0.0, (1.5, self.palette.text), StrokeKind::Middle);
    }
}

/// Only what is certain reads 0 or 100.
pub(super) fn percent_of(odds: f64) -> u8 {
    match odds {
        0.0 => 0,
        1.0 => 100,
        _ => (odds * 100.0).round().clamp(1.0, 99.0) as u8,
    }
}
