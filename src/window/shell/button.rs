//! A button of the HUD as a plain value, which a mode puts into its plan.

use akna_language::Text;
use akna_platform::Role;
use bevy_egui::egui::{Rect, Ui};

use super::Hud;
use crate::action::Action;
use crate::ui::{Emphasis, Icon, button_at, tool};

#[derive(Clone)]
pub struct HudButton {
    pub caption: Text,
    icon: Option<Icon>,
    /// An error is the reason why the button does nothing now.
    action: Result<Action, Text>,
    emphasis: Emphasis,
    is_on: Option<bool>,
    repeats: bool,
}

impl HudButton {
    pub fn new(caption: Text, action: Action) -> Self {
        let (action, emphasis) = (Ok(action), Emphasis::Plain);
        Self { caption, icon: None, action, emphasis, is_on: None, repeats: true }
    }

    pub fn tool(icon: Icon, caption: Text, action: Action) -> Self {
        Self { icon: Some(icon), ..Self::new(caption, action) }
    }

    pub fn strong(self) -> Self {
        Self { emphasis: Emphasis::Strong, ..self }
    }

    /// For a tool whose action costs something: a double click does it once.
    pub fn once(self) -> Self {
        Self { repeats: false, ..self }
    }

    pub fn switch(self, is_on: bool) -> Self {
        Self { is_on: Some(is_on), ..if is_on { self.strong() } else { self } }
    }

    pub fn usable_if(self, is_usable: bool, why_not: Text) -> Self {
        match is_usable {
            true => self,
            false => Self { action: Err(why_not), emphasis: Emphasis::Unusable, ..self },
        }
    }

    pub(super) fn as_a_link(&self) -> Self {
        Self { icon: None, emphasis: Emphasis::Link, ..self.clone() }
    }

    pub(super) fn show(&self, hud: &mut Hud, ui: &Ui, rect: Rect) {
        let is_clicked = match self.icon {
            None => button_at(ui, rect, &self.caption, self.emphasis),
            Some(icon) => {
                let press = tool(ui, rect, icon, &self.caption, self.emphasis);
                self.is_on.inspect(|&is_on| press.describe_as(Role::Switch, is_on));
                press.is_clicked && (self.repeats || !press.is_a_second_click)
            }
        };
        match self.action.clone() {
            Ok(action) if is_clicked => hud.act(action),
            Err(why_not) if is_clicked => hud.remark(why_not),
            _ => {}
        }
    }
}
