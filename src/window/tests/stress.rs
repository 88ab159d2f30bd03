use super::*;
use crate::field::{Dice, Level};
use crate::formats::recording;
use crate::game::Game;
use crate::window::hud::figures;

/// `AKNA_STRESS_ACTIONS` makes the run longer.
#[test]
fn a_random_player_never_gets_the_hud_the_board_and_the_recording_to_disagree() {
    let actions = std::env::var("AKNA_STRESS_ACTIONS").map_or(2000, |count| count.parse().unwrap());
    let mut setup = Setup::new(Level::BEGINNER);
    (setup.no_guess, setup.seed) = (true, 1);
    let (mut player, mut dice) = (Player::with(setup), Dice::new(1));
    for _ in 0..actions {
        act(&mut player, &mut dice);
        player.wait(dice.below(300) as u64);
        player.frame();
        check(&mut player);
    }
}

fn act(player: &mut Player, dice: &mut Dice) {
    const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
    const KEYS: [Key; 9] = [
        Key::Space,
        Key::Enter,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::ArrowDown,
        Key::Tab,
        Key::Escape,
        Key::Escape,
        Key::F2,
    ];
    let size = player.app.world().get::<Window>(player.window).unwrap().physical_size();
    let pixel = Vec2::new(dice.below(size.x as usize) as f32, dice.below(size.y as usize) as f32);
    match dice.below(100) {
        0 => {
            let (width, height) =
                [(1, 1), (360, 640), (640, 360), (960, 720), (960, 720)][dice.below(5)];
            player.resize(width, height, [1.0, 1.5][dice.below(2)]);
        }
        1 => player.preferences().theme = ["light", "classic", "missing"][dice.below(3)].into(),
        2..5 => player.scroll(dice.below(7) as f32 - 3.0),
        5..9 => player.press(BUTTONS[dice.below(3)]),
        9..15 => player.release(BUTTONS[dice.below(3)]),
        15..21 => {
            let phase = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended][dice.below(3)];
            player.touch(dice.below(2) as u64, phase, pixel);
        }
        21..40 => player.type_key(KEYS[dice.below(KEYS.len())].clone()),
        40..56 => {
            let letters =
                ["f", "r", "t", "p", "u", "u", "h", "o", "w", "v", "s", "n", "b", "+", "0"];
            player.type_key(Key::Character(letters[dice.below(letters.len())].into()));
        }
        _ => player.click_at(pixel, BUTTONS[dice.below(5).saturating_sub(2)]),
    }
}

fn check(player: &mut Player) {
    let check = |board: Board, stopwatch: Res<Stopwatch>| {
        let recount = board.recount();
        let [mines_left, remaining, ..] = figures(&board, &stopwatch).map(|figure| figure.1);
        assert_eq!(
            [mines_left, remaining],
            [recount.mines_left.to_string(), recount.remaining.to_string()]
        );

        // A board that is still being looked for, or was given up on, has nothing to compare.
        if board.setup().layout().is_some() || !board.setup().no_guess {
            let saved = recording::write(&board.recording);
            let mut loaded = Game::new(recording::read(saved.as_bytes()).unwrap());
            let loaded = loaded.board();
            assert!(
                board.grid().positions().all(|cell| loaded.sight(cell) == board.sight(cell)),
                "{saved}"
            );
            assert_eq!((*loaded.tally, loaded.phase()), (*board.tally, board.phase()), "{saved}");
        }
    };
    player.app.world_mut().run_system_once(check).unwrap();
}
