//! Best times, win rate, streaks and progress, for each kind of board.

use std::collections::BTreeMap;

use bevy::prelude::{Commands, ResMut, Resource};
use bevy_egui::egui::{self, Align, Layout, RichText, Ui};
use egui_plot::{Line, Plot, Points};

use super::Hud;
use super::names::describe_kind;
use crate::game::Board;
use crate::language::{Text, text};
use crate::storage::{Kind, Record, Summary, summarise, write_csv};
use crate::window::hud::message::speed;
use crate::window::hud::seconds;
use crate::window::hud::widgets::section;
use crate::window::platform::{Exports, FetchReplay, Store};

const LATEST: usize = 5;
/// With more wins than this, each point of the plot is the mean of several.
const POINTS: usize = 200;

/// Worked out when the dialog opens or the kind changes, not on each frame.
#[derive(Resource, Default)]
pub(super) struct RecordsPage {
    records: Vec<Record>,
    summaries: BTreeMap<Kind, Summary>,
    kind: Option<Kind>,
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

pub(super) fn show(mut hud: Hud, exports: Exports, mut page: ResMut<RecordsPage>) {
    hud.dialog(text!("records"), 440.0, |hud, ui| {
        let Some(mut kind) = page.kind else {
            ui.label(hud.say(text!("records-none")));
            return;
        };
        let menu = egui::ComboBox::from_id_salt("kind").width(ui.available_width()).truncate();
        menu.selected_text(describe_kind(hud, kind)).show_ui(ui, |ui| {
            for &other in page.summaries.keys() {
                ui.selectable_value(&mut kind, other, describe_kind(hud, other));
            }
        });
        if page.kind != Some(kind) {
            page.turn_to(Some(kind));
        }

        let summary = &page.summaries[&kind];
        show_totals(hud, ui, summary);
        show_progress(hud, ui, &page.times);
        show_games(hud, ui, text!("records-best-times"), &summary.best);
        show_games(hud, ui, text!("records-latest"), &page.latest);
        if ui.button(hud.say(text!("records-export"))).clicked() {
            page.answer = Some(exports.save("akna-records.csv", &write_csv(&page.records)));
        }
        if let Some(answer) = page.answer.clone() {
            ui.label(hud.say(answer));
        }
    });
}

fn show_totals(hud: &Hud, ui: &mut Ui, summary: &Summary) {
    let totals = [
        (text!("records-games"), summary.games.to_string()),
        (text!("records-win-rate"), format!("{:.0}%", summary.win_rate() * 100.0)),
        (text!("records-streak"), summary.streak.to_string()),
        (text!("records-best-streak"), summary.best_streak.to_string()),
    ];
    ui.columns_const::<4, _>(|columns| {
        for (ui, (caption, value)) in columns.iter_mut().zip(totals) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.vertical_centered(|ui| {
                ui.label(RichText::new(value).size(20.0));
                ui.label(RichText::new(hud.say(caption)).size(11.0).weak());
            });
        }
    });
}

fn show_progress(hud: &Hud, ui: &mut Ui, times: &[[f64; 2]]) {
    if times.len() < 2 {
        return;
    }
    section(ui, hud.say(text!("records-progress")));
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

fn show_games(hud: &mut Hud, ui: &mut Ui, title: Text, games: &[Record]) {
    if games.is_empty() {
        return;
    }
    section(ui, hud.say(title));
    for record in games {
        let result = match record.is_won() {
            true => text!(
                "record-won",
                seconds = seconds(record.measures.millis),
                speed = speed(&record.measures)
            ),
            false => text!("record-lost"),
        };
        let result =
            if record.assisted { text!("result-assisted", result = result) } else { result };
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some(name) = record.replay_name()
                    && ui.small_button(hud.say(text!("tool-replay"))).clicked()
                {
                    hud.commands.trigger(FetchReplay(name));
                }
                ui.label(RichText::new(record.date_in_utc().date().to_string()).small().weak());
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(egui::Label::new(hud.say(result)).truncate())
                });
            });
        });
        ui.add_space(-ui.spacing().item_spacing.y);
    }
    ui.add_space(6.0);
}
