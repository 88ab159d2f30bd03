//! Which control has the keys. Tab goes through the [`Roll`], and past its end to the screen itself,
//! where the keys play.

use akna_platform::ReaderRequest;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, TreeId};
use bevy_egui::egui::{self, Event, Key};
use bevy_egui::{EguiContext, EguiInput};

use super::Hud;
use super::egui_input::WaitingKeys;
use super::widgets::Roll;
use crate::input::ControlHasTheKeys;
use crate::session::Screen;

/// egui's own order would begin a dialog in the bar, and has no end at which to leave a page.
pub(super) fn follow_tab(egui: Single<(&mut EguiInput, &mut EguiContext)>) {
    let (mut input, mut context) = egui.into_inner();
    let context = context.get_mut();
    let Some(Event::Key { modifiers, .. }) = input.events.extract_if(.., |it| is_tab(it)).last()
    else {
        return;
    };
    let mut stops = Roll::with(context, |roll| Vec::from_iter(roll.stops().map(|it| it.id)));
    if modifiers.shift {
        stops.reverse();
    }
    let focused = context.memory(|memory| memory.focused());
    let next = stops.iter().position(|&id| Some(id) == focused).map_or(0, |place| place + 1);
    match stops.get(next) {
        Some(id) => input.events.push(request(Action::Focus, id.value())),
        None => give_up(context),
    }
}

/// With another modifier it is the system's.
pub(super) fn is_tab(event: &Event) -> bool {
    matches!(event, Event::Key { key: Key::Tab, pressed: true, modifiers, .. }
        if modifiers.is_none() || modifiers.shift_only())
}

pub(super) fn follow_the_reader(
    mut requests: MessageReader<ReaderRequest>,
    egui: Single<(&mut EguiInput, &mut EguiContext)>,
    mut control_has_the_keys: ResMut<ControlHasTheKeys>,
) {
    let (mut input, mut context) = egui.into_inner();
    for &asked in requests.read() {
        input.events.push(match asked {
            ReaderRequest::Press(id) => request(Action::Click, id),
            ReaderRequest::Focus(id) => {
                give_up(context.get_mut());
                control_has_the_keys.0 = true;
                request(Action::Focus, id)
            }
        });
    }
}

/// Before the controls are drawn. On the board, any key of the game takes the focus back.
pub(super) fn return_to_the_board(mut hud: Hud, control_has_the_keys: Res<ControlHasTheKeys>) {
    if !control_has_the_keys.0 {
        give_up(&hud.context());
    }
}

/// After they are drawn. Where “Next” has become “Got it”, that keeps the focus: the next Enter
/// must not fall on the board.
pub(super) fn settle(
    mut hud: Hud,
    screen: Res<State<Screen>>,
    waiting: Res<WaitingKeys>,
    mut control_has_the_keys: ResMut<ControlHasTheKeys>,
    mut last_place: Local<egui::Pos2>,
) {
    let context = hud.context();
    let is_on_the_board = *screen == Screen::Board;
    let focused = context.memory(|memory| memory.focused());
    let holder = focused.and_then(|focused| {
        Roll::with(&context, |roll| {
            let same = roll.stops().find(|it| it.id == focused);
            let heir = || roll.stops().find(|it| is_on_the_board && it.rect.contains(*last_place));
            same.or_else(heir).map(|it| (it.id, it.rect.center()))
        })
    });
    if let Some((id, place)) = holder {
        *last_place = place;
        if Some(id) != focused {
            context.memory_mut(|memory| memory.request_focus(id));
            context.request_repaint();
        }
    }
    control_has_the_keys.0 &= is_on_the_board && (holder.is_some() || waiting.has_a_tab());
}

fn give_up(context: &egui::Context) {
    context.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
}

fn request(action: Action, id: u64) -> Event {
    let (target_tree, target_node) = (TreeId::ROOT, NodeId(id));
    Event::AccessKitActionRequest(ActionRequest { action, target_tree, target_node, data: None })
}
