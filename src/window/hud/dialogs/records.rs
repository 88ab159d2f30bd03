//! Best times, win rate, streaks and progress, for each kind of board.

use std::collections::BTreeMap;

use bevy::prelude::{Commands, ResMut, Resource};
use bevy_egui::egui::{self, Align2, Rect, Ui, UiBuilder, vec2};
use egui_plot::{Line, Plot, Points};

use super::share::show_answer;
use super::{Hud, Page};
use crate::game::Board;
use crate::language::{Text, text};
use crate::storage::{Kind, Record, Summary, summarise, write_csv};
use crate::window::coach::AwaitedReview;
use crate::window::hud::exact_seconds;
use crate::window::hud::icons::Icon;
use crate::window::hud::names::describe_kind;
use crate::window::hud::result::speed;
use crate::window::hud::typography::Type;
use crate::window::hud::widgets::{
    Emphasis, GAP, button, card, grid, group, list_row, strip, tool,
};
use crate::window::platform::{Exports, FetchReplay, Store};

const LATEST: usize = 5;
const REVIEW_WIDTH: f32 = 54.0;
/// With more wins than this, each point of the plot is the mean of several.
const POINTS: usize = 200;

/// Worked out when the dialog opens or the kind changes, not on each frame.
#[derive(Resource, Default)]
pub(super) struct RecordsPage {
    records: Vec<Record>,
    summaries: BTreeMap<Kind, Summary>,
    kind: Option<Kind>,
    shows_all_kinds: bool,
    latest: Vec<Record>,
    /// The number of a win, and its seconds.
    times: Vec<[f64; 2]>,
    answer: Option<Text>,
}

impl RecordsPage {
    fn of(records: Vec<Record>, wanted: Kind) -> Self {
        let mut page = Self { summaries: summarise(&records), records, ..Self::default() };
        for record in &page.records {
            page.summaries.entry(record.kind()).or_default();
        }
        let last_played = page.records.last().map(Record::kind);
        page.turn_to(Some(wanted).filter(|kind| page.summaries.contains_key(kind)).or(last_played));
        page
    }

    fn turn_to(&mut self, kind: Option<Kind>) {
        let games = self.records.iter().filter(|record| Some(record.kind()) == kind);
        let wins = games.clone().filter(|record| record.is_won() && !record.assisted);
        let wins: Vec<_> = wins.map(|record| record.measures.seconds()).collect();
        let group = wins.len().div_ceil(POINTS).max(1);
        let point = |(index, wins): (usize, &[f64])| {
            [(index * group + wins.len()) as f64, wins.iter().sum::<f64>() / wins.len() as f64]
        };
        self.times = wins.chunks(group).enumerate().map(point).collect();
        self.latest = games.rev().take(LATEST).copied().collect();
        self.kind = kind;
    }
}

pub(super) fn prepare(mut commands: Commands, board: Board, mut store: ResMut<Store>) {
    commands.insert_resource(RecordsPage::of(store.records(), Kind::of(board.setup())));
}

pub(super) fn show(mut hud: Hud, mut frame: Page, exports: Exports, mut page: ResMut<RecordsPage>) {
    frame.show(&mut hud, text!("records"), [820.0, 600.0], |hud, ui| {
        let Some(kind) = page.kind else {
            return card(ui, |ui| {
                _ = Type::BODY.add(ui, &hud.say(text!("records-none")), hud.palette().text)
            });
        };
        card(ui, |ui| {
            show_kinds(hud, ui, kind, &mut page);
            show_totals(hud, ui, &page.summaries[&kind]);
            show_progress(hud, ui, &page.times);
        });
        ui.add_space(GAP);
        let lists = [
            (text!("records-best-times"), &page.summaries[&kind].best),
            (text!("records-latest"), &page.latest),
        ];
        grid(
            ui,
            380.0,
            [GAP, 0.0],
            lists.into_iter().filter(|list| !list.1.is_empty()),
            |ui, (title, games)| {
                group(ui, &hud.say(title), |ui| {
                    games.iter().for_each(|record| show_game(hud, ui, record))
                });
            },
        );
        card(ui, |ui| {
            if button(ui, &hud.say(text!("records-export")), Emphasis::Plain) {
                page.answer = Some(exports.save("akna-records.csv", &write_csv(&page.records)));
            }
            show_answer(hud, ui, &page.answer);
        });
    });
}

