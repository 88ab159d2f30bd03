mod costs;
mod drills;
mod losses;
mod real;
mod trends;

use akna_game::Recording;

use crate::{Account, Assessment};

fn account_of(game: Recording) -> Account {
    Account::of(game).finish().unwrap()
}

fn assess(accounts: &[Account]) -> Assessment {
    Assessment::of(&Vec::from_iter(accounts))
}
