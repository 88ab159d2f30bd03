//! The real game on a virtual display, driven by `xdotool` and photographed by ImageMagick.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use image::RgbImage;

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
    display: String,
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

    pub fn picture(&self) -> RgbImage {
        let mut import = Command::new("import");
        import.args(["-display", &self.display, "-window", &self.window, "-depth", "8", "png:-"]);
        let png = import.output().expect("ImageMagick is installed").stdout;
        image::load_from_memory(&png).unwrap().into_rgb8()
    }

    /// Finds a square board as what differs from the margin.
    pub fn find_board(&self, side: u32) -> Square {
        wait_for("the board", || {
            let picture = self.picture();
            let (width, height) = picture.dimensions();
            let is_margin = |x, y| picture.get_pixel(x, y) == picture.get_pixel(0, height / 2);
            let left = (0..width / 2)
                .find(|&x| !is_margin(x, height / 2) || !is_margin(x, height / 2 + 20))?;
            let cell = (width - 2 * left) / side;
            let below_the_bar = (0..height).find(|&y| is_margin(0, y))?;
            let top = (below_the_bar..height).find(|&y| !is_margin(left + cell / 2, y))?;
            // A page that is loading has a picture in its middle too.
            (cell * side > height / 2).then_some(Square { left, top, cell })
        })
    }

    /// Clicks cells, counted from 1, as fast as the X server takes it.
    pub fn click(&self, board: Square, button: u8, cells: &[(u32, u32)]) {
        let clicks = cells.iter().map(|&cell| {
            let (x, y) = board.middle(cell);
            format!("mousemove {x} {y} mousedown {button} mouseup {button}")
        });
        self.xdotool(&clicks.collect::<Vec<_>>().join(" "));
    }

    /// Waits until some pixel of a cell passes `test`.
    pub fn expect_in_cell(
        &self,
        board: Square,
        cell: (u32, u32),
        what: &str,
        test: fn([u8; 3]) -> bool,
    ) {
        wait_for(what, || board.pixels(&self.picture(), cell).into_iter().any(test).then_some(()));
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Square {
    left: u32,
    top: u32,
    pub cell: u32,
}

impl Square {
    fn middle(self, (row, column): (u32, u32)) -> (u32, u32) {
        (self.left + column * self.cell - self.cell / 2, self.top + row * self.cell - self.cell / 2)
    }

    /// The middle half of a cell.
    pub fn pixels(self, picture: &RgbImage, cell: (u32, u32)) -> Vec<[u8; 3]> {
        let ((x, y), reach) = (self.middle(cell), self.cell / 4);
        let places =
            (y - reach..y + reach).flat_map(|y| (x - reach..x + reach).map(move |x| (x, y)));
        places.map(|(x, y)| picture.get_pixel(x, y).0).collect()
    }
}
