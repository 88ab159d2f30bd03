//! The dialogs. Each is a `Screen`, with a system that prepares it and one that shows it.

mod continue_game;
mod custom;
mod figures;
mod help;
mod keys;
mod learn;
mod menu;
mod new_game;
mod options;
mod page;
mod records;
mod share;
mod text_entry;
mod themes;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use page::Page;
pub(super) use page::cover_the_board;

use super::{Hud, HudSystems};
use crate::session::Screen;

pub(super) fn plugin(app: &mut App) {
    let dialogs = (
        menu::show.run_if(in_state(Screen::Menu)),
        new_game::show.run_if(in_state(Screen::NewGame)),
        (custom::follow_the_keyboard, custom::search, custom::show)
            .chain()
            .run_if(in_state(Screen::Custom)),
        continue_game::show.run_if(in_state(Screen::Continue)),
        learn::show.run_if(in_state(Screen::Learn)),
        options::show.run_if(in_state(Screen::Options)),
        keys::show.run_if(in_state(Screen::Keys)),
        records::show.run_if(in_state(Screen::Records)),
        figures::show.run_if(in_state(Screen::Figures)),
        share::show.run_if(in_state(Screen::Share)),
        help::show.run_if(in_state(Screen::Help)),
    );
    app.init_resource::<records::Choices>()
        .add_observer(records::note_the_leaving)
        .add_observer(records::read_again.run_if(in_state(Screen::Records)))
        .add_systems(EguiPrimaryContextPass, dialogs.chain().in_set(HudSystems::Dialogs))
        .add_systems(
            OnEnter(Screen::NewGame),
            (continue_game::prepare, learn::prepare, new_game::prepare).chain(),
        )
        .add_systems(OnEnter(Screen::Learn), learn::prepare)
        .add_systems(OnEnter(Screen::Custom), custom::prepare)
        .add_systems(OnExit(Screen::Custom), custom::withdraw_the_keyboard)
        .add_systems(OnEnter(Screen::Continue), continue_game::prepare)
        .add_systems(OnEnter(Screen::Options), themes::prepare)
        .add_systems(OnEnter(Screen::Records), records::prepare)
        .add_systems(OnEnter(Screen::Share), share::prepare);
}
