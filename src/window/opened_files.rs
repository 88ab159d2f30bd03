//! Opens the files and texts that arrive: a board is played, a challenge raced, a replay watched,
//! and a backup restored.

use std::sync::Arc;

use akna_formats::challenge::Challenge;
use akna_formats::file::{self, Opened};
use akna_formats::{code, recording};
use akna_game::{Queue, Setup};
use akna_language::Text;
use akna_platform::Arrival;
use akna_storage::backup::is_backup;
use bevy::prelude::*;

use crate::action::{Action, Screen};
use crate::challenges::OpenChallenge;
use crate::frame::FrameSystems;
use crate::notices::Notices;
use crate::session::{RestoreFrom, Switch, switch_to};
use crate::viewer::{ReplaySource, Watch};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<AwaitedReview>()
        .add_systems(Update, open_files.in_set(FrameSystems::Files));
}

/// Whether the stored replay that is being fetched is to be reviewed, not watched.
#[derive(Resource, Default)]
pub struct AwaitedReview(pub bool);

/// Takes a challenge, a game code, or another program's link to a board.
pub fn open_a_link(pasted: &str, queue: &mut Queue) -> Result<(), Text> {
    match Challenge::find(pasted).transpose()? {
        Some(challenge) => {
            queue.trigger(Action::Show(Screen::Board));
            queue.trigger(OpenChallenge(challenge));
        }
        None => switch_to(queue, Switch::Board(Box::new(code::read(pasted)?.into()))),
    }
    Ok(())
}

fn open_files(
    mut arrivals: MessageReader<Arrival>,
    mut queue: ResMut<Queue>,
    mut notices: ResMut<Notices>,
    mut awaited: ResMut<AwaitedReview>,
) {
    for arrival in arrivals.read() {
        match arrival {
            Arrival::File { name, bytes } if is_backup(name, bytes) => {
                queue.trigger(RestoreFrom { name: name.clone(), bytes: bytes[..].into() });
            }
            Arrival::File { name, bytes }
                if let Some(found) = file::read_challenge(name, bytes) =>
            {
                match found {
                    Ok(challenge) => queue.trigger(OpenChallenge(challenge)),
                    Err(reason) => notices.remark(reason),
                }
            }
            Arrival::Pasted(words) => {
                open_a_link(words, &mut queue).unwrap_or_else(|reason| notices.remark(reason))
            }
            Arrival::File { name, bytes } => match file::read(name, bytes) {
                Ok(Opened::Layout(layout)) => {
                    switch_to(&mut queue, Switch::Board(Box::new(Setup::on(layout).into())));
                }
                Ok(Opened::Replay(replay)) => queue.trigger(Watch::file(name, replay)),
                Err(reason) => notices.remark(reason),
            },
            // What the player has played is not held to the limits for files from elsewhere.
            Arrival::StoredReplay { name, bytes } => match recording::read(bytes) {
                Ok(recording) => {
                    queue.trigger(Watch(Arc::new(recording), ReplaySource::Own));
                    if std::mem::take(&mut awaited.0) {
                        queue.trigger(Action::Review);
                    }
                }
                Err(cause) => notices.remark(cause.about_file(name)),
            },
            Arrival::StorageRead { .. } | Arrival::Notice(_) => {}
        }
    }
}
