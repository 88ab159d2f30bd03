//! What a screen reader gets: all that is on the screen as a list, and what has just been said.

use bevy::prelude::*;
use serde::Serialize;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outline>().init_resource::<Speech>().add_message::<ReaderRequest>();
}

#[derive(Resource, Default, PartialEq)]
pub struct Outline {
    /// Without a screen reader it stays empty. A page cannot tell, and always wants it.
    pub is_wanted: bool,
    /// In the order of reading. The first is the screen itself: the board, or a dialog.
    pub items: Vec<OutlineItem>,
    /// The item that has the keys.
    pub focus: u64,
    /// Tab has been to every control.
    pub is_at_the_end: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct OutlineItem {
    #[serde(serialize_with = "as_text")]
    pub id: u64,
    pub role: Role,
    pub name: String,
    pub description: String,
    pub is_on: Option<bool>,
    /// Left, top, width and height, in logical pixels.
    pub place: [f32; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Role {
    Screen,
    Heading,
    Text,
    /// A value that explains itself.
    Figure,
    Button,
    Switch,
    /// One of a few.
    Choice,
    Field,
    /// A cell of the board. To press it is to tap it, and it never has the focus.
    Cell,
}

/// JavaScript's numbers are too short for an id.
fn as_text<S: serde::Serializer>(id: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(id)
}

/// What a screen reader does to an [`OutlineItem`], by its id.
#[derive(Message, Clone, Copy)]
pub enum ReaderRequest {
    Focus(u64),
    Press(u64),
}

#[derive(Resource, Default)]
pub struct Speech(String);

impl Speech {
    /// A reader speaks only a change, so the same words get a space that it does not speak.
    pub fn say(&mut self, words: String) {
        self.0 = if words == self.0 { words + "\u{a0}" } else { words };
    }

    pub fn text(&self) -> &str {
        &self.0
    }
}
