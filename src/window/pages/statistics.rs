//! Statistics: all figures of a finished game or a replay, and the fewest clicks of its board.

use akna_field::Level;
use akna_language::text;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::action::{Action, Screen};
use crate::click_study::{ClickStudy, StudiedClicks, StudiedGame, add_the_waste};
use crate::frame::FrameSystems;
use crate::shell::{Figure, Hud, PageFrame, ShellApp, add_figures};
use crate::ui::*;

pub(super) fn plugin(app: &mut App) {
    let ask = |mut study: ResMut<ClickStudy>| study.ask();
    app.add_systems(Update, ask.run_if(in_state(Screen::Statistics)).in_set(FrameSystems::Asking))
        .add_page(Screen::Statistics, show);
}

fn show(mut hud: Hud, frame: PageFrame, studied: StudiedGame, study: Res<ClickStudy>) {
    frame.show(&mut hud, text!("statistics"), 820.0, &mut |hud, ui| {
        let Some(recording) = studied.with_an_open_board() else {
            return card(ui, |ui| Type::BODY.add(ui, &text!("figures-after-the-end")));
        };
        let columns = [None].into_iter().chain(study.game().map(Some));
        grid(ui, 340.0, [GAP, 0.0], columns, |ui, game| match game {
            None => group(ui, &text!("figures-fewest"), |ui| show_the_fewest(hud, ui, &study)),
            Some(game) => show_the_game(ui, game, recording.setup.level()),
        });
    });
}

fn show_the_fewest(hud: &mut Hud, ui: &mut Ui, study: &ClickStudy) {
    let (fewest, [zini, human]) = (Figure::fewest(study.fewest()), Figure::zinis(study.fewest()));
    let meaning = fewest.meaning.clone();
    let own = study.game().map(|game| Figure::clicks(&game.measures));
    let figures = Vec::from_iter([fewest].into_iter().chain(own).chain([zini, human]));
    add_figures(ui, 4, &figures, Type::COUNTER);
    ui.add_space(4.0);
    Type::CAPTION.add(ui, &meaning);
    ui.add_space(GAP);
    if let Some(game) = study.game() {
        add_the_waste(ui, &game.waste, true);
    }
    let emphasis = if study.fewest().is_some() { Emphasis::Strong } else { Emphasis::Unusable };
    if button(ui, &text!("watch-best-line"), emphasis) {
        hud.act(Action::WatchBestLine);
    }
    if study.game().is_some() && button(ui, &text!("show-the-waste"), Emphasis::Plain) {
        // `ReviewClicks` is a switch, so the review goes to its moments first.
        hud.act_all(&[Action::Show(Screen::Board), Action::Review, Action::ReviewClicks]);
    }
}

fn show_the_game(ui: &mut Ui, game: &StudiedClicks, level: Level) {
    let StudiedClicks { measures, details, .. } = game;
    let [left, right, chords] = Figure::clicks_by_button(measures);
    let style = if details.has_flagged { text!("with-flags") } else { text!("without-flags") };
    let speed = vec![
        Figure::time(measures),
        Figure::speed(measures),
        Figure::stnb(measures, level),
        Figure::path(details),
    ];
    let clicks = vec![
        left,
        right,
        chords,
        Figure::new(style.words(ui), text!("figure-flags"), text!("about-flags")),
        Figure::efficiency(measures),
        Figure::correctness(measures, details),
        Figure::throughput(measures, details),
    ];
    let board = vec![
        Figure::bbbv(measures),
        Figure::new(details.openings, text!("figure-openings"), text!("about-openings")),
        Figure::new(details.islands, text!("figure-islands"), text!("about-islands")),
    ];
    let groups = [
        (text!("figures-speed"), speed),
        (text!("figure-clicks"), clicks),
        (text!("options-board"), board),
    ];
    for (heading, figures) in groups {
        group(ui, &heading, |ui| add_figures(ui, 4, &figures, Type::FIGURE));
    }
}
