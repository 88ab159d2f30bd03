use akna_field::Level;
use akna_game::{Act, Moment, Sight};

use super::*;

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
    begin(&mut storage, game.board().recording());
    let flag = Act::Move(Move::Flag(Position::new(9, 9)));
    let acts = [flag, Act::Move(open(1)), Act::Wait, Act::Move(Move::Undo), Act::Wait];
    let moments =
        acts.into_iter().zip(1..).map(|(act, second)| Moment { millis: second * 1000, act });

    for moment in [None].into_iter().chain(moments.map(Some)) {
        if let Some(moment) = moment {
            game.play_back(moment);
        }
        storage.save_game(game.board().recording());
        let saved = resume(&mut window(&disk)).unwrap();
        assert_eq!(saved, game.board().recording().dealt_beforehand());
        assert_eq!(looks(&mut Game::new(saved)), looks(&mut game));
    }
    assert_eq!(game.millis(), 3000);
}

#[test]
fn a_move_is_appended_and_a_new_game_is_written_whole() {
    let disk = Memory::default();
    let mut storage = window(&disk);
    let mut recording = recording_of(&[open(2)]);
    begin(&mut storage, &recording);
    // A rewrite would wipe this out.
    let journal = journals(&disk).remove(0);
    let so_far = disk.files()[&journal].to_ascii_uppercase();
    disk.write(&journal, &so_far).unwrap();

    recording.moments.push(Moment { millis: 5000, act: Act::Wait });
    storage.save_game(&recording);
    storage.save_game(&recording);
    assert_eq!(disk.files()[&journal], [&so_far[..], b"5000 wait\n"].concat());

    begin(&mut storage, &recording);
    assert_eq!(resume(&mut window(&disk)), Some(recording));
}

fn wait_until(millis: u32, recording: &mut Recording) {
    recording.moments.push(Moment { millis, act: Act::Wait });
}

#[test]
fn a_window_that_is_behind_writes_nothing_until_it_has_caught_up() {
    let disk = Memory::default();
    begin(&mut window(&disk), &recording_of(&[open(2)]));
    let [mut busy, mut idle] = [window(&disk), window(&disk)];
    let [mut ahead, mut behind] = [&mut busy, &mut idle].map(|window| resume(window).unwrap());
    wait_until(9000, &mut ahead);
    busy.save_game(&ahead);

    wait_until(1000, &mut behind);
    idle.save_game(&behind);
    assert_eq!(resume(&mut window(&disk)).as_ref(), Some(&ahead));
    assert!(
        matches!(idle.look_elsewhere(), Some(Elsewhere::PlayedOn(game)) if game.recording == ahead)
    );
    assert!(busy.look_elsewhere().is_none());
}

#[test]
fn a_game_whose_file_vanishes_without_a_record_is_saved_again() {
    let disk = Memory::default();
    let (mut storage, recording) = (window(&disk), recording_of(&[open(2)]));
    begin(&mut storage, &recording);
    disk.files().clear();
    assert!(storage.look_elsewhere().is_none());
    storage.save_game(&recording);
    assert_eq!(resume(&mut window(&disk)), Some(recording));
}

#[test]
fn a_game_that_a_newer_release_has_taken_over_is_not_overwritten() {
    let disk = Memory::default();
    let (mut storage, recording) = (window(&disk), recording_of(&[open(2)]));
    let file = begin(&mut storage, &recording).file();
    disk.write(&file, b"akna-game 2\n").unwrap();
    assert!(storage.look_elsewhere().is_none());
    storage.save_game(&recording);
    assert_eq!((disk.files()[&file].len(), storage.take_notices().len()), (12, 1));
    assert_eq!(resume(&mut window(&disk)), Some(recording));
}

