//! Giving someone this board or its replay, and taking a board from them.

use akna_formats::code;
use akna_formats::file::{self, Opened, Replay};
use akna_game::{Board, Order, Recording};
use akna_language::{Text, text};
use akna_platform::{CopyText, SaveFile, TEXT_PROMPT, copy_link_label, link_to};
use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, Res, ResMut, Resource};
use bevy_egui::egui::Ui;

use super::text_entry::text_entry;
use super::{Hud, Page};
use crate::hud::typography::Type;
use crate::hud::widgets::{Emphasis, GAP, button, grid, group};
use crate::preferences::Preferences;
use crate::replay::{Source, Viewer};
use crate::session::{Activity, Switch, switch_to};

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
    preferences: Res<'w, Preferences>,
}

impl SharedGame<'_, '_> {
    fn recording(&self) -> &Recording {
        if self.activity.is_replay() { self.viewer.recording() } else { self.board.recording() }
    }

    fn export(&self, ending: &str) -> Result<SaveFile, Text> {
        let (recording, source) = (self.recording().dealt_beforehand(), self.viewer.source());
        let name = match source {
            Source::File { name, .. } => {
                name.rsplit_once('.').map_or(&**name, |it| it.0).to_owned()
            }
            _ => file::name_for(&recording),
        } + "."
            + ending;
        let replay = Replay { recording, stated: source.stated(&self.preferences.player) };
        Ok(SaveFile { bytes: file::write(&name, &Opened::Replay(replay))?.into(), name })
    }

    /// Until the mines are laid, the player's first click could still lead to other ones.
    fn needs_a_deal(&self) -> bool {
        !self.activity.is_replay() && self.board.layout().is_none()
    }

    /// A replay holds the layout, which an unfinished game must not give away. And the best line
    /// is nobody's game.
    fn may_be_exported(&self) -> bool {
        (self.activity.is_replay() || self.board.phase().is_over())
            && !self.viewer.source().is_the_best_line()
    }
}

pub(super) fn prepare(mut commands: Commands, game: SharedGame) {
    let code = code::of_game(game.recording());
    commands.insert_resource(ShareForm { code, ..ShareForm::default() });
}

pub(super) fn show(mut hud: Hud, mut page: Page, game: SharedGame, mut form: ResMut<ShareForm>) {
    page.show(&mut hud, text!("share"), [560.0, 500.0], |hud, ui| {
        group(ui, &hud.say(text!("code-of-this-board")), |ui| show_code(hud, ui, &game, &mut form));
        if game.may_be_exported() {
            group(ui, &hud.say(text!("save-as")), |ui| show_exports(hud, ui, &game, &mut form));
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
    let buttons =
        [(text!("copy-code"), false, Emphasis::Strong), (copy_link_label(), true, Emphasis::Plain)];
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

fn show_exports(hud: &mut Hud, ui: &mut Ui, game: &SharedGame, form: &mut ShareForm) {
    grid(ui, 66.0, [8.0, 2.0], ["akna", "evf", "rawvf", "mbf"], |ui, ending| {
        if button(ui, &format!(".{ending}"), Emphasis::Plain) {
            form.exported = game.export(ending).map(|file| hud.commands.trigger(file)).err();
        }
    });
    show_answer(hud, ui, &form.exported);
}

fn show_entry(hud: &mut Hud, ui: &mut Ui, form: &mut ShareForm) {
    let [invitation, question] =
        [text!("paste-code"), text!("code-from-someone")].map(|it| hud.say(it));
    let mut is_entered = text_entry(ui, &mut form.pasted, &invitation, &question);
    if TEXT_PROMPT.is_none() {
        ui.add_space(6.0);
        is_entered |= button(ui, &hud.say(text!("start")), Emphasis::Plain);
    }
    match is_entered.then(|| code::read(&form.pasted)) {
        Some(Ok(setup)) => switch_to(&mut hud.queue, Switch::Board(Box::new(setup.into()))),
        Some(Err(reason)) => form.refused = Some(reason),
        None => {}
    }
    show_answer(hud, ui, &form.refused);
}

fn show_answer(hud: &Hud, ui: &mut Ui, answer: &Option<Text>) {
    if let Some(answer) = answer {
        ui.add_space(6.0);
        Type::NOTE.add(ui, &hud.say(answer.clone()), hud.palette().text);
    }
}
