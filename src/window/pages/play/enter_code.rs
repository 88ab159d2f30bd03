//! Takes a board or a challenge from someone else, as a code or a link.

use akna_language::{Text, text};
use akna_platform::TEXT_PROMPT;
use bevy::prelude::*;

use crate::action::Screen;
use crate::opened_files::open_a_link;
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::{Emphasis, Type, button, card, text_entry};

pub(super) fn plugin(app: &mut App) {
    let prepare = |mut commands: Commands| commands.insert_resource(CodeForm::default());
    app.add_systems(OnEnter(Screen::EnterCode), prepare).add_page(Screen::EnterCode, show);
}

#[derive(Resource, Default)]
struct CodeForm {
    pasted: String,
    refusal: Option<Text>,
}

fn show(mut hud: Hud, frame: PageFrame, mut form: ResMut<CodeForm>) {
    frame.show(&mut hud, text!("enter-a-code"), 560.0, &mut |hud, ui| {
        card(ui, |ui| {
            let (invitation, question) = (text!("paste-code"), text!("enter-a-code"));
            let mut is_entered = text_entry(ui, &mut form.pasted, invitation, question);
            if TEXT_PROMPT.is_none() {
                ui.add_space(6.0);
                is_entered |= button(ui, &text!("start"), Emphasis::Strong);
            }
            if is_entered && let Err(reason) = open_a_link(&form.pasted, &mut hud.queue) {
                hud.announce(form.refusal.insert(reason).clone());
            }
            if let Some(refusal) = &form.refusal {
                ui.add_space(6.0);
                Type::NOTE.add(ui, refusal);
            }
        });
    });
}
