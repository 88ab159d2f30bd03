use super::*;

/// A 1-1 from each wall makes the third and the fourth cell of its row safe.
const WALL: &str = "..*.../*..*.*/111121/000000";

/// The id of what is said first, or `granted`.
fn reply(rows: &str, assignment: Assignment, played: Move) -> &'static str {
    let exercise = Exercise { diagram: diagram(rows), assignment };
    match exercise.reply(&Game::new(exercise.diagram.recording()).board(), played) {
        None => "nothing",
        Some(Reply::Granted) => "granted",
        Some(Reply::Remark(remark) | Reply::NearMiss(remark)) => remark.id(),
        Some(Reply::Slip(answer)) => answer.pages[0].sentence.id(),
        Some(Reply::GoodGuess(page)) => page.sentence.id(),
    }
}

#[test]
fn only_a_provably_safe_cell_may_be_opened() {
    let open = |row, column| reply(WALL, Assignment::Open, Move::Open(at(row, column)));
    assert_eq!(open(2, 3), "granted");
    assert_eq!(open(2, 4), "slip-mine");
    // It is safe, but only by luck.
    assert_eq!(open(1, 1), "slip-guess");
    assert_eq!(open(4, 1), "nothing");
}

#[test]
fn only_a_provable_mine_may_be_flagged() {
    let flag = |row, column| reply(WALL, Assignment::Open, Move::ToggleFlag(at(row, column)));
    assert_eq!([flag(2, 4), flag(2, 3)], ["granted", "slip-flag-on-safe"]);
    // It is a mine, but only by luck.
    assert_eq!(flag(1, 3), "slip-guessed-flag");
}

#[test]
fn a_right_cell_with_the_wrong_button_is_told_so() {
    assert_eq!(reply(WALL, Assignment::Flag(1), Move::Open(at(2, 4))), "reply-mine-but-flag");
    assert_eq!(reply(WALL, Assignment::Flag(1), Move::Open(at(2, 3))), "reply-safe-but-flag");
    let flagged = "...10/*.F10/12110/00000";
    assert_eq!(reply(flagged, Assignment::Chord, Move::Open(at(2, 2))), "reply-safe-but-chord");
    assert_eq!(reply(flagged, Assignment::Chord, Move::Open(at(3, 3))), "granted");
    assert_eq!(reply(flagged, Assignment::Chord, Move::Unflag(at(2, 3))), "reply-flag-is-right");
}

#[test]
fn a_guess_is_judged_by_its_odds_and_not_by_its_mine() {
    let guess = |cell| reply(".*100/..100/.3210/**F10", Assignment::Guess, Move::Open(cell));
    assert_eq!([guess(at(3, 1)), guess(at(4, 1))], ["reply-good-guess"; 2]);
    assert_eq!(guess(at(2, 2)), "slip-poor-guess");
    // Even a 50/50 waits while a cell is safe.
    assert_eq!(reply(WALL, Assignment::Guess, Move::Open(at(1, 1))), "slip-guess");
}

#[test]
fn every_page_about_a_slip_keeps_the_mark_on_its_cell() {
    let diagram = diagram("..*.../*..*.*/111121/000000");
    let mut game = Game::new(diagram.recording());
    let exercise = Exercise { diagram, assignment: Assignment::Open };
    for played in [Move::Open(at(2, 4)), Move::Flag(at(2, 3)), Move::Open(at(1, 1))] {
        let Some(Reply::Slip(answer)) = exercise.reply(&game.board(), played) else { panic!() };
        for page in answer.pages {
            let mark = page.picture.marks.iter().find(|it| it.sign == akna_teaching::Sign::Played);
            assert_eq!(mark.map(|mark| mark.cell), played.position(), "{}", page.sentence);
        }
    }
}
