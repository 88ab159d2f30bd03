//! The one step that shares the window out between the bar, the tools, the cards and the board.

use akna_platform::SystemPreferences;
use bevy::math::Rect as PixelRect;
use bevy::prelude::{Res, ResMut, Resource, Single, State, Window};
use bevy_egui::egui::{Align2, Rangef, Rect, Ui, Vec2, vec2};

use super::card::{Card, CardShape, Claim};
use super::notice::{self, NoticePlace};
use super::places::{BarPlaces, FooterPlaces, ScreenShape, WIDE, counter_places};
use super::plan::HudPlan;
use super::{Hud, in_points, rulers};
use crate::action::Screen;
use crate::board::{Room, Viewport};
use crate::input::TouchScreen;
use crate::notices::{Notice, Notices};
use crate::preferences::Preferences;
use crate::ui::TARGET;

/// Round a card.
const MARGIN: f32 = 6.0;
/// Round the board.
const LEAST_MARGIN: Vec2 = Vec2::splat(4.0);
/// Upright, a small board sits high enough that a hint need not move it.
const SPARE_BELOW: f32 = 118.0;
/// With a mouse, a wide board whose cells are smaller than this is turned on an upright screen.
const SMALL_FOR_A_MOUSE: f32 = 24.0;
/// In a lower area, a lasting message stands beside the board.
const ROOM_FOR_A_CARD_BELOW: f32 = 400.0;
/// Of the height between the bars.
const MOST_FOR_A_CARD_BELOW: f32 = 0.58;
const PANEL_WIDTHS: Rangef = Rangef { min: 200.0, max: 290.0 };
const SIDEWAYS_CARD_WIDTHS: Rangef = Rangef { min: 210.0, max: 320.0 };

/// In points.
#[derive(Resource)]
pub struct HudLayout {
    pub bar: BarPlaces,
    pub counters: (Rect, Vec<Rect>),
    pub footer: FooterPlaces,
    pub message: Option<(Rect, CardShape)>,
    pub panel: Option<(Rect, CardShape)>,
    /// The panel shows the tools, as links, and the footer has none.
    pub panel_has_the_tools: bool,
    /// The room of a page, and of the tabs below it.
    pub page: Rect,
    pub tabs_below: Option<Rect>,
}

/// The room between the bars while it is being given out.
struct Allotment<'a, 'w, 's> {
    hud: &'a mut Hud<'w, 's>,
    /// Cards are measured in it.
    ui: Ui,
    shape: ScreenShape,
    footer: FooterPlaces,
    footer_is_taken: bool,
    /// What the board is fitted into, unless it has to draw back.
    usual: Rect,
    /// What the board draws back to.
    narrowed: Rect,
    /// What no card covers.
    free: Rect,
    /// Where the board would be in a `[usual, narrowed, free]` room.
    board_in: &'a dyn Fn([Rect; 3]) -> Rect,
}

