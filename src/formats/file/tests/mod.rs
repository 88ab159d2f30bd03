use akna_clicks::measures::{Clicks, Measures};
use akna_game::{Game, Phase};

use super::*;

macro_rules! samples {
    ($($name:literal),*) => {
        [$(($name, include_bytes!(concat!("../../../../tests/samples/", $name)))),*]
    };
}

// Below the macro, which they use too.
mod damaged;
mod fair_play;
mod other_kinds;
mod reading;
mod real;
mod writing;

/// One game, which `tests/community/make_samples.py` describes.
const SAMPLES: [(&str, &[u8]); 8] = samples!(
    "game.rawvf",
    "game.avf",
    "game-v1.rmv",
    "game-v2.rmv",
    "game-v1.evf",
    "game-v2.evf",
    "game-v3.evf",
    "game-v4.evf"
);
const LAYOUT: &[u8] = include_bytes!("../../../../tests/samples/layout.txt");

fn replay(name: &str, bytes: &[u8]) -> Replay {
    match read(name, bytes) {
        Ok(Opened::Replay(replay)) => replay,
        other => panic!("{name}: {other:?}"),
    }
}

/// Written as `name`, and read again.
fn through(name: &str, opened: &Opened) -> Replay {
    replay(name, &write(name, opened).unwrap())
}

fn refusal<T>(name: &str, cause: Text) -> Result<T, Text> {
    Err(cause.about_file(name))
}
