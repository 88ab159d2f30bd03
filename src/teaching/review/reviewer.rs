//! Plays a recording on a board of its own, and judges each move by the position before it.

use std::sync::Arc;

use akna_field::{Layout, Position};
use akna_game::{Game, Moment, Move, Recording};
use akna_solver::{Analysis, Depth, Effort, Fate};

use super::accuracy::accuracy;
use super::pauses::{LONGEST, ThinkingPause, pauses_in};
use super::{Finding, FindingKind, Review};
use crate::tutor::Tutor;
use crate::verdict::wrong_flags_of_a_chord;
use crate::{Flags, Judgement, Question};

/// What playing back one move counts as.
const WORK_OF_A_MOVE: usize = 2000;

pub async fn review(recording: Arc<Recording>, effort: Effort) -> Review {
    let mut pauses = pauses_in(&recording);
    let millis_stood_still = pauses.iter().map(|pause| pause.millis).sum();
    pauses.truncate(LONGEST);
    let mut reviewer = Reviewer {
        game: Game::new(recording.dealt_setup()),
        effort,
        review: Review { millis_stood_still, ..Review::default() },
        losses: Vec::new(),
        place: 0,
        was_dealt_for_the_move: false,
        known: None,
        is_up_to_date: false,
        wrong_flags: Flags::default(),
        last_layout: recording.last_deal().map(|deal| deal.layout),
    };
    for (place, moment) in recording.moments.iter().enumerate() {
        if moment.deal().is_some() {
            reviewer.game.play_back(moment.clone());
            reviewer.effort.spend(recording.setup.grid().cells()).await;
        }
        let Some(played) = moment.played() else { continue };
        reviewer.place = place;
        reviewer.was_dealt_for_the_move =
            recording.moments[..place].last().is_some_and(|before| before.deal().is_some());
        reviewer.effort.report(place as f32 / recording.moments.len() as f32);
        // The first click is nobody's guess.
        if reviewer.game.board().tally.turn > 1 && !reviewer.game.board().phase().is_over() {
            if let Some(&pause) = pauses.iter().find(|pause| pause.before == place) {
                reviewer.note_a_pause(pause).await;
            }
            reviewer.judge_an_open(played, moment.millis).await;
            if !is_on_to_a_question_mark(&recording.moments[place..]) {
                reviewer.judge_a_flag(played, moment.millis).await;
            }
        }
        reviewer.play(moment);
        reviewer.effort.spend(WORK_OF_A_MOVE).await;
    }
    Review { accuracy: accuracy(&reviewer.losses), ..reviewer.review }
}

/// The way to a question mark leads through a flag.
fn is_on_to_a_question_mark(moments: &[Moment]) -> bool {
    let mut moves = moments.iter().filter_map(Moment::played);
    moves.next().is_some_and(|it| matches!(it, Move::CycleMark(_)) && moves.next() == Some(it))
}

struct Reviewer {
    game: Game,
    effort: Effort,
    review: Review,
    /// The share of the chance of winning thrown away by each move that took more than one number.
    losses: Vec<f64>,
    /// The index in the recording of the move that is being judged.
    place: usize,
    was_dealt_for_the_move: bool,
    /// What it proves stays true as more is opened, so most moves need no analysis of their own.
    known: Option<(Arc<Analysis>, Depth)>,
    is_up_to_date: bool,
    /// Each is a moment only once.
    wrong_flags: Flags,
    /// Under fair play, a later deal can make a flag right.
    last_layout: Option<Arc<Layout>>,
}

impl Reviewer {
    fn play(&mut self, moment: &Moment) {
        let before = self.game.board().tally.remaining;
        self.game.play_back(moment.clone());
        let board = self.game.board();
        if moment.played() == Some(Move::Undo) {
            self.known = None;
        }
        if board.tally.remaining != before {
            let hidden = board.tally.remaining as f32 / board.setup().level().safe_cells() as f32;
            self.review.progress.push((moment.millis, 1.0 - hidden));
            self.is_up_to_date = false;
        }
    }

    async fn analysis(&mut self, depth: Depth) -> Option<Arc<Analysis>> {
        if !self.is_up_to_date || self.known.as_ref().is_none_or(|known| known.1 < depth) {
            let study = self.game.board().study(depth);
            self.known = Some((Arc::new(study.run(&mut self.effort).await.ok()?), depth));
            self.is_up_to_date = true;
        }
        self.known.as_ref().map(|(analysis, _)| analysis.clone())
    }

    fn was_proved(&self, cell: Position, odds: f64) -> bool {
        self.known.as_ref().is_some_and(|(analysis, _)| analysis.odds(cell) == Some(odds))
    }

    /// Whether a number beside the cell has all its mines in plain sight: each is the only way to
    /// meet some number, or is flagged and was proved earlier.
    fn one_number_settles(&mut self, cell: Position) -> bool {
        let known = self.known.as_ref().map(|(analysis, _)| analysis);
        let board = self.game.board();
        let round = |cell| board.grid().neighbours(cell);
        let is_plain_mine = |&mine: &Position| {
            let is_proved = known.is_some_and(|analysis| analysis.odds(mine) == Some(1.0));
            (is_proved && board.is_flagged(mine))
                || (board.number(mine).is_none()
                    && round(mine).any(|number| board.sure_mines_round(number).is_some()))
        };
        let is_met = |number| {
            let has_its =
                |count: u8| round(number).filter(is_plain_mine).count() == usize::from(count);
            board.number(number).is_some_and(has_its)
        };
        !is_plain_mine(&cell) && round(cell).any(is_met)
    }

