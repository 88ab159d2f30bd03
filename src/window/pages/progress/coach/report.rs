//! What the overview says of one board. It is worked out when the games change, not in each frame.

use akna_coach::{Account, Assessment, Change, Example, RECENT_GAMES, TimeCost, Trend, Weakness};
use akna_field::Level;
use akna_language::{Text, text};
use akna_storage::{Column, Kind, Record, Training};
use jiff::{SignedDuration, Timestamp};

use crate::coaching::{Import, Train};
use crate::pages::progress::plot::WinPlot;
use crate::stored_replays::ReplayPlace;

pub const COSTS_SHOWN: usize = 3;
/// The moment that is shown is the dearest of so many of the latest.
const EXAMPLES_TO_CHOOSE_FROM: usize = 10;
const MONTH: SignedDuration = SignedDuration::from_hours(30 * 24);

pub struct CoachReport {
    pub headline: Headline,
    pub assessment: Assessment,
    pub costs: Vec<ShownCost>,
    /// The weaknesses that were trained in the last month.
    pub trained: Vec<(Weakness, Change)>,
}

pub struct Headline {
    /// What the seconds are the average of, and those. `None` without a win.
    pub average: Option<(Text, f64)>,
    pub best_millis: Option<u32>,
    pub games_won: Text,
    /// Imported games have no dates, and so neither of these.
    pub course: Option<(Trend, WinPlot)>,
}

pub struct ShownCost {
    pub cost: TimeCost,
    pub example: Option<(ReplayPlace, Example)>,
    /// Against the games before the recent ones.
    pub change: Change,
    pub train: Train,
}

/// The games that the report on a kind is about: the recent ones, and as many to compare with.
pub fn games_to_read(records: &[Record], kind: Kind) -> Vec<Record> {
    let of_the_kind = records.iter().rev().filter(|record| record.kind() == kind);
    let mut games = Vec::from_iter(of_the_kind.take(2 * RECENT_GAMES).copied());
    games.reverse();
    games
}

impl CoachReport {
    /// `games` are those of [`games_to_read`] that have an account.
    pub fn of_own_games(
        records: &[Record],
        kind: Kind,
        games: &[(Record, Account)],
        drills: &[Training],
    ) -> Self {
        let accounts = Vec::from_iter(games.iter().map(|(_, account)| account));
        let (earlier, recent) = accounts.split_at(accounts.len().saturating_sub(RECENT_GAMES));
        let place_of = |game: usize| ReplayPlace::Record(games[earlier.len() + game].0);
        let month_ago = akna_storage::now() - MONTH;
        let headline = Headline::of_own_games(records, kind, month_ago);
        let assessment = Assessment::of(recent);
        let mut report =
            Self::of(headline, assessment, kind.choice.level, recent, earlier, &place_of);

        for &Training { date, level, weakness } in drills {
            let is_the_first = report.trained.iter().all(|&(it, _)| it != weakness);
            if level == kind.choice.level && date >= month_ago && is_the_first {
                let (before, since) =
                    accounts.split_at(games.partition_point(|it| it.0.date <= date));
                report.trained.push((weakness, Change::of(weakness, before, since)));
            }
        }
        report
    }

    pub fn of_imported_games(import: &Import, level: Level) -> Self {
        let games = import.accounts.iter().filter(|(_, account)| account.level == level);
        let (files, accounts): (Vec<usize>, Vec<&Account>) = games.map(|it| (it.0, &it.1)).unzip();
        let place_of = |game: usize| ReplayPlace::Imported(import.files.clone(), files[game]);
        let assessment = Assessment::of(&accounts);
        let headline = Headline::of_imported_games(&accounts, &assessment);
        Self::of(headline, assessment, level, &accounts, &[], &place_of)
    }

    fn of(
        headline: Headline,
        assessment: Assessment,
        level: Level,
        recent: &[&Account],
        earlier: &[&Account],
        place_of: &dyn Fn(usize) -> ReplayPlace,
    ) -> Self {
        let shown = |&cost: &TimeCost| {
            let weakness = cost.weakness;
            let latest = recent.iter().enumerate().rev().filter_map(|(game, account)| {
                Some((game, account.charge_for(weakness)?.example.as_ref()?))
            });
            let excerpts = latest.clone().take(RECENT_GAMES).map(|it| it.1.excerpt.clone());
            let dearest = latest.take(EXAMPLES_TO_CHOOSE_FROM).max_by_key(|it| it.1.millis);
            ShownCost {
                cost,
                example: dearest.map(|(game, example)| (place_of(game), example.clone())),
                change: Change::of(weakness, earlier, recent),
                train: Train { weakness, level, excerpts: excerpts.collect() },
            }
        };
        let costs = assessment.costs.iter().take(COSTS_SHOWN).map(shown).collect();
        Self { headline, assessment, costs, trained: Vec::new() }
    }
}

impl Headline {
    fn of_own_games(records: &[Record], kind: Kind, month_ago: Timestamp) -> Self {
        let games = Vec::from_iter(records.iter().filter(|it| it.kind() == kind && !it.assisted));
        let wins = Vec::from_iter(games.iter().copied().filter(|game| game.is_won()));
        let seconds = Vec::from_iter(wins.iter().map(|win| win.measures.seconds()));
        let trend = Trend::of(&seconds, wins.partition_point(|win| win.date <= month_ago));
        let plotted = wins[wins.len().saturating_sub(RECENT_GAMES)..].iter().copied();
        let recent = &games[games.len().saturating_sub(RECENT_GAMES)..];
        let won = recent.iter().filter(|game| game.is_won()).count();
        Self {
            average: trend.map(|it| (text!("coach-last-wins", wins = it.wins), it.seconds)),
            best_millis: wins.iter().map(|win| win.measures.millis).min(),
            games_won: text!("coach-last-games-won", wins = won, games = recent.len()),
            course: trend.map(|trend| (trend, WinPlot::of(plotted, Column::Time))),
        }
    }

    fn of_imported_games(accounts: &[&Account], assessment: &Assessment) -> Self {
        let wins = accounts.iter().filter(|game| game.is_won() && !game.had_help);
        let caption = text!("coach-imported-wins", wins = assessment.losses.wins);
        Self {
            average: assessment.seconds_of_a_win.map(|seconds| (caption, seconds)),
            best_millis: wins.map(|win| win.millis).min(),
            games_won: assessment.losses.in_words(),
            course: None,
        }
    }
}
