//! All figures of a finished game or a replay, and the fewest clicks of its board.

use akna_field::Level;
use akna_language::text;
use bevy_egui::egui::Ui;

use super::{Hud, Page};
use crate::action::Action;
use crate::coach::{GameFigures, StudiedGame};
use crate::hud::figures::{Figure, add_figures};
use crate::hud::review::{add_the_best_lines_button, add_the_waste};
use crate::hud::situation::Situation;
use crate::hud::typography::Type;
use crate::hud::widgets::{Emphasis, GAP, button, card, grid, group};

pub(super) fn show(mut hud: Hud, mut page: Page, studied: StudiedGame, situation: Situation) {
    let study = &situation.clicks;
    page.show(&mut hud, text!("figures"), [820.0, 440.0], |hud, ui| {
        let Some(recording) = studied.with_an_open_board() else {
            let ink = hud.palette().text;
            return card(ui, |ui| {
                _ = Type::BODY.add(ui, &hud.say(text!("figures-after-the-end")), ink)
            });
        };
        let columns = [None].into_iter().chain(study.game().map(Some));
        grid(ui, 340.0, [GAP, 0.0], columns, |ui, game| match game {
            None => group(ui, &hud.say(text!("figures-fewest")), |ui| {
                show_the_fewest(hud, ui, &situation)
            }),
            Some(game) => show_the_game(hud, ui, game, recording.setup.level()),
        });
    });
}

fn show_the_fewest(hud: &mut Hud, ui: &mut Ui, situation: &Situation) {
    let study = &situation.clicks;
    let (fewest, [zini, human]) = (Figure::fewest(study.fewest()), Figure::zinis(study.fewest()));
    let meaning = hud.say(fewest.meaning.clone());
    let own = study.game().map(|game| Figure::clicks(&game.measures));
    let figures = Vec::from_iter([fewest].into_iter().chain(own).chain([zini, human]));
    add_figures(hud, ui, 4, &figures, Type::COUNTER);
    ui.add_space(4.0);
    Type::CAPTION.add(ui, &meaning, hud.palette().weak());
    ui.add_space(GAP);
    if let Some(game) = study.game() {
        add_the_waste(hud, ui, &game.waste, true);
    }
    add_the_best_lines_button(hud, ui, study);
    if study.game().is_some() && button(ui, &hud.say(text!("show-the-waste")), Emphasis::Plain) {
        hud.act(Action::ShowBoard);
        if !situation.is_reviewing_clicks() {
            hud.act(Action::ReviewClicks);
        }
    }
}

fn show_the_game(hud: &Hud, ui: &mut Ui, game: &GameFigures, level: Level) {
    let GameFigures { measures, details, .. } = game;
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
        Figure::new(hud.say(style), text!("figure-flags"), text!("about-flags")),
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
        group(ui, &hud.say(heading), |ui| add_figures(hud, ui, 4, &figures, Type::FIGURE));
    }
}
