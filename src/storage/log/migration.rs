//! Moves a log's entries out of the files in which earlier releases kept them. The page does this
//! for itself, in one transaction (`web/page/archive.js`).
//!
//! A reading counts an entry of a former file only if the log's own file lacks it. So the log reads
//! the same after every step here, and the next start goes on where this one was stopped.

use akna_language::Text;

use super::{LogFormat, Survey};
use crate::file_store::FileStore;

/// Keeps two windows from both appending what they have found missing.
const LOCK: &str = "migration.lock";

impl LogFormat {
    pub fn migrate(&self, store: &mut FileStore) -> Result<(), Text> {
        if !self.former_names().any(|name| store.has(&name)) {
            return Ok(());
        }
        let Some(_lock) = store.disk.try_lock(LOCK) else { return Ok(()) };
        let survey = self.survey(store);
        if survey.failure.is_some() {
            // The file that cannot be read may hold what seems to be missing.
            return Ok(());
        }
        self.append_all(store, &survey.unmoved)?;
        // Also when nothing was missing: the window that appended it may have died before its sync.
        for name in self.file.names() {
            if store.has(&name) {
                store.disk.sync(&name)?;
            }
        }
        remove_former_files(store, &survey)?;
        // A window that still opens the removed lock, or makes a new one, finds nothing to append.
        store.disk.remove(LOCK)
    }
}

/// A damaged one is left untouched, and is told of when its readable entries have just been moved.
fn remove_former_files(store: &mut FileStore, survey: &Survey) -> Result<(), Text> {
    for (name, damage) in &survey.former_files {
        match damage {
            Some(_) if survey.unmoved.is_empty() => {}
            Some(cause) => store.tell_damage(name, cause.clone()),
            // A window of the earlier release may still be open, and may have appended meanwhile.
            None if store.size(name) != survey.size_of(name) => {}
            None => store.disk.remove(name)?,
        }
    }
    Ok(())
}
