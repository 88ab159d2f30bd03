//! The button that says what kind of game this is, and leads to the choice of another.

use akna_game::WinRule;
use akna_language::text;
use akna_storage::Choice;
use bevy_egui::egui::{Align2, Color32, Rect, Ui, Vec2, pos2, vec2};

use crate::action::Action;
use crate::hud::Hud;
use crate::hud::icons::Icon;
use crate::hud::names::{guessing_name, short_board_name, size_of};
use crate::hud::palette::Palette;
use crate::hud::situation::Situation;
use crate::hud::typography::Type;
use crate::hud::widgets::{Press, RADIUS, chip, chip_width};

const PADDING: f32 = 12.0;
const ARROW_WIDTH: f32 = 20.0;
const INSET: Vec2 = vec2(5.0, 2.0);
const GAP: f32 = 7.0;

struct Tag {
    word: String,
    tone: Color32,
    /// Stands for the word where there is no room for that.
    icon: Icon,
}

pub(super) fn show(hud: &mut Hud, ui: &Ui, room: Rect, situation: &Situation) {
    let (palette, setup) = (hud.palette(), situation.board.setup());
    let name = hud.say(if setup.daily.is_some() {
        text!("kind-daily-short")
    } else {
        short_board_name(Choice::of(setup))
    });
    let has_room = Type::LABEL.fits(ui, &name, room.width() - 2.0 * INSET.x);
    let name = if has_room { name } else { size_of(setup.grid()) };
    let tags = tags_of(hud, situation);
    let name_width = Type::LABEL.width_of(ui, &name);
    let chips_width: f32 = tags.iter().map(|tag| chip_width(ui, &tag.word) + GAP).sum();
    let words = Vec::from_iter(tags.iter().map(|tag| tag.word.as_str())).join(" · ");
    let round_the_text = 2.0 * PADDING + ARROW_WIDTH;
    let is_stacked = !tags.is_empty() && name_width + chips_width + round_the_text > room.width();
    let text_width = if is_stacked {
        name_width.max(Type::TAG.width_of(ui, &words))
    } else {
        name_width + chips_width
    };

    let rect = room.with_max_x(room.right().min(room.left() + text_width + round_the_text));
    let press = Press::fixed(ui, rect, &hud.say(text!("name-choose-game", game = name.as_str())));
    let face = rect.shrink2(vec2(0.0, if is_stacked { 4.0 } else { 6.0 }));
    let fill = press.paint(ui, face, RADIUS, palette.control());
    let mut inside = face.shrink2(INSET);
    if text_width + round_the_text <= room.width() {
        Icon::Down.paint(
            ui.painter(),
            face.right_center() - vec2(PADDING + 5.0, 0.0),
            palette.text,
        );
        inside.min.x = face.left() + PADDING;
    }
    if is_stacked {
        let (upper, lower) = inside.split_top_bottom_at_fraction(0.54);
        Type::LABEL.paint(ui, upper, Align2::LEFT_CENTER, &name, palette.text);
        paint_in_a_line(ui, lower, &words, &tags, fill);
    } else {
        let mut end =
            Type::LABEL.paint(ui, inside, Align2::LEFT_CENTER, &name, palette.text).right();
        for tag in &tags {
            end = chip(ui, inside.with_min_x(end + GAP), Align2::LEFT_CENTER, &tag.word, tag.tone)
                .right();
        }
    }
    if press.is_clicked {
        hud.act(Action::ShowNewGame);
    }
}

fn tags_of(hud: &Hud, situation: &Situation) -> Vec<Tag> {
    let (palette, board) = (hud.palette(), &situation.board);
    let is_replay = situation.activity.is_replay();
    let guessing = guessing_name(Choice::of(board.setup()));
    let tags = [
        (is_replay && !situation.is_reviewing(), text!("tool-replay"), palette.accent, Icon::Play),
        (situation.is_reviewing(), text!("tool-review"), palette.accent, Icon::Review),
        (guessing.is_some(), guessing.unwrap_or(text!("kind-classic")), palette.good, Icon::Tick),
        (board.setup().win == WinRule::Flags, text!("win-flags"), palette.bad, Icon::Flag),
        (board.tally.assisted && !is_replay, text!("kind-assisted"), palette.accent, Icon::Hint),
    ];
    let tags = tags.into_iter().filter(|(holds, ..)| *holds);
    tags.map(|(_, word, tone, icon)| Tag { word: hud.say(word), tone, icon }).collect()
}

fn paint_in_a_line(ui: &Ui, line: Rect, words: &str, tags: &[Tag], fill: Color32) {
    if Type::TAG.fits(ui, words, line.width()) {
        Type::TAG.paint(
            ui,
            line,
            Align2::LEFT_CENTER,
            words,
            Palette::of(ui).readable(tags[0].tone, fill),
        );
        return;
    }
    for (place, tag) in tags.iter().enumerate() {
        let middle = pos2(line.left() + 8.0 + 18.0 * place as f32, line.center().y);
        tag.icon.paint(ui.painter(), middle, tag.tone);
    }
}
