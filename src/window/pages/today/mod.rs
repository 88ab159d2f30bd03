//! Today: a day's three tasks, the calendar, the results to share, and the way to friends.

mod calendar;
mod day;
mod results;
mod tasks;

use akna_contests::{DailyTask, LocalDay, TaskHistory};
use akna_language::{Text, text};
use akna_platform::{Clock, Store};
use akna_storage::{Summary, summarise};
use bevy::prelude::*;
use bevy_egui::egui::{Align, Ui};
use day::ChosenDay;

use crate::action::{Action, Screen};
use crate::daily::long_date_name;
use crate::frame::FrameSystems;
use crate::names::kind_names;
use crate::preferences::Preferences;
use crate::sharing::{Sharer, site_of_links};
use crate::shell::{Hud, PageFrame, ShellApp, TodayHasNews};
use crate::ui::{ActionCard, GAP, Palette, Type, grid};

pub(super) fn plugin(app: &mut App) {
    let is_in_a_place = |screen: Res<State<Screen>>| screen.is_a_place();
    let work = (follow_the_store, day::make_the_boards.run_if(in_state(Screen::Today)));
    app.add_page(Screen::Today, show)
        .add_systems(OnEnter(Screen::Today), day::choose_today)
        .add_systems(OnEnter(Screen::Play), |mut commands: Commands| {
            commands.remove_resource::<ChosenDay>()
        })
        .add_systems(Update, work.chain().run_if(is_in_a_place).in_set(FrameSystems::Background));
}

/// What is known of all days. It is worked out again when what it was made from has changed.
#[derive(Resource)]
struct Standings {
    today: LocalDay,
    /// The number of records, and the log of the tasks.
    made_from: (usize, TaskHistory),
    history: TaskHistory,
    streak: usize,
    /// Of the kind of game that was played most.
    mastery: Option<Vec<Text>>,
}

fn follow_the_store(
    mut commands: Commands,
    standings: Option<Res<Standings>>,
    mut store: ResMut<Store>,
    clock: Res<Clock>,
) {
    let (today, records) = (clock.local_day(), store.count_records());
    let is_current = |it: &Res<Standings>| {
        let (count, tasks) = &it.made_from;
        (it.today, *count) == (today, records) && tasks == store.logged_tasks()
    };
    if standings.filter(is_current).is_some() {
        return;
    }
    let history = store.all_tasks();
    let most_played =
        summarise(&store.records()).into_iter().max_by_key(|(_, summary)| summary.games);
    let mastery = most_played.filter(|(_, summary)| summary.wins > 0).map(|(kind, summary)| {
        let games = summary.games.min(Summary::GAMES_OF_MASTERY as usize);
        [vec![text!("mastery", wins = summary.mastery, games = games)], kind_names(kind)].concat()
    });
    commands.insert_resource(TodayHasNews(history.on(today.day).tasks_done() == 0));
    let (made_from, streak) = ((records, store.logged_tasks().clone()), history.streak(today));
    commands.insert_resource(Standings { today, made_from, history, streak, mastery });
}

fn show(
    mut hud: Hud,
    frame: PageFrame,
    (standings, mut chosen): (Res<Standings>, ResMut<ChosenDay>),
    (sharer, preferences): (Sharer, Res<Preferences>),
) {
    frame.show(&mut hud, text!("today"), 900.0, &mut |hud, ui| {
        show_the_heading(ui, &mut chosen, &standings);
        grid(ui, 340.0, [GAP, 0.0], [true, false], |ui, is_the_first_column| {
            if is_the_first_column {
                tasks::show(hud, ui, &chosen, &standings);
                show_the_way_to_friends(hud, ui, &chosen);
                tasks::show_endless(hud, ui, standings.history.endless);
            } else {
                let site = site_of_links(&preferences).unwrap_or_default();
                results::show(hud, ui, &mut chosen, &standings, (&sharer, &site));
                calendar::show(hud, ui, &mut chosen, &standings);
            }
        });
    });
}

fn show_the_heading(ui: &mut Ui, chosen: &mut ChosenDay, standings: &Standings) {
    if std::mem::take(&mut chosen.is_to_be_scrolled_to) {
        ui.scroll_to_cursor(Some(Align::Center));
    }
    let done = standings.history.on(chosen.day).tasks_done();
    let mut status = vec![text!("tasks-done", done = done, tasks = DailyTask::ALL.len())];
    if chosen.day < standings.today.day {
        status.push(text!("past-day-is-late"));
    } else if standings.streak > 0 {
        // On a phone the calendar, which has it too, is out of sight.
        status.push(text!("daily-streak", days = standings.streak));
    }
    let palette = Palette::of(ui);
    Type::COUNTER.add_heading(ui, &long_date_name(chosen.day));
    Type::CAPTION.inked(palette.weak_on(palette.background)).add(ui, &status);
    ui.add_space(GAP);
}

fn show_the_way_to_friends(hud: &mut Hud, ui: &mut Ui, chosen: &ChosenDay) {
    let detail = match chosen.races_waiting {
        0 => text!("about-challenges"),
        races => text!("races-waiting", races = races),
    };
    let (title, verb) = (&text!("challenge-a-friend"), &text!("tool-open"));
    let is_the_next_step = chosen.races_waiting > 0;
    if (ActionCard { title, detail: &detail, verb, is_the_next_step, picture: None }).show(ui) {
        hud.act(Action::Show(Screen::Friends));
    }
    ui.add_space(GAP);
}