pub(super) fn lay_out(
    mut hud: Hud,
    (plan, notices, shown): (Res<HudPlan>, Res<Notices>, Res<State<Screen>>),
    (preferences, system, touch): (Res<Preferences>, Res<SystemPreferences>, Res<TouchScreen>),
    window: Single<&Window>,
    mut viewport: ResMut<Viewport>,
) {
    let (context, ui) = (hud.context(), hud.whole_window("layout"));
    let (screen, is_a_page) = (context.viewport_rect(), *shown != Screen::Board);
    let (shape, bar) =
        (ScreenShape::of(screen), BarPlaces::new(screen, is_a_page || screen.width() >= WIDE));
    let below_the_bar = screen.with_min_y(bar.rect.bottom());
    let footer_of =
        |tools| FooterPlaces::new(shape, below_the_bar, tools, plan.takes_moves && touch.in_use);
    let footer = footer_of(plan.tools.len());
    let counters = counter_places(footer.rest_of(below_the_bar), plan.counters.len());
    let tabs_below = (shown.is_a_place() && screen.width() < WIDE).then_some(footer.rect);
    let area = match (is_a_page, tabs_below) {
        (true, None) => below_the_bar,
        (true, Some(_)) => footer.rest_of(below_the_bar),
        (false, _) => footer.rest_of(below_the_bar).with_min_y(counters.0.bottom()),
    };

    let gutter = if preferences.coordinates { rulers::GUTTER } else { Vec2::ZERO };
    // Cells of a fixed size take all the room there is before the board has to be moved about.
    let usual_margin = match (shape, preferences.cell_size) {
        (ScreenShape::Desk, None) => Vec2::splat(20.0),
        (_, None) => vec2(8.0, 4.0),
        (_, Some(_)) => LEAST_MARGIN,
    };
    let scale = context.pixels_per_point();
    let pixels = |rect: Rect, margin: Vec2| {
        let min = (rect.min + gutter + margin) * scale;
        let max = ((rect.max - margin) * scale).max(min);
        PixelRect::new(min.x.round(), min.y.round(), max.x.round(), max.y.round())
    };
    let room_of = |[usual, narrowed, free]: [Rect; 3]| Room {
        usual: pixels(usual, usual_margin),
        narrowed: pixels(narrowed, LEAST_MARGIN),
        free: pixels(free, Vec2::ZERO),
        spare_below: if shape == ScreenShape::Upright && usual == area {
            SPARE_BELOW * scale
        } else {
            0.0
        },
        turns_below: match system.touch {
            _ if plan.never_turns_the_board => 0.0,
            true => TARGET,
            false => SMALL_FOR_A_MOUSE,
        },
        scale: window.scale_factor(),
    };
    let board_in = |room| {
        let mut trial = viewport.clone();
        trial.set_room(room_of(room));
        in_points(&context, trial.board())
    };

    let mut room = Allotment {
        hud: &mut hud,
        ui,
        shape,
        footer,
        footer_is_taken: false,
        usual: area,
        narrowed: area,
        free: area,
        board_in: &board_in,
    };
    let (mut message, mut panel, mut panel_has_the_tools) = (None, None, false);
    let notice = if is_a_page {
        let card = notices.shown().map(notice::card);
        card.map(|card| NoticePlace::Card(room.place_below(&card, true).expect("it claims room")))
    } else {
        if let Some(card) = plan.panel.as_ref().filter(|_| shape == ScreenShape::Desk) {
            panel = room.place_the_panel(card, plan.tools.len());
            panel_has_the_tools = panel.is_some() && card.claim != Claim::Lasting;
        }
        if panel_has_the_tools {
            room.footer = footer_of(0);
        }
        let needed = plan.message.as_ref().filter(|card| card.claim != Claim::Nothing);
        if let Some(card) = needed {
            message = room.place(card, true);
        } else if let (Some(card), None) = (&plan.panel, panel) {
            panel = room.place(card, true);
        }
        let notice = notices.shown().map(|notice| room.place_the_notice(notice, bar.title));
        let has_a_small_card = needed.is_some() || panel.is_some_and(|it| it.1 != CardShape::Tall);
        if let Some(tip) = plan.message.as_ref().filter(|_| notice.is_none() && !has_a_small_card) {
            message = room.place(tip, false);
        }
        notice
    };
    let Allotment { footer, usual, narrowed, free, .. } = room;
    if !is_a_page {
        viewport.set_room(room_of([usual, narrowed, free]));
    }
    hud.commands.insert_resource(notice.unwrap_or(NoticePlace::Nowhere));
    hud.commands.insert_resource(HudLayout {
        bar,
        counters,
        footer,
        message,
        panel,
        panel_has_the_tools,
        page: free,
        tabs_below,
    });
}

type Placed = Option<(Rect, CardShape)>;

