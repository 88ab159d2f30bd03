//! The lessons in the window's language, and whether a newcomer is to be offered them.

use akna_game::Phase;
use akna_language::Text;
use akna_learning::Course;
use akna_platform::{AssetLayers, Store};
use bevy::prelude::*;

use super::Teacher;
use crate::notices::Notices;
use crate::preferences::Words;
use crate::session::Showing;

pub(super) fn plugin(app: &mut App) {
    let mut store = app.world_mut().resource_mut::<Store>();
    let is_new_here = !store.has_records() && !store.progress().has_begun();
    app.init_resource::<ActiveCourse>()
        .insert_resource(LearnOffer(is_new_here))
        .add_observer(|_: On<CourseWasLoaded>, mut teacher: Teacher| teacher.follow_the_course())
        .add_systems(OnEnter(Phase::Won), withdraw_the_offer.run_if(in_state(Showing::Live)));
}

#[derive(Resource, Default, Deref)]
pub struct ActiveCourse {
    #[deref]
    course: Course,
    /// About the files that could not be used.
    complaints: Vec<Text>,
}

/// It stands beside the tip of an untouched board, until a first win or a first exercise is passed.
#[derive(Resource)]
pub struct LearnOffer(pub bool);

#[derive(Event)]
struct CourseWasLoaded;

/// `Words` change with the language, and with any file of the assets.
pub(in crate::coach) fn load(
    mut commands: Commands,
    words: Res<Words>,
    layers: Res<AssetLayers>,
    mut active: ResMut<ActiveCourse>,
    mut notices: ResMut<Notices>,
) {
    if !words.is_changed() {
        return;
    }
    let mut complaints = Vec::new();
    let course = Course::load(&layers.files(), words.language(), &mut complaints);
    // A file that has been mended is no longer worth a notice.
    notices.withdraw(&active.complaints);
    complaints.iter().rev().for_each(|complaint| notices.add(complaint.clone()));
    *active = ActiveCourse { course, complaints };
    commands.trigger(CourseWasLoaded);
}

fn withdraw_the_offer(mut offer: ResMut<LearnOffer>) {
    offer.0 = false;
}
