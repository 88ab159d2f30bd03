//! Solve: what the solver can do with the game on the board, beyond a hint.

use akna_game::{Board, Phase};
use akna_language::text;
use bevy::prelude::*;

use crate::action::{Action, Screen};
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::{ActionCard, GAP, Type};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Solve, show);
}

fn show(mut hud: Hud, frame: PageFrame, board: Board) {
    let ask = (
        text!("ask-about-a-cell"),
        text!("about-asking"),
        text!("ask"),
        vec![Action::AskAboutACell],
    );
    let watch = match board.phase().is_over() {
        true => (text!("about-watching-a-new-game"), vec![Action::NewGame, Action::WatchSolver]),
        false => (text!("about-watching"), vec![Action::WatchSolver]),
    };
    let watch = (text!("watch-the-solver"), watch.0, text!("watch"), watch.1);
    let offers =
        Vec::from_iter((board.phase() != Phase::Won).then_some(ask).into_iter().chain([watch]));
    frame.show(&mut hud, text!("solve"), 640.0, &mut |hud, ui| {
        for (index, (title, detail, verb, actions)) in offers.iter().cloned().enumerate() {
            let [title, detail, verb] = &[title, detail, verb].map(|text| hud.say(text));
            if (ActionCard { title, detail, verb, is_the_next_step: index == 0 }).show(ui) {
                [Action::Show(Screen::Board), Action::Resume]
                    .into_iter()
                    .chain(actions)
                    .for_each(|it| hud.act(it));
            }
            ui.add_space(GAP);
        }
        let palette = hud.palette();
        Type::NOTE.add_centred(
            ui,
            &hud.say(text!("about-solver-help")),
            palette.weak_on(palette.background),
        );
    });
}
