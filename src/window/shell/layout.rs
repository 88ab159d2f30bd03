//! The one step that shares the window out between the bar, the tools, the cards and the board.

use akna_platform::SystemPreferences;
use bevy::math::Rect as PixelRect;
use bevy::prelude::{Res, ResMut, Resource, Single, State, Window};
use bevy_egui::egui::{Rect, Vec2, vec2};

use super::allotment::{Allotment, BoardRoom, Placed};
use super::card::CardClaim;
use super::notice::{self, NoticePlace};
use super::places::{BarPlaces, FooterPlaces, ScreenShape, WIDE, counter_places};
use super::plan::{Bar, HudPlan};
use super::{Hud, in_points, rulers};
use crate::action::Screen;
use crate::board::{Room, Viewport};
use crate::input::TouchScreen;
use crate::notices::Notices;
use crate::preferences::Preferences;
use crate::ui::TARGET;

/// The least margin round the board.
const LEAST_MARGIN: Vec2 = Vec2::splat(4.0);
/// Upright, a small board sits high enough that a hint need not move it.
const SPARE_BELOW: f32 = 118.0;
/// With a mouse, a wide board whose cells are smaller than this is turned on an upright screen.
const SMALL_FOR_A_MOUSE: f32 = 24.0;

/// In points.
#[derive(Resource)]
pub struct HudLayout {
    pub bar: BarPlaces,
    pub counters: (Rect, Vec<Rect>),
    pub footer: FooterPlaces,
    pub message: Placed,
    pub panel: Placed,
    /// The panel shows the tools, as links, and the footer has none.
    pub panel_has_the_tools: bool,
    /// The room of a page, and of the tabs below it.
    pub page: Rect,
    pub tabs_below: Option<Rect>,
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
    let has_only_a_title = matches!(&plan.bar, Bar::Titled { links, .. } if links.is_empty());
    let is_one_row = is_a_page || has_only_a_title || screen.width() >= WIDE;
    let (shape, bar) = (ScreenShape::of(screen), BarPlaces::new(screen, is_one_row));
    let below_the_bar = screen.with_min_y(bar.rect.bottom());
    let footer_of =
        |tools| FooterPlaces::new(shape, below_the_bar, tools, plan.takes_moves && touch.in_use);
    let footer = footer_of(plan.tools.len());
    let in_the_strip = plan.counters.len().max(plan.banner.is_some().into());
    let counters = counter_places(footer.rest_of(below_the_bar), in_the_strip);
    let tabs_below = (shown.is_a_place() && screen.width() < WIDE)
        .then(|| FooterPlaces::new(ScreenShape::Upright, below_the_bar, 0, false).rect);
    let area = match is_a_page {
        true => below_the_bar.with_max_y(tabs_below.map_or(screen.bottom(), |tabs| tabs.top())),
        false => footer.rest_of(below_the_bar).with_min_y(counters.0.bottom()),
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
    let room_of = |BoardRoom { usual, narrowed, free }| Room {
        whole: pixels(area, usual_margin).size(),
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

    let room = BoardRoom { usual: area, narrowed: area, free: area };
    let mut allotment = Allotment { hud: &mut hud, ui, shape, footer, room, board_in: &board_in };
    let mut panel_has_the_tools = false;
    let ([message, panel], notice) = if is_a_page {
        let place = notices.shown().and_then(|it| allotment.place_below(&notice::card(it), true));
        ([None; 2], place.map_or(NoticePlace::Nowhere, NoticePlace::Card))
    } else {
        let card = plan.panel.as_ref().filter(|_| shape == ScreenShape::Desk);
        let beside = card.and_then(|card| allotment.place_the_panel(card, plan.tools.len()));
        if beside.and(card).is_some_and(|card| card.claim != CardClaim::Lasting) {
            (allotment.footer, panel_has_the_tools) = (footer_of(0), true);
        }
        allotment.place_the_rest(&plan, beside, notices.shown(), bar.title)
    };
    let Allotment { footer, room, .. } = allotment;
    if !is_a_page {
        viewport.set_room(room_of(room));
    }
    hud.commands.insert_resource(notice);
    hud.commands.insert_resource(HudLayout {
        bar,
        counters,
        footer,
        message,
        panel,
        panel_has_the_tools,
        page: room.free,
        tabs_below,
    });
}
