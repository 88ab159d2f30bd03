//! Making a backup and restoring one, a slice of each frame.

use akna_game::{Queue, SliceBudget};
use akna_language::{Text, text};
use akna_platform::{Arrival, GatherReplays, Launch, RedrawSchedule, SaveFile, Store, local_time};
use akna_solver::Progress;
use akna_storage::backup::{Backup, ENDING, Packed, Restore, Restored};
use bevy::prelude::*;

use super::LaunchSystems;
use super::loading::load_the_first_game;
use crate::action::{Action, on};
use crate::frame::FrameSystems;
use crate::notices::Notices;
use crate::preferences::Preferences;

pub(super) fn plugin(app: &mut App) {
    let gather = |mut commands: Commands| commands.trigger(GatherReplays);
    app.init_resource::<Transfer>()
        .add_observer(on(Action::BackUp, gather))
        .add_observer(begin_to_restore)
        .add_systems(
            Startup,
            restore_what_the_launch_asks_for.in_set(LaunchSystems).after(load_the_first_game),
        )
        .add_systems(Update, (begin_to_pack, go_on).chain().in_set(FrameSystems::Backups));
}

/// A backup that the player has opened. Send it with `Queue::trigger`.
#[derive(Event)]
pub struct RestoreFrom {
    pub name: String,
    pub bytes: std::sync::Arc<[u8]>,
}

/// A restore has ended, well or not, and there may be more records.
#[derive(Event)]
pub struct RecordsChanged;

#[derive(Resource, Default)]
pub struct Transfer {
    work: Option<Work>,
    share: f32,
}

enum Work {
    Packing(Box<Backup>),
    Restoring(Box<Restore>, String),
}

enum Ending {
    Packed(Packed),
    Restored(Restored),
}

impl Transfer {
    /// 0 to 1, while a backup is being made or restored.
    pub fn progress(&self) -> Option<f32> {
        self.work.is_some().then_some(self.share)
    }
}

impl Work {
    fn advance(&mut self, store: &mut Store) -> Result<Progress<Ending>, Text> {
        Ok(match self {
            Self::Packing(backup) => backup.advance(store)?.map(Ending::Packed),
            Self::Restoring(restore, name) => restore
                .advance(store)
                .map_err(|cause| cause.about_file(name))?
                .map(Ending::Restored),
        })
    }
}

fn begin_to_pack(
    mut arrivals: MessageReader<Arrival>,
    mut transfer: ResMut<Transfer>,
    mut store: ResMut<Store>,
) {
    let gathered = arrivals.read().filter(|arrival| matches!(arrival, Arrival::ReplaysGathered));
    if gathered.count() > 0 && transfer.work.is_none() {
        transfer.work = Some(Work::Packing(Backup::of(&mut store).into()));
    }
}

fn restore_what_the_launch_asks_for(mut launch: ResMut<Launch>, mut queue: ResMut<Queue>) {
    if let Some((name, bytes)) = launch.backup.take() {
        queue.trigger(RestoreFrom { name, bytes: bytes.into() });
    }
}

fn begin_to_restore(
    file: On<RestoreFrom>,
    mut transfer: ResMut<Transfer>,
    mut notices: ResMut<Notices>,
    mut queue: ResMut<Queue>,
) {
    match Restore::of(file.bytes.clone()) {
        Err(cause) => notices.add(cause.about_file(&file.name)),
        Ok(_) if transfer.work.is_some() => notices.add(text!("backup-is-under-way")),
        Ok(restore) => {
            transfer.work = Some(Work::Restoring(restore.into(), file.name.clone()));
            queue.trigger(Action::ShowRecords);
        }
    }
}

fn go_on(
    mut commands: Commands,
    mut transfer: ResMut<Transfer>,
    mut store: ResMut<Store>,
    mut notices: ResMut<Notices>,
    mut preferences: ResMut<Preferences>,
    budget: Res<SliceBudget>,
    redraw: Res<RedrawSchedule>,
) {
    let Transfer { work: Some(work), share } = &mut *transfer else { return };
    redraw.stay_awake();
    let is_used_up = budget.begin();
    let ending = loop {
        match work.advance(&mut store) {
            Ok(Progress::Working(done)) => *share = done,
            Ok(Progress::Done(ending)) => break Ok(ending),
            Err(cause) => break Err(cause),
        }
        if is_used_up() {
            return;
        }
    };
    if matches!(work, Work::Restoring(..)) {
        commands.trigger(RecordsChanged);
    }
    *transfer = default();
    match ending {
        Ok(Ending::Packed(Packed { bytes, left_out })) => {
            let name = format!("akna-{}.{ENDING}", local_time(akna_storage::now()).date());
            commands.trigger(SaveFile { name, bytes: bytes.into() });
            if left_out > 0 {
                notices.add(text!("backup-is-full", replays = left_out));
            }
        }
        Ok(Ending::Restored(Restored { records, games, settings })) => {
            settings.inspect(|theirs| **preferences = preferences.merged_with(theirs));
            notices.add(text!("backup-restored", records = records, games = games));
        }
        Err(cause) => notices.add(cause),
    }
}
