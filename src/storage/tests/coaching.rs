use std::task::Poll;

use akna_coach::made_up_players::MadeUpPlayer;
use akna_coach::{Account, Ending, LossKind, Weakness};
use akna_field::Level;

use super::*;

fn read_now(storage: &Storage, record: &Record) -> Option<Account> {
    let Poll::Ready(job) = storage.read_for_the_coach(record) else { panic!("memory never waits") };
    job?.finish().ok()
}

#[test]
fn an_account_is_kept_whole_and_is_then_not_worked_out_again() {
    let disk = Memory::default();
    let mut storage = window(&disk);
    let game = MadeUpPlayer::with(Weakness::UnusedFlags, 500.0).play(1).recording;
    storage.begin_game(GameId(1), &game, SaveFrom::Now);
    storage.record_game(Record::of_board(&Game::new(game.clone()).board()), &game);
    let records = storage.records();
    assert_eq!(storage.accounts_of(&records).unread, records);

    let account = read_now(&storage, &records[0]).unwrap();
    assert!(account.charges.iter().any(|charge| charge.example.is_some()));
    storage.keep_account(&records[0], Some(&account));
    let found = window(&disk).accounts_of(&records);
    assert_eq!((found.read, found.unread), (vec![(records[0], account)], vec![]));
}

#[test]
fn a_game_that_cannot_be_judged_is_read_once_and_a_damaged_account_again() {
    let disk = Memory::default();
    let mut storage = window(&disk);
    let records = [win(&mut storage, 1000), win(&mut storage, 2000)];
    storage.keep_account(&records[0], None);
    storage.keep_account(&records[1], read_now(&storage, &records[1]).as_ref());
    let log = String::from_utf8(disk.files()["coach.txt"].clone()).unwrap();
    disk.files().insert("coach.txt".into(), log.replace("won", "wan").into());
    let found = window(&disk).accounts_of(&records);
    assert_eq!((found.read, found.unread), (vec![], vec![records[1]]));
}

#[test]
fn version_1_is_read() {
    let disk = Memory::default();
    let log = "\n1,game,100,7,slip,9000,500,400,25,0,1-2 2 -40,travel 1 900 12 3 4 900 2:1:1.*!;\n1,drill,200,travel,9,9,10;";
    disk.files().insert("coach.txt".into(), log.into());
    disk.files().insert("records.txt".into(), "\n1,100,9,9,10,2,0,0,0,0,900,25,5,3,1,0,,7;".into());
    let mut storage = window(&disk);
    let records = storage.records();
    let (_, account) = storage.accounts_of(&records).read.remove(0);
    assert_eq!((account.ending, account.millis_away), (Ending::Lost(LossKind::Slip), 500));
    assert_eq!(account.charges[0].millis, -40);
    assert_eq!(account.charges[1].example.as_ref().unwrap().excerpt.rows_as_seen(), ["1.", ".!"]);
    let date = jiff::Timestamp::from_second(200).unwrap();
    let drill = Training { date, level: Level::BEGINNER, weakness: Weakness::Travel };
    assert_eq!((storage.drills().to_vec(), storage.take_notices()), (vec![drill], vec![]));
}
