//! Where a review stands. It lasts while a lesson or the best line borrows the board.

use akna_clicks::Waste;
use akna_field::Position;
use akna_teaching::Finding;
use bevy::prelude::Resource;

use crate::click_study::ClickStudy;
use crate::viewer::Viewer;

#[derive(Resource, Clone, Copy, Default)]
pub struct ReviewState {
    pub stage: ReviewStage,
    /// The index of the chosen finding.
    pub moment: Option<usize>,
    /// The index of the chosen wasted click.
    pub waste: Option<usize>,
    /// The cell that the view has last gone to, and whether its moment was being tried.
    pub place_in_view: Option<(Position, bool)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum ReviewStage {
    /// A moment will be chosen as soon as the review is worked out.
    #[default]
    Opening,
    Browsing,
    /// The chosen moment will be explained as soon as the board has reached it.
    Explaining,
    /// The player looks for a good move in the chosen moment's position.
    Trying,
    /// The wasted clicks are shown, in place of the moments.
    Clicks,
}

impl ReviewState {
    pub fn chosen_waste<'a>(&self, study: &'a ClickStudy) -> Option<&'a Waste> {
        study.waste().get(self.waste?)
    }

    pub fn finding<'a>(&self, viewer: &'a Viewer) -> Option<&'a Finding> {
        viewer.findings().get(self.moment?)
    }
}
