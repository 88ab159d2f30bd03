//! The desktop: a winit window, folders on disk, and threads for waiting.

use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::{EventLoopProxyWrapper, WINIT_WINDOWS, WinitUserEvent};
use bevy_egui::egui;

use super::speaker::Speaker;
use super::{Arrival, ThemeCopier, window_size};
use crate::language::{Language, Text, text};
use crate::storage::{self, Disk, Folder};
use crate::theme::AssetFiles;
use crate::window::Launch;
use crate::window::look::Files;
use crate::window::saving::Store;
use crate::window::session::game_started;

/// How often the theme's files are looked at.
const LOOK_EVERY: Duration = Duration::from_millis(300);

/// Bevy's own plugins, and the ways to the outside: the [`Host`], the [`Store`] and the [`Files`].
pub fn engine(launch: &Launch) -> Result<App, Text> {
    let mut app = App::new();
    let log = LogPlugin { level: Level::ERROR, filter: "wgpu=off".into(), ..default() };
    let plugins = DefaultPlugins.set(super::window_plugin()).set(log);

    // Bevy offers no way to ask for a display or a driver other than to try, and then it panics.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(hook);
    let proxy = match (built, app.world().get_resource::<EventLoopProxyWrapper>()) {
        (Ok(()), Some(proxy)) => (**proxy).clone(),
        (_, Some(_)) => return Err(text!("no-graphics-driver")),
        (built, None) => {
            return Err(why_no_window(built.err().as_ref().and_then(|cause| cause.downcast_ref())));
        }
    };

    let files = AssetFiles::native(launch.assets.clone());
    let wake = move || _ = proxy.send_event(WinitUserEvent::WakeUp);
    let mut host = Host::new(Folder::of_user(), files.clone(), wake);
    host.speaker = Some(Speaker::start());
    app.insert_non_send(host)
        .insert_resource(Store::on(Folder::of_user()))
        .insert_resource(Files(files))
        .add_systems(PreUpdate, (read_dropped_files, set_icon))
        .add_systems(PostUpdate, window_size::suit_the_board.run_if(game_started))
        // `RUST_LOG=akna::frames=trace` shows when the window is awake.
        .add_systems(Last, || trace!(target: "akna::frames", "frame"));
    Ok(app)
}

fn why_no_window(cause: Option<&String>) -> Text {
    let mut words = cause.iter().flat_map(|cause| cause.split([' ', '"', '`', ':', '(']));
    match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        Some(library) => text!("no-window-library", library = library),
        None => text!("no-display"),
    }
}

pub struct Host {
    disk: Box<dyn Disk>,
    orders: Sender<Order>,
    arrivals: (Sender<Arrival>, Receiver<Arrival>),
    speaker: Option<Speaker>,
}

enum Order {
    WakeAt(Option<Instant>),
    Watch(String),
}

impl Host {
    /// Files come by a drop on the window, or from the command line.
    pub const PICKS_FILES: bool = false;

    pub fn new(
        disk: impl Disk + 'static,
        files: AssetFiles,
        wake: impl Fn() + Send + 'static,
    ) -> Self {
        let (orders, for_the_thread) = mpsc::channel();
        let arrivals = mpsc::channel();
        let news = arrivals.0.clone();
        thread::spawn(move || keep_watch(&for_the_thread, &files, &news, wake));
        Self { disk: Box::new(disk), orders, arrivals, speaker: None }
    }

    pub fn wake_after(&mut self, delay: Option<Duration>) {
        self.orders.send(Order::WakeAt(delay.map(|delay| Instant::now() + delay))).ok();
    }

    /// From now on, a change to this theme's files is an [`Arrival`].
    pub fn watch_theme(&self, id: &str) {
        self.orders.send(Order::Watch(id.into())).ok();
    }

    pub fn next_arrival(&self) -> Option<Arrival> {
        self.arrivals.1.try_recv().ok()
    }

    /// Answers with an [`Arrival`].
    pub fn fetch_stored(&self, name: &str) {
        let found = self.disk.read(name).and_then(|bytes| bytes.ok_or(text!("replay-is-gone")));
        self.deliver(name.into(), found);
    }

    pub fn locale(&self) -> Option<String> {
        sys_locale::get_locale()
    }

