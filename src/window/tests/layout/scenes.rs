//! Every screen, each with as much on it as it can have.

use akna_coach::Weakness;
use akna_field::{Face, Grid, Level};
use akna_game::{Guessing, Move, WinRule};
use akna_platform::{Remedy, StorageProtection};
use akna_solver::{Depth, Grade};

use super::*;
use crate::challenges::DealARace;
use crate::coaching::Train;
use crate::course::Practise;
use crate::daily::{PlayGolf, PlayStorm};
use crate::pages::solve::{AdjustTheGrid, Ask};
use crate::session::Play;
use crate::tests::challenges::called;
use crate::tests::solve::STUCK;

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
    player.dismiss_the_notices();
}

/// Leads the player through all screens, and calls `look` with each one's name.
pub fn visit(player: &mut Player, mut look: impl FnMut(&mut Player, &str)) {
    let mut look = |player: &mut Player, name: &str| {
        player.settle();
        look(player, name);
    };
    look(player, "the first start");
    player.go_to(Screen::Progress);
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
    player.dismiss_the_notices();
    for (action, name) in [
        (Action::Show(Screen::Play), "the menu"),
        (Action::Show(Screen::EnterCode), "entering a code"),
        (Action::Show(Screen::Today), "today"),
        (Action::Show(Screen::Solve), "solve"),
        (Action::Show(Screen::Progress), "progress"),
        (Action::Show(Screen::Statistics), "the figures"),
        (Action::Show(Screen::Share), "sharing"),
        (Action::Show(Screen::Options), "the options"),
        (Action::Show(Screen::Keys), "the keys"),
        (Action::Show(Screen::Help), "the help"),
    ] {
        player.show(action);
        look(player, name);
    }
    player.go_to(Screen::Progress);
    for (share, name) in
        [(0.4, "the records"), (0.6, "the list of games"), (0.85, "the player's data")]
    {
        player.resize(960, 720, 1.0);
        player.press_at(Vec2::new(960.0 * share, 114.0));
        look(player, name);
    }
    player.go_to(Screen::Board);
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
    player.trigger(Action::Sprint(TODAY));
    player.open_the_start();
    player.letter("h");
    player.letter("h");
    look(player, "a hint on the daily board, by touch");
    player.show(Action::Mute);
    look(player, "a notice beside a hint");
    player.show(Action::Back);
    player.show(Action::AskAboutACell);
    look(player, "asking about a cell");
    player.letter("p");
    look(player, "a pause");

    let mut expert = Setup::seeded(Level::EXPERT, 1);
    expert.win = WinRule::Flags;
    player.switch(Switch::Board(Box::new(expert.into())));
    look(player, "a notice");
    player.dismiss_the_notices();
    player.preferences().coordinates = true;
    play(player, Move::Open(at(8, 15)));
    player.preferences().live_counters = true;
    look(player, "the live counters");
    player.preferences().live_counters = false;
    for (action, name) in
        [(Action::Show(Screen::Play), "play"), (Action::Show(Screen::Unfinished), "continue")]
    {
        player.show(action);
        look(player, name);
    }
    player.go_to(Screen::Board);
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
    visit_the_tasks(player, &mut look);
    visit_a_race(player, &mut look);
    visit_the_coach(player, &mut look);
    visit_solve(player, &mut look);
    visit_fair_play_and_grades(player, &mut look);

    let mut crowded = Setup::seeded(Level::new(Grid::new(400, 300).unwrap(), 119_995).unwrap(), 1);
    crowded.guessing = Guessing::NoGuess(None);
    start(player, crowded);
    look(player, "long figures");
    player.go_to(Screen::Custom);
    look(player, "a refused custom board");
}

fn visit_solve(player: &mut Player, look: &mut impl FnMut(&mut Player, &str)) {
    player.misread(&format!("{STUCK}goes on: top"), &[Face::Number(3)], Face::Number(8));
    look(player, "a screenshot of a part, with a doubt");
    player.trigger(Ask::Why);
    look(player, "an explanation in Solve");
    player.resize(960, 720, 1.0);
    player.press_in_solve(5, 9);
    look(player, "checking a doubtful cell");
    player.trigger(AdjustTheGrid);
    look(player, "the corners of a screenshot");
    player.follow(&format!("12.......\n{}", ".........\n".repeat(8)));
    look(player, "a painted position that needs a guess");
    player.go_to(Screen::SharePosition);
    look(player, "sharing a position");
}

