//! `akna.exe` is a console program, so that a shell waits for its commands and they can ask
//! questions. A double click must not leave a console behind the window, though. From Windows 11
//! 24H2 on, `packaging/akna.manifest` keeps one from being made; before that, it is closed here.
#![expect(unsafe_code, reason = "std has no way to make or to close a console")]

use std::io;
use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::System::Console::{AllocConsole, FreeConsole, GetConsoleProcessList};

/// A console that no other process shares was made for this one alone.
pub fn close_its_own() {
    let mut processes = [0; 2];
    // SAFETY: the list has the length that is given, and nothing has been printed yet.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}

/// For a command that a shortcut has started, with neither a console nor a pipe to write to.
pub fn open_if_missing() {
    if io::stdout().as_raw_handle().is_null() {
        // SAFETY: it takes no arguments, and fails harmlessly if there is a console.
        unsafe { AllocConsole() };
    }
}
