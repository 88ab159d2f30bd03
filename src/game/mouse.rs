//! The classic mouse: turns presses and releases into moves, for the window and for replay files.

use akna_field::Position;

use super::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

/// The cell under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub position: Position,
    pub is_revealed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MouseOptions {
    pub left_click_chords: bool,
    pub question_marks: bool,
    pub open_on_press: bool,
}

impl MouseOptions {
    pub fn open(self, position: Position) -> Move {
        if self.left_click_chords { Move::Open(position) } else { Move::OpenOnly(position) }
    }

    pub fn mark(self, position: Position) -> Move {
        if self.question_marks { Move::CycleMark(position) } else { Move::ToggleFlag(position) }
    }
}

/// Each click makes exactly one move, a wasted one too, so counting moves counts clicks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    pub options: MouseOptions,
    held: [bool; 3],
    /// What the next release of the left or the right does. The middle one always chords.
    armed: Armed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Armed {
    #[default]
    Nothing,
    Open,
    Chord,
    /// A right press on a revealed cell: a wasted click, unless it grows into a chord.
    WastedMark(Position),
}

impl Mouse {
    pub fn is_held(&self, button: Button) -> bool {
        self.held[button as usize]
    }

    /// `target` is `None` off the board.
    pub fn press(&mut self, button: Button, target: Option<Target>) -> Option<Move> {
        self.held[button as usize] = true;
        if button == Button::Middle {
            return None;
        }
        let both = self.is_held(Button::Left) && self.is_held(Button::Right);
        let (armed, played) = match (button, target) {
            _ if both => (Armed::Chord, None),
            (Button::Right, None) => (Armed::Nothing, None),
            (Button::Right, Some(cell)) if cell.is_revealed => {
                (Armed::WastedMark(cell.position), None)
            }
            (Button::Right, Some(cell)) => (Armed::Nothing, Some(self.options.mark(cell.position))),
            (_, Some(cell)) if self.options.open_on_press => {
                (Armed::Nothing, Some(self.options.open(cell.position)))
            }
            _ => (Armed::Open, None),
        };
        self.armed = armed;
        played
    }

    pub fn release(&mut self, button: Button, target: Option<Position>) -> Option<Move> {
        if !std::mem::take(&mut self.held[button as usize]) {
            return None;
        }
        if button == Button::Middle {
            return target.map(Move::Chord);
        }
        match std::mem::take(&mut self.armed) {
            Armed::Nothing => None,
            Armed::Open => Some(self.options.open(target?)),
            Armed::Chord => Some(Move::Chord(target?)),
            Armed::WastedMark(position) => Some(self.options.mark(position)),
        }
    }

    /// The open or chord that a release over `position` would make: what to draw as pressed.
    pub fn pending(&self, position: Position) -> Option<Move> {
        match self.armed {
            _ if self.is_held(Button::Middle) => Some(Move::Chord(position)),
            Armed::Open => Some(self.options.open(position)),
            Armed::Chord => Some(Move::Chord(position)),
            Armed::Nothing | Armed::WastedMark(_) => None,
        }
    }

    /// Forgets every held button, as when the window loses the focus.
    pub fn let_go(&mut self) {
        *self = Self { options: self.options, ..Self::default() };
    }
}
