//! The system's dialogs: for opening and for saving a file, which a thread waits for, and for a failure.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use akna_language::{Text, explain, text};
use akna_storage::replace_file;
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::tasks::block_on;
use bevy::winit::WINIT_WINDOWS;
use rfd::{AsyncFileDialog, MessageDialog, MessageLevel};

use super::HomeFolder;
use super::files::arrival_of;
use crate::{
    Arrival, FileBatch, OutsideSystems, PickFile, PickFolder, PickPicture, SaveFile, Waker,
};

/// A desktop without dialogs answers as if the player had cancelled, but sooner than anyone could.
const TOO_SOON_FOR_A_PERSON: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    let hear = hear_the_answer.in_set(OutsideSystems).ambiguous_with(OutsideSystems);
    app.add_observer(pick.run_if(not(resource_exists::<OpenDialog>)))
        .add_observer(pick_picture.run_if(not(resource_exists::<OpenDialog>)))
        .add_observer(pick_folder.run_if(not(resource_exists::<OpenDialog>)))
        .add_observer(save.run_if(not(resource_exists::<OpenDialog>)))
        .add_systems(Update, hear.run_if(resource_exists::<OpenDialog>));
}

/// It needs no window and no graphics driver, and returns when it has been read.
pub fn show_failure(cause: &str) {
    let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Akna");
    dialog.set_description(cause).show();
}

/// There is one at a time. Its answer is `None` if it was cancelled.
#[derive(Resource)]
struct OpenDialog(Mutex<mpsc::Receiver<Option<Arrival>>>);

impl OpenDialog {
    fn waiting_for(
        dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
        waker: Waker,
        answer: impl FnOnce(Option<PathBuf>) -> Arrival + Send + 'static,
    ) -> Self {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            let opened = Instant::now();
            let path = block_on(dialog).map(PathBuf::from);
            let was_cancelled = path.is_none() && opened.elapsed() > TOO_SOON_FOR_A_PERSON;
            // It fails only once the window has closed.
            sender.send((!was_cancelled).then(|| answer(path))).ok();
            waker.wake();
        });
        Self(receiver.into())
    }
}

/// With the window as its parent, a dialog stays in front of it. Only the main thread has the window.
fn file_dialog(_main_thread: NonSendMarker) -> AsyncFileDialog {
    WINIT_WINDOWS.with_borrow(|all| match all.windows.values().next() {
        Some(window) => AsyncFileDialog::new().set_parent(&**window),
        None => AsyncFileDialog::new(),
    })
}

fn pick(_: On<PickFile>, mut commands: Commands, waker: Res<Waker>, main_thread: NonSendMarker) {
    let dialog = file_dialog(main_thread).pick_file();
    commands.insert_resource(OpenDialog::waiting_for(dialog, waker.clone(), open_picked));
}

fn pick_picture(
    _: On<PickPicture>,
    mut commands: Commands,
    waker: Res<Waker>,
    main_thread: NonSendMarker,
) {
    // On Linux a filter minds the case.
    let endings = ["png", "jpg", "jpeg", "PNG", "JPG", "JPEG"];
    let dialog = file_dialog(main_thread).add_filter("PNG, JPEG", &endings).pick_file();
    commands.insert_resource(OpenDialog::waiting_for(dialog, waker.clone(), open_picked));
}

fn pick_folder(
    _: On<PickFolder>,
    mut commands: Commands,
    waker: Res<Waker>,
    main_thread: NonSendMarker,
) {
    let dialog = file_dialog(main_thread).pick_folder();
    commands.insert_resource(OpenDialog::waiting_for(dialog, waker.clone(), open_picked));
}

fn open_picked(path: Option<PathBuf>) -> Arrival {
    match path {
        Some(path) if path.is_dir() => Arrival::Replays(FileBatch::at(&[path])),
        Some(path) => arrival_of(&path),
        None => Arrival::Notice(text!("no-file-dialog")),
    }
}

/// Without a dialog, the file goes into `exports/`.
fn save(
    file: On<SaveFile>,
    mut commands: Commands,
    home: Res<HomeFolder>,
    waker: Res<Waker>,
    main_thread: NonSendMarker,
) {
    let (SaveFile { name, bytes }, home) = (file.clone(), home.0.0.clone());
    let dialog = file_dialog(main_thread).set_file_name(&name).save_file();
    let answer = move |path: Option<PathBuf>| {
        let written = match (path, home) {
            (Some(path), _) => write_as_chosen(path, &name, &bytes),
            (None, Some(home)) => write_new(&home.join("exports"), &name, &bytes),
            (None, None) => return Arrival::Notice(text!("nowhere-to-export")),
        };
        Arrival::Notice(report(&name, written))
    };
    commands.insert_resource(OpenDialog::waiting_for(dialog, waker.clone(), answer));
}

fn report(name: &str, written: io::Result<PathBuf>) -> Text {
    match written {
        Ok(path) => text!("exported", file = path.display().to_string()),
        Err(cause) => text!("not-exported", file = name, cause = explain(cause)),
    }
}

/// The ending tells the format, so a name that was typed without it gets it.
fn write_as_chosen(path: PathBuf, offered: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let ending = Path::new(offered).extension().unwrap_or_default();
    if path.extension().is_some_and(|typed| typed.eq_ignore_ascii_case(ending)) {
        return replace_file(&path, bytes).map(|()| path);
    }
    // The dialog has not asked about replacing that one.
    let name = format!("{}.{}", path.file_name().unwrap_or_default().display(), ending.display());
    write_new(path.parent().unwrap_or(&path), &name, bytes)
}

/// Never replaces an earlier export: the second `records.csv` is `2-records.csv`.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let numbered = (2..).map(|number| folder.join(format!("{number}-{name}")));
    let mut paths = std::iter::once(folder.join(name)).chain(numbered);
    let path = paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    replace_file(&path, bytes).map(|()| path)
}

fn hear_the_answer(
    mut commands: Commands,
    mut dialog: ResMut<OpenDialog>,
    mut arrivals: MessageWriter<Arrival>,
) {
    let answer = dialog.0.get_mut().map(|receiver| receiver.try_recv());
    if !matches!(answer, Ok(Err(mpsc::TryRecvError::Empty))) {
        arrivals.write_batch(answer.ok().and_then(Result::ok).flatten());
        commands.remove_resource::<OpenDialog>();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_gets_its_ending_and_replaces_only_what_the_dialog_asked_about() {
        let folder = tempfile::tempdir().unwrap();
        for (typed, written) in
            [("a", "a.evf"), ("a", "2-a.evf"), ("a.evf", "a.evf"), ("a.rawvf", "a.rawvf.evf")]
        {
            let path =
                write_as_chosen(folder.path().join(typed), "game.evf", typed.as_bytes()).unwrap();
            assert_eq!(
                (fs::read(&path).unwrap(), path),
                (typed.into(), folder.path().join(written))
            );
        }
    }
}
