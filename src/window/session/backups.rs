//! Making a backup and restoring one, as a task over many frames.

use akna_game::{FrameBudget, Queue, Task};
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
pub struct Transfer(Option<Task<Ending, Store>>);

enum Ending {
    Packed(Result<Packed, Text>),
    Restored(Result<Restored, Text>),
}

impl Transfer {
    /// 0 to 1, while a backup is being made or restored.
    pub fn progress(&self) -> Option<f32> {
        self.0.as_ref()?.progress()
    }
}

/// A step that fails ends the work.
fn until_it_fails<T>(step: Result<Progress<T>, Text>) -> Progress<Result<T, Text>> {
    match step {
        Ok(progress) => progress.map(Ok),
        Err(cause) => Progress::Done(Err(cause)),
    }
}

fn begin_to_pack(
    mut arrivals: MessageReader<Arrival>,
    mut transfer: ResMut<Transfer>,
    mut store: ResMut<Store>,
) {
    let gathered = arrivals.read().filter(|arrival| matches!(arrival, Arrival::ReplaysGathered));
    if gathered.count() > 0 && transfer.0.is_none() {
        let mut backup = Backup::of(&mut store);
        transfer.0 = Some(Task::in_steps(move |store: &mut Store| {
            until_it_fails(backup.advance(store)).map(Ending::Packed)
        }));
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
        Ok(_) if transfer.0.is_some() => notices.add(text!("backup-is-under-way")),
        Ok(mut restore) => {
            let name = file.name.clone();
            transfer.0 = Some(Task::in_steps(move |store: &mut Store| {
                let step = restore.advance(store).map_err(|cause| cause.about_file(&name));
                until_it_fails(step).map(Ending::Restored)
            }));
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
    budget: Res<FrameBudget>,
    redraw: Res<RedrawSchedule>,
) {
    let Some(task) = &mut transfer.0 else { return };
    redraw.stay_awake();
    task.work_with(&mut store, budget.deadline());
    let Some(ending) = transfer.0.take_if(|task| task.is_done()).and_then(Task::into_result) else {
        return;
    };
    if matches!(ending, Ending::Restored(_)) {
        commands.trigger(RecordsChanged);
    }
    match ending {
        Ending::Packed(Ok(Packed { bytes, left_out })) => {
            let name = format!("akna-{}.{ENDING}", local_time(akna_storage::now()).date());
            commands.trigger(SaveFile { name, bytes: bytes.into() });
            if left_out > 0 {
                notices.add(text!("backup-is-full", replays = left_out));
            }
        }
        Ending::Restored(Ok(Restored { records, games, settings })) => {
            settings.inspect(|theirs| **preferences = preferences.merged_with(theirs));
            notices.add(text!("backup-restored", records = records, games = games));
        }
        Ending::Packed(Err(cause)) | Ending::Restored(Err(cause)) => notices.add(cause),
    }
}
