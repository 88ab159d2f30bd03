//! Puzzles: small games are played until the easiest safe cell needs the pattern that is wanted.

use std::sync::Arc;

use akna_field::{Dice, FirstClick, Grid, Level, Position, deal};
use akna_language::Text;
use akna_language::typed::read_choice;
use akna_solver::{Analysis, Depth, Effort, Grade, Job, Rule};
use akna_teaching::{Explanation, Family, Question, Wall};

use super::cutting::cut_asking;
use super::{Assignment, Diagram, Exercise};

/// A longer argument is a chore rather than a puzzle.
const MOST_STEPS: usize = 8;
/// With fewer cells to choose from, a click at random would too often be right.
const CHOICES_FOR_EACH_ANSWER: usize = 2;
/// What a look at one position counts as.
const WORK_OF_A_LOOK: usize = 5000;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub diagram: Diagram,
    pub family: Family,
    /// The number of steps in the argument for the easiest safe cell.
    pub steps: usize,
}

impl Puzzle {
    pub fn make(family: Family, seed: u64) -> Job<Self> {
        Job::new(|mut effort| async move {
            let mut dice = Dice::new(seed);
            loop {
                if let Some(puzzle) = find_in_a_game(family, &mut dice, &mut effort).await {
                    return puzzle;
                }
            }
        })
    }

    /// An exercise from round the argument for `cell`, whose easiest safe cell needs the pattern.
    pub async fn cut_from(
        whole: &Diagram,
        cell: Position,
        family: Family,
        effort: &mut Effort,
    ) -> Option<Exercise> {
        let explanation = whole.explain(cell).explanation?;
        let diagram = cut_asking(whole, &explanation, false, family, effort).await?;
        Some(Exercise { diagram, assignment: Assignment::Open })
    }

    pub fn exercise(&self) -> Exercise {
        Exercise { diagram: self.diagram.clone(), assignment: Assignment::Open }
    }

    /// On the players' scale. With no crowd to rate it, it goes by its pattern and its length.
    pub fn rating(&self) -> i32 {
        usual_rating(self.family) + 25 * (self.steps as i32 - 3)
    }
}

pub fn usual_rating(family: Family) -> i32 {
    let along_a_wall = |wall| match wall {
        Wall::OneOne => 0,
        Wall::OneTwo | Wall::OneTwoOne => 100,
        Wall::OneTwoTwoOne => 150,
    };
    match family {
        Family::OneNumber => 650,
        Family::Wall(wall) => 900 + along_a_wall(wall),
        Family::Reduced(wall) => 1200 + along_a_wall(wall),
        Family::Hole => 1350,
        Family::Triangle => 1550,
        Family::Corner | Family::Counting => 1650,
        Family::Chain => 1800,
    }
}

/// `name` is that of the option or the key, for the message.
pub fn read_pattern(name: &str, typed: &str) -> Result<Family, Text> {
    let ids = Family::ALL.map(Family::id);
    read_choice(name, typed, &Vec::from_iter(ids.iter().map(String::as_str).zip(Family::ALL)))
}

/// The board on which the pattern is looked for. Each is small enough for a phone.
fn level_for(family: Family) -> Level {
    let (columns, rows, mines) = match family {
        Family::OneNumber | Family::Counting => (6, 5, 7),
        Family::Wall(_) => (7, 5, 7),
        _ => (7, 6, 10),
    };
    Grid::new(columns, rows).and_then(|grid| Level::new(grid, mines)).expect("the mines fit")
}

async fn find_in_a_game(family: Family, dice: &mut Dice, effort: &mut Effort) -> Option<Puzzle> {
    let level = level_for(family);
    let start = level.grid().position(dice.below(level.grid().cells()));
    let mut diagram = Diagram::untouched(deal(level, FirstClick::Opening, start, dice));
    diagram.settle([start]);
    loop {
        effort.spend(WORK_OF_A_LOOK).await;
        if family != Family::OneNumber {
            diagram.settle_by_single_numbers();
        }
        let analysis = diagram.analyse(Depth::Odds);
        let takes_many_numbers = analysis.rule_of_first_safe? > Rule::TwoNumbers;
        if takes_many_numbers && family.grade() < Grade::Evil {
            return None;
        }
        let explanation = easiest_safe(&diagram, &analysis)?;
        if is_a_puzzle_of(family, &explanation)
            && diagram.choices() >= CHOICES_FOR_EACH_ANSWER * analysis.safe.len()
        {
            let puzzle = Puzzle { diagram, family, steps: explanation.steps.len() };
            return Some(with_the_first_mines_flagged(puzzle, &explanation, &analysis));
        }
        diagram.settle(explanation.steps.last()?.cells());
    }
}

/// Mines that easier patterns find on the way would only hide the one that is asked for.
fn with_the_first_mines_flagged(
    mut puzzle: Puzzle,
    explanation: &Explanation,
    analysis: &Arc<Analysis>,
) -> Puzzle {
    // With one number, finding the mine is the whole of the puzzle.
    if puzzle.family == Family::OneNumber {
        return puzzle;
    }
    for step in &explanation.steps {
        let mut diagram = puzzle.diagram.clone();
        diagram.settle(step.cells().filter(|&cell| analysis.odds(cell) == Some(1.0)));
        if diagram != puzzle.diagram
            && let Some(shorter) = easiest_safe(&diagram, analysis)
            && is_a_puzzle_of(puzzle.family, &shorter)
            && shorter.steps.len() < puzzle.steps
        {
            (puzzle.diagram, puzzle.steps) = (diagram, shorter.steps.len());
        }
    }
    puzzle
}

/// The explanation of the easiest safe cell, as `akna explain` finds it.
fn easiest_safe(diagram: &Diagram, analysis: &Arc<Analysis>) -> Option<Explanation> {
    diagram.ask(Question::SafeCell { near: Position::default() }, analysis).explanation
}

fn is_a_puzzle_of(family: Family, explanation: &Explanation) -> bool {
    explanation.pattern.family == family
        && explanation.is_whole()
        && explanation.steps.len() <= MOST_STEPS
}
