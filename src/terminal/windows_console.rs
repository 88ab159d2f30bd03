//! `akna.exe` is a console program, so that a shell waits for its commands and they can ask
//! questions. A double click must not leave a console behind the window, though. From Windows 11
//! 24H2 on, `packaging/akna.manifest` keeps one from being made; before that, it is closed here.
#![expect(unsafe_code, reason = "std has no way to make or to close a console")]

use std::io::{self, IsTerminal};
use std::os::windows::io::AsRawHandle;
use std::ptr;

use windows_sys::Win32::System::Console::{
    AllocConsole, FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE,
    STD_OUTPUT_HANDLE, SetStdHandle,
};

/// A console that no other process shares was made for this one alone.
pub fn close_its_own() {
    let mut processes = [0; 2];
    // SAFETY: the list has the length that is given.
    if unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) } != 1 {
        return;
    }
    // `FreeConsole` closes the console's handles but leaves their numbers as the standard ones.
    // Windows gives those numbers out again, so an error message could end up in a saved game.
    // A handle that is redirected to a file or a pipe stays open, and is kept.
    let streams = [
        (STD_INPUT_HANDLE, io::stdin().is_terminal()),
        (STD_OUTPUT_HANDLE, io::stdout().is_terminal()),
        (STD_ERROR_HANDLE, io::stderr().is_terminal()),
    ];
    for (stream, is_the_consoles) in streams {
        if is_the_consoles {
            // SAFETY: null stands for no handle, from which std reads nothing and to which it
            // writes nothing.
            unsafe { SetStdHandle(stream, ptr::null_mut()) };
        }
    }
    // SAFETY: it takes no arguments, and nothing holds a handle of the console any more.
    unsafe { FreeConsole() };
}

/// For a command that a shortcut has started, with neither a console nor a pipe to write to.
pub fn open_if_missing() {
    if io::stdout().as_raw_handle().is_null() {
        // SAFETY: it takes no arguments, and fails harmlessly if there is a console.
        unsafe { AllocConsole() };
    }
}
