//! Tells a pen from the mouse, on the desktops where winit reports the two alike.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(target_os = "macos")]
pub(super) use macos::plugin;
#[cfg(target_os = "linux")]
pub(super) use x11::plugin;
