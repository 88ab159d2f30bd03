//! AppKit marks a pen's press with a subtype, which winit does not pass on.
#![expect(unsafe_code, reason = "AppKit hands its events to a monitor as raw pointers")]

use std::ptr::NonNull;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use block2::RcBlock;
use objc2_app_kit::{NSEvent, NSEventMask, NSEventSubtype};

use crate::PenAsMouse;

static LAST_PRESS_WAS_A_PENS: AtomicBool = AtomicBool::new(false);

pub fn plugin(app: &mut App) {
    let note = RcBlock::new(|press: NonNull<NSEvent>| {
        // SAFETY: AppKit keeps the event alive for this call.
        let subtype = unsafe { press.as_ref() }.subtype();
        LAST_PRESS_WAS_A_PENS.store(subtype == NSEventSubtype::TabletPoint, Ordering::Relaxed);
        press.as_ptr()
    });
    // SAFETY: the block returns the event that it was given, which then goes on to the window.
    let monitor = unsafe {
        NSEvent::addLocalMonitorForEventsMatchingMask_handler(NSEventMask::LeftMouseDown, &note)
    };
    app.insert_non_send(monitor).add_systems(PreUpdate, |mut pen: ResMut<PenAsMouse>| {
        pen.0 = LAST_PRESS_WAS_A_PENS.load(Ordering::Relaxed);
    });
}
