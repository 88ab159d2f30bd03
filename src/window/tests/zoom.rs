//! The view: zooming, turning, fixed cells, and what is remembered of it.

use akna_field::{Grid, Level};
use akna_game::{Move, Point};
use bevy::window::Monitor;

use super::*;
use crate::advice::Advice;
use crate::preferences::RememberedView;
use crate::session::Play;

fn large() -> Player {
    Player::with(Setup::seeded(Level::new(Grid::new(200, 200).unwrap(), 6000).unwrap(), 1))
}

fn is_in_plain_sight(player: &Player, cell: Position) -> bool {
    let viewport = player.get::<Viewport>();
    let rect = viewport.rect_of(cell);
    viewport.free().union(rect) == viewport.free()
        && viewport.minimap().is_none_or(|minimap| minimap.intersect(rect).is_empty())
}

#[test]
fn the_wheel_zooms_round_the_pointer() {
    let mut player = large();
    for cell in [at(100, 20), at(3, 198), at(150, 100)] {
        player.letter("0");
        let pixel = player.pixel_of(cell);
        player.point_at(pixel);
        for notches in [[1.0; 10].as_slice(), &[-1.0; 4]] {
            for &notch in notches {
                player.scroll(notch);
                player.frame();
            }
            assert_eq!(player.get::<Viewport>().cell_at(pixel), Some(cell));
        }
    }
}

#[test]
fn the_zoom_stops_at_the_fit_and_goes_on_below_it() {
    let mut player = Player::with(Setup::new(Level::INTERMEDIATE));
    let fitted = player.get::<Viewport>().cell();
    player.hover(8, 8);
    let sizes = [1.0, -2.0, -2.0, 3.0].map(|notches| {
        player.scroll(notches);
        player.frame();
        player.get::<Viewport>().cell().total_cmp(&fitted)
    });
    assert_eq!(sizes.map(|order| order as i8), [1, 0, -1, 0]);
}

#[test]
fn fixed_cells_keep_their_size_on_every_board_and_under_the_wheel() {
    let mut player = Player::with(Setup::new(Level::BEGINNER));
    player.preferences().cell_size = Some(20);
    for key in ["1", "3"] {
        player.letter(key);
        player.hover(5, 5);
        player.scroll(3.0);
        player.frame();
        assert_eq!(player.get::<Viewport>().cell(), 20.0);
    }
    player.letter("+");
    player.crash_and_restart();
    player.resize(1920, 1440, 2.0);
    assert_eq!(player.get::<Viewport>().cell(), 44.0);
}

#[test]
fn fixed_cells_that_just_fit_leave_the_classic_slide_from_cell_to_cell() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    player.preferences().cell_size = Some(33);
    player.resize(1060, 660, 1.0);
    player.hover(8, 15);
    player.press(MouseButton::Left);
    player.hover(8, 17);
    player.release(MouseButton::Left);
    player.frame();
    assert_eq!(Vec::from_iter(player.recording().moves()), [Move::Open(at(8, 17))]);
}

#[test]
fn the_zoom_and_the_flag_tool_survive_a_restart() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    player.hover(3, 25);
    player.scroll(4.0);
    player.trigger(Action::SwitchTapTool);
    player.wait(1000);
    player.frame();
    let before = player.get::<Viewport>().board();
    player.crash_and_restart();
    assert_eq!(player.get::<Viewport>().board(), before);
    assert!(player.get::<RememberedView>().flagging);
}

#[test]
fn upright_expert_is_turned_and_keeps_its_rows_and_columns() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    player.resize(360, 640, 1.0);
    let viewport = player.get::<Viewport>().clone();
    assert!(viewport.cell() >= 16.0 && viewport.board().height() > viewport.board().width());

    let top_right = Vec2::new(viewport.board().max.x, viewport.board().min.y);
    player.click_at(top_right + Vec2::new(-0.5, 2.5) * viewport.cell(), MouseButton::Right);
    player.click_at(top_right + Vec2::new(-4.5, 9.5) * viewport.cell(), MouseButton::Left);
    player.click_at(top_right + Vec2::new(-5.5, 9.5) * viewport.cell(), MouseButton::Middle);
    player.frame();
    let recording = player.recording();
    assert_eq!(
        Vec::from_iter(recording.moves().take(2)),
        [Move::ToggleFlag(at(1, 3)), Move::Open(at(5, 10))]
    );
    let pointer = akna_game::Act::Pointer(Point::centre_of(at(6, 10)));
    assert!(recording.moments.iter().any(|moment| moment.act == pointer));

    player.letter("r");
    [Key::Home, Key::ArrowDown, Key::ArrowDown, Key::ArrowLeft]
        .into_iter()
        .for_each(|key| player.key(key));
    player.letter("f");
    assert!(player.shows(at(2, 3), Tile::Flag), "the arrows go by the screen");
}

