//! Which control has the keys. Tab goes through the tab order, and past its end to the screen itself,
//! where the keys play.

use akna_platform::ReaderRequest;
use bevy::prelude::*;
use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, TreeId};
use bevy_egui::egui::{self, Event};
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

use super::Hud;
use super::egui_input::{HandOverSystems, WaitingKeys, is_tab};
use crate::action::Screen;
use crate::input::{ClickHistory, ControlHasTheKeys};
use crate::ui::{WidgetList, install_the_translator, note_a_second_click};

pub(super) fn plugin(app: &mut App) {
    let follow = (follow_tab, follow_the_reader).chain();
    app.add_systems(PreUpdate, follow.after(HandOverSystems).before(EguiPreUpdateSet::BeginPass));
}

/// egui's own order would begin a page in the bar, and has no end at which to leave a page.
fn follow_tab(egui: Single<(&mut EguiInput, &mut EguiContext)>) {
    let (mut input, mut context) = egui.into_inner();
    let context = context.get_mut();
    let Some(Event::Key { modifiers, .. }) = input.events.extract_if(.., |it| is_tab(it)).last()
    else {
        return;
    };
    let mut stops =
        WidgetList::with(context, |list| Vec::from_iter(list.tab_order().map(|it| it.id)));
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

fn follow_the_reader(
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

/// On the board, any key of the game takes the focus back from a control.
pub(super) fn begin_the_pass(
    mut hud: Hud,
    screen: Res<State<Screen>>,
    control_has_the_keys: Res<ControlHasTheKeys>,
    clicks: Res<ClickHistory>,
) {
    let context = hud.context();
    WidgetList::with(&context, |list| *list = default());
    install_the_translator(&context, hud.words.translator.clone());
    note_a_second_click(&context, clicks.is_second);
    if *screen == Screen::Board && !control_has_the_keys.0 {
        give_up(&context);
    }
}

/// Where “Next” has become “Got it”, that keeps the focus: the next Enter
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
        WidgetList::with(&context, |list| {
            let same = list.tab_order().find(|it| it.id == focused);
            let heir =
                || list.tab_order().find(|it| is_on_the_board && it.rect.contains(*last_place));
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
