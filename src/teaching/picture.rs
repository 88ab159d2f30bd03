//! What a page of an answer shows on the board. The window and the terminal both draw this.

use akna_field::Position;
use akna_solver::View;

use super::Flags;
use super::explanation::{Explanation, Letter};
use super::reduction::Reduction;
use super::step::{Region, Step, StepKind};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub numbers: Vec<RingedNumber>,
    pub shades: Vec<Shade>,
    /// The unflagged hidden cells of the number that the sentence is about.
    pub reach: Option<(Letter, Vec<Position>)>,
    /// The marks of earlier steps come first.
    pub marks: Vec<Mark>,
    /// The cells that stay bright, in order. If there are none, nothing is dimmed.
    pub lit: Vec<Position>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RingedNumber {
    pub cell: Position,
    /// Before the first step, a number is only pointed at.
    pub letter: Option<Letter>,
    /// It cannot be met under the supposition.
    pub is_broken: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shade {
    pub region: Region,
    /// The letter of the number that bounds the region. `None` for the mine counter.
    pub letter: Option<Letter>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub cell: Position,
    pub sign: Sign,
    pub is_supposed: bool,
    /// An earlier step made it.
    pub is_old: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Safe,
    Mine,
    WrongFlag,
    /// The cell to guess.
    Guess,
    /// Open to doubt.
    Doubt,
    /// The cell that the player chose. Another sign can stand on the same cell.
    Played,
}

impl Mark {
    pub fn new(cell: Position, sign: Sign) -> Self {
        Self { cell, sign, is_supposed: false, is_old: false }
    }
}

impl Picture {
    /// A few signs on a board that stays bright.
    pub fn of_signs(signs: impl IntoIterator<Item = (Position, Sign)>) -> Self {
        let marks = signs.into_iter().map(|(cell, sign)| Mark::new(cell, sign));
        Self { marks: marks.collect(), ..Self::default() }
    }

    /// Points at some numbers, and dims all but their neighbourhood.
    pub fn looking_at(numbers: impl IntoIterator<Item = Position>, view: &View) -> Self {
        let plain = |cell| RingedNumber { cell, letter: None, is_broken: false };
        Self { numbers: numbers.into_iter().map(plain).collect(), ..Self::default() }.dimmed(view)
    }

    pub fn of_step(explanation: &Explanation, place: usize, view: &View, flags: &Flags) -> Self {
        let (step, earlier) = (&explanation.steps[place], &explanation.steps[..place]);
        let bounds = earlier.iter().rev().take_while(|step| step.kind == StepKind::Bound).count();
        let mut picture = Self::default();
        for shown in &explanation.steps[place - bounds..=place] {
            picture.add_numbers(explanation, shown);
            picture.add_shades(explanation, shown);
        }
        picture.marks = marks_after(&explanation.steps[..=place], flags);
        if let (StepKind::Settles | StepKind::Breach, &[number]) = (step.kind, &step.numbers[..]) {
            let is_open = |cell: &Position| {
                let is_marked = picture.marks.iter().any(|mark| mark.cell == *cell);
                view.number(*cell).is_none() && (is_marked || !flags.contains(cell))
            };
            let cells = view.grid().neighbours(number).filter(is_open).collect();
            picture.reach = explanation.letter_of(number).map(|letter| (letter, cells));
        }
        picture.dimmed(view)
    }

    /// Rings the reduction's numbers, and marks the mines that are subtracted from them.
    pub(super) fn of_reduction(
        explanation: &Explanation,
        reduction: &Reduction,
        view: &View,
        flags: &Flags,
    ) -> Self {
        let mut marks = marks_after(&explanation.steps[..reduction.before_step], flags);
        marks.retain(|mark| !reduction.mines.contains(&mark.cell));
        marks.iter_mut().for_each(|mark| mark.is_old = true);
        marks.extend(reduction.mines.iter().map(|&mine| Mark::new(mine, Sign::Mine)));
        let ringed =
            |&cell| RingedNumber { cell, letter: explanation.letter_of(cell), is_broken: false };
        let numbers = reduction.numbers.iter().map(ringed).collect();
        Self { numbers, marks, ..Self::default() }.dimmed(view)
    }

    fn add_numbers(&mut self, explanation: &Explanation, step: &Step) {
        for &cell in &step.numbers {
            let (letter, is_broken) = (explanation.letter_of(cell), step.kind == StepKind::Breach);
            self.numbers.retain(|number| number.cell != cell);
            self.numbers.push(RingedNumber { cell, letter, is_broken });
        }
    }

    fn add_shades(&mut self, explanation: &Explanation, step: &Step) {
        if matches!(step.kind, StepKind::Bound | StepKind::Counter) {
            for (place, region) in step.regions.iter().enumerate() {
                let letter = step.numbers.get(place).and_then(|&it| explanation.letter_of(it));
                self.shades.push(Shade { region: region.clone(), letter });
            }
        }
    }

    pub fn with_sign(mut self, cell: Position, sign: Sign) -> Self {
        self.marks.push(Mark::new(cell, sign));
        self.light(cell);
        self
    }

    /// The mark is old and comes first, so that the step's own marks keep the focus.
    pub(super) fn keep_played(&mut self, cell: Position) {
        if self.marks.iter().all(|mark| mark.sign != Sign::Played) {
            self.marks.insert(0, Mark { is_old: true, ..Mark::new(cell, Sign::Played) });
            self.light(cell);
        }
    }

    fn light(&mut self, cell: Position) {
        if let (false, Err(place)) = (self.lit.is_empty(), self.lit.binary_search(&cell)) {
            self.lit.insert(place, cell);
        }
    }

    /// A number is lit with its hidden neighbours, so that its flags can be counted.
    fn dimmed(mut self, view: &View) -> Self {
        for number in &self.numbers {
            let round = view.grid().neighbours(number.cell);
            self.lit.extend(round.filter(|&cell| view.number(cell).is_none()).chain([number.cell]));
        }
        self.lit.extend(self.shades.iter().flat_map(|shade| &shade.region.cells));
        self.lit.extend(self.marks.iter().map(|mark| mark.cell));
        self.lit.sort_unstable();
        self.lit.dedup();
        self
    }

    /// The cells to have in view, the one that matters most last.
    pub fn landmarks(&self) -> Vec<Position> {
        let cells = || self.lit.iter().copied().chain(self.marks.iter().map(|mark| mark.cell));
        let (row, column) = (|cell: &Position| cell.row, |cell: &Position| cell.column);
        let outermost = [
            cells().min_by_key(row),
            cells().max_by_key(row),
            cells().min_by_key(column),
            cells().max_by_key(column),
        ];
        outermost.into_iter().chain([self.focus()]).flatten().collect()
    }

    /// The cell that must be in view.
    pub fn focus(&self) -> Option<Position> {
        let newest = self.marks.last().filter(|mark| !mark.is_old).map(|mark| mark.cell);
        self.numbers.last().map(|number| number.cell).or(newest).or(self.lit.first().copied())
    }
}

/// What `steps` have settled, less what fell with a refuted supposition.
fn marks_after(steps: &[Step], flags: &Flags) -> Vec<Mark> {
    let mut standing: Vec<&Step> = Vec::new();
    for step in steps {
        standing.retain(|earlier| earlier.depth <= step.depth);
        standing.push(step);
    }
    let mut marks = Vec::new();
    for (place, step) in standing.iter().enumerate() {
        if matches!(step.kind, StepKind::Settles | StepKind::Supposition | StepKind::Unshown) {
            let (is_supposed, is_old) = (step.depth > 0, place + 1 < standing.len());
            marks.extend(step.cells().map(|cell| {
                let sign = match step.finds_mines() {
                    true => Sign::Mine,
                    false if flags.contains(&cell) && !is_supposed => Sign::WrongFlag,
                    false => Sign::Safe,
                };
                Mark { cell, sign, is_supposed, is_old }
            }));
        }
    }
    marks
}
