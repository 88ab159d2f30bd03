use akna_field::{Dice, Level, Position};
use akna_formats::text::read_layout;
use akna_game::{Game, Move, Setup};
use akna_language::text;

use super::{account_of, assess};
use crate::{Account, Ending, LossKind};

/// It opens these cells, which are counted from 1.
fn ending_on(layout: &str, cells: &[(u16, u16)]) -> Ending {
    let mut game = Game::new(Setup::on(read_layout(layout.as_bytes()).unwrap()));
    for &(row, column) in cells {
        game.play(Move::Open(Position::new(row - 1, column - 1)));
    }
    account_of(game.board().recording().clone()).ending
}

#[test]
fn a_loss_is_a_slip_a_misread_pattern_a_needless_guess_or_luck() {
    assert_eq!(ending_on("..*..*", &[(1, 1), (1, 3)]), Ending::Lost(LossKind::Slip));
    let one_two_one = ".....\n.....\n.*.*.\n.....\n*...*";
    assert_eq!(ending_on(one_two_one, &[(1, 1), (3, 2)]), Ending::Lost(LossKind::Misread));
    assert_eq!(ending_on(one_two_one, &[(1, 1), (5, 1)]), Ending::Lost(LossKind::NeedlessGuess));
    assert_eq!(ending_on("...\n..*", &[(1, 1), (2, 3)]), Ending::Lost(LossKind::Luck));
    assert_eq!(ending_on(one_two_one, &[(1, 1)]), Ending::GivenUp);
}

pub fn ended(ending: Ending, cleared_permille: u32) -> Account {
    Account {
        level: Level::EXPERT,
        millis: 100 * cleared_permille,
        millis_away: 0,
        ending,
        cleared_permille,
        timed_moves: cleared_permille / 5,
        had_help: false,
        charges: Vec::new(),
    }
}

/// At each hundredth of the board, each kind ends the game with so many chances in 1000.
fn games_with_risks(risks: &[(LossKind, usize)]) -> Vec<Account> {
    let mut dice = Dice::new(1);
    let mut play = |_| {
        let moments = (0..100).flat_map(|step| risks.iter().map(move |&risk| (step, risk)));
        let loss = moments.into_iter().find(|&(_, (_, chances))| dice.below(1000) < chances);
        loss.map_or(ended(Ending::Won, 1000), |(step, it)| ended(Ending::Lost(it.0), 10 * step))
    };
    (0..4000).map(&mut play).collect()
}

#[test]
fn the_win_rate_without_a_cause_is_that_of_a_player_who_lacks_it() {
    let (slips, luck) = ((LossKind::Slip, 12), (LossKind::Luck, 7));
    let losses = assess(&games_with_risks(&[slips, luck])).losses;
    for (share, (kind, remaining)) in losses.shares.iter().zip([(slips.0, luck), (luck.0, slips)]) {
        let lacking = assess(&games_with_risks(&[remaining])).losses;
        let true_rate = lacking.wins as f64 / lacking.games as f64;
        assert_eq!(share.kind, kind);
        assert!(
            (share.win_rate_without.unwrap() - true_rate).abs() < 0.03,
            "{share:?} {true_rate}"
        );
    }
}

#[test]
fn no_win_rate_is_told_of_few_games_or_without_a_win() {
    let mut games = vec![ended(Ending::Lost(LossKind::Slip), 300); 7];
    assert_eq!(assess(&games).losses.remark(), Some(text!("losses-need-games", games = 3)));
    games.extend(games.clone());
    let losses = assess(&games).losses;
    assert_eq!(losses.remark(), Some(text!("losses-need-a-win")));
    assert_eq!(losses.shares[0].win_rate_without, None);
    games.push(Account { had_help: true, ..ended(Ending::Won, 1000) });
    assert_eq!(assess(&games).losses, losses);
}
