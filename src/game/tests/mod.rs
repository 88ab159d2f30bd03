//! The rules, checked through the moves that go in and the board that comes out.

mod clock;
mod dealing;
mod fair_play;
mod marks;
mod mouse;
mod opening;
mod queue;
mod random_player;
mod reference;
mod tape;
mod tasks;
mod undo;
mod winning;

use akna_field::{Grid, Layout, Level, Position, write_rows};

use super::*;

/// A game that is played and seen as a person would: rows and columns count from 1.
struct TestGame(Game);

fn at(row: u16, column: u16) -> Position {
    Position::new(row - 1, column - 1)
}

fn setup_on(layout: &str) -> Setup {
    let mut setup = Setup::on(Layout::of_rows(layout).unwrap());
    setup.known = false;
    setup
}

fn seeded(columns: usize, rows: usize, mines: usize, seed: u64) -> Setup {
    let mut setup = Setup::new(Level::new(Grid::new(columns, rows).unwrap(), mines).unwrap());
    setup.seed = seed;
    setup
}

impl TestGame {
    fn new(recording: impl Into<Recording>) -> Self {
        Self(Game::new(recording))
    }

    fn on(layout: &str) -> Self {
        Self::new(setup_on(layout))
    }

    /// The id of the reason, if the move is refused.
    fn play(&mut self, played: Move) -> Option<&'static str> {
        self.0.play(played).into_iter().find_map(|report| match report {
            Report::Refused(reason) => Some(reason.id()),
            _ => None,
        })
    }

    fn open(&mut self, row: u16, column: u16) -> Option<&'static str> {
        self.play(Move::Open(at(row, column)))
    }

    fn flag(&mut self, row: u16, column: u16) -> Option<&'static str> {
        self.play(Move::Flag(at(row, column)))
    }

    fn unflag(&mut self, row: u16, column: u16) -> Option<&'static str> {
        self.play(Move::Unflag(at(row, column)))
    }

    /// A position, with `X` for the mine that was hit, `F` for a right flag and `w` for a wrong one.
    fn picture(&mut self) -> String {
        let board = self.0.board();
        let rows = write_rows(board.grid(), |cell| match board.sight(cell) {
            Sight::Hidden => '.',
            Sight::Flag => '!',
            Sight::Question => '?',
            Sight::Number(count) => char::from(b'0' + count),
            Sight::Mine => '*',
            Sight::FlaggedMine => 'F',
            Sight::WrongFlag => 'w',
            Sight::Hit => 'X',
        });
        rows.trim_end().to_owned()
    }

    fn phase(&mut self) -> Phase {
        self.0.board().phase()
    }

    fn tally(&mut self) -> Tally {
        *self.0.board().tally
    }

    fn recording(&mut self) -> Recording {
        self.0.board().recording().clone()
    }

    /// Everything that a player can see, but the time.
    fn state(&mut self) -> (String, Phase, Tally, Mode) {
        (self.picture(), self.phase(), self.tally(), *self.0.board().mode)
    }

    /// The game as it comes back from its file. `akna-formats` tests that a file holds just this.
    fn reloaded(&mut self) -> Self {
        Self::new(self.recording().dealt_beforehand())
    }
}
