//! Opens the replay of a record or of an imported game, which a page has to wait for.

use std::sync::Arc;
use std::task::Poll;

use akna_formats::file;
use akna_game::Queue;
use akna_language::Text;
use akna_platform::{FileBatch, Store};
use akna_storage::Record;
use bevy::prelude::*;

use crate::action::Action;
use crate::notices::Notices;
use crate::shell::Hud;
use crate::viewer::{ReplaySource, Spotlight, Watch};

#[derive(Clone)]
pub enum ReplayPlace {
    Record(Record),
    /// The file with this index.
    Imported(FileBatch, usize),
}

impl ReplayPlace {
    pub fn open(self, hud: &mut Hud, open_as: OpenAs) {
        hud.commands.insert_resource(AwaitedReplay(self, open_as));
        hud.context().request_repaint();
    }
}

pub enum OpenAs {
    Replay,
    Review,
    Moment(Spotlight),
}

/// Insert it to have the replay opened.
#[derive(Resource)]
pub struct AwaitedReplay(pub ReplayPlace, pub OpenAs);

pub(super) fn open_the_awaited_replay(
    mut commands: Commands,
    awaited: Option<Res<AwaitedReplay>>,
    store: Res<Store>,
    mut queue: ResMut<Queue>,
    mut notices: ResMut<Notices>,
) {
    let Some(AwaitedReplay(place, open_as)) = awaited.as_deref() else { return };
    let Poll::Ready(fetched) = fetch(place, &store) else { return };
    commands.remove_resource::<AwaitedReplay>();
    match fetched {
        Ok(watch) => queue.trigger(watch),
        Err(cause) => return notices.remark(cause),
    }
    match open_as {
        OpenAs::Replay => {}
        OpenAs::Review => queue.trigger(Action::Review),
        OpenAs::Moment(spotlight) => queue.trigger(spotlight.clone()),
    }
}

fn fetch(place: &ReplayPlace, store: &Store) -> Poll<Result<Watch, Text>> {
    match place {
        ReplayPlace::Record(record) => {
            store.fetch_replay(record).map_ok(|it| Watch(Arc::new(it), ReplaySource::Own))
        }
        ReplayPlace::Imported(files, index) => files.fetch(*index).map(|fetched| {
            let (name, bytes) = fetched?;
            Ok(Watch::file(&name, file::read_replay(&name, &bytes)?))
        }),
    }
}
