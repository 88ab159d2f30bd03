//! What a review shows: its figures, plot and moments, or the wasted clicks.

use akna_game::Board;
use akna_language::text;
use akna_teaching::{FindingKind, Sign};
use bevy::prelude::*;

use super::moments::Moments;
use super::state::{ReviewStage, ReviewState};
use crate::action::Action;
use crate::advice::{Advice, Adviser, paint_sign};
use crate::board::Viewport;
use crate::click_study::{ClickStudy, add_a_kind_of_waste, add_the_waste, mark_the_waste};
use crate::modes::tools;
use crate::names::game_name;
use crate::shell::*;
use crate::ui::{Icon, Type};
use crate::viewer::Viewer;

pub(super) fn fill_the_plan(
    mut plan: ResMut<HudPlan>,
    (state, viewer, study): (Res<ReviewState>, Res<Viewer>, Res<ClickStudy>),
    board: Board,
    adviser: Adviser,
) {
    let (is_trying, shows_clicks) =
        (state.stage == ReviewStage::Trying, state.stage == ReviewStage::Clicks);
    let (has_earlier, has_later) = match shows_clicks {
        true => (state.waste.is_some(), state.waste.map_or(0, |it| it + 1) < study.waste().len()),
        false => (
            state.moment > Some(0),
            state.moment.is_some_and(|it| it + 1 < viewer.findings().len()),
        ),
    };
    let links = tools::about_the_game(tools::replay());
    let mut panel =
        if shows_clicks { clicks_card(&study, state.waste) } else { moments_card(&state, &viewer) };
    panel.claim = CardClaim::Lasting;
    *plan = HudPlan {
        bar: Bar::Titled { title: vec![text!("tool-review"), game_name(board.setup())], links },
        tools: vec![
            HudButton::tool(Icon::Back, text!("tool-previous"), Action::PreviousMoment)
                .usable_if(has_earlier, text!("no-earlier-moment")),
            HudButton::tool(Icon::On, text!("tool-next"), Action::NextMoment)
                .usable_if(has_later, text!("no-later-moment")),
            HudButton::tool(Icon::Mouse, text!("figure-clicks"), Action::ReviewClicks)
                .switch(shows_clicks),
        ],
        panel: Some(panel),
        takes_moves: is_trying,
        shows_the_cursor: is_trying,
        ..adviser.plan()
    };

    let mut lines = adviser.lines();
    if is_trying && lines.is_empty() {
        lines.push(text!("try-prompt"));
    }
    if plan.narration.is_empty() {
        let finding = state.finding(&viewer).filter(|_| !is_trying && !shows_clicks);
        plan.narration =
            finding.map_or(lines.clone(), |it| vec![spoken::list([it.title(), it.detail()])]);
    }
    if plan.message.is_none() && !lines.is_empty() {
        let done = HudButton::new(text!("done"), Action::Review);
        let done = if adviser.advice.has_solved_the_position() { done.strong() } else { done };
        plan.message.insert(Card::saying(lines, None)).buttons.extend(is_trying.then_some(done));
    }
    plan.message = plan.message.take().or_else(|| adviser.tip());
}

fn moments_card(state: &ReviewState, viewer: &Viewer) -> Card {
    let Some(review) = viewer.review().cloned() else {
        return Card::saying(vec![text!("review-under-way")], viewer.review_progress());
    };
    let is_trying = state.stage == ReviewStage::Trying;
    let moments = Moments {
        review,
        chosen: state.moment,
        length: viewer.recording().millis(),
        hides_the_answers: is_trying,
    };
    let mut card = Card::new(move |hud, ui, shape| moments.show(hud, ui, shape));
    if state.moment.is_some() {
        card.buttons.push(HudButton::new(text!("show-me"), Action::ShowMoment));
        card.buttons.extend(
            (!is_trying).then(|| HudButton::new(text!("tool-try"), Action::TryMoment).strong()),
        );
    }
    card
}

fn clicks_card(study: &ClickStudy, chosen: Option<usize>) -> Card {
    let Some(game) = study.game().cloned() else {
        return Card::saying(vec![text!("review-under-way")], None);
    };
    let [zini, human] = Figure::zinis(study.fewest());
    let figures = [Figure::clicks(&game.measures), Figure::fewest(study.fewest()), zini, human];
    let mut card = Card::new(move |_, ui, shape| {
        let is_tall = shape == CardShape::Tall;
        let (columns, style) = if is_tall { (2, Type::FIGURE) } else { (4, Type::HEADING) };
        add_figures(ui, columns, &figures, style);
        let Some((index, waste)) = chosen.zip(chosen.and_then(|index| game.waste.get(index)))
        else {
            return add_the_waste(ui, &game.waste, is_tall);
        };
        add_a_kind_of_waste(ui, waste.kind, waste.clicks, true);
        let place = text!("step-of", step = index + 1, steps = game.waste.len());
        Type::CAPTION.add(ui, &place);
    });
    let watch = HudButton::new(text!("watch-best-line"), Action::WatchBestLine).strong();
    card.buttons.push(watch.usable_if(study.fewest().is_some(), text!("thinking")));
    card
}

/// The cell of a pause is its answer, so that is not marked.
pub(super) fn mark_the_moment(
    mut hud: Hud,
    (state, viewer, study): (Res<ReviewState>, Res<Viewer>, Res<ClickStudy>),
    advice: Res<Advice>,
    viewport: Res<Viewport>,
) {
    let marks = BoardPainter::new(&mut hud, &viewport);
    let played = state.finding(&viewer).filter(|it| !matches!(it.kind, FindingKind::Pause { .. }));
    match (state.stage, played.and_then(|finding| finding.cell)) {
        _ if advice.page().is_some() => {}
        (ReviewStage::Clicks, _) => {
            let chosen = state.waste.and_then(|index| study.waste().get(index..=index));
            mark_the_waste(&marks, chosen.unwrap_or(study.waste()));
        }
        (ReviewStage::Trying, _) | (_, None) => {}
        (_, Some(cell)) => paint_sign(&marks, cell, Sign::Played),
    }
}
