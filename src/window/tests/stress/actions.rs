//! What the random player does.

use std::time::Duration;

use akna_field::{Grid, Level, write_layout};
use akna_formats::challenge::Challenge;
use akna_formats::recording;
use akna_game::{FrameBudget, Guesses, Guessing, Order};
use akna_storage::Choice;

use super::*;
use crate::challenges::{DealARace, OpenChallenge};
use crate::course::Practise;
use crate::daily::{PlayGolf, PlayStorm};

const BUTTONS: [MouseButton; 3] = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];

fn pick<T: Clone>(dice: &mut Dice, choices: &[T]) -> T {
    choices[dice.below(choices.len())].clone()
}

pub fn act(player: &mut Player, dice: &mut Dice, referee: &Referee) {
    match dice.below(100) {
        0..2 => restart(player, dice, referee),
        2..12 => change_games(player, dice, referee),
        12..35 => play_well(player, dice),
        35..65 => press_a_key(player, dice),
        _ => use_the_pointer(player, dice),
    }
}

fn restart(player: &mut Player, dice: &mut Dice, referee: &Referee) {
    let launch = match dice.below(5) {
        0 => TestLaunch { setup: Some(code::daily(TODAY)), ..default() },
        1 => TestLaunch { setup: Some(any_link(dice, referee)), ..default() },
        2 => TestLaunch { replay: Some(referee.any_game(dice).dealt_beforehand()), ..default() },
        _ => default(),
    };
    if dice.below(2) == 0 {
        player.app.world_mut().write_message(AppExit::Success);
        player.frame();
    }
    Referee::restart(player, launch);
}

fn any_link(dice: &mut Dice, referee: &Referee) -> Setup {
    code::read(&code::of_game(&referee.any_game(dice))).unwrap()
}

fn change_games(player: &mut Player, dice: &mut Dice, referee: &Referee) {
    match dice.below(13) {
        11 => {
            let day = pick(dice, &[None, Some(TODAY)]);
            match dice.below(3) {
                0 => player.trigger(PlayGolf(day)),
                1 => player.trigger(PlayStorm(day)),
                _ => player.trigger(DealARace(default())),
            }
        }
        12 => {
            if let Ok(challenge) = Challenge::of(&referee.any_game(dice), &default()) {
                player.trigger(OpenChallenge(challenge));
            }
        }
        10 => {
            let lesson = Practise::Lesson(pick(dice, &["chords", "fewer-flags", "holes"]).into());
            player.trigger(pick(dice, &[lesson, Practise::Puzzles, Practise::Mistakes]));
        }
        0 => player.trigger(Action::Sprint(TODAY)),
        1 => player.switch(Switch::Board(Box::new(any_link(dice, referee).into()))),
        2 => player.drop_file("game.akna", &recording::write(&referee.any_game(dice))),
        3 => {
            if let Some(deal) = referee.any_game(dice).last_deal() {
                player.drop_file("board.txt", &write_layout(&deal.layout));
            }
        }
        4 | 5 => {
            let games = player.store().games_set_aside();
            if !games.is_empty() {
                player.switch(Switch::Continue(pick(dice, &games).id()));
            }
        }
        6 => {
            if let Some(&record) = player.records().last() {
                player.open_the_replay_of(record);
            }
        }
        7 if player.is_in(Showing::Live) => {
            player.app.world_mut().resource_mut::<Queue>().push(Order::Deal)
        }
        _ => {
            let level = Level::new(Grid::new(8, 6).unwrap(), 6).unwrap();
            let no_guess = dice.below(3) == 0;
            let guessing =
                if no_guess { Guessing::NoGuess(None) } else { pick(dice, &Guesses::ALL).into() };
            player.switch(Switch::Level(Choice { level, guessing, ..default() }));
        }
    }
}

/// Without this no game would ever be won.
fn play_well(player: &mut Player, dice: &mut Dice) {
    let safe: Vec<_> = player.read(|board| {
        let is_safe = |cell| board.layout().is_none_or(|layout| !layout.is_mine(cell));
        board
            .grid()
            .positions()
            .filter(|&cell| board.number(cell).is_none() && is_safe(cell))
            .collect()
    });
    if !safe.is_empty() {
        player.trigger(crate::session::Play(akna_game::Move::Open(pick(dice, &safe))));
    }
}

fn press_a_key(player: &mut Player, dice: &mut Dice) {
    use Key::*;
    let key = if dice.below(2) == 0 {
        pick(
            dice,
            &[Space, Enter, ArrowLeft, ArrowRight, ArrowDown, Tab, Escape, Escape, F2, Backspace],
        )
    } else {
        let letters = [
            "f", "r", "t", "p", "u", "u", "h", "o", "w", "v", "s", "n", "c", "b", "+", "-", "0",
            "1", "h", "e", "a", "a", "l", "k", "x", "x", "i", ".",
        ];
        Character(pick(dice, &letters).into())
    };
    player.type_key(key);
}

fn use_the_pointer(player: &mut Player, dice: &mut Dice) {
    let size = player.app.world().get::<Window>(player.window).unwrap().physical_size();
    let pixel = Vec2::new(dice.below(size.x as usize) as f32, dice.below(size.y as usize) as f32);
    match dice.below(50) {
        0 => {
            let (width, height) =
                pick(dice, &[(1, 1), (360, 640), (640, 360), (960, 720), (960, 720)]);
            player.resize(width, height, pick(dice, &[1.0, 1.5]));
        }
        1 => player.preferences().theme = Some(pick(dice, &["light", "classic", "missing"]).into()),
        2 => player.set_budget(FrameBudget::of(pick(dice, &[Duration::ZERO, Duration::MAX]))),
        3 => {
            let mut preferences = player.preferences();
            [preferences.dim_finished, preferences.coordinates] =
                [(); 2].map(|()| dice.below(2) == 0);
            preferences.cell_size = pick(dice, &[None, None, Some(8), Some(96)]);
        }
        4..6 => player.scroll(dice.below(7) as f32 - 3.0),
        6..9 => player.press(pick(dice, &BUTTONS)),
        9..15 => player.release(pick(dice, &BUTTONS)),
        15..21 => {
            let phase = pick(dice, &[TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended]);
            player.touch(dice.below(2) as u64, phase, pixel);
        }
        _ => player.click_at(pixel, BUTTONS[dice.below(5).saturating_sub(2)]),
    }
}
