//! The records, sorted and filtered as the player has chosen.

use std::collections::BTreeSet;

use akna_field::Level;
use akna_storage::{Column, Filter, Kind, Listing, Record, Selection};
use bevy::prelude::Resource;

use super::coach::Overview;
use super::plot::WinPlot;

/// What the player has chosen to see. It lasts while a replay is watched.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct ProgressChoices {
    pub tab: ProgressTab,
    pub filter: Filter,
    /// The overview is of the imported games on this board, and not of the filter's kind.
    pub imported: Option<Level>,
    pub listing: Listing,
    pub plotted: Column,
    pub page: usize,
    pub shows_the_kinds: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ProgressTab {
    Overview,
    Records,
    Games,
    Data,
}

impl ProgressChoices {
    pub fn for_the_kind(kind: Option<Kind>) -> Self {
        let (filter, listing) = (Filter { kind, ..Filter::default() }, Listing::default());
        let (tab, plotted) = (ProgressTab::Overview, Column::Time);
        Self { tab, filter, imported: None, listing, plotted, page: 0, shows_the_kinds: false }
    }
}

/// It is worked out when the page opens or a choice changes, not in each frame.
#[derive(Resource, Default)]
pub struct GameHistory {
    pub records: Vec<Record>,
    pub kinds: BTreeSet<Kind>,
    pub shown: Option<ProgressChoices>,
    pub selection: Selection,
    /// Indices of records.
    pub list: Vec<usize>,
    pub plot: WinPlot,
    pub overview: Overview,
}

impl GameHistory {
    pub fn of(records: Vec<Record>) -> Self {
        let mut kinds = BTreeSet::new();
        kinds.extend(records.iter().map(Record::kind));
        Self { records, kinds, ..Self::default() }
    }

    pub fn follow(&mut self, choices: &mut ProgressChoices) {
        let before = self.shown;
        let is_new = before.is_none_or(|before| before.filter != choices.filter);
        if is_new {
            self.selection = Selection::of(&self.records, choices.filter);
        }
        if is_new || before.is_some_and(|before| before.listing != choices.listing) {
            self.list = self.selection.list(&self.records, choices.listing);
            choices.page = if before.is_some() { 0 } else { choices.page };
        }
        if is_new || before.is_some_and(|before| before.plotted != choices.plotted) {
            let wins = self.selection.wins.iter().map(|&win| &self.records[win]);
            self.plot = WinPlot::of(wins, choices.plotted);
        }
        self.shown = Some(*choices);
    }
}
