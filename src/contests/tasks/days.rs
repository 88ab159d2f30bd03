//! A day is a date of the player's own calendar, counted from 1970-01-01.

use jiff::civil::{Date, DateTime, date};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

const FIRST_DATE: Date = date(1970, 1, 1);

/// What day it is where the player is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LocalDay {
    pub day: u32,
    /// How far the player's clock is ahead of UTC.
    pub zone_minutes: i32,
}

impl LocalDay {
    /// `local` is what the player's clock shows at `instant`.
    pub fn at(instant: Timestamp, local: DateTime) -> Self {
        let ahead = local.duration_since(Offset::UTC.to_datetime(instant));
        Self { day: day_of(local.date()).unwrap_or(0), zone_minutes: ahead.as_mins() as i32 }
    }
}

/// `None` before 1970.
pub fn day_of(date: Date) -> Option<u32> {
    u32::try_from(date.duration_since(FIRST_DATE).as_hours() / 24).ok()
}

/// The calendar ends with the year 9999.
pub fn date_of(day: u32) -> Date {
    FIRST_DATE.saturating_add(SignedDuration::from_hours(24 * i64::from(day)))
}
