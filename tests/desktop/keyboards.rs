//! The X server's own layouts and modifiers.

use std::process::Command;

use super::home;
use super::screen::{Screen, wait_for};

// xdotool takes a number for the place of a key, whatever the layout prints on it.
const KEY_1: u8 = 10;
const KEY_2: u8 = 11;
const KEY_3: u8 = 12;
const KEY_0: u8 = 19;

#[test]
#[ignore = "needs Xvfb"]
fn the_digits_and_the_zoom_keys_work_on_french_and_czech_keyboards() {
    // The Czech key 1 types `+`, and the French key 6 types `-`.
    for (layout, one, minus) in
        [("fr", format!("{KEY_1}"), 15), ("cz", format!("shift+{KEY_1}"), 61)]
    {
        let home = home();
        let screen = Screen::open(home.path(), &["--board", "board.txt"], &[]);
        // The first key brings xdotool's keyboard into use, with a layout of its own.
        screen.xdotool("key shift");
        let set = Command::new("setxkbmap").args(["-display", &screen.display, layout]).status();
        assert!(set.expect("setxkbmap is installed").success());

        // The zoom comes first, since the picture of a new level may lag behind its title.
        let fitted = screen.find_board(6).cell;
        screen.xdotool(&format!("key {minus}"));
        wait_for("smaller cells", || (screen.find_board(6).cell < fitted).then_some(()));
        screen.xdotool(&format!("key {KEY_0}"));
        wait_for("the fit", || (screen.find_board(6).cell == fitted).then_some(()));

        for (key, left) in [(KEY_3.to_string(), 381), (one, 71), (KEY_2.to_string(), 216)] {
            screen.xdotool(&format!("key {key}"));
            screen.expect_title(&format!("Akna · {left} left · turn 1"));
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_shortcut_opens_no_cell_even_if_its_modifier_went_down_elsewhere() {
    let home = home();
    let screen = Screen::open(home.path(), &["--board", "board.txt"], &[]);
    screen.expect_title("Akna · 28 left · turn 1");
    // The cursor is on a mine.
    screen.xdotool("key Home Right Down alt+space ctrl+Return super+space");
    let root = screen.xdotool("search --maxdepth 0 --name .*");
    screen.xdotool(&format!("mousemove 1900 1400 windowfocus --sync {root} keydown alt"));
    screen.xdotool(&format!("windowfocus --sync {} key space keyup alt", screen.window));
    screen.xdotool("key Home space");
    screen.expect_title("Akna · 27 left · turn 2");
}