#[test]
fn the_cursor_and_hints_stay_clear_of_the_minimap() {
    let mut player = large();
    player.key(Key::Space);
    for step in 1..60 {
        player.trigger(Action::cursor(1, 1));
        assert!(is_in_plain_sight(&player, at(101 + step, 101 + step)), "{step}");
    }
    player.key(Key::End);
    assert!(is_in_plain_sight(&player, at(200, 200)));
    player.key(Key::Home);
    player.resize(360, 640, 1.0);
    player.letter("h");
    player.letter("h");
    player.settle();
    assert!(is_in_plain_sight(
        &player,
        player.get::<Advice>().page().unwrap().picture.focus().unwrap()
    ));
}

#[test]
fn cells_that_are_too_small_for_letters_are_magnified_while_a_hint_is_read() {
    let mut player = Player::with(Setup::seeded(Level::EXPERT, 1));
    player.resize(360, 640, 1.0);
    player.key(Key::Space);
    player.settle();
    let before = player.get::<Viewport>().board();
    for _ in 0..3 {
        player.show(Action::Hint);
        let lit = &player.get::<Advice>().page().unwrap().picture.lit;
        assert!(!lit.is_empty() && lit.iter().all(|&cell| is_in_plain_sight(&player, cell)));
        assert_eq!(player.get::<Viewport>().cell(), 30.0);
    }
    player.show(Action::PutAway);
    assert_eq!(player.get::<Viewport>().board(), before);
}

#[test]
fn a_loss_keeps_the_mine_in_view_and_the_view_follows_the_solver() {
    let mut player = large();
    player.key(Key::Space);
    player.key(Key::Home);
    let mine = player.read(|board| board.layout().unwrap().mines().next()).unwrap();
    player.trigger(Play(Move::Open(mine)));
    player.settle();
    assert!(is_in_plain_sight(&player, mine));

    player.letter("u");
    player.letter("w");
    for _ in 0..5 {
        player.wait(400);
        player.frame();
        player.frame();
        let last = player.recording().moves().filter_map(Move::position).last().unwrap();
        assert!(last != mine && is_in_plain_sight(&player, last));
    }
}

#[test]
fn odds_that_are_too_small_to_draw_say_so() {
    let mut player = large();
    player.open(100, 100);
    player.letter("o");
    player.settle();
    assert!(player.says("Zoom in to read the odds."));
    player.key(Key::Home);
    player.settle();
    assert!(!player.says("Zoom in"));
}

#[test]
fn minimising_changes_nothing_that_is_remembered() {
    let mut player = large();
    player.app.world_mut().spawn(Monitor {
        name: None,
        physical_width: 1920,
        physical_height: 1080,
        physical_position: IVec2::ZERO,
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    });
    player.resize(800, 600, 1.0);
    player.key(Key::End);
    let stored = |player: &mut Player| {
        player.settle();
        player.wait(1000);
        player.frame();
        player.store().load_view()
    };
    let before = stored(&mut player);
    assert!(before.window == Some([800, 600]) && before.zoom.is_some());
    player.resize(0, 0, 1.0);
    assert_eq!(stored(&mut player), before);
    player.resize(800, 600, 1.0);
    assert_eq!(stored(&mut player), before);
}

#[test]
fn fixed_cells_take_the_margin_and_a_few_hidden_pixels_bring_no_minimap() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    player.preferences().live_counters = true;
    for (width, height, size) in [(1280, 720, 35), (900, 600, 27)] {
        player.preferences().cell_size = Some(size);
        player.resize(width, height, 1.0);
        let tightest = height + 16 * size - player.get::<Viewport>().free().height() as u32;
        for height in tightest - 12..tightest + 10 {
            player.resize(width, height, 1.0);
            let viewport = player.get::<Viewport>();
            assert_eq!((viewport.cell(), viewport.minimap()), (size as f32, None), "{height}");
            let is_whole = viewport.free().union(viewport.board()) == viewport.free();
            assert_eq!([is_whole, !viewport.overflows()], [height >= tightest; 2], "{height}");
        }
    }
}

