//! The cards before and after a race. Each comes with its words, for a screen reader.

use akna_contests::{Finish, RaceHistory, Standing};
use akna_game::Board;
use akna_language::{Text, text};
use bevy_egui::egui::Ui;

use super::Race;
use crate::action::{Action, Screen};
use crate::challenges::{
    Comparison, Racer, colours_of_the_racers, fine_print, finish_name, plot_the_paces,
    standing_name,
};
use crate::names::{date_name, seconds};
use crate::shell::{Card, CardShape, HudButton};
use crate::ui::{Palette, Tone, Type, grid_of_columns};

type SpokenCard = (Card, Vec<Text>);

pub fn invitation(
    rival: Option<&Racer>,
    board: &Board,
    is_new_here: bool,
    by_touch: bool,
) -> SpokenCard {
    let setup = board.setup();
    let mut notes = Vec::new();
    let (tag, headline) = match rival {
        None => {
            notes.push(text!("race-go-first"));
            (text!("challenge-a-friend"), setup.level().name())
        }
        Some(rival) => {
            notes.extend(fine_print(rival.challenge.help, Some(rival.name())));
            notes.extend(rival.needs_a_guess().map(about_the_board));
            let goal = rival.pace().map_or(text!("thinking"), |pace| goal_against(pace.finish));
            (text!("race-challenger", name = rival.name()), goal)
        }
    };
    match setup.daily {
        _ if setup.known => notes.insert(0, text!("race-on-a-known-board")),
        Some(day) => notes.insert(0, text!("race-is-the-sprint", date = date_name(day))),
        None => {}
    }
    if is_new_here {
        notes.push(if by_touch {
            text!("race-rules-by-touch")
        } else {
            text!("race-rules-by-mouse")
        });
    }
    let (mut card, words) = card_of(tag, Tone::Plain, headline, notes, |_, _| {});
    card.buttons
        .extend(board.start().map(|_| HudButton::new(text!("start"), Action::Begin).strong()));
    (card, words)
}

fn goal_against(rival: Finish) -> Text {
    match rival.is_won {
        true => text!("race-beat", seconds = seconds(rival.millis)),
        false => text!("race-get-past", percent = rival.percent()),
    }
}

fn about_the_board(needs_a_guess: bool) -> Text {
    if needs_a_guess { text!("board-needs-a-guess") } else { text!("board-needs-no-guess") }
}

pub fn sprint_first(rival: Option<&Racer>, day: u32) -> SpokenCard {
    let tag = rival.map_or(text!("challenge"), |it| text!("race-challenger", name = it.name()));
    let notes = vec![text!("race-after-the-sprint", date = date_name(day))];
    let (mut card, words) = card_of(tag, Tone::Plain, text!("sprint"), notes, |_, _| {});
    card.buttons.push(HudButton::new(text!("resume"), Action::Sprint(day)).strong());
    (card, words)
}

/// `None` while the games are still being played through. A rival's game that `is_an_answer` to the
/// player's needs none itself.
pub fn result(
    race: &Race,
    own: &Racer,
    history: &RaceHistory,
    is_an_answer: bool,
) -> Option<SpokenCard> {
    let finish = own.pace()?.finish;
    let Some(rival) = &race.rival else {
        let (tag, tone) = if finish.is_won {
            (text!("you-won"), Tone::Good)
        } else {
            (text!("you-lost"), Tone::Bad)
        };
        let (mut card, words) =
            card_of(tag, tone, finish_name(finish), vec![text!("race-send-it")], |_, _| {});
        card.buttons
            .push(HudButton::new(text!("send-the-challenge"), Action::SendChallenge).strong());
        return Some((card, words));
    };
    let (comparison, theirs) = (race.comparison()?, rival.pace()?.finish);
    let standing = finish.against(theirs);
    let rivals = history.rivals();
    let known = rivals.iter().find(|it| it.name == rival.challenge.name().unwrap_or_default());
    let [wins, losses] = known.map(|it| it.score()).unwrap_or_default();
    let tag =
        text!("race-standing", standing = standing_name(standing), wins = wins, losses = losses);
    let tone = match standing {
        Standing::Won => Tone::Good,
        Standing::Drawn => Tone::Plain,
        Standing::Lost => Tone::Bad,
    };

    let mut notes = Vec::from_iter(fine_print(own.challenge.help, None));
    notes.extend(fine_print(rival.challenge.help, Some(rival.name())));
    notes.extend((!notes.is_empty()).then(|| text!("race-does-not-count")));
    notes.extend(rival.needs_a_guess().filter(|&needs| needs).map(about_the_board));
    let figures = move |ui: &mut Ui, shape| add_both_games(ui, &comparison, shape);
    let (mut card, words) = card_of(tag, tone, margin_of(finish, theirs), notes, figures);
    card.buttons = vec![
        HudButton::new(text!("watch-both-games"), Action::Show(Screen::BothGames)),
        match is_an_answer {
            true => HudButton::new(text!("new-board"), Action::Show(Screen::Friends)).strong(),
            false => HudButton::new(text!("send-it-back"), Action::SendChallenge).strong(),
        },
    ];
    Some((card, words))
}

fn margin_of(own: Finish, theirs: Finish) -> Text {
    let margin = seconds((own.millis / 10).abs_diff(theirs.millis / 10) * 10);
    match (own.against(theirs), own.is_won, theirs.is_won) {
        (Standing::Drawn, ..) => text!("race-dead-heat"),
        (Standing::Won, _, true) => text!("race-faster", seconds = margin),
        (Standing::Lost, true, _) => text!("race-slower", seconds = margin),
        (Standing::Won, true, false) => text!("race-only-you"),
        _ => finish_name(own),
    }
}

fn add_both_games(
    ui: &mut Ui,
    Comparison { rival_name, paces, .. }: &Comparison,
    shape: CardShape,
) {
    let (names, colours) = ([&text!("you"), rival_name], colours_of_the_racers(ui));
    grid_of_columns(ui, 2, [8.0, 0.0], [0, 1], |ui, racer: usize| {
        let (palette, pace) = (Palette::of(ui), &paces[racer]);
        Type::TAG.inked(palette.readable(colours[racer], palette.panel)).add(ui, names[racer]);
        Type::NOTE.add(ui, &finish_name(pace.finish));
        if shape == CardShape::Tall {
            Type::CAPTION.add(ui, &text!("golf-clicks", clicks = pace.clicks));
        }
    });
    if shape == CardShape::Tall {
        ui.add_space(8.0);
        plot_the_paces(ui, paces, 90.0);
    }
}

fn card_of(
    tag: Text,
    tone: Tone,
    headline: Text,
    notes: Vec<Text>,
    add_figures: impl Fn(&mut Ui, CardShape) + Send + Sync + 'static,
) -> SpokenCard {
    let words = [vec![tag.clone(), headline.clone()], notes.clone()].concat();
    let card = Card::new(move |_, ui, shape| {
        let is_tall = shape == CardShape::Tall;
        // It may hold a name, so it is not set in capitals as other tags are.
        Type::LABEL.inked(tone.ink(ui)).add(ui, &tag);
        ui.add_space(if is_tall { 6.0 } else { 0.0 });
        (if is_tall { Type::COUNTER } else { Type::FIGURE }).add_heading(ui, &headline);
        ui.add_space(if is_tall { 8.0 } else { 0.0 });
        add_figures(ui, shape);
        for note in &notes {
            ui.add_space(if is_tall { 6.0 } else { 1.0 });
            Type::NOTE.add(ui, note);
        }
    });
    (card, words)
}
