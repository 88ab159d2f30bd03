//! Giving someone this board or its replay, and taking a board from them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Res, ResMut, Resource};
use bevy_egui::egui::{self, Key, RichText, TextEdit, Ui};

use super::Hud;
use crate::formats::{code, file};
use crate::game::{Board, Order, Recording};
use crate::language::{Text, text};
use crate::window::hud::widgets::section;
use crate::window::platform::{CopyText, Exports, PASTE_PROMPT, link_to};
use crate::window::replay::Viewer;
use crate::window::session::{Activity, Switch, switch_to};

/// More of a code than this is not shown, only copied.
const SHOWN_LETTERS: usize = 96;

#[derive(Resource, Default)]
pub(super) struct ShareForm {
    code: String,
    pasted: String,
    answer: Option<Text>,
}

/// The player's game, or all of the replay in the viewer.
#[derive(SystemParam)]
pub(super) struct SharedGame<'w, 's> {
    board: Board<'w, 's>,
    viewer: Res<'w, Viewer>,
    activity: Activity<'w>,
}

impl SharedGame<'_, '_> {
    fn recording(&self) -> &Recording {
        if self.activity.is_replay() { self.viewer.recording() } else { self.board.recording() }
    }

    /// Until the mines are laid, the player's first click could still lead to other ones.
    fn needs_a_deal(&self) -> bool {
        !self.activity.is_replay() && self.board.layout().is_none()
    }

    /// A replay holds the layout, which an unfinished game must not give away.
    fn may_be_exported(&self) -> bool {
        self.activity.is_replay() || self.board.phase().is_over()
    }
}

pub(super) fn prepare(mut commands: Commands, game: SharedGame) {
    let code = code::of_game(game.recording());
    commands.insert_resource(ShareForm { code, ..ShareForm::default() });
}

pub(super) fn show(mut hud: Hud, game: SharedGame, exports: Exports, mut form: ResMut<ShareForm>) {
    hud.dialog(text!("share"), 400.0, |hud, ui| {
        show_code(hud, ui, &game, &mut form);
        if game.may_be_exported() {
            show_exports(hud, ui, &exports, game.recording(), &mut form);
        }
        show_entry(hud, ui, &mut form);
        if let Some(answer) = form.answer.clone() {
            ui.separator();
            ui.label(hud.say(answer));
        }
    });
}

fn show_code(hud: &mut Hud, ui: &mut Ui, game: &SharedGame, form: &mut ShareForm) {
    section(ui, hud.say(text!("code-of-this-board")));
    let shown = match form.code.get(..SHOWN_LETTERS) {
        _ if game.needs_a_deal() => RichText::new(hud.say(text!("code-fixes-the-board"))),
        Some(start) => RichText::new(format!("{start}…")).size(17.0),
        None => RichText::new(&form.code).size(17.0),
    };
    ui.label(shown);
    ui.horizontal_wrapped(|ui| {
        for (label, as_link) in [(text!("copy-code"), false), (text!("copy-link"), true)] {
            if !ui.button(hud.say(label)).clicked() {
                continue;
            }
            if game.needs_a_deal() {
                hud.queue.push(Order::Deal);
            }
            hud.commands.trigger(CopyText(if as_link {
                link_to(&form.code)
            } else {
                form.code.clone()
            }));
            form.answer = Some(text!("copied"));
        }
    });
}

fn show_exports(
    hud: &Hud,
    ui: &mut Ui,
    exports: &Exports,
    recording: &Recording,
    form: &mut ShareForm,
) {
    section(ui, hud.say(text!("save-as")));
    ui.horizontal_wrapped(|ui| {
        for ending in ["akna", "evf", "rawvf", "mbf"] {
            if ui.button(format!(".{ending}")).clicked() {
                let name = format!("game.{ending}");
                form.answer = Some(match file::write(&name, &recording.clone().into()) {
                    Ok(bytes) => exports.save(&name, &bytes),
                    Err(reason) => reason,
                });
            }
        }
    });
}

fn show_entry(hud: &mut Hud, ui: &mut Ui, form: &mut ShareForm) {
    let question = hud.say(text!("code-from-someone"));
    section(ui, question.clone());
    let entered = ui.horizontal(|ui| match PASTE_PROMPT {
        Some(ask) if ui.button(hud.say(text!("paste-code"))).clicked() => ask(&question),
        Some(_) => None,
        None => show_field(hud, ui, &mut form.pasted).then(|| form.pasted.clone()),
    });
    match entered.inner.map(|pasted| code::read(&pasted)) {
        Some(Ok(setup)) => switch_to(&mut hud.queue, Switch::Board(Box::new(setup.into()))),
        Some(Err(reason)) => form.answer = Some(reason),
        None => {}
    }
}

/// Returns whether the text was entered.
fn show_field(hud: &Hud, ui: &mut Ui, text: &mut String) -> bool {
    let field = TextEdit::singleline(text).margin(egui::vec2(8.0, 6.0));
    let field = ui.add(field.desired_width(ui.available_width() - 110.0));
    let has_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    ui.button(hud.say(text!("start"))).clicked() || has_entered
}
