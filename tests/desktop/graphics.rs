//! Other drivers and displays, and what a player is told where none works.

use std::env::consts::ARCH;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use super::screen::{Screen, akna, wait_for};
use super::{home, is_red, safe_cells};

const NO_VULKAN: (&str, &str) = ("VK_ICD_FILENAMES", "/none");
const NO_OPENGL: (&str, &str) = ("__EGL_VENDOR_LIBRARY_FILENAMES", "/none");

/// A `PATH` on which `zenity`, which shows message boxes, only writes them to `box.txt`.
fn path_that_notes_boxes(home: &Path) -> String {
    let stand_in = home.join("zenity");
    fs::write(&stand_in, "#!/bin/sh\necho \"$@\" >\"$AKNA_HOME/box.txt\"\n").unwrap();
    fs::set_permissions(stand_in, fs::Permissions::from_mode(0o755)).unwrap();
    format!("{}:{}", home.display(), std::env::var("PATH").unwrap())
}

#[test]
#[ignore = "needs Xvfb"]
fn without_vulkan_a_game_is_won_on_opengl() {
    let home = home();
    let variables = [NO_VULKAN, ("RUST_LOG", "akna::graphics=info")];
    let screen = Screen::open(home.path(), &["--board", "board.txt"], &variables);
    let board = screen.find_board(6);
    screen.click(board, 1, &safe_cells());
    screen.expect_title("Akna · won");
    screen.expect_in_cell(board, (2, 2), "the flag", is_red);
    assert!(fs::read_to_string(home.path().join("log")).unwrap().contains("gl on "));
}

/// A folder for `LD_LIBRARY_PATH`, with which Vulkan has a card that cannot show a window.
fn vulkan_without_a_screen() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", "tests/desktop/vulkan_without_a_screen.c", "-o"]);
    compiler.arg(folder.path().join("libvulkan.so.1"));
    compiler.arg(format!("-DREAL_LOADER=\"/usr/lib/{ARCH}-linux-gnu/libvulkan.so.1\""));
    assert!(compiler.status().unwrap().success());
    folder
}

#[test]
#[ignore = "needs Xvfb"]
fn a_card_that_cannot_show_the_window_is_passed_over() {
    let libraries = vulkan_without_a_screen();
    for (folder, driver) in [("", "vulkan on "), (libraries.path().to_str().unwrap(), "gl on ")] {
        let home = home();
        let variables = [("LD_LIBRARY_PATH", folder), ("RUST_LOG", "akna::graphics=info")];
        let screen = Screen::open(home.path(), &["--board", "board.txt"], &variables);
        let log = fs::read_to_string(home.path().join("log")).unwrap();
        assert!(log.contains(driver), "{log}");
        screen.find_board(6);
    }
}

#[test]
#[ignore = "needs Xvfb and Weston"]
fn under_wayland_a_click_is_taken_and_drawn() {
    let libraries = vulkan_without_a_screen();
    for driver in [NO_OPENGL, NO_VULKAN, ("LD_LIBRARY_PATH", libraries.path().to_str().unwrap())] {
        let home = home();
        let mut weston = Command::new("weston");
        weston.args([
            "--backend=x11-backend.so",
            "--shell=kiosk-shell.so",
            "--socket=wayland",
            "--no-config",
        ]);
        weston.args(["--width=1060", "--height=660"]).env("XDG_RUNTIME_DIR", home.path());
        let screen = Screen::showing(weston, "Weston.Compositor", &home.path().join("weston-log"));
        wait_for("the socket", || home.path().join("wayland").exists().then_some(()));

        let mut game = akna(home.path(), &["--lang", "en", "--board", "board.txt"], &[driver]);
        game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", home.path().join("wayland"));
        let _game =
            super::screen::Running(game.env("XDG_RUNTIME_DIR", home.path()).spawn().unwrap());
        let board = screen.find_board(6);
        screen.click(board, 3, &[(2, 2)]);
        screen.expect_in_cell(board, (2, 2), "the flag", is_red);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn without_a_driver_a_script_gets_a_line_and_an_icon_a_box() {
    for (arguments, has_a_box) in
        [(&["--lang", "en"][..], false), (&[], true), (&["board.txt"], true)]
    {
        let home = home();
        let mut run = Command::new("xvfb-run");
        run.args(["-a", env!("CARGO_BIN_EXE_akna")]).args(arguments).env_remove("WAYLAND_DISPLAY");
        run.envs([NO_VULKAN, NO_OPENGL, ("LANGUAGE", "en")]).current_dir(home.path());
        run.env("PATH", path_that_notes_boxes(home.path())).env("AKNA_HOME", home.path());
        let output = run.output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!((output.status.code(), said.lines().count()), (Some(1), 1), "{said}");
        assert!(said.contains("graphics driver") && said.contains("akna play"), "{said}");
        let shown = fs::read_to_string(home.path().join("box.txt")).unwrap_or_default();
        assert_eq!(shown.contains(said.trim()), has_a_box, "{shown}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_driver_that_gives_up_is_told_of_in_a_box_and_the_game_is_saved() {
    let home = home();
    let path = path_that_notes_boxes(home.path());
    let game = akna(home.path(), &["board.txt"], &[("PATH", &path), ("LANGUAGE", "en")]);
    let mut screen = Screen::showing(game, "Akna.", &home.path().join("log"));
    screen.xdotool("key Home space");
    screen.expect_title("Akna · 27 left · turn 2");
    // It is wider than the driver's largest texture.
    screen.xdotool(&format!("windowsize {} 20000 100", screen.window));
    assert_eq!(wait_for("the end", || screen.game.0.try_wait().unwrap()).code(), Some(1));
    let shown = fs::read_to_string(home.path().join("box.txt")).unwrap();
    assert!(shown.contains("Your game is saved"), "{shown}");
    Screen::open(home.path(), &[], &[]).expect_title("Akna · 27 left · turn 2");
}
