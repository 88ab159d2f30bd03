//! Giving someone this board or its replay, and taking a board from them.

use bevy::prelude::{DetectChanges, Local, NonSend, Res};
use bevy_egui::egui::{self, Key, RichText, TextEdit, Ui};

use super::{Dialog, Hud};
use crate::formats::{code, file};
use crate::game::{Board, Recording};
use crate::language::{Text, text};
use crate::window::hud::widgets::section;
use crate::window::platform::Host;
use crate::window::replay::Viewer;
use crate::window::session::Start;

/// More of a code than this is not shown, only copied.
const SHOWN_LETTERS: usize = 96;

#[derive(Default)]
pub(super) struct Form {
    code: String,
    pasted: String,
    answer: Option<Text>,
}

pub(super) fn show(
    mut hud: Hud,
    dialog: Res<Dialog>,
    board: Board,
    viewer: Option<Res<Viewer>>,
    host: NonSend<Host>,
    mut form: Local<Form>,
) {
    let recording = viewer.as_ref().map_or(&*board.recording, |viewer| viewer.recording());
    if dialog.is_changed() {
        let start = board.openings().next().map(|cells| cells[0]);
        *form = Form { code: code::write(&recording.setup, start), ..Form::default() };
    }
    hud.dialog(text!("share"), 400.0, |hud, ui| {
        show_code(hud, ui, &host, &mut form);
        // A replay holds the layout, which an unfinished game must not give away.
        if viewer.is_some() || board.phase().is_over() {
            show_exports(hud, ui, &host, recording, &mut form);
        }
        show_entry(hud, ui, &host, &mut form);
        if let Some(answer) = form.answer.clone() {
            ui.separator();
            ui.label(hud.say(answer));
        }
    });
}

fn show_code(hud: &Hud, ui: &mut Ui, host: &Host, form: &mut Form) {
    section(ui, hud.say(text!("code-of-this-board")));
    let shown =
        form.code.get(..SHOWN_LETTERS).map_or(form.code.clone(), |start| format!("{start}…"));
    ui.label(RichText::new(shown).size(17.0));
    ui.horizontal_wrapped(|ui| {
        for (label, as_link) in [(text!("copy-code"), false), (text!("copy-link"), true)] {
            if ui.button(hud.say(label)).clicked() {
                host.copy(
                    ui.ctx(),
                    if as_link { host.link(&form.code) } else { form.code.clone() },
                );
                form.answer = Some(text!("copied"));
            }
        }
    });
}

fn show_exports(hud: &Hud, ui: &mut Ui, host: &Host, recording: &Recording, form: &mut Form) {
    section(ui, hud.say(text!("save-as")));
    ui.horizontal_wrapped(|ui| {
        for ending in ["akna", "evf", "rawvf", "mbf"] {
            if ui.button(format!(".{ending}")).clicked() {
                let name = format!("game.{ending}");
                let bytes = file::write(&name, &recording.clone().into());
                form.answer =
                    Some(bytes.map_or_else(|reason| reason, |bytes| host.export(&name, &bytes)));
            }
        }
    });
}

fn show_entry(hud: &mut Hud, ui: &mut Ui, host: &Host, form: &mut Form) {
    let question = hud.say(text!("code-from-someone"));
    section(ui, question.clone());
    let entered = ui.horizontal(|ui| match host.ask() {
        Some(ask) => {
            ui.button(hud.say(text!("paste-code"))).clicked().then(|| ask(&question)).flatten()
        }
        None => {
            let field = TextEdit::singleline(&mut form.pasted).margin(egui::vec2(8.0, 6.0));
            let field = ui.add(field.desired_width(ui.available_width() - 110.0));
            let has_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            (ui.button(hud.say(text!("start"))).clicked() || has_entered)
                .then(|| form.pasted.clone())
        }
    });
    match entered.inner.map(|pasted| code::read(pasted.trim().trim_start_matches(&host.link("")))) {
        Some(Ok(setup)) => hud.commands.queue(Start(setup.into())),
        Some(Err(reason)) => form.answer = Some(reason),
        None => {}
    }
}
