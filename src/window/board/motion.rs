//! The motion that the HUD draws over the tiles: flags that land, and the blast of a mine.

use std::time::Duration;

use akna_field::Position;
use akna_game::{Board, Report, Sight};
use akna_platform::{Clock, RedrawSchedule};
use bevy::prelude::*;

use crate::frame::FrameSystems;
use crate::preferences::Preferences;

const LANDING_TIME: Duration = Duration::from_millis(140);
const BLAST_TIME: Duration = Duration::from_millis(450);
/// The number of motions is limited, because a jump in a replay sets thousands of flags.
const MOST_AT_ONCE: usize = 32;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Motions>().add_systems(Update, follow.in_set(FrameSystems::Paint));
}

#[derive(Resource, Default, Deref)]
pub struct Motions(Vec<Motion>);

pub struct Motion {
    pub kind: MotionKind,
    pub position: Position,
    /// From 0 to 1.
    pub progress: f32,
    began: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MotionKind {
    Landing,
    Blast,
}

impl MotionKind {
    /// What the cell must look like for the motion to begin, and to go on.
    fn suits(self, sight: Sight) -> bool {
        sight == if self == Self::Landing { Sight::Flag } else { Sight::Hit }
    }
}

fn follow(
    mut reports: MessageReader<Report>,
    board: Board,
    clock: Res<Clock>,
    preferences: Res<Preferences>,
    redraw: Res<RedrawSchedule>,
    mut motions: ResMut<Motions>,
) {
    let now = clock.now();
    let begin = |kind, position| Motion { kind, position, progress: 0.0, began: now };
    for report in reports.read().filter(|_| !preferences.reduced_motion) {
        match report {
            Report::Started => motions.0.clear(),
            Report::Marked(position) => motions.0.push(begin(MotionKind::Landing, *position)),
            Report::Opened(cells) => {
                let clicked = cells.iter().take_while(|cell| cell.ring == 0);
                motions.0.extend(clicked.map(|cell| begin(MotionKind::Blast, cell.position)));
            }
            _ => {}
        }
    }
    motions.0.retain_mut(|motion| {
        let length = if motion.kind == MotionKind::Landing { LANDING_TIME } else { BLAST_TIME };
        motion.progress = (now - motion.began).div_duration_f32(length);
        motion.progress < 1.0 && motion.kind.suits(board.sight(motion.position))
    });
    motions.0.truncate(MOST_AT_ONCE);
    if !motions.is_empty() {
        redraw.stay_awake();
    }
}
