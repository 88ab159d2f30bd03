//! The slim bar above the board: the menu, the four figures and the Game/Test switch.

use bevy_egui::egui::{Align, Button, Layout, Rect, Sense, Stroke, Ui, UiBuilder, pos2, vec2};

use super::dialogs::name_of;
use super::icons::Icon;
use super::widgets::{self, Emphasis, fitted_text};
use super::{Hud, seconds};
use crate::formats::options::LEVELS;
use crate::game::{Board, Mode};
use crate::language::{Text, text};
use crate::window::action::Action;

pub const HEIGHT: f32 = 50.0;
const WIDEST_FIGURE: f32 = 104.0;

/// The captions and values of the figures.
pub fn figures(board: &Board) -> [(Text, String); 4] {
    let millis = board.timer_millis();
    let time = if board.phase().is_over() { seconds(millis) } else { (millis / 1000).to_string() };
    [
        (text!("figure-mines"), board.tally.mines_left.to_string()),
        (text!("figure-remaining"), board.tally.remaining.to_string()),
        (text!("figure-turn"), board.tally.turn.to_string()),
        (text!("figure-time"), time),
    ]
}

pub(super) fn show(mut hud: Hud, board: Board) {
    let (mut ui, palette) = (hud.background("bar"), hud.palette());
    let bar = ui.max_rect().with_max_y(HEIGHT);
    ui.painter().rect_filled(bar, 0.0, palette.panel);
    ui.painter().hline(bar.x_range(), HEIGHT - 0.5, Stroke::new(1.0, palette.shade(0.12)));

    let is_narrow = bar.width() < 480.0;
    let edge = if is_narrow { 4.0 } else { 10.0 };
    let menu = Rect::from_min_size(pos2(edge - 2.0, 3.0), vec2(44.0, 44.0));
    if widgets::tool(&mut ui, menu, Icon::Menu, "", Emphasis::Plain, palette) {
        hud.act(Action::ShowMenu);
    }
    let switch_width = if is_narrow { 92.0 } else { 124.0 };
    let switch = Rect::from_min_size(
        pos2(bar.right() - edge - switch_width, 10.0),
        vec2(switch_width, 30.0),
    );
    show_switch(&mut hud, &mut ui, switch, *board.mode);

    // Centred over the board where there is room, and each in a slot that its digits never move.
    let width = ((switch.left() - 4.0 - menu.right()) / 4.0).clamp(1.0, WIDEST_FIGURE);
    let left =
        (bar.center().x - 2.0 * width).min(switch.left() - 4.0 - 4.0 * width).max(menu.right());
    let level = menu.translate(vec2(46.0, 0.0)).with_max_x(left.min(menu.right() + 190.0));
    if level.width() >= 130.0 {
        show_level(&mut hud, &mut ui, level, &board);
    }
    for (slot, (caption, value)) in figures(&board).into_iter().enumerate() {
        let x = left + width * (slot as f32 + 0.5);
        fitted_text(&ui, pos2(x, 19.0), width - 5.0, &value, 20.0, palette.text);
        fitted_text(&ui, pos2(x, 38.0), width - 3.0, &hud.say(caption), 11.0, palette.weak());
    }
}

/// Where there is room, the level's name leads straight to the choice of another.
fn show_level(hud: &mut Hud, ui: &mut Ui, room: Rect, board: &Board) {
    let level = board.setup().level();
    let is_usual = LEVELS.iter().any(|&(_, usual)| usual == level);
    let name = if is_usual { hud.say(name_of(level)) } else { level.grid().to_string() };
    let button = Button::new(name).frame_when_inactive(false).truncate();
    let place = UiBuilder::new().max_rect(room).layout(Layout::left_to_right(Align::Center));
    if ui.new_child(place).add(button.sense(Sense::CLICK)).clicked() {
        hud.act(Action::ShowNewGame);
    }
}

fn show_switch(hud: &mut Hud, ui: &mut Ui, rect: Rect, mode: Mode) {
    let palette = hud.palette();
    ui.painter().rect_filled(rect, 8.0, palette.shade(0.1));
    let (left, right) = rect.shrink(2.0).split_left_right_at_fraction(0.5);
    let halves = [
        (left, Mode::Game, text!("mode-game"), palette.panel),
        (right, Mode::Test, text!("mode-test"), palette.accent),
    ];
    for (half, its_mode, label, fill) in halves {
        let mut ink = palette.weak();
        if its_mode == mode {
            ui.painter().rect_filled(half, 6.0, fill);
            ink = if mode == Mode::Game { palette.text } else { palette.on(fill) };
        } else if ui
            .interact(half.expand2(vec2(0.0, 8.0)), ui.id().with("mode"), Sense::CLICK)
            .clicked()
        {
            hud.act(Action::SwitchMode);
        }
        fitted_text(ui, half.center(), half.width() - 6.0, &hud.say(label), 13.0, ink);
    }
}
