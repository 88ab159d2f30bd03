//! The player's own mistakes, each cut out of its game as a small exercise.

use std::sync::Arc;

use akna_field::{Grid, Layout, Position};
use akna_game::{Game, Recording};
use akna_solver::{Analysis, Depth, Effort, Job};
use akna_teaching::{Explanation, Family, Finding, FindingKind, Question, Review};

use super::symmetry::Symmetry;
use super::{Assignment, Diagram, Exercise, Puzzle};

/// A shorter pause is only a breath.
const LONG_PAUSE_MILLIS: u32 = 4000;
/// Past this, the player was not thinking but away.
const MOST_SECONDS: u32 = 60;
/// The lengths that a side of a cut may have, so that it can be read on a phone.
const SIDES: std::ops::RangeInclusive<usize> = 3..=9;
/// The cells to leave on one side of the argument, the best first.
const MARGINS: [u16; 3] = [1, 2, 0];
/// What trying one cut counts as.
const WORK_OF_A_CUT: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    /// What the player overlooked.
    pub family: Family,
    pub diagram: Diagram,
    /// It was a mine that was overlooked, not a safe cell.
    pub is_about_a_mine: bool,
    pub lost_the_game: bool,
    /// How long the player paused over it. 0 if there was no pause.
    pub seconds: u32,
}

impl Mistake {
    /// Mirrored in another way each `time`.
    pub fn exercise(&self, time: usize) -> Exercise {
        let assignment = if self.is_about_a_mine { Assignment::Flag(1) } else { Assignment::Open };
        Exercise { diagram: self.diagram.turned(Symmetry::mirror(time)), assignment }
    }

    /// Tells it from others, and is the same if the same mistake is made again.
    pub fn id(&self) -> u32 {
        crc32fast::hash(self.diagram.write().as_bytes())
    }

    /// Whether both overlook the same thing. Another try at a board has the same mines round the
    /// argument, but not always the same cells open.
    pub fn is_the_same_as(&self, other: &Self) -> bool {
        self.diagram == other.diagram
            || (self.family == other.family && self.diagram.layout() == other.diagram.layout())
    }

    /// Keeps the position that lost the game, or else the first one, with the time of both.
    fn merge(&mut self, again: Self) {
        let seconds = (self.seconds + again.seconds).min(MOST_SECONDS);
        if again.lost_the_game && !self.lost_the_game {
            *self = again;
        }
        self.seconds = seconds;
    }
}

/// The cells of the game's board that the overlooked argument ends by settling, in order.
type OverlookedCells = Vec<Position>;

/// Its known mines, needless guesses and long pauses. Those that overlook the same thing are one.
pub fn mistakes_in(recording: Arc<Recording>) -> Job<Vec<Mistake>> {
    Job::new(|mut effort| async move {
        let review = Review::of(recording.clone()).run(&mut effort).await;
        let mut mistakes: Vec<(Mistake, OverlookedCells)> = Vec::new();
        for finding in &review.findings {
            let Some((new, cells)) = mistake_of(finding, &recording, &mut effort).await else {
                continue;
            };
            let earlier = mistakes.iter_mut().find(|(old, old_cells)| {
                let share_a_cell = cells.iter().any(|cell| old_cells.contains(cell));
                old.is_the_same_as(&new) || (old.family == new.family && share_a_cell)
            });
            match earlier {
                Some((old, _)) => old.merge(new),
                None => mistakes.push((new, cells)),
            }
        }
        mistakes.into_iter().map(|(mistake, _)| mistake).collect()
    })
}

