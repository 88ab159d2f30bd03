//! Which tile a cell shows.

use akna_assets::Tile;
use akna_field::Position;
use akna_game::{Board, Phase, Sight};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Canvas;
use crate::preferences::Preferences;

/// Always paints what a cell is now, so the order of repaints cannot leave a stale tile.
#[derive(SystemParam)]
pub(super) struct Brush<'w, 's> {
    pub board: Board<'w, 's>,
    pub canvas: ResMut<'w, Canvas>,
    pub preferences: Res<'w, Preferences>,
}

impl Brush<'_, '_> {
    pub fn repaint(&mut self, cells: impl IntoIterator<Item = Position>) {
        for position in cells {
            let tile = self.tile_of(position, self.board.sight(position));
            self.canvas.set(position, tile);
            if self.preferences.dim_finished {
                self.repaint_numbers_round(position);
            }
        }
    }

    pub fn repaint_secrets(&mut self) {
        let secrets: Vec<_> = self.board.secrets().collect();
        self.repaint(secrets);
    }

    pub fn repaint_all(&mut self) {
        for (position, sight) in self.board.sights() {
            let tile = self.tile_of(position, sight);
            self.canvas.set(position, tile);
        }
    }

    /// Repaints only the numbers that are on the canvas already. The others wait for their ripple.
    fn repaint_numbers_round(&mut self, position: Position) {
        for near in self.board.grid().neighbours(position) {
            let is_no_number =
                [Tile::Hidden, Tile::Number(0)].iter().any(|&tile| self.canvas.shows(near, tile));
            if !is_no_number && let Some(count) = self.board.number(near) {
                let tile = self.tile_of(near, Sight::Number(count));
                self.canvas.set(near, tile);
            }
        }
    }

    fn tile_of(&self, position: Position, sight: Sight) -> Tile {
        match sight {
            Sight::Hidden => Tile::Hidden,
            Sight::Flag | Sight::FlaggedMine => Tile::Flag,
            Sight::Question => Tile::Question,
            Sight::Number(count) if self.is_dimmed(position) => Tile::Finished(count),
            Sight::Number(count) => Tile::Number(count),
            Sight::Mine => match self.board.phase() {
                Phase::Won => Tile::Flag,
                Phase::Lost => Tile::Mine,
                _ => Tile::CoveredMine,
            },
            Sight::WrongFlag => Tile::WrongFlag,
            Sight::Hit => Tile::Hit,
        }
    }

    fn is_dimmed(&self, position: Position) -> bool {
        self.preferences.dim_finished
            && self
                .board
                .sure_mines_round(position)
                .is_some_and(|mut mines| mines.all(|mine| self.board.is_flagged(mine)))
    }
}
