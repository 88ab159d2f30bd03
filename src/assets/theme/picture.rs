//! A sprite's pixels: decoding, scaling and drawing one over another.

use std::io::Cursor;

use akna_language::{Text, text};
use image::{ImageError, ImageReader, Limits, Rgba, RgbaImage};

use super::style::Scaling;

/// No cell is drawn larger.
pub const LARGEST_SIDE: u32 = 256;
const LARGEST_FILE_SIDE: u32 = 4096;

/// The colours are multiplied by their alpha, so that whatever colour a paint program left in
/// transparent pixels cannot bleed into an edge.
#[derive(Clone)]
pub struct ThemeImage(RgbaImage);

/// A PNG or a BMP, whichever the bytes are.
pub fn decode(bytes: &[u8]) -> Result<RgbaImage, Text> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
    let mut reader = reader.map_err(|_| text!("picture-broken"))?;
    let mut limits = Limits::default();
    limits.max_image_width = Some(LARGEST_FILE_SIDE);
    limits.max_image_height = Some(LARGEST_FILE_SIDE);
    reader.limits(limits);
    match reader.decode() {
        Ok(image) if image.width() > 0 && image.height() > 0 => Ok(image.into_rgba8()),
        Err(ImageError::Limits(_)) => Err(text!("picture-too-large", most = LARGEST_FILE_SIDE)),
        _ => Err(text!("picture-broken")),
    }
}

impl ThemeImage {
    pub fn read(bytes: &[u8]) -> Result<Self, Text> {
        decode(bytes).map(Self::new)
    }

    pub fn new(image: RgbaImage) -> Self {
        Self::within(LARGEST_SIDE, image)
    }

    pub(super) fn within(side: u32, mut image: RgbaImage) -> Self {
        for Rgba([red, green, blue, alpha]) in image.pixels_mut() {
            for channel in [red, green, blue] {
                *channel = times(*channel, *alpha);
            }
        }
        // Shrunk once here, a photograph costs no more at each zoom step than a small sprite.
        let longest = image.width().max(image.height());
        let picture = Self(image);
        if longest <= side {
            return picture;
        }
        let (width, height) = picture.size_within(side);
        picture.scaled(width, height, Scaling::Smooth)
    }

    pub fn filled(side: u32, [red, green, blue]: [u8; 3]) -> Self {
        Self(RgbaImage::from_pixel(side, side, Rgba([red, green, blue, u8::MAX])))
    }

    /// Only for an opaque picture, where multiplying by alpha has changed nothing.
    pub fn into_opaque_image(self) -> RgbaImage {
        self.0
    }

    pub fn premultiplied(&self) -> &RgbaImage {
        &self.0
    }

    /// The picture with its opacity multiplied by `share` out of 255.
    pub fn faded(mut self, share: u8) -> Self {
        self.0.iter_mut().for_each(|channel| *channel = times(*channel, share));
        self
    }

    /// Draws a picture of the same size over this one.
    pub fn draw(&mut self, over: &Self) {
        for (below, above) in self.0.as_chunks_mut::<4>().0.iter_mut().zip(over.pixels()) {
            for (channel, added) in below.iter_mut().zip(above) {
                *channel = added.saturating_add(times(*channel, 255 - above[3]));
            }
        }
    }

    /// Whether little of a tile would show through.
    pub fn is_solid(&self) -> bool {
        self.pixels().iter().filter(|pixel| pixel[3] > 127).count() * 4 > self.pixels().len() * 3
    }

    /// A solid picture without the pixels that it shares with `tile`; any other as it is.
    pub fn cut_out_of(&self, tile: &Self) -> Self {
        let mut cut = self.clone();
        if self.is_solid() && self.0.dimensions() == tile.0.dimensions() {
            let shared = cut.0.pixels_mut().zip(tile.0.pixels()).filter(|(own, tile)| own == tile);
            shared.for_each(|(own, _)| *own = Rgba([0; 4]));
        }
        cut
    }

    /// At most `inner` long, with its proportions kept, in the middle of a clear square.
    pub(super) fn fitted(&self, inner: u32, side: u32, scaling: Scaling) -> Self {
        let (width, height) = self.size_within(inner);
        let scaled = self.scaled(width, height, scaling);
        if (width, height) == (side, side) {
            return scaled;
        }
        let mut square = RgbaImage::new(side, side);
        let (left, top) = ((side - width) / 2, (side - height) / 2);
        image::imageops::replace(&mut square, &scaled.0, left.into(), top.into());
        Self(square)
    }

    pub(super) fn scaled(&self, width: u32, height: u32, scaling: Scaling) -> Self {
        let columns = shares(self.0.width(), width, scaling);
        let rows = shares(self.0.height(), height, scaling);
        let stride = self.0.width() as usize * 4;
        let mut line = vec![0.0_f32; stride];
        let mut scaled = RgbaImage::new(width, height);
        for (row, pixels) in rows.iter().zip(scaled.rows_mut()) {
            line.fill(0.0);
            for &(y, share) in row {
                for (sum, &channel) in line.iter_mut().zip(&self.0.as_raw()[y * stride..]) {
                    *sum += f32::from(channel) * share;
                }
            }
            let (line, _) = line.as_chunks::<4>();
            for (column, pixel) in columns.iter().zip(pixels) {
                let mut sums = [0.5_f32; 4];
                for &(x, share) in column {
                    sums = std::array::from_fn(|channel| sums[channel] + line[x][channel] * share);
                }
                *pixel = Rgba(sums.map(|sum| sum as u8));
            }
        }
        Self(scaled)
    }

    fn size_within(&self, side: u32) -> (u32, u32) {
        let (width, height) = self.0.dimensions();
        let longest = width.max(height);
        let fit = |length: u32| ((length * side + longest / 2) / longest).max(1);
        (fit(width), fit(height))
    }

    fn pixels(&self) -> &[[u8; 4]] {
        self.0.as_chunks().0
    }
}

fn times(channel: u8, alpha: u8) -> u8 {
    ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8
}

/// For each pixel of a line scaled from one length to another: its sources and their shares.
///
/// A new pixel is the mean of a window on the old line. A window one new pixel wide averages areas
/// going down, and going up it keeps pixel art sharp and even, where the nearest pixel would make
/// some lines twice as thick as others. A window one old pixel wide blends linearly.
fn shares(from: u32, to: u32, scaling: Scaling) -> Vec<Vec<(usize, f32)>> {
    let step = f64::from(from) / f64::from(to);
    let window = if scaling == Scaling::Smooth { step.max(1.0) } else { step };
    let sources = |pixel: u32| {
        let middle = (f64::from(pixel) + 0.5) * step;
        let start = (middle - window / 2.0).max(0.0);
        let end = (middle + window / 2.0).min(f64::from(from));
        let share = |old: f64| (end.min(old + 1.0) - start.max(old)) / (end - start);
        (start as usize..end.ceil() as usize).map(|old| (old, share(old as f64) as f32)).collect()
    };
    (0..to).map(sources).collect()
}
