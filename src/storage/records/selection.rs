//! Some of the records: their totals and bests, the course of their wins, and their list in any order.

use std::collections::BTreeMap;

use super::{Kind, Record, Summary};

/// What games are ranked by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Column {
    #[default]
    Date,
    Time,
    Bbbv,
    Speed,
    Efficiency,
}

impl Column {
    pub const ALL: [Self; 5] = [Self::Date, Self::Time, Self::Bbbv, Self::Speed, Self::Efficiency];
    /// The columns in which a game can be the best.
    pub const CONTESTED: [Self; 3] = [Self::Time, Self::Speed, Self::Efficiency];

    /// A game that was not won has no time to compare.
    pub fn value(self, record: &Record) -> Option<f64> {
        let measures = &record.measures;
        match self {
            Self::Date => Some(record.date.as_second() as f64),
            Self::Time => record.is_won().then(|| measures.seconds()),
            Self::Bbbv => Some(measures.bbbv as f64),
            Self::Speed => measures.bbbv_per_second(),
            Self::Efficiency => measures.efficiency(),
        }
    }

    /// Lower is better, later or larger. No value is below 0, so its bits keep its order.
    fn rank(self, record: &Record) -> Option<u64> {
        let bits = self.value(record)?.to_bits();
        Some(if self == Self::Time { bits } else { !bits })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// `None` for every kind.
    pub kind: Option<Kind>,
    pub only_without_flags: bool,
}

/// Which of the selected games a list shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listed {
    #[default]
    All,
    Won,
    NotWon,
    /// The fastest win on each 3BV, of each kind.
    BestOfEachBbbv,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    pub listed: Listed,
    pub column: Column,
    pub is_reversed: bool,
}

/// Games go by their places among the records, which run oldest first.
#[derive(Default)]
pub struct Selection {
    games: Vec<usize>,
    /// The wins without help, which alone count in the figures below.
    pub wins: Vec<usize>,
    pub summary: Summary,
    /// In the order of [`Column::CONTESTED`].
    pub bests: [Option<usize>; 3],
    /// In the order of `LossCause::ALL`.
    pub causes: [usize; 3],
}

impl Selection {
    pub fn of(records: &[Record], filter: Filter) -> Self {
        let mut selection = Self::default();
        for (place, record) in records.iter().enumerate() {
            let is_of_the_kind = filter.kind.is_none_or(|kind| kind == record.kind());
            if !is_of_the_kind || (filter.only_without_flags && record.has_flagged) {
                continue;
            }
            selection.games.push(place);
            if !record.assisted {
                selection.summary.count(record);
                selection.wins.extend(record.is_won().then_some(place));
                record.cause.inspect(|&cause| selection.causes[cause as usize] += 1);
            }
        }
        selection.bests = Column::CONTESTED.map(|column| {
            let ranks =
                selection.wins.iter().filter_map(|&it| Some((column.rank(&records[it])?, it)));
            ranks.min().map(|(_, place)| place)
        });
        selection
    }

    /// The best, the latest or the largest first. Games without a value come last either way.
    pub fn list(&self, records: &[Record], listing: Listing) -> Vec<usize> {
        let mut games = self.games.clone();
        match listing.listed {
            Listed::All => {}
            Listed::Won => games.retain(|&game| records[game].is_won()),
            Listed::NotWon => games.retain(|&game| !records[game].is_won()),
            Listed::BestOfEachBbbv => games = self.best_of_each_bbbv(records),
        }
        // Of two games in one second, the one that was stored later is the later.
        if listing.column == Column::Date && !listing.is_reversed {
            games.reverse();
        }
        games.sort_by_cached_key(|&game| {
            let rank = listing.column.rank(&records[game]);
            (rank.is_none(), rank.map_or(0, |rank| if listing.is_reversed { !rank } else { rank }))
        });
        games
    }

    fn best_of_each_bbbv(&self, records: &[Record]) -> Vec<usize> {
        let mut bests = BTreeMap::new();
        for &win in &self.wins {
            let best =
                bests.entry((records[win].measures.bbbv, records[win].kind())).or_insert(win);
            if records[win].measures.millis < records[*best].measures.millis {
                *best = win;
            }
        }
        bests.into_values().collect()
    }
}
