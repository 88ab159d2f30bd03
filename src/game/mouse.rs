//! The classic mouse: turns presses and releases into moves, for the window and for replay files.

use akna_field::Position;

use super::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PointedCell {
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
    /// What the next release of the left or right button does. The middle button always chords.
    on_release: OnRelease,
    /// The number that the left button chorded as it went down. If the right button joins it, the
    /// two are one click, and do not chord that number again.
    chorded_on_press: Option<Position>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum OnRelease {
    #[default]
    Nothing,
    Open,
    Chord,
    /// A press that can do nothing on a revealed cell is a wasted click, unless the other button
    /// joins it to make a chord.
    Wasted(Move),
}

impl Mouse {
    pub fn is_held(&self, button: Button) -> bool {
        self.held[button as usize]
    }

    /// `target` is `None` off the board.
    pub fn press(&mut self, button: Button, target: Option<PointedCell>) -> Option<Move> {
        self.held[button as usize] = true;
        if button == Button::Middle {
            return None;
        }
        let both = self.is_held(Button::Left) && self.is_held(Button::Right);
        let (on_release, played) = match (button, target) {
            _ if both => (OnRelease::Chord, None),
            (Button::Right, None) => (OnRelease::Nothing, None),
            (Button::Right, Some(cell)) if cell.is_revealed => {
                (OnRelease::Wasted(self.options.mark(cell.position)), None)
            }
            (Button::Right, Some(cell)) => {
                (OnRelease::Nothing, Some(self.options.mark(cell.position)))
            }
            (_, Some(cell)) if self.options.open_on_press => {
                let open = self.options.open(cell.position);
                if cell.is_revealed && !self.options.left_click_chords {
                    (OnRelease::Wasted(open), None)
                } else {
                    self.chorded_on_press = cell.is_revealed.then_some(cell.position);
                    (OnRelease::Nothing, Some(open))
                }
            }
            _ => (OnRelease::Open, None),
        };
        self.on_release = on_release;
        played
    }

    pub fn release(&mut self, button: Button, target: Option<Position>) -> Option<Move> {
        if !std::mem::take(&mut self.held[button as usize]) {
            return None;
        }
        if button == Button::Middle {
            return target.map(Move::Chord);
        }
        let chorded_on_press = self.chorded_on_press.take();
        match std::mem::take(&mut self.on_release) {
            OnRelease::Nothing => None,
            OnRelease::Chord if target == chorded_on_press => None,
            OnRelease::Open => Some(self.options.open(target?)),
            OnRelease::Chord => Some(Move::Chord(target?)),
            OnRelease::Wasted(played) => Some(played),
        }
    }

    /// The open or chord that a release over `position` would make: what to draw as pressed.
    pub fn pending(&self, position: Position) -> Option<Move> {
        match self.on_release {
            _ if self.is_held(Button::Middle) => Some(Move::Chord(position)),
            OnRelease::Open => Some(self.options.open(position)),
            OnRelease::Chord => Some(Move::Chord(position)),
            OnRelease::Nothing | OnRelease::Wasted(_) => None,
        }
    }

    /// Forgets every held button, as when the window loses the focus.
    pub fn let_go(&mut self) {
        *self = Self { options: self.options, ..Self::default() };
    }
}
