//! The lessons in the window's language, and the event that begins practice.

use akna_game::Queue;
use akna_language::Text;
use akna_learning::Course;
use akna_platform::AssetLayers;
use bevy::prelude::*;

use crate::action::Action;
use crate::frame::FrameSystems;
use crate::notices::Notices;
use crate::preferences::Words;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ActiveCourse>()
        .add_observer(begin_a_lesson)
        .add_systems(Update, load.after(FrameSystems::Review).before(FrameSystems::Background));
}

/// Send it with `Queue::trigger`.
#[derive(Event, Clone, Debug)]
pub enum Practise {
    /// The lesson with this id.
    Lesson(String),
    Puzzles,
    Mistakes,
}

#[derive(Resource, Default, Deref)]
pub struct ActiveCourse {
    #[deref]
    course: Course,
    /// About the files that could not be used.
    complaints: Vec<Text>,
}

#[derive(Event)]
pub struct CourseWasLoaded;

fn begin_a_lesson(action: On<Action>, course: Res<ActiveCourse>, mut queue: ResMut<Queue>) {
    if let Action::Lesson(index) = *action
        && let Some(lesson) = course.lessons().get(index)
    {
        queue.trigger(Practise::Lesson(lesson.id.clone()));
    }
}

/// `Words` change with the language, and with any file of the assets.
fn load(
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
