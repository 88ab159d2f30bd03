//! The status in the window's title, and for a screen reader.

use bevy::prelude::*;

use super::WindowSystems;
use super::advice::Advice;
use super::input::Cursor;
use super::notices::Notices;
use super::platform::Host;
use super::session::Attention;
use super::settings::Words;
use crate::game::{Board, Phase, Sight};
use crate::language::{Text, text};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_status.in_set(WindowSystems::Show));
}

fn show_status(
    board: Board,
    cursor: Res<Cursor>,
    words: Res<Words>,
    notices: Res<Notices>,
    advice: Res<Advice>,
    attention: Attention,
    host: NonSend<Host>,
    mut window: Single<&mut Window>,
    mut shown: Local<Vec<Text>>,
) {
    let title = match board.phase() {
        Phase::Won => text!("title-won"),
        Phase::Lost => text!("title-lost"),
        _ => text!("title-playing", remaining = board.tally.remaining, turn = board.tally.turn),
    };
    let cell =
        (cursor.is_shown && attention.is_on_the_game()).then(|| describe_cursor(&cursor, &board));
    let rest = cell.into_iter().chain(advice.words()).chain(notices.texts().iter().cloned());
    let status: Vec<_> = [title].into_iter().chain(rest).collect();
    if *shown != status || words.is_changed() {
        let said: Vec<_> = status.iter().map(|text| words.say(text)).collect();
        window.title.clone_from(&said[0]);
        host.set_status(&said[0], &said.join(" · "), words.language());
        *shown = status;
    }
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
