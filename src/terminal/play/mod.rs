//! `akna play`: a game in the terminal.

mod bot;
mod coach;
pub mod order;
mod questions;

use std::path::PathBuf;

use akna_formats::options::{BoardOptions, read_number};
use akna_game::{Game, Move, Phase, Report, WinRule};
use akna_language::typed::read_choice;
use akna_language::{Text, text};
use order::TypedOrder;

use super::keyboard::Keyboard;
use super::picture::{PrintStyle, marked_start};
use super::{Console, Failure, Outcome, setup_of};

const EXAMPLES: &str = "\
A move is a line ROW COLUMN OP, counted from 1:
  3 4      Open row 3, column 4, or chord it if it is a number (the same as 3 4 .)
  3 4 !    Flag it
  3 4 c    Take the flag off
  h        A hint: first where to look, and then why
  u        Undo the last move
  t        Switch between Game and Test mode
  q        Quit

Examples:
  akna play                                Ask for the size and the mines
  akna play --level expert --no-guess
  akna play --level expert --guesses spared
  akna play --board board.txt --style plain < moves.txt
  akna play --json --level expert --games 100 --record games";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct PlayCommand {
    /// grid (with row and column numbers), plain (a position) or frame
    #[arg(long, default_value = "grid")]
    style: String,
    /// For bots: one line of JSON at the start of each game, and one for each line read
    #[arg(long, conflicts_with = "style")]
    json: bool,
    /// With --json: play so many games, each on the next seed
    #[arg(long, value_name = "N", requires = "json", allow_negative_numbers = true)]
    games: Option<String>,
    /// With --json: write each game into this folder as a replay
    #[arg(long, value_name = "FOLDER", requires = "json")]
    record: Option<PathBuf>,
    #[command(flatten)]
    board: BoardOptions,
}

impl PlayCommand {
    pub fn run(mut self, console: &Console) -> Outcome {
        let style = read_choice("--style", &self.style, &PrintStyle::NAMES)?;
        let mut keyboard = Keyboard::new();
        if keyboard.is_a_person && !self.json {
            questions::complete(&mut self.board, console, &mut keyboard)?;
        }
        let mut setup = setup_of(&self.board)?;
        if self.board.win.is_none() && self.board.code.is_none() {
            setup.win = WinRule::Either;
        }
        if self.json {
            let games = read_number("--games", self.games.as_deref().unwrap_or("1"), 1..=u64::MAX)?;
            return bot::play(setup, games, self.record.as_deref(), console);
        }
        TerminalSession { game: Game::new(setup), style, console, keyboard }.play()
    }
}

struct TerminalSession<'a> {
    game: Game,
    style: PrintStyle,
    console: &'a Console,
    keyboard: Keyboard,
}

impl TerminalSession<'_> {
    fn play(mut self) -> Outcome {
        if self.keyboard.is_a_person {
            self.console.tell(&text!("play-help"));
        }
        let mut played = None;
        loop {
            let remark = self.settle(played)?;
            self.show()?;
            // After the board, where the player's eyes are.
            remark.inspect(|remark| self.console.tell(remark));
            let phase = self.game.board().phase();
            if phase.is_over() {
                self.tell_how_often_spared();
            }
            match phase {
                Phase::Won => return self.console.print(&text!("play-won")),
                Phase::Lost => {
                    coach::give_the_verdict(&self.game.board(), self.console);
                    return self.console.print(&text!("play-lost"));
                }
                _ => played = Some(self.next_move()?),
            }
        }
    }

    /// Plays a move, or without one waits for the deal. Gives what there is to say if it was
    /// refused or spared.
    fn settle(&mut self, played: Option<Move>) -> Outcome<Option<Text>> {
        let is_no_guess = self.game.board().setup().guessing.is_no_guess();
        let label = if is_no_guess { text!("searching-no-guess") } else { text!("hint-working") };
        let mut bar = None;
        let watch = |share: f32| {
            bar.get_or_insert_with(|| self.console.progress(&label, 100))
                .set_position((share * 100.0) as u64);
        };
        let reports = match played {
            Some(played) => self.game.play_watching(played, watch),
            None => self.game.settle(watch),
        };
        for report in reports {
            match report {
                Report::NotDealt(reason) => return Err(Failure::Other(reason)),
                Report::Refused(reason) => return Ok(Some(reason)),
                Report::Spared => return Ok(Some(text!("you-were-spared"))),
                _ => {}
            }
        }
        Ok(None)
    }

    fn tell_how_often_spared(&mut self) {
        let board = self.game.board();
        if board.setup().guessing.is_fair() {
            self.console.tell(&text!("times-spared", times = board.milestones.times_spared));
        }
    }

    fn show(&mut self) -> Outcome {
        let board = self.game.board();
        if self.style == PrintStyle::Grid {
            self.console.write("\n")?;
        }
        self.console.write(&self.style.draw(&board))?;
        self.console.print(&text!(
            "play-status",
            remaining = board.tally.remaining,
            mines = board.tally.mines_left,
            turn = board.tally.turn
        ))?;
        if let Some(start) = marked_start(&board) {
            let [row, column] = start.counted_from_one();
            self.console.tell(&text!("play-start-here", row = row, column = column));
        }
        Ok(())
    }

    fn next_move(&mut self) -> Outcome<Move> {
        let (board, mut has_had_a_hint) = (self.game.board(), false);
        loop {
            if self.keyboard.is_a_person {
                self.console.prompt(">");
            }
            match order::read(&self.keyboard.line()?, board.grid()) {
                Ok(TypedOrder::Play(played)) => return Ok(played),
                Ok(TypedOrder::SwitchMode) => return Ok(Move::SetMode(board.mode.other())),
                Ok(TypedOrder::Hint) => {
                    coach::give_a_hint(&board, has_had_a_hint, self.console);
                    has_had_a_hint = true;
                }
                Ok(TypedOrder::Quit) => return Err(Failure::Closed),
                Ok(TypedOrder::Help) => self.console.tell(&text!("play-help")),
                Ok(TypedOrder::Nothing) => {}
                Err(fault) => self.console.tell(&fault),
            }
        }
    }
}
