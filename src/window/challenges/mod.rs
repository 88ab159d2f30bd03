//! What the race and the pages about friends share: the ways into a race, and the games in one.

mod plot;
mod race_card;
mod wording;

use std::sync::Arc;

use akna_contests::{Pace, needs_a_guess};
use akna_formats::challenge::Challenge;
use akna_game::{Deadline, Queue, Task};
use akna_language::Text;
use akna_platform::{Launch, Store};
use akna_storage::{Choice, fingerprint};
use bevy::prelude::*;
pub use plot::{colours_of_the_racers, plot_the_paces};
pub use race_card::RaceCard;
pub use wording::{fine_print, finish_name, name_of_a_rival, standing_name};

use crate::action::{Action, Screen};
use crate::notices::Notices;
use crate::session::LaunchSystems;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outgoing>()
        .init_resource::<ComparedGames>()
        .add_observer(offer)
        .add_systems(Startup, open_what_the_launch_asks_for.in_set(LaunchSystems::Screen));
}

// Send these three with `Queue::trigger`.

/// Races the challenge, or shows how the race went.
#[derive(Event)]
pub struct OpenChallenge(pub Challenge);

/// A new board, for the player to go first on.
#[derive(Event)]
pub struct DealARace(pub Choice);

/// Opens the page that has the game's link.
#[derive(Event)]
pub struct OfferChallenge {
    pub challenge: Challenge,
    /// It is the player's own game, and not someone else's replay.
    pub is_own: bool,
}

/// The game on that page.
#[derive(Resource, Default)]
pub struct Outgoing(pub Option<OutgoingGame>);

pub struct OutgoingGame {
    pub racer: Racer,
    pub is_own: bool,
    /// The name of the rival whose challenge it answers.
    pub answers: Option<Text>,
}

/// The last race that was decided, for the page that shows both games.
#[derive(Resource, Default)]
pub struct ComparedGames(pub Option<Comparison>);

#[derive(Clone)]
pub struct Comparison {
    pub grid: akna_field::Grid,
    pub rival_name: Text,
    /// The player's, and the rival's.
    pub paces: [Arc<Pace>; 2],
}

/// A game in a race, with what takes some frames to find out about it.
pub struct Racer {
    pub challenge: Challenge,
    pace: Task<Arc<Pace>>,
    needs_a_guess: Task<Option<bool>>,
}

impl Racer {
    pub fn of(challenge: Challenge) -> Self {
        let setup = &challenge.recording().setup;
        let needs_a_guess = match setup.layout().cloned().zip(setup.start()) {
            Some((layout, start)) => Task::new(needs_a_guess(layout, start)),
            None => Task::done(None),
        };
        Self { pace: Task::new(Pace::of(&challenge).map(Arc::new)), needs_a_guess, challenge }
    }

    /// Returns whether there was anything to do.
    pub fn work(&mut self, deadline: Deadline) -> bool {
        let was_done = self.pace.is_done() && self.needs_a_guess.is_done();
        self.pace.work(deadline);
        self.needs_a_guess.work(deadline);
        !was_done
    }

    pub fn pace(&self) -> Option<&Arc<Pace>> {
        self.pace.result()
    }

    /// `None` until it is known.
    pub fn needs_a_guess(&self) -> Option<bool> {
        *self.needs_a_guess.result()?
    }

    pub fn name(&self) -> Text {
        name_of_a_rival(self.challenge.name().unwrap_or_default())
    }
}

fn open_what_the_launch_asks_for(mut launch: ResMut<Launch>, mut queue: ResMut<Queue>) {
    if let Some(challenge) = launch.challenge.take() {
        queue.trigger(OpenChallenge(challenge));
    } else if launch.opens_today {
        queue.trigger(Action::Show(Screen::Today));
    }
}

/// The player's own game is stored now, since its QR code can be scanned without another press.
/// The friend's answer is then compared with it.
fn offer(
    offered: On<OfferChallenge>,
    mut outgoing: ResMut<Outgoing>,
    mut store: ResMut<Store>,
    mut notices: ResMut<Notices>,
    mut queue: ResMut<Queue>,
) {
    let OfferChallenge { challenge, is_own } = offered.event();
    if *is_own && let Err(cause) = store.note_own_race(challenge) {
        return notices.remark(cause);
    }
    let (races, board) = (store.races(), fingerprint(challenge.layout()));
    let challenger = races.last_rival_on(board).filter(|_| *is_own && !races.is_an_answer(board));
    let answers = challenger.and_then(|entry| entry.rival.as_deref()).map(name_of_a_rival);
    outgoing.0 =
        Some(OutgoingGame { racer: Racer::of(challenge.clone()), is_own: *is_own, answers });
    queue.trigger(Action::Show(Screen::SendChallenge));
}
