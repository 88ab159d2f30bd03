//! Making a backup and restoring one, as a task over many frames.
//!
//! A page holds a copy of its database, which another tab or the browser may have outdated. So each
//! piece of work first has the platform read the storage again.

use akna_game::{FrameBudget, Queue, Task};
use akna_language::{Text, text};
use akna_platform::{
    Arrival, Launch, ReadStorageAgain, RedrawSchedule, SaveFile, Store, local_time,
};
use akna_solver::Progress;
use akna_storage::backup::{Backup, ENDING, Packed, Restore, RestoreStep, Restored};
use bevy::prelude::*;

use super::LaunchSystems;

use crate::action::{Action, Screen, on};
use crate::frame::FrameSystems;
use crate::notices::Notices;
use crate::preferences::ReloadSettings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Transfer>()
        .add_observer(on(Action::BackUp, ask_for_a_backup))
        .add_observer(ask_for_a_restore)
        .add_systems(Startup, restore_what_the_launch_asks_for.in_set(LaunchSystems::Screen))
        .add_systems(Update, (prepare, go_on).chain().in_set(FrameSystems::Backups));
}

/// A backup that the player has opened. Send it with `Queue::trigger`.
#[derive(Event)]
pub struct RestoreFrom {
    pub name: String,
    pub bytes: std::sync::Arc<[u8]>,
}

/// A backup or a restore has read the storage again, and the records may be others now.
#[derive(Event)]
pub struct RecordsChanged;

#[derive(Resource, Default)]
pub struct Transfer(TransferStage);

#[derive(Default)]
enum TransferStage {
    #[default]
    Idle,
    AwaitingSync(Work),
    AwaitingStorage(Work),
    Working(Task<TransferEnding, Store>),
}

enum Work {
    Pack,
    /// A restore, and the name of its file.
    Restore(Box<Restore>, String),
}

enum TransferEnding {
    Packed(Result<Packed, Text>),
    /// The backup is merged, and must still be read back.
    Merged(Work),
    Restored(Result<Restored, Text>),
}

impl Transfer {
    /// 0 to 1, while a backup is being made or restored.
    pub fn progress(&self) -> Option<f32> {
        match &self.0 {
            TransferStage::Idle => None,
            TransferStage::AwaitingSync(work) | TransferStage::AwaitingStorage(work) => {
                Some(match work {
                    Work::Pack => 0.0,
                    Work::Restore(restore, _) => restore.progress(),
                })
            }
            TransferStage::Working(task) => task.progress(),
        }
    }
}

fn ask_for_a_backup(mut transfer: ResMut<Transfer>) {
    if transfer.progress().is_none() {
        transfer.0 = TransferStage::AwaitingSync(Work::Pack);
    }
}

fn restore_what_the_launch_asks_for(mut launch: ResMut<Launch>, mut queue: ResMut<Queue>) {
    if let Some((name, bytes)) = launch.backup.take() {
        queue.trigger(RestoreFrom { name, bytes: bytes.into() });
    }
}

fn ask_for_a_restore(
    file: On<RestoreFrom>,
    mut transfer: ResMut<Transfer>,
    mut notices: ResMut<Notices>,
    mut queue: ResMut<Queue>,
) {
    match Restore::of(file.bytes.clone()) {
        Err(cause) => notices.remark(cause.about_file(&file.name)),
        Ok(_) if transfer.progress().is_some() => notices.remark(text!("backup-is-under-way")),
        Ok(restore) => {
            transfer.0 =
                TransferStage::AwaitingSync(Work::Restore(restore.into(), file.name.clone()));
            queue.trigger(Action::Show(Screen::Progress));
        }
    }
}

fn prepare(
    mut commands: Commands,
    mut arrivals: MessageReader<Arrival>,
    mut transfer: ResMut<Transfer>,
    mut store: ResMut<Store>,
) {
    let answer = arrivals.read().fold(None, |answer, arrival| match arrival {
        Arrival::StorageRead { is_whole } => Some(*is_whole),
        _ => answer,
    });
    transfer.0 = match (std::mem::take(&mut transfer.0), answer) {
        (TransferStage::AwaitingSync(work), _) if !store.is_syncing() => {
            commands.trigger(ReadStorageAgain { with_replays: matches!(work, Work::Pack) });
            TransferStage::AwaitingStorage(work)
        }
        // Where the database fails, a backup still saves what waits for it.
        (TransferStage::AwaitingStorage(Work::Pack), Some(_)) => {
            TransferStage::Working(pack(&mut store))
        }
        (TransferStage::AwaitingStorage(Work::Restore(restore, name)), Some(true)) => {
            TransferStage::Working(go_on_restoring(restore, name))
        }
        (TransferStage::AwaitingStorage(Work::Restore(_, name)), Some(false)) => {
            let failure = text!("backup-is-not-stored").about_file(name);
            TransferStage::Working(Task::done(TransferEnding::Restored(Err(failure))))
        }
        (stage, _) => stage,
    };
}

fn pack(store: &mut Store) -> Task<TransferEnding, Store> {
    let mut backup = Backup::of(store);
    Task::in_steps(move |store: &mut Store| match backup.advance(store) {
        Ok(progress) => progress.map(|packed| TransferEnding::Packed(Ok(packed))),
        Err(cause) => Progress::Done(TransferEnding::Packed(Err(cause))),
    })
}

fn go_on_restoring(restore: Box<Restore>, name: String) -> Task<TransferEnding, Store> {
    let mut held = Some(restore);
    Task::in_steps(move |store: &mut Store| {
        let mut restore = held.take().expect("a task that is done takes no more steps");
        Progress::Done(match restore.advance(store) {
            Ok(Progress::Working(share)) => {
                held = Some(restore);
                return Progress::Working(share);
            }
            Ok(Progress::Done(RestoreStep::Merged)) => {
                TransferEnding::Merged(Work::Restore(restore, name.clone()))
            }
            Ok(Progress::Done(RestoreStep::ReadBack(restored))) => {
                TransferEnding::Restored(Ok(restored))
            }
            Err(cause) => TransferEnding::Restored(Err(cause.about_file(&name))),
        })
    })
}

fn go_on(
    mut commands: Commands,
    mut transfer: ResMut<Transfer>,
    mut store: ResMut<Store>,
    mut notices: ResMut<Notices>,
    budget: Res<FrameBudget>,
    redraw: Res<RedrawSchedule>,
) {
    let TransferStage::Working(task) = &mut transfer.0 else { return };
    redraw.stay_awake();
    task.work_with(&mut store, budget.deadline());
    if !task.is_done() {
        return;
    }
    let TransferStage::Working(task) = std::mem::take(&mut transfer.0) else { return };
    commands.trigger(RecordsChanged);
    notices.withdraw(&[text!("backup-is-under-way")]);
    match task.into_result() {
        Some(TransferEnding::Packed(Ok(Packed { bytes, left_out }))) => {
            let name = format!("akna-{}.{ENDING}", local_time(akna_storage::now()).date());
            commands.trigger(SaveFile { name, bytes: bytes.into() });
            if left_out > 0 {
                notices.add(text!("backup-is-full", replays = left_out));
            }
        }
        Some(TransferEnding::Merged(work)) => transfer.0 = TransferStage::AwaitingSync(work),
        Some(TransferEnding::Restored(Ok(Restored { records, games }))) => {
            commands.trigger(ReloadSettings);
            let all = store.count_records();
            notices.add(text!("backup-restored", records = records, games = games, all = all));
        }
        Some(TransferEnding::Packed(Err(cause)) | TransferEnding::Restored(Err(cause))) => {
            notices.add(cause)
        }
        None => {}
    }
}