fn go_to(player: &mut Player, cells: &[Position], least_cell_pixels: f32) -> Viewport {
    player.app.world_mut().resource_mut::<Viewport>().go_to(cells, least_cell_pixels);
    player.settle();
    assert!(cells.iter().all(|&cell| is_in_plain_sight(player, cell)), "{cells:?}");
    player.get::<Viewport>().clone()
}

fn come_back(player: &mut Player) -> Rect {
    player.app.world_mut().resource_mut::<Viewport>().come_back();
    player.settle();
    player.get::<Viewport>().board()
}

#[test]
fn going_to_cells_enlarges_and_centres_them_as_far_as_all_stay_in_view() {
    for (scale, fixed) in [(1.0, None), (2.625, None), (3.0, Some(12))] {
        let mut player = Player::with(Setup::new(Level::EXPERT));
        player.preferences().cell_size = fixed;
        player.resize((360.0 * scale) as u32, (640.0 * scale) as u32, scale);
        let (own, least) = (player.get::<Viewport>().board(), (32.0 * scale).round());
        assert_eq!(go_to(&mut player, &[], least).board(), own);
        assert_eq!(go_to(&mut player, &[at(1, 1)], 10.0).board(), own);
        for cell in [at(1, 1), at(16, 30), at(1, 30), at(8, 15)] {
            // A card may come into the room that the board leaves, so the middle is taken first.
            let middle = player.get::<Viewport>().free().center();
            let viewport = go_to(&mut player, &[cell], least);
            assert_eq!(viewport.cell(), least);
            let off_centre = viewport.rect_of(cell).center() - middle;
            assert!(off_centre.abs().max_element() <= 1.0, "{off_centre} in {viewport:?}");
        }
        let before = player.get::<Viewport>().board();
        assert_eq!(go_to(&mut player, &[at(9, 16)], least).board(), before);
        assert_eq!(player.get::<RememberedView>().zoom, None);
        assert_eq!(come_back(&mut player), own);

        let viewport = go_to(&mut player, &[at(2, 10), at(15, 12)], least);
        assert!(viewport.cell() > 24.0 * scale && viewport.cell() < least);
    }
}

#[test]
fn coming_back_restores_the_players_view_unless_the_player_has_zoomed_since() {
    let mut player = Player::with(Setup::new(Level::EXPERT));
    player.hover(3, 25);
    player.scroll(4.0);
    player.settle();
    let (own, remembered) = (player.get::<Viewport>().clone(), player.get::<RememberedView>().zoom);
    assert_eq!(come_back(&mut player), own.board());
    assert_eq!(go_to(&mut player, &[at(16, 1)], 10.0).cell(), own.cell());
    assert_eq!(go_to(&mut player, &[at(1, 1)], 90.0).cell(), 90.0);
    assert_eq!(player.get::<RememberedView>().zoom, remembered);
    assert_eq!(come_back(&mut player), own.board());

    go_to(&mut player, &[at(1, 1)], 90.0);
    player.letter("-");
    let zoomed = player.get::<Viewport>().board();
    assert_eq!(come_back(&mut player), zoomed);
    assert_eq!(player.get::<Viewport>().cell(), 72.0);
}

#[test]
fn a_hint_whose_card_would_shrink_the_cells_magnifies_them() {
    for fixed in [None, Some(28)] {
        let mut player = Player::with(Setup::seeded(Level::EXPERT, 5));
        (player.preferences().interface_scale, player.preferences().cell_size) = (2.0, fixed);
        player.resize(1060, 660, 1.0);
        player.settle();
        player.open(8, 15);
        let before = player.get::<Viewport>().board();
        [Action::Hint, Action::Hint].into_iter().for_each(|action| player.show(action));
        let focus = player.get::<Advice>().page().unwrap().picture.focus().unwrap();
        assert!(player.get::<Viewport>().cell() >= 28.0 && is_in_plain_sight(&player, focus));
        player.show(Action::Back);
        assert_eq!(player.get::<Viewport>().board(), before);
    }
}
