//! Turns moves, however they were made, into the clicks of a classic mouse with the same effect.

use akna_field::{FirstClick, Position};
use akna_game::{
    Act, Board, Button, Game, Guessing, Mode, Moment, MouseOptions, Move, Phase, Point, Recording,
    Report,
};
use akna_language::{Text, text};
use rustc_hash::FxHashMap;

use super::video::{Event, Gesture, PROGRAM, Stated, Variant, Video};

/// `stated` gives the names and the variant, where the game came from a file that has them.
/// Question marks are kept if `may_question` and every mark of the game was made with them on.
pub fn export(recording: &Recording, stated: &Stated, may_question: bool) -> Result<Video, Text> {
    // Where mines were moved, the last layout gives every move the effect that it had.
    let layout = recording.last_layout().ok_or_else(|| text!("game-is-not-dealt"))?.clone();
    let is_plain_mark =
        |played| matches!(played, Move::Flag(_) | Move::Unflag(_) | Move::ToggleFlag(_));
    let question_marks = may_question
        && recording.moves().any(|played| matches!(played, Move::CycleMark(_)))
        && !recording.moves().any(is_plain_mark);

    let mut actor = Actor {
        game: Game::new(recording.setup.clone()),
        question_marks,
        opened: None,
        events: Vec::new(),
        early_clicks: FxHashMap::default(),
    };
    for moment in &recording.moments {
        actor.act(moment)?;
    }

    let Actor { mut game, events, .. } = actor;
    let millis = game.millis();
    let board = game.board();
    let stated = Stated {
        player: stated.player.clone(),
        program: stated.program.clone().or_else(|| Some(PROGRAM.into())),
        millis: Some(millis),
        won: board.phase().is_over().then(|| board.phase() == Phase::Won),
        variant: stated.variant.or(Some(variant_of(&board))),
        is_assisted: stated.is_assisted || (stated.variant.is_none() && board.tally.assisted),
        is_imported: stated.is_imported,
        path: None,
    };
    let options = MouseOptions { question_marks, ..MouseOptions::default() };
    Ok(Video { layout, options, events: events.into_iter().flatten().collect(), stated })
}

fn variant_of(board: &Board) -> Variant {
    let setup = board.setup();
    let is_help = |played| matches!(played, Move::Assist | Move::SetMode(Mode::Test));
    if setup.guessing == Guessing::Spared {
        Variant::LUCKY
    } else if setup.guessing == Guessing::Strict {
        Variant::STRICT
    } else if board.tally.assisted
        && (setup.mode == Mode::Test || board.recording().moves().any(is_help))
    {
        Variant::HELPED
    } else if setup.known {
        Variant::SEEN_BEFORE
    } else if setup.guessing.is_no_guess() {
        Variant::NO_GUESS
    } else if setup.first_click == FirstClick::Opening {
        Variant::OPENING_START
    } else {
        Variant::STANDARD
    }
}

/// Plays the game again, and notes the mouse events that would have played it so.
struct Actor {
    game: Game,
    question_marks: bool,
    /// The cell opened last, where a right click changes nothing.
    opened: Option<Position>,
    /// `None` where a click was forgotten, but never at the end.
    events: Vec<Option<Event>>,
    /// The places among them of the clicks on each cell before the first open.
    early_clicks: FxHashMap<Position, Vec<usize>>,
}

impl Actor {
    fn act(&mut self, moment: &Moment) -> Result<(), Text> {
        let board = self.game.board();
        let was_over = board.phase().is_over();
        let played = moment.played();
        let before = played.and_then(Move::position).map(|cell| Before {
            cell,
            flagged: board.is_flagged(cell),
            revealed: board.number(cell).is_some(),
        });

        let reports = self.game.play_back(moment.clone());
        if played == Some(Move::Undo) && !matches!(reports[..], [Report::Refused(_)]) {
            return Err(text!("format-has-no-undo"));
        }
        if was_over {
            return Ok(());
        }
        match (played.zip(before), &moment.act, self.pointer()) {
            (Some((played, before)), ..) => {
                if let Some((button, cell)) = self.click_for(played, before, &reports) {
                    self.click(moment.millis, button, cell);
                }
                self.forget_false_start(before.cell);
                self.check_ending()?;
            }
            // Without a click or a new place, a glide on the spot keeps the clock going.
            (None, &Act::Pointer(point), _) | (None, _, Some(point)) => {
                self.events.push(Some(Event::at(moment.millis, Gesture::Glide, point)));
            }
            _ => {}
        }
        Ok(())
    }

    /// Wasted clicks before the first open are left out: other programs stumble over them.
    fn click_for(
        &mut self,
        played: Move,
        Before { cell, flagged, revealed }: Before,
        reports: &[Report],
    ) -> Option<(Button, Position)> {
        let first_opened = reports.iter().find_map(|report| match report {
            Report::Opened(cells) => cells.first().map(|first| first.position),
            _ => None,
        });
        self.opened = first_opened.or(self.opened);
        match played {
            Move::Chord(_) => self.opened.and(Some((Button::Middle, cell))),
            Move::Open(_) if revealed && first_opened.is_some() => Some((Button::Middle, cell)),
            Move::Open(_) | Move::OpenOnly(_) => self.opened.and(Some((Button::Left, cell))),
            _ if self.question_marks || revealed => Some((Button::Right, cell)),
            _ if self.game.board().is_flagged(cell) != flagged => Some((Button::Right, cell)),
            // It still counts as a click, but on its own cell it would toggle a flag.
            _ => self.opened.map(|elsewhere| (Button::Right, elsewhere)),
        }
    }

    fn pointer(&self) -> Option<Point> {
        self.events.last()?.as_ref().map(Event::point)
    }

    fn click(&mut self, millis: u32, button: Button, cell: Position) {
        let grid = self.game.board().grid();
        let point = self.pointer().filter(|point| point.cell(grid) == Some(cell));
        let point = point.unwrap_or(Point::centre_of(cell));
        for gesture in [Gesture::Press(button), Gesture::Release(button)] {
            if self.opened.is_none() {
                self.early_clicks.entry(cell).or_default().push(self.events.len());
            }
            self.events.push(Some(Event::at(millis, gesture, point)));
        }
    }

    /// A flag that is taken off again before the first open is no click of the game.
    fn forget_false_start(&mut self, cell: Position) {
        let board = self.game.board();
        if self.opened.is_none() && !board.is_flagged(cell) && !self.question_marks {
            for place in self.early_clicks.remove(&cell).unwrap_or_default() {
                self.events[place] = None;
            }
            while self.events.pop_if(|last| last.is_none()).is_some() {}
        }
    }

    /// Other programs end a game with its last safe cell, and in no other way but a mine.
    fn check_ending(&mut self) -> Result<(), Text> {
        let board = self.game.board();
        match (board.phase(), board.tally.remaining) {
            (Phase::Won, 1..) | (Phase::Playing, 0) => Err(text!("format-has-no-win-by-flags")),
            _ => Ok(()),
        }
    }
}

/// A move's cell as it was before the move.
#[derive(Clone, Copy)]
struct Before {
    cell: Position,
    flagged: bool,
    revealed: bool,
}
