//! The two games of a race side by side, on one clock, with where each gained on the other.

use std::ops::Range;
use std::time::Duration;

use akna_contests::{Pace, Stretch};
use akna_field::{Grid, write_rows};
use akna_game::Sight;
use akna_language::text;
use akna_platform::{Clock, RedrawSchedule, Role};
use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::action::Screen;
use crate::challenges::{
    ComparedGames, Comparison, colours_of_the_racers, finish_name, plot_the_paces,
};
use crate::names::seconds;
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::*;

/// In points. A board whose cells would be smaller is left out, and the plot stands alone.
const SMALLEST_CELL: f32 = 2.0;
const LARGEST_CELL: f32 = 28.0;
const HIGHEST_BOARD: f32 = 320.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::BothGames), show_the_widest_gap)
        .add_page(Screen::BothGames, show);
}

#[derive(Resource)]
struct Playback {
    /// The time in the games, as of `playing_since` while they play.
    millis: u32,
    playing_since: Option<Duration>,
    /// The part of the board that is shown and marked, instead of one time.
    stretch: Option<Stretch>,
}

impl Playback {
    fn of(stretch: Option<Stretch>) -> Self {
        Self { millis: stretch.as_ref().map_or(0, |it| it.own.end), playing_since: None, stretch }
    }
}

fn show_the_widest_gap(mut commands: Commands, compared: Res<ComparedGames>) {
    let stretches = compared.0.iter().flat_map(|it| it.paces[0].stretches_against(&it.paces[1]));
    commands.insert_resource(Playback::of(stretches.max_by_key(|it| it.gain().abs())));
}

fn show(
    mut hud: Hud,
    frame: PageFrame,
    (compared, mut playback): (Res<ComparedGames>, ResMut<Playback>),
    (clock, redraw): (Res<Clock>, Res<RedrawSchedule>),
) {
    let Some(comparison) = &compared.0 else { return };
    let length = comparison.paces.iter().map(|pace| pace.finish.millis).fold(1, u32::max);
    let played = playback.playing_since.map_or(0, |since| (clock.now() - since).as_millis() as u32);
    let now = playback.millis.saturating_add(played).min(length);
    if now == length {
        (playback.millis, playback.playing_since) = (now, None);
    }
    frame.show(&mut hud, text!("both-games"), 980.0, &mut |hud, ui| {
        card(ui, |ui| {
            let spans =
                playback.stretch.clone().map_or([now..now, now..now], |it| [it.own, it.theirs]);
            show_the_boards(hud, ui, comparison, &spans);
            if let Some((millis, plays)) =
                show_the_timeline(ui, comparison, &spans, length, playback.playing_since.is_some())
            {
                // From a marked stretch, Play goes through the games from their start.
                let millis = if plays && playback.stretch.is_some() { 0 } else { millis };
                *playback =
                    Playback { millis, playing_since: plays.then(|| clock.now()), stretch: None };
            }
            if let Some(stretch) = show_the_gains(ui, comparison, playback.stretch.as_ref()) {
                *playback = Playback::of(Some(stretch));
            }
        });
    });
    if playback.playing_since.is_some() || playback.millis != now {
        redraw.stay_awake();
    }
}

/// Each board as it was at the end of its span of time, with the cells that changed in it marked.
fn show_the_boards(hud: &mut Hud, ui: &mut Ui, comparison: &Comparison, spans: &[Range<u32>; 2]) {
    let Comparison { grid, rival_name, paces } = comparison;
    let (names, colours) = ([&text!("you"), rival_name], colours_of_the_racers(ui));
    let cells = vec2(grid.columns() as f32, grid.rows() as f32);
    grid_of_columns(ui, 2, [8.0, 0.0], [0, 1], |ui, racer: usize| {
        let (palette, scale) = (Palette::of(ui), ui.pixels_per_point());
        let style = Type::LABEL.inked(palette.readable(colours[racer], palette.panel));
        let name = if style.fits(ui, names[racer], ui.available_width()) {
            names[racer]
        } else {
            &text!("rival")
        };
        let time = match spans.iter().all(Range::is_empty) {
            true => finish_name(paces[racer].finish),
            false => text!("marked-in", seconds = seconds(spans[racer].len() as u32)),
        };
        for (style, words) in [(style, name), (Type::NOTE, &time)] {
            let line = strip(ui, 20.0);
            style.label(ui, line, Align2::CENTER_CENTER, words);
        }
        let cell = (vec2(ui.available_width(), HIGHEST_BOARD) / cells).min_elem().min(LARGEST_CELL);
        let cell = (cell * scale).floor() / scale;
        if cell >= SMALLEST_CELL {
            let place =
                Rect::from_center_size(strip(ui, cells.y * cell + 8.0).center(), cells * cell);
            let rows = rows_at(&paces[racer], *grid, spans[racer].end);
            hud.tile_sheet(cell).paint(ui.painter(), place.center(), &Vec::from_iter(rows.lines()));
            mark_the_cells(ui, place, cell, &paces[racer], &spans[racer], colours[racer]);
        }
    });
}

