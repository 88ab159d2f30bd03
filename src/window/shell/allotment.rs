//! Gives the cards and the notice their places in the room between the bars.

use bevy_egui::egui::{Align2, Rangef, Rect, Ui, vec2};

use super::Hud;
use super::card::{Card, CardClaim, CardShape};
use super::notice::{self, NoticePlace};
use super::places::{FooterPlaces, ScreenShape};
use super::plan::HudPlan;
use crate::notices::Notice;

/// The margin round a card.
const MARGIN: f32 = 6.0;
/// In a lower area, a lasting card stands beside the board.
const ROOM_FOR_A_CARD_BELOW: f32 = 400.0;
/// The share of the height between the bars that a card below the board may take.
const MOST_FOR_A_CARD_BELOW: f32 = 0.58;
/// In logical pixels, whatever the interface's scale: what cards leave of the board's longer side.
const SMALLEST_BOARD: f32 = 150.0;
const PANEL_WIDTHS: Rangef = Rangef { min: 200.0, max: 290.0 };
const SIDEWAYS_CARD_WIDTHS: Rangef = Rangef { min: 210.0, max: 320.0 };

pub type Placed = Option<(Rect, CardShape)>;

/// What the cards have left for the board so far, in points.
#[derive(Clone, Copy)]
pub struct BoardRoom {
    /// What the board is fitted into, unless it has to draw back.
    pub usual: Rect,
    /// What the board draws back to.
    pub narrowed: Rect,
    /// What no card covers.
    pub free: Rect,
}

pub struct Allotment<'a, 'w, 's> {
    pub hud: &'a mut Hud<'w, 's>,
    /// Cards are measured in it.
    pub ui: Ui,
    pub shape: ScreenShape,
    pub footer: FooterPlaces,
    pub room: BoardRoom,
    /// Where the board would be in a room.
    pub board_in: &'a dyn Fn(BoardRoom) -> Rect,
}