    fn is_mine(&mut self, cell: Position) -> bool {
        self.game.board().layout().is_some_and(|layout| layout.is_mine(cell))
    }

    async fn judge_an_open(&mut self, played: Move, millis: u32) -> Option<()> {
        self.game.board().grid().check(played.position()?).ok()?;
        let mut opened = self.game.board().would_open(played).ok()?;
        opened.retain(|&cell| !self.one_number_settles(cell));
        if opened.is_empty() {
            return None;
        }
        if !opened.iter().all(|&cell| self.was_proved(cell, 0.0)) {
            self.analysis(Depth::Odds).await?;
        }
        if opened.iter().all(|&cell| self.was_proved(cell, 0.0)) {
            self.losses.push(0.0);
            return None;
        }

        let was_lucky = !opened.iter().any(|&cell| self.is_mine(cell));
        opened.retain(|&cell| was_lucky || self.is_mine(cell));
        let analysis = self.analysis(Depth::CoinTosses).await?;
        let judgement = Judgement::new(&analysis, &opened, &mut self.effort).await;
        let (cell, odds) = judgement.risk()?;
        let guesses = self.game.board().guesses();
        let fate = judgement.fate(guesses, &analysis, !was_lucky);
        self.losses.push(match fate {
            Some(Fate::Spared) => 0.0,
            Some(Fate::Punished) => 1.0,
            None => judgement.loss(),
        });
        // A new deal is on record, whichever release's ruling asked for it.
        let dealt_fate = if was_lucky { Fate::Spared } else { Fate::Punished };
        let fate = fate.or(self.was_dealt_for_the_move.then_some(dealt_fate));
        let forced = |better_odds, is_a_coin_toss| FindingKind::ForcedGuess {
            was_lucky,
            better_odds,
            is_a_coin_toss,
            had_a_safe_cell: !analysis.safe.is_empty(),
        };
        let wrong_flags = wrong_flags_of_a_chord(&self.game.board(), played.position());
        let (flags, effort) = (self.game.board().flags().collect(), &mut self.effort);
        let tutor = Tutor::new(&analysis, &flags, effort).await;
        let (kind, explanation) = match judgement {
            Judgement::Safe => return None,
            Judgement::KnownMine { .. } => {
                (FindingKind::KnownMine, tutor.explain(cell, effort).await)
            }
            Judgement::NeedlessGuess { .. } => {
                (FindingKind::NeedlessGuess { was_lucky }, tutor.easiest_safe(cell, effort).await)
            }
            Judgement::CoinToss { .. } => (forced(None, true), None),
            Judgement::ForcedGuess { better, .. } => {
                (forced(better.filter(|_| fate.is_none()).map(|it| it.1), false), None)
            }
        };
        self.review.findings.push(Finding {
            kind,
            millis,
            moments_before: self.place,
            cell: Some(cell),
            odds: Some(odds),
            pattern: explanation.map(|explanation| explanation.pattern),
            fate,
            question: Question::Verdict { opened, wrong_flags, guesses, hit_a_mine: !was_lucky },
        });
        Some(())
    }

    async fn judge_a_flag(&mut self, played: Move, millis: u32) -> Option<()> {
        let cell = self.game.board().would_flag(played)?;
        let ends_up_right = self.last_layout.as_ref().is_some_and(|layout| layout.is_mine(cell));
        if self.is_mine(cell) || ends_up_right || !self.wrong_flags.insert(cell) {
            return None;
        }
        let analysis = self.analysis(Depth::Odds).await?;
        let (flags, effort) = (self.game.board().flags().collect(), &mut self.effort);
        let explanation = Tutor::new(&analysis, &flags, effort).await.explain(cell, effort).await;
        self.review.findings.push(Finding {
            kind: FindingKind::WrongFlag,
            millis,
            moments_before: self.place,
            cell: Some(cell),
            odds: analysis.odds(cell),
            pattern: explanation.map(|explanation| explanation.pattern),
            fate: None,
            question: Question::Cell(cell),
        });
        Some(())
    }

    async fn note_a_pause(&mut self, pause: ThinkingPause) -> Option<()> {
        let analysis = self.analysis(Depth::Odds).await?;
        let near = self.game.board().last_move().unwrap_or_default();
        let (flags, effort) = (self.game.board().flags().collect(), &mut self.effort);
        let easiest = Tutor::new(&analysis, &flags, effort).await.easiest_safe(near, effort).await;
        self.review.findings.push(Finding {
            kind: FindingKind::Pause { millis: pause.millis },
            millis: pause.began,
            moments_before: self.place,
            cell: easiest.as_ref().map(|explanation| explanation.cell),
            odds: None,
            pattern: easiest.map(|explanation| explanation.pattern),
            fate: None,
            question: Question::SafeCell { near },
        });
        Some(())
    }
}
