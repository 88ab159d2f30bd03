//! Files that come in by a drop, or from the player's folder.

use std::path::Path;

use akna_assets::NotCopied;
use akna_language::text;
use akna_storage::{Disk, Folder, read_file};
use bevy::prelude::*;

use crate::{Arrival, FetchReplay, OutsideSystems, ReadStorageAgain, RedrawSchedule, ThemeCopier};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fetch_replay)
        .add_observer(answer_that_storage_is_read)
        .add_systems(Update, read_dropped_files.in_set(OutsideSystems));
}

/// The folder of everything that Akna stores.
#[derive(Resource)]
pub struct HomeFolder(pub Folder);

pub const COPY_THEME: Option<ThemeCopier> = Some(|files, id| {
    let copy = files.copy_theme(id, None);
    copy.map_err(|(NotCopied::BadName(cause) | NotCopied::NotWritten(cause))| cause)
});

/// A folder is always read as it is now.
fn answer_that_storage_is_read(
    _: On<ReadStorageAgain>,
    redraw: Res<RedrawSchedule>,
    mut arrivals: MessageWriter<Arrival>,
) {
    arrivals.write(Arrival::StorageRead { is_whole: true });
    redraw.stay_awake();
}

fn fetch_replay(
    fetch: On<FetchReplay>,
    home: Res<HomeFolder>,
    redraw: Res<RedrawSchedule>,
    mut arrivals: MessageWriter<Arrival>,
) {
    arrivals.write(match home.0.read(&fetch.0) {
        Ok(Some(bytes)) => Arrival::StoredReplay { name: fetch.0.clone(), bytes },
        Ok(None) => Arrival::Notice(text!("replay-is-gone")),
        Err(cause) => Arrival::Notice(cause),
    });
    redraw.stay_awake();
}

fn read_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut arrivals: MessageWriter<Arrival>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            arrivals.write(arrival_of(path_buf));
        }
    }
}

pub(super) fn arrival_of(path: &Path) -> Arrival {
    match read_file(path) {
        Ok(bytes) => Arrival::File { name: path.display().to_string(), bytes },
        Err(cause) => Arrival::Notice(cause),
    }
}
