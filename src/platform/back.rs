//! The browser's Back and a phone's back gesture. A desktop window has neither.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BackDepth>().add_message::<BackPressed>();
}

/// How many times Back can close something before the bare board shows. The window sets it.
///
/// A page holds one history entry for each level. One entry that is added again after each Back
/// would not do, because Chrome skips entries that were added without a click or a key.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BackDepth(pub usize);

/// Asks the window to close one level. Several can come in one frame.
#[derive(Message)]
pub struct BackPressed;
