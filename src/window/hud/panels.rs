//! The panels that hold a result, a review or a message: measuring them, and showing them.

use akna_language::text;
use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, ScrollArea, Ui, Vec2, pos2, vec2};

use super::icons::Icon;
use super::layout::Layout;
use super::message::{Claim, Message, Track};
use super::palette::Palette;
use super::result::GameResult;
use super::review::{self, ReviewPart};
use super::situation::Situation;
use super::typography::Type;
use super::widgets::{self, Emphasis, TARGET};
use super::{Hud, data_safety, timeline};
use crate::action::Action;
use crate::coach::Practise;
use crate::notices::Notices;

/// In a narrower panel, a tip goes without the offer to learn.
const ROOM_FOR_AN_OFFER: f32 = 280.0;

pub struct Panel {
    /// In points, with the padding.
    pub rect: Rect,
    pub content: Content,
}

pub struct Content {
    pub ground: Ground,
    pub result: Option<GameResult>,
    pub review: Option<ReviewPart>,
    pub message: Message,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ground {
    Footer,
    Card,
    /// A card with room for a large result, and its own buttons.
    TallCard,
}

impl Ground {
    pub fn padding(self) -> Vec2 {
        match self {
            Self::Footer => vec2(16.0, 2.0),
            Self::Card => vec2(12.0, 8.0),
            Self::TallCard => vec2(16.0, 16.0),
        }
    }
}

impl Content {
    pub fn new(ground: Ground, result: Option<GameResult>, mut message: Message) -> Self {
        if result.is_some() && message.claim == Claim::Nothing {
            message = Message::default();
        }
        Self { ground, result, review: None, message }
    }

    pub fn of_review(ground: Ground, part: ReviewPart) -> Self {
        Self { review: Some(part), ..Self::new(ground, None, Message::default()) }
    }

    pub fn claim(&self) -> Claim {
        if self.result.is_some() || self.review.is_some() {
            Claim::Room
        } else {
            self.message.claim
        }
    }

    pub fn is_empty(&self) -> bool {
        self.result.is_none() && self.review.is_none() && self.message.is_empty()
    }

    /// Lays it out once where nobody sees it.
    pub fn height(&self, hud: &mut Hud, situation: &Situation, width: f32) -> f32 {
        let inner = vec2((width - 2.0 * self.ground.padding().x).max(1.0), 0.0);
        let name = format!("measuring {}", self.ground as u8);
        let mut ui = hud.ui_in(Rect::from_min_size(pos2(-10_000.0, 0.0), inner), &name);
        ui.set_invisible();
        self.show(hud, &mut ui, situation);
        (ui.min_rect().height() + 2.0 * self.ground.padding().y).ceil()
    }

    fn show(&self, hud: &mut Hud, ui: &mut Ui, situation: &Situation) {
        match &self.result {
            Some(result) if self.ground == Ground::TallCard => {
                result.show_tall(hud, ui);
                show_next_steps(hud, ui);
            }
            Some(result) => result.show_wide(hud, ui),
            None => {}
        }
        if let Some(part) = self.review {
            review::show(hud, ui, situation, part);
        }
        if let Some(page) = &self.message.page {
            page.show(hud, ui);
        }
        if self.ground == Ground::Footer && self.message.track == Some(Track::Timeline) {
            ui.add_space(10.0);
        }
        if self.result.is_some() && self.message.has_notices {
            ui.add_space(6.0);
        }
        if !self.message.text.is_empty() {
            show_text(hud, ui, &self.message);
        }
        if self.message.offers_a_backup {
            data_safety::show_buttons(hud, ui, *situation.protection);
        }
        match self.message.track {
            Some(Track::Timeline) => timeline::show_replay(hud, ui, situation),
            Some(Track::Progress(share)) => timeline::show_progress(ui, share),
            None => {}
        }
    }
}

pub(super) fn show(mut hud: Hud, situation: Situation, layout: Res<Layout>) {
    for Panel { rect, content } in &layout.panels {
        let inner = rect.shrink2(content.ground.padding());
        let mut ui = hud.ui_in(inner, &format!("panel {}", content.ground as u8));
        if content.ground != Ground::Footer {
            widgets::card_at(&ui, *rect);
        }
        // It scrolls only where the layout had less room than it needs.
        let scroll = ScrollArea::vertical().max_height(inner.height()).min_scrolled_height(0.0);
        scroll.auto_shrink(false).show(&mut ui, |ui| content.show(&mut hud, ui, &situation));
    }
}

fn show_next_steps(hud: &mut Hud, ui: &mut Ui) {
    ui.add_space(10.0);
    if widgets::button(ui, &hud.say(text!("new-game")), Emphasis::Strong) {
        hud.act(Action::NewGame);
    }
    ui.add_space(4.0);
    let ways_back =
        [(text!("tool-review"), Action::Review), (text!("tool-replay"), Action::WatchReplay)];
    widgets::grid(ui, TARGET, [6.0, 0.0], ways_back, |ui, (label, action)| {
        if widgets::button(ui, &hud.say(label), Emphasis::Plain) {
            hud.act(action);
        }
    });
}

fn show_text(hud: &mut Hud, ui: &mut Ui, message: &Message) {
    let palette = Palette::of(ui);
    let ink = if message.claim == Claim::Nothing { palette.weak() } else { palette.text };
    let offer = hud.say(text!("learn-offer"));
    let offered = message.offers.as_ref().filter(|_| ui.available_width() >= ROOM_FOR_AN_OFFER);
    let (button, gap) = match offered {
        Some(_) => (Type::LABEL.width_of(ui, &offer) + 24.0, 10.0),
        None => (if message.has_notices { TARGET } else { 0.0 }, 0.0),
    };
    let text = Type::BODY.paragraph(ui, &message.text, ui.available_width() - button - gap, ink);
    let rect = widgets::strip(ui, text.size().y.max(button.min(TARGET)));
    let beside_the_text = rect.left_center() + vec2(text.size().x + gap, -TARGET / 2.0);
    if let Some(lesson) = offered
        && widgets::button_at(
            ui,
            Rect::from_min_size(beside_the_text, vec2(button, TARGET)),
            &offer,
            Emphasis::Plain,
        )
    {
        hud.queue.trigger(Practise::Lesson(lesson.clone()));
    }
    ui.painter().galley(rect.left_center() - vec2(0.0, text.size().y / 2.0), text, ink);
    let close = Rect::from_min_size(rect.right_top() - vec2(button, 0.0), Vec2::splat(button));
    if message.has_notices
        && widgets::icon_button(ui, close, Icon::Close, &hud.say(text!("name-dismiss")))
    {
        hud.commands.run_system_cached(|mut notices: ResMut<Notices>| notices.clear());
        ui.ctx().request_repaint();
    }
}
