//! The status in the window's title, and for a screen reader.

use bevy::prelude::*;

use super::situation::Situation;
use crate::game::{Board, Phase, Sight};
use crate::language::{Text, text};
use crate::window::frame::FrameSystems;
use crate::window::input::Cursor;
use crate::window::notices::NoticeSystems;
use crate::window::platform::AnnounceStatus;
use crate::window::preferences::Words;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_status.in_set(FrameSystems::Announce).after(NoticeSystems));
}

/// The title, and then what is only spoken.
fn texts_of(situation: &Situation) -> Vec<Text> {
    let Situation { board, cursor, .. } = situation;
    let mut texts = vec![match board.phase() {
        Phase::Won => text!("title-won"),
        Phase::Lost => text!("title-lost"),
        _ => text!("title-playing", remaining = board.tally.remaining, turn = board.tally.turn),
    }];
    if let times @ 1.. = board.milestones.times_spared {
        texts[0] = text!("title-spared", title = texts[0].clone(), times = times);
    }
    if cursor.is_shown && situation.activity.is_playing() {
        texts.push(describe_cursor(cursor, board));
    }
    texts.extend(situation.advice.words());
    texts.extend(situation.practice_card().map(|card| card.sentence));
    texts.extend_from_slice(situation.notices.texts());
    texts
}

fn show_status(
    mut commands: Commands,
    situation: Situation,
    words: Res<Words>,
    mut window: Single<&mut Window>,
    mut shown: Local<Vec<Text>>,
) {
    let texts = texts_of(&situation);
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
