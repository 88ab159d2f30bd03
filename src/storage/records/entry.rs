//! A record as it is stored.

use akna_clicks::measures::{Clicks, Measures};
use akna_field::{FirstClick, Grid, Level};
use akna_formats::listed::place;
use akna_game::{Guesses, Guessing, Phase, WinRule};
use akna_solver::Grade;
use jiff::Timestamp;

use super::Record;
use crate::Choice;

/// Version 1 lacks the last three fields.
pub const VERSION: u64 = 2;

// A rule or an outcome is stored as its place in one of these lists.
const FIRST_CLICKS: [FirstClick; 3] = [FirstClick::Any, FirstClick::Safe, FirstClick::Opening];
const WIN_RULES: [WinRule; 3] = [WinRule::Reveal, WinRule::Flags, WinRule::Either];
const OUTCOMES: [Phase; 3] = [Phase::Lost, Phase::Won, Phase::Playing];
const GRADES: [Option<Grade>; 5] =
    [None, Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard), Some(Grade::Evil)];
const GUESSES: [Guesses; 3] = [Guesses::Luck, Guesses::Spared, Guesses::Strict];
const SWITCH: [bool; 2] = [false, true];

pub fn write(record: &Record) -> String {
    let Choice { level, first_click, win, guessing } = record.choice;
    let Measures { millis, outcome, bbbv, solved_bbbv, clicks, times_spared } = record.measures;
    let counts = [
        level.grid().columns(),
        level.grid().rows(),
        level.mines(),
        place(&FIRST_CLICKS, first_click).into(),
        place(&WIN_RULES, win).into(),
        guessing.is_no_guess().into(),
        record.assisted.into(),
        place(&OUTCOMES, outcome).into(),
        millis as usize,
        bbbv,
        solved_bbbv,
        clicks.left,
        clicks.right,
        clicks.double,
    ];
    let counts = counts.map(|count| count.to_string()).join(",");
    let [day, replay] =
        [record.day, record.replay].map(|field| field.map(|n| n.to_string()).unwrap_or_default());
    let fields = format!("{},{counts},{day},{replay}", record.date.as_second());
    let (grade, guesses) = (place(&GRADES, guessing.grade()), place(&GUESSES, guessing.guesses()));
    format!("{VERSION},{fields},{grade},{guesses},{times_spared}")
}

pub fn read(entry: &str) -> Option<Record> {
    let mut fields = EntryFields(entry.as_bytes());
    let version = fields.number().filter(|version| (1..=VERSION).contains(version))?;
    let date = Timestamp::from_second(fields.number()?).ok()?;
    let grid = Grid::new(fields.number()?, fields.number()?).ok()?;
    let level = Level::new(grid, fields.number()?).ok()?;
    let (first_click, win) = (fields.one_of(&FIRST_CLICKS)?, fields.one_of(&WIN_RULES)?);
    let no_guess = fields.one_of(&SWITCH)?;
    let assisted = fields.one_of(&SWITCH)?;
    let mut measures = Measures {
        outcome: fields.one_of(&OUTCOMES)?,
        millis: fields.number()?,
        bbbv: fields.number()?,
        solved_bbbv: fields.number()?,
        clicks: Clicks { left: fields.count()?, right: fields.count()?, double: fields.count()? },
        times_spared: 0,
    };
    let (day, replay) = (fields.optional()?, fields.optional()?);
    let (mut grade, mut guesses) = (None, Guesses::Luck);
    if version > 1 {
        (grade, guesses) = (fields.one_of(&GRADES)?, fields.one_of(&GUESSES)?);
        measures.times_spared = fields.number()?;
    }
    // Only an edited entry has fields that clash. A fair rule then overrules the other two.
    let guessing = if !guesses.is_fair() && (no_guess || grade.is_some()) {
        Guessing::NoGuess(grade)
    } else {
        guesses.into()
    };
    let choice = Choice { level, first_click, win, guessing };
    let (has_flagged, cause) = (measures.clicks.right > 0, None);
    let record = Record { date, choice, day, assisted, measures, has_flagged, cause, replay };
    fields.0.is_empty().then_some(record)
}

/// The rest of an entry. It is read in one pass: splitting first takes twice as long.
struct EntryFields<'a>(&'a [u8]);

impl EntryFields<'_> {
    /// `Some(None)` for an empty field.
    #[inline]
    fn optional<T: TryFrom<u64>>(&mut self) -> Option<Option<T>> {
        let mut number = None;
        while let Some(&byte) = self.0.split_off_first().filter(|&&byte| byte != b',') {
            let digit = char::from(byte).to_digit(10)?;
            number = Some(number.unwrap_or(0u64).checked_mul(10)?.checked_add(digit.into())?);
        }
        number.map(T::try_from).transpose().ok()
    }

    #[inline]
    fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        self.optional()?
    }

    /// Small enough that three of them can be added up on any platform.
    fn count(&mut self) -> Option<usize> {
        self.number().filter(|&count: &usize| count < 1 << 30)
    }

    fn one_of<T: Copy>(&mut self, list: &[T]) -> Option<T> {
        list.get(self.number::<usize>()?).copied()
    }
}
