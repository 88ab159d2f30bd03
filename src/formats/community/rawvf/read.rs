//! Reads a RAWVF, as loosely as the programs that write it call for.

use akna_field::{Grid, Layout, Position};
use akna_game::MouseOptions;
use akna_language::{Text, text, typed};

use super::{GESTURES, VARIANTS};
use crate::bitmap::with_mines;
use crate::community::video::{CellSize, Event, Gesture, Stated, Video};
use crate::community::words::{self, Players};

/// Whether this text is a RAWVF, which is often saved under the ending `.txt`.
pub fn recognises(bytes: &[u8]) -> bool {
    decode(bytes).is_ok_and(|content| {
        let mut keys = content.lines().filter_map(key_and_value).map(|(key, _)| key);
        keys.any(|key| key.eq_ignore_ascii_case("Width"))
            && keys.any(|key| key.eq_ignore_ascii_case("Board"))
    })
}

pub fn read(bytes: &[u8]) -> Result<Video, Text> {
    let content = decode(bytes)?;
    let mut lines = (1..).zip(content.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
    let head = Head::read(&mut lines)?;
    for rule in ["SuperFlag", "Autoflag", "NonoMouse"] {
        if head.is_on(rule) {
            return Err(text!("replay-has-other-rules", rule = rule));
        }
    }

    let mut video = Video {
        layout: read_board(&head, &mut lines)?,
        options: MouseOptions {
            left_click_chords: head.is_on("SuperClick"),
            question_marks: head.is_on("Marks"),
            open_on_press: head.is_on("ElmarTechnique"),
        },
        events: Vec::new(),
        stated: head.stated(),
    };
    let cell = head.number("SquareSize")?.map_or(Ok(CellSize::CLASSIC), CellSize::new)?;
    read_events(lines, cell, &mut video)?;
    Ok(video)
}

/// A file that was made from one of Arbiter's keeps its names as they are.
fn decode(bytes: &[u8]) -> Result<String, Text> {
    let is_from_arbiter = bytes.windows(7).take(1000).any(|word| word == b"Arbiter");
    let players = if is_from_arbiter { Players::Chinese } else { Players::Anywhere };
    typed::decode(words::decode(bytes, players).as_bytes())
}

/// A line that is not empty, with its number.
type RawvfLine<'a> = (usize, &'a str);

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    line.split_once(':').map(|(key, value)| (key.trim(), value.trim()))
}

fn has_key(line: &str, wanted: &str) -> bool {
    key_and_value(line).is_some_and(|(key, _)| key.eq_ignore_ascii_case(wanted))
}

fn damaged(line: usize) -> Text {
    text!("line-is-damaged", line = line)
}

fn named<T: Copy>(names: &[(T, &str)], wanted: &str) -> Option<T> {
    names.iter().find(|(_, name)| name.eq_ignore_ascii_case(wanted)).map(|&(value, _)| value)
}

/// The `Key: Value` lines before the board.
struct Head<'a>(Vec<RawvfLine<'a>>);

impl<'a> Head<'a> {
    /// The format has a few dozen keys.
    const MOST_LINES: usize = 500;

    fn read(lines: &mut impl Iterator<Item = RawvfLine<'a>>) -> Result<Self, Text> {
        let mut head = Vec::new();
        for line in lines.take(Self::MOST_LINES) {
            if has_key(line.1, "Board") {
                return Ok(Self(head));
            }
            head.push(line);
        }
        Err(text!("rawvf-lacks", key = "Board"))
    }

