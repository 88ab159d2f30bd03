//! Play: a card for each level, and for Custom, Continue and the daily board.

use std::collections::BTreeMap;

use bevy::prelude::{Commands, Res, ResMut, Resource};
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{Align2, Key, Mesh, Rect, StrokeKind, Ui, Vec2, vec2};

use super::continue_game::{GamesSetAside, progress_of};
use super::{Hud, Page};
use crate::field::Level;
use crate::formats::options::LEVELS;
use crate::game::Board;
use crate::language::{Text, text};
use crate::storage::{Kind, Summary, daily_streak, summarise};
use crate::window::action::Action;
use crate::window::hud::names::{describe_kind, is_usual, name_of, size_of, unusual_rules};
use crate::window::hud::palette::Palette;
use crate::window::hud::seconds;
use crate::window::hud::typography::Type;
use crate::window::hud::widgets::{
    CARD_RADIUS, GAP, Press, TARGET, action_card, card_at, grid, segmented,
};
use crate::window::platform::{Clock, Store};
use crate::window::session::{Activity, NextRules};

/// Worked out when the dialog opens.
#[derive(Resource)]
pub(super) struct PlayPage {
    summaries: BTreeMap<Kind, Summary>,
    /// What there is to say of today's board.
    daily: Vec<Text>,
    /// The game on the board, if that is under way.
    own_game: Option<(Kind, Text)>,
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
    let is_under_way = board.is_under_way() && !activity.is_replay();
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
    mut rules: ResMut<NextRules>,
) {
    page.show(&mut hud, text!("play"), [820.0, 360.0], |hud, ui| {
        if ui.memory(|memory| memory.focused().is_none())
            && ui.input(|input| input.key_pressed(Key::Enter))
        {
            hud.act(Action::Start(rules.level));
        }
        show_kinds(hud, ui, &mut rules);
        ui.add_space(GAP);
        let levels = LEVELS.map(|(_, level)| Some(level)).into_iter().chain([None]);
        grid(ui, 106.0, [GAP; 2], levels, |ui, level| show_level(hud, ui, level, &rules, &play));
        ui.add_space(GAP + 2.0);
        let can_continue = play.own_game.is_some() || !set_aside.0.is_empty();
        let is_daily = [false, true].into_iter().filter(|&is_daily| is_daily || can_continue);
        grid(ui, 300.0, [GAP; 2], is_daily, |ui, is_daily| match is_daily {
            true => show_daily(hud, ui, &play),
            false => show_continue(hud, ui, &play, &set_aside),
        });
    });
}

fn show_kinds(hud: &Hud, ui: &mut Ui, rules: &mut NextRules) {
    let kinds = [(false, hud.say(text!("kind-classic"))), (true, hud.say(text!("kind-no-guess")))];
    let mut about =
        vec![if rules.no_guess { text!("about-no-guess") } else { text!("about-classic") }];
    about.extend(unusual_rules(rules.on(rules.level)));
    let (about, palette) = (hud.say_all(about), hud.palette());
    let (ink, switch_width) = (palette.weak_on(palette.background), 280.0);
    let beside = ui.available_width() - switch_width - GAP;
    let corner = ui.cursor().min;
    ui.scope(|ui| {
        if beside >= 260.0 {
            ui.set_max_width(switch_width);
        }
        rules.no_guess = segmented(ui, rules.no_guess, &kinds).unwrap_or(rules.no_guess);
    });
    if beside >= 260.0 {
        let about = Type::CAPTION.paragraph(ui, &about, beside, ink);
        ui.painter().galley(
            corner + vec2(switch_width + GAP, (TARGET - about.size().y) / 2.0),
            about,
            ink,
        );
    } else {
        ui.add_space(6.0);
        Type::CAPTION.add(ui, &about, ink);
    }
}

/// `None` is Custom.
fn show_level(
    hud: &mut Hud,
    ui: &mut Ui,
    level: Option<Level>,
    rules: &NextRules,
    play: &PlayPage,
) {
    let (palette, width) = (hud.palette(), ui.available_width());
    let is_chosen = level.map_or(!is_usual(rules.level), |level| level == rules.level);
    let shown = level.or(is_chosen.then_some(rules.level));
    let name = hud.say(level.map_or(text!("custom"), name_of));
    let lines = match shown {
        Some(level) => {
            let summary = play.summaries.get(&Kind { choice: rules.on(level), daily: false });
            let best = summary.and_then(|summary| summary.best.first());
            let best = best.map(|best| text!("best-time", seconds = seconds(best.measures.millis)));
            let size =
                text!("level-in-figures", size = size_of(level.grid()), mines = level.mines());
            format!("{}\n{}", hud.say(size), hud.say(best.unwrap_or(text!("no-win-yet"))))
        }
        None => hud.say(text!("about-custom")),
    };
    let ink = palette.weak_on(palette.control());
    let lines = Type::CAPTION.centred_paragraph(ui, &lines, width - 8.0, ink);
    let picture_height = if width >= 180.0 { 116.0 } else { 72.0 };
    let press = Press::add(ui, picture_height + if width >= 140.0 { 72.0 } else { 102.0 }, &name);
    card_at(ui, press.rect);
    press.paint(ui, press.rect, CARD_RADIUS, palette.panel);
    if is_chosen {
        ui.painter().rect_stroke(
            press.rect,
            CARD_RADIUS,
            (2.0, palette.accent),
            StrokeKind::Outside,
        );
    }
    let (picture, rest) = press.rect.split_top_bottom_at_y(press.rect.top() + picture_height);
    let cells = shown.map_or([22, 12], |level| [level.grid().columns(), level.grid().rows()]);
    paint_cells(ui, picture.translate(vec2(0.0, 6.0)), cells);
    let title = rest.with_max_y(rest.top() + 24.0).shrink2(vec2(4.0, 0.0));
    Type::HEADING.paint(ui, title, Align2::CENTER_CENTER, &name, palette.text);
    ui.painter().galley(title.center_bottom() + vec2(0.0, 2.0), lines, ink);
    if press.is_clicked {
        hud.act(level.map_or(Action::ShowCustom, Action::Start));
    }
}

/// All levels are drawn to one scale, at which Expert just fits. A larger board is cut off there.
fn paint_cells(ui: &Ui, room: Rect, [columns, rows]: [usize; 2]) {
    let (palette, scale) = (Palette::of(ui), ui.pixels_per_point());
    let largest = Level::EXPERT.grid();
    let fitting =
        (room.size() - vec2(16.0, 18.0)) / vec2(largest.columns() as f32, largest.rows() as f32);
    let pitch = (fitting.min_elem().min(5.0) * scale).floor().max(2.0) / scale;
    let (columns, rows) = (columns.min(largest.columns()), rows.min(largest.rows()));
    let corner =
        (room.center() - vec2(columns as f32, rows as f32) * pitch / 2.0).round_to_pixels(scale);
    let side = Vec2::splat(pitch - (pitch * scale / 5.0).round().max(1.0) / scale);
    let ink = palette.panel.lerp_to_gamma(palette.accent, 0.45);
    let mut cells = Mesh::default();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        cells.add_colored_rect(
            Rect::from_min_size(corner + vec2(column as f32, row as f32) * pitch, side),
            ink,
        );
    }
    ui.painter().add(cells);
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
