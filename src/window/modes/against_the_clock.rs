//! What Storm and the drills share: small boards, one after the other, while a clock runs down.

use std::time::Duration;

use akna_field::{Grid, Level};
use akna_game::{Order, Queue, Setup};
use akna_language::{Text, text};
use akna_teaching::clock_time;

use crate::action::Action;
use crate::advice::{Reading, page_card};
use crate::preferences::KeyName;
use crate::shell::{Card, CardLabel, Figure, HudButton};
use crate::ui::Tone;

/// How long a right answer stays on the board. It also keeps a double click off the next one.
pub const TIME_FOR_A_SOLUTION: Duration = Duration::from_millis(350);

/// For the time before the start.
pub fn show_a_blank_board(queue: &mut Queue) {
    let blank = Grid::new(6, 5).and_then(|grid| Level::new(grid, 0)).expect("it has no mines");
    queue.push(Order::Start(Setup::seeded(blank, 0).into()));
    queue.push(Order::Pause);
}

pub fn keys_to_go_on(way_on: Option<Action>) -> Vec<(KeyName, Action)> {
    way_on.into_iter().flat_map(|it| [(KeyName::Space, it), (KeyName::Enter, it)]).collect()
}

pub fn card_of_an_explanation(Reading { answer, page }: Reading, caption: Vec<Text>) -> Card {
    let mut card =
        page_card(answer.pages.iter().map(|page| page.sentence.clone()).collect(), page, 0.0);
    let chip = match &answer.explanation {
        Some(explanation) => explanation.pattern.name(),
        None if answer.has_a_preface => text!("tag-slip"),
        None => text!("tool-hint"),
    };
    let lesser = match page {
        0 => HudButton::new(text!("tool-close"), Action::PutAway),
        _ => HudButton::new(text!("page-back"), Action::PageBack),
    };
    let way_on =
        if page == 0 && answer.has_a_preface { text!("show-why") } else { text!("page-on") };
    card.label = Some(CardLabel { chip: (chip, Tone::Plain), caption, lesson: None });
    card.buttons = vec![lesser, HudButton::new(way_on, Action::PageOn).strong()];
    card
}

pub fn time_left(left: Duration, about: Text) -> Figure {
    let shown = clock_time((left.as_millis() as u32).next_multiple_of(1000));
    Figure::new(shown, text!("figure-time-left"), about)
}

/// When the clock shows another second.
pub fn next_tick(now: Duration, left: Duration) -> Duration {
    let fraction = Duration::from_nanos(left.subsec_nanos().into());
    now + if fraction.is_zero() { Duration::from_secs(1) } else { fraction }
}
