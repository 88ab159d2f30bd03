//! A board whose mines were shown is known, however they were shown.

use akna_field::Level;
use akna_formats::recording;
use akna_game::{Game, Move};

use super::*;

fn daily() -> Player {
    Player::with(code::daily(TODAY))
}

fn link_to_the_daily() -> Option<Setup> {
    Some(code::read(&code::write(&code::daily(TODAY), None)).unwrap())
}

fn lose(player: &mut Player) {
    player.open_the_start();
    player.open_a_mine();
}

#[test]
fn the_daily_board_is_no_first_try_once_its_mines_were_shown() {
    let ways: [fn(&mut Player); 5] = [
        |player| {
            player.type_key(Key::Character("t".into()));
            player.key(Key::F2);
        },
        lose,
        |player| {
            player.restart_with(link_to_the_daily());
            lose(player);
        },
        |player| lose(&mut player.second_window(Some(code::daily(TODAY)))),
        |player| {
            let mut friend = Game::new(code::daily(TODAY));
            friend.play(Move::Open(at(9, 9)));
            player.drop_file("friend.akna", &recording::write(friend.board().recording()));
        },
    ];
    for (show_the_mines, restarts) in ways.into_iter().flat_map(|way| [(way, false), (way, true)]) {
        let mut player = daily();
        assert!(!player.is_assisted());
        show_the_mines(&mut player);
        if restarts {
            player.restart_with(Some(code::daily(TODAY)));
        } else {
            player.trigger(Action::Sprint(TODAY));
        }
        lose(&mut player);
        assert!(player.records().last().unwrap().assisted);
    }
}

#[test]
fn an_open_daily_board_becomes_known_when_another_window_loses_it() {
    let mut player = daily();
    lose(&mut player.second_window(link_to_the_daily()));
    player.open_the_start();
    assert!(player.is_assisted());
}

#[test]
fn a_daily_board_of_which_nothing_was_seen_stays_a_first_try() {
    let mut player = daily();
    player.letter("r");
    player.flag(1, 1);
    player.letter("r");
    player.restart_with(link_to_the_daily());
    assert!(player.is_in(Pause::Paused), "the one with the flag is back");
    player.letter("p");
    player.open_the_start();
    player.crash_and_restart();
    player.settle();
    assert_eq!((player.get::<Tally>().turn, player.is_assisted()), (2, false));
}

#[test]
fn a_game_that_waits_is_known_after_a_look_at_its_own_board() {
    let looks: [fn(&mut Player); 2] = [
        |player| {
            player.letter("r");
            player.letter("t");
            player.letter("u");
        },
        |player| {
            let setup = code::read(&code::of_game(&player.recording())).unwrap();
            player.second_window(Some(setup)).letter("t");
        },
    ];
    for look in looks {
        let mut player = Player::with(Setup::seeded(Level::EXPERT, 1));
        player.open(5, 5);
        assert!(!player.is_assisted());
        look(&mut player);
        player.settle();
        assert_eq!((player.get::<Tally>().turn, player.is_assisted()), (2, true));
    }
}

#[test]
fn copying_the_code_before_the_first_click_fixes_the_board() {
    use akna_platform::CopyText;
    #[derive(Resource)]
    struct Clipboard(String);

    let mut player = Player::with(Setup::seeded(Level::EXPERT, 1));
    player.app.add_observer(|copy: On<CopyText>, mut commands: Commands| {
        commands.insert_resource(Clipboard(copy.0.clone()));
    });
    player.trigger(Action::Show(Screen::Share));
    player.settle();
    assert!(player.read(|board| board.layout().is_none()), "a look at the dialog fixes nothing");
    for key in [Key::Tab, Key::Tab, Key::Enter, Key::Escape] {
        player.key(key);
        player.settle();
    }
    let mut friend = Player::with(code::read(&player.get::<Clipboard>().0).unwrap());
    player.crash_and_restart();
    assert_eq!(player.recording().last_deal().unwrap(), friend.recording().last_deal().unwrap());
    assert_eq!(
        (player.read(|board| board.start()), player.is_assisted()),
        (Some(at(9, 16)), false)
    );
}
