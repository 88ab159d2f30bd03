use image::{GrayAlphaImage, GrayImage, ImageBuffer, Luma, LumaA, Rgb, RgbImage};

use super::*;

#[test]
fn a_sheet_is_opaque_and_exactly_as_large_as_asked() {
    for theme in [shipped("light"), shipped("classic")] {
        for side in [1, 2, 3, 17, 129, 256] {
            let sheet = theme.sheet(side);
            assert_eq!(sheet.dimensions(), (5 * side, 5 * side));
            assert!(sheet.pixels().all(|pixel| pixel[3] == 255));
        }
    }
}

#[test]
fn one_sprite_of_any_kind_and_size_makes_a_theme() {
    let deep = ImageBuffer::from_pixel(300, 300, Rgb([0x8080_u16; 3]));
    let kinds = [
        png(GrayImage::from_pixel(1, 1, Luma([128]))),
        png(GrayAlphaImage::from_pixel(7, 7, LumaA([128, 255]))),
        png(deep),
        encoded(RgbImage::from_pixel(16, 16, Rgb([128; 3])), ImageFormat::Bmp),
    ];
    for bytes in kinds {
        let (theme, notices) = modded("flag.png", &bytes);
        assert_eq!(notices, [""; 0]);
        assert_eq!(
            tile(&theme, Tile::Flag, 24),
            RgbaImage::from_pixel(24, 24, Rgba([128, 128, 128, 255]))
        );
        assert_eq!(tile(&theme, Tile::Mine, 24), tile(&shipped("light"), Tile::Mine, 24));
    }
}

#[test]
fn a_mark_keeps_its_proportions_and_a_tile_is_stretched() {
    let wide = png(RgbaImage::from_pixel(40, 20, RED));
    let red_rows = |file, which| {
        let tile = tile(&modded(file, &wide).0, which, 8);
        Vec::from_iter((0..8).filter(|&y| *tile.get_pixel(0, y) == RED))
    };
    assert_eq!(red_rows("flag.png", Tile::Flag), [2, 3, 4, 5]);
    assert_eq!(red_rows("open.png", Tile::Number(0)).len(), 8);
}

#[test]
fn transparent_pixels_leave_no_fringe() {
    let half = RgbaImage::from_fn(64, 64, |x, _| if x < 31 { RED } else { Rgba([0, 255, 0, 0]) });
    let black = png(GrayImage::new(1, 1));
    let files = files(&[("themes/a/flag.png", &png(half)), ("themes/a/hidden.png", &black)]);
    for side in [7, 100] {
        let flag = tile(&cleanly(&files, "a"), Tile::Flag, side);
        assert!(flag.pixels().any(|pixel| (1..255).contains(&pixel[0])));
        assert!(flag.pixels().all(|pixel| pixel[1] == 0));
    }
}

#[test]
fn pixel_art_stays_sharp_and_even_and_smooth_art_blends() {
    let stripes = png(GrayImage::from_fn(2, 2, |x, _| Luma([200 * x as u8])));
    let row = |scaling: &str, side| {
        let settings = format!("scaling = '{scaling}'");
        let files =
            files(&[("themes/a/open.png", &stripes), ("themes/a/theme.toml", settings.as_bytes())]);
        let tile = tile(&cleanly(&files, "a"), Tile::Number(0), side);
        Vec::from_iter((0..side).map(|x| tile.get_pixel(x, 0)[0]))
    };
    assert_eq!(row("pixel", 4), [0, 0, 200, 200]);
    assert_eq!(row("pixel", 5), [0, 0, 100, 200, 200]);
    assert_eq!(row("smooth", 4), [0, 50, 150, 200]);
    assert_eq!(row("smooth", 1), [100]);
}

