//! Giving someone this board, its replay or a challenge on it.

use akna_formats::challenge::Challenge;
use akna_formats::code;
use akna_formats::file::{self, Opened, Replay};
use akna_game::{Board, Order, Recording};
use akna_language::{Text, text};
use akna_platform::{CopyText, SaveFile, copy_link_label, link_to};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::action::Screen;
use crate::challenges::OfferChallenge;
use crate::preferences::Preferences;
use crate::session::Activity;
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::{Emphasis, GAP, Tone, Type, button, grid, group};
use crate::viewer::{ReplaySource, Viewer};

/// More of a code than this is not shown, only copied.
const SHOWN_LETTERS: usize = 96;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Share), prepare).add_page(Screen::Share, show);
}

#[derive(Resource, Default)]
struct ShareForm {
    code: String,
    /// These two replies are shown under the buttons that caused them.
    copied: Option<Text>,
    exported: Option<Text>,
}

/// The player's game, or all of the replay in the viewer.
#[derive(SystemParam)]
struct SharedGame<'w, 's> {
    board: Board<'w, 's>,
    viewer: Res<'w, Viewer>,
    activity: Activity<'w>,
    preferences: Res<'w, Preferences>,
}

impl SharedGame<'_, '_> {
    fn recording(&self) -> &Recording {
        if self.activity.is_a_recording() {
            self.viewer.recording()
        } else {
            self.board.recording()
        }
    }

    fn export(&self, ending: &str) -> Result<SaveFile, Text> {
        let (recording, source) = (self.recording().dealt_beforehand(), self.viewer.source());
        let stem = match source {
            ReplaySource::File { name, .. } => {
                name.rsplit_once('.').map_or(&**name, |it| it.0).to_owned()
            }
            _ => file::name_for(&recording),
        };
        let name = format!("{stem}.{ending}");
        let replay = Replay { recording, stated: source.stated(&self.preferences.player) };
        Ok(SaveFile { bytes: file::write(&name, &Opened::Replay(replay))?.into(), name })
    }

    /// Until the mines are laid, the player's first click could still lead to other ones.
    fn needs_a_deal(&self) -> bool {
        !self.activity.is_a_recording() && self.board.layout().is_none()
    }

    /// A replay holds the layout, which an unfinished game must not give away. And the best line
    /// is nobody's game.
    fn may_be_exported(&self) -> bool {
        (self.activity.is_a_recording() || self.board.phase().is_over())
            && !self.viewer.source().is_the_best_line()
    }
}

fn prepare(mut commands: Commands, game: SharedGame) {
    let code = code::of_game(game.recording());
    commands.insert_resource(ShareForm { code, ..ShareForm::default() });
}

fn show(mut hud: Hud, frame: PageFrame, game: SharedGame, mut form: ResMut<ShareForm>) {
    frame.show(&mut hud, text!("share"), 560.0, &mut |hud, ui| {
        if game.may_be_exported() {
            group(ui, &text!("challenge-a-friend"), |ui| offer_a_challenge(hud, ui, &game));
        }
        group(ui, &text!("code-of-this-board"), |ui| show_code(hud, ui, &game, &mut form));
        if game.may_be_exported() {
            group(ui, &text!("save-as"), |ui| show_exports(hud, ui, &game, &mut form));
        }
    });
}

fn offer_a_challenge(hud: &mut Hud, ui: &mut Ui, game: &SharedGame) {
    Type::NOTE.add(ui, &text!("about-sending"));
    ui.add_space(8.0);
    if button(ui, &text!("make-a-link"), Emphasis::Strong) {
        let source = game.viewer.source();
        let is_own = !game.activity.is_a_recording() || matches!(source, ReplaySource::Own);
        match Challenge::of(game.recording(), &source.stated("")) {
            Ok(challenge) => hud.queue.trigger(OfferChallenge { challenge, is_own }),
            Err(cause) => hud.remark(cause),
        }
    }
}

fn show_code(hud: &mut Hud, ui: &mut Ui, game: &SharedGame, form: &mut ShareForm) {
    match form.code.get(..SHOWN_LETTERS) {
        _ if game.needs_a_deal() => Type::BODY.weak().add(ui, &text!("code-fixes-the-board")),
        Some(start) => Type::BODY.add(ui, &format!("{start}…")),
        None => Type::FIGURE.inked(Tone::Plain.ink(ui)).add(ui, &form.code),
    };
    ui.add_space(GAP);
    let first = if game.may_be_exported() { Emphasis::Plain } else { Emphasis::Strong };
    let buttons = [(text!("copy-code"), false, first), (copy_link_label(), true, Emphasis::Plain)];
    grid(ui, 130.0, [8.0, 2.0], buttons, |ui, (label, as_link, emphasis)| {
        if button(ui, &label, emphasis) {
            if game.needs_a_deal() {
                hud.queue.push(Order::Deal);
            }
            let copy = if as_link { link_to(&form.code) } else { form.code.clone() };
            hud.commands.trigger(CopyText(copy));
            form.copied = Some(text!("copied"));
            hud.announce(text!("copied"));
        }
    });
    show_answer(ui, &form.copied);
}

fn show_exports(hud: &mut Hud, ui: &mut Ui, game: &SharedGame, form: &mut ShareForm) {
    grid(ui, 66.0, [8.0, 2.0], ["akna", "evf", "rawvf", "mbf"], |ui, ending| {
        if button(ui, &format!(".{ending}"), Emphasis::Plain) {
            form.exported = game.export(ending).map(|file| hud.commands.trigger(file)).err();
        }
    });
    show_answer(ui, &form.exported);
}

fn show_answer(ui: &mut Ui, answer: &Option<Text>) {
    if let Some(answer) = answer {
        ui.add_space(6.0);
        Type::NOTE.add(ui, answer);
    }
}
