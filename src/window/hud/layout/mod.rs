//! The one step that shares the window out between the bar, the tools, the panels and the board.

mod footer_places;

use akna_platform::SystemPreferences;
use bevy::math::Rect as PixelRect;
use bevy::prelude::{Res, ResMut, Resource, Single, State, Window};
use bevy_egui::egui::{Align2, Rect, Vec2, vec2};
pub use footer_places::FooterPlaces;

use super::bar::BarPlaces;
use super::message::{Claim, Message, Track};
use super::panels::{Content, Ground, Panel};
use super::result::GameResult;
use super::review::ReviewPart;
use super::situation::Situation;
use super::widgets::TARGET;
use super::{Hud, in_points, live_counters, marks, rulers};
use crate::board::{Room, Viewport};
use crate::session::Screen;

/// Round a card.
const MARGIN: f32 = 6.0;
/// Round the board.
const LEAST_MARGIN: Vec2 = Vec2::splat(4.0);
/// Upright, a small board sits high enough that a hint need not move it.
const SPARE_BELOW: f32 = 118.0;
/// The side of a cell.
const SMALL_FOR_A_MOUSE: f32 = 24.0;
/// With less room beside the tools, a page or a replay's timeline gets a card above them.
const ROOM_FOR_A_PAGE: f32 = 535.0;
const ROOM_FOR_A_TIMELINE: f32 = 350.0;
/// In a lower area, the card of an exercise stands beside it.
const ROOM_FOR_A_CARD_BELOW: f32 = 400.0;
const TALL_CARD: std::ops::RangeInclusive<f32> = 200.0..=250.0;

/// In points.
#[derive(Resource)]
pub(super) struct Layout {
    pub bar: BarPlaces,
    pub counters: Rect,
    pub footer: FooterPlaces,
    pub panels: Vec<Panel>,
    /// What is left for a page.
    pub page: Rect,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// Messages are in the footer, and a result beside the board if there is room.
    Desk,
    /// Both are on a card above the tools.
    Upright,
    /// The tools stand at the right, and the card beside them.
    Sideways,
}