#[test]
fn a_broken_or_enormous_sprite_is_named_and_replaced() {
    let whole = files(&[]).read("themes/dark/flag.png").unwrap();
    let default = tile(&shipped("light"), Tile::Flag, 16);
    let cases = [
        (Vec::new(), "not a whole PNG"),
        (b"<html>".to_vec(), "not a whole PNG"),
        (whole[..whole.len() * 2 / 3].to_vec(), "not a whole PNG"),
        (png(GrayImage::new(4097, 1)), "1 to 4096 pixels"),
        (vec![0; 33 << 20], "32 MB"),
    ];
    for (bytes, cause) in cases {
        let (theme, notices) = modded("flag.png", &bytes);
        assert_eq!(tile(&theme, Tile::Flag, 16), default);
        let [notice] = &notices[..] else { panic!("{notices:?}") };
        assert!(notice.starts_with("themes/mod/flag.png: ") && notice.contains(cause), "{notice}");
    }
}

/// Each cell of the skin has the colour (10 × column, 100 × row, 7).
pub fn skin(cell: u32, height: u32, background_at: (u32, u32)) -> Vec<u8> {
    let colour = |x: u32, y: u32| [(x / cell * 10) as u8, (y / cell).min(2) as u8 * 100, 7];
    let mut sheet = RgbImage::from_fn(9 * cell, height, |x, y| Rgb(colour(x, y)));
    sheet[background_at] = Rgb([1, 2, 3]);
    encoded(sheet, ImageFormat::Bmp)
}

#[test]
fn a_skin_of_either_size_is_a_theme() {
    let (small, large) = (skin(16, 122, (70, 82)), skin(24, 180, (104, 122)));
    for (path, bytes) in [("themes/Old.BMP", &small), ("themes/old/skin.bmp", &large)] {
        let theme = cleanly(&files(&[(path, bytes)]), "old");
        let marks = [
            Tile::Hidden,
            Tile::Pressed,
            Tile::Mine,
            Tile::Flag,
            Tile::WrongFlag,
            Tile::Hit,
            Tile::Question,
        ];
        let numbers = (0..=8).map(|count| (Tile::Number(count), [count * 10, 0, 7, 255]));
        let marks =
            marks.into_iter().zip(0..).map(|(mark, column)| (mark, [column * 10, 100, 7, 255]));
        for (which, colour) in numbers.chain(marks) {
            assert_eq!(tile(&theme, which, 20), RgbaImage::from_pixel(20, 20, Rgba(colour)));
        }
        assert_tiles_differ(&theme, 20);
        assert_eq!((theme.colours.background, theme.colours.text), ([1, 2, 3], [255; 3]));
    }
}

#[test]
fn a_folder_of_skins_is_many_themes_and_none_hides_a_shipped_one() {
    let bytes = skin(16, 122, (70, 82));
    let files = files(&[
        ("themes/pack/a.bmp", &bytes),
        ("themes/pack/b.bmp", &bytes),
        ("themes/dark.bmp", &bytes),
    ]);
    let ids = Vec::from_iter(files.list().into_iter().map(|(id, _)| id));
    assert_eq!(ids[3..], ["dark", "dark.bmp", "pack/a.bmp", "pack/b.bmp"]);
    assert_eq!(cleanly(&files, "b").colours.background, [1, 2, 3]);
    assert_eq!(cleanly(&files, "dark").colours, shipped("dark").colours);
}

#[test]
fn a_bitmap_that_is_no_skin_gets_a_notice() {
    for (width, height) in [(100, 100), (144, 16), (1, 1)] {
        let (_, notices) =
            modded("a.bmp", &encoded(RgbImage::new(width, height), ImageFormat::Bmp));
        assert!(notices[0].contains(&format!("a.bmp: A bitmap of {width}x{height} is not a skin")));
    }
}

#[test]
fn a_mine_painted_on_its_tile_is_cut_out_to_be_shown_covered() {
    let white = Rgba([255; 4]);
    let open = png(RgbaImage::from_pixel(4, 4, white));
    let mine = png(RgbaImage::from_fn(4, 4, |x, y| if (x, y) == (1, 1) { RED } else { white }));
    let theme = cleanly(&files(&[("themes/a/open.png", &open), ("themes/a/mine.png", &mine)]), "a");
    let mut expected = tile(&theme, Tile::Hidden, 4);
    expected[(1, 1)] = RED;
    assert_eq!(tile(&theme, Tile::CoveredMine, 4), expected);
}
