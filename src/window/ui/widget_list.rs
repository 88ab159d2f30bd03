//! The widgets of one pass, as each describes itself. The tab order and the screen reader use it.

use akna_platform::Role;
use bevy_egui::egui::{Context, Id, Rect, Response, Ui};

use super::Wording;

/// It lives in egui's memory, so that a widget needs nothing but its `Ui`.
#[derive(Clone, Default)]
pub struct WidgetList {
    /// The widgets in the order in which they were drawn.
    pub widgets: Vec<Widget>,
    /// The title of the page that is open, and the index of the page's first widget.
    pub page: Option<(String, usize)>,
}

#[derive(Clone)]
pub struct Widget {
    pub id: Id,
    pub role: Role,
    pub name: String,
    pub description: String,
    pub is_on: Option<bool>,
    pub takes_the_focus: bool,
    pub rect: Rect,
}

impl WidgetList {
    pub fn with<T>(context: &Context, work: impl FnOnce(&mut Self) -> T) -> T {
        context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
    }

    pub fn add_control(ui: &Ui, response: &Response, role: Role, name: &dyn Wording) {
        Self::add(ui, Some(response), role, name, response.rect);
    }

    pub fn add_text(ui: &Ui, role: Role, text: &dyn Wording, rect: Rect) {
        let text = &text.words(ui);
        if !text.is_empty() {
            Self::add(ui, None, role, text, rect);
        }
    }

    /// A `Ui` that only measures is disabled, and its widgets stay out.
    fn add(ui: &Ui, response: Option<&Response>, role: Role, name: &dyn Wording, rect: Rect) {
        if !ui.is_enabled() {
            return;
        }
        let name = name.words(ui).replace('\n', ", ");
        Self::with(ui.ctx(), |list| {
            list.widgets.push(Widget {
                id: response.map_or(Id::new(("text", list.widgets.len())), |it| it.id),
                role,
                name,
                description: String::new(),
                is_on: None,
                takes_the_focus: response.is_some_and(|it| it.sense.is_focusable()),
                rect,
            });
        });
    }

    /// A page's own controls come before those of the bar above it.
    pub fn tab_order(&self) -> impl Iterator<Item = &Widget> {
        let (bar, own) = self.widgets.split_at(self.page.as_ref().map_or(0, |page| page.1));
        own.iter().chain(bar).filter(|widget| widget.takes_the_focus)
    }
}
