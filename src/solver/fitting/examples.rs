//! Plays games with a network, and wherever a guess is needed plays the best few of them out. All
//! are played on the same few layouts, so that most luck cancels out between them.

use std::sync::Arc;

use akna_field::{Dice, FirstClick, Level, deal};

use super::levels::some_level;
use super::play_out::{Table, place_of_outcome};
use super::survival::spare;
use crate::effort::{Effort, finish};
use crate::facts::Facts;
use crate::guess::appraiser::Appraisal;
use crate::guess::network::{Boards, Network};
use crate::guess::portrait::Portrait;
use crate::guess::tree::Move;
use crate::guess::{Guesser, best_start};
use crate::player::Player;
use crate::rule::Rule;
use crate::secret::Secret;

/// With fewer layouts than this, a search of the endgame gives the chance.
const FEW_LAYOUTS: f64 = 300.0;
/// The guesses that are scored, beside one at random, and how many of them are played out.
const FAVOURITES: usize = 6;
const RIVALS: usize = 4;
/// Every game that begins with a lone number comes to one of a few positions, so most are not studied.
const STUDYING_THE_START: f64 = 0.07;
/// How often a game goes on with a rival guess, and how often it is spared at a mine.
const STRAYING: f64 = 0.2;
const SPARING: f64 = 0.7;

/// A position that needs a guess.
pub struct Example {
    pub portrait: Portrait,
    /// Its chance to win, if a search has found that. If not, it has guesses, the best first.
    pub wins: Option<f32>,
    pub guesses: Vec<Tried>,
}

pub struct Tried {
    /// Its place among the portrait's guesses.
    pub item: usize,
    /// Its chance to win, if it was played out.
    pub wins: Option<f32>,
    pub sequels: Vec<Sequel>,
}

/// What a guess may lead to.
pub struct Sequel {
    pub portrait: Portrait,
    pub chance: f32,
    /// Of the layouts that were played out: the share that led here, and that did so and was won.
    pub seen: f32,
    pub won: f32,
}

/// The layouts on which a guess is played out. Small boards are quick to play.
fn play_outs(boards: Boards) -> usize {
    match boards {
        Boards::Small => 8,
        Boards::Large => 3,
    }
}

/// At least `count` examples.
pub fn gather(
    boards: Boards,
    network: Arc<Network>,
    count: usize,
    dice: &mut Dice,
) -> Vec<Example> {
    let (mut guesser, mut examples) = (Guesser::with(network), Vec::new());
    while examples.len() < count {
        finish(play(some_level(boards, dice), &mut guesser, &mut examples, dice));
    }
    examples
}

/// It ends with `None`, however the game does.
async fn play(
    level: Level,
    guesser: &mut Guesser,
    examples: &mut Vec<Example>,
    dice: &mut Dice,
) -> Option<()> {
    let rule = if dice.share() < 0.7 { FirstClick::Safe } else { FirstClick::Opening };
    let start = best_start(level.grid(), rule);
    let mut secret = Secret::new(&deal(level, rule, start, dice));
    let (mut player, effort) = (Player::new(level), &mut Effort::default());
    player.start(player.facts.frame.cell(start));
    loop {
        player.open_certain(&secret, effort).await;
        if player.has_won() {
            return None;
        }
        let mut table = Table { guesser, counter: &mut player.counter, effort: Effort::default() };
        let cell = if player.facts.trail.len() == 1 && dice.share() > STUDYING_THE_START {
            let (root, _) = table.portray(player.facts.without_trail(), RIVALS).await?;
            root.favourites.get(some_rank(dice))?.cell
        } else {
            let (example, cell) = table.study(&mut player.facts, &secret, dice).await?;
            examples.extend(Some(example).filter(|it| it.wins.is_some() || !it.guesses.is_empty()));
            cell
        };
        if secret.is_mine(cell) {
            if dice.share() > SPARING {
                return None;
            }
            spare(&mut player, &mut secret, cell, dice, effort).await?;
        }
        player.facts.settle(cell, false, Rule::Assumed);
    }
}

/// Of the guess that a game goes on with.
fn some_rank(dice: &mut Dice) -> usize {
    if dice.share() < STRAYING { dice.below(RIVALS) } else { 0 }
}

impl Table<'_> {
    /// A position's example, and the cell to go on with.
    async fn study(
        &mut self,
        facts: &mut Facts,
        secret: &Secret,
        dice: &mut Dice,
    ) -> Option<(Example, usize)> {
        let (mut root, portrait) = self.portray(facts.without_trail(), FAVOURITES).await?;
        if root.layouts < FEW_LAYOUTS || root.favourites.is_empty() {
            let guess = self.guesser.choose(facts, self.counter, &mut self.effort).await?;
            let wins = guess.wins.map(|wins| wins as f32);
            return Some((Example { portrait, wins, guesses: Vec::new() }, guess.cell));
        }
        let all = &self.guesser.appraiser.painter.guesses;
        let any = all[dice.below(all.len())];
        if root.favourites.iter().all(|favourite| favourite.cell != any.cell) {
            root.favourites.push(any);
        }
        let mut secrets = vec![secret.clone(); play_outs(Boards::of(facts.level))];
        for secret in &mut secrets {
            let mines = self.counter.draw(facts, dice, &mut self.effort).await;
            secret.lay(facts.unknown(), &mines);
        }

        let mut moves = self.tree().moves(&root).await;
        let mut guesses = Vec::new();
        for (rank, played) in moves.iter_mut().enumerate() {
            guesses.push(self.try_out(played, if rank < RIVALS { &secrets } else { &[] }).await?);
        }
        let cell = moves.get(some_rank(dice)).or(moves.first())?.opening.cell;
        Some((Example { portrait, wins: None, guesses }, cell))
    }

    async fn try_out(&mut self, played: &mut Move<f64>, secrets: &[Secret]) -> Option<Tried> {
        let tried: f64 = played.outcomes.iter().map(|outcome| outcome.chance).sum();
        let mut sequels = Vec::new();
        for outcome in &played.outcomes {
            let (_, portrait) = self.portray(outcome.after.facts.clone(), 0).await?;
            let chance = (outcome.chance * played.safety() / tried) as f32;
            sequels.push(Sequel { portrait, chance, seen: 0.0, won: 0.0 });
        }
        let (mut wins, share) = (played.value() as f32, 1.0 / secrets.len() as f32);
        for secret in secrets {
            let Some(place) = place_of_outcome(played, secret) else { continue };
            let outcome = &mut played.outcomes[place];
            let won = self.play_out(outcome, secret).await? as f32;
            wins += share * (won - outcome.value as f32);
            sequels[place].seen += share;
            sequels[place].won += share * won;
        }
        let wins = (!secrets.is_empty()).then_some(wins);
        Some(Tried { item: played.opening.item?, wins, sequels })
    }

    async fn portray(
        &mut self,
        facts: Facts,
        guesses: usize,
    ) -> Option<(Appraisal<f64>, Portrait)> {
        let appraiser = &mut self.guesser.appraiser;
        let appraisal = appraiser.appraise(facts, guesses, self.counter, &mut self.effort).await?;
        Some((appraisal, appraiser.painter.portrait.clone()))
    }
}
