//! Asks a person who gave no size for the size and the mines.

use akna_field::Level;
use akna_formats::options::{BoardOptions, read_grid, read_level, usual_mines};
use akna_language::{Text, text};

use crate::keyboard::Keyboard;
use crate::{Console, Failure, Outcome, setup_of};

pub fn complete(options: &mut BoardOptions, console: &Console, keyboard: &mut Keyboard) -> Outcome {
    let BoardOptions {
        level: None,
        size: None,
        board: None,
        code: None,
        daily: false,
        grade: None,
        ..
    } = options
    else {
        return Ok(());
    };
    // A slip in another option is better told before the questions than after them.
    setup_of(&BoardOptions { mines: None, ..options.clone() })?;

    let usual = Level::BEGINNER;
    let offer = usual.grid().columns();
    let grid = ask(console, keyboard, &text!("ask-size", offer = offer), offer, read_grid)?;
    options.size = Some(grid.to_string());
    if options.mines.is_none() {
        let offer = if usual.mines() < grid.cells() { usual.mines() } else { usual_mines(grid) };
        let question = text!("ask-mines", most = grid.cells() - 1, offer = offer);
        let level = ask(console, keyboard, &question, offer, |typed| read_level(grid, typed))?;
        options.mines = Some(level.mines().to_string());
    }
    Ok(())
}

/// Asks until the answer is good. An empty one takes the `offer`.
fn ask<T>(
    console: &Console,
    keyboard: &mut Keyboard,
    question: &Text,
    offer: usize,
    read: impl Fn(&str) -> Result<T, Text>,
) -> Outcome<T> {
    loop {
        console.prompt(&console.say(question));
        let answer = match keyboard.line()?.as_str() {
            "q" => return Err(Failure::Closed),
            "" => read(&offer.to_string()),
            typed => read(typed),
        };
        match answer {
            Ok(answer) => return Ok(answer),
            Err(fault) => console.tell(&fault),
        }
    }
}
