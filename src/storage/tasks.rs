//! `tasks.txt`: the log of the daily tasks, and of Golf and Storm on fresh seeds.

use akna_contests::{GolfResult, LocalDay, SprintResult, TaskEntry, TaskEvent, TaskHistory};

use super::Storage;
use super::file_store::StoredFile;
use super::log::{Contents, LogFormat};

const VERSION: u64 = 1;

pub(super) const FORMAT: LogFormat = LogFormat {
    file: StoredFile { name: "tasks.txt", is_edited_by_hand: false },
    former_files: &[],
    newest_version: VERSION,
    identity: |stored| read(stored).map(|_| stored.to_owned()),
    counts_repeats: true,
};

impl Contents for TaskHistory {
    const FORMAT: &'static LogFormat = &FORMAT;

    fn add(&mut self, stored: &str) -> bool {
        read(stored).map(|entry| TaskHistory::add(self, entry)).is_some()
    }
}

impl Storage {
    /// Without the Sprints that are in the records, and cheap enough for every frame.
    pub fn logged_tasks(&mut self) -> &TaskHistory {
        self.tasks.read(&mut self.store)
    }

    /// With the Sprints that are in the records.
    pub fn all_tasks(&mut self) -> TaskHistory {
        let sprints = self
            .records()
            .into_iter()
            .filter_map(|it| Some((it.day?, SprintResult::of(&it.measures, it.assisted))));
        self.logged_tasks().clone().with_sprints(sprints)
    }

    /// Stores nothing of a daily task's later tries. Returns whether the entry counts.
    pub fn note_task(&mut self, entry: TaskEntry) -> bool {
        let counts = !self.logged_tasks().ignores(entry);
        if counts {
            self.tasks.append(&mut self.store, write(entry));
        }
        counts
    }
}

fn write(TaskEntry { day, played_on, event }: TaskEntry) -> String {
    let event = match event {
        TaskEvent::SprintBegun => "sprint-begun".into(),
        TaskEvent::Sprint(SprintResult { millis, bbbv, is_won, is_assisted }) => {
            format!("sprint,{millis},{bbbv},{},{}", u8::from(is_won), u8::from(is_assisted))
        }
        TaskEvent::Golf(GolfResult { clicks, par }) => format!("golf,{clicks},{par}"),
        TaskEvent::Storm { id, solved } => format!("storm,{id},{solved}"),
    };
    let day = day.map(|day| day.to_string()).unwrap_or_default();
    format!("{VERSION},{day},{},{},{event}", played_on.day, played_on.zone_minutes)
}

fn read(entry: &str) -> Option<TaskEntry> {
    let fields = Vec::from_iter(entry.strip_prefix(&format!("{VERSION},"))?.split(','));
    let [day, played_on, zone, task, figures @ ..] = &fields[..] else { return None };
    let figures = figures.iter().map(|figure| figure.parse().ok()).collect::<Option<Vec<u32>>>()?;
    let event = match (*task, &figures[..]) {
        ("sprint-begun", []) => TaskEvent::SprintBegun,
        ("sprint", &[millis, bbbv @ ..=256, won @ (0 | 1), assisted @ (0 | 1)]) => {
            let (bbbv, is_won, is_assisted) = (bbbv as usize, won == 1, assisted == 1);
            TaskEvent::Sprint(SprintResult { millis, bbbv, is_won, is_assisted })
        }
        ("golf", &[clicks, par]) => {
            TaskEvent::Golf(GolfResult { clicks: clicks as usize, par: par as usize })
        }
        ("storm", &[id, solved]) => TaskEvent::Storm { id, solved: solved as usize },
        _ => return None,
    };
    let day = if day.is_empty() { None } else { Some(day.parse().ok()?) };
    let played_on = LocalDay { day: played_on.parse().ok()?, zone_minutes: zone.parse().ok()? };
    Some(TaskEntry { day, played_on, event })
}