/// In the signs of a `TileSheet`.
fn rows_at(pace: &Pace, grid: Grid, millis: u32) -> String {
    let mut signs = vec!['.'; grid.cells()];
    for &(_, cell, sight) in pace.changes.iter().take_while(|(time, ..)| *time <= millis) {
        signs[grid.index(cell)] = match sight {
            Sight::Number(count) => char::from(b'0' + count),
            Sight::Flag | Sight::FlaggedMine => '!',
            Sight::Hit => '#',
            _ => '.',
        };
    }
    write_rows(grid, |cell| signs[grid.index(cell)])
}

fn mark_the_cells(
    ui: &Ui,
    board: Rect,
    cell: f32,
    pace: &Pace,
    span: &Range<u32>,
    colour: Color32,
) {
    for (_, at, _) in
        pace.changes.iter().filter(|(time, ..)| span.start < *time && *time <= span.end)
    {
        let corner = board.min + vec2(at.column.into(), at.row.into()) * cell;
        let place = Rect::from_min_size(corner, Vec2::splat(cell));
        ui.painter().rect(
            place,
            0.0,
            colour.gamma_multiply(0.25),
            (1.0, colour),
            StrokeKind::Inside,
        );
    }
}

/// Gives the time to go to, and whether to play on from there.
fn show_the_timeline(
    ui: &mut Ui,
    comparison: &Comparison,
    spans: &[Range<u32>; 2],
    length: u32,
    is_playing: bool,
) -> Option<(u32, bool)> {
    let area = plot_the_paces(ui, &comparison.paces, 96.0);
    let (now, x_of) =
        (spans[0].end, |millis: u32| area.left() + area.width() * millis as f32 / length as f32);
    let is_one_time = spans.iter().all(Range::is_empty);
    if is_one_time {
        ui.painter().vline(x_of(now), area.y_range(), (1.5, Palette::of(ui).text));
    }
    for (span, colour) in spans.iter().zip(colours_of_the_racers(ui)) {
        let band = Rect::from_x_y_ranges(x_of(span.start)..=x_of(span.end), area.y_range());
        ui.painter().rect_filled(band, 0.0, colour.gamma_multiply(0.2));
    }
    // It is no stop of Tab, since the buttons below lead to what matters in it.
    let plot = ui.interact(area, ui.id().with("timeline"), Sense::CLICK | Sense::DRAG);
    WidgetList::add_control(ui, &plot, Role::Figure, &text!("name-timeline"));
    let share =
        plot.interact_pointer_pos().map(|it| ((it.x - area.left()) / area.width()).clamp(0.0, 1.0));

    let (icon, label) = if is_playing {
        (Icon::Pause, text!("tool-pause"))
    } else {
        (Icon::Play, text!("tool-play"))
    };
    let row = strip(ui, TARGET + 4.0).shrink2(vec2(0.0, 2.0));
    let (for_the_button, for_the_clock) = row.split_left_right_at_x(row.left() + TARGET);
    let is_pressed = icon_button(ui, for_the_button, icon, &label);
    if is_one_time {
        Type::HEADING.label(
            ui,
            for_the_clock.shrink2(vec2(8.0, 0.0)),
            Align2::LEFT_CENTER,
            &seconds(now),
        );
    }
    let pressed = is_pressed.then_some((if is_playing { now } else { now % length }, !is_playing));
    share.map(|share| ((share * length as f32).round() as u32, false)).or(pressed)
}

/// Where each gained most. Gives the one that was pressed.
fn show_the_gains(
    ui: &mut Ui,
    Comparison { rival_name, paces: [own, theirs], .. }: &Comparison,
    shown: Option<&Stretch>,
) -> Option<Stretch> {
    let stretches = own.stretches_against(theirs);
    let best = stretches.iter().max_by_key(|it| it.gain()).filter(|it| it.gain() > 0);
    let worst = stretches.iter().min_by_key(|it| it.gain()).filter(|it| it.gain() < 0);
    let mut pressed = None;
    for (stretch, sentence) in
        [(best, text!("you-gained")), (worst, text!("rival-gained", name = rival_name.clone()))]
    {
        let Some(stretch) = stretch else { continue };
        let sentence = sentence.with("seconds", seconds(stretch.gain().unsigned_abs() as u32));
        let surface = Surface::Row { is_chosen: shown == Some(stretch) };
        let press = pressable(ui, surface, &mut |ui| {
            _ = row(ui, [0.0; 2], TARGET, &|ui| Type::BODY.add(ui, &sentence))
        });
        if press.is_clicked {
            pressed = Some(stretch.clone());
        }
    }
    pressed
}
