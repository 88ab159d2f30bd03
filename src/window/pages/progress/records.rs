//! The records: the totals, the plot, the bests, and why games were lost.

use akna_language::text;
use akna_platform::Role;
use akna_storage::Column;
use akna_teaching::LossCause;
use bevy_egui::egui::{Align2, Ui};

use super::games::{column_name, value_in};
use super::history::{GameHistory, ProgressChoices};
use super::plot;
use crate::names::date_and_time;
use crate::shell::{Hud, NO_VALUE, percent};
use crate::stored_replays::{OpenAs, ReplayPlace};
use crate::ui::*;

pub(super) fn show(
    hud: &mut Hud,
    ui: &mut Ui,
    history: &GameHistory,
    choices: &mut ProgressChoices,
) {
    grid(ui, 380.0, [GAP, 0.0], [true, false], |ui, is_the_plot| {
        if is_the_plot {
            group(ui, &text!("records-progress"), |ui| {
                let columns = Column::CONTESTED.map(|column| (column, column_name(column)));
                segmented(ui, &mut choices.plotted, columns);
                plot::show(ui, &history.plot, 192.0);
            });
        } else {
            group(ui, &text!("records-bests"), |ui| show_bests(hud, ui, history));
            group(ui, &text!("records-losses"), |ui| show_losses(ui, history));
        }
    });
}

pub(super) fn show_totals(ui: &mut Ui, history: &GameHistory) {
    let summary = &history.selection.summary;
    let totals = [
        (text!("records-games"), summary.games.to_string()),
        (text!("records-win-rate"), percent(Some(summary.win_rate()))),
        (text!("records-streak"), summary.streak.to_string()),
        (text!("records-best-streak"), summary.best_streak.to_string()),
        (text!("records-mastery"), summary.mastery.to_string()),
    ];
    grid(ui, 70.0, [4.0, 0.0], totals, |ui, (caption, value)| {
        let rect = strip(ui, 60.0).shrink2([0.0, 6.0].into());
        let caption = caption.words(ui);
        Type::COUNTER.paint(ui, rect, Align2::CENTER_TOP, &value);
        Type::CAPTION.paint(ui, rect, Align2::CENTER_BOTTOM, &caption);
        WidgetList::add_text(ui, Role::Text, &format!("{caption}: {value}"), rect);
    });
}

/// A press opens its replay.
fn show_bests(hud: &mut Hud, ui: &mut Ui, history: &GameHistory) {
    let bests = Column::CONTESTED.into_iter().zip(history.selection.bests);
    grid(ui, 84.0, [4.0, 0.0], bests, |ui, (column, best)| {
        let best = best.map(|index| &history.records[index]);
        let press = pressable(ui, Surface::Row { is_chosen: false }, &mut |ui| {
            let [date, _] = best.map(|record| date_and_time(record.date)).unwrap_or_default();
            let value = best.map_or(NO_VALUE.into(), |record| value_in(column, record));
            add_a_centred_line(ui, Type::CAPTION, &column_name(column));
            add_a_centred_line(ui, Type::FIGURE, &value);
            add_a_centred_line(ui, Type::SMALL, &date);
        });
        if let Some(record) = best.filter(|_| press.is_clicked) {
            ReplayPlace::Record(*record).open(hud, OpenAs::Replay);
        }
    });
}

fn show_losses(ui: &mut Ui, history: &GameHistory) {
    let selection = &history.selection;
    let losses = selection.summary.games - selection.summary.wins;
    let others = losses - selection.causes.iter().sum::<usize>();
    let causes = LossCause::ALL.into_iter().map(LossCause::name).zip(selection.causes);
    for (name, count) in causes.chain((others > 0).then(|| (text!("cause-other"), others))) {
        let [_, end] = row(ui, [0.0, 48.0], 0.0, &|ui| Type::NOTE.add(ui, &name));
        Type::LABEL.label(ui, end, Align2::RIGHT_CENTER, &count.to_string());
        let bar = strip(ui, 8.0);
        paint_progress(ui, bar, count as f32 / losses.max(1) as f32);
    }
}
