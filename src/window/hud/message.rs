//! Decides what the HUD says about the game, besides its result.

use akna_game::Phase;
use akna_language::{Text, text};
use akna_teaching::{Explanation, FindingKind};

use super::Hud;
use super::answer::PageView;
use super::figures::Figure;
use super::result::summary_of;
use super::situation::Situation;
use crate::action::Action;
use crate::replay::Source;

/// On a board with more cells than this, a newcomer needs to hear of the zoom.
const MANY_CELLS: usize = 1500;
/// In letters.
const LONGEST_NAME: usize = 36;

#[derive(Clone, Default)]
pub struct Message {
    pub page: Option<PageView>,
    pub text: String,
    pub claim: Claim,
    pub has_notices: bool,
    pub track: Option<Track>,
    /// A tip with a button beside it, which begins this lesson.
    pub offers: Option<String>,
    /// One of the notices has buttons below it, which keep the player's data safe.
    pub offers_a_backup: bool,
}

/// What a message may do to the board, where there is no room for both.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Claim {
    /// A tip is left out.
    #[default]
    Nothing,
    /// A notice comes unasked, so it lies over the board, which stays where it is.
    Cover,
    /// The board draws back for what the player asked for.
    Room,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Track {
    Timeline,
    /// Of long work, 0 to 1.
    Progress(f32),
}

impl Message {
    pub fn new(hud: &Hud, situation: &Situation, odds_can_be_read: bool) -> Self {
        let news = news(situation, odds_can_be_read);
        // A review shows the position before its moment, where that would be about the wrong move.
        let is_misleading =
            |it: &&Text| situation.is_reviewing() && **it == text!("you-were-spared");
        let notices = situation.notices.texts().iter().filter(|notice| !is_misleading(notice));
        let offers_a_backup = situation.notices.texts().contains(&text!("backup-offer"));
        let notices = Self { offers_a_backup, ..Self::of_notices(hud, notices) };
        let reading = situation.advice.reading().filter(|_| !situation.activity.is_paused());
        let page = match situation.practice_card() {
            Some(card) => Some(PageView::of_practice(hud, card, situation)),
            None => reading.map(|reading| PageView::new(hud, reading, &situation.course)),
        };
        if page.is_some() {
            return Self { page, claim: Claim::Room, ..notices };
        }
        let track = match situation.activity.is_replay() && !situation.is_reviewing() {
            true => Some(Track::Timeline),
            false => {
                situation.progress().filter(|_| !situation.has_a_result()).map(Track::Progress)
            }
        };
        if news.is_empty() && !notices.has_notices {
            let text = tip(situation).map(|tip| hud.say(tip)).unwrap_or_default();
            let first_lesson = situation.course.lessons().first().map(|lesson| lesson.id.clone());
            let offers = first_lesson.filter(|_| situation.offers_to_learn());
            return Self { text, track, offers, ..notices };
        }
        let claim = if news.is_empty() { Claim::Cover } else { Claim::Room };
        let lines = news.into_iter().map(|line| hud.say(line)).chain([notices.text]);
        let text = Vec::from_iter(lines).join("\n").trim_end().into();
        Self { text, claim, track, ..notices }
    }

    pub fn of_notices<'a>(hud: &Hud, notices: impl IntoIterator<Item = &'a Text>) -> Self {
        let notices = Vec::from_iter(notices.into_iter().map(|notice| hud.say(notice.clone())));
        let text = notices.join("\n");
        let claim = if notices.is_empty() { Claim::Nothing } else { Claim::Cover };
        Self { text, claim, has_notices: !notices.is_empty(), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.page.is_none() && self.text.is_empty() && self.track.is_none()
    }
}

fn news(situation: &Situation, odds_can_be_read: bool) -> Vec<Text> {
    let Situation { board, advice, activity, .. } = situation;
    if board.phase() == Phase::Dealing {
        return vec![text!("dealing")];
    }
    // The verdict on a loss is in the result's card.
    if activity.is_paused() || situation.has_a_result() {
        return Vec::new();
    }
    let mut news = Vec::new();
    if let Some(prompt) = prompt(situation) {
        return vec![prompt];
    } else if activity.is_replay() {
        news.extend((!situation.is_reviewing()).then(|| about_the_replay(situation)));
    } else if board.phase() == Phase::Playing && board.tally.remaining == 0 {
        news.push(text!("flags-are-missing", mines = board.tally.mines_left));
    }
    if situation.solver_is_playing() {
        news.push(solvers_step(situation));
    }
    if advice.shows_odds && !board.phase().is_over() && !odds_can_be_read {
        news.push(text!("odds-zoom-in"));
    }
    news.extend(advice.sentence().cloned());
    if news.is_empty() && advice.odds().is_some_and(|odds| !odds.exact) {
        news.extend(advice.words());
    }
    news
}

