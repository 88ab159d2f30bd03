//! Players with one planted weakness each, for tests and benchmarks. They find their moves with the
//! hint's tutor, and know nothing of the coach.

use akna_field::{Dice, FirstClick, Level, Position, deal};
use akna_game::{Act, Game, Moment, Move, Recording, Setup};
use akna_learning::Diagram;
use akna_solver::Depth;
use akna_teaching::{Family, Question};

use crate::{Account, Weakness};

const MILLIS_FOR_A_CLICK: f64 = 350.0;
const MILLIS_FOR_A_CELL_OF_THE_WAY: f64 = 25.0;

#[derive(Clone, Copy)]
pub struct MadeUpPlayer {
    pub level: Level,
    pub style: Style,
    /// With the milliseconds that it takes each time.
    pub weakness: Option<(Weakness, f64)>,
    /// So many milliseconds pass before the 20th move, and this move is made first.
    pub interruption: Option<(u32, Option<Move>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    /// It sets no flags, and takes the nearest of the easiest moves.
    Nearest,
    /// It starts from the top left for each move, and the way takes it no time, as with a program.
    Scanning,
    /// It flags the mines round a number and chords it, wherever it can.
    Chording,
}

pub struct PlayedGame {
    pub recording: Recording,
    /// What the weakness took.
    pub planted_seconds: f64,
}

impl PlayedGame {
    pub fn account(self) -> Account {
        Account::of(self.recording).finish().expect("its board is small, and its mines were hidden")
    }
}

struct Hand {
    game: Game,
    dice: Dice,
    at: Position,
    millis_a_cell: f64,
    millis: f64,
    planted_millis: f64,
}

impl MadeUpPlayer {
    pub const SOUND: Self = Self {
        level: Level::INTERMEDIATE,
        style: Style::Nearest,
        weakness: None,
        interruption: None,
    };

    pub fn with(weakness: Weakness, millis: f64) -> Self {
        Self { weakness: Some((weakness, millis)), ..Self::SOUND }
    }

    /// With what the weakness took in an average game.
    pub fn accounts(self, seeds: std::ops::Range<u64>) -> (Vec<Account>, f64) {
        let games = Vec::from_iter(seeds.map(|seed| self.play(seed)));
        let planted = games.iter().map(|it| it.planted_seconds).sum::<f64>() / games.len() as f64;
        (games.into_iter().map(PlayedGame::account).collect(), planted)
    }

    fn millis_for(self, weakness: Weakness) -> Option<f64> {
        self.weakness.filter(|it| it.0 == weakness).map(|it| it.1)
    }

    /// Every guess is lucky, so every game is won.
    pub fn play(self, seed: u64) -> PlayedGame {
        let (mut dice, at) = (Dice::new(seed), self.level.grid().centre());
        let layout = deal(self.level, FirstClick::Opening, at, &mut dice);
        let game = Game::new(Setup::on(layout));
        let millis_a_cell =
            if self.style == Style::Scanning { 0.0 } else { MILLIS_FOR_A_CELL_OF_THE_WAY };
        let mut hand = Hand { game, dice, at, millis_a_cell, millis: 0.0, planted_millis: 0.0 };
        hand.make(Move::Open(at));
        for turn in 0.. {
            if hand.game.board().phase().is_over() {
                break;
            }
            if let Some((millis, played)) = self.interruption.filter(|_| turn == 20) {
                played.into_iter().for_each(|played| hand.make(played));
                hand.millis += f64::from(millis);
            }
            self.take_a_turn(&mut hand);
        }
        let recording = hand.game.board().recording().clone();
        PlayedGame { recording, planted_seconds: hand.planted_millis / 1000.0 }
    }

