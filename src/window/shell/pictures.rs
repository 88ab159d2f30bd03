//! The theme's pictures as egui's textures, each scaled beforehand to the pixels that it covers.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use akna_assets::{Face, Sprite, Theme, ThemeImage, Tile};
use bevy::prelude::Resource;
use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{
    self, Color32, ColorImage, Painter, Pos2, Rect, TextureHandle, Vec2, pos2, vec2,
};
use image::RgbaImage;

use super::Hud;

/// Each step of a zoom brings other sizes.
const MOST_TEXTURES: usize = 100;
pub const WHOLE: Rect = Rect { min: Pos2::ZERO, max: pos2(1.0, 1.0) };

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Art {
    Sprite(Sprite),
    Face(Face),
    Digit(char),
    Background,
}

impl Art {
    fn in_theme(self, theme: &Theme) -> Option<&ThemeImage> {
        match self {
            Self::Sprite(sprite) => Some(theme.picture(sprite)),
            Self::Face(face) => theme.face(face),
            Self::Digit(sign) => theme.digit(sign),
            Self::Background => theme.background(),
        }
    }
}

#[derive(Resource, Default)]
pub struct Pictures {
    /// The revision of the theme that the textures were made from.
    revision: u32,
    /// By the picture and its size in pixels. `None` is the sheet of all tiles.
    textures: HashMap<(Option<Art>, [u32; 2]), TextureHandle>,
}

impl Hud<'_, '_> {
    /// In pixels. `None` if the theme does not have it.
    pub fn size_of(&self, art: Art) -> Option<Vec2> {
        let image = art.in_theme(&self.active.theme)?.premultiplied();
        Some(vec2(image.width() as f32, image.height() as f32))
    }

    pub fn texture(&mut self, art: Art, pixels: Vec2) -> Option<TextureHandle> {
        let size = [pixels.x, pixels.y].map(|side| side.round() as u32);
        self.cached(Some(art), size, &|theme| {
            Some(theme.scaled(art.in_theme(theme)?, size[0], size[1]).premultiplied().clone())
        })
    }

    /// The theme's tiles, for cells with a side of so many points.
    pub fn tile_sheet(&mut self, cell: f32) -> TileSheet {
        let scale = self.context().pixels_per_point();
        let pixels = (cell * scale).round() as u32;
        let texture = self.cached(None, [pixels; 2], &|theme| Some(theme.sheet(pixels)));
        TileSheet { texture: texture.expect("every theme has tiles"), cell: pixels as f32 / scale }
    }

    fn cached(
        &mut self,
        art: Option<Art>,
        size: [u32; 2],
        draw: &dyn Fn(&Theme) -> Option<RgbaImage>,
    ) -> Option<TextureHandle> {
        let (context, pictures) = (self.context(), &mut *self.pictures);
        if pictures.revision != self.active.revision || pictures.textures.len() > MOST_TEXTURES {
            *pictures = Pictures { revision: self.active.revision, textures: HashMap::new() };
        }
        if let Entry::Vacant(slot) = pictures.textures.entry((art, size)) {
            slot.insert(texture_of(&context, &draw(&self.active.theme)?));
        }
        pictures.textures.get(&(art, size)).cloned()
    }

    /// As large as fits into `rect` with its proportions kept. `None` if the theme lacks it.
    pub fn paint(&mut self, painter: &Painter, art: Art, rect: Rect) -> Option<()> {
        let size = self.size_of(art)?;
        let size = size * (rect.size() / size).min_elem();
        self.paint_stretched(painter, art, Rect::from_center_size(rect.center(), size))
    }

    pub fn paint_stretched(&mut self, painter: &Painter, art: Art, rect: Rect) -> Option<()> {
        let scale = painter.pixels_per_point();
        let place = rect.round_to_pixels(scale);
        painter.image(self.texture(art, place.size() * scale)?.id(), place, WHOLE, Color32::WHITE);
        Some(())
    }
}

/// All tiles of a theme, for little boards on the pages.
pub struct TileSheet {
    texture: TextureHandle,
    /// The side of a cell, in points.
    cell: f32,
}

impl TileSheet {
    pub fn new(context: &egui::Context, theme: &Theme, cell: f32) -> Self {
        let pixels = (cell * context.pixels_per_point()).round();
        let texture = texture_of(context, &theme.sheet(pixels as u32));
        Self { texture, cell: pixels / context.pixels_per_point() }
    }

    /// `rows` has a sign for each cell: a digit, `!` for a flag, `*` for a covered mine, `_` for a
    /// pressed cell, `#` for a mine that was hit and `.` for a hidden one. Gives the place it took.
    pub fn paint(&self, painter: &Painter, middle: Pos2, rows: &[&str]) -> Rect {
        let size = vec2(rows[0].len() as f32, rows.len() as f32) * self.cell;
        let corner = (middle - size / 2.0).round_to_pixels(painter.pixels_per_point());
        for (row, signs) in rows.iter().enumerate() {
            for (column, sign) in signs.chars().enumerate() {
                let place = (square(column, row) * self.cell).translate(corner.to_vec2());
                self.paint_each(painter, &mut [(tile_of(sign), place)].into_iter(), Color32::WHITE);
            }
        }
        Rect::from_min_size(corner, size)
    }

    /// Paints each tile in its place, all in one mesh.
    pub fn paint_each(
        &self,
        painter: &Painter,
        tiles: &mut dyn Iterator<Item = (Tile, Rect)>,
        tint: Color32,
    ) {
        let slots = vec2(Tile::PER_ROW as f32, Tile::COUNT.div_ceil(Tile::PER_ROW) as f32);
        let mut mesh = egui::Mesh::with_texture(self.texture.id());
        for (tile, place) in tiles {
            let slot = square(tile.index() % Tile::PER_ROW, tile.index() / Tile::PER_ROW);
            let [min, max] = [slot.min, slot.max].map(|at| (at.to_vec2() / slots).to_pos2());
            mesh.add_rect_with_uv(place, Rect { min, max }, tint);
        }
        painter.add(mesh);
    }
}

fn square(column: usize, row: usize) -> Rect {
    Rect::from_min_size(pos2(column as f32, row as f32), Vec2::splat(1.0))
}

fn tile_of(sign: char) -> Tile {
    match sign {
        '0'..='8' => Tile::Number(sign as u8 - b'0'),
        '!' => Tile::Flag,
        '*' => Tile::CoveredMine,
        '_' => Tile::Pressed,
        '#' => Tile::Hit,
        _ => Tile::Hidden,
    }
}

fn texture_of(context: &egui::Context, image: &RgbaImage) -> TextureHandle {
    let size = [image.width() as usize, image.height() as usize];
    let image = ColorImage::from_rgba_premultiplied(size, image);
    context.load_texture("theme", image, egui::TextureOptions::LINEAR)
}