/// The loss before it has left a mistake.
fn visit_practice(player: &mut Player, look: &mut impl FnMut(&mut Player, &str)) {
    player.go_to(Screen::Learn);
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

fn visit_the_tasks(player: &mut Player, look: &mut impl FnMut(&mut Player, &str)) {
    player.trigger(PlayGolf(Some(TODAY)));
    look(player, "golf");
    player.play_the_best_way();
    look(player, "the end of golf");
    player.trigger(PlayGolf(None));
    player.play_the_best_way();
    look(player, "the end of endless golf");
    player.trigger(PlayStorm(Some(TODAY)));
    look(player, "before a storm");
    player.trigger(Action::Begin);
    [true, false].into_iter().for_each(|rightly| player.answer_a_puzzle(rightly));
    look(player, "a storm");
    player.wait(180_000);
    look(player, "the end of a storm");
    player.show(Action::PageOn);
    look(player, "a miss in a storm");
    player.go_to(Screen::Today);
    look(player, "today, with results");
}

fn visit_the_coach(player: &mut Player, look: &mut impl FnMut(&mut Player, &str)) {
    let folder = player.folder_of_replays(Weakness::IdleClicks);
    std::fs::write(folder.join("A broken file with a long name.avf"), "x").unwrap();
    player.drop_paths(&[folder]);
    look(player, "imported games");
    player.trigger(Train {
        weakness: Weakness::MissedChords,
        level: Level::EXPERT,
        excerpts: vec![],
    });
    look(player, "before a drill");
    player.trigger(Action::Begin);
    look(player, "a drill");
    player.wait(120_000);
    look(player, "the end of a drill");
    player.trigger(Train { weakness: Weakness::Travel, level: Level::EXPERT, excerpts: vec![] });
    player.show(Action::Begin);
    let mine = player.read(|board| board.layout().unwrap().mines().next()).unwrap();
    play(player, Move::Open(mine));
    look(player, "a wrong move in a drill");
    player.trigger(Action::Hint);
    look(player, "an explanation in a drill");
    player.go_to(Screen::Play);
}

fn visit_a_race(player: &mut Player, look: &mut impl FnMut(&mut Player, &str)) {
    let mut rival = called("Erzsébet Kovács");
    start(&mut rival, Setup::seeded(Level::EXPERT, 5));
    play(&mut rival, Move::Open(at(5, 5)));
    rival.letter("h");
    rival.clear_the_board_after(123_450);
    let link = rival.link_of_this_game();
    player.trigger(DealARace(default()));
    player.trigger(Action::Begin);
    player.clear_the_board_after(123_450);
    player.follow(&link);
    look(player, "an invitation");
    player.trigger(Action::Begin);
    player.wait(124_000);
    look(player, "a race");
    player.clear_the_board_after(1000);
    look(player, "the end of a race");
    player.preferences().site = "example.org".into();
    visit_each(
        player,
        look,
        [
            (Action::Show(Screen::BothGames), "both games"),
            (Action::SendChallenge, "a link to send"),
            (Action::Show(Screen::Friends), "friends"),
        ],
    );
    player.go_to(Screen::Play);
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
            (Action::Show(Screen::Progress), "the records of fair play"),
            (Action::Show(Screen::Play), "play, with fair play"),
            (Action::Show(Screen::Custom), "custom, with fair play"),
        ],
    );

    let mut graded = Setup::seeded(Level::INTERMEDIATE, 1);
    graded.guessing = Guessing::NoGuess(Some(Grade::Evil));
    start(player, graded);
    visit_each(
        player,
        look,
        [
            (Action::Show(Screen::Board), "a graded board"),
            (Action::Show(Screen::Play), "play, with the grades"),
            (Action::Show(Screen::Custom), "custom, with the grades"),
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