/// The kind that is shown, which opens the list of the others.
fn show_kinds(hud: &Hud, ui: &mut Ui, shown: Kind, page: &mut RecordsPage) {
    let has_a_choice = page.summaries.len() > 1 && ui.available_width() >= 260.0;
    let more = if has_a_choice { hud.say(text!("records-other-kinds")) } else { String::new() };
    page.shows_all_kinds ^= list_row(ui, Some(Icon::Records), &describe_kind(hud, shown), &more);
    let others =
        page.summaries.keys().copied().filter(|&kind| page.shows_all_kinds && kind != shown);
    for kind in Vec::from_iter(others) {
        if list_row(ui, Some(Icon::Board), &describe_kind(hud, kind), "") {
            page.turn_to(Some(kind));
            page.shows_all_kinds = false;
        }
    }
}

fn show_totals(hud: &Hud, ui: &mut Ui, summary: &Summary) {
    let totals = [
        (text!("records-games"), summary.games.to_string()),
        (text!("records-win-rate"), format!("{:.0}%", summary.win_rate() * 100.0)),
        (text!("records-streak"), summary.streak.to_string()),
        (text!("records-best-streak"), summary.best_streak.to_string()),
    ];
    let palette = hud.palette();
    grid(ui, 70.0, [4.0, 0.0], totals, |ui, (caption, value)| {
        let rect = strip(ui, 60.0).shrink2(vec2(0.0, 6.0));
        Type::COUNTER.paint(ui, rect, Align2::CENTER_TOP, &value, palette.text);
        Type::CAPTION.paint(ui, rect, Align2::CENTER_BOTTOM, &hud.say(caption), palette.weak());
    });
}

fn show_progress(hud: &Hud, ui: &mut Ui, times: &[[f64; 2]]) {
    if times.len() < 2 {
        return;
    }
    ui.add_space(GAP);
    Type::CAPTION.add(ui, &hud.say(text!("records-progress")), hud.palette().weak());
    ui.add_space(8.0);
    let plot = Plot::new("progress").height(110.0).include_y(0.0).sense(egui::Sense::hover());
    let plot =
        plot.allow_zoom(false).allow_scroll(false).allow_drag(false).show_x(false).show_y(false);
    let accent = hud.palette().accent;
    plot.show_axes([false, true]).show_grid([false, true]).grid_spacing(12.0..=120.0).show(
        ui,
        |plot| {
            plot.line(Line::new("", times.to_vec()).color(accent).width(1.5_f32));
            plot.points(Points::new("", times.to_vec()).color(accent).radius(2.0_f32));
        },
    );
}

/// A press opens its replay, and one on the button at its end its review.
fn show_game(hud: &mut Hud, ui: &mut Ui, record: &Record) {
    let result = match record.is_won() {
        true => text!(
            "record-won",
            seconds = exact_seconds(record.measures.millis),
            speed = speed(&record.measures)
        ),
        false => text!("record-lost"),
    };
    let result = if record.assisted { text!("result-assisted", result = result) } else { result };
    let date = record.date_in_utc().date().to_string();
    let icon = (ui.available_width() >= 300.0).then_some(Icon::Play);
    let is_watched = ui.scope(|ui| {
        ui.set_max_width(ui.available_width() - REVIEW_WIDTH);
        list_row(ui, icon, &hud.say(result), &date)
    });
    let row = is_watched.response.rect;
    let place = Rect::from_min_size(row.right_top(), vec2(REVIEW_WIDTH, row.height()));
    let beside = ui.new_child(UiBuilder::new().max_rect(place));
    let is_reviewed =
        tool(&beside, place, Icon::Review, &hud.say(text!("tool-review")), Emphasis::Plain);
    if is_watched.inner || is_reviewed {
        hud.commands.insert_resource(AwaitedReview(is_reviewed));
        match record.replay_name() {
            Some(name) => hud.commands.trigger(FetchReplay(name)),
            None => hud.tell(text!("replay-is-gone")),
        }
    }
}