    fn find(&self, key: &str) -> Option<RawvfLine<'a>> {
        let &(number, line) = self.0.iter().find(|(_, line)| has_key(line, key))?;
        key_and_value(line).map(|(_, value)| (number, value))
    }

    fn value(&self, key: &str) -> Option<&'a str> {
        self.find(key).map(|(_, value)| value)
    }

    fn is_on(&self, key: &str) -> bool {
        self.value(key).is_some_and(|value| value.eq_ignore_ascii_case("on"))
    }

    fn number<T: std::str::FromStr>(&self, key: &str) -> Result<Option<T>, Text> {
        self.find(key).map(|(line, value)| value.parse().map_err(|_| damaged(line))).transpose()
    }

    fn stated(&self) -> Stated {
        let name = |key| words::printable(self.value(key)?);
        Stated {
            player: name("Player"),
            program: name("Program"),
            millis: self.value("Time").and_then(read_millis).and_then(|ms| ms.try_into().ok()),
            won: self.value("Status").and_then(read_outcome),
            variant: self.value("Mode").and_then(|mode| named(&VARIANTS, mode)),
            ..Stated::default()
        }
    }
}

fn read_board<'a>(
    head: &Head,
    lines: &mut impl Iterator<Item = RawvfLine<'a>>,
) -> Result<Layout, Text> {
    let side = |key| head.number(key)?.ok_or_else(|| text!("rawvf-lacks", key = key));
    let grid = Grid::new(side("Width")?, side("Height")?)?;
    let mut mines = Vec::new();
    for row in 0..grid.rows() as u16 {
        let (number, line) = lines.next().ok_or_else(|| text!("file-is-cut-off"))?;
        let is_cell = |cell: u8| matches!(cell, b'*' | b'.' | b'0'..=b'8');
        if line.len() != grid.columns() || !line.bytes().all(is_cell) {
            return Err(damaged(number));
        }
        mines.extend(line.match_indices('*').map(|(column, _)| Position::new(row, column as u16)));
    }
    with_mines(head.number("Mines")?.unwrap_or(mines.len()), Layout::new(grid, mines)?)
}

fn read_events<'a>(
    lines: impl Iterator<Item = RawvfLine<'a>>,
    cell: CellSize,
    video: &mut Video,
) -> Result<(), Text> {
    // Clicks before the clock starts can have times below 0.
    let mut origin = None;
    for (number, line) in lines {
        if has_key(line, "Description") || has_key(line, "Board") {
            return Err(text!("rawvf-has-several-boards", line = number));
        }
        let mut words = line.split_whitespace();
        // Lines without a time tell what the board shows, which our rules work out themselves.
        if line.starts_with(char::is_alphabetic) {
            video.stated.won = words.next().and_then(read_ending).or(video.stated.won);
            continue;
        }
        let (time, kind) =
            words.next().and_then(read_millis).zip(words.next()).ok_or_else(|| damaged(number))?;
        let Some(gesture) = named(&GESTURES, kind) else {
            video.stated.won = read_ending(kind).or(video.stated.won);
            continue;
        };
        let place = match (read_pixel(line), gesture) {
            (Some((x, y)), _) => cell.place(x, y),
            (None, Gesture::SwitchQuestionMarks) => {
                video.events.last().map_or([0.0; 2], |last| last.place)
            }
            (None, _) => return Err(damaged(number)),
        };
        let origin = *origin.get_or_insert(time.min(0));
        let millis = u32::try_from(time.max(origin) - origin).map_err(|_| damaged(number))?;
        video.events.push(Event { millis, gesture, place });
    }
    Ok(())
}

fn read_millis(seconds: &str) -> Option<i64> {
    let millis = (seconds.replace(',', ".").parse::<f64>().ok()? * 1000.0).round();
    (millis.abs() <= u32::MAX.into()).then_some(millis as i64)
}

/// The column and row before the brackets are not used: programs count them differently.
fn read_pixel(line: &str) -> Option<(i32, i32)> {
    let mut pixel = line.split_once('(')?.1.split_once(')')?.0.split_whitespace();
    Some((pixel.next()?.parse().ok()?, pixel.next()?.parse().ok()?))
}

fn read_outcome(status: &str) -> Option<bool> {
    named(&[(true, "win"), (false, "loss")], status).or_else(|| read_ending(status))
}

fn read_ending(event: &str) -> Option<bool> {
    named(&[(true, "won"), (false, "lost"), (false, "boom"), (false, "blast")], event)
}
