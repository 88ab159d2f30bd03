//! The link of a game, with the player's name in it, to send to a friend.

use akna_formats::challenge::link;
use akna_game::FrameBudget;
use akna_language::{Text, text};
use akna_platform::RedrawSchedule;
use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::qr_code::QrPicture;
use crate::action::Screen;
use crate::challenges::{Outgoing, OutgoingGame, Racer, fine_print, finish_name};
use crate::frame::FrameSystems;
use crate::preferences::Preferences;
use crate::sharing::{Sharer, ask_for_the_name, site_of_links};
use crate::shell::{Hud, PageFrame, ShellApp};
use crate::ui::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SendForm>()
        .add_systems(OnEnter(Screen::SendChallenge), |mut form: ResMut<SendForm>| *form = default())
        .add_systems(
            Update,
            work.run_if(in_state(Screen::SendChallenge)).in_set(FrameSystems::Background),
        )
        .add_page(Screen::SendChallenge, show);
}

#[derive(Resource, Default)]
struct SendForm {
    /// The link, and the name that it was made with.
    made: Option<(String, Result<MadeLink, Text>)>,
    /// The reply to a press on the button.
    shared: Option<Text>,
}

struct MadeLink {
    link: String,
    has_a_site: bool,
    qr_code: Option<QrPicture>,
}

fn work(mut outgoing: ResMut<Outgoing>, budget: Res<FrameBudget>, redraw: Res<RedrawSchedule>) {
    if outgoing.0.as_mut().is_some_and(|game| game.racer.work(budget.deadline())) {
        redraw.stay_awake();
    }
}

fn show(
    mut hud: Hud,
    frame: PageFrame,
    (outgoing, mut form): (Res<Outgoing>, ResMut<SendForm>),
    (sharer, mut preferences): (Sharer, ResMut<Preferences>),
) {
    let Some(game @ OutgoingGame { racer, is_own, answers }) = &outgoing.0 else { return };
    let title = if answers.is_some() { text!("send-it-back") } else { text!("send-the-challenge") };
    frame.show(&mut hud, title, 460.0, &mut |hud, ui| {
        card(ui, |ui| {
            describe_the_game(ui, game);
            if *is_own {
                ui.add_space(GAP);
                ask_for_the_name(ui, &mut preferences.player);
            }
            let name = if *is_own {
                &preferences.player
            } else {
                racer.challenge.name().unwrap_or_default()
            };
            if form.made.as_ref().is_none_or(|(made_with, _)| made_with != name) {
                let made = make_the_link(racer, name, &preferences, !sharer.is_on_a_phone());
                *form = SendForm { made: Some((name.to_owned(), made)), shared: None };
            }
            ui.add_space(GAP);
            let SendForm { made, shared } = &mut *form;
            match made.as_ref().map(|(_, made)| made) {
                Some(Ok(made)) => offer_the_link(hud, ui, made, &sharer, shared),
                Some(Err(cause)) => Type::NOTE.inked(Tone::Bad.ink(ui)).add(ui, cause),
                None => {}
            }
        });
    });
}

fn describe_the_game(ui: &mut Ui, OutgoingGame { racer, is_own, answers }: &OutgoingGame) {
    let level = racer.challenge.recording().setup.level().name();
    let finish = racer.pace().map(|pace| finish_name(pace.finish));
    Type::FIGURE.add_heading(ui, &Vec::from_iter([level].into_iter().chain(finish)));
    Type::NOTE.add(
        ui,
        &answers
            .clone()
            .map_or(text!("about-sending"), |name| text!("about-answering", name = name)),
    );
    let help = fine_print(racer.challenge.help, (!is_own).then(|| racer.name()));
    let luck = (racer.needs_a_guess() == Some(true)).then(|| text!("board-needs-a-guess"));
    for note in help.into_iter().chain(luck) {
        Type::NOTE.add(ui, &note);
    }
}

fn make_the_link(
    racer: &Racer,
    name: &str,
    preferences: &Preferences,
    with_qr_code: bool,
) -> Result<MadeLink, Text> {
    let site = site_of_links(preferences)?;
    let link = link(&site, &racer.challenge.clone().signed(name).code()?);
    let qr_code = (with_qr_code && !site.is_empty()).then(|| QrPicture::of(&link)).flatten();
    Ok(MadeLink { link, has_a_site: !site.is_empty(), qr_code })
}

fn offer_the_link(
    hud: &mut Hud,
    ui: &mut Ui,
    made: &MadeLink,
    sharer: &Sharer,
    shared: &mut Option<Text>,
) {
    let label = match made.has_a_site {
        true if sharer.has_a_sheet() => text!("share-link"),
        true => text!("copy-link"),
        false => text!("copy-code"),
    };
    if button(ui, &label, Emphasis::Strong) {
        *shared = sharer.share(hud, made.link.clone());
    }
    shared.iter().for_each(|reply| Type::NOTE.add_centred(ui, reply));
    if !made.has_a_site {
        ui.add_space(6.0);
        Type::NOTE.add(ui, &text!("how-to-use-a-bare-code"));
    }
    if let Some(qr_code) = &made.qr_code {
        ui.add_space(6.0);
        qr_code.show(ui);
    }
}
