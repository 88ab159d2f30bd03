//! Runs a program as a script would.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

pub const EXAMPLE: &str = "tests/samples/example.txt";

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub output: String,
    pub messages: String,
}

impl Run {
    pub fn last_line(&self) -> &str {
        self.output.lines().last().unwrap_or_default()
    }
}

pub fn akna(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(command(env!("CARGO_BIN_EXE_akna"), arguments), input.as_ref())
}

pub fn i358(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run(command(env!("CARGO_BIN_EXE_i358"), arguments), input.as_ref())
}

/// The one line of JSON that a successful run prints.
pub fn answer(arguments: &str, input: &str) -> serde_json::Value {
    let run = akna(arguments, input);
    assert_eq!((run.status, run.output.lines().count()), (0, 1), "{run:?}");
    serde_json::from_str(&run.output).unwrap()
}

/// In English unless told otherwise, with no display.
pub fn command(program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.env("LANGUAGE", "en").env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(mut command: Command, input: &[u8]) -> Run {
    let mut child = command.spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    let ended = thread::scope(|scope| {
        // A program may end before it has read everything.
        scope.spawn(move || keyboard.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    Run {
        status: ended.status.code().expect("no signal ended it"),
        output: String::from_utf8(ended.stdout).unwrap(),
        messages: String::from_utf8(ended.stderr).unwrap(),
    }
}

/// `ROW COLUMN OP` for each cell of `layout` that is `symbol`.
pub fn moves_on(layout: &str, symbol: char, op: &str) -> String {
    let cells = layout.lines().zip(1..).flat_map(|(line, row)| {
        line.chars().zip(1..).map(move |(cell, column)| (cell, row, column))
    });
    let chosen = cells.filter(|(cell, ..)| *cell == symbol);
    chosen.map(|(_, row, column)| format!("{row} {column} {op}\n")).collect()
}
