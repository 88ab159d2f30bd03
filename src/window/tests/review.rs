use akna_game::FrameBudget;
use akna_teaching::Sign;

use super::advice::{sentence, signs};
use super::*;
use crate::modes::review::{ReviewStage, ReviewState};

/// A forced guess, a pause of 12 seconds with (1, 5) safe, and a known mine.
fn after_a_loss() -> Player {
    let mut player = Player::with(unknown("..*..*."));
    for (column, millis) in [(1, 500), (4, 12_000), (3, 1000)] {
        player.open(1, column);
        player.wait(millis);
    }
    player.settle();
    player
}

impl Player {
    pub fn is_reviewing(&self, stage: ReviewStage) -> bool {
        self.is_in(Showing::Review) && self.get::<ReviewState>().stage == stage
    }
}

fn chosen(player: &Player) -> &'static str {
    player.get::<ReviewState>().finding(player.get()).unwrap().kind.id()
}

#[test]
fn it_opens_on_the_move_that_lost_each_moment_has_its_position_and_closing_brings_the_result_back()
{
    let mut player = after_a_loss();
    player.press_words("Review");
    assert_eq!((chosen(&player), player.picture().as_str()), ("known-mine", "01.1..."));
    assert!(player.says("Accuracy") && player.says("Thought for 12 s"));
    player.press_words("A forced guess, 25% risk");
    assert_eq!((chosen(&player), player.picture().as_str()), ("forced-guess", "01....."));
    player.key(Key::ArrowDown);
    assert_eq!(chosen(&player), "pause");

    player.key(Key::Escape);
    assert!(player.is_in(Showing::Live) && player.phase() == Phase::Lost);
    assert_eq!(player.records().len(), 1);
}

#[test]
fn a_position_is_tried_without_its_answer_until_a_good_move_is_found() {
    let mut player = after_a_loss();
    player.press_words("Review");
    player.press_words("Thought for 12 s");
    assert!(player.says("A cell was safe"));
    player.press_words("Try it");
    assert!(!player.says("A cell was safe"));
    for (column, reply) in [(3, "try-opened-a-mine"), (7, "try-needless"), (5, "try-safe")] {
        let pixel = player.pixel_of(at(1, column));
        player.press_at(pixel);
        assert_eq!((sentence(&player), player.picture().as_str()), (Some(reply), "01.1..."));
    }
    player.key(Key::Escape);
    assert!(player.is_reviewing(ReviewStage::Browsing));
}

#[test]
fn a_review_says_that_it_is_under_way_and_show_me_waits_for_the_board() {
    let mut player = after_a_loss();
    player.set_budget(FrameBudget::of(std::time::Duration::ZERO));
    player.letter("a");
    assert!(player.says("Reviewing the game"));
    player.settle();
    assert!(!player.says("Reviewing the game"));

    for key in [Key::ArrowUp, Key::ArrowUp, Key::ArrowDown, Key::ArrowDown, Key::Space] {
        player.type_key(key);
    }
    player.settle();
    assert_eq!(sentence(&player), Some("verdict-mine-easy"));
    player.key(Key::Space);
    assert_eq!(signs(&player), [(at(1, 3), Sign::Mine)]);
}

#[test]
fn the_records_lead_to_a_review_and_to_a_replay() {
    let mut player = after_a_loss();
    for (button, mode) in [("Review", Showing::Review), ("Lost: Mistake", Showing::Replay)] {
        player.go_to(Screen::Progress);
        let games = Vec2::new(590.0, player.pixel_of_words("Overview").y);
        player.press_at(games);
        player.press_words(button);
        player.settle();
        assert!(player.is_in(mode), "{button}");
    }
}

#[test]
fn on_a_phone_a_review_zooms_in_on_its_moment_and_gives_the_view_back() {
    let mut player = Player::with(Setup::seeded(akna_field::Level::EXPERT, 1));
    player.resize(360, 640, 1.0);
    player.open(8, 15);
    player.open_a_mine();
    player.settle();
    let (hit, before) =
        (player.read(|board| board.hit().unwrap()), player.get::<Viewport>().board());
    player.show(Action::Review);
    let viewport = player.get::<Viewport>();
    assert!(viewport.cell() >= 28.0 && viewport.cell_at(player.pixel_of(hit)) == Some(hit));
    let cell = viewport.cell();
    player.show(Action::TryMoment);
    assert_eq!(player.get::<Viewport>().cell(), cell);
    player.show(Action::Back);
    player.show(Action::Back);
    assert_eq!(player.get::<Viewport>().board(), before);
}

#[test]
fn a_review_keeps_the_board_turned_and_shows_numbers_where_a_far_guess_is_tried() {
    let mut player = Player::with(Setup::seeded(akna_field::Level::EXPERT, 5));
    player.resize(360, 640, 1.0);
    player.open(8, 15);
    player.open_a_mine();
    assert!(player.get::<Viewport>().is_turned());
    player.show(Action::Review);
    player.show(Action::TryMoment);
    let viewport = player.get::<Viewport>().clone();
    let open = player.read(|board| {
        Vec::from_iter(board.grid().positions().filter(|&cell| board.number(cell).is_some()))
    });
    assert!(viewport.is_turned() && viewport.visible().any(|cell| open.contains(&cell)));
}

#[test]
fn time_spent_on_a_hint_is_no_pause() {
    let mut player = Player::with(unknown("..*..*."));
    player.letter("o");
    [1, 4].into_iter().for_each(|column| player.open(1, column));
    player.letter("h");
    player.frame();
    player.wait(30_000);
    player.open(1, 3);
    player.show(Action::Review);
    assert!(player.says("Opened a known mine") && !player.says("Thought for"));
}

#[test]
fn a_game_under_way_has_no_review() {
    let mut player = Player::on(EXAMPLE);
    player.open(5, 2);
    player.letter("a");
    assert!(player.is_in(Showing::Live));
    assert_eq!(player.notices(), ["no-review-before-the-end"]);
}

#[test]
fn a_hint_stops_a_replay_and_a_click_there_asks_about_the_cell() {
    let mut player = after_a_loss();
    player.letter("v");
    player.wait(600);
    player.frame();
    player.letter("h");
    player.wait(20_000);
    player.settle();
    assert_eq!((sentence(&player), player.picture().as_str()), (Some("hint-look-here"), "01.1..."));
    player.open(1, 7);
    assert_eq!(signs(&player), [(at(1, 7), Sign::Doubt)]);
}
