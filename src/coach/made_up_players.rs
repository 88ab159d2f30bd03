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
    /// With the milliseconds that it takes each time.
    pub weakness: Option<(Weakness, f64)>,
    /// So many milliseconds pass before the 20th move, and this move is made first.
    pub interruption: Option<(u32, Option<Move>)>,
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
    millis: f64,
    planted_millis: f64,
}

impl MadeUpPlayer {
    pub const SOUND: Self = Self { level: Level::INTERMEDIATE, weakness: None, interruption: None };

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
        let mut hand = Hand { game, dice, at, millis: 0.0, planted_millis: 0.0 };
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
        let Some(easiest) = easiest_near(hand.at).filter(|_| !analysis.safe.is_empty()) else {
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
                    hand.planted_millis += MILLIS_FOR_A_CELL_OF_THE_WAY * detour;
                    hand.think(Some(millis));
                    return hand.click(Move::Open(far));
                }
            }
            Some((Weakness::MissedChords, _)) => return hand.open_round_a_number(&now, cell),
            _ => {}
        }
        hand.click(Move::Open(cell));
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
        self.millis += MILLIS_FOR_A_CLICK * self.scatter() + MILLIS_FOR_A_CELL_OF_THE_WAY * way;
        self.make(played);
    }

    fn make(&mut self, played: Move) {
        self.at = played.position().unwrap_or(self.at);
        self.game.play_back(Moment { millis: self.millis as u32, act: Act::Move(played) });
    }

    /// Where flags and a chord save clicks, it makes them every third time. Else it opens the same
    /// cells one by one.
    fn open_round_a_number(&mut self, now: &Diagram, cell: Position) {
        let (grid, layout) = (now.grid(), now.layout());
        let mines = now.analyse(Depth::Odds).mines.clone();
        let hidden = |number| grid.neighbours(number).filter(|&it| !now.is_open(it));
        let is_met = |&number: &Position| {
            now.is_open(number)
                && hidden(number).all(|it| !layout.is_mine(it) || mines.contains(&it))
        };
        let chord_on = |number| {
            let (mut flags, safe): (Vec<_>, Vec<_>) =
                hidden(number).partition(|&it| layout.is_mine(it));
            flags.retain(|&mine| !now.is_flagged(mine));
            (safe.len().saturating_sub(flags.len() + 1), number, flags, safe)
        };
        let Some((saved, number, flags, safe)) =
            grid.neighbours(cell).filter(is_met).map(chord_on).max()
        else {
            return self.click(Move::Open(cell));
        };
        let opening = safe.iter().copied().find(|&it| layout.number(it) == Some(0));
        if saved == 0 || opening.is_some() {
            self.click(Move::Open(opening.unwrap_or(cell)));
        } else if self.dice.below(3) == 0 {
            flags.into_iter().for_each(|mine| self.click(Move::Flag(mine)));
            self.click(Move::Chord(number));
        } else {
            let began = self.millis;
            safe.iter().for_each(|&it| self.click(Move::Open(it)));
            self.planted_millis += (self.millis - began) * saved as f64 / safe.len() as f64;
        }
    }
}

fn way(from: Position, to: Position) -> f64 {
    f64::from(from.row.abs_diff(to.row)).hypot(from.column.abs_diff(to.column).into())
}
