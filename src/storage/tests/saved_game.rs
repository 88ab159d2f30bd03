use super::*;
use crate::field::Level;
use crate::game::{Act, Moment, Sight};

fn journals(disk: &Memory) -> Vec<String> {
    disk.files().keys().filter(|name| name.starts_with("games/")).cloned().collect()
}

fn looks(game: &mut Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let millis = game.millis();
    let board = game.board();
    let sights: Vec<_> = board.grid().positions().map(|cell| board.sight(cell)).collect();
    (sights, board.phase(), *board.tally, millis)
}

#[test]
fn a_game_comes_back_fresh_with_flags_only_paused_or_after_an_undo() {
    let disk = Memory::default();
    let mut storage = window(&disk);
    let mut game = Game::new(Setup::new(Level::EXPERT));
    let flag = Act::Move(Move::Flag(Position::new(9, 9)));
    let acts = [flag, Act::Move(open(1)), Act::Wait, Act::Move(Move::Undo), Act::Wait];
    let moments =
        acts.into_iter().zip(1..).map(|(act, second)| Moment { millis: second * 1000, act });

    for moment in [None].into_iter().chain(moments.map(Some)) {
        if let Some(moment) = moment {
            game.play_back(moment);
        }
        storage.save_game(&game.board().recording);
        let saved = window(&disk).load_game().unwrap();
        assert_eq!(saved, *game.board().recording);
        assert_eq!(looks(&mut Game::new(saved)), looks(&mut game));
    }
    assert_eq!(game.millis(), 3000);
}

#[test]
fn a_move_is_appended_and_a_new_game_is_written_whole() {
    let disk = Memory::default();
    let mut storage = window(&disk);
    let mut recording = recording_of(&[open(2)]);
    storage.save_game(&recording);
    // A rewrite would wipe this out.
    let journal = journals(&disk).remove(0);
    disk.write(&journal, b"so far\n").unwrap();

    recording.moments.push(Moment { millis: 5000, act: Act::Wait });
    storage.save_game(&recording);
    storage.save_game(&recording);
    assert_eq!(disk.files()[&journal], b"so far\n5000 wait\n");

    storage.begin_game();
    storage.save_game(&recording);
    assert_eq!(window(&disk).load_game(), Some(recording));
}

#[test]
fn two_windows_never_mingle_their_moves_and_the_last_to_save_wins() {
    let disk = Memory::default();
    window(&disk).save_game(&recording_of(&[open(2)]));
    let mut windows = [(); 2].map(|()| {
        let mut storage = window(&disk);
        (storage.load_game().unwrap(), storage)
    });
    for (turn, which) in (1..).zip([0, 0, 1, 0, 1, 1, 0]) {
        let (recording, storage) = &mut windows[which];
        recording.moments.push(Moment { millis: turn * 1000, act: Act::Wait });
        storage.save_game(recording);
        assert_eq!(window(&disk).load_game().as_ref(), Some(&*recording));
        assert_eq!((journals(&disk).len(), storage.take_notices()), (1, vec![]));
    }

    windows[1].1.clear_game();
    assert!(window(&disk).load_game().is_some());
    windows[0].1.clear_game();
    assert_eq!((window(&disk).load_game(), journals(&disk)), (None, vec![]));
}

/// A game with one move, on a board of its own for each `columns`.
fn under_way(columns: usize) -> Recording {
    let layout = read_layout(format!(".*{}", ".".repeat(columns - 2)).as_bytes()).unwrap();
    let mut game = Game::new(Setup::on(layout));
    game.play(open(1));
    game.board().recording.clone()
}

#[test]
fn the_last_eight_unfinished_games_come_back_newest_first() {
    let disk = Memory::default();
    for columns in 3..=12 {
        window(&disk).save_game(&Setup::new(Level::BEGINNER).into());
        window(&disk).save_game(&under_way(columns));
    }
    for columns in (5..=12).rev() {
        let mut storage = window(&disk);
        let game = storage.load_game().unwrap();
        assert_eq!(game, under_way(columns));
        storage.save_game(&game);
        storage.clear_game();
    }
    assert_eq!((window(&disk).load_game(), journals(&disk)), (None, vec![]));
}

#[test]
fn a_game_that_was_given_up_does_not_come_back() {
    let disk = Memory::default();
    window(&disk).save_game(&under_way(3));
    let mut storage = window(&disk);
    storage.load_game();
    storage.begin_game();
    storage.save_game(&under_way(4));
    storage.clear_game();
    assert_eq!(window(&disk).load_game(), None);
}

#[test]
fn a_move_that_was_cut_off_loses_only_itself() {
    let disk = Memory::default();
    let mut recording = recording_of(&[open(2)]);
    window(&disk).save_game(&recording);
    disk.append(&journals(&disk)[0], b"9000 open 1").unwrap();

    let mut restarted = window(&disk);
    assert_eq!(restarted.load_game().as_ref(), Some(&recording));
    recording.moments.push(Moment { millis: 9500, act: Act::Wait });
    restarted.save_game(&recording);
    assert_eq!(window(&disk).load_game(), Some(recording));
}

#[test]
fn the_sample_opens() {
    let mut game = Game::new(samples().load_game().unwrap());
    assert_eq!(game.millis(), 2000);
    let board = game.board();
    let sights: Vec<_> = board.grid().positions().map(|cell| board.sight(cell)).collect();
    assert_eq!(sights, [Sight::Flag, Sight::Number(1), Sight::Hidden, Sight::Hidden]);
}