    pub fn play(&self, wav: &[u8]) {
        self.speaker.iter().for_each(|speaker| speaker.play(wav));
    }

    /// Hands the user a file, and says where it went.
    pub fn export(&self, name: &str, bytes: &[u8]) -> Text {
        let Some(folder) = storage::home().map(|home| home.join("exports")) else {
            return text!("nowhere-to-export");
        };
        match write_new(&folder, name, bytes) {
            Ok(path) => text!("exported", file = path.display().to_string()),
            Err(cause) => text!("not-exported", file = name, cause = cause.to_string()),
        }
    }

    pub fn copy(&self, egui: &egui::Context, text: String) {
        egui.copy_text(text);
    }

    /// What someone else needs to open a game code.
    pub fn link(&self, code: &str) -> String {
        format!("akna --code {code}")
    }

    /// Pasting works in a text field, so there is no need to ask outside the window.
    pub fn ask(&self) -> Option<fn(&str) -> Option<String>> {
        None
    }

    /// Copies a theme among the user's own, and gives the copy's id and folder.
    pub fn theme_copier(&self) -> Option<ThemeCopier> {
        Some(|files, id| {
            let folder = files.copy_theme(id, None)?;
            let id = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
            Ok((id, folder.display().to_string()))
        })
    }

    // What only a page has to be told.
    pub fn pick_file(&self) {}
    pub fn fetch_fonts(&self, _: Language) {}
    pub fn set_status(&self, _title: &str, _spoken: &str, _: Language) {}
    pub fn first_picture_is_drawn(&self) {}

    pub fn prefers_reduced_motion(&self) -> bool {
        false
    }

    fn deliver(&self, name: String, file: Result<Vec<u8>, Text>) {
        let arrival = file.map_or_else(Arrival::Notice, |bytes| Arrival::File { name, bytes });
        self.arrivals.0.send(arrival).ok();
    }
}

/// Rings the alarm and looks at the theme's files. Polling sees every way that an editor saves,
/// and folders that do not exist yet.
fn keep_watch(
    orders: &Receiver<Order>,
    files: &AssetFiles,
    news: &Sender<Arrival>,
    wake: impl Fn(),
) {
    let (mut alarm, mut watched) = (None, None::<(u64, String)>);
    let mut next_look = Instant::now();
    loop {
        let until = alarm.map_or(next_look, |alarm: Instant| alarm.min(next_look));
        match orders.recv_timeout(until.saturating_duration_since(Instant::now())) {
            Ok(Order::WakeAt(time)) => alarm = time,
            // A reload keeps the fingerprint from before it, or a save during it would be missed.
            Ok(Order::Watch(id)) if watched.as_ref().is_some_and(|(_, old)| *old == id) => {}
            Ok(Order::Watch(id)) => watched = Some((files.fingerprint(&id), id)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        let now = Instant::now();
        if alarm.take_if(|alarm| *alarm <= now).is_some() {
            wake();
        }
        if now >= next_look {
            next_look = now + LOOK_EVERY;
            if let Some((seen, id)) = &mut watched
                && std::mem::replace(seen, files.fingerprint(id)) != *seen
            {
                news.send(Arrival::Assets(files.clone())).ok();
                wake();
            }
        }
    }
}

/// Never replaces an earlier export: the second `records.csv` is `2-records.csv`.
fn write_new(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let numbered = (2..).map(|number| folder.join(format!("{number}-{name}")));
    let mut paths = std::iter::once(folder.join(name)).chain(numbered);
    let path = paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::write(&path, bytes).map(|()| path)
}

fn read_dropped_files(mut drops: MessageReader<FileDragAndDrop>, host: NonSend<Host>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            host.deliver(path_buf.display().to_string(), storage::read_file(path_buf));
        }
    }
}

fn set_icon(
    mut created: MessageReader<WindowCreated>,
    files: Res<Files>,
    _main_thread: NonSend<Host>,
) {
    for created in created.read() {
        let icon = files.0.read("icon.png").and_then(|png| {
            let icon = image::load_from_memory(&png).ok()?.into_rgba8();
            let (width, height) = icon.dimensions();
            winit::window::Icon::from_rgba(icon.into_raw(), width, height).ok()
        });
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(created.window).map(|window| window.set_window_icon(icon))
        });
    }
}
