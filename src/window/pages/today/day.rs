//! The day that the page shows, and its boards, which are made over a few frames.

use akna_contests::{Hole, date_of, sprint_layout};
use akna_field::Units;
use akna_game::{Board, FrameBudget, Task};
use akna_language::Text;
use akna_platform::{Clock, RedrawSchedule, Store};
use akna_storage::{Sighting, fingerprint};
use bevy::prelude::*;
use jiff::civil::Date;

use crate::modes::storm::StormsLeft;
use crate::session::Activity;

#[derive(Resource)]
pub(super) struct ChosenDay {
    pub day: u32,
    /// The first date of the month that the calendar shows.
    pub month: Date,
    /// Its 3BV and its fingerprint.
    pub sprint: Task<(usize, u32)>,
    /// The Sprint's mines were shown, so no try at it can count.
    pub is_sprint_known: bool,
    pub hole: Task<Hole>,
    /// Its Storm was left, and has time to go on.
    pub is_storm_under_way: bool,
    /// The days whose Sprint has begun and not ended, as a game or as a race.
    pub sprints_under_way: Vec<u32>,
    /// The challenges that are still to be raced, and the races that have not ended.
    pub races_waiting: usize,
    pub is_to_be_scrolled_to: bool,
    /// The reply to a press on Share.
    pub shared: Option<Text>,
    /// The day on which the choice was made.
    today: u32,
}

impl ChosenDay {
    pub fn choose(&mut self, day: u32) {
        (self.sprint, self.hole) = boards_of(day);
        (self.day, self.month, self.shared) = (day, date_of(day).first_of_month(), None);
    }
}

fn boards_of(day: u32) -> (Task<(usize, u32)>, Task<Hole>) {
    let sprint =
        sprint_layout(day).map(|layout| (Units::of(&layout).count(), fingerprint(&layout)));
    (Task::new(sprint), Task::new(Hole::make(Hole::seed_of(day))))
}

/// A past day stays chosen while the player goes from one of its tasks to the next. The menu, which
/// opens on Play, forgets it.
pub(super) fn choose_today(
    mut commands: Commands,
    (mut store, clock): (ResMut<Store>, Res<Clock>),
    (before, activity): (Option<Res<ChosenDay>>, Activity),
    board: Board,
) {
    let today = clock.today();

    let day = before.filter(|it| it.today == today).map_or(today, |it| it.day);

    let set_aside = store.games_set_aside().into_iter().map(|game| game.recording.setup.daily);
    let own = board.setup().daily.filter(|_| board.is_under_way() && activity.is_live());
    let mut sprints_under_way = Vec::from_iter(set_aside.chain([own]).flatten());
    let mut races = store.races_under_way();
    sprints_under_way.extend(races.iter().filter_map(|&race| store.open_race(race).1?.setup.daily));
    let duels = store.races().rivals().into_iter().flat_map(|rival| rival.duels);
    races.extend(duels.filter(|duel| duel.own.is_none()).map(|duel| duel.theirs.board));
    races.sort_unstable();
    races.dedup();

    let (sprint, hole) = boards_of(day);
    commands.insert_resource(ChosenDay {
        day,
        month: date_of(day).first_of_month(),
        sprint,
        hole,
        sprints_under_way,
        races_waiting: races.len(),
        is_sprint_known: false,
        is_storm_under_way: false,
        is_to_be_scrolled_to: false,
        shared: None,
        today,
    });
}

/// A page that was left open goes on to the new day at midnight.
pub(super) fn make_the_boards(
    mut chosen: ResMut<ChosenDay>,
    (mut store, storms): (ResMut<Store>, Res<StormsLeft>),
    (clock, budget, redraw): (Res<Clock>, Res<FrameBudget>, Res<RedrawSchedule>),
) {
    let today = clock.today();
    if chosen.today != today {
        chosen.today = today;
        chosen.choose(today);
    }
    chosen.sprint.work(budget.deadline());
    chosen.hole.work(budget.deadline());
    chosen.is_sprint_known = chosen
        .sprint
        .result()
        .is_some_and(|&(_, board)| store.sighting_of(board) == Sighting::Known);
    chosen.is_storm_under_way = storms.has_time_on(chosen.day, clock.now());
    if !chosen.sprint.is_done() || !chosen.hole.is_done() {
        redraw.stay_awake();
    }
}
