//! Friends: a new challenge, the races that wait, the score with each rival, and games to send.

mod both_games;
mod qr_code;
mod send;

use akna_contests::{Duel, RaceEntry, Rival};
use akna_field::Level;
use akna_formats::challenge::Challenge;
use akna_formats::options::LEVELS;
use akna_game::Guessing;
use akna_language::{Text, text};
use akna_platform::Store;
use akna_storage::Choice;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::action::{Action, Screen};
use crate::challenges::{
    DealARace, OfferChallenge, OpenChallenge, RaceCard, finish_name, name_of_a_rival, standing_name,
};
use crate::names_font::NamesFont;
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::*;

/// Older races of a rival still count in the score.
const DUELS_SHOWN: usize = 5;
const UNANSWERED_SHOWN: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FriendsPage>()
        .add_plugins((send::plugin, both_games::plugin))
        .add_systems(OnEnter(Screen::Friends), prepare)
        .add_page(Screen::Friends, show);
}

#[derive(Resource)]
struct FriendsPage {
    level: Level,
    needs_no_guess: bool,
    /// The races that have begun and not ended, by their boards.
    under_way: Vec<(u32, Level)>,
}

impl Default for FriendsPage {
    fn default() -> Self {
        Self { level: Level::BEGINNER, needs_no_guess: true, under_way: Vec::new() }
    }
}

fn prepare(mut page: ResMut<FriendsPage>, mut store: ResMut<Store>, mut font: ResMut<NamesFont>) {
    let boards = store.races_under_way().into_iter();
    page.under_way =
        boards.filter_map(|it| Some((it, store.open_race(it).1?.setup.level()))).collect();
    store.races().rivals().iter().for_each(|rival| font.will_show(rival.name));
}

fn show(mut hud: Hud, frame: PageFrame, mut page: ResMut<FriendsPage>, mut store: ResMut<Store>) {
    let history = store.races();
    let rivals = history.rivals();
    let unanswered = Vec::from_iter(history.unanswered().take(UNANSWERED_SHOWN));
    frame.show(&mut hud, text!("friends"), 560.0, &mut |hud, ui| {
        group(ui, &text!("challenge-a-friend"), |ui| show_a_new_challenge(hud, ui, &mut page));
        for &(board, level) in
            page.under_way.iter().filter(|it| history.last_rival_on(it.0).is_none())
        {
            RaceCard { title: level.name(), board, is_the_next_step: false }.show(hud, ui);
        }
        rivals.iter().for_each(|rival| show_a_rival(hud, ui, rival, &page));
        if !unanswered.is_empty() {
            show_the_unanswered(hud, ui, &unanswered);
        }
        if button(ui, &text!("enter-a-code"), Emphasis::PageLink) {
            hud.act(Action::Show(Screen::EnterCode));
        }
    });
}

fn show_a_new_challenge(hud: &mut Hud, ui: &mut Ui, page: &mut FriendsPage) {
    Type::NOTE.add(ui, &text!("race-go-first"));
    ui.add_space(8.0);
    segmented(ui, &mut page.level, LEVELS.map(|(_, level)| (level, level.name())));
    toggle(ui, &text!("kind-no-guess"), &mut page.needs_no_guess);
    if button(ui, &text!("deal-a-board"), Emphasis::Strong) {
        let guessing = if page.needs_no_guess { Guessing::NoGuess(None) } else { Guessing::Luck };
        hud.queue.trigger(DealARace(Choice { level: page.level, guessing, ..default() }));
    }
}

fn show_a_rival(hud: &mut Hud, ui: &mut Ui, rival: &Rival, page: &FriendsPage) {
    let [wins, losses] = rival.score();
    let heading =
        text!("score-with", name = name_of_a_rival(rival.name), wins = wins, losses = losses);
    group(ui, &heading, |ui| {
        for (place, &duel) in rival.duels.iter().enumerate() {
            if place >= DUELS_SHOWN && duel.own.is_some() {
                continue;
            }
            let is_under_way = page.under_way.iter().any(|(board, _)| *board == duel.theirs.board);
            let (label, end) = words_of(duel, is_under_way);
            if let Some(challenge) = show_a_game(hud, ui, duel.theirs, label, end) {
                hud.queue.trigger(OpenChallenge(challenge));
            }
        }
    });
}

/// Whether a link was passed on cannot be known, so each can be sent, or sent again.
fn show_the_unanswered(hud: &mut Hud, ui: &mut Ui, games: &[&RaceEntry]) {
    group(ui, &text!("unanswered-games"), |ui| {
        for game in games {
            let label = vec![game.level.name(), finish_name(game.finish)];
            if let Some(challenge) = show_a_game(hud, ui, game, label, text!("share-short")) {
                hud.queue.trigger(OfferChallenge { challenge, is_own: true });
            }
        }
    });
}

/// Gives the game if its row was pressed.
fn show_a_game(
    hud: &mut Hud,
    ui: &mut Ui,
    game: &RaceEntry,
    label: Vec<Text>,
    end: Text,
) -> Option<Challenge> {
    if !list_row(ui, None, &label, end.words(ui)) {
        return None;
    }
    Challenge::read(&game.code).map_err(|cause| hud.remark(cause)).ok()
}

/// A row's label, and the word at its end.
fn words_of(duel: Duel, is_under_way: bool) -> (Vec<Text>, Text) {
    let (level, theirs) = (duel.theirs.level.name(), finish_name(duel.theirs.finish));
    match duel.own {
        None => {
            (vec![level, theirs], if is_under_way { text!("resume") } else { text!("your-turn") })
        }
        Some(own) => {
            let both = text!("own-against-theirs", own = finish_name(own.finish), theirs = theirs);
            (
                vec![level, both],
                duel.counted_standing().map_or(text!("kind-assisted"), standing_name),
            )
        }
    }
}
