//! Decides what the HUD says about the game, besides its result.

use super::Hud;
use super::result::summary_of;
use super::situation::Situation;
use crate::game::Phase;
use crate::language::{Text, text};
use crate::window::action::Action;
use crate::window::coach::Guess;

/// On a board with more cells than this, a newcomer needs to hear of the zoom.
const MANY_CELLS: usize = 1500;

#[derive(Clone, Default)]
pub struct Message {
    pub text: String,
    pub claim: Claim,
    pub has_notices: bool,
    pub track: Option<Track>,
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
        let notices = Self::of_notices(hud, situation.notices.texts());
        let track = match situation.activity.is_replay() {
            true => Some(Track::Timeline),
            false => {
                situation.progress().filter(|_| !situation.has_a_result()).map(Track::Progress)
            }
        };
        if news.is_empty() && !notices.has_notices {
            let text = tip(situation).map(|tip| hud.say(tip)).unwrap_or_default();
            return Self { text, track, ..notices };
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
        Self { text, claim, has_notices: !notices.is_empty(), track: None }
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.track.is_none()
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
    if activity.is_replay() {
        let [forced, needless] = [Guess::Forced, Guess::Needless]
            .map(|kind| situation.review.guesses.iter().filter(|guess| guess.1 == kind).count());
        let legend = text!("replay-legend", forced = forced, needless = needless);
        news.push(situation.outcome.measures.as_ref().map_or(legend, summary_of));
    } else if board.phase() == Phase::Playing && board.tally.remaining == 0 {
        news.push(text!("flags-are-missing", mines = board.tally.mines_left));
    }
    if advice.shows_odds && !board.phase().is_over() && !odds_can_be_read {
        news.push(text!("odds-zoom-in"));
    }
    news.extend(advice.counsel_in_words().cloned());
    if news.is_empty() && advice.odds().is_some_and(|odds| !odds.exact) {
        news.extend(advice.words());
    }
    news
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
        Phase::Won | Phase::Lost if by_touch => Some(text!("tip-next-touch")),
        Phase::Won | Phase::Lost => Some(text!("tip-next")),
        _ if situation.solver_is_playing() => Some(text!("solver-is-playing")),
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