async fn mistake_of(
    finding: &Finding,
    game: &Recording,
    effort: &mut Effort,
) -> Option<(Mistake, OverlookedCells)> {
    let (is_about_a_mine, lost_the_game, seconds) = match finding.kind {
        FindingKind::KnownMine => (true, true, 0),
        FindingKind::NeedlessGuess { was_lucky } => (false, !was_lucky, 0),
        FindingKind::Pause { millis: millis @ LONG_PAUSE_MILLIS.. } => {
            (false, false, (millis / 1000).min(MOST_SECONDS))
        }
        _ => return None,
    };
    let (family, cell) = (finding.pattern?.family, finding.cell?);

    let moments = game.moments[..finding.moments_before].to_vec();
    let mut before = Game::new(Recording { setup: game.setup.clone(), moments });
    let (whole, study) = (Diagram::of_board(&before.board())?, before.board().study(Depth::Odds));
    effort.spend(100 * (finding.moments_before + whole.grid().cells())).await;
    let analysis = Arc::new(study.run(effort).await.ok()?);
    let question =
        if is_about_a_mine { Question::Cell(cell) } else { Question::SafeCell { near: cell } };
    let explanation = question.ask(analysis, whole.flags()).run(effort).await.explanation?;

    let mut cells = Vec::from_iter(explanation.steps.last()?.cells());
    cells.sort_unstable();
    let (diagram, is_about_a_mine) = match cut(&whole, &explanation, effort).await {
        Some(diagram) => (diagram, is_about_a_mine),
        // The pattern is what is to be learnt, so another position of it stands in.
        None => {
            let seed = stand_in_seed(whole.layout(), &cells);
            (Puzzle::make(family, seed).run(effort).await.diagram, false)
        }
    };
    Some((Mistake { family, diagram, is_about_a_mine, lost_the_game, seconds }, cells))
}

/// It leaves out which cells are open, so that another try at the board gets the same stand-in.
fn stand_in_seed(layout: &Layout, overlooked: &[Position]) -> u64 {
    let mut hasher = crc32fast::Hasher::new();
    for cell in layout.mines().chain(overlooked.iter().copied()) {
        hasher.update([cell.row.to_le_bytes(), cell.column.to_le_bytes()].as_flattened());
    }
    hasher.finalize().into()
}

/// A part round the argument, in which the easiest way on is still by its pattern. The new edge
/// changes the numbers beside it, so several margins are tried.
pub(super) async fn cut(
    whole: &Diagram,
    explanation: &Explanation,
    effort: &mut Effort,
) -> Option<Diagram> {
    for (corner, grid) in frames_round(explanation, whole.grid()) {
        effort.spend(WORK_OF_A_CUT).await;
        let Some(part) = whole.part(corner, grid) else { continue };
        let mut played_on = part.clone();
        played_on.settle_by_single_numbers();
        for mut diagram in [part, played_on] {
            let analysis = diagram.analyse(Depth::Odds);
            diagram.keep_flags(|mine| analysis.odds(mine) == Some(1.0));
            if asks_the_same(&diagram, &analysis, explanation) {
                return Some(diagram);
            }
        }
    }
    None
}

fn asks_the_same(diagram: &Diagram, analysis: &Arc<Analysis>, wanted: &Explanation) -> bool {
    let near = Position::default();
    let question =
        if wanted.is_mine() { Question::SureMine { near } } else { Question::SafeCell { near } };
    let answers = match wanted.is_mine() {
        true => analysis.mines.len() - diagram.flags().len(),
        false => analysis.safe.len(),
    };
    let easiest = diagram.ask(question, analysis).explanation;
    diagram.remaining() > 0
        && answers < diagram.choices()
        && easiest.is_some_and(|it| it.is_whole() && it.pattern.family == wanted.pattern.family)
}

/// The rectangles round the argument that may be cut out, each as its first cell and its size.
fn frames_round(explanation: &Explanation, whole: Grid) -> Vec<(Position, Grid)> {
    let read = explanation.numbers.iter().flat_map(|&number| whole.neighbours(number));
    let settled = explanation.steps.iter().flat_map(|step| step.cells());
    let cells = Vec::from_iter(read.chain(settled));
    let rows = spans(cells.iter().map(|cell| cell.row), whole.rows());
    let columns = spans(cells.iter().map(|cell| cell.column), whole.columns());
    let mut frames = Vec::new();
    for &(top, height) in &rows {
        for &(left, width) in &columns {
            frames.extend(Grid::new(width, height).map(|grid| (Position::new(top, left), grid)));
        }
    }
    frames
}

/// The stretches of a side that hold all `places`, each as its start and its length.
fn spans(places: impl Iterator<Item = u16> + Clone, side: usize) -> Vec<(u16, usize)> {
    let (first, last) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
    let mut spans = Vec::new();
    for (before, after) in MARGINS.into_iter().flat_map(|one| MARGINS.map(|other| (one, other))) {
        let start = first.saturating_sub(before);
        let span = (start, side.min(usize::from(last + after) + 1) - usize::from(start));
        if (SIDES.contains(&span.1) || span.1 == side.min(*SIDES.start())) && !spans.contains(&span)
        {
            spans.push(span);
        }
    }
    spans
}
