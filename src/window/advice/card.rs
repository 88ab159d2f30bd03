//! What the HUD says of advice: the pages of an answer, and the remarks on the odds.

use akna_game::Board;
use akna_language::{Text, text};
use akna_learning::Course;
use akna_solver::Grade;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::marks::odds_can_be_read;
use super::narration::places_in;
use super::picture::Sentence;
use super::state::{Advice, Reading};
use crate::action::Action;
use crate::board::Viewport;
use crate::course::ActiveCourse;
use crate::input::TouchScreen;
use crate::session::Activity;
use crate::shell::{Card, CardClaim, CardLabel, HudButton, HudPlan};
use crate::ui::{Tone, Wording, strip};

/// Gives a mode the parts of its plan that are about advice.
#[derive(SystemParam)]
pub struct Adviser<'w, 's> {
    pub advice: Res<'w, Advice>,
    board: Board<'w, 's>,
    course: Res<'w, ActiveCourse>,
    touch: Res<'w, TouchScreen>,
    activity: Activity<'w>,
    viewport: Res<'w, Viewport>,
}

impl Adviser<'_, '_> {
    /// A plan with the odds, the narration, and the page that is being read as its message.
    pub fn plan(&self) -> HudPlan {
        if self.activity.is_paused() {
            return default();
        }
        let mut narration =
            Vec::from_iter(self.advice.words().filter(|_| self.advice.progress().is_none()));
        if let (Some(_), Some(page)) = (self.advice.sentence(), self.advice.page()) {
            narration.extend(places_in(&page.picture, &self.board));
        }
        let prompt = if self.touch.in_use { text!("ask-by-touch") } else { text!("ask-by-mouse") };
        let message = match self.advice.reading() {
            Some(reading) => Some(self.card_of(reading)),
            None if self.activity.is_asking() => {
                narration = vec![prompt.clone()];
                let mut card = Card::saying(vec![prompt], self.advice.progress());
                card.buttons.push(HudButton::new(text!("tool-cancel"), Action::PutAway));
                Some(card)
            }
            None => None,
        };
        HudPlan { message, narration, odds: self.advice.odds().cloned(), ..default() }
    }

    /// What must be said although no page is being read.
    pub fn lines(&self) -> Vec<Text> {
        let is_too_small = self.advice.odds().is_some() && !odds_can_be_read(&self.viewport);
        let is_estimated = self.advice.odds().is_some_and(|odds| !odds.exact);
        let words =
            self.advice.words().filter(|_| is_estimated || self.advice.sentence().is_some());
        is_too_small.then(|| text!("odds-zoom-in")).into_iter().chain(words).collect()
    }

    /// What the odds mean, or that the solver is thinking.
    pub fn tip(&self) -> Option<Card> {
        match (self.advice.words()?, self.advice.progress()) {
            (words, None) => Some(Card::tip(words)),
            (words, progress) => {
                let mut card = Card::saying(vec![words], progress);
                card.claim = CardClaim::Nothing;
                Some(card)
            }
        }
    }

    fn card_of(&self, reading: Reading) -> Card {
        let Reading { answer, page } = reading;
        let lesser = match answer.place_of(page) {
            Some((1, _)) => HudButton::new(text!("tool-close"), Action::PutAway),
            Some(_) => HudButton::new(text!("page-back"), Action::PageBack),
            None => HudButton::new(text!("ask-short"), Action::AskAboutACell),
        };
        let way_on = match page {
            _ if reading.is_at_the_end() => text!("got-it"),
            0 if answer.has_a_preface => text!("show-why"),
            _ => text!("page-on"),
        };
        let mut card =
            page_card(answer.pages.iter().map(|page| page.sentence.clone()).collect(), page, 0.0);
        card.label = pattern_label(reading, &self.course).or(Some(CardLabel {
            chip: (text!("tool-hint"), Tone::Plain),
            caption: Vec::new(),
            lesson: None,
        }));
        card.buttons = vec![lesser, HudButton::new(way_on, reading.way_on()).strong()];
        card
    }
}

/// It shows one of the `sentences` and is as high as the longest, so that the board stays where it
/// is. It also has room for a sentence that is `least_length` points long in one line.
pub fn page_card(sentences: Vec<Text>, shown: usize, least_length: f32) -> Card {
    Card::new(move |_, ui, _| {
        let width = ui.available_width();
        let set = |sentence: &Text| Sentence::new(ui, &sentence.words(ui), width);
        let least = (least_length / width).ceil() * Sentence::new(ui, " ", width).height();
        let height = sentences.iter().map(|it| set(it).height()).fold(least, f32::max);
        let sentence = set(&sentences[shown]);
        // Where the card scrolls, the sentence begins at the top.
        let spare = height.min(ui.clip_rect().height()) - sentence.height();
        let corner = strip(ui, height + 2.0).min + [0.0, (spare / 2.0).max(0.0)].into();
        sentence.paint(ui, corner);
    })
}

/// The pattern, its grade, which step this is, and the way to its lesson. A preface has none.
pub fn pattern_label(Reading { answer, page }: Reading, course: &Course) -> Option<CardLabel> {
    let is_preface = answer.has_a_preface && page == 0;
    let pattern = answer.explanation.as_ref().filter(|_| !is_preface)?.pattern;
    let step =
        answer.place_of(page).map(|(step, steps)| text!("step-of", step = step, steps = steps));
    let tone = match pattern.grade() {
        Grade::Easy => Tone::Good,
        Grade::Medium | Grade::Hard => Tone::Plain,
        Grade::Evil => Tone::Bad,
    };
    let lesson =
        course.lesson_on(pattern.family).and_then(|it| course.lessons().element_offset(it));
    Some(CardLabel {
        chip: (pattern.name(), tone),
        caption: [pattern.grade().name()].into_iter().chain(step).collect(),
        lesson: lesson.map(Action::Lesson),
    })
}
