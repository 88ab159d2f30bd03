//! Days in a row, on a calendar that travel and a wrong clock can move.

use super::LocalDay;

/// `days` run oldest first. A run lasts until today has passed it by, so one that ends after today
/// is still alive: the clock was set back, or the player went west.
pub fn of(days: impl Iterator<Item = LocalDay>, today: LocalDay) -> usize {
    let days = Vec::from_iter(days);
    let is_alive = |last: &LocalDay| last.day >= today.day || follows(last, &today);
    let runs = days.chunk_by(follows).filter(|run| run.last().is_some_and(is_alive));
    runs.map(<[_]>::len).max().unwrap_or(0)
}

/// Going east can skip a date, so one missing day is forgiven where the zone has moved forward.
fn follows(earlier: &LocalDay, later: &LocalDay) -> bool {
    let has_gone_east = later.zone_minutes > earlier.zone_minutes;
    later.day - earlier.day <= 1 + u32::from(has_gone_east)
}
