//! A lesson's example: a board that is played and explained, page by page.

use akna_field::Position;
use akna_game::{Game, Move, Report};
use akna_language::{Text, text};
use akna_solver::Depth;
use akna_teaching::{Letter, Page, Picture, Sign};

use crate::Diagram;

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub page: Page,
    pub diagram: Diagram,
    /// The move that leads to it from the slide before.
    pub played: Option<Move>,
}

/// An example while it is being put together.
pub struct ExampleBuilder {
    diagram: Diagram,
    played: Option<Move>,
    pub slides: Vec<Slide>,
}

impl ExampleBuilder {
    pub fn on(diagram: Diagram) -> Self {
        Self { diagram, played: None, slides: Vec::new() }
    }

    /// The next slide shows what it did.
    pub fn play(&mut self, played: Move) -> Result<(), Text> {
        let is_a_flag = matches!(played, Move::Flag(_));
        let is_mine = played.position().is_some_and(|cell| self.diagram.layout().is_mine(cell));
        if is_a_flag != is_mine {
            return Err(if is_mine {
                text!("example-opens-a-mine")
            } else {
                text!("example-flags-wrongly")
            });
        }
        let mut game = Game::new(self.diagram.recording());
        for report in game.play(played) {
            if let Report::Refused(reason) = report {
                return Err(reason);
            }
        }
        self.diagram = Diagram::of_board(&game.board()).expect("a diagram brings its mines");
        self.played = Some(played);
        Ok(())
    }

    /// Rings the numbers among `cells`, and gives each other the sign that the numbers earn it.
    pub fn say(&mut self, words: String, cells: &[Position]) {
        let analysis = self.diagram.analyse(Depth::Odds);
        let numbers = Vec::from_iter(cells.iter().copied().filter(|&it| self.diagram.is_open(it)));
        let mut picture = Picture::looking_at(numbers.iter().copied(), analysis.view());
        if let [number] = numbers[..] {
            let round = Vec::from_iter(self.diagram.grid().neighbours(number));
            picture.lit.extend(&round);
            picture.lit.sort_unstable();
            picture.lit.dedup();
            picture.reach = Some((Letter(0), [round, vec![number]].concat()));
        }
        for &cell in cells {
            picture = match analysis.odds(cell) {
                None => picture,
                Some(0.0) => picture.with_sign(cell, Sign::Safe),
                Some(1.0) => picture.with_sign(cell, Sign::Mine),
                Some(_) => picture.with_sign(cell, Sign::Doubt),
            };
        }
        self.add(Page { sentence: text!("as-written", words = words), picture });
    }

    /// Adds the pages that a player gets who asks about the cell.
    pub fn explain(&mut self, cell: Position) {
        self.diagram.explain(cell).pages.into_iter().for_each(|page| self.add(page));
    }

    fn add(&mut self, page: Page) {
        self.slides.push(Slide { page, diagram: self.diagram.clone(), played: self.played.take() });
    }
}
