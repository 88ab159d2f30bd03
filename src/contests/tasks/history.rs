//! What the player has done of each day's tasks. The first try counts.

use std::collections::BTreeMap;

use super::{DailyTask, GolfResult, LocalDay, SprintResult, streak};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TaskEntry {
    /// `None` for a task on a fresh seed.
    pub day: Option<u32>,
    /// When the try began.
    pub played_on: LocalDay,
    pub event: TaskEvent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TaskEvent {
    /// The result of an ordinary Sprint is in the records, which do not know the player's day.
    SprintBegun,
    /// A Sprint that was played as a race, and so has no record.
    Sprint(SprintResult),
    Golf(GolfResult),
    /// The score so far. The id tells a try from one that another window began at the same time.
    Storm {
        id: u32,
        solved: usize,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DayResults {
    pub sprint: Option<SprintResult>,
    pub golf: Option<GolfResult>,
    /// The puzzles solved.
    pub storm: Option<usize>,
    storm_id: Option<u32>,
    /// For each task, when its first try began.
    played_on: [Option<LocalDay>; 3],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EndlessRecords {
    pub holes: usize,
    pub pars: usize,
    /// The holes in a row at par, up to the last one.
    pub run_of_pars: usize,
    pub best_run_of_pars: usize,
    pub best_storm: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TaskHistory {
    days: BTreeMap<u32, DayResults>,
    pub endless: EndlessRecords,
}

impl TaskHistory {
    pub fn add(&mut self, TaskEntry { day, played_on, event }: TaskEntry) {
        let Some(day) = day else { return self.endless.add(event) };
        let results = self.days.entry(day).or_default();
        let task = match event {
            TaskEvent::SprintBegun => DailyTask::Sprint,
            TaskEvent::Sprint(result) => {
                results.add_a_sprint(result);
                DailyTask::Sprint
            }
            TaskEvent::Golf(result) => {
                results.golf.get_or_insert(result);
                DailyTask::Golf
            }
            TaskEvent::Storm { id, solved } => {
                if *results.storm_id.get_or_insert(id) == id {
                    results.storm = results.storm.max(Some(solved));
                }
                DailyTask::Storm
            }
        };
        results.played_on[task as usize].get_or_insert(played_on);
    }

    /// Adds the Sprints of the records, oldest first, each with its day.
    pub fn with_sprints(mut self, sprints: impl Iterator<Item = (u32, SprintResult)>) -> Self {
        sprints.for_each(|(day, result)| self.days.entry(day).or_default().add_a_sprint(result));
        self
    }

    pub fn on(&self, day: u32) -> DayResults {
        self.days.get(&day).copied().unwrap_or_default()
    }

    /// Whether storing the entry would change nothing, as for a second try.
    pub fn ignores(&self, entry: TaskEntry) -> bool {
        let Some(day) = entry.day else { return false };
        let mut alone = Self { days: [(day, self.on(day))].into(), endless: self.endless };
        alone.add(entry);
        alone.on(day) == self.on(day)
    }

    /// The days in a row on which a task was passed in time. Today's can still be to come.
    pub fn streak(&self, today: LocalDay) -> usize {
        streak::of(self.days.iter().filter_map(|(&day, results)| results.kept_on(day)), today)
    }
}

impl DayResults {
    /// Any try after the first is assisted, so one that is not was the first, whatever its date.
    fn add_a_sprint(&mut self, result: SprintResult) {
        if self.sprint.is_none_or(|first| first.is_assisted && !result.is_assisted) {
            self.sprint = Some(result);
        }
    }

    /// `None` until the first try has a result.
    pub fn is_passed(&self, task: DailyTask) -> Option<bool> {
        match task {
            DailyTask::Sprint => self.sprint.map(SprintResult::counts),
            DailyTask::Golf => self.golf.map(|_| true),
            DailyTask::Storm => self.storm.map(|solved| solved > 0),
        }
    }

    pub fn tasks_done(&self) -> usize {
        DailyTask::ALL.into_iter().filter_map(|task| self.is_passed(task)).count()
    }

    /// `day` is the one that these results are of.
    pub fn is_late(&self, task: DailyTask, day: u32) -> bool {
        self.played_on[task as usize].is_some_and(|played_on| played_on.day > day)
    }

    /// The day and the player's zone on it, if it counts for the streak. A Sprint of release 1 or 2
    /// has no zone of its own, and went by UTC.
    fn kept_on(&self, day: u32) -> Option<LocalDay> {
        let counts = |&task: &_| self.is_passed(task) == Some(true) && !self.is_late(task, day);
        let played_on = self.played_on[DailyTask::ALL.into_iter().find(counts)? as usize];
        Some(LocalDay { day, zone_minutes: played_on.map_or(0, |it| it.zone_minutes) })
    }
}

impl EndlessRecords {
    fn add(&mut self, event: TaskEvent) {
        match event {
            TaskEvent::Golf(result) => {
                let is_par = result.over_par() == 0;
                self.holes += 1;
                self.pars += usize::from(is_par);
                self.run_of_pars = if is_par { self.run_of_pars + 1 } else { 0 };
                self.best_run_of_pars = self.best_run_of_pars.max(self.run_of_pars);
            }
            TaskEvent::Storm { solved, .. } => self.best_storm = self.best_storm.max(Some(solved)),
            TaskEvent::SprintBegun | TaskEvent::Sprint(_) => {}
        }
    }
}
