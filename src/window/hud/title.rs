//! The status in the window's title, and for a screen reader.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::{Board, Phase, Sight};
use crate::language::{Text, text};
use crate::window::coach::Advice;
use crate::window::frame::FrameSystems;
use crate::window::input::Cursor;
use crate::window::notices::{NoticeSystems, Notices};
use crate::window::platform::AnnounceStatus;
use crate::window::preferences::Words;
use crate::window::session::Activity;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_status.in_set(FrameSystems::Announce).after(NoticeSystems));
}

#[derive(SystemParam)]
struct Status<'w, 's> {
    board: Board<'w, 's>,
    cursor: Res<'w, Cursor>,
    advice: Res<'w, Advice>,
    notices: Res<'w, Notices>,
    activity: Activity<'w>,
}

impl Status<'_, '_> {
    /// The title, and then what is only spoken.
    fn texts(&self) -> Vec<Text> {
        let tally = &self.board.tally;
        let mut texts = vec![match self.board.phase() {
            Phase::Won => text!("title-won"),
            Phase::Lost => text!("title-lost"),
            _ => text!("title-playing", remaining = tally.remaining, turn = tally.turn),
        }];
        if let times @ 1.. = self.board.milestones.times_spared {
            texts[0] = text!("title-spared", title = texts[0].clone(), times = times);
        }
        if self.cursor.is_shown && self.activity.is_playing() {
            texts.push(describe_cursor(&self.cursor, &self.board));
        }
        texts.extend(self.advice.words());
        texts.extend_from_slice(self.notices.texts());
        texts
    }
}

fn show_status(
    mut commands: Commands,
    status: Status,
    words: Res<Words>,
    mut window: Single<&mut Window>,
    mut shown: Local<Vec<Text>>,
) {
    let texts = status.texts();
    if *shown == texts && !words.is_changed() {
        return;
    }
    let said: Vec<_> = texts.iter().map(|text| words.say(text)).collect();
    let (title, spoken) = (said[0].clone(), said.join(" · "));
    window.title.clone_from(&title);
    commands.trigger(AnnounceStatus { title, spoken, language: words.language() });
    *shown = texts;
}

fn describe_cursor(cursor: &Cursor, board: &Board) -> Text {
    let at = cursor.position(board);
    let sight = match board.sight(at) {
        Sight::Number(count) => text!("sight-number", count = count),
        Sight::Hidden | Sight::Question => text!("sight-hidden"),
        Sight::Flag | Sight::WrongFlag => text!("sight-flag"),
        Sight::Mine | Sight::FlaggedMine | Sight::Hit => text!("sight-mine"),
    };
    let [row, column] = at.counted_from_one();
    text!("cursor-at", row = row, column = column, sight = sight)
}
