//! The list of games, a page at a time: a table where there is room, and two lines a game where not.

use akna_language::{Text, text};
use akna_platform::Role;
use akna_storage::{Column, Listed, Listing, Record};
use bevy_egui::egui::{Align2, Rect, Sense, Ui, UiBuilder, vec2};

use super::history::{GameHistory, ProgressChoices};
use crate::names::{date_and_time, exact_seconds, short_board_name};
use crate::shell::{Figure, Hud, NO_VALUE};
use crate::stored_replays::{OpenAs, ReplayPlace};
use crate::ui::*;

const GAMES_A_PAGE: usize = 10;
const REVIEW_WIDTH: f32 = 54.0;
const ROOM_FOR_A_TABLE: f32 = 620.0;
/// Of the table's width, for each of [`Column::ALL`]. The outcome stands in what is left.
const SHARES: [f32; 5] = [0.2, 0.13, 0.13, 0.12, 0.15];

pub(super) fn show(
    hud: &mut Hud,
    ui: &mut Ui,
    history: &GameHistory,
    choices: &mut ProgressChoices,
) {
    let is_a_table = ui.available_width() >= ROOM_FOR_A_TABLE;
    show_the_filter(ui, &mut choices.listing);
    ui.add_space(4.0);
    let sorted_by = match is_a_table {
        true => show_the_head(ui, choices.listing),
        false => show_the_order(ui, choices.listing),
    };
    if let Some(column) = sorted_by {
        let is_reversed = column == choices.listing.column && !choices.listing.is_reversed;
        choices.listing = Listing { column, is_reversed, ..choices.listing };
    }

    let pages = history.list.len().div_ceil(GAMES_A_PAGE).max(1);
    choices.page = choices.page.min(pages - 1);
    // Above the games, so that it keeps its place on a last page that is shorter.
    if pages > 1 {
        let first = choices.page * GAMES_A_PAGE;
        let (last, games) = ((first + GAMES_A_PAGE).min(history.list.len()), history.list.len());
        let label = text!("records-page", first = first + 1, last = last, games = games);
        let ways = [text!("tool-previous"), text!("tool-next")];
        choices.page =
            choices.page.saturating_add_signed(pager(ui, &label, ways) as isize).min(pages - 1);
    } else if history.list.is_empty() {
        ui.add_space(GAP);
        Type::BODY.weak().add_centred(ui, &text!("records-no-such-game"));
    }
    for &place in history.list.iter().skip(choices.page * GAMES_A_PAGE).take(GAMES_A_PAGE) {
        show_a_game(hud, ui, &history.records[place], is_a_table, choices.filter.kind.is_none());
    }
}

fn show_the_filter(ui: &mut Ui, listing: &mut Listing) {
    let lists = [
        (Listed::All, text!("records-all")),
        (Listed::Won, text!("records-wins")),
        (Listed::NotWon, text!("records-not-won")),
        (Listed::BestOfEachBbbv, text!("records-each-bbbv")),
    ];
    if segmented(ui, &mut listing.listed, lists) && listing.listed == Listed::BestOfEachBbbv {
        (listing.column, listing.is_reversed) = (Column::Bbbv, true);
    }
}

/// Gives the column that was pressed.
fn show_the_order(ui: &mut Ui, listing: Listing) -> Option<Column> {
    let (mut column, choices) =
        (listing.column, Column::ALL.map(|it| (it, heading_of(ui, it, listing))));
    let is_pressed = captioned(ui, &text!("records-sort-by"), &mut column, choices);
    ui.add_space(4.0);
    is_pressed.then_some(column)
}

/// The column that the list is sorted by gets an arrow.
fn heading_of(ui: &Ui, column: Column, listing: Listing) -> String {
    let is_rising = (column == Column::Time) != listing.is_reversed;
    let arrow = if is_rising { " ↑" } else { " ↓" };
    column_name(column).words(ui) + if column == listing.column { arrow } else { "" }
}

/// The place of each column in a row of the table.
fn cells_of(row: Rect) -> [Rect; 5] {
    let mut left = row.left();
    SHARES.map(|share| {
        left += share * row.width();
        row.with_min_x(left - share * row.width()).with_max_x(left)
    })
}

