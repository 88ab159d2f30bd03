//! The real game on a virtual display, driven by `xdotool`.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

pub fn wait_for<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        sleep(Duration::from_millis(100));
    }
}

/// A process that is killed, as by `kill -9`, when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Screen {
    pub game: Running,
    pub window: String,
    pub display: String,
    _server: Running,
}

pub fn akna(home: &Path, arguments: &[&str], variables: &[(&str, &str)]) -> Command {
    let mut game = Command::new(env!("CARGO_BIN_EXE_akna"));
    game.args(arguments).current_dir(home).env("AKNA_HOME", home);
    game.env("WINIT_X11_SCALE_FACTOR", "1").envs(variables.iter().copied());
    game
}

impl Screen {
    pub fn open(home: &Path, arguments: &[&str], variables: &[(&str, &str)]) -> Self {
        let game = akna(home, &[&["--lang", "en"], arguments].concat(), variables);
        Self::showing(game, "Akna.", &home.join("log"))
    }

    /// Any program, whose window has a title or a class that matches `name`.
    pub fn showing(mut program: Command, name: &str, log: &Path) -> Self {
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1920x1440x24",
            "-nolisten",
            "tcp",
            "-noreset",
        ]);
        let mut server = Running(
            server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is installed"),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");

        program.env("DISPLAY", &display).env_remove("WAYLAND_DISPLAY");
        let game = Running(program.stderr(std::fs::File::create(log).unwrap()).spawn().unwrap());

        let mut screen = Self { game, window: String::new(), display, _server: server };
        screen.window = wait_for("the window", || {
            Some(screen.xdotool(&format!("search --name --class {name}")))
                .filter(|found| !found.is_empty())
        });
        screen.xdotool(&format!("windowmove {0} 0 0 windowfocus {0}", screen.window));
        screen
    }

    pub fn xdotool(&self, words: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        xdotool.args(words.split(' ')).env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8");
        String::from_utf8_lossy(&xdotool.output().expect("xdotool is installed").stdout)
            .trim()
            .into()
    }

    pub fn title(&self) -> String {
        self.xdotool(&format!("getwindowname {}", self.window)).replace(" — Mozilla Firefox", "")
    }

    pub fn expect_title(&self, title: &str) {
        wait_for(title, || (self.title() == title).then_some(()));
    }
}
