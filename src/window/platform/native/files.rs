//! Files that come in by a drop, and go out into the player's folder.

use std::path::{Path, PathBuf};
use std::{fs, io};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::language::{Text, text};
use crate::storage::{self, Disk, Folder};
use crate::window::frame::FrameSystems;
use crate::window::platform::{Arrival, FetchReplay, RedrawSchedule, ThemeCopier};

/// Files come by a drop on the window, or from the command line.
pub const PICKS_FILES: bool = false;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(fetch_replay)
        .add_systems(Update, read_dropped_files.in_set(FrameSystems::Outside));
}

/// The folder of everything that Akna stores.
#[derive(Resource)]
pub struct Home(pub Folder);

#[derive(SystemParam)]
pub struct Exports<'w> {
    home: Res<'w, Home>,
}

impl Exports<'_> {
    /// Hands the player a file, and says where it went.
    pub fn save(&self, name: &str, bytes: &[u8]) -> Text {
        let Home(Folder(Some(home))) = &*self.home else { return text!("nowhere-to-export") };
        match write_new(&home.join("exports"), name, bytes) {
            Ok(path) => text!("exported", file = path.display().to_string()),
            Err(cause) => text!("not-exported", file = name, cause = cause.to_string()),
        }
    }
}

pub const COPY_THEME: Option<ThemeCopier> = Some(|files, id| files.copy_theme(id, None));

/// Never replaces an earlier export: the second `records.csv` is `2-records.csv`.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let numbered = (2..).map(|number| folder.join(format!("{number}-{name}")));
    let mut paths = std::iter::once(folder.join(name)).chain(numbered);
    let path = paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::write(&path, bytes).map(|()| path)
}

fn fetch_replay(
    fetch: On<FetchReplay>,
    home: Res<Home>,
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
            arrivals.write(match storage::read_file(path_buf) {
                Ok(bytes) => Arrival::File { name: path_buf.display().to_string(), bytes },
                Err(cause) => Arrival::Notice(cause),
            });
        }
    }
}
