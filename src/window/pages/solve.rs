//! Solve: what the solver can do with the game on the board, beyond a hint.

use akna_game::{Board, Phase};
use akna_language::text;
use bevy::prelude::*;

use crate::action::{Action, Screen};
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::{ActionCard, GAP, footnote};

pub(super) fn plugin(app: &mut App) {
    app.add_page(Screen::Solve, show);
}

fn show(mut hud: Hud, frame: PageFrame, board: Board) {
    let ask = [text!("ask-about-a-cell"), text!("about-asking"), text!("ask")];
    let (about, watching): (_, &[Action]) = match board.phase().is_over() {
        true => (text!("about-watching-a-new-game"), &[Action::NewGame, Action::WatchSolver]),
        false => (text!("about-watching"), &[Action::WatchSolver]),
    };
    let watch = [text!("watch-the-solver"), about, text!("watch")];
    let offers = [(ask, &[Action::AskAboutACell][..]), (watch, watching)];
    // On a cleared board there is no cell to ask about.
    let offers = &offers[usize::from(board.phase() == Phase::Won)..];
    frame.show(&mut hud, text!("solve"), 640.0, &mut |hud, ui| {
        for (index, ([title, detail, verb], actions)) in offers.iter().enumerate() {
            let is_the_next_step = index == 0;
            if (ActionCard { title, detail, verb, is_the_next_step, picture: None }).show(ui) {
                hud.act_all(&[Action::Show(Screen::Board), Action::Resume]);
                hud.act_all(actions);
            }
            ui.add_space(GAP);
        }
        footnote(ui, &text!("about-solver-help"));
    });
}
