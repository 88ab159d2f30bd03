//! The choice of the games that a tab is about.

use akna_field::Level;
use akna_language::{Text, text};
use akna_storage::Kind;
use bevy_egui::egui::Ui;

use super::coach::CoachedGames;
use super::history::{GameHistory, ProgressChoices};
use crate::names::kind_names;
use crate::ui::*;

/// For the records and the list: a kind or all of them, and the switch for flags.
pub(super) fn show_the_filter(ui: &mut Ui, history: &GameHistory, choices: &mut ProgressChoices) {
    let name = |kind: Option<Kind>| kind.map_or(vec![text!("records-all-kinds")], kind_names);
    let kinds = [None].into_iter().chain(history.kinds.iter().copied().map(Some));
    let others =
        Vec::from_iter(kinds.filter(|&it| it != choices.filter.kind && history.kinds.len() > 1));
    grid(ui, 340.0, [2.0 * GAP, 0.0], [true, false], |ui, is_the_kind| {
        if !is_the_kind {
            return toggle(ui, &text!("records-no-flags"), &mut choices.filter.only_without_flags);
        }
        let (shown, names) = (name(choices.filter.kind), others.iter().copied().map(name));
        if let Some(index) = choose(ui, &shown, names.collect(), &mut choices.shows_the_kinds) {
            (choices.filter.kind, choices.imported) = (others[index], None);
        }
    });
}

/// For the overview: a kind of the player's own games, or a board of the imported ones.
pub(super) fn show_the_coached_games(
    ui: &mut Ui,
    shown: CoachedGames,
    (history, imported): (&GameHistory, &[Level]),
    choices: &mut ProgressChoices,
) {
    let name = |games: CoachedGames| match games {
        CoachedGames::Own(kind) => kind_names(kind),
        CoachedGames::Imported(level) => vec![text!("imported"), level.name()],
    };
    let own = history.kinds.iter().copied().map(CoachedGames::Own);
    let all = own.chain(imported.iter().copied().map(CoachedGames::Imported));
    let others = Vec::from_iter(all.filter(|&games| games != shown));
    let names = others.iter().copied().map(name).collect();
    match choose(ui, &name(shown), names, &mut choices.shows_the_kinds).map(|it| others[it]) {
        Some(CoachedGames::Own(kind)) => {
            (choices.filter.kind, choices.imported) = (Some(kind), None)
        }
        Some(CoachedGames::Imported(level)) => choices.imported = Some(level),
        None => {}
    }
}

/// The one that is shown opens the list of the others. Gives the index of the one that is pressed.
fn choose(
    ui: &mut Ui,
    shown: &dyn Wording,
    others: Vec<Vec<Text>>,
    is_open: &mut bool,
) -> Option<usize> {
    let icon = if others.is_empty() { Icon::Board } else { Icon::Down };
    *is_open ^= list_row(ui, Some(icon), shown, String::new()) && !others.is_empty();
    let mut pressed = None;
    for (index, name) in others.iter().enumerate() {
        if *is_open && list_row(ui, Some(Icon::Board), name, String::new()) {
            (pressed, *is_open) = (Some(index), false);
        }
    }
    pressed
}
