//! Every screen, each with as much on it as it can have.

use akna_field::{Grid, Level};
use akna_game::{Guessing, Move, WinRule};
use akna_platform::{Remedy, StorageProtection};
use akna_solver::{Depth, Grade};

use super::*;
use crate::coach::Practise;
use crate::session::Play;

fn play(player: &mut Player, played: Move) {
    player.trigger(Play(played));
    player.wait(1234);
}

fn win(player: &mut Player) {
    play(player, Move::Open(at(5, 5)));
    let safe = player.safe_cells();
    safe.into_iter().for_each(|cell| play(player, Move::OpenOnly(cell)));
}

fn start(player: &mut Player, setup: Setup) {
    player.switch(Switch::Board(Box::new(setup.into())));
    player.app.world_mut().resource_mut::<Notices>().clear();
}

/// Leads the player through all screens, and calls `look` with each one's name.
pub fn visit(player: &mut Player, mut look: impl FnMut(&mut Player, &str)) {
    let mut look = |player: &mut Player, name: &str| {
        player.settle();
        look(player, name);
    };
    look(player, "the first start");
    player.show(Action::ShowRecords);
    look(player, "no records");
    let old_win = |day: u32| {
        format!(
            "\n1,{},9,9,10,2,0,0,0,1,{},20,20,30,5,5,,;",
            1_700_000_000 + 86_400 * day,
            900_000 - day * 999
        )
    };
    std::fs::write(
        player.home.folder.path().join("records.txt"),
        String::from_iter((0..30).map(old_win)),
    )
    .unwrap();
    for _ in 0..2 {
        start(player, Setup::seeded(Level::BEGINNER, 0).again(player.home.starts.replace(7)));
        win(player);
    }
    look(player, "a win");
    player.app.insert_resource(StorageProtection::AtRisk(Remedy::AskAgain));
    start(player, Setup::seeded(Level::BEGINNER, 0).again(8));
    win(player);
    look(player, "a win, with the offer of a backup");
    player.app.insert_resource(StorageProtection::AtRisk(Remedy::AddToHomeScreen));
    player.app.world_mut().resource_mut::<Notices>().clear();
    for (action, name) in [
        (Action::ShowMenu, "the menu"),
        (Action::ShowRecords, "the records"),
        (Action::ShowFigures, "the figures"),
        (Action::ShowShare, "sharing"),
        (Action::ShowOptions, "the options"),
        (Action::ShowKeys, "the keys"),
        (Action::ShowHelp, "the help"),
    ] {
        player.show(action);
        look(player, name);
    }
    player.show(Action::ShowBoard);
    player.trigger(Action::WatchReplay);
    player.trigger(Action::StepOn);
    look(player, "a replay");
    for (action, name) in [
        (Action::ReviewClicks, "where the clicks went"),
        (Action::NextMoment, "a wasted click"),
        (Action::WatchBestLine, "the best line"),
    ] {
        player.show(action);
        look(player, name);
    }
    player.drop_file(
        "A tournament game with a long name.rawvf",
        include_str!("../../../../tests/samples/game.rawvf"),
    );
    look(player, "the end of another player's replay");

    player.tap(Vec2::ZERO);
    player.trigger(Action::Daily);
    player.open_the_start();
    player.letter("h");
    player.letter("h");
    look(player, "a hint on the daily board, by touch");
    player.letter("p");
    look(player, "a pause");

    let mut expert = Setup::seeded(Level::EXPERT, 1);
    expert.win = WinRule::Flags;
    player.switch(Switch::Board(Box::new(expert.into())));
    look(player, "a notice");
    player.app.world_mut().resource_mut::<Notices>().clear();
    player.preferences().coordinates = true;
    play(player, Move::Open(at(8, 15)));
    player.preferences().live_counters = true;
    look(player, "the live counters");
    player.preferences().live_counters = false;
    for (action, name) in [(Action::ShowNewGame, "play"), (Action::ShowContinue, "continue")] {
        player.show(action);
        look(player, name);
    }
    player.show(Action::ShowBoard);
    let mine = player.read(|board| board.layout().unwrap().mines().next()).unwrap();
    play(player, Move::Open(mine));
    look(player, "a loss on Expert");
    player.preferences().coordinates = false;
    for (action, name) in [
        (Action::Review, "a review"),
        (Action::TryMoment, "a position that is tried"),
        (Action::ShowMoment, "a moment that is shown"),
        (Action::WatchReplay, "the replay of a loss"),
    ] {
        player.show(action);
        look(player, name);
    }
    player.trigger(Action::Escape);
    player.show(Action::PageOn);
    look(player, "why a game was lost");

    visit_practice(player, &mut look);
    visit_fair_play_and_grades(player, &mut look);

    let mut crowded = Setup::seeded(Level::new(Grid::new(400, 300).unwrap(), 119_995).unwrap(), 1);
    crowded.guessing = Guessing::NoGuess(None);
    start(player, crowded);
    look(player, "long figures");
    player.show(Action::ShowCustom);
    look(player, "a refused custom board");
}

