use super::*;

fn mistake(family: Family, seed: u64, seconds: u32) -> Mistake {
    let diagram = Puzzle::make(family, seed).finish().diagram;
    Mistake { family, diagram, is_about_a_mine: false, lost_the_game: seconds == 0, seconds }
}

fn after(entries: impl IntoIterator<Item = DiaryEntry>) -> LearningProgress {
    let mut progress = LearningProgress::default();
    entries.into_iter().for_each(|entry| progress.add(entry));
    progress
}

/// Of 1,000 puzzles.
fn how_often(progress: &LearningProgress, family: Family) -> usize {
    let mut dice = Dice::new(1);
    (0..1000).filter(|_| progress.ability().choose_a_pattern(&mut dice) == family).count()
}

#[test]
fn the_rating_settles_between_what_the_player_solves_and_what_they_miss() {
    let (mut progress, mut dice) = (LearningProgress::default(), Dice::new(2));
    for _ in 0..300 {
        let family = progress.ability().choose_a_pattern(&mut dice);
        let puzzle = Puzzle { diagram: diagram(".*"), family, steps: 3 };
        let score = if family <= Family::Hole { Score::WithEase } else { Score::Missed };
        let change = progress.ability().change_for(&puzzle, score);
        assert_eq!(
            change.signum() * if score == Score::Missed { -1 } else { 1 },
            change.signum().abs()
        );
        progress.add(DiaryEntry::Puzzle { family, score, change });
    }
    assert!((1250..1600).contains(&progress.ability().rating()), "{}", progress.ability().rating());
    assert_eq!(how_often(&progress, Family::OneNumber), 0);
    assert_eq!(how_often(&LearningProgress::default(), Family::Chain), 0);
}

#[test]
fn the_upcoming_puzzles_never_repeat_and_grow_harder_with_the_rating() {
    let (mut progress, mut solved) = (LearningProgress::default(), Vec::new());
    for _ in 0..60 {
        let [recipe, _] = progress.ability().upcoming_puzzles();
        assert!(solved.iter().all(|earlier: &PuzzleRecipe| earlier.seed != recipe.seed));
        solved.push(recipe);
        let (puzzle, score) = (recipe.make().finish(), Score::WithEase);
        let change = progress.ability().change_for(&puzzle, score);
        progress.add(DiaryEntry::Puzzle { family: puzzle.family, score, change });
    }
    assert!(solved[..3].iter().all(|recipe| recipe.family < Family::Hole));
    assert!(solved[50..].iter().any(|recipe| recipe.family > Family::Hole));
}

#[test]
fn a_pattern_comes_more_often_the_worse_it_goes() {
    let [with_ease, slow, missed] = [Score::WithEase, Score::Slow, Score::Missed].map(|score| {
        how_often(
            &after(vec![DiaryEntry::Puzzle { family: ONE_TWO, score, change: 0 }; 4]),
            ONE_TWO,
        )
    });
    assert!(with_ease * 3 / 2 < slow && slow < missed, "{with_ease}, {slow}, {missed}");
    let in_games =
        (0..4).map(|seed| DiaryEntry::Mistake { day: 0, mistake: mistake(ONE_TWO, seed, 0) });
    assert_eq!(how_often(&after(in_games), ONE_TWO), missed);
}

#[test]
fn a_mistake_returns_mirrored_at_growing_intervals_until_it_is_solved_with_ease() {
    use Score::*;
    let made = mistake(ONE_ONE, 1, 0);
    let mut progress = after([DiaryEntry::Mistake { day: 100, mistake: made.clone() }]);
    let (mut days, mut last_shown) = (Vec::new(), made.diagram.clone());
    for score in [Slow, Slow, Slow, Missed, WithEase, Slow, WithEase, WithEase] {
        let day = progress.next_due().unwrap();
        assert!(progress.due(day - 1).is_empty());
        let shown = made.exercise(progress.due(day)[0].tries).diagram;
        assert!(shown != last_shown && shown != made.diagram);
        last_shown = shown;
        days.push(day);
        // From two windows at once.
        progress.add(DiaryEntry::Retry { day, id: made.id(), score });
        progress.add(DiaryEntry::Retry { day, id: made.id(), score });
    }
    assert_eq!(days, [100, 102, 106, 114, 115, 117, 121, 129]);
    assert_eq!(progress.next_due(), None);
}

#[test]
fn the_dearest_pattern_is_the_one_that_lost_the_most_games_and_then_seconds() {
    let mistakes = [(ONE_ONE, 9), (Family::Hole, 30), (ONE_TWO, 0), (ONE_ONE, 0), (ONE_ONE, 4)];
    let entries = mistakes
        .map(|(it, seconds)| DiaryEntry::Mistake { day: 0, mistake: mistake(it, 1, seconds) });
    let costs = after(entries).costs().into_iter().map(|it| (it.family, it.games, it.seconds));
    assert_eq!(Vec::from_iter(costs), [(ONE_ONE, 1, 13), (ONE_TWO, 1, 0), (Family::Hole, 0, 30)]);
}

#[test]
fn a_lesson_stays_learnt_when_it_is_taken_again() {
    let passed = |passed| DiaryEntry::Lesson {
        id: "a".into(),
        status: LessonStatus { passed, exercises: 3 },
    };
    assert!(!after([passed(1), passed(2)]).lesson("a").is_learnt());
    assert!(after([passed(3), passed(1)]).lesson("a").is_learnt());
}
