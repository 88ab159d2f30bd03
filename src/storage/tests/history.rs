use std::thread;

use akna_formats::recording;
use akna_game::Guessing;
use akna_solver::Grade;

use super::*;

#[test]
fn the_history_is_whole_after_wins_a_loss_an_undo_and_a_restart() {
    let disk = Memory::default();
    let storage = &mut window(&disk);
    let played = [
        win(storage, 3000),
        win(storage, 1000),
        win(storage, 2000),
        finish(storage, &[open(1)], 0),
        finish(storage, &[open(1), Move::Undo, open(2), open(3)], 5),
        win(storage, 4000),
    ];

    let records = window(&disk).records();
    assert_eq!(records, played);
    let summary = &summarise(&records)[&played[0].kind()];
    assert_eq!((summary.games, summary.wins, summary.win_rate()), (5, 4, 0.8));
    assert_eq!((summary.streak, summary.best_streak, summary.best), (1, 3, Some(played[1])));
}

#[test]
fn a_record_that_was_cut_off_anywhere_loses_only_itself() {
    for cut in 1.. {
        let disk = Memory::default();
        let first = win(&mut window(&disk), 1000);
        let whole = disk.files()["records.txt"].len();
        win(&mut window(&disk), 2000);
        if whole + cut >= disk.files()["records.txt"].len() {
            return assert!(cut > 30);
        }
        disk.files().get_mut("records.txt").unwrap().truncate(whole + cut);

        let mut restarted = window(&disk);
        let third = win(&mut restarted, 3000);
        assert_eq!(restarted.records(), [first, third]);
        assert_eq!(restarted.take_notices(), []);
    }
}

#[test]
fn windows_that_finish_games_at_once_lose_no_record() {
    let home = tempfile::tempdir().unwrap();
    let mut watcher = window_in(home.path());
    assert_eq!(watcher.records(), []);
    let recording = recording_of(&[open(1)]);
    thread::scope(|scope| {
        for first in [0, 100, 200, 300] {
            let (mut storage, recording) = (window_in(home.path()), &recording);
            scope.spawn(move || {
                for millis in first..first + 100 {
                    let measures = Measures { millis, ..Measures::default() };
                    storage.begin_game(GameId(millis.into()), recording, SaveFrom::Now);
                    storage.record_game(Record::new(&recording.setup, measures, false), recording);
                }
                assert_eq!(storage.take_notices(), []);
            });
        }
    });
    let mut times: Vec<_> = watcher.records().iter().map(|record| record.measures.millis).collect();
    times.sort();
    assert_eq!(times, Vec::from_iter(0..400));
}

#[test]
fn each_grade_and_fair_rule_has_records_of_its_own_in_the_one_file() {
    let disk = Memory::default();
    let storage = &mut window(&disk);
    let plain = win(storage, 1000);

    let graded =
        Grade::ALL.map(|it| Choice { guessing: Guessing::NoGuess(Some(it)), ..plain.choice });
    let fair =
        [Guessing::Spared, Guessing::Strict].map(|guessing| Choice { guessing, ..plain.choice });
    let recording = recording_of(&[]);
    for choice in graded.into_iter().chain(fair) {
        let measures = Measures { times_spared: 3, ..plain.measures };
        storage.begin_game(GameId(Dice::fresh_seed()), &recording, SaveFrom::Now);
        storage.record_game(Record::new(&choice.setup(0), measures, false), &recording);
    }

    let records = window(&disk).records();
    assert_eq!(disk.files()["records.txt"].split_inclusive(|&byte| byte == b';').count(), 7);
    assert_eq!(summarise(&records).len(), 7);
    let exported = String::from_utf8(write_csv(&records)).unwrap();
    assert!(exported.contains(",evil,luck,3\r\n") && exported.ends_with(",,strict,3\r\n"));
}

#[test]
fn a_record_whose_rules_clash_still_opens() {
    for (no_guess, grade, guesses, expected) in [
        (0, 4, 0, Guessing::NoGuess(Some(Grade::Evil))),
        (1, 0, 1, Guessing::Spared),
        (1, 4, 2, Guessing::Strict),
    ] {
        let disk = Memory::default();
        let entry =
            format!("\n2,200,9,9,10,2,0,{no_guess},0,0,800,25,5,3,0,0,,8,{grade},{guesses},0;");
        disk.files().insert("records.txt".into(), entry.into_bytes());
        assert_eq!(window(&disk).records()[0].choice.guessing, expected);
    }
}

#[test]
fn a_record_names_its_replay() {
    let disk = Memory::default();
    win(&mut window(&disk), 1000);
    let name = window(&disk).records()[0].replay_name().unwrap();
    let replay = recording::read(&disk.files()[&name]).unwrap();
    assert_eq!(Measures::of(&replay).outcome, Phase::Won);
}

#[test]
fn the_sample_opens_and_exports() {
    let mut storage = samples();
    let records = storage.records();
    let exported = String::from_utf8(write_csv(&records)).unwrap();
    assert_eq!(
        Vec::from_iter(exported.lines()),
        [
            "date_utc,columns,rows,mines,first_click,win_rule,no_guess,daily,outcome,assisted,\
             seconds,bbbv,solved_bbbv,clicks,bbbv_per_second,efficiency,replay,grade,guesses,spared",
            "2026-01-01 00:00:00,9,9,10,opening,reveal,false,false,won,false,\
             12.500,25,25,40,2.000,0.625,replays/2026-01-01-12345678.akna,,luck,0",
            "2026-01-01 00:01:40,30,16,99,safe,either,true,false,lost,true,\
             40.000,170,60,100,1.500,0.600,,,luck,0",
            "2026-01-01 00:03:20,16,16,40,opening,reveal,true,true,abandoned,false,\
             0.000,60,1,1,,1.000,,,luck,0",
        ]
    );
    assert_eq!(summarise(&records).len(), 2);
    assert_eq!(records[2].day, Some(20454));
}