/// The loss before it has left a mistake.
fn visit_practice(player: &mut Player, look: &mut impl FnMut(&mut Player, &str)) {
    player.show(Action::ShowLearn);
    look(player, "learn");
    player.trigger(Practise::Mistakes);
    look(player, "a mistake");
    player.trigger(Practise::Lesson("reduced-rows".into()));
    player.trigger(Action::PageOn);
    look(player, "an example");
    player.trigger(Practise::Lesson("numbers".into()));
    player.trigger(Action::Skip);
    for _ in 0..3 {
        look(player, "an exercise");
        let diagram = player.exercise().unwrap().diagram;
        play(player, Move::Flag(diagram.analyse(Depth::Odds).mines[0]));
        look(player, "a solved exercise");
        player.trigger(Action::PageOn);
    }
    look(player, "the end of a lesson");
    player.trigger(Practise::Puzzles);
    let diagram = player.exercise().unwrap().diagram;
    play(player, Move::Flag(diagram.analyse(Depth::Odds).safe[0]));
    look(player, "a slip in a puzzle");
    player.trigger(Action::PageOn);
    look(player, "why it was a slip");
}

fn visit_fair_play_and_grades(player: &mut Player, look: &mut impl FnMut(&mut Player, &str)) {
    let strict = |layout| {
        let mut setup = unknown(layout);
        setup.guessing = Guessing::Strict;
        setup
    };
    start(player, strict("*.."));
    play(player, Move::Open(at(1, 2)));
    play(player, Move::Open(at(1, 1)));
    look(player, "a win by fair play");
    start(player, strict("*...*."));
    play(player, Move::Open(at(1, 2)));
    play(player, Move::Open(at(1, 1)));
    look(player, "a spared guess");
    start(player, strict("..*..*.."));
    [1, 4, 8].into_iter().for_each(|column| play(player, Move::Open(at(1, column))));
    look(player, "a punished guess");
    visit_each(
        player,
        look,
        [
            (Action::ShowRecords, "the records of fair play"),
            (Action::ShowNewGame, "play, with fair play"),
            (Action::ShowCustom, "custom, with fair play"),
        ],
    );

    let mut graded = Setup::seeded(Level::INTERMEDIATE, 1);
    graded.guessing = Guessing::NoGuess(Some(Grade::Evil));
    start(player, graded);
    visit_each(
        player,
        look,
        [
            (Action::ShowBoard, "a graded board"),
            (Action::ShowNewGame, "play, with the grades"),
            (Action::ShowCustom, "custom, with the grades"),
        ],
    );
}

fn visit_each(
    player: &mut Player,
    look: &mut impl FnMut(&mut Player, &str),
    screens: [(Action, &str); 3],
) {
    for (action, name) in screens {
        player.show(action);
        look(player, name);
    }
}
