//! While the browser may delete what is stored, offers a backup when the player has just achieved
//! something and is not playing.

use akna_game::{Board, GameEnded, Phase};
use akna_language::{Text, text};
use akna_platform::{Clock, ProtectStorage, Remedy, StorageProtection, Store};
use bevy::prelude::*;

use super::Showing;
use crate::action::{Action, on};
use crate::frame::FrameSystems;
use crate::notices::Notices;
use crate::preferences::RememberedView;

/// Safari deletes a site's data after seven days without a visit.
const DAYS_BETWEEN_OFFERS: u32 = 3;
/// A newcomer's first games go undisturbed.
const RECORDS_WORTH_A_BACKUP: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let offer =
        offer_if_due.run_if(on_message::<FittingMoment>).after(super::results::follow_the_sync);
    app.add_message::<FittingMoment>()
        .add_observer(after_a_win.run_if(in_state(Showing::Live)))
        .add_observer(on(Action::BackUp, rest_after_a_backup))
        .add_observer(on(Action::ProtectData, |mut commands: Commands| {
            commands.trigger(ProtectStorage)
        }))
        .add_systems(OnExit(Showing::Practice), after_practice)
        .add_systems(Update, offer.in_set(FrameSystems::Session));
}

#[derive(Message)]
struct FittingMoment;

fn after_a_win(_: On<GameEnded>, board: Board, mut moments: MessageWriter<FittingMoment>) {
    if board.phase() == Phase::Won {
        moments.write(FittingMoment);
    }
}

fn after_practice(mut moments: MessageWriter<FittingMoment>) {
    moments.write(FittingMoment);
}

fn offer_if_due(
    protection: Res<StorageProtection>,
    clock: Res<Clock>,
    mut store: ResMut<Store>,
    mut view: ResMut<RememberedView>,
    mut notices: ResMut<Notices>,
) {
    let today = clock.today();
    let is_due =
        view.backup_offered_on.is_none_or(|day| today.abs_diff(day) >= DAYS_BETWEEN_OFFERS);
    if !protection.is_at_risk() || !is_due {
        return;
    }
    if store.count_records() >= RECORDS_WORTH_A_BACKUP || store.progress().has_begun() {
        view.backup_offered_on = Some(today);
        notices.offer(text!("backup-offer"), ways_to_keep_data(*protection));
    }
}

fn rest_after_a_backup(clock: Res<Clock>, mut view: ResMut<RememberedView>) {
    view.backup_offered_on = Some(clock.today());
}

/// The label and the action of each button that keeps the player's data safe.
pub fn ways_to_keep_data(protection: StorageProtection) -> Vec<(Text, Action)> {
    let mut ways = vec![(text!("back-up-short"), Action::BackUp)];
    match protection {
        StorageProtection::AtRisk(Remedy::AskAgain) => {
            ways.push((text!("keep-my-data"), Action::ProtectData))
        }
        StorageProtection::AtRisk(Remedy::Install) => {
            ways.push((text!("install"), Action::ProtectData))
        }
        _ => {}
    }
    ways
}
