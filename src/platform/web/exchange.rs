//! Files and text that the player hands to the game, or takes from it.

use bevy::prelude::*;

use super::page;
use crate::{
    CopyText, PickFile, PickFolder, PickPicture, Prompt, ProtectStorage, ReadClipboard,
    ReadStorageAgain, SaveFile, ShareText, ThemeCopier,
};

/// A canvas cannot be pasted into, but the browser's own prompt can.
pub const TEXT_PROMPT: Option<Prompt> = Some(page::ask);

/// Safari turns a HEIC photo into the first of these.
const PICTURE_TYPES: &str = "image/jpeg,image/png";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|copy: On<CopyText>| page::copy(&copy.0))
        .add_observer(|share: On<ShareText>| page::share(&share.0))
        .add_observer(|read: On<ReadStorageAgain>| page::read_again(read.with_replays))
        .add_observer(|_: On<ProtectStorage>| page::protect())
        .add_observer(|_: On<PickFile>| page::pick_file(""))
        .add_observer(|_: On<PickFolder>| page::pick_folder())
        .add_observer(|_: On<PickPicture>| page::pick_file(PICTURE_TYPES))
        .add_observer(|_: On<ReadClipboard>| page::read_clipboard())
        .add_observer(|file: On<SaveFile>| page::download(&file.name, &file.bytes));
}

/// A page has no folder to copy a theme into.
pub const COPY_THEME: Option<ThemeCopier> = None;
