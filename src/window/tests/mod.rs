//! The window's behaviour, through the events that a player causes.

mod advice;
mod mouse;
mod replay;
mod session;
mod stress;
mod touch;
mod view;

use std::ops::{Deref, DerefMut};

use bevy::ecs::system::RunSystemOnce;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use tempfile::TempDir;

use super::settings::Preferences;
use super::stage::Stage;
use super::view::{Canvas, Framing};
use crate::field::Position;
use crate::formats::text::read_layout;
use crate::game::{Board, Phase, Setup, Sight, Stopwatch, Tally};
use crate::theme::Tile;

const EXAMPLE: &str = ".....*\n.*.*.*\n......\n...*..\n...*.*\n.....*";

/// Counted from 1.
fn at(row: u16, column: u16) -> Position {
    Position::new(row - 1, column - 1)
}

fn setup_on(layout: &str) -> Setup {
    Setup::on(read_layout(layout.as_bytes()).unwrap())
}

struct Player {
    stage: Stage,
    home: TempDir,
}

impl Deref for Player {
    type Target = Stage;

    fn deref(&self) -> &Stage {
        &self.stage
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Stage {
        &mut self.stage
    }
}

impl Player {
    fn with(setup: Setup) -> Self {
        let home = tempfile::tempdir().unwrap();
        Self { stage: Stage::open(home.path(), Some(setup)), home }
    }

    fn on(layout: &str) -> Self {
        Self::with(setup_on(layout))
    }

    /// Drops the window without a word to it, and starts again without board options.
    fn crash_and_restart(&mut self) {
        self.restart_with(None);
    }

    fn restart_with(&mut self, setup: Option<Setup>) {
        self.stage = Stage::open(self.home.path(), setup);
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn has<R: Resource>(&self) -> bool {
        self.app.world().contains_resource::<R>()
    }

    fn preferences(&mut self) -> Mut<'_, Preferences> {
        self.app.world_mut().resource_mut()
    }

    fn read<T: 'static>(&mut self, read: fn(&Board) -> T) -> T {
        self.app.world_mut().run_system_once(move |board: Board| read(&board)).unwrap()
    }

    fn phase(&self) -> Phase {
        **self.get::<State<Phase>>()
    }

    fn timer(&self) -> u32 {
        self.get::<Stopwatch>().game_millis()
    }

    fn title(&self) -> &str {
        &self.app.world().get::<Window>(self.window).unwrap().title
    }

    fn shows(&self, cell: Position, tile: Tile) -> bool {
        self.get::<Canvas>().shows(cell, tile)
    }

    fn picture(&mut self) -> String {
        self.read(|board| {
            let letter = |cell| match board.sight(cell) {
                Sight::Number(count) => char::from(b'0' + count),
                Sight::Hidden => '.',
                Sight::Flag | Sight::FlaggedMine => '!',
                Sight::Question => '?',
                Sight::Mine => '*',
                Sight::WrongFlag => 'x',
                Sight::Hit => '#',
            };
            let letters: Vec<_> = board.grid().positions().map(letter).collect();
            letters
                .chunks(board.grid().columns())
                .map(String::from_iter)
                .collect::<Vec<_>>()
                .join("\n")
        })
    }

    fn hover(&mut self, row: u16, column: u16) {
        let pixel = self.pixel_of(at(row, column));
        self.point_at(pixel);
    }

    fn click(&mut self, button: MouseButton, row: u16, column: u16) {
        let pixel = self.pixel_of(at(row, column));
        self.click_at(pixel, button);
        self.frame();
    }

    fn open(&mut self, row: u16, column: u16) {
        self.click(MouseButton::Left, row, column);
    }

    fn flag(&mut self, row: u16, column: u16) {
        self.click(MouseButton::Right, row, column);
    }

    fn key(&mut self, key: Key) {
        self.type_key(key);
        self.frame();
    }

    fn letter(&mut self, letter: &str) {
        self.key(Key::Character(letter.into()));
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, pixel: Vec2) {
        let touch = TouchInput {
            phase,
            position: self.logical(pixel),
            window: self.window,
            force: None,
            id,
        };
        self.send(touch);
        self.frame();
    }

    /// Runs frames, a display's worth apart, until the window would sleep.
    fn settle(&mut self) {
        for _ in 0..2000 {
            self.wait(16);
            self.frame();
            if self.app.world().resource::<Messages<bevy::window::RequestRedraw>>().is_empty() {
                return;
            }
        }
        panic!("the window never sleeps");
    }
}
