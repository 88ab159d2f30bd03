//! Today: the daily board.

use akna_game::Board;
use akna_language::{Text, text};
use akna_platform::{Clock, Store};
use akna_storage::daily_streak;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui};

use crate::action::{Action, Screen};
use crate::names::seconds;
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::{ActionCard, GAP, footnote};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Today), prepare).add_page(Screen::Today, show);
}

#[derive(Resource)]
struct TodayPage {
    /// How today's board has gone, and the streak.
    status: Vec<Text>,
    verb: Text,
    is_to_be_played: bool,
}

fn prepare(mut commands: Commands, mut store: ResMut<Store>, clock: Res<Clock>, board: Board) {
    let (records, today) = (store.records(), Some(clock.today()));
    let is_under_way = (board.is_under_way() && board.setup().daily == today)
        || store.games_set_aside().iter().any(|game| game.recording.setup.daily == today);
    let mut of_today = records.iter().filter(|record| record.day == today);
    let (status, verb, is_to_be_played) = match of_today.clone().find(|record| record.is_won()) {
        Some(win) => {
            (text!("daily-won", seconds = seconds(win.measures.millis)), text!("tool-retry"), false)
        }
        None if is_under_way => (text!("daily-under-way"), text!("resume"), true),
        None if of_today.next().is_some() => (text!("daily-not-won"), text!("tool-retry"), false),
        None => (text!("daily-not-played"), text!("tool-play"), true),
    };
    let days = daily_streak(&records, clock.today());
    let status = [status].into_iter().chain((days > 0).then(|| text!("daily-streak", days = days)));
    commands.insert_resource(TodayPage { status: status.collect(), verb, is_to_be_played });
}

fn show(mut hud: Hud, frame: PageFrame, page: Res<TodayPage>) {
    frame.show(&mut hud, text!("today"), 640.0, &mut |hud, ui| {
        let tiles = hud.tile_sheet(7.0);
        let paint =
            |ui: &Ui, room: Rect| tiles.paint(ui.painter(), room.center(), &["............"; 8]);
        let card = ActionCard {
            title: &text!("kind-daily"),
            detail: &page.status,
            verb: &page.verb,
            is_the_next_step: page.is_to_be_played,
            picture: Some((108.0, &paint)),
        };
        if card.show(ui) {
            hud.act(Action::Daily);
        }
        ui.add_space(GAP);
        footnote(ui, &text!("about-daily"));
    });
}
