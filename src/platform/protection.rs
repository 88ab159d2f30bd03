//! Whether the browser has promised to keep what the page stores.

use bevy::prelude::*;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StorageProtection {
    /// The files are in a folder, where only the player deletes them.
    #[default]
    NotNeeded,
    Protected,
    /// With what the player can do about it.
    AtRisk(Remedy),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remedy {
    AskAgain,
    /// The browser offers to install the page, and keeps an installed one's storage.
    Install,
    /// Safari does too, but only from its own menu, and the installed page starts empty.
    AddToHomeScreen,
}

impl StorageProtection {
    pub fn is_at_risk(self) -> bool {
        matches!(self, Self::AtRisk(_))
    }
}

/// Has the page try the [`Remedy`].
#[derive(Event)]
pub struct ProtectStorage;
