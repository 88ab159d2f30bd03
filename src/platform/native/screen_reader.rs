//! Hands the [`Outline`] and what is said to the desktop's screen reader, through AccessKit, and
//! passes its requests back.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use bevy::a11y::{AccessibilityRequested, ActionRequest, ManageAccessibilityUpdates};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::winit::accessibility::{
    ACCESS_KIT_ADAPTERS, WinitActionRequestHandler, WinitActionRequestHandlers,
};
use bevy_egui::egui::accesskit::{self, Action, Live, Node, NodeId, Tree, TreeId, TreeUpdate};

use crate::{
    Outline, OutlineItem, ReaderRequest, RedrawSchedule, Role, SleepSystems, Speech, Waker,
};

/// Items have hashes for ids, so these are as good as free.
const WINDOW: NodeId = NodeId(1);
const SPEECH: NodeId = NodeId(2);

pub(super) fn plugin(app: &mut App) {
    // Bevy would make a tree of its own, out of its entities.
    app.world_mut().resource_mut::<ManageAccessibilityUpdates>().set(false);
    let is_there = |requested: Res<AccessibilityRequested>| requested.get();
    let is_new = resource_changed::<Outline>.or_eager(resource_changed::<Speech>);
    app.add_systems(First, note_a_reader.run_if(is_there)).add_systems(
        Last,
        (watch_for_requests, pass_requests_on, publish.run_if(is_new)).chain().before(SleepSystems),
    );
}

/// A reader may start at any time with an empty tree, so while there is one, each frame makes one.
fn note_a_reader(mut outline: ResMut<Outline>) {
    outline.is_wanted = true;
}

/// Bevy notes a reader's coming and its requests without waking the window, so a thread looks.
fn watch_for_requests(
    requested: Res<AccessibilityRequested>,
    handlers: Res<WinitActionRequestHandlers>,
    waker: Res<Waker>,
    mut is_watching: Local<bool>,
) {
    if let Some(requests) = handlers.values().next().cloned()
        && !std::mem::replace(&mut *is_watching, true)
    {
        let (requested, waker) = (requested.clone(), waker.clone());
        thread::spawn(move || watch(&requested, &requests, &waker));
    }
}

fn watch(
    requested: &AccessibilityRequested,
    requests: &Arc<Mutex<WinitActionRequestHandler>>,
    waker: &Waker,
) {
    while !requested.get() {
        thread::sleep(Duration::from_secs(1));
    }
    waker.wake();
    loop {
        thread::sleep(Duration::from_millis(50));
        if requests.lock().is_ok_and(|requests| !requests.is_empty()) {
            waker.wake();
        }
    }
}

fn pass_requests_on(
    mut heard: MessageReader<ActionRequest>,
    mut requests: MessageWriter<ReaderRequest>,
    redraw: Res<RedrawSchedule>,
) {
    for request in heard.read() {
        let id = request.target_node.0;
        requests.write_batch(match request.action {
            Action::Click => Some(ReaderRequest::Press(id)),
            Action::Focus => Some(ReaderRequest::Focus(id)),
            _ => None,
        });
        redraw.stay_awake();
    }
}

fn publish(
    outline: Res<Outline>,
    speech: Res<Speech>,
    window: Single<(Entity, &Window)>,
    _main_thread: NonSendMarker,
) {
    let (entity, window) = *window;
    ACCESS_KIT_ADAPTERS.with_borrow_mut(|adapters| {
        if let Some(adapter) = adapters.get_mut(&entity).filter(|_| !outline.items.is_empty()) {
            adapter.update_if_active(|| tree_of(&outline, &speech, window));
        }
    });
}

fn tree_of(outline: &Outline, speech: &Speech, window: &Window) -> TreeUpdate {
    let mut nodes = Vec::from_iter(outline.items.iter().map(|it| (NodeId(it.id), node_of(it))));

    let mut said = Node::new(accesskit::Role::Label);
    said.set_value(speech.text());
    said.set_live(Live::Polite);
    nodes.push((SPEECH, said));

    // Not the title, which changes with each move and would be read out each time.
    let mut root = Node::new(accesskit::Role::Window);
    root.set_label("Akna");
    root.set_transform(accesskit::Affine::scale(window.scale_factor().into()));
    root.set_children(Vec::from_iter(nodes.iter().map(|&(id, _)| id)));
    nodes.push((WINDOW, root));
    let (tree, focus) = (Some(Tree::new(WINDOW)), NodeId(outline.focus));
    TreeUpdate { nodes, tree, tree_id: TreeId::ROOT, focus }
}

fn node_of(item: &OutlineItem) -> Node {
    let mut node = Node::new(match item.role {
        Role::Screen => accesskit::Role::Canvas,
        Role::Heading => accesskit::Role::Heading,
        Role::Text => accesskit::Role::Label,
        Role::Figure => accesskit::Role::Figure,
        Role::Button => accesskit::Role::Button,
        Role::Switch => accesskit::Role::CheckBox,
        Role::Choice => accesskit::Role::RadioButton,
        Role::Field => accesskit::Role::TextInput,
        // A table's cell would need rows round it, and readers do not offer to press one.
        Role::Cell => accesskit::Role::Button,
    });
    let [left, top, width, height] = item.place.map(f64::from);
    node.set_bounds(accesskit::Rect::new(left, top, left + width, top + height));
    if item.role == Role::Text {
        node.set_value(&*item.name);
        return node;
    }
    node.set_label(&*item.name);
    node.set_description(&*item.description);
    if !matches!(item.role, Role::Heading | Role::Cell) {
        node.add_action(Action::Focus);
    }
    if !matches!(item.role, Role::Screen | Role::Heading | Role::Figure) {
        node.add_action(Action::Click);
    }
    if let Some(is_on) = item.is_on {
        node.set_toggled(is_on.into());
    }
    node
}
