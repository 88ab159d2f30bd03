//! Opens the files that arrive: a board is played, and a replay is watched.

use std::sync::Arc;

use bevy::prelude::*;

use crate::formats::file::{self, Opened};
use crate::formats::recording;
use crate::game::{Queue, Setup};
use crate::window::action::Action;
use crate::window::coach::AwaitedReview;
use crate::window::notices::Notices;
use crate::window::platform::Arrival;
use crate::window::replay::Watch;
use crate::window::session::{Switch, switch_to};

pub(super) fn open_files(
    mut arrivals: MessageReader<Arrival>,
    mut queue: ResMut<Queue>,
    mut notices: ResMut<Notices>,
    mut awaited: ResMut<AwaitedReview>,
) {
    for arrival in arrivals.read() {
        let opened = match arrival {
            Arrival::File { name, bytes } => file::read(name, bytes),
            // What the player has played is not held to the limits for files from elsewhere.
            Arrival::StoredReplay { name, bytes } => {
                recording::read(bytes).map(Opened::from).map_err(|cause| cause.about_file(name))
            }
            Arrival::Notice(_) => continue,
        };
        let is_for_a_review =
            std::mem::take(&mut awaited.0) && matches!(arrival, Arrival::StoredReplay { .. });
        match opened {
            Ok(Opened::Layout(layout)) => {
                switch_to(&mut queue, Switch::Board(Box::new(Setup::on(layout).into())));
            }
            Ok(Opened::Replay(replay)) => {
                queue.trigger(Watch(Arc::new(replay.recording)));
                if is_for_a_review {
                    queue.trigger(Action::Review);
                }
            }
            Err(reason) => notices.add(reason),
        }
    }
}
