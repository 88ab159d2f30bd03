//! The game's four sounds, checked before a player sees them: a broken file could stop it.

use akna_language::{Text, text};
use hound::{SampleFormat, WavReader};

const MOST_SECONDS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Open,
    Flag,
    Win,
    Loss,
}

impl Sound {
    pub const ALL: [Self; 4] = [Self::Open, Self::Flag, Self::Win, Self::Loss];

    pub(super) fn file(self) -> &'static str {
        match self {
            Self::Open => "open.wav",
            Self::Flag => "flag.wav",
            Self::Win => "win.wav",
            Self::Loss => "loss.wav",
        }
    }
}

pub fn checked(bytes: &[u8]) -> Result<Vec<u8>, Text> {
    let broken = || text!("sound-broken");
    let mut wav = WavReader::new(bytes).map_err(|_| broken())?;
    let format = wav.spec();
    let playable =
        (1..=2).contains(&format.channels) && (8_000..=192_000).contains(&format.sample_rate);
    let whole = playable
        && match format.sample_format {
            SampleFormat::Int => wav.samples::<i32>().all(|sample| sample.is_ok()),
            SampleFormat::Float => wav.samples().all(|sample| sample.is_ok_and(f32::is_finite)),
        };
    if !whole {
        return Err(broken());
    }
    if wav.duration() > MOST_SECONDS * format.sample_rate {
        return Err(text!("sound-too-long", most = MOST_SECONDS));
    }
    Ok(bytes.to_vec())
}
