//! Giving someone this board or its replay, and taking a board from them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Res, ResMut, Resource};
use bevy_egui::egui::{Align, Key, Margin, TextEdit, Ui};

use super::{Hud, Page};
use crate::formats::{code, file};
use crate::game::{Board, Order, Recording};
use crate::language::{Text, text};
use crate::window::hud::typography::Type;
use crate::window::hud::widgets::{Emphasis, GAP, TARGET, button, grid, group};
use crate::window::platform::{CopyText, Exports, PASTE_PROMPT, link_to};
use crate::window::replay::Viewer;
use crate::window::session::{Activity, Switch, switch_to};

/// More of a code than this is not shown, only copied.
const SHOWN_LETTERS: usize = 96;

#[derive(Resource, Default)]
pub(super) struct ShareForm {
    code: String,
    pasted: String,
    /// Each is shown under the buttons that it answers.
    copied: Option<Text>,
    exported: Option<Text>,
    refused: Option<Text>,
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

pub(super) fn show(
    mut hud: Hud,
    mut page: Page,
    game: SharedGame,
    exports: Exports,
    mut form: ResMut<ShareForm>,
) {
    page.show(&mut hud, text!("share"), [560.0, 500.0], |hud, ui| {
        group(ui, &hud.say(text!("code-of-this-board")), |ui| show_code(hud, ui, &game, &mut form));
        if game.may_be_exported() {
            group(ui, &hud.say(text!("save-as")), |ui| {
                show_exports(hud, ui, &exports, game.recording(), &mut form)
            });
        }
        group(ui, &hud.say(text!("code-from-someone")), |ui| show_entry(hud, ui, &mut form));
    });
}

fn show_code(hud: &mut Hud, ui: &mut Ui, game: &SharedGame, form: &mut ShareForm) {
    let palette = hud.palette();
    match form.code.get(..SHOWN_LETTERS) {
        _ if game.needs_a_deal() => {
            Type::BODY.add(ui, &hud.say(text!("code-fixes-the-board")), palette.weak())
        }
        Some(start) => Type::BODY.add(ui, &format!("{start}…"), palette.text),
        None => Type::FIGURE.add(ui, &form.code, palette.readable(palette.accent, palette.panel)),
    };
    ui.add_space(GAP);
    let buttons = [
        (text!("copy-code"), false, Emphasis::Strong),
        (text!("copy-link"), true, Emphasis::Plain),
    ];
    grid(ui, 130.0, [8.0, 2.0], buttons, |ui, (label, as_link, emphasis)| {
        if button(ui, &hud.say(label), emphasis) {
            if game.needs_a_deal() {
                hud.queue.push(Order::Deal);
            }
            hud.commands.trigger(CopyText(if as_link {
                link_to(&form.code)
            } else {
                form.code.clone()
            }));
            form.copied = Some(text!("copied"));
        }
    });
    show_answer(hud, ui, &form.copied);
}

fn show_exports(
    hud: &Hud,
    ui: &mut Ui,
    exports: &Exports,
    recording: &Recording,
    form: &mut ShareForm,
) {
    grid(ui, 66.0, [8.0, 2.0], ["akna", "evf", "rawvf", "mbf"], |ui, ending| {
        if button(ui, &format!(".{ending}"), Emphasis::Plain) {
            let name = format!("game.{ending}");
            form.exported = Some(match file::write(&name, &recording.clone().into()) {
                Ok(bytes) => exports.save(&name, &bytes),
                Err(reason) => reason,
            });
        }
    });
    show_answer(hud, ui, &form.exported);
}

fn show_entry(hud: &mut Hud, ui: &mut Ui, form: &mut ShareForm) {
    let entered = match PASTE_PROMPT {
        Some(ask) if button(ui, &hud.say(text!("paste-code")), Emphasis::Plain) => {
            ask(&hud.say(text!("code-from-someone")))
        }
        Some(_) => None,
        None => show_field(hud, ui, &mut form.pasted).then(|| form.pasted.clone()),
    };
    match entered.map(|pasted| code::read(&pasted)) {
        Some(Ok(setup)) => switch_to(&mut hud.queue, Switch::Board(Box::new(setup.into()))),
        Some(Err(reason)) => form.refused = Some(reason),
        None => {}
    }
    show_answer(hud, ui, &form.refused);
}

/// Returns whether the text was entered.
fn show_field(hud: &Hud, ui: &mut Ui, text: &mut String) -> bool {
    let field =
        TextEdit::singleline(text).font(Type::BODY.font()).hint_text(hud.say(text!("paste-code")));
    let field = field.margin(Margin::symmetric(12, 0)).vertical_align(Align::Center);
    let field = ui.add_sized([ui.available_width(), TARGET], field);
    let has_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    ui.add_space(6.0);
    button(ui, &hud.say(text!("start")), Emphasis::Plain) || has_entered
}

pub(super) fn show_answer(hud: &Hud, ui: &mut Ui, answer: &Option<Text>) {
    if let Some(answer) = answer {
        ui.add_space(6.0);
        Type::NOTE.add(ui, &hud.say(answer.clone()), hud.palette().text);
    }
}
