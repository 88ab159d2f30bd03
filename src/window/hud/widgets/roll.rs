//! The list of the controls that a pass has drawn. Tab and the screen reader go by it.

use akna_platform::Role;
use bevy_egui::egui::{Context, Id, LayerId, Rect, Response, Ui};

/// In egui's memory.
#[derive(Clone, Default)]
pub struct Roll {
    /// In the order of drawing.
    pub controls: Vec<Control>,
    pub dialog: Option<Dialog>,
    /// So many shapes are marks on the board, which are not read out.
    pub marks: usize,
}

#[derive(Clone)]
pub struct Control {
    pub id: Id,
    pub role: Role,
    pub name: String,
    /// What it does not show unasked.
    pub explanation: String,
    pub is_on: Option<bool>,
    pub takes_the_focus: bool,
    pub rect: Rect,
    pub clip: Rect,
    /// So many shapes were drawn before it.
    pub shapes_before: usize,
}

#[derive(Clone)]
pub struct Dialog {
    pub title: String,
    pub layer: LayerId,
    /// The place of its first control in the roll.
    first: usize,
}

impl Roll {
    pub fn with<T>(context: &Context, work: impl FnOnce(&mut Self) -> T) -> T {
        context.data_mut(|data| work(data.get_temp_mut_or_default(Id::NULL)))
    }

    /// Begins the roll of a pass.
    pub fn begin(context: &Context) {
        let marks = shapes_in(context, LayerId::background());
        Self::with(context, |roll| *roll = Self { marks, ..Self::default() });
    }

    /// The controls after this are a dialog's. One on a layer of its own shuts out all others.
    pub fn begin_dialog(ui: &Ui, title: String) {
        let layer = ui.layer_id();
        Self::with(ui.ctx(), |roll| {
            if layer != LayerId::background() {
                (roll.controls, roll.marks) = (Vec::new(), 0);
            }
            roll.dialog = Some(Dialog { title, layer, first: roll.controls.len() });
        });
    }

    /// What is only being measured is disabled, and stays out.
    pub fn enter(ui: &Ui, response: &Response, role: Role, name: &str) {
        let control = Control {
            id: response.id,
            role,
            name: name.into(),
            explanation: String::new(),
            is_on: None,
            takes_the_focus: response.sense.is_focusable(),
            rect: response.rect,
            clip: ui.clip_rect(),
            shapes_before: shapes_in(ui.ctx(), ui.layer_id()),
        };
        if response.enabled() {
            Self::with(ui.ctx(), |roll| roll.controls.push(control));
        }
    }

    /// In the order of Tab: a dialog's own, and then those of the bar above it.
    pub fn stops(&self) -> impl Iterator<Item = &Control> {
        let (bar, own) = self.controls.split_at(self.dialog.as_ref().map_or(0, |it| it.first));
        own.iter().chain(bar).filter(|control| control.takes_the_focus)
    }
}

fn shapes_in(context: &Context, layer: LayerId) -> usize {
    context.graphics(|layers| layers.get(layer).map_or(0, |shapes| shapes.next_idx().0))
}
