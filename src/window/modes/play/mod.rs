//! The player's own game: its bar, tools, tips and result.

mod auto_flag;
mod autopilot;
mod mistakes;
mod result;
mod tips;

use akna_field::Position;
use akna_game::{Board, Phase, Queue, WinRule};
use akna_language::text;
use akna_platform::Store;
use akna_storage::Choice;
use autopilot::{Autopilot, Pilot};
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};

use super::tools;
use crate::action::Action;
use crate::advice::{Advice, Adviser, ask_for_the_verdict};
use crate::board::Viewport;
use crate::frame::FrameSystems;
use crate::input::BoardKey;
use crate::names::{game_name, guessing_name};
use crate::notices::Notices;
use crate::preferences::KeyName;
use crate::session::{Activity, Counters, Pause, Showing, can_take_back};
use crate::shell::{Bar, BarTag, BoardPainter, Figure, Hud, HudButton, HudPlan, ShellApp};
use crate::ui::{Icon, Tone, Type, card_frame};

pub(super) fn plugin(app: &mut App) {
    let is_active = || in_state(Showing::Live);
    let plan = (fill_the_plan, tips::add_a_message, result::add_the_result).chain();
    let asking =
        (ask_for_the_verdict, autopilot::ask_for_the_next_step.run_if(in_state(Pilot::Solver)));
    let background = (
        auto_flag::flag_sure_mines,
        (tell_of_being_spared, result::review_a_win).chain().run_if(is_active()),
        mistakes::look_for_mistakes,
    );
    app.add_mode(Showing::Live, plan, show_the_pause.run_if(in_state(Pause::Paused)))
        .add_overlay(|phase: Res<State<Phase>>| *phase == Phase::Dealing, Action::CancelDeal)
        .add_plugins((
            auto_flag::plugin,
            autopilot::plugin,
            mistakes::plugin,
            result::plugin,
            tips::plugin,
        ))
        .add_observer(act_on_a_key.run_if(is_active()))
        .add_systems(Update, asking.chain().run_if(is_active()).in_set(FrameSystems::Asking))
        .add_systems(Update, background.chain().in_set(FrameSystems::Background));
}

fn act_on_a_key(key: On<BoardKey>, board: Board, advice: Res<Advice>, mut queue: ResMut<Queue>) {
    let at_the_end =
        [(KeyName::Space, advice.reading().map_or(Action::NextGame, |it| it.way_on()))];
    match key.action(if board.phase().is_over() { &at_the_end } else { &[] }) {
        // A key that is held after bringing a game back must not go on to spoil its record.
        Some(Action::Undo) if key.is_repeat && !board.tally.assisted => {}
        Some(action) => queue.trigger(action),
        None => {}
    }
}

fn fill_the_plan(
    mut plan: ResMut<HudPlan>,
    (board, activity, adviser): (Board, Activity, Adviser),
    (pilot, autopilot): (Res<State<Pilot>>, Res<Autopilot>),
    (counters, store): (Res<Counters>, Res<Store>),
) {
    let phase = board.phase();
    let undo = tools::undo(board.can_undo() || can_take_back(&board, &store).is_some());
    let odds = HudButton::tool(Icon::Odds, text!("tool-odds"), Action::Odds)
        .switch(adviser.advice.shows_odds);
    let in_play = |first, last| vec![first, odds, undo.clone(), last];
    let strong_tool = |icon, caption, action| HudButton::tool(icon, caption, action).strong();
    let tools = match phase {
        Phase::Won => [vec![tools::retry()], tools::about_the_game(tools::replay())].concat(),
        Phase::Lost => {
            [vec![undo, tools::retry()], tools::about_the_game(tools::review())].concat()
        }
        Phase::Dealing => in_play(
            tools::hint(),
            strong_tool(Icon::Close, text!("tool-cancel"), Action::CancelDeal),
        ),
        _ if *pilot == Pilot::Solver => {
            let speed = text!("tool-speed", times = autopilot.speed().to_string());
            let stop = strong_tool(Icon::Stop, text!("tool-stop"), Action::WatchSolver);
            in_play(HudButton::tool(Icon::Speed, speed, Action::Speed), stop)
        }
        _ if activity.is_paused() => {
            in_play(tools::hint(), strong_tool(Icon::Play, text!("resume"), Action::Pause))
        }
        _ => {
            let why_not = text!("no-pause-before-the-start");
            in_play(tools::hint(), tools::pause().usable_if(phase == Phase::Playing, why_not))
        }
    };
    *plan = HudPlan {
        bar: Bar::Game {
            name: game_name(board.setup()),
            tags: tags_of(&board),
            new_game: Action::NewGame,
        },
        counters: counters.shown(&board).as_ref().map(Figure::counters).unwrap_or_default(),
        tools,
        takes_moves: !phase.is_over(),
        shows_the_cursor: !activity.is_paused(),
        narrates_the_game: true,
        narrates_moves: *pilot == Pilot::Player,
        ..adviser.plan()
    };
}

fn tags_of(board: &Board) -> Vec<BarTag> {
    let setup = board.setup();
    let tags = [
        guessing_name(Choice::of(setup)).map(|name| BarTag(name, Tone::Good, Icon::Tick)),
        (setup.win == WinRule::Flags).then(|| BarTag(text!("win-flags"), Tone::Bad, Icon::Flag)),
        board.tally.assisted.then(BarTag::assisted),
    ];
    tags.into_iter().flatten().collect()
}

/// A guess that is spared on the winning move gets no notice, since the result card tells of it.
fn tell_of_being_spared(
    board: Board,
    mut notices: ResMut<Notices>,
    mut told: Local<Option<Position>>,
) {
    let spared = board.just_spared().filter(|_| !board.phase().is_over());
    if std::mem::replace(&mut *told, spared) != spared && spared.is_some() {
        notices.remark(text!("you-were-spared"));
    }
}

fn show_the_pause(mut hud: Hud, viewport: Res<Viewport>) {
    let marks = BoardPainter::new(&mut hud, &viewport);
    let (painter, ink) = (&marks.painter, marks.palette.text);
    let middle = marks.points(viewport.board().intersect(viewport.free())).center();
    let card = egui::Rect::from_center_size(middle, vec2(156.0, 52.0));
    painter.add(card_frame(marks.palette).paint(card));
    let (at, word) = (middle + vec2(12.0, 0.0), hud.words.say(&text!("paused")));
    let label = painter.text(at, Align2::CENTER_CENTER, word, Type::HEADING.font(), ink);
    Icon::Pause.paint(painter, label.left_center() - vec2(17.0, 0.0), ink);
}