impl Allotment<'_, '_, '_> {
    /// Gives the places of the message, the panel and the notice. `panel` is its place beside the
    /// board, if it has one.
    ///
    /// No notice lies over a cell. It takes spare room, or else the bar's first row. Only if it is
    /// too long for that does the board draw back, or a card wait until the notice has gone.
    pub fn place_the_rest(
        &mut self,
        plan: &HudPlan,
        panel: Placed,
        notice: Option<&Notice>,
        bar: Rect,
    ) -> ([Placed; 2], NoticePlace) {
        let without_a_card = (self.room, self.footer.clone());
        let needed = plan.message.as_ref().filter(|card| card.claim != CardClaim::Nothing);
        let mut places = match (needed, &plan.panel) {
            (Some(card), Some(hidden)) if panel.is_none() && hidden.claim == CardClaim::Lasting => {
                // The board stays where it was beside the panel that the message replaces.
                self.place(hidden, true);
                self.room = BoardRoom { usual: self.room.usual, ..without_a_card.0 };
                [self.place(card, true), None]
            }
            (Some(card), _) => [self.place(card, true), panel],
            (None, Some(card)) if panel.is_none() => [None, self.place(card, true)],
            _ if notice.is_some() => [None, panel],
            _ => [plan.message.as_ref().and_then(|tip| self.place(tip, false)), panel],
        };
        let Some((notice, card)) = notice.zip(notice.map(notice::card)) else {
            return (places, NoticePlace::Nowhere);
        };
        let mut place = self.place(&card, false);
        if place.is_none() && notice::fits_in(self.hud, &mut self.ui, notice, bar) {
            return (places, NoticePlace::Bar(bar));
        }
        if place.is_none() {
            place = self.place(&card, true);
            if self.board().size().max_elem() < self.smallest_board() {
                (self.room, self.footer) = without_a_card;
                (places, place) = ([None, panel], self.place(&card, true));
            }
        }
        (places, place.map_or(NoticePlace::Nowhere, NoticePlace::Card))
    }

    /// `None` if it would be in the board's way, and the board may not draw back.
    fn place(&mut self, card: &Card, may_push: bool) -> Placed {
        let is_low =
            card.claim == CardClaim::Lasting && self.room.free.height() < ROOM_FOR_A_CARD_BELOW;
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
    pub fn place_the_panel(&mut self, card: &Card, tools: usize) -> Placed {
        let room = self.room.free.shrink(2.0 * MARGIN);
        let rect = if card.claim == CardClaim::Lasting {
            room.with_min_x(room.right() - (self.room.free.width() * 0.3).clamp(230.0, 340.0))
        } else {
            let margin = room.with_min_x(self.board().right() + 16.0);
            let width =
                Some(margin.width().min(PANEL_WIDTHS.max)).filter(|&it| it >= PANEL_WIDTHS.min)?;
            let height = card.height(self.hud, &mut self.ui, CardShape::Tall, width, tools);
            Align2::LEFT_CENTER
                .align_size_within_rect(vec2(width, height.min(room.height())), margin)
        };
        self.take(card, self.room.free.with_max_x(rect.left()), true);
        Some((rect, CardShape::Tall))
    }

    /// The footer grows for what is too long for it.
    fn place_in_the_footer(&mut self, card: &Card, may_push: bool) -> Placed {
        let width = self.footer.room_for_a_card();
        if self.footer.has_a_card || !card.fits_in_the_footer(&self.ui, width) {
            return None;
        }
        let height = card.height(self.hud, &mut self.ui, CardShape::Footer, width, 0);
        let top = (self.footer.rect.bottom() - height.min(self.room.free.height() * 0.5))
            .min(self.footer.rect.top());
        if top < self.footer.rect.top()
            && !self.take(card, self.room.free.with_max_y(top), may_push)
        {
            return None;
        }
        (self.footer.rect.min.y, self.footer.has_a_card) = (top, true);
        Some((self.footer.rect.with_max_x(width), CardShape::Footer))
    }

    pub fn place_below(&mut self, card: &Card, may_push: bool) -> Placed {
        let (width, free) =
            ((self.room.free.width() - 2.0 * MARGIN).min(640.0), self.room.free.height());
        let most =
            (free * MOST_FOR_A_CARD_BELOW).min((free - self.smallest_board() - 30.0).max(100.0));
        let height = card.height(self.hud, &mut self.ui, CardShape::Small, width, 0).min(most);
        let rect = Align2::CENTER_BOTTOM
            .align_size_within_rect(vec2(width, height), self.room.free.shrink(MARGIN));
        self.take(card, self.room.free.with_max_y(rect.top()), may_push)
            .then_some((rect, CardShape::Small))
    }

    fn place_beside(&mut self, card: &Card, may_push: bool) -> Placed {
        // The board moves aside for what the player asked for, before it has to shrink.
        let spare = match may_push {
            true => self.room.free.width() - self.board().width(),
            false => self.room.free.right() - self.board().right(),
        };
        let width =
            SIDEWAYS_CARD_WIDTHS.clamp((spare - 3.0 * MARGIN).min(self.room.free.width() * 0.45));
        let room = self.room.free.shrink(MARGIN);
        let height =
            card.height(self.hud, &mut self.ui, CardShape::Small, width, 0).min(room.height());
        let rect = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, height), room);
        self.take(card, self.room.free.with_max_x(rect.left()), may_push)
            .then_some((rect, CardShape::Small))
    }

    /// Leaves only `left` for the board. Returns whether that could be done.
    fn take(&mut self, card: &Card, left: Rect, may_push: bool) -> bool {
        if !may_push && !left.contains_rect(self.board()) {
            return false;
        }
        self.room.free = left;
        if may_push {
            self.room.narrowed = left;
        }
        if card.claim == CardClaim::Lasting {
            self.room.usual = left;
        }
        true
    }

    fn board(&self) -> Rect {
        (self.board_in)(self.room)
    }

    fn smallest_board(&self) -> f32 {
        SMALLEST_BOARD / self.ui.ctx().zoom_factor()
    }
}
