//! Gives a screen reader the widgets of each pass, and on a touch screen the cells in view.

use akna_field::Position;
use akna_game::{Board, Revision};
use akna_language::{Text, text};
use akna_platform::{Outline, OutlineItem, ReaderRequest, Role};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{self, Id};

use super::plan::HudPlan;
use super::speech::cells;
use super::{Hud, in_points};
use crate::action::{Action, Screen};
use crate::board::Viewport;
use crate::input::{FingerPick, Over, TouchScreen};
use crate::preferences::Preferences;
use crate::session::Activity;
use crate::ui::WidgetList;

/// Of more cells than this none is listed. They are too small to tap, and the player can zoom in.
const MOST_CELLS: usize = 500;
/// A cell's id is this plus its index.
const FIRST_CELL_ID: u64 = 1 << 32;
/// No real finger has this id.
const READERS_FINGER: u64 = u64::MAX - 1;

/// The cells' items, and what they were made from: putting 500 cells into words takes a while.
#[derive(Default)]
pub(super) struct CellCache {
    made_from: Option<(Revision, Viewport, bool, bool)>,
    items: Vec<OutlineItem>,
}

pub(super) fn make(
    mut hud: Hud,
    (board, viewport, activity): (Board, Res<Viewport>, Activity),
    (plan, preferences, touch): (Res<HudPlan>, Res<Preferences>, Res<TouchScreen>),
    mut outline: ResMut<Outline>,
    mut cache: Local<CellCache>,
) {
    if !outline.is_wanted {
        return;
    }
    let (context, grid) = (hud.context(), board.grid());
    let list = WidgetList::with(&context, |list| list.clone());
    let item = |id: u64, role: Role, name: String, rect: egui::Rect| {
        let place = [rect.left(), rect.top(), rect.width(), rect.height()];
        let place = place.map(|points| (points * context.zoom_factor()).round());
        OutlineItem { id, role, name, description: String::new(), is_on: None, place }
    };
    let (name, description) = match &list.page {
        Some((title, _)) => (title.clone(), String::new()),
        None => (
            hud.words.say(&text!("spoken-board", rows = grid.rows(), columns = grid.columns())),
            hud.words.say(&keys_of_the_board(&preferences)),
        ),
    };
    let screen = item(Id::new(&name).value(), Role::Screen, name, context.viewport_rect());
    let focused = context.memory(|memory| memory.focused());
    let focused = list.tab_order().map(|widget| widget.id).find(|&id| Some(id) == focused);
    let (focus, mut items) =
        (focused.map_or(screen.id, |id| id.value()), vec![OutlineItem { description, ..screen }]);
    items.extend(list.widgets.iter().map(|widget| OutlineItem {
        description: widget.description.clone(),
        is_on: widget.is_on,
        ..item(widget.id.value(), widget.role, widget.name.clone(), widget.rect)
    }));

    let size = viewport.visible_part().size().element_product() as usize;
    if touch.in_use && list.page.is_none() && size <= MOST_CELLS {
        let made_from =
            Some((*board.revision, viewport.clone(), activity.is_paused(), plan.odds.is_some()));
        if cache.made_from != made_from || hud.words.is_changed() {
            let cell_item = |cell: Position| {
                let name = match activity.is_paused() {
                    true => text!("spoken-paused"),
                    false => cells::cell(&board, cell, plan.odds.as_deref()),
                };
                let id = FIRST_CELL_ID + grid.index(cell) as u64;
                let place = in_points(&context, viewport.rect_of(cell));
                item(id, Role::Cell, hud.words.say(&name), place)
            };
            *cache = CellCache { made_from, items: viewport.visible().map(cell_item).collect() };
        }
        items.extend_from_slice(&cache.items);
    }
    let is_at_the_end = focused == list.tab_order().last().map(|widget| widget.id);
    outline.set_if_neq(Outline { is_wanted: true, focus, is_at_the_end, items });
}

fn keys_of_the_board(preferences: &Preferences) -> Text {
    text!(
        "spoken-keys",
        open = preferences.main_key_of(Action::OpenAtCursor),
        flag = preferences.main_key_of(Action::MarkAtCursor),
        neighbours = preferences.main_key_of(Action::ReadNeighbours),
        row = preferences.main_key_of(Action::ReadRow),
        jump = preferences.main_key_of(Action::NextUnfinished),
        help = preferences.main_key_of(Action::Show(Screen::Help)),
    )
}

/// A reader's press on a cell is a tap on it, so the Open/Flag switch holds for it too.
pub(super) fn tap_cells(
    mut commands: Commands,
    mut requests: MessageReader<ReaderRequest>,
    board: Board,
    viewport: Res<Viewport>,
) {
    for request in requests.read() {
        let &ReaderRequest::Press(id @ FIRST_CELL_ID..) = request else { continue };
        if id - FIRST_CELL_ID < board.grid().cells() as u64 {
            let cell = board.grid().position((id - FIRST_CELL_ID) as usize);
            let (pixel, over) = (viewport.rect_of(cell).center(), Over::Cell(cell));
            for phase in [TouchPhase::Started, TouchPhase::Ended] {
                commands.trigger(FingerPick { finger: READERS_FINGER, phase, pixel, over });
            }
        }
    }
}
