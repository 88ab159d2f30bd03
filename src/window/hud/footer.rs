//! The footer with its buttons. Sideways it stands at the right.

use akna_game::Phase;
use akna_language::{Text, text};
use bevy::prelude::{In, Res, ResMut, State};
use bevy_egui::egui::{Rect, Ui};

use super::Hud;
use super::icons::Icon;
use super::layout::Layout;
use super::tools::{MainTool, Tool};
use super::widgets::{self, Emphasis, TARGET};
use crate::action::Action;
use crate::notices::Notices;
use crate::preferences::RememberedView;

pub(super) fn show(
    mut hud: Hud,
    layout: Res<Layout>,
    view: Res<RememberedView>,
    phase: Res<State<Phase>>,
) {
    // Undo after the end is another button, so a double click on it takes back only the loss.
    let name = if phase.is_over() { "footer at the end" } else { "footer" };
    let (ui, footer) = (hud.background(name), &layout.footer);
    ui.painter().rect_filled(footer.rect, 0.0, hud.palette().panel);
    for (rect, tool) in &footer.tools {
        show_tool(&mut hud, &ui, *rect, tool);
    }
    if let Some((rect, main)) = footer.main {
        show_main_tool(&mut hud, &ui, rect, main, view.flagging);
    }
}

fn show_tool(hud: &mut Hud, ui: &Ui, rect: Rect, tool: &Tool) {
    if widgets::tool(ui, rect, tool.icon, &hud.say(tool.caption.clone()), tool.emphasis) {
        match tool.action.clone() {
            Ok(action) => hud.act(action),
            Err(why_not) => hud.commands.run_system_cached_with(say_why_not, why_not),
        }
    }
}

fn say_why_not(In(why_not): In<Text>, mut notices: ResMut<Notices>) {
    notices.add_until_the_next_move(why_not);
}

/// In a place no wider than a tool's, it is one.
fn show_main_tool(hud: &mut Hud, ui: &Ui, rect: Rect, main: MainTool, is_flagging: bool) {
    let is_narrow = rect.width() < 1.6 * TARGET;
    match main {
        MainTool::OpenOrFlag if is_narrow => {
            let flag = Tool::new(Icon::Flag, text!("tool-flag"), Action::SwitchTapTool);
            show_tool(hud, ui, rect, &flag.on_if(is_flagging));
        }
        MainTool::OpenOrFlag => {
            let labels = [hud.say(text!("tool-open")), hud.say(text!("tool-flag"))];
            if widgets::segmented_at(ui, rect, TARGET, labels, is_flagging) {
                hud.act(Action::SwitchTapTool);
            }
        }
        MainTool::NewGame(emphasis) if is_narrow => {
            let new_game = Tool::new(Icon::New, text!("tool-new"), Action::NewGame);
            show_tool(hud, ui, rect, &new_game.on_if(emphasis == Emphasis::Strong));
        }
        MainTool::NewGame(emphasis) => {
            if widgets::button_at(ui, rect, &hud.say(text!("new-game")), emphasis) {
                hud.act(Action::NewGame);
            }
        }
    }
}
