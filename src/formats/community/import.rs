//! Turns mouse events into moves, through the same mouse and rules as a live game.

use akna_clicks::measures::Path;
use akna_game::{Act, Button, Game, Moment, Mouse, Move, PointedCell, Recording, Setup};

use super::video::{Gesture, Variant, Video};

/// The recording ends where our rules end the game. With it comes the length of the pointer's path.
pub fn import(video: &Video) -> (Recording, f64) {
    let mut hand = Hand::default();
    hand.mouse.options = video.options;
    let mut setup = Setup::on(video.layout.clone());
    setup.guessing = video.stated.variant.map(Variant::guessing).unwrap_or_default();
    // Only the moves go through the rules: a file has twenty times as many places of the pointer.
    let (mut game, mut recording) = (Game::new(setup.clone()), Recording::from(setup));

    // Viennasweeper starts recording with the release that starts the clock.
    let mut buttons = video.events.iter().map(|event| event.gesture);
    if buttons.find(|gesture| !matches!(gesture, Gesture::Glide | Gesture::EarlyFlag))
        == Some(Gesture::Release(Button::Left))
    {
        hand.mouse.press(Button::Left, None);
    }

    let (mut millis, mut pointer, mut path) = (0, None, Path::default());
    let (grid, mut has_opened) = (video.layout.grid(), false);
    for event in &video.events {
        let (stated, gesture, point) = (event.millis, event.gesture, event.point());
        // The clock starts at the stamp of the first open, even if an event before it has a later one.
        millis = if has_opened { stated.max(millis) } else { stated };
        if pointer.replace(point) != Some(point) {
            recording.moments.push(Moment { millis, act: Act::Pointer(point) });
        }
        let cell = point.cell(grid).inspect(|_| path.go_to(event.place, has_opened));
        if gesture == Gesture::Glide {
            continue;
        }
        if let Some(played) = hand.make(gesture, cell.map(|cell| game.board().target(cell))) {
            let moment = Moment { millis, act: Act::Move(played) };
            game.play_back(moment.clone());
            recording.moments.push(moment);
            has_opened = game.board().milestones.has_opened();
            if game.board().phase().is_over() {
                break;
            }
        }
    }
    let mut latest = u32::MAX;
    for moment in recording.moments.iter_mut().rev() {
        latest = latest.min(moment.millis);
        moment.millis = latest;
    }
    if recording.millis() < millis {
        recording.moments.push(Moment { millis, act: Act::Wait });
    }
    (recording, path.length)
}

#[derive(Default)]
struct Hand {
    mouse: Mouse,
    /// The left button went down with Shift, and stands in for the middle one until it is let go.
    shifted: bool,
}

impl Hand {
    fn make(&mut self, gesture: Gesture, target: Option<PointedCell>) -> Option<Move> {
        let cell = target.map(|target| target.position);
        match gesture {
            Gesture::Glide => None,
            Gesture::Press(button) => self.mouse.press(button, target),
            Gesture::Release(Button::Left) if std::mem::take(&mut self.shifted) => {
                self.mouse.release(Button::Middle, cell)
            }
            Gesture::Release(button) => self.mouse.release(button, cell),
            Gesture::Flip(button) if self.mouse.is_held(button) => self.mouse.release(button, cell),
            Gesture::Flip(button) => self.mouse.press(button, target),
            Gesture::PressOther => {
                self.mouse.press(Button::Left, None);
                self.mouse.press(Button::Right, target)
            }
            Gesture::PressShifted => {
                self.shifted = true;
                self.mouse.press(Button::Middle, target)
            }
            Gesture::EarlyFlag => cell.map(Move::Flag),
            Gesture::SwitchQuestionMarks => {
                self.mouse.options.question_marks ^= true;
                None
            }
        }
    }
}
