//! A day's results as a few lines that spoil nothing, and the button that shares them.

use akna_contests::{DailyTask, DayResults, Medal};
use akna_language::{Text, text};
use bevy_egui::egui::Ui;

use super::{ChosenDay, Standings};
use crate::daily::{against_par, medal_name, task_name};
use crate::names::{date_name, seconds};
use crate::sharing::Sharer;
use crate::shell::Hud;
use crate::ui::{Emphasis, GAP, Type, Wording, button, card};

/// `None` until the first try has a result.
pub(super) fn figure_of(task: DailyTask, results: DayResults) -> Option<Text> {
    Some(match task {
        DailyTask::Sprint => match results.sprint? {
            result if !result.is_won => text!("sprint-not-won"),
            result if result.is_assisted => text!("kind-assisted"),
            result => text!("in-seconds", seconds = seconds(result.millis)),
        },
        DailyTask::Golf => text!("golf-clicks", clicks = results.golf?.clicks),
        DailyTask::Storm => text!("storm-solved", solved = results.storm?),
    })
}

/// `site` is where the page is served, or empty.
pub(super) fn show(
    hud: &mut Hud,
    ui: &mut Ui,
    chosen: &mut ChosenDay,
    standings: &Standings,
    (sharer, site): (&Sharer, &str),
) {
    let results = standings.history.on(chosen.day);
    if results.tasks_done() == 0 {
        return;
    }
    let lines = lines_of(chosen.day, results, standings);
    card(ui, |ui| {
        lines.iter().for_each(|(_, line)| Type::NOTE.add(ui, line));
        ui.add_space(6.0);
        let emphasis = if results.tasks_done() == DailyTask::ALL.len() {
            Emphasis::Strong
        } else {
            Emphasis::Plain
        };
        if button(ui, &text!("share-results"), emphasis) {
            let mut shared = Vec::from_iter(
                lines.iter().map(|(sign, line)| format!("{sign} {}", line.words(ui))),
            );
            let joint = if site.contains('?') { '&' } else { '?' };
            shared.extend((!site.is_empty()).then(|| format!("{site}{joint}today")));
            chosen.shared = sharer.share(hud, shared.join("\n"));
        }
        chosen.shared.iter().for_each(|reply| Type::NOTE.add(ui, reply));
    });
    ui.add_space(GAP);
}

/// Each has an emoji, which only the shared text shows: the window's fonts have none.
fn lines_of(day: u32, results: DayResults, standings: &Standings) -> Vec<(char, Vec<Text>)> {
    let mut lines = vec![('💣', vec![text!("as-written", words = "Akna"), date_name(day)])];
    for task in DailyTask::ALL {
        let Some(figure) = figure_of(task, results) else { continue };
        let medal = results.sprint.and_then(|result| result.medal());
        let (sign, remark) = match (task, medal) {
            (DailyTask::Sprint, Some(Medal::Gold)) => ('🥇', medal.map(medal_name)),
            (DailyTask::Sprint, Some(Medal::Silver)) => ('🥈', medal.map(medal_name)),
            (DailyTask::Sprint, Some(Medal::Bronze)) => ('🥉', medal.map(medal_name)),
            (DailyTask::Sprint, None) => ('🏁', None),
            (DailyTask::Golf, _) => ('⛳', results.golf.map(against_par)),
            (DailyTask::Storm, _) => ('⚡', None),
        };
        let late = results.is_late(task, day).then(|| text!("late"));
        let result = text!("task-result", task = task_name(task), result = figure);
        lines.push((sign, [result].into_iter().chain(remark).chain(late).collect()));
    }
    if standings.streak > 1 && day == standings.today.day {
        lines.push(('🔥', vec![text!("daily-streak", days = standings.streak)]));
    }
    lines
}
