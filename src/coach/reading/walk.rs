//! Plays a recording through the rules, and notes each click with what the position before it asked.

use akna_clicks::measures::Measures;
use akna_clicks::{ClickLog, Waste, WasteKind};
use akna_field::{Layout, Position};
use akna_game::{Act, Game, Moment, Move, Phase, Recording, Report};
use akna_language::{Text, text};
use akna_solver::Effort;
use akna_teaching::{LossCause, wrong_flags_of_a_chord};

use super::clicks::{Click, ClickKind, Need, Step};
use super::known::{Known, distance};
use super::need::Scene;
use crate::{Ending, Excerpt, LossKind};

/// No hand sets a flag sooner after another click. The option that flags sure mines does.
const QUICKEST_FLAG_MILLIS: u32 = 20;

pub struct WalkedGame {
    pub measures: Measures,
    pub ending: Ending,
    pub had_help: bool,
    /// Without the moves that followed a hint or an undo.
    pub steps: Vec<Step>,
    pub missed_chords: Vec<Waste>,
    pub layout: Layout,
    /// Each opening of a cell and each change of a flag, with the index of its moment.
    changes: Vec<(usize, Position, bool)>,
}

impl WalkedGame {
    /// The position round `focus` before the moment with this index.
    pub fn excerpt(&self, place: usize, focus: Position) -> Excerpt {
        let grid = self.layout.grid();
        let mut is_settled = vec![false; grid.cells()];
        for &(_, cell, is_now) in self.changes.iter().take_while(|change| change.0 < place) {
            is_settled[grid.index(cell)] = is_now;
        }
        Excerpt::of(&self.layout, focus, |cell| is_settled[grid.index(cell)])
    }
}

struct Walker {
    game: Game,
    log: ClickLog,
    known: Known,
    /// The time and the cell of the last click since the clock started.
    last_click: Option<(u32, Position)>,
    help: Help,
    had_help: bool,
    steps: Vec<Step>,
    step_under_way: Vec<Click>,
    changes: Vec<(usize, Position, bool)>,
    /// The index of each left click beside a number whose mines were all known, with that number.
    possible_chords: Vec<(usize, Position)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Help {
    None,
    /// A hint has shown the next move.
    ForThisStep,
    /// An undo has hidden cells that the player has seen.
    ToTheEnd,
}

/// It stops where the game first ends, as the record does.
pub async fn walk(recording: &Recording, effort: &mut Effort) -> Result<WalkedGame, Text> {
    let mut walker = Walker {
        game: Game::new(recording.dealt_setup()),
        log: ClickLog::default(),
        known: Known::of(recording.setup.level(), [].into_iter(), [].into_iter()),
        last_click: None,
        help: Help::None,
        had_help: false,
        steps: Vec::new(),
        step_under_way: Vec::new(),
        changes: Vec::new(),
        possible_chords: Vec::new(),
    };
    for (place, moment) in recording.moments.iter().enumerate() {
        if !matches!(moment.act, Act::Pointer(_)) || place + 1 == recording.moments.len() {
            walker.take(place, moment, effort).await;
            if walker.game.board().phase().is_over() {
                break;
            }
        }
    }
    walker.finish(effort).await.ok_or_else(|| text!("coach-nothing-was-opened"))
}

impl Walker {
    async fn take(&mut self, place: usize, moment: &Moment, effort: &mut Effort) {
        let noted = match (moment.played(), self.help) {
            (Some(played), Help::None | Help::ForThisStep) => {
                self.look_at(place, moment.millis, played, effort).await
            }
            _ => None,
        };
        let reports = self.log.play_back(place, moment, &mut self.game, effort).await;
        reports.iter().for_each(|report| self.follow(place, report));

        if let Some((mut click, need)) = noted {
            if reports.iter().all(|report| matches!(report, Report::Refused(_))) {
                click.kind = ClickKind::Idle;
            }
            self.step_under_way.push(click);
            need.inspect(|&need| self.end_the_step(need));
        }
        if moment.played() == Some(Move::Assist) && self.help == Help::None {
            (self.help, self.had_help) = (Help::ForThisStep, true);
        }
        if self.last_click.is_none() && self.game.board().milestones.has_opened() {
            self.last_click =
                moment.played().and_then(Move::position).map(|it| (moment.millis, it));
        }
    }

    fn end_the_step(&mut self, need: Need) {
        let clicks = std::mem::take(&mut self.step_under_way);
        match self.help {
            Help::None => self.steps.push(Step { clicks, need }),
            Help::ForThisStep => self.help = Help::None,
            Help::ToTheEnd => {}
        }
    }

