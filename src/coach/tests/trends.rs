use akna_language::text;

use crate::made_up_players::MadeUpPlayer;
use crate::{Change, Trend, Weakness, seconds_in_words};

fn wins_round(seconds: f64) -> Vec<f64> {
    Vec::from_iter((0..12).map(|win| seconds + [-4.0, 0.0, 4.0][win % 3]))
}

#[test]
fn a_trend_is_told_only_when_chance_cannot_have_made_it() {
    let words = |wins: &[f64], month_old| Trend::of(wins, month_old).unwrap().in_words();
    let faster = [wins_round(160.0), wins_round(150.0), wins_round(139.0)].concat();
    let by = |seconds| text!("trend-faster", by = seconds_in_words(seconds));
    assert_eq!(words(&faster, 12), by(21.0).with("than", "month"));
    assert_eq!(words(&faster, 0), by(11.0).with("than", "before"));
    let mut level = [wins_round(140.0), wins_round(139.0)].concat();
    level[20] = 3000.0;
    assert_eq!(words(&level, 0).id(), "trend-level");
    assert_eq!(words(&level[..7], 0), text!("trend-needs-wins", wins = 3));
    assert_eq!(Trend::of(&[], 0), None);
}

#[test]
fn a_change_is_clear_only_if_the_player_has_changed() {
    let weakness = Weakness::UnusedFlags;
    let games = |millis, seeds| MadeUpPlayer::with(weakness, millis).accounts(seeds).0;
    let (before, same, better) = (games(800.0, 0..15), games(800.0, 15..30), games(300.0, 15..30));
    let [before, same, better] = [&before, &same, &better].map(Vec::from_iter);
    assert!(Change::of(weakness, &before, &better).is_better());
    assert_eq!(Change::of(weakness, &better, &before).in_words().id(), "change-worse");
    assert_eq!(Change::of(weakness, &before, &same).in_words().id(), "change-unclear");
    assert_eq!(Change::of(weakness, &before, &better[..1]), Change::GamesNeeded(4));
    assert_eq!(Change::of(weakness, &before[..4], &better), Change::NothingToCompare);
}
