//! Play: the kinds of game with their boards, and cards for the other ways in.

mod cards;
mod tabs;

use std::collections::BTreeMap;

use akna_game::Board;
use akna_language::{Text, text};
use akna_platform::{Clock, Store};
use akna_storage::{Kind, Summary, daily_streak, summarise};
use bevy::prelude::{Commands, Res, ResMut, Resource};
use bevy_egui::egui::{Key, Ui};

use super::continue_game::{GamesSetAside, progress_of};
use super::learn::LearnPage;
use super::{Hud, Page};
use crate::action::Action;
use crate::hud::names::describe_kind;
use crate::hud::seconds;
use crate::hud::widgets::{GAP, action_card, grid};
use crate::session::{Activity, NextRules};

/// Worked out when the dialog opens.
#[derive(Resource)]
pub(super) struct PlayPage {
    summaries: BTreeMap<Kind, Summary>,
    /// What there is to say of today's board.
    daily: Vec<Text>,
    /// The game on the board, if that is under way.
    own_game: Option<(Kind, Text)>,
}

enum WayIn {
    Continue,
    Daily,
    Learn,
    Mistakes,
}

pub(super) fn prepare(
    mut commands: Commands,
    mut store: ResMut<Store>,
    set_aside: Res<GamesSetAside>,
    clock: Res<Clock>,
    activity: Activity,
    board: Board,
) {
    let (records, today) = (store.records(), clock.today());
    let is_under_way = board.is_under_way() && activity.is_live();
    let days_under_way =
        set_aside.0.iter().map(|game| game.day).chain(is_under_way.then(|| board.setup().daily));
    let mut of_today = records.iter().filter(|record| record.day == Some(today));
    let mut daily = vec![match of_today.clone().find(|record| record.is_won()) {
        Some(win) => text!("daily-won", seconds = seconds(win.measures.millis)),
        None if days_under_way.flatten().any(|day| day == today) => text!("daily-under-way"),
        None if of_today.next().is_some() => text!("daily-not-won"),
        None => text!("daily-not-played"),
    }];
    if let days @ 1.. = daily_streak(&records, today) {
        daily.push(text!("daily-streak", days = days));
    }
    let own_game = is_under_way.then(|| (Kind::of(board.setup()), progress_of(board.recording())));
    commands.insert_resource(PlayPage { summaries: summarise(&records), daily, own_game });
}

pub(super) fn show(
    mut hud: Hud,
    mut page: Page,
    play: Res<PlayPage>,
    set_aside: Res<GamesSetAside>,
    learn: Res<LearnPage>,
    mut rules: ResMut<NextRules>,
) {
    page.show(&mut hud, text!("play"), [820.0, 440.0], |hud, ui| {
        if ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(Key::Enter))
        {
            hud.act(Action::Start(rules.level));
        }
        tabs::show(hud, ui, &mut rules);
        ui.add_space(GAP);
        cards::show(hud, ui, &mut rules, &play.summaries);
        ui.add_space(GAP + 2.0);
        let can_continue = play.own_game.is_some() || !set_aside.0.is_empty();
        let ways_in = [
            can_continue.then_some(WayIn::Continue),
            Some(WayIn::Daily),
            Some(WayIn::Learn),
            learn.has_mistakes_due.then_some(WayIn::Mistakes),
        ];
        grid(ui, 300.0, [GAP; 2], ways_in.into_iter().flatten(), |ui, way_in| match way_in {
            WayIn::Continue => show_continue(hud, ui, &play, &set_aside),
            WayIn::Daily => show_daily(hud, ui, &play),
            WayIn::Learn => learn.show_the_way_in(hud, ui),
            WayIn::Mistakes => learn.show_mistakes(hud, ui),
        });
    });
}

/// The only game that is set aside, or the list of them, or else the game on the board.
fn show_continue(hud: &mut Hud, ui: &mut Ui, play: &PlayPage, set_aside: &GamesSetAside) {
    let describe = |kind, progress: &Text| {
        format!("{} · {}", describe_kind(hud, kind), hud.say(progress.clone()))
    };
    let detail = match (&set_aside.0[..], &play.own_game) {
        ([only], _) => describe(only.kind, &only.progress),
        ([], Some((kind, progress))) => describe(*kind, progress),
        (games, _) => hud.say(text!("continue-several", games = games.len())),
    };
    if action_card(ui, &hud.say(text!("continue")), &detail, &hud.say(text!("go-on"))) {
        match &set_aside.0[..] {
            [] => hud.act(Action::ShowBoard),
            [only] => only.go_on(hud),
            _ => hud.act(Action::ShowContinue),
        }
    }
}

fn show_daily(hud: &mut Hud, ui: &mut Ui, play: &PlayPage) {
    let detail = hud.say_all(play.daily.clone());
    if action_card(ui, &hud.say(text!("kind-daily")), &detail, &hud.say(text!("play"))) {
        hud.act(Action::ShowBoard);
        hud.act(Action::Daily);
    }
}
