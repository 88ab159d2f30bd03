//! An entry of the coach's log as it is stored.

use std::fmt::Write;

use akna_coach::{Account, Charge, Ending, Example, Excerpt, Weakness};
use akna_field::{Grid, Level, Position};
use jiff::Timestamp;

use super::Training;
use crate::Record;

pub const VERSION: u64 = 1;

/// A record's second and the id of its replay.
pub type GameKey = (i64, u32);

pub enum CoachEntry<'a> {
    /// The fields of its account, which are few pages' business and so are read later. A game that
    /// cannot be judged has none.
    Game(GameKey, &'a str),
    Drill(Training),
}

pub fn key_of(record: &Record) -> Option<GameKey> {
    Some((record.date.as_second(), record.half_id()?))
}

pub fn read(entry: &str) -> Option<CoachEntry<'_>> {
    let mut fields = entry.splitn(5, ',');
    let [version, kind, date] = [fields.next()?, fields.next()?, fields.next()?];
    let (date, _) = (date.parse().ok()?, version.parse().ok().filter(|it: &u64| *it == VERSION)?);
    match kind {
        "game" => Some(CoachEntry::Game((date, fields.next()?.parse().ok()?), fields.next()?)),
        "drill" => {
            let weakness = Weakness::of_id(fields.next()?)?;
            let [columns, rows, mines] = numbers(fields.next()?.split(','))?;
            let level = Level::new(Grid::new(columns, rows).ok()?, mines).ok()?;
            let date = Timestamp::from_second(date).ok()?;
            Some(CoachEntry::Drill(Training { date, level, weakness }))
        }
        _ => None,
    }
}

fn numbers<'a, T: std::str::FromStr, const N: usize>(
    fields: impl Iterator<Item = &'a str>,
) -> Option<[T; N]> {
    fields.map(|field| field.parse().ok()).collect::<Option<Vec<T>>>()?.try_into().ok()
}

pub fn write_drill(Training { date, level, weakness }: Training) -> String {
    let (date, columns, rows) = (date.as_second(), level.grid().columns(), level.grid().rows());
    format!("{VERSION},drill,{date},{},{columns},{rows},{}", weakness.id(), level.mines())
}

pub fn write_game((date, id): GameKey, account: Option<&Account>) -> String {
    let mut entry = format!("{VERSION},game,{date},{id},");
    let Some(account) = account else { return entry };
    let Account { millis, millis_away, cleared_permille, timed_moves, .. } = account;
    let (ending, had_help) = (account.ending.id(), u8::from(account.had_help));
    // Writing to a string cannot fail.
    _ = write!(
        entry,
        "{ending},{millis},{millis_away},{cleared_permille},{timed_moves},{had_help}"
    );
    for Charge { weakness, times, millis, example } in &account.charges {
        _ = write!(entry, ",{} {times} {millis}", weakness.id());
        if let Some(Example { moments_before, cell, millis, excerpt }) = example {
            let Position { row, column } = cell;
            _ = write!(entry, " {moments_before} {row} {column} {millis} {}", excerpt.write());
        }
    }
    entry
}

/// The record has the rest.
pub fn read_account(fields: &str, record: &Record) -> Option<Account> {
    let mut fields = fields.split(',');
    let ending = Ending::of_id(fields.next()?)?;
    let [millis, millis_away, cleared_permille, timed_moves, had_help] =
        numbers(fields.by_ref().take(5))?;
    Some(Account {
        level: record.choice.level,
        millis,
        millis_away,
        ending,
        cleared_permille,
        timed_moves,
        had_help: had_help > 0,
        charges: fields.map(read_charge).collect::<Option<_>>()?,
    })
}

fn read_charge(field: &str) -> Option<Charge> {
    let [weakness, times, millis, example @ ..] = &Vec::from_iter(field.split(' '))[..] else {
        return None;
    };
    let example = match example {
        [] => None,
        [moments_before, row, column, millis, excerpt] => Some(Example {
            moments_before: moments_before.parse().ok()?,
            cell: Position::new(row.parse().ok()?, column.parse().ok()?),
            millis: millis.parse().ok()?,
            excerpt: Excerpt::read(excerpt)?,
        }),
        _ => return None,
    };
    let weakness = Weakness::of_id(weakness)?;
    Some(Charge { weakness, times: times.parse().ok()?, millis: millis.parse().ok()?, example })
}
