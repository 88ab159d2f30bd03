//! EVF, the replay of Metasweeper: read in versions 0 to 4, and written in version 4.

mod read;
mod write;

pub use read::read;
pub use write::write;

const NEWEST: u8 = 4;

// The bits of the summary byte.
const WON: u8 = 0x80;
const OFFICIAL: u8 = 0x40;
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const TRANSCODED: u8 = 0x08;

/// In the settings byte. The standard has it the other way round, but real files have it so.
const QUESTION_MARKS: u8 = 0x80;

// The event codes that are no gestures.
const END: u8 = 0;
const PAUSE: u8 = 255;