impl Shape {
    fn of(screen: Rect) -> Self {
        if screen.height() < 420.0 && screen.width() >= 540.0 {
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

/// The layout while it is being made.
struct Plan<'a, 'w, 's> {
    situation: &'a Situation<'w, 's>,
    footer: FooterPlaces,
    panels: Vec<Panel>,
    /// Between the bars.
    area: Rect,
    /// What the board is fitted into, unless it has to draw back.
    usual: Rect,
    /// Where the board is while there is no panel.
    board: Rect,
    /// What the panels leave of the area, and what those leave that the board draws back for.
    free: Rect,
    narrowed: Rect,
}

pub(super) fn lay_out(
    mut hud: Hud,
    situation: Situation,
    shown: Res<State<Screen>>,
    window: Single<&Window>,
    system: Res<SystemPreferences>,
    mut viewport: ResMut<Viewport>,
) {
    let context = hud.context();
    let (screen, bar) =
        (context.viewport_rect(), BarPlaces::new(context.viewport_rect(), shown.is_a_page()));
    let (shape, below_the_bar) = (Shape::of(screen), screen.with_min_y(bar.rect.bottom()));
    let footer = FooterPlaces::new(shape, below_the_bar, &situation);
    let counters = live_counters::place(footer.rest_of(below_the_bar), &situation);
    if shown.is_a_page() {
        let (page, panels) = lay_out_a_page(&mut hud, &situation, below_the_bar);
        return hud.commands.insert_resource(Layout { bar, counters, footer, panels, page });
    }

    let area = footer.rest_of(below_the_bar).with_min_y(counters.bottom());
    let gutter = if situation.preferences.coordinates { rulers::GUTTER } else { Vec2::ZERO };
    // Cells of a fixed size take all the room there is before the board has to be moved about.
    let usual_margin = match (shape, situation.preferences.cell_size) {
        (Shape::Desk, None) => Vec2::splat(20.0),
        (_, None) => vec2(8.0, 4.0),
        (_, Some(_)) => LEAST_MARGIN,
    };
    let spares_room = shape == Shape::Upright && !situation.activity.is_practice();
    let turns_below = match system.touch {
        // A lesson speaks of its board as it is written.
        _ if situation.activity.is_practice() => 0.0,
        true => TARGET,
        false => SMALL_FOR_A_MOUSE,
    };
    let room_for = |usual: Rect, narrowed: Rect, free: Rect| {
        let scale = context.pixels_per_point();
        let pixels = |rect: Rect, margin: Vec2| {
            let min = (rect.min + gutter + margin) * scale;
            let max = ((rect.max - margin) * scale).max(min);
            PixelRect::new(min.x.round(), min.y.round(), max.x.round(), max.y.round())
        };
        Room {
            usual: pixels(usual, usual_margin),
            narrowed: pixels(narrowed, LEAST_MARGIN),
            free: pixels(free, Vec2::ZERO),
            spare_below: if spares_room { SPARE_BELOW * scale } else { 0.0 },
            turns_below,
            scale: window.scale_factor(),
        }
    };
    let mut undisturbed = viewport.clone();
    undisturbed.set_room(room_for(area, area, area));
    let board = in_points(&context, undisturbed.board());

    let result = GameResult::new(&hud, &situation);
    let message = Message::new(&hud, &situation, marks::odds_can_be_read(&context, &viewport));
    let mut plan = Plan {
        situation: &situation,
        footer,
        panels: Vec::new(),
        area,
        usual: area,
        board,
        free: area,
        narrowed: area,
    };
    match shape {
        Shape::Desk if !situation.activity.is_practice() => {
            plan.place_at_a_desk(&mut hud, result, message)
        }
        Shape::Desk if area.height() < ROOM_FOR_A_CARD_BELOW => {
            plan.place_beside(&mut hud, one_card(&situation, result, message));
        }
        Shape::Desk | Shape::Upright => {
            plan.place_below(&mut hud, one_card(&situation, result, message))
        }
        Shape::Sideways => plan.place_beside(&mut hud, one_card(&situation, result, message)),
    }
    // Its card is always there, so an exercise is centred in what that leaves.
    if situation.activity.is_practice() {
        plan.usual = plan.free;
    }
    viewport.set_room(room_for(plan.usual, plan.narrowed, plan.free));
    hud.commands.insert_resource(Layout {
        bar,
        counters,
        footer: plan.footer,
        panels: plan.panels,
        page: area,
    });
}

/// A review gives way to whatever the player asks for in it.
fn one_card(situation: &Situation, result: Option<GameResult>, message: Message) -> Content {
    let review =
        (situation.is_reviewing() && message.claim < Claim::Room).then_some(ReviewPart::Digest);
    Content { review, ..Content::new(Ground::Card, result, message) }
}

/// Notices are shown under a page too, since its buttons can cause them.
fn lay_out_a_page(hud: &mut Hud, situation: &Situation, area: Rect) -> (Rect, Vec<Panel>) {
    let content = Content::new(
        Ground::Card,
        None,
        Message::of_notices(hud, situation.notices.lasting_texts()),
    );
    if content.is_empty() {
        return (area, Vec::new());
    }
    let rect = card_at_the_bottom(hud, situation, &content, area);
    (area.with_max_y(rect.top() - MARGIN), vec![Panel { rect, content }])
}

fn card_at_the_bottom(hud: &mut Hud, situation: &Situation, content: &Content, area: Rect) -> Rect {
    let width = (area.width() - 2.0 * MARGIN).min(640.0);
    let height = content.height(hud, situation, width).min(area.height() * 0.45);
    Align2::CENTER_BOTTOM.align_size_within_rect(vec2(width, height), area.shrink(MARGIN))
}

impl Plan<'_, '_, '_> {
    fn place_at_a_desk(&mut self, hud: &mut Hud, mut result: Option<GameResult>, message: Message) {
        let margin =
            self.area.with_min_x(self.board.right() + 16.0).with_max_x(self.area.right() - 16.0);
        let fits_beside = result.is_some() && margin.width() >= *TALL_CARD.start();
        let card =
            fits_beside.then(|| Content::new(Ground::TallCard, result.take(), Message::default()));
        if fits_beside {
            self.footer.leave_out_the_main_tool();
        } else if message.page.is_some() || result.as_ref().is_some_and(GameResult::has_a_verdict) {
            self.footer.narrow_the_main_tool();
        }
        let room_needed = match (&message.page, message.track) {
            (Some(_), _) => ROOM_FOR_A_PAGE,
            (_, Some(Track::Timeline)) => ROOM_FOR_A_TIMELINE,
            _ => 0.0,
        };
        let mut below = None;
        if self.footer.room_for_text() >= room_needed {
            self.place_in_the_footer(hud, Content::new(Ground::Footer, result, message));
        } else {
            below = Some(Content::new(Ground::Card, result, message));
        }
        if self.situation.is_reviewing() {
            let has_a_plot = !self.situation.is_reviewing_clicks();
            let plot = has_a_plot.then(|| Content::of_review(Ground::Card, ReviewPart::Plot));
            return self.place_the_review(hud, below.or(plot));
        }
        below.into_iter().for_each(|content| self.place_below(hud, content));
        if let Some(content) = card {
            let width = margin.width().min(*TALL_CARD.end());
            let room = margin.intersect(self.free).shrink2(vec2(0.0, MARGIN));
            let height = content.height(hud, self.situation, width).min(room.height());
            let rect = Align2::LEFT_CENTER.align_size_within_rect(vec2(width, height), room);
            self.free.max.x = rect.left();
            self.panels.push(Panel { rect, content });
        }
    }

    /// The list stands at the right, and the board is centred over the card beside that.
    fn place_the_review(&mut self, hud: &mut Hud, below: Option<Content>) {
        let width = (self.free.width() * 0.3).clamp(230.0, 340.0);
        let room = self.free.shrink(2.0 * MARGIN);
        let rect = room.with_min_x(room.right() - width);
        let height = rect.height() - 2.0 * Ground::TallCard.padding().y;
        let content = Content::of_review(Ground::TallCard, ReviewPart::List { height });
        self.take(Panel { rect, content }, self.free.with_max_x(rect.left()));

        if let Some(below) = below.filter(|below| !below.is_empty()) {
            let room = room.with_max_x(rect.left() - 2.0 * MARGIN);
            let height = below.height(hud, self.situation, room.width()).min(room.height() * 0.45);
            let rect = room.with_min_y(room.bottom() - height);
            self.take(Panel { rect, content: below }, self.free.with_max_y(rect.top()));
        }
        self.usual = self.free;
    }

    /// The footer grows for what is too long for it.
    fn place_in_the_footer(&mut self, hud: &mut Hud, content: Content) {
        let width = self.footer.room_for_text();
        let height = content.height(hud, self.situation, width).min(self.area.height() * 0.5);
        self.footer.grow_to(height);
        let rect =
            Align2::LEFT_CENTER.align_size_within_rect(vec2(width, height), self.footer.rect);
        self.take(Panel { rect, content }, self.area.with_max_y(self.footer.rect.top()));
    }

    fn place_below(&mut self, hud: &mut Hud, content: Content) {
        let rect = card_at_the_bottom(hud, self.situation, &content, self.free);
        let is_in_the_way = rect.top() < self.board.bottom();
        if !content.is_empty() && (content.claim() > Claim::Nothing || !is_in_the_way) {
            self.take(Panel { rect, content }, self.free.with_max_y(rect.top()));
        }
    }

    fn place_beside(&mut self, hud: &mut Hud, content: Content) {
        let (least, most) = (170.0, (self.area.width() * 0.45).min(320.0));
        // The board moves aside for what the player asked for, before it has to shrink.
        let spare = match content.claim() {
            Claim::Room => self.area.width() - self.board.width(),
            _ => self.area.right() - self.board.right(),
        } - 3.0 * MARGIN;
        if content.is_empty() || (content.claim() == Claim::Nothing && spare < least) {
            return;
        }
        let (width, room) = (spare.min(most).max(least), self.area.shrink(MARGIN));
        let height = content.height(hud, self.situation, width).min(room.height());
        let rect = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, height), room);
        self.take(Panel { rect, content }, self.area.with_max_x(rect.left()));
    }

    fn take(&mut self, panel: Panel, left: Rect) {
        self.free = left;
        if panel.content.claim() == Claim::Room {
            self.narrowed = left;
        }
        self.panels.push(panel);
    }
}
