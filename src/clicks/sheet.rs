//! A board on which a player who knows the mines tries out a line of clicks.

use akna_field::{Grid, Layout, Position, Solved, Units, flood};
use akna_game::Move;

pub struct Sheet<'a> {
    layout: &'a Layout,
    solved: Solved,
    /// A safe cell that is open, or a mine that is flagged.
    is_done: Vec<bool>,
    /// The cells that have been opened or flagged since this was last emptied.
    pub news: Vec<Position>,
    pub line: Vec<Move>,
}

impl<'a> Sheet<'a> {
    pub fn new(layout: &'a Layout, units: &Units) -> Self {
        let (solved, is_done) =
            (Solved::none_of(units.clone()), vec![false; layout.grid().cells()]);
        Self { layout, solved, is_done, news: Vec::new(), line: Vec::new() }
    }

    pub fn grid(&self) -> Grid {
        self.layout.grid()
    }

    pub fn is_done(&self, cell: Position) -> bool {
        self.is_done[self.grid().index(cell)]
    }

    /// Whether a left click on `cell` would solve a unit.
    pub fn is_unsolved(&self, cell: Position) -> bool {
        self.solved.units().at(cell).is_some_and(|unit| !self.solved.has(unit))
    }

    pub fn is_number(&self, cell: Position) -> bool {
        !self.layout.is_mine(cell) && !self.solved.units().is_zero(cell)
    }

    /// The clicks that chording this number saves, with all that the chord needs paid for.
    pub fn premium(&self, number: Position) -> i8 {
        let units = self.solved.units().round(number).filter(|&unit| !self.solved.has(unit));
        let clicks = 1 + self.bare_mines(number).count() + usize::from(!self.is_done(number));
        units.count() as i8 - clicks as i8
    }

    pub fn click(&mut self, cell: Position) {
        self.line.push(Move::OpenOnly(cell));
        self.open(cell);
    }

    /// Opens the number if it is hidden, flags its mines, and chords it.
    pub fn chord(&mut self, number: Position) {
        let grid = self.grid();
        if !self.is_done(number) {
            self.click(number);
        }
        for mine in Vec::from_iter(self.bare_mines(number)) {
            self.is_done[grid.index(mine)] = true;
            self.news.push(mine);
            self.line.push(Move::Flag(mine));
        }
        self.line.push(Move::Chord(number));
        grid.neighbours(number).for_each(|near| self.open(near));
    }

    fn bare_mines(&self, number: Position) -> impl Iterator<Item = Position> {
        self.grid()
            .neighbours(number)
            .filter(|&near| self.layout.is_mine(near) && !self.is_done(near))
    }

    fn open(&mut self, cell: Position) {
        let grid = self.grid();
        flood(grid, [cell], &mut Vec::new(), |cell| {
            if std::mem::replace(&mut self.is_done[grid.index(cell)], true) {
                return false;
            }
            self.solved.reveal(cell);
            self.news.push(cell);
            self.solved.units().is_zero(cell)
        });
    }
}