    fn take_a_turn(self, hand: &mut Hand) {
        let now = Diagram::of_board(&hand.game.board()).expect("the mines are dealt");
        let (analysis, grid) = (now.analyse(Depth::Odds), now.grid());
        let easiest_near = |near| now.ask(Question::SafeCell { near }, &analysis).explanation;
        let from = if self.style == Style::Scanning { Position::default() } else { hand.at };
        let Some(easiest) = easiest_near(from).filter(|_| !analysis.safe.is_empty()) else {
            let safe = grid.positions().filter(|&it| !now.is_open(it) && !now.layout().is_mine(it));
            let odds = |cell: &Position| analysis.odds(*cell).map(f64::to_bits);
            hand.think(self.millis_for(Weakness::ForcedGuess));
            return hand.click(Move::Open(safe.min_by_key(odds).expect("the game is not won yet")));
        };
        let (cell, is_tempted) = (easiest.cell, hand.dice.below(4) == 0);
        hand.think(self.millis_for(Weakness::Pattern(easiest.pattern.family)));
        let is_trivial = easiest.pattern.family == Family::OneNumber;
        match self.weakness.filter(|_| is_trivial) {
            Some((Weakness::UnusedFlags, millis)) if is_tempted => {
                let mut mines = analysis.mines.iter().filter(|&&mine| !now.is_flagged(mine));
                if let Some(&mine) = mines.find(|&&mine| way(hand.at, mine) < 4.0) {
                    hand.waste(Move::Flag(mine), millis);
                }
            }
            Some((Weakness::IdleClicks, millis)) if is_tempted => {
                hand.waste(Move::OpenOnly(hand.at), millis);
            }
            Some((Weakness::Travel, millis)) if is_tempted && way(hand.at, cell) < 3.0 => {
                let across = |middle: u16, side: usize| {
                    if middle < side as u16 / 2 { side as u16 - 1 } else { 0 }
                };
                let corner = Position::new(
                    across(cell.row, grid.rows()),
                    across(cell.column, grid.columns()),
                );
                let far = easiest_near(corner).map_or(cell, |it| it.cell);
                if way(hand.at, far) >= 7.0 {
                    let detour = way(hand.at, far) - way(hand.at, cell);
                    hand.planted_millis += hand.millis_a_cell * detour;
                    hand.think(Some(millis));
                    return hand.click(Move::Open(far));
                }
            }
            Some((Weakness::MissedChords, _)) => return hand.chord_now_and_then(&now, cell),
            _ => {}
        }
        match Chord::best(&now, cell).filter(|_| self.style == Style::Chording) {
            Some(chord) => hand.make_the_chord(chord),
            None => hand.click(Move::Open(cell)),
        }
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Chord {
    clicks_saved: usize,
    number: Position,
    flags: Vec<Position>,
    opened: Vec<Position>,
}

impl Chord {
    /// Of those that would open the cell, and whose mines are known.
    fn best(now: &Diagram, cell: Position) -> Option<Self> {
        let (grid, layout, analysis) = (now.grid(), now.layout(), now.analyse(Depth::Odds));
        let chord_on = |number| {
            let hidden = grid.neighbours(number).filter(|&it| !now.is_open(it));
            let (mut flags, opened): (Vec<_>, Vec<_>) = hidden.partition(|&it| layout.is_mine(it));
            let is_met = flags.iter().all(|mine| analysis.mines.contains(mine));
            flags.retain(|&mine| !now.is_flagged(mine));
            let clicks_saved = opened.len().saturating_sub(flags.len() + 1);
            is_met.then_some(Self { clicks_saved, number, flags, opened })
        };
        grid.neighbours(cell).filter(|&it| now.is_open(it)).filter_map(chord_on).max()
    }
}

impl Hand {
    /// People's times scatter, and are skewed. This is 1 on average.
    fn scatter(&mut self) -> f64 {
        let share = self.dice.below(1000) as f64 / 1000.0;
        0.6 + 1.2 * share * share
    }

    fn think(&mut self, millis: Option<f64>) {
        let millis = millis.map_or(0.0, |millis| millis * self.scatter());
        self.millis += millis;
        self.planted_millis += millis;
    }

    fn waste(&mut self, played: Move, millis: f64) {
        self.think(Some(millis));
        self.make(played);
    }

    fn click(&mut self, played: Move) {
        let way = way(self.at, played.position().unwrap_or(self.at));
        self.millis += MILLIS_FOR_A_CLICK * self.scatter() + self.millis_a_cell * way;
        self.make(played);
    }

    fn make(&mut self, played: Move) {
        self.at = played.position().unwrap_or(self.at);
        self.game.play_back(Moment { millis: self.millis as u32, act: Act::Move(played) });
    }

    fn make_the_chord(&mut self, Chord { number, flags, .. }: Chord) {
        flags.into_iter().for_each(|mine| self.click(Move::Flag(mine)));
        self.click(Move::Chord(number));
    }

    /// Where a chord saves clicks, it makes it every third time. Else it opens the same cells one
    /// by one.
    fn chord_now_and_then(&mut self, now: &Diagram, cell: Position) {
        let Some(chord) = Chord::best(now, cell) else { return self.click(Move::Open(cell)) };
        let opening = chord.opened.iter().copied().find(|&it| now.layout().number(it) == Some(0));
        if chord.clicks_saved == 0 || opening.is_some() {
            self.click(Move::Open(opening.unwrap_or(cell)));
        } else if self.dice.below(3) == 0 {
            self.make_the_chord(chord);
        } else {
            let (began, share) =
                (self.millis, chord.clicks_saved as f64 / chord.opened.len() as f64);
            chord.opened.into_iter().for_each(|it| self.click(Move::Open(it)));
            self.planted_millis += share * (self.millis - began);
        }
    }
}

fn way(from: Position, to: Position) -> f64 {
    f64::from(from.row.abs_diff(to.row)).hypot(from.column.abs_diff(to.column).into())
}
