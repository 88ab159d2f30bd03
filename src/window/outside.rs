//! Takes in what arrives from outside: files to open, changed assets and the page's notices.

use bevy::prelude::*;

use super::look::Files;
use super::notices::Notices;
use super::platform::{Arrival, Host};
use super::session::Start;
use super::sleep::Alarm;
use super::view::FirstPicture;
use super::{WindowSystems, replay};
use crate::formats::file::{self, Opened};
use crate::game::Setup;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (receive, wait_for_the_first_picture).in_set(WindowSystems::Input));
}

fn receive(mut commands: Commands, host: NonSend<Host>, mut notices: ResMut<Notices>) {
    while let Some(arrival) = host.next_arrival() {
        match arrival {
            Arrival::Notice(text) => notices.add(text),
            Arrival::Assets(files) => commands.insert_resource(Files(files)),
            Arrival::File { name, bytes } => match file::read(&name, &bytes) {
                Ok(Opened::Layout(layout)) => commands.queue(Start(Setup::on(layout).into())),
                Ok(Opened::Replay(found)) => {
                    commands.queue(|world: &mut World| replay::watch(world, found.recording))
                }
                Err(reason) => notices.add(reason),
            },
        }
    }
}

fn wait_for_the_first_picture(
    first_picture: Res<FirstPicture>,
    host: NonSend<Host>,
    mut alarm: ResMut<Alarm>,
    mut is_told: Local<bool>,
) {
    if !first_picture.is_drawn() {
        alarm.stay_awake();
    } else if !std::mem::replace(&mut *is_told, true) {
        host.first_picture_is_drawn();
    }
}
