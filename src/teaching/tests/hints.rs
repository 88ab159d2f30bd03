use super::*;

fn hint(picture: &str, mines: usize) -> Answer {
    ask(picture, mines, Question::Hint { near: at(1, 1) })
}

#[test]
fn a_hint_first_shows_where_to_look_and_then_shades_the_shared_cells() {
    let answer = hint("11.. ....", 2);
    assert_eq!(
        sentences(&answer),
        [
            "Look here: the ringed numbers are enough to solve a cell.",
            "[A] needs 1 mine, and it must be in these cells.",
            "[B] needs 1 mine and has that in the shaded cells, so its other cells are safe."
        ]
    );
    let [look, _, last] = &answer.pages[..] else { panic!() };
    assert!(look.picture.marks.is_empty() && look.picture.shades.is_empty());
    assert_eq!(last.picture.shades[0].region, Region::exactly(1, vec![at(2, 1), at(2, 2)]));
    assert_eq!(signs(last), [(at(1, 3), Sign::Safe), (at(2, 3), Sign::Safe)]);
    assert!(!last.picture.lit.contains(&at(1, 4)));
}

#[test]
fn an_unflagged_mine_is_shown_first_and_a_right_flag_is_given() {
    let unflagged = hint("1.1..", 2);
    assert_eq!(signs(&unflagged.pages[1]), [(at(1, 2), Sign::Mine)]);
    assert_eq!(signs(&unflagged.pages[2]), [(at(1, 4), Sign::Safe)]);
    assert_eq!(
        sentences(&hint("1!1..", 2))[1..],
        ["[A] already has its mine, so its other cell is safe."]
    );
}

#[test]
fn a_hint_is_the_easiest_safe_cell_and_among_equals_the_nearest() {
    let cell = |picture, near| ask(picture, 4, Question::Hint { near }).cell.unwrap();
    assert_eq!(cell("1!1......1!1", at(1, 1)), at(1, 4));
    assert_eq!(cell("1!1......1!1", at(1, 12)), at(1, 9));
    assert_eq!(cell("11.......0 .........0", at(1, 1)).column, 8);
}

#[test]
fn a_wrong_flag_comes_first_and_gets_no_tick() {
    let answer = ask("1.1!..0.", 2, Question::Hint { near: at(1, 8) });
    assert_eq!(answer.pages[0].sentence.id(), "hint-look-at-flags");
    for page in &answer.pages[2..] {
        assert_eq!(signs(page), [(at(1, 4), Sign::WrongFlag)]);
    }
}

#[test]
fn a_wrong_flag_is_named_also_where_another_cell_was_asked_about() {
    let answer = ask("1.. ... ..!", 1, Question::Cell(at(1, 3)));
    assert_eq!(signs(answer.pages.last().unwrap()), [(at(3, 3), Sign::WrongFlag)]);
}

#[test]
fn a_flag_that_cannot_be_proved_is_not_trusted() {
    assert_eq!(hint("1. .!", 1).explanation, None);
}

#[test]
fn counting_starts_from_the_counter_on_the_screen() {
    let counter = |picture| {
        let all = sentences(&ask(picture, 2, Question::Cell(at(1, 7))));
        all.into_iter().find(|sentence| sentence.contains("counter")).unwrap()
    };
    assert_eq!(
        counter("1!..1..."),
        "The counter reads 1, so all these cells together hold 1 mine."
    );
    assert_eq!(
        counter("1...1..."),
        "The counter reads 2. Minus the 1 just marked, that leaves 1 mine for these cells."
    );
    assert_eq!(
        counter("1!.!1..."),
        "The counter reads 0. Adding back 1 unproven flag, these cells hold 1 mine."
    );
}

#[test]
fn too_many_unflagged_mines_are_owned_up_to_and_the_count_is_still_shown() {
    let picture = "1.1".repeat(40) + "1...";
    let answer = ask(&picture, 41, Question::Cell(at(1, 124)));
    let explanation = answer.explanation.as_ref().unwrap();
    assert!(!explanation.is_whole() && explanation.pattern.id() == "counting");
    assert!(sentences(&answer)[0].contains("too long to show") && explanation.steps.len() == 3);
}

#[test]
fn a_cell_in_doubt_is_told_with_its_odds() {
    let answer = ask("1... ....", 2, Question::Cell(at(2, 2)));
    assert!(answer.explanation.is_none() && sentences(&answer)[0].ends_with("33.3%."));
}

#[test]
fn a_best_guess_that_is_not_the_safest_says_why_and_marks_both() {
    let (level, mut reasons) = (Level::INTERMEDIATE, std::collections::BTreeSet::new());
    for seed in 0..300 {
        let layout = deal(level, FirstClick::Any, Position::default(), &mut Dice::new(seed));
        let (counts, grid) = (layout.counts(), level.grid());
        let is_open = |cell: Position| cell.row.is_multiple_of(7) && cell.column.is_multiple_of(5);
        let view = View::new(level, |cell| {
            Some(counts[grid.index(cell)])
                .filter(|&it| it > 0 && is_open(cell) && !layout.is_mine(cell))
        });
        let analysis = analyse(view, Depth::CoinTosses);
        let (best, safest) = (analysis.best.unwrap(), analysis.safest.unwrap());
        if analysis.odds(best).unwrap() > analysis.odds(safest).unwrap() + 0.002 {
            let answer = Question::Hint { near: best }.ask(analysis, Flags::default()).finish();
            assert_eq!(signs(&answer.pages[0]), [(safest, Sign::Doubt), (best, Sign::Guess)]);
            let sentence = answer.pages[0].sentence.to_string();
            reasons.insert(sentence.split_once(". But ").expect("it says why").1.to_owned());
        }
    }
    assert!(
        reasons.contains("the riskier one should leave you fewer or safer guesses."),
        "{reasons:?}"
    );
}

#[test]
fn a_coin_toss_that_is_taken_first_is_shown_beside_the_safer_cell() {
    let answer = hint("1......... 3......... .......... .8........ ..........", 12);
    assert_eq!(
        sentences(&answer),
        ["The starred cell risks 50%, the “?” only 8.1%. \
          But the riskier one is safe or part of a 50/50, so waiting cannot help."]
    );
    assert_eq!(signs(&answer.pages[0]).len(), 2);
}

#[test]
fn with_only_flags_missing_the_hint_is_a_mine_and_with_nothing_left_it_says_so() {
    assert_eq!(signs(&hint("1.", 1).pages[1]), [(at(1, 2), Sign::Mine)]);
    assert_eq!(hint("1!", 1).pages[0].sentence.id(), "hint-nothing-left");
}
