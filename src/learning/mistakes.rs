//! The player's own mistakes, each cut out of its game as a small exercise.

use std::sync::Arc;

use akna_field::{Layout, Position};
use akna_game::{Game, Recording};
use akna_solver::{Depth, Effort, Job};
use akna_teaching::{Family, Finding, FindingKind, Question, Review};

use super::cutting::cut;
use super::symmetry::Symmetry;
use super::{Assignment, Diagram, Exercise, Puzzle};

/// A shorter pause is only a breath.
const LONG_PAUSE_MILLIS: u32 = 4000;
/// Past this, the player was not thinking but away.
const MOST_SECONDS: u32 = 60;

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
