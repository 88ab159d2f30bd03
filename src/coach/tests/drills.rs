use akna_field::{Level, Position};
use akna_game::{Game, Move};
use akna_learning::Diagram;
use akna_solver::Depth;
use akna_teaching::{Family, Question, Wall};

use crate::made_up_players::MadeUpPlayer;
use crate::{Drill, DrillReply, Excerpt, Round, Weakness};

fn rounds(weakness: Weakness, excerpts: Vec<Excerpt>) -> impl Iterator<Item = Round> {
    let first = Drill::new(weakness, excerpts, 1).next_round().finish();
    let mut next = Some(first);
    std::iter::from_fn(move || {
        let (round, drill) = next.take()?;
        next = Some(drill.next_round().finish());
        Some(round)
    })
}

/// Plays as the hint would, and returns whether the drill took every move and was solved.
fn is_solved_by_the_tutor(round: &Round) -> bool {
    let (mut game, mut last_click) = (Game::new(round.recording()), None);
    while !round.is_solved_on(&game.board()) {
        let now = Diagram::of_board(&game.board()).unwrap();
        let analysis = now.analyse(Depth::CoinTosses);
        let near = last_click.unwrap_or_default();
        let easiest = now.ask(Question::SafeCell { near }, &analysis).explanation;
        let mut safe = now.grid().positions().filter(|&it| !now.layout().is_mine(it));
        let cell = match round.par() {
            Some(_) => safe.find(|&it| !now.is_open(it)),
            None => easiest.map(|it| it.cell).or(analysis.best),
        };
        match round.reply(&game.board(), Move::Open(cell.unwrap()), last_click) {
            Some(DrillReply::Play(played)) => _ = game.play(played),
            reply => return reply == Some(DrillReply::GoodGuess),
        }
        last_click = cell;
    }
    true
}

#[test]
fn every_weakness_has_a_drill_that_right_play_solves() {
    for weakness in Weakness::all() {
        for round in rounds(weakness, Vec::new()).take(3) {
            assert!(!round.is_from_a_game && is_solved_by_the_tutor(&round), "{round:?}");
        }
    }
}

#[test]
fn a_drill_is_cut_from_the_players_games_until_they_run_out() {
    let reduced = Weakness::Pattern(Family::Reduced(Wall::OneTwo));
    let others =
        [Weakness::UnusedFlags, Weakness::IdleClicks, Weakness::Travel, Weakness::ForcedGuess];
    for weakness in others.into_iter().chain([reduced]) {
        let player = MadeUpPlayer { level: Level::EXPERT, ..MadeUpPlayer::with(weakness, 2000.0) };
        let (accounts, _) = player.accounts(0..20);
        let examples = accounts.iter().filter_map(|it| it.charge_for(weakness)?.example.clone());
        let excerpts = Vec::from_iter(examples.map(|example| example.excerpt));
        assert!(excerpts.iter().all(|it| Excerpt::read(&it.write()).as_ref() == Some(it)));
        let count = excerpts.len();
        let own = Vec::from_iter(rounds(weakness, excerpts).take_while(|it| it.is_from_a_game));
        assert!(own.len() >= 3, "{weakness:?}: {} of {count}", own.len());
        for round in own {
            let now = Diagram::of_board(&Game::new(round.recording()).board()).unwrap();
            let question = Question::SafeCell { near: Position::default() };
            let easiest = now.ask(question, &now.analyse(Depth::Odds)).explanation;
            let needed = easiest.map(|it| Weakness::Pattern(it.pattern.family));
            assert!(
                is_solved_by_the_tutor(&round) && (weakness != reduced || needed == Some(reduced))
            );
        }
    }
}

#[test]
fn a_drill_refuses_the_habit_that_it_trains_away() {
    let round = rounds(Weakness::UnusedFlags, Vec::new()).next().unwrap();
    let mut game = Game::new(round.recording());
    let mine = game.board().layout().unwrap().mines().next().unwrap();
    let reply = |game: &mut Game, played| round.reply(&game.board(), played, None).unwrap();
    assert!(matches!(reply(&mut game, Move::Flag(mine)), DrillReply::Remark(_)));
    assert!(
        matches!(reply(&mut game, Move::Open(mine)), DrillReply::Slip(it) if it.pages.len() > 1)
    );

    let goes_far = |round: Round| {
        let mut game = Game::new(round.recording());
        let safe = Diagram::of_board(&game.board()).unwrap().analyse(Depth::Odds).safe.clone();
        let pairs = safe.iter().flat_map(|&from| safe.iter().map(move |&to| (from, to)));
        let mut replies =
            pairs.map(|(from, to)| round.reply(&game.board(), Move::Open(to), Some(from)));
        replies.any(|it| matches!(it, Some(DrillReply::Slip(it)) if it.pages[0].sentence.id() == "drill-went-far"))
    };
    assert!(rounds(Weakness::Travel, Vec::new()).take(10).any(goes_far));
    assert!(!rounds(Weakness::UnusedFlags, Vec::new()).take(10).any(goes_far));
}