/// Gives the column that was pressed.
fn show_the_head(ui: &mut Ui, listing: Listing) -> Option<Column> {
    let (palette, row) = (Palette::of(ui), strip(ui, TARGET));
    let mut pressed = None;
    for (column, cell) in
        Column::ALL.into_iter().zip(cells_of(row.with_max_x(row.right() - REVIEW_WIDTH)))
    {
        let name = heading_of(ui, column, listing);
        let press = Press::new(ui, cell, ui.id().with(column as u8), &name, Sense::click());
        press.describe_as(Role::Choice, column == listing.column);
        let fill = press.paint(ui, cell.shrink2(vec2(0.0, 4.0)), RADIUS, palette.panel);
        let ink = if column == listing.column { palette.text } else { palette.weak_on(fill) };
        Type::LABEL.inked(ink).paint(ui, cell.shrink2(vec2(6.0, 0.0)), Align2::LEFT_CENTER, &name);
        pressed = pressed.or(press.is_clicked.then_some(column));
    }
    ui.painter().hline(row.x_range(), row.bottom() - 2.0, (1.0, palette.track()));
    pressed
}

/// A press opens its replay, and one on the button at its end its review.
fn show_a_game(
    hud: &mut Hud,
    ui: &mut Ui,
    record: &Record,
    is_a_table: bool,
    names_the_board: bool,
) {
    let palette = hud.palette();
    let board = names_the_board.then(|| short_board_name(record.choice));
    let assisted = record.assisted.then(|| text!("kind-assisted"));
    let no_flags = (record.is_won() && !record.has_flagged).then(|| text!("records-nf"));
    let outcome = board.into_iter().chain([outcome_of(record)]).chain(no_flags).chain(assisted);
    let outcome = Vec::from_iter(outcome).words(ui);
    let values = Column::ALL.map(|column| value_in(column, record));
    let [date, time, bbbv, speed, efficiency] = values.clone();
    let heading = if record.is_won() { format!("{time} · {outcome}") } else { outcome.clone() };
    let figures =
        text!("record-figures", bbbv = bbbv, speed = speed, efficiency = efficiency).words(ui);

    let whole = ui.available_rect_before_wrap();
    let mut face =
        ui.new_child(UiBuilder::new().max_rect(whole.with_max_x(whole.right() - REVIEW_WIDTH)));
    let press = pressable(&mut face, Surface::Row { is_chosen: false }, &mut |ui| {
        if !is_a_table {
            row(ui, [0.0; 2], TARGET, &|ui| {
                Type::LABEL.add(ui, &heading);
                Type::CAPTION.add(ui, &format!("{figures}\n{date}"));
            });
            return;
        }
        let ends = [SHARES.iter().sum::<f32>() * ui.available_width(), 26.0];
        let [left, end] = row(ui, ends, TARGET, &|ui| Type::CAPTION.add(ui, &outcome));
        Icon::Play.paint(ui.painter(), end.center(), palette.shade(0.45));
        for ((column, cell), value) in
            Column::ALL.into_iter().zip(cells_of(left.union(end))).zip(&values)
        {
            let style = if column == Column::Time { Type::LABEL } else { Type::NOTE };
            style.paint(ui, cell.with_max_x(cell.right() - 6.0), Align2::LEFT_CENTER, value);
        }
    });
    press.describe(|widget| widget.name = format!("{heading}, {figures}, {date}"));
    let (id, line) = ui.allocate_space(vec2(whole.width(), press.rect.height()));
    let beside = Align2::RIGHT_CENTER.align_size_within_rect(vec2(REVIEW_WIDTH, TARGET), line);
    let own = ui.new_child(UiBuilder::new().id_salt(id));
    let is_reviewed =
        tool(&own, beside, Icon::Review, &text!("tool-review"), Emphasis::Plain).is_clicked;
    if press.is_clicked || is_reviewed {
        let open_as = if is_reviewed { OpenAs::Review } else { OpenAs::Replay };
        ReplayPlace::Record(*record).open(hud, open_as);
    }
}

fn outcome_of(record: &Record) -> Text {
    match record.cause {
        _ if record.is_won() => text!("record-won"),
        Some(cause) => text!("record-lost-by", cause = cause.name()),
        None if record.is_lost() => text!("record-lost"),
        None => text!("record-given-up"),
    }
}

pub(super) fn column_name(column: Column) -> Text {
    match column {
        Column::Date => text!("records-date"),
        Column::Time => text!("figure-time"),
        Column::Bbbv => text!("figure-bbbv"),
        Column::Speed => text!("figure-speed"),
        Column::Efficiency => text!("figure-efficiency"),
    }
}

pub(super) fn value_in(column: Column, record: &Record) -> String {
    let measures = &record.measures;
    match column {
        Column::Date => date_and_time(record.date).join(" "),
        Column::Time if record.is_won() => exact_seconds(measures.millis) + " s",
        Column::Time => NO_VALUE.into(),
        Column::Bbbv => Figure::bbbv(measures).value,
        Column::Speed => Figure::speed(measures).value,
        Column::Efficiency => Figure::efficiency(measures).value,
    }
}