    /// The click, and the need of its step if it ends one. `None` for a move that takes no time.
    async fn look_at(
        &mut self,
        place: usize,
        millis: u32,
        played: Move,
        effort: &mut Effort,
    ) -> Option<(Click, Option<Need>)> {
        let (board, (began, last_click)) = (self.game.board(), self.last_click?);
        let cell = board.grid().check(played.position()?).ok()?;
        let opened = board.would_open(played).unwrap_or_default();
        let (kind, new_cell) = match board.would_flag(played) {
            Some(_) if millis < began.saturating_add(QUICKEST_FLAG_MILLIS) => return None,
            Some(_) => (ClickKind::Flag, Some(cell).filter(|it| !self.known.mines.contains(it))),
            None if opened.is_empty() => (ClickKind::UnusedMark, None),
            None => (
                if opened == [cell] { ClickKind::Open } else { ClickKind::Chord },
                opened.iter().copied().find(|it| !self.known.safe.contains(it)),
            ),
        };
        self.last_click = Some((millis, cell));
        if kind == ClickKind::Open {
            let numbers =
                board.grid().neighbours(cell).filter(|&it| has_its_mines(&self.known, it));
            self.possible_chords.extend(numbers.map(|number| (place, number)));
        }

        let scene = Scene { known: &self.known, layout: board.layout()?, last_click };
        let (need, left_behind) = match (new_cell, kind) {
            (Some(new), _) => {
                (Some(scene.need_of(new, kind == ClickKind::Flag, effort).await), None)
            }
            (None, ClickKind::UnusedMark) => (None, None),
            (None, _) => {
                let need = (kind != ClickKind::Flag).then_some(Need::Trivial);
                (need, scene.left_behind(cell, effort).await)
            }
        };
        let (millis, distance) = (millis.saturating_sub(began).into(), distance(last_click, cell));
        Some((Click { place, cell, kind, millis, distance, left_behind }, need))
    }

    fn follow(&mut self, place: usize, report: &Report) {
        let board = self.game.board();
        let is_mine = |cell| board.layout().is_some_and(|layout| layout.is_mine(cell));
        match *report {
            Report::Closed(_) => (self.help, self.had_help) = (Help::ToTheEnd, true),
            _ if self.help == Help::ToTheEnd || board.phase() == Phase::Lost => {}
            Report::Opened(ref cells) => {
                let cells = cells.iter().map(|cell| cell.position);
                self.changes.extend(cells.clone().map(|cell| (place, cell, true)));
                self.known.show(cells.filter_map(|cell| Some((cell, board.number(cell)?))));
            }
            Report::Marked(cell) if is_mine(cell) => {
                self.changes.push((place, cell, board.is_flagged(cell)));
                if board.is_flagged(cell) {
                    self.known.take_as_a_mine(cell);
                }
            }
            // A flag that was a right guess may be a wrong one now.
            Report::Dealt { .. } => {
                let flagged_mines = board.flags().filter(|&flag| is_mine(flag));
                self.known = Known::of(board.setup().level(), board.numbers(), flagged_mines);
            }
            _ => {}
        }
    }

    async fn finish(mut self, effort: &mut Effort) -> Option<WalkedGame> {
        self.last_click?;
        self.end_the_step(Need::Trivial);
        let ending = self.ending(effort).await;
        let board = self.game.board();
        let (measures, layout) = (Measures::of_board(&board), board.layout()?.clone());

        let waste = self.log.into_waste(Some(&layout), effort).await;
        let is_unused = |place| {
            let found = waste.binary_search_by_key(&place, |waste| waste.place);
            found.is_ok_and(|index| waste[index].kind == WasteKind::UnusedFlag)
        };
        let mut has_chorded = false;
        for click in self.steps.iter_mut().flat_map(|step| &mut step.clicks) {
            has_chorded |= click.kind == ClickKind::Chord;
            if click.kind == ClickKind::Flag && is_unused(click.place) {
                click.kind = ClickKind::UnusedMark;
            }
        }
        // To play without chords is a style, and a chord on mines not yet known is hindsight.
        let was_missed = |waste: &&Waste| {
            let was_possible = self.possible_chords.binary_search(&(waste.place, waste.cell));
            has_chorded && waste.kind == WasteKind::MissedChord && was_possible.is_ok()
        };
        let missed_chords = waste.iter().filter(was_missed).copied().collect();
        let Self { had_help, steps, changes, .. } = self;
        Some(WalkedGame { measures, ending, had_help, steps, missed_chords, layout, changes })
    }

    async fn ending(&mut self, effort: &mut Effort) -> Ending {
        let board = self.game.board();
        let cause = match board.phase() {
            Phase::Won => return Ending::Won,
            Phase::Lost => LossCause::on(&board),
            _ => return Ending::GivenUp,
        };
        let wrong_flags = wrong_flags_of_a_chord(&board, board.last_move());
        let was_in_plain_sight = board.hit().is_some_and(|hit| self.known.mines.contains(&hit))
            || wrong_flags.iter().any(|flag| self.known.safe.contains(flag));
        Ending::Lost(match cause.run(effort).await {
            LossCause::Mistake if was_in_plain_sight => LossKind::Slip,
            LossCause::Mistake => LossKind::Misread,
            LossCause::NeedlessGuess => LossKind::NeedlessGuess,
            LossCause::BadLuck => LossKind::Luck,
        })
    }
}

fn has_its_mines(known: &Known, number: Position) -> bool {
    let mines = known.view.grid().neighbours(number).filter(|near| known.mines.contains(near));
    known.view.number(number).is_some_and(|count| usize::from(count) == mines.count())
}
