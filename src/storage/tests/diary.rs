use akna_learning::{Diagram, DiaryEntry, LearningProgress, LessonStatus, Mistake, Score};
use akna_teaching::{Family, Wall};

use super::*;

/// As the release that brought them wrote them. They must read the same in every later one.
const LINES: &str = "\n1,lesson,2,4,my, lesson;\n1,puzzle,1-2,1,-17;\n\
    1,mistake,20000,hole,0,1,0,.*.../.....;\n1,retry,20000,1735850580,2;";

fn entries() -> [DiaryEntry; 4] {
    let diagram = Diagram::read([".*...", "....."].into_iter()).unwrap();
    let mistake = Mistake {
        family: Family::Hole,
        diagram,
        is_about_a_mine: false,
        lost_the_game: true,
        seconds: 0,
    };
    let retry = DiaryEntry::Retry { day: 20_000, id: mistake.id(), score: Score::WithEase };
    [
        DiaryEntry::Lesson {
            id: "my, lesson".into(),
            status: LessonStatus { passed: 2, exercises: 4 },
        },
        DiaryEntry::Puzzle { family: Family::Wall(Wall::OneTwo), score: Score::Slow, change: -17 },
        DiaryEntry::Mistake { day: 20_000, mistake },
        retry,
    ]
}

fn sum_of(entries: &[DiaryEntry]) -> LearningProgress {
    let mut progress = LearningProgress::default();
    entries.iter().for_each(|entry| progress.add(entry.clone()));
    progress
}

#[test]
fn two_windows_write_one_diary_in_turn() {
    let disk = Memory::default();
    let mut windows = [window(&disk), window(&disk)];
    for (place, entry) in entries().into_iter().enumerate() {
        windows[place % 2].add_to_the_diary(entry);
    }
    assert_eq!(str::from_utf8(&disk.files()["learning.txt"]), Ok(LINES));
    for mut storage in windows.into_iter().chain([window(&disk)]) {
        assert_eq!(*storage.progress(), sum_of(&entries()));
    }
}

#[test]
fn a_kill_at_any_byte_loses_only_the_entry_that_was_being_written() {
    for length in 0..LINES.len() {
        let disk = Memory::default();
        disk.files().insert("learning.txt".into(), LINES[..length].into());
        let mut storage = window(&disk);
        storage.add_to_the_diary(entries()[1].clone());
        let whole = &entries()[..LINES[..length].matches(';').count()];
        assert_eq!(*window(&disk).progress(), sum_of(&[whole, &entries()[1..2]].concat()));
        assert_eq!(storage.take_notices(), []);
    }
}

#[test]
fn a_damaged_or_newer_diary_is_read_as_far_as_it_goes_and_left_alone() {
    for (line, cause) in [("\nnonsense", "Line 6 is damaged"), ("\n2,more;", "newer release")] {
        let (disk, file) = (Memory::default(), format!("{LINES}{line}"));
        disk.files().insert("learning.txt".into(), file.clone().into());
        let mut storage = window(&disk);
        storage.add_to_the_diary(entries()[1].clone());
        assert!(storage.take_notices()[0].to_string().contains(cause));
        assert_eq!(disk.files()["learning.txt"], file.as_bytes());
        assert_eq!(window(&disk).progress().ability().rating(), 800 - 2 * 17);
    }
}

#[test]
fn a_mistake_is_stored_again_only_after_practice_or_when_it_first_loses_a_game() {
    let [.., DiaryEntry::Mistake { mistake: loss, .. }, retry] = entries() else { panic!() };
    let pause = Mistake { lost_the_game: false, seconds: 9, ..loss.clone() };
    let diagram = Diagram::read([".*...", "1...."].into_iter()).unwrap();
    let with_more_open = Mistake { diagram, ..loss.clone() };

    let disk = Memory::default();
    let is_stored = |mistake: &Mistake| {
        let size = || disk.files().get("learning.txt").map(Vec::len);
        let before = size();
        window(&disk)
            .add_to_the_diary(DiaryEntry::Mistake { day: 20_000, mistake: mistake.clone() });
        size() != before
    };
    let stored = [&pause, &pause, &loss, &loss, &pause, &with_more_open].map(is_stored);
    assert_eq!(stored, [true, false, true, false, false, false]);
    window(&disk).add_to_the_diary(retry);
    assert!(is_stored(&loss));
}

#[test]
fn a_diary_that_holds_a_mistake_twice_still_opens_whole() {
    let disk = Memory::default();
    let twice = "\n1,mistake,20000,hole,0,1,0,.*.../.....;".repeat(2);
    disk.files().insert("learning.txt".into(), twice.into());
    let mut storage = window(&disk);
    assert_eq!(storage.progress().costs()[0].games, 2);
    assert_eq!(storage.progress().due(20_000).len(), 1);
    assert_eq!(storage.take_notices(), []);
}

#[test]
fn a_reload_brings_the_same_puzzle_until_it_is_scored() {
    let disk = Memory::default();
    let [first, second] = window(&disk).progress().ability().upcoming_puzzles();
    window(&disk).add_to_the_diary(entries()[2].clone());
    assert_eq!(window(&disk).progress().ability().upcoming_puzzles(), [first, second]);

    window(&disk).add_to_the_diary(entries()[1].clone());
    let [next, after_it] = window(&disk).progress().ability().upcoming_puzzles();
    assert!(next == second && after_it != first && after_it != second);
}
