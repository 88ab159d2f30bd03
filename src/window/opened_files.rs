//! Opens the files and texts that arrive: a board is played, a challenge raced, a replay watched,
//! a position or a screenshot solved, a folder given to the coach, and a backup restored.

use std::sync::Arc;

use akna_contests::sprint_day_of;
use akna_field::{Edges, Face, Snapshot};
use akna_formats::challenge::Challenge;
use akna_formats::file::{self, Opened};
use akna_formats::{code, text};
use akna_game::{Queue, Recording, Setup};
use akna_language::Text;
use akna_platform::{Arrival, Clock};
use akna_storage::backup::is_backup;
use bevy::prelude::*;

use crate::action::{Action, Screen};
use crate::challenges::OpenChallenge;
use crate::coaching::Coach;
use crate::frame::FrameSystems;
use crate::notices::Notices;
use crate::session::{RestoreFrom, Switch, switch_to};
use crate::stored_replays::open_the_awaited_replay;
use crate::viewer::Watch;

pub(super) fn plugin(app: &mut App) {
    let open = (open_files, open_the_awaited_replay).chain();
    app.add_systems(Update, open.in_set(FrameSystems::Files));
}

/// Opens something in Solve. Send it with `Queue::trigger`.
#[derive(Event)]
pub enum Bring {
    Position(Snapshot),
    /// The file of a screenshot.
    Picture(Arc<[u8]>),
    /// A board or a replay, for the position that there is to think about in it.
    Game(Box<Recording>),
}

/// Takes a challenge, a position, a game code, or another program's link to a board.
pub fn open_a_link(pasted: &str, queue: &mut Queue) -> Result<(), Text> {
    if let Some(position) = position_in(pasted) {
        return position.map(|snapshot| queue.trigger(Bring::Position(snapshot)));
    }
    match Challenge::find(pasted).transpose()? {
        Some(challenge) => {
            queue.trigger(Action::Show(Screen::Board));
            queue.trigger(OpenChallenge(challenge));
        }
        None => switch_to(queue, Switch::Board(Box::new(code::read(pasted)?.into()))),
    }
    Ok(())
}

fn position_in(pasted: &str) -> Option<Result<Snapshot, Text>> {
    let bytes = pasted.as_bytes();
    file::holds_a_position("", bytes).then(|| text::read_position(bytes))
}

/// In Solve, a board or a replay is not played but studied. A Sprint and a challenge are played
/// even there, since a look at their boards would spoil them.
fn game_to_solve(arrival: &Arrival, today: u32) -> Option<Bring> {
    let (name, bytes) = match arrival {
        Arrival::File { name, bytes } => (name.as_str(), &bytes[..]),
        Arrival::Pasted(words) => ("", words.as_bytes()),
        _ => return None,
    };
    if file::read_challenge(name, bytes).is_some() {
        return None;
    }
    let setup = match (str::from_utf8(bytes).map(code::read), file::read(name, bytes)) {
        (_, Ok(Opened::Replay(replay))) => return Some(Bring::Game(Box::new(replay.recording))),
        (Ok(Ok(setup)), _) => setup,
        (_, Ok(Opened::Layout(layout))) => Setup::on(layout),
        _ => return None,
    };
    // Rows of nothing but dots are a board without mines, and also a position of closed cells.
    if setup.level().mines() == 0 {
        return Some(Bring::Position(Snapshot::new(setup.level().grid(), |_| Face::Closed)));
    }
    sprint_day_of(&setup, today).is_none().then(|| Bring::Game(Box::new(setup.into())))
}

fn open_files(
    mut arrivals: MessageReader<Arrival>,
    (screen, clock): (Res<State<Screen>>, Res<Clock>),
    mut queue: ResMut<Queue>,
    mut notices: ResMut<Notices>,
    mut coach: ResMut<Coach>,
) {
    for arrival in arrivals.read() {
        match arrival {
            Arrival::File { name, bytes } if is_backup(name, bytes) => {
                queue.trigger(RestoreFrom { name: name.clone(), bytes: bytes[..].into() });
            }
            Arrival::File { bytes, .. } if akna_reader::is_picture(bytes) => {
                queue.trigger(Bring::Picture(bytes[..].into()));
            }
            Arrival::File { name, bytes } if file::holds_a_position(name, bytes) => {
                match file::read_position(name, bytes, Edges::NONE) {
                    Ok(snapshot) => queue.trigger(Bring::Position(snapshot)),
                    Err(reason) => notices.remark(reason),
                }
            }
            _ if screen.belongs_to_solve()
                && let Some(brought) = game_to_solve(arrival, clock.today()) =>
            {
                queue.trigger(brought);
            }
            Arrival::File { name, bytes }
                if let Some(found) = file::read_challenge(name, bytes) =>
            {
                match found {
                    Ok(challenge) => queue.trigger(OpenChallenge(challenge)),
                    Err(reason) => notices.remark(reason),
                }
            }
            Arrival::Pasted(words) => match open_a_link(words, &mut queue) {
                Ok(()) => {}
                // In Solve, what is no link was meant as a position.
                Err(_) if screen.belongs_to_solve() && words.trim().contains('\n') => {
                    match text::read_position(words.as_bytes()) {
                        Ok(snapshot) => queue.trigger(Bring::Position(snapshot)),
                        Err(reason) => notices.remark(reason),
                    }
                }
                Err(reason) => notices.remark(reason),
            },
            Arrival::File { name, bytes } => match file::read(name, bytes) {
                Ok(Opened::Layout(layout)) => {
                    switch_to(&mut queue, Switch::Board(Box::new(Setup::on(layout).into())));
                }
                Ok(Opened::Replay(replay)) => queue.trigger(Watch::file(name, replay)),
                Err(reason) => notices.remark(reason),
            },
            Arrival::Replays(files) => coach.import(files.clone(), &mut queue),
            Arrival::StorageRead { .. } | Arrival::Notice(_) => {}
        }
    }
}
