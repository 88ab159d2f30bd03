//! The cards above the list: the kind of board with its totals and progress, the bests, and the losses.

use akna_language::text;
use akna_storage::{Column, Kind};
use akna_teaching::LossCause;
use bevy_egui::egui::{Align2, Ui, vec2};

use super::games::{column_name, date_of, open, value_in};
use super::{Choices, History, Hud, plot};
use crate::hud::figures::{NONE, percent};
use crate::hud::icons::Icon;
use crate::hud::names::describe_kind;
use crate::hud::typography::Type;
use crate::hud::widgets::{
    GAP, Press, RADIUS, card, grid, group, list_row, segmented, strip, toggle,
};

pub(super) fn show(hud: &mut Hud, ui: &mut Ui, history: &History, choices: &mut Choices) {
    card(ui, |ui| {
        grid(ui, 340.0, [2.0 * GAP, 0.0], [true, false], |ui, is_the_kind| match is_the_kind {
            true => show_kinds(hud, ui, history, choices),
            false => toggle(
                ui,
                &hud.say(text!("records-no-flags")),
                &mut choices.filter.only_without_flags,
            ),
        });
        show_totals(hud, ui, history);
    });
    ui.add_space(GAP);
    grid(ui, 380.0, [GAP, 0.0], [true, false], |ui, is_the_plot| {
        if is_the_plot {
            group(ui, &hud.say(text!("records-progress")), |ui| {
                let columns =
                    Column::CONTESTED.map(|column| (column, hud.say(column_name(column))));
                choices.plotted =
                    segmented(ui, choices.plotted, &columns).unwrap_or(choices.plotted);
                plot::show(hud, ui, &history.course);
            });
        } else {
            group(ui, &hud.say(text!("records-bests")), |ui| show_bests(hud, ui, history));
            group(ui, &hud.say(text!("records-losses")), |ui| show_losses(hud, ui, history));
        }
    });
}

/// The kind that is shown, which opens the list of the others.
fn show_kinds(hud: &Hud, ui: &mut Ui, history: &History, choices: &mut Choices) {
    let name = |kind: Option<Kind>| match kind {
        Some(kind) => describe_kind(hud, kind),
        None => hud.say(text!("records-all-kinds")),
    };
    let (shown, has_a_choice) = (choices.filter.kind, history.kinds.len() > 1);
    let has_room = has_a_choice && ui.available_width() >= 260.0;
    let more = if has_room { hud.say(text!("records-other-kinds")) } else { String::new() };
    choices.shows_the_kinds ^=
        list_row(ui, Some(Icon::Records), &name(shown), &more) && has_a_choice;
    if !choices.shows_the_kinds {
        return;
    }
    for kind in [None].into_iter().chain(history.kinds.iter().copied().map(Some)) {
        if kind != shown && list_row(ui, Some(Icon::Board), &name(kind), "") {
            (choices.filter.kind, choices.shows_the_kinds) = (kind, false);
        }
    }
}

fn show_totals(hud: &Hud, ui: &mut Ui, history: &History) {
    let (summary, palette) = (&history.selection.summary, hud.palette());
    let totals = [
        (text!("records-games"), summary.games.to_string()),
        (text!("records-win-rate"), percent(Some(summary.win_rate()))),
        (text!("records-streak"), summary.streak.to_string()),
        (text!("records-best-streak"), summary.best_streak.to_string()),
    ];
    grid(ui, 70.0, [4.0, 0.0], totals, |ui, (caption, value)| {
        let rect = strip(ui, 60.0).shrink2(vec2(0.0, 6.0));
        Type::COUNTER.paint(ui, rect, Align2::CENTER_TOP, &value, palette.text);
        Type::CAPTION.paint(ui, rect, Align2::CENTER_BOTTOM, &hud.say(caption), palette.weak());
    });
}

/// A press opens its replay.
fn show_bests(hud: &mut Hud, ui: &mut Ui, history: &History) {
    let (palette, bests) =
        (hud.palette(), Column::CONTESTED.into_iter().zip(history.selection.bests));
    grid(ui, 84.0, [4.0, 0.0], bests, |ui, (column, best)| {
        let (best, name) =
            (best.map(|place| &history.records[place]), hud.say(column_name(column)));
        let press = Press::add(ui, 74.0, &name);
        let weak = palette.weak_on(press.paint(ui, press.rect, RADIUS, palette.panel));
        let inside = press.rect.shrink(5.0);
        let value = best.map_or(NONE.into(), |record| value_in(column, record));
        Type::CAPTION.paint(ui, inside, Align2::CENTER_TOP, &name, weak);
        Type::FIGURE.paint(ui, inside, Align2::CENTER_CENTER, &value, palette.text);
        if let Some(record) = best {
            Type::SMALL.paint(ui, inside, Align2::CENTER_BOTTOM, &date_of(record), weak);
            if press.is_clicked {
                open(hud, record, false);
            }
        }
    });
}

fn show_losses(hud: &Hud, ui: &mut Ui, history: &History) {
    let (palette, selection) = (hud.palette(), &history.selection);
    let losses = selection.summary.games - selection.summary.wins;
    let others = losses - selection.causes.iter().sum::<usize>();
    let causes = LossCause::ALL.into_iter().map(LossCause::name).zip(selection.causes);
    for (name, count) in causes.chain((others > 0).then(|| (text!("cause-other"), others))) {
        let (words, bar) = (strip(ui, 20.0), strip(ui, 10.0));
        let count_at =
            Type::LABEL.paint(ui, words, Align2::RIGHT_CENTER, &count.to_string(), palette.text);
        let for_the_name = words.with_max_x(count_at.left() - 6.0);
        Type::NOTE.paint(ui, for_the_name, Align2::LEFT_CENTER, &hud.say(name), palette.text);
        let bar = bar.with_max_y(bar.top() + 4.0);
        let filled = bar.with_max_x(bar.left() + bar.width() * count as f32 / losses.max(1) as f32);
        ui.painter().rect_filled(bar, 2.0, palette.track());
        ui.painter().rect_filled(filled, 2.0, palette.accent);
    }
}
