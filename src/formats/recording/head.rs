//! The head of a recording: its setup, as `KEY VALUE` lines in a fixed order.

use std::iter::Peekable;

use akna_field::{FirstClick, Grid, Level};
use akna_game::{Guessing, Mode, Setup, WinRule};
use akna_language::{Text, text};
use akna_solver::Grade;

use super::moments::{read_bits, read_position, write_bits, write_position};
use super::{RecordingLine, SIGNATURE, VERSION};
use crate::bitmap;

/// The words are the format's own, so that no renaming elsewhere can change stored files.
type Spellings<T> = &'static [(T, &'static str)];

const FIRST_CLICKS: Spellings<FirstClick> =
    &[(FirstClick::Any, "any"), (FirstClick::Safe, "safe"), (FirstClick::Opening, "opening")];
const WIN_RULES: Spellings<WinRule> =
    &[(WinRule::Reveal, "reveal"), (WinRule::Flags, "flags"), (WinRule::Either, "either")];
const MODES: Spellings<Mode> = &[(Mode::Game, "game"), (Mode::Test, "test")];
const GRADES: Spellings<Grade> = &[
    (Grade::Easy, "easy"),
    (Grade::Medium, "medium"),
    (Grade::Hard, "hard"),
    (Grade::Evil, "evil"),
];
const FAIR_RULES: Spellings<Guessing> =
    &[(Guessing::Spared, "spared"), (Guessing::Strict, "strict")];
const SWITCH: Spellings<bool> = &[(false, "no"), (true, "yes")];

/// The line that ends the head, so that a cut-off head is never taken for a whole one.
const END: &str = "moments";

pub fn write_head(setup: &Setup) -> String {
    fn word<T: PartialEq>(words: Spellings<T>, value: T) -> Option<String> {
        words.iter().find(|(named, _)| *named == value).map(|(_, word)| word.to_string())
    }
    let fields = [
        (SIGNATURE, Some(VERSION.to_string())),
        ("size", Some(setup.grid().to_string())),
        ("mines", Some(setup.level().mines().to_string())),
        ("seed", Some(setup.seed.to_string())),
        ("first-click", word(FIRST_CLICKS, setup.first_click)),
        ("no-guess", word(SWITCH, setup.guessing.is_no_guess())),
        ("grade", setup.guessing.grade().and_then(|grade| word(GRADES, grade))),
        ("guesses", word(FAIR_RULES, setup.guessing)),
        ("win", word(WIN_RULES, setup.win)),
        ("mode", word(MODES, setup.mode)),
        ("known", word(SWITCH, setup.known)),
        ("daily", setup.daily.map(|day| day.to_string())),
        ("start", setup.start().map(write_position)),
        ("layout", setup.layout().map(write_bits)),
    ];
    let lines = fields.into_iter().filter_map(|(key, value)| Some(format!("{key} {}\n", value?)));
    lines.collect::<String>() + END + "\n"
}

pub(super) fn read<'a>(
    lines: impl Iterator<Item = RecordingLine<'a>>,
    version: u32,
) -> Result<Setup, Text> {
    let mut head = HeadFields(lines.peekable());
    let (columns, rows) = head.needed("size", |size| {
        let (columns, rows) = size.split_once('x')?;
        Some((columns.parse().ok()?, rows.parse().ok()?))
    })?;
    let grid = Grid::new(columns, rows)?;
    let level = Level::new(grid, head.needed("mines", |mines| mines.parse().ok())?)?;

    let mut setup = Setup::seeded(level, head.needed("seed", |seed| seed.parse().ok())?);
    setup.first_click = head.one_of("first-click", FIRST_CLICKS)?;
    // Version 1 has neither grades nor fair play.
    setup.guessing = match (head.one_of("no-guess", SWITCH)?, version > 1) {
        (true, true) => Guessing::NoGuess(head.optional("grade", |found| named(GRADES, found))?),
        (true, false) => Guessing::NoGuess(None),
        (false, true) => {
            head.optional("guesses", |found| named(FAIR_RULES, found))?.unwrap_or_default()
        }
        (false, false) => Guessing::Luck,
    };
    setup.win = head.one_of("win", WIN_RULES)?;
    setup.mode = head.one_of("mode", MODES)?;
    setup.known = head.one_of("known", SWITCH)?;
    setup.daily = head.optional("daily", |day| day.parse().ok())?;
    if let Some(start) = head.optional("start", |start| read_position(start, grid))? {
        setup = setup.with_start(start);
    }
    if let Some(bits) = head.optional("layout", read_bits)? {
        setup = setup.with_layout(bitmap::read(level, &bits)?);
    }
    head.needed(END, |rest| rest.is_empty().then_some(setup))
}

fn named<T: Copy>(words: Spellings<T>, found: &str) -> Option<T> {
    words.iter().find(|(_, word)| *word == found).map(|pair| pair.0)
}

struct HeadFields<I: Iterator>(Peekable<I>);

impl<'a, I: Iterator<Item = RecordingLine<'a>>> HeadFields<I> {
    fn needed<T>(&mut self, key: &str, parse: impl FnOnce(&str) -> Option<T>) -> Result<T, Text> {
        let line = self.0.next().ok_or_else(|| text!("file-is-cut-off"))?;
        line.parse(|line| parse(line.strip_prefix(key)?.trim_start()))
    }

    fn optional<T>(
        &mut self,
        key: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Text> {
        let is_next = self.0.peek().is_some_and(|line| line.bytes.starts_with(key.as_bytes()));
        is_next.then(|| self.needed(key, parse)).transpose()
    }

    fn one_of<T: Copy>(&mut self, key: &str, words: Spellings<T>) -> Result<T, Text> {
        self.needed(key, |found| named(words, found))
    }
}
