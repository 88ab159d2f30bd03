use akna_formats::code;
use akna_game::Setup;
use jiff::Timestamp;
use jiff::tz::Offset;

use super::*;

const GOLF: TaskEvent = TaskEvent::Golf(GolfResult { clicks: 14, par: 12 });

fn on(day: u32, hours_east: i32) -> LocalDay {
    LocalDay { day, zone_minutes: 60 * hours_east }
}

fn sprint(seconds: u32, is_won: bool, is_assisted: bool) -> SprintResult {
    SprintResult { millis: 1000 * seconds, bbbv: 60, is_won, is_assisted }
}

/// Golf was played on each of these days, in time.
fn golf_on(days: &[LocalDay]) -> TaskHistory {
    let mut history = TaskHistory::default();
    for &played_on in days {
        history.add(TaskEntry { day: Some(played_on.day), played_on, event: GOLF });
    }
    history
}

#[test]
fn the_day_changes_at_the_players_own_midnight() {
    let instant = Timestamp::from_second(20_000 * 86_400 + 3 * 3600).unwrap();
    for (hours, day) in [(-8, 19_999), (-3, 20_000), (0, 20_000), (14, 20_000)] {
        let local = Offset::constant(hours).to_datetime(instant);
        assert_eq!(LocalDay::at(instant, local), on(day, hours.into()));
    }
    assert_eq!(date_of(20_000).to_string(), "2024-10-04");
}

#[test]
fn the_first_try_counts() {
    let tries = [sprint(20, false, false), sprint(30, true, true)];
    // A clock that was set back puts the second try's record first.
    for order in [[0, 1], [1, 0]] {
        let history =
            TaskHistory::default().with_sprints(order.map(|it| (5, tries[it])).into_iter());
        assert_eq!(history.on(5).sprint, Some(tries[0]));
    }

    let mut history = golf_on(&[on(5, 0)]);
    let entry = |event| TaskEntry { day: Some(5), played_on: on(6, 0), event };
    assert!(history.ignores(entry(TaskEvent::Golf(GolfResult { clicks: 12, par: 12 }))));
    for (id, solved) in [(1, 0), (2, 0), (1, 3), (2, 9)] {
        history.add(entry(TaskEvent::Storm { id, solved }));
    }
    assert_eq!((history.on(5).storm, history.on(5).tasks_done()), (Some(3), 2));
    assert_eq!(DailyTask::ALL.map(|task| history.on(5).is_late(task, 5)), [false, false, true]);
}

#[test]
fn a_streak_lasts_through_today_and_a_late_task_does_not_mend_it() {
    let mut history = golf_on(&[on(1, 0), on(3, 0), on(4, 0)]);
    history.add(TaskEntry { day: Some(2), played_on: on(3, 0), event: GOLF });
    assert_eq!([4, 5, 6].map(|today| history.streak(on(today, 0))), [2, 2, 0]);
}

#[test]
fn a_streak_survives_travel_and_a_clock_that_is_set_back() {
    // The flight from California to Sydney skips day 12.
    let mut days = vec![on(10, -8), on(11, -8)];
    assert_eq!(golf_on(&days).streak(on(13, 11)), 2);
    assert_eq!(golf_on(&days).streak(on(13, -8)), 0);
    days.extend([on(13, 11), on(14, 11)]);
    assert_eq!([14, 13, 2].map(|today| golf_on(&days).streak(on(today, -8))), [4; 3]);
}

#[test]
fn a_streak_by_utc_goes_on_in_every_zone() {
    let old = || (10..=14).map(|day| (day, sprint(50, true, false)));
    // The last game was on the evening of day 13 in California, or the morning of day 15 in Sydney.
    for (tomorrow, days) in [(on(14, -8), 5), (on(15, 0), 6), (on(16, 11), 6)] {
        assert_eq!(TaskHistory::default().with_sprints(old()).streak(tomorrow), 5);
        assert_eq!(golf_on(&[tomorrow]).with_sprints(old()).streak(tomorrow), days);
    }
}

#[test]
fn medals_go_by_the_3bv_and_need_a_win_without_help() {
    assert_eq!(Medal::ALL.map(|medal| medal.seconds(60)), [150, 75, 40]);
    let medals = [39, 40, 149, 150].map(|seconds| sprint(seconds, true, false).medal());
    assert_eq!(medals, [Some(Medal::Gold), Some(Medal::Silver), Some(Medal::Bronze), None]);
    assert_eq!([sprint(9, false, false).medal(), sprint(9, true, true).medal()], [None; 2]);
}

#[test]
fn runs_add_time_and_a_slip_costs_time_and_the_run() {
    let mut score = StormScore::default();
    let added = Vec::from_iter((1..=40).map(|run| (run, score.solve().as_secs())));
    let bonuses = Vec::from_iter(added.into_iter().filter(|&(_, seconds)| seconds > 0));
    assert_eq!(bonuses, [(5, 3), (12, 5), (20, 7), (30, 10), (40, 10)]);
    score.slip();
    assert_eq!((score.solved, score.run, score.best_run, score.time.as_secs()), (40, 0, 40, 205));
}

#[test]
fn endless_play_has_records_and_no_day() {
    let mut history = TaskHistory::default();
    let holes = [12, 12, 13, 12].map(|clicks| TaskEvent::Golf(GolfResult { clicks, par: 12 }));
    for event in holes.into_iter().chain([7, 4].map(|solved| TaskEvent::Storm { id: 1, solved })) {
        history.add(TaskEntry { day: None, played_on: on(5, 0), event });
    }
    let EndlessRecords { holes, pars, best_run_of_pars, best_storm, .. } = history.endless;
    assert_eq!((holes, pars, best_run_of_pars, best_storm), (4, 3, 2, Some(7)));
    assert_eq!(history.streak(on(5, 0)), 0);
}

#[test]
fn a_sprint_is_known_by_its_code_and_by_its_mines() {
    let code_of = |day| code::read(&code::write(&code::daily(day), None)).unwrap();
    let mines_of = |day| Setup::on(sprint_layout(day).finish());
    assert_eq!([77, 502].map(|day| sprint_day_of(&code_of(day), 500)), [Some(77), None]);
    assert_eq!([501, 502].map(|day| sprint_day_of(&mines_of(day), 500)), [Some(501), None]);
    assert_eq!(sprint_day_of(&code::daily(77).again(77), 77), None);
    let mut forged = mines_of(3);
    forged.daily = Some(500);
    assert_eq!(sprint_day_of(&forged, 500), None);
}