/// What the player is to do next, where a click on a cell is no move.
fn prompt(situation: &Situation) -> Option<Text> {
    if situation.activity.is_asking() {
        Some(if situation.touch.in_use { text!("ask-by-touch") } else { text!("ask-by-mouse") })
    } else {
        (situation.is_trying() && situation.advice.page().is_none()).then(|| text!("try-prompt"))
    }
}

fn solvers_step(situation: &Situation) -> Text {
    let Some(answer) = situation.advice.answer() else { return text!("solver-is-playing") };
    match &answer.explanation {
        Some(Explanation { pattern, .. }) => {
            text!("solver-uses", pattern = pattern.name(), grade = pattern.grade().name())
        }
        None if situation.board.tally.turn > 1 => text!("solver-guesses"),
        None => text!("solver-is-playing"),
    }
}

/// Whose it is, and then its result or what its timeline shows.
fn about_the_replay(situation: &Situation) -> Text {
    let source = situation.viewer.source();
    let file = match source {
        Source::BestLine { .. } => {
            let (done, all) = (situation.board.recording(), situation.viewer.recording());
            return text!("best-line-at", click = done.moments.len(), clicks = all.moments.len());
        }
        Source::File { name, .. } => Some(name.clone()),
        Source::Own | Source::Record => None,
    };
    let names = source.stated(&situation.preferences.player).player.into_iter().chain(file);
    let names = Vec::from_iter(names.map(|name| shortened(&name))).join(" · ");
    let rest = match &situation.outcome.measures {
        Some(measures) => {
            let fewest = Figure::fewest(situation.clicks.fewest()).value;
            text!("result-fewest", result = summary_of(measures), fewest = fewest)
        }
        None => legend(situation),
    };
    if names.is_empty() { rest } else { text!("replay-of", names = names, rest = rest) }
}

fn shortened(name: &str) -> String {
    let letters = Vec::from_iter(name.chars());
    match letters.len().checked_sub(LONGEST_NAME) {
        None | Some(0) => name.into(),
        // The end of a file's name tells its format.
        Some(_) => letters[..LONGEST_NAME - 9]
            .iter()
            .chain(&['…'])
            .chain(&letters[letters.len() - 8..])
            .collect(),
    }
}

fn legend(situation: &Situation) -> Text {
    let Some(review) = situation.review.result() else { return text!("review-under-way") };
    let count = |is_counted: fn(FindingKind) -> bool| {
        review.findings.iter().filter(|finding| is_counted(finding.kind)).count()
    };
    let forced = count(|kind| matches!(kind, FindingKind::ForcedGuess { .. }));
    text!("replay-legend", forced = forced, mistakes = count(FindingKind::is_a_mistake))
}

fn tip(situation: &Situation) -> Option<Text> {
    let (board, by_touch) = (&situation.board, situation.touch.in_use);
    match board.phase() {
        _ if situation.activity.is_paused() => {
            Some(match situation.preferences.keys_of(Action::Pause).first().filter(|_| !by_touch) {
                Some(key) => text!("tip-paused", key = key.label()),
                None => text!("tip-paused-touch"),
            })
        }
        _ if situation.is_reviewing() => situation.advice.words(),
        Phase::Won | Phase::Lost if by_touch => Some(text!("tip-next-touch")),
        Phase::Won | Phase::Lost => Some(text!("tip-next")),
        _ if situation.advice.words().is_some() => situation.advice.words(),
        Phase::Ready if situation.can_take_back() && board.start().is_some() => {
            Some(text!("tip-start-or-take-back"))
        }
        Phase::Ready if situation.can_take_back() => Some(text!("tip-take-back")),
        Phase::Ready if board.start().is_some() => Some(text!("tip-start")),
        Phase::Ready if board.grid().cells() > MANY_CELLS => {
            Some(if by_touch { text!("tip-zoom-touch") } else { text!("tip-zoom") })
        }
        Phase::Ready if by_touch => Some(text!("tip-touch")),
        Phase::Ready => Some(text!("tip-mouse")),
        _ => board.tally.assisted.then(|| text!("tip-assisted")),
    }
}
