//! Waits for the hardware to store a file, so that no frame has to.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread::{self, JoinHandle};

use akna_language::Text;

use super::Disk;

pub struct Syncer {
    shared: Arc<Shared>,
    /// Without one, the caller waits.
    thread: Option<(Sender<String>, JoinHandle<()>)>,
}

struct Shared {
    disk: Arc<dyn Disk>,
    files_waiting: AtomicUsize,
    /// It lasts: after one failure a system may drop the data, and report the next sync as good.
    failure: OnceLock<Text>,
}

impl Syncer {
    pub fn new(disk: Arc<dyn Disk>) -> Self {
        let shared = Shared { disk, files_waiting: 0.into(), failure: OnceLock::new() };
        Self { shared: Arc::new(shared), thread: None }
    }

    /// The thread calls `on_synced` after each file.
    pub fn start_a_thread(&mut self, on_synced: impl Fn() + Send + 'static) {
        let (sender, names) = mpsc::channel::<String>();
        let shared = self.shared.clone();
        let thread = thread::spawn(move || {
            for name in names {
                shared.sync(&name);
                on_synced();
            }
        });
        self.thread = Some((sender, thread));
    }

    /// Files are synced in the order of the calls.
    pub fn sync(&self, name: &str) {
        self.shared.files_waiting.fetch_add(1, Ordering::SeqCst);
        let is_handed_over =
            self.thread.as_ref().is_some_and(|(sender, _)| sender.send(name.into()).is_ok());
        if !is_handed_over {
            self.shared.sync(name);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.shared.files_waiting.load(Ordering::SeqCst) > 0 || self.shared.disk.is_busy()
    }

    pub fn failure(&self) -> Option<&Text> {
        self.shared.failure.get()
    }
}

impl Shared {
    fn sync(&self, name: &str) {
        if let Err(cause) = self.disk.sync(name) {
            self.failure.get_or_init(|| cause);
        }
        self.files_waiting.fetch_sub(1, Ordering::SeqCst);
    }
}

/// A window that closes finishes its syncs first.
impl Drop for Syncer {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