#[test]
fn a_kill_between_a_record_and_the_removal_of_its_game_makes_no_second_record() {
    let disk = Memory::default();
    begin(&mut window(&disk), &recording_of(&[open(2)]));
    for _ in 0..2 {
        let (mut storage, mut won) = (window(&disk), game_after(&[open(2), open(3)]));
        resume(&mut storage).unwrap();
        let board = won.board();
        storage.record_game(Record::of_board(&board), board.recording());
    }
    assert_eq!(window(&disk).records().len(), 1);
}

/// A game with one move, on a board of its own for each `columns`.
fn under_way(columns: usize) -> Recording {
    let layout = read_layout(format!(".*{}", ".".repeat(columns - 2)).as_bytes()).unwrap();
    let mut game = Game::new(Setup::on(layout));
    game.play(open(1));
    game.board().recording().clone()
}

#[test]
fn every_game_that_is_set_aside_is_listed_and_the_last_eight_newest_first() {
    let disk = Memory::default();
    for columns in 3..=20 {
        begin(&mut window(&disk), &under_way(columns));
    }
    let games = window(&disk).games_set_aside();
    let mut columns: Vec<_> =
        games.iter().map(|game| game.recording.setup.grid().columns()).collect();
    columns[8..].sort_by(|one, other| other.cmp(one));
    assert_eq!(columns, Vec::from_iter((3..=20).rev()));

    for _ in 3..=20 {
        let mut storage = window(&disk);
        let game = resume(&mut storage).unwrap();
        storage.clear_game(&game);
    }
    assert_eq!((resume(&mut window(&disk)), journals(&disk)), (None, vec![]));
}

#[test]
fn giving_up_lapses_if_another_window_plays_on() {
    let disk = Memory::default();
    let (mut first, mut second, mut game) = (window(&disk), window(&disk), Game::new(under_way(3)));
    begin(&mut first, game.board().recording());
    let mut played_on = resume(&mut second).unwrap();
    first.give_up(&game.board());
    wait_until(9000, &mut played_on);
    second.save_game(&played_on);

    win(&mut first, 1000);
    assert_eq!((first.records().len(), resume(&mut window(&disk))), (1, Some(played_on)));
}

#[test]
fn a_move_that_was_cut_off_loses_only_itself() {
    let disk = Memory::default();
    let mut recording = recording_of(&[open(2)]);
    begin(&mut window(&disk), &recording);
    disk.append(&journals(&disk)[0], b"9000 open 1").unwrap();

    let mut restarted = window(&disk);
    assert_eq!(resume(&mut restarted).as_ref(), Some(&recording));
    recording.moments.push(Moment { millis: 9500, act: Act::Wait });
    restarted.save_game(&recording);
    assert_eq!(resume(&mut window(&disk)), Some(recording));
}

#[test]
fn a_game_has_the_latest_whole_date_and_none_without_its_file() {
    let disk = Memory::default();
    let (mut storage, before) = (window(&disk), crate::now().as_second());
    let mut recording = recording_of(&[]);
    begin(&mut storage, &recording);
    let id = storage.game_id();
    assert_eq!(storage.date_of(id), None);
    recording = recording_of(&[open(2)]);
    storage.save_game(&recording);
    assert!(window(&disk).date_of(id).unwrap().as_second() >= before);

    let lines = b"akna-game-date 1 1767225600\nakna-game-date 1 5\nakna-game-date 1 1999999999";
    disk.write(&id.date_file(), lines).unwrap();
    assert_eq!(storage.date_of(id).unwrap().as_second(), 1_767_225_600);
    storage.clear_game(&recording);
    assert_eq!(journals(&disk), [""; 0]);
}

#[test]
fn the_sample_opens() {
    let mut game = Game::new(samples().last_game().unwrap().recording);
    assert_eq!(game.millis(), 2000);
    let board = game.board();
    let sights: Vec<_> = board.grid().positions().map(|cell| board.sight(cell)).collect();
    assert_eq!(sights, [Sight::Flag, Sight::Number(1), Sight::Hidden, Sight::Hidden]);
}
