//! A disk that fails when a test says so, and knows what a power cut would leave of it.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use akna_language::text;

use super::*;

#[derive(Clone, Default)]
pub struct FragileDisk {
    pub memory: Memory,
    state: Arc<Mutex<DiskState>>,
    /// A sync waits for it, as for slow hardware.
    pub hardware: Arc<Mutex<()>>,
}

#[derive(Default)]
pub struct DiskState {
    /// Each appended byte is a step, and so is each other change. With none left, all changes fail.
    pub steps_left: Option<usize>,
    /// Only appends run out of steps, as on a full disk.
    pub is_only_full: bool,
    /// A change to a file whose name starts so is reported as done, and is not.
    pub forgets: Option<&'static str>,
    pub has_failed: bool,
    /// The size of each file before its first append that is not synced yet.
    synced_sizes: BTreeMap<String, usize>,
}

impl FragileDisk {
    pub fn state(&self) -> MutexGuard<'_, DiskState> {
        self.state.lock().unwrap()
    }

    pub fn window(&self) -> Storage {
        Storage::new(Box::new(self.clone()))
    }

    pub fn cut_the_power(&self) {
        for (name, size) in std::mem::take(&mut self.state().synced_sizes) {
            self.memory.files().entry(name).and_modify(|bytes| bytes.truncate(size));
        }
    }

    /// Gives how many of the steps it could take.
    fn take_steps(&self, wanted: usize) -> usize {
        let mut state = self.state();
        let taken = wanted.min(state.steps_left.unwrap_or(wanted));
        state.steps_left = state.steps_left.map(|left| left - taken);
        state.has_failed |= taken < wanted;
        taken
    }

    fn take_a_step(&self) -> Result<(), Text> {
        let is_only_full = self.state().is_only_full;
        if is_only_full || self.take_steps(1) == 1 { Ok(()) } else { Err(failure()) }
    }

    fn forgets(&self, name: &str) -> bool {
        self.state().forgets.is_some_and(|start| name.starts_with(start))
    }
}

fn failure() -> Text {
    text!("io-other", reason = "the disk has failed")
}

impl Disk for FragileDisk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Text> {
        self.memory.read(name)
    }

    fn size(&self, name: &str) -> Result<Option<u64>, Text> {
        self.memory.size(name)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, Text> {
        self.memory.list(folder)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        self.take_a_step()?;
        if self.forgets(name) { Ok(()) } else { self.memory.write(name, bytes) }
    }

    fn create(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        self.memory.remove(name)?;
        self.append(name, bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> Result<(), Text> {
        if self.forgets(name) {
            return Ok(());
        }
        let size = self.memory.size(name)?.unwrap_or(0) as usize;
        self.state().synced_sizes.entry(name.into()).or_insert(size);
        let written = self.take_steps(bytes.len());
        self.memory.append(name, &bytes[..written])?;
        if written == bytes.len() { Ok(()) } else { Err(failure()) }
    }

    fn sync(&self, name: &str) -> Result<(), Text> {
        let _hardware = self.hardware.lock().unwrap();
        self.take_a_step()?;
        self.state().synced_sizes.remove(name);
        Ok(())
    }

    fn try_lock(&self, _name: &str) -> Option<Box<dyn Any>> {
        Some(Box::new(()))
    }

    fn remove(&self, name: &str) -> Result<(), Text> {
        self.take_a_step()?;
        self.memory.remove(name)
    }
}