impl Allotment<'_, '_, '_> {
    /// No notice lies over a cell. It takes spare room, or else the bar's first row, and only if
    /// it is too long for that does the board draw back.
    fn place_the_notice(&mut self, notice: &Notice, in_the_bar: Rect) -> NoticePlace {
        let card = notice::card(notice);
        match self.place(&card, false) {
            Some(place) => NoticePlace::Card(place),
            None if notice::fits_in(self.hud, &mut self.ui, notice, in_the_bar) => {
                NoticePlace::Bar(in_the_bar)
            }
            None => NoticePlace::Card(self.place(&card, true).expect("it claims room")),
        }
    }

    /// `None` if it would be in the board's way, and the board may not draw back.
    fn place(&mut self, card: &Card, may_push: bool) -> Placed {
        let is_low = card.claim == Claim::Lasting && self.free.height() < ROOM_FOR_A_CARD_BELOW;
        match self.shape {
            ScreenShape::Desk if is_low => self.place_beside(card, may_push),
            ScreenShape::Desk => self
                .place_in_the_footer(card, may_push)
                .or_else(|| self.place_below(card, may_push)),
            ScreenShape::Upright => self.place_below(card, may_push),
            ScreenShape::Sideways => self.place_beside(card, may_push),
        }
    }

    /// At a desk. A lasting panel is a column that the board makes way for, and any other stands
    /// in the board's margin if that is wide enough.
    fn place_the_panel(&mut self, card: &Card, tools: usize) -> Placed {
        let room = self.free.shrink(2.0 * MARGIN);
        let rect = if card.claim == Claim::Lasting {
            room.with_min_x(room.right() - (self.free.width() * 0.3).clamp(230.0, 340.0))
        } else {
            let margin = room.with_min_x(self.board().right() + 16.0);
            let width =
                Some(margin.width().min(PANEL_WIDTHS.max)).filter(|&it| it >= PANEL_WIDTHS.min)?;
            let height = card.height(self.hud, &mut self.ui, CardShape::Tall, width, tools);
            Align2::LEFT_CENTER
                .align_size_within_rect(vec2(width, height.min(room.height())), margin)
        };
        self.take(card, self.free.with_max_x(rect.left()), true);
        Some((rect, CardShape::Tall))
    }

    /// The footer grows for what is too long for it.
    fn place_in_the_footer(&mut self, card: &Card, may_push: bool) -> Placed {
        let width = self.footer.room_for_a_card();
        if self.footer_is_taken || !card.fits_in_the_footer(self.hud, &self.ui, width) {
            return None;
        }
        let height = card.height(self.hud, &mut self.ui, CardShape::Footer, width, 0);
        let top = (self.footer.rect.bottom() - height.min(self.free.height() * 0.5))
            .min(self.footer.rect.top());
        if top < self.footer.rect.top() && !self.take(card, self.free.with_max_y(top), may_push) {
            return None;
        }
        (self.footer.rect.min.y, self.footer_is_taken) = (top, true);
        Some((self.footer.rect.with_max_x(width), CardShape::Footer))
    }

    fn place_below(&mut self, card: &Card, may_push: bool) -> Placed {
        let (width, most) = (
            (self.free.width() - 2.0 * MARGIN).min(640.0),
            self.free.height() * MOST_FOR_A_CARD_BELOW,
        );
        let height = card.height(self.hud, &mut self.ui, CardShape::Small, width, 0).min(most);
        let rect = Align2::CENTER_BOTTOM
            .align_size_within_rect(vec2(width, height), self.free.shrink(MARGIN));
        self.take(card, self.free.with_max_y(rect.top()), may_push)
            .then_some((rect, CardShape::Small))
    }

    fn place_beside(&mut self, card: &Card, may_push: bool) -> Placed {
        // The board moves aside for what the player asked for, before it has to shrink.
        let spare = match may_push {
            true => self.free.width() - self.board().width(),
            false => self.free.right() - self.board().right(),
        };
        let width =
            SIDEWAYS_CARD_WIDTHS.clamp((spare - 3.0 * MARGIN).min(self.free.width() * 0.45));
        let room = self.free.shrink(MARGIN);
        let height =
            card.height(self.hud, &mut self.ui, CardShape::Small, width, 0).min(room.height());
        let rect = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, height), room);
        self.take(card, self.free.with_max_x(rect.left()), may_push)
            .then_some((rect, CardShape::Small))
    }

    /// Leaves only `left` for the board. Returns whether that could be done.
    fn take(&mut self, card: &Card, left: Rect, may_push: bool) -> bool {
        if !may_push && !left.contains_rect(self.board()) {
            return false;
        }
        self.free = left;
        if may_push {
            self.narrowed = left;
        }
        if card.claim == Claim::Lasting {
            self.usual = left;
        }
        true
    }

    fn board(&self) -> Rect {
        (self.board_in)([self.usual, self.narrowed, self.free])
    }
}
