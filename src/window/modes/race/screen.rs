//! What a race shows. Of the rival's game that is only how far it was, until the race is over.

use akna_game::Board;
use akna_language::text;
use akna_platform::Store;
use bevy::prelude::*;

use super::bars::RaceBars;
use super::{Race, RaceStage, cards};
use crate::action::{Action, Screen};
use crate::input::TouchScreen;
use crate::modes::tools;
use crate::shell::{Bar, BarTag, HudButton, HudPlan};
use crate::ui::Icon;

pub(super) fn fill_the_plan(
    mut plan: ResMut<HudPlan>,
    race: Res<Race>,
    board: Board,
    mut store: ResMut<Store>,
    touch: Res<TouchScreen>,
) {
    let is_over = matches!(race.stage, RaceStage::Over(_));
    let is_an_answer =
        is_over && race.file.as_ref().is_some_and(|file| store.races().is_an_answer(file.board()));
    let said = match &race.stage {
        RaceStage::Invited => {
            let is_new_here = !store.has_records();
            Some(cards::invitation(race.rival.as_ref(), &board, is_new_here, touch.in_use))
        }
        &RaceStage::SprintFirst(day) => Some(cards::sprint_first(race.rival.as_ref(), day)),
        RaceStage::Running => None,
        RaceStage::Over(own) => cards::result(&race, own, store.races(), is_an_answer),
    };
    let (panel, narration) = said.map_or((None, Vec::new()), |(card, words)| (Some(card), words));
    let another = Action::Show(Screen::Friends);
    let mut tools = vec![tools::close()];
    if is_an_answer && race.rival.is_some() {
        tools.insert(0, HudButton::tool(Icon::Share, text!("share-short"), Action::SendChallenge));
    } else if is_over {
        tools.insert(0, HudButton::tool(Icon::New, text!("new-board"), another));
    }
    // The strip is there before the start and after the end, so that the board keeps its place.
    let bars = race.rival.as_ref().map(|rival| RaceBars::of(rival, race.solved.0, &board));
    let is_assisted = board.tally.assisted && !is_over;
    *plan = HudPlan {
        bar: Bar::Game {
            name: text!("challenge"),
            tags: Vec::from_iter(is_assisted.then(BarTag::assisted)),
            new_game: another,
        },
        banner: bars.map(RaceBars::into_banner),
        tools,
        panel,
        takes_moves: matches!(race.stage, RaceStage::Invited | RaceStage::Running),
        shows_the_cursor: !is_over,
        narration,
        narrates_the_game: true,
        narrates_moves: true,
        ..default()
    };
}
