//! What a replay shows: whose game it is, its tools, and the pointer with its trail.

use akna_game::{Board, Phase, Point};
use akna_language::{Text, text};
use akna_teaching::{FindingKind, spared_sentence};
use bevy::prelude::*;
use bevy_egui::egui::{Shape, pos2, vec2};

use super::timeline::Timeline;
use crate::action::Action;
use crate::advice::{Advice, Adviser};
use crate::board::Viewport;
use crate::click_study::ClickStudy;
use crate::modes::tools;
use crate::names::game_name;
use crate::preferences::Preferences;
use crate::session::{Counters, GameOutcome};
use crate::shell::{Bar, BoardPainter, Card, Figure, Hud, HudButton, HudPlan, summary_of};
use crate::ui::{AMBER, Icon, Type};
use crate::viewer::{ReplaySource, Viewer};

/// In letters.
const LONGEST_NAME: usize = 36;

pub(super) fn fill_the_plan(
    mut plan: ResMut<HudPlan>,
    (board, viewer, adviser): (Board, Res<Viewer>, Adviser),
    (outcome, study, counters): (Res<GameOutcome>, Res<ClickStudy>, Res<Counters>),
    preferences: Res<Preferences>,
) {
    let (phase, is_the_best_line) = (board.phase(), viewer.source().is_the_best_line());
    let mut tools = tools::for_stepping(viewer.is_playing);
    let take_over = HudButton::tool(Icon::Pointer, text!("tool-take-over"), Action::TakeOver);
    tools.push(take_over.usable_if(!phase.is_over(), text!("no-take-over-at-the-end")));
    let bar = if is_the_best_line {
        Bar::Titled { title: vec![text!("figures-fewest")], links: Vec::new() }
    } else {
        tools.insert(3, tools::hint().usable_if(phase != Phase::Won, text!("no-hint-after-a-win")));
        let links = tools::about_the_game(tools::review());
        Bar::Titled { title: vec![text!("tool-replay"), game_name(board.setup())], links }
    };
    *plan = HudPlan {
        bar,
        counters: counters.shown(&board).as_ref().map(Figure::counters).unwrap_or_default(),
        tools,
        narrates_the_game: true,
        narrates_moves: !viewer.is_playing,
        ..adviser.plan()
    };

    let about = match outcome.measures {
        _ if is_the_best_line => {
            let [click, clicks] =
                [board.recording(), viewer.recording()].map(|it| it.moments.len());
            text!("best-line-at", click = click, clicks = clicks)
        }
        _ if let Some(spotlight) = viewer.spotlight() => spotlight.words.clone(),
        Some(measures) => {
            let fewest = Figure::fewest(study.fewest()).value;
            text!("result-fewest", result = summary_of(&measures), fewest = fewest)
        }
        None => spared_sentence(&board).unwrap_or_else(|| legend(&viewer)),
    };
    let lines = [vec![signed(about, viewer.source(), &preferences)], adviser.lines()].concat();
    let timeline = Timeline::of(&viewer, board.timer_millis());
    plan.message.get_or_insert(Card::new(move |hud, ui, _| {
        timeline.show(hud, ui);
        lines.iter().for_each(|line| Type::CAPTION.inked(hud.palette().text).add(ui, line));
    }));
}

/// Puts the names of the player and of the file before `about`.
fn signed(about: Text, source: &ReplaySource, preferences: &Preferences) -> Text {
    let file = if let ReplaySource::File { name, .. } = source { Some(name.clone()) } else { None };
    let names = source.stated(&preferences.player).player.into_iter().chain(file);
    let names = Vec::from_iter(names.map(|name| shortened(&name))).join(" · ");
    if names.is_empty() { about } else { text!("replay-of", names = names, rest = about) }
}

/// The end of a file's name stays, since it tells the format.
fn shortened(name: &str) -> String {
    let mut letters = Vec::from_iter(name.chars());
    if letters.len() > LONGEST_NAME {
        letters.splice(LONGEST_NAME - 9..letters.len() - 8, ['…']);
    }
    letters.into_iter().collect()
}

fn legend(viewer: &Viewer) -> Text {
    let Some(review) = viewer.review() else { return text!("review-under-way") };
    let forced = review.count(FindingKind::is_a_forced_guess);
    let mistakes = review.count(FindingKind::is_a_mistake);
    match forced + mistakes {
        0 => text!("replay-legend-none"),
        _ => text!("replay-legend", forced = forced, mistakes = mistakes),
    }
}

/// The trail thins and fades with age.
pub(super) fn show_the_pointer(
    mut hud: Hud,
    viewer: Res<Viewer>,
    advice: Res<Advice>,
    viewport: Res<Viewport>,
) {
    if advice.reading().is_some() {
        return;
    }
    let marks = BoardPainter::new(&mut hud, &viewport);
    viewer.spotlight().inspect(|spotlight| marks.ring(spotlight.cell, AMBER));
    let BoardPainter { painter, palette, .. } = marks;
    let place_of = |point: Point| {
        let pixel = viewport
            .pixel_of(Vec2::new(point.x.into(), point.y.into()) / f32::from(Point::PER_CELL));
        pos2(pixel.x, pixel.y) / painter.pixels_per_point()
    };
    let trail = Vec::from_iter(viewer.trail().map(|(point, age)| (place_of(point), 1.0 - age)));
    for (colour, extra) in [(palette.panel, 2.0), (palette.text, 0.0)] {
        for &[(from, _), (to, freshness)] in trail.array_windows() {
            let stroke = (1.0 + extra + 2.0 * freshness, colour.gamma_multiply(0.8 * freshness));
            painter.line_segment([from, to], stroke);
        }
    }
    if let Some(tip) = viewer.pointer().map(place_of) {
        let arrow = [vec2(0.0, 0.0), vec2(13.0, 13.0), vec2(0.0, 18.0)].map(|corner| tip + corner);
        painter.add(Shape::convex_polygon(arrow.into(), palette.text, (1.5, palette.panel)));
    }
}
