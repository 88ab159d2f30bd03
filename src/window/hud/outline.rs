//! Makes the screen reader's [`Outline`] from what has been drawn, so that the two cannot differ:
//! the controls of the [`Roll`], and all words, in the order of drawing.

use akna_game::Board;
use akna_language::text;
use akna_platform::{Outline, OutlineItem, Role};
use bevy::prelude::{DetectChangesMut, Res, ResMut};
use bevy_egui::egui::{Context, Id, LayerId, Rect, Shape};

use super::Hud;
use super::widgets::{Control, Roll};
use crate::action::Action;
use crate::preferences::Preferences;

struct Words {
    text: String,
    rect: Rect,
    clip: Rect,
    shapes_before: usize,
}

pub(super) fn make(
    mut hud: Hud,
    board: Board,
    preferences: Res<Preferences>,
    mut outline: ResMut<Outline>,
) {
    if !outline.is_wanted {
        return;
    }
    let context = hud.context();
    let roll = Roll::with(&context, |roll| roll.clone());
    let (name, description, layer) = match &roll.dialog {
        Some(dialog) => (dialog.title.clone(), String::new(), dialog.layer),
        None => {
            let grid = board.grid();
            let name = hud.say(text!("spoken-board", rows = grid.rows(), columns = grid.columns()));
            (name, keys_of_the_board(&hud, &preferences), LayerId::background())
        }
    };
    let screen =
        item(&context, Id::new(&name), Role::Screen, name.clone(), context.viewport_rect());

    let mut words = words_in(&context, layer, roll.marks);
    let mut items = Vec::new();
    for control in &roll.controls {
        let is_on_it =
            |it: &mut Words| it.clip == control.clip && control.rect.contains(it.rect.center());
        let own = words.extract_if(.., is_on_it).map(|words| words.text);
        items.push((control.shapes_before, item_of(&context, control, own)));
    }
    for (place, Words { text, rect, shapes_before, .. }) in words.into_iter().enumerate() {
        let id = Id::new((&name, place));
        items.push((shapes_before, item(&context, id, Role::Text, text, rect)));
    }
    items.sort_by_key(|&(shapes_before, _)| shapes_before);

    let focused = context.memory(|memory| memory.focused());
    let focused = roll.stops().map(|control| control.id).find(|&id| Some(id) == focused);
    outline.set_if_neq(Outline {
        is_wanted: true,
        focus: focused.map_or(screen.id, |id| id.value()),
        is_at_the_end: focused == roll.stops().last().map(|control| control.id),
        items: [OutlineItem { description, ..screen }]
            .into_iter()
            .chain(items.into_iter().map(|(_, item)| item))
            .collect(),
    });
}

fn keys_of_the_board(hud: &Hud, preferences: &Preferences) -> String {
    let key = |action| preferences.keys_of(action).first().map_or(text!("no-key"), |it| it.label());
    hud.say(text!(
        "spoken-keys",
        open = key(Action::OpenAtCursor),
        flag = key(Action::MarkAtCursor),
        neighbours = key(Action::ReadNeighbours),
        row = key(Action::ReadRow),
        jump = key(Action::NextUnfinished),
        help = key(Action::ShowHelp),
    ))
}

fn words_in(context: &Context, layer: LayerId, skipped: usize) -> Vec<Words> {
    context.graphics(|layers| {
        let shapes = layers.get(layer).into_iter().flat_map(|shapes| shapes.all_entries());
        let words = shapes.enumerate().skip(skipped).filter_map(|(shapes_before, clipped)| {
            let Shape::Text(shape) = &clipped.shape else { return None };
            let text = Vec::from_iter(shape.galley.text().split_whitespace()).join(" ");
            let rect = shape.galley.rect.translate(shape.pos.to_vec2());
            Some(Words { text, rect, clip: clipped.clip_rect, shapes_before })
        });
        words.filter(|words| !words.text.is_empty()).collect()
    })
}

/// The words on a control describe it, unless its name has them already.
fn item_of(
    context: &Context,
    control: &Control,
    words: impl Iterator<Item = String>,
) -> OutlineItem {
    // A lone letter is a key, and in the name only by chance.
    let is_a_key = |words: &str| matches!(words.as_bytes(), [b'A'..=b'Z']);
    let news = words.filter(|words| is_a_key(words) || !control.name.contains(words));
    let parts = news.chain([control.explanation.clone()]).filter(|part| !part.is_empty());
    OutlineItem {
        description: Vec::from_iter(parts).join(", "),
        is_on: control.is_on,
        ..item(context, control.id, control.role, control.name.clone(), control.rect)
    }
}

fn item(context: &Context, id: Id, role: Role, name: String, rect: Rect) -> OutlineItem {
    let place = [rect.left(), rect.top(), rect.width(), rect.height()];
    let place = place.map(|points| (points * context.zoom_factor()).round());
    OutlineItem { id: id.value(), role, name, description: String::new(), is_on: None, place }
}
