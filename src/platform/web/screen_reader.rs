//! Hands the [`Outline`] and what is said to the page.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use serde::Serialize;

use super::page;
use crate::{Outline, OutlineItem, Speech};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Outline { is_wanted: true, ..default() }).add_systems(
        Last,
        (
            show_the_changes.run_if(resource_changed::<Outline>),
            announce.run_if(resource_changed::<Speech>),
        ),
    );
}

/// A move changes few of the board's hundreds of items, so the others are not sent again.
#[derive(Serialize)]
struct OutlineChanges<'a> {
    /// The new items and the changed ones.
    items: Vec<&'a OutlineItem>,
    /// The ids of all items, unless they are the same as before. They are text, because
    /// JavaScript's numbers are too short for them.
    order: Option<Vec<String>>,
    focus: String,
    is_at_the_end: bool,
}

fn show_the_changes(outline: Res<Outline>, mut shown: Local<Vec<OutlineItem>>) {
    let before: HashMap<_, _> = shown.iter().map(|item| (item.id, item)).collect();
    let ids = || outline.items.iter().map(|item| item.id);
    let has_a_new_order = ids().ne(shown.iter().map(|item| item.id));
    let changes = OutlineChanges {
        items: outline.items.iter().filter(|item| before.get(&item.id) != Some(item)).collect(),
        order: has_a_new_order.then(|| ids().map(|id| id.to_string()).collect()),
        focus: outline.focus.to_string(),
        is_at_the_end: outline.is_at_the_end,
    };
    page::show_outline(&serde_json::to_string(&changes).unwrap_or_default());
    drop(before);
    shown.clone_from(&outline.items);
}

fn announce(speech: Res<Speech>) {
    page::announce(speech.text());
}
