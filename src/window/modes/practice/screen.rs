//! What practice shows: its card, its tools and the card's picture.

use akna_game::Board;
use akna_language::text;
use akna_platform::Store;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Practice;
use super::card::PracticeCard;
use super::source::PracticeSource;
use crate::action::Action;
use crate::advice::{page_card, paint_picture, pattern_label, places_in};
use crate::board::Viewport;
use crate::course::ActiveCourse;
use crate::input::{KeyCursor, TouchScreen};
use crate::modes::tools;
use crate::preferences::{Preferences, RememberedView};
use crate::shell::{Bar, BoardPainter, CardClaim, CardLabel, Hud, HudButton, HudPlan, spoken};

/// In points: a sentence of 25 words in one line. The card always has room for one, so that the
/// board stays where it is.
const LONG_SENTENCE: f32 = 950.0;

#[derive(SystemParam)]
pub(super) struct PracticeView<'w> {
    practice: Res<'w, Practice>,
    course: Res<'w, ActiveCourse>,
    store: Res<'w, Store>,
    preferences: Res<'w, Preferences>,
    view: Res<'w, RememberedView>,
    touch: Res<'w, TouchScreen>,
    cursor: Res<'w, KeyCursor>,
}

impl PracticeView<'_> {
    fn card(&self) -> PracticeCard<'_> {
        let how_to_flag = match self.touch.in_use {
            _ if self.cursor.is_shown => {
                text!("flag-by-key", key = self.preferences.main_key_of(Action::MarkAtCursor))
            }
            true if self.view.flagging => text!("flag-by-tap"),
            true => text!("flag-by-touch"),
            false if self.preferences.swap_buttons => text!("flag-by-swapped-mouse"),
            false => text!("flag-by-mouse"),
        };
        self.practice.card(&self.course, self.store.known_progress(), how_to_flag)
    }
}

pub(super) fn fill_the_plan(mut plan: ResMut<HudPlan>, view: PracticeView, board: Board) {
    let PracticeCard { sentence, picture, reading, tag, caption, buttons: [lesser, way_on] } =
        view.card();
    let heading = spoken::list([tag.0.clone()].into_iter().chain(caption.clone()));
    let key = view.preferences.main_key_of(Action::OpenAtCursor);
    let spoken_way_on =
        way_on.clone().map(|(name, _)| text!("spoken-way-on", key = key, button = name));
    let said = text!("spoken-card", heading = heading, sentence = sentence.clone());
    let mut narration = vec![spoken::list([said].into_iter().chain(spoken_way_on))];
    narration.extend(picture.into_iter().flat_map(|picture| places_in(picture, &board)));

    let mut card = page_card(vec![sentence], 0, LONG_SENTENCE);
    let mut label = reading.and_then(|reading| pattern_label(reading, &view.course));
    if let (Some(label), PracticeSource::Lesson(_)) = (&mut label, &view.practice.source) {
        label.lesson = None;
    }
    card.claim = CardClaim::Lasting;
    card.label =
        label.or(Some(CardLabel { chip: tag, caption: Vec::from_iter(caption), lesson: None }));
    card.buttons.extend(lesser.map(|(caption, action)| HudButton::new(caption, action)));
    card.buttons.extend(way_on.map(|(caption, action)| HudButton::new(caption, action).strong()));
    let skip = tools::skip().once();
    *plan = HudPlan {
        bar: Bar::Titled { title: vec![view.practice.title()], links: Vec::new() },
        tools: vec![tools::hint(), tools::retry(), skip],
        message: Some(card),
        takes_moves: true,
        shows_the_cursor: picture.is_none(),
        never_turns_the_board: true,
        narration,
        narrates_moves: true,
        ..default()
    };
}

pub(super) fn show_the_picture(
    mut hud: Hud,
    view: PracticeView,
    board: Board,
    viewport: Res<Viewport>,
) {
    if let Some(picture) = view.card().picture {
        let marks = BoardPainter::new(&mut hud, &viewport);
        paint_picture(&mut hud, &marks, &board, picture, true);
    }
}
