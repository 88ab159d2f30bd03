//! Puts a deal on the board, as `Mine` and `Count` components.

use bevy_ecs::prelude::*;

use super::one_shot::RunOneShot;
use super::recorder::{self, Recorder};
use super::{Act, Cell, CellIndex, Count, Deal, Mine, Report, Revision, bulk};

/// Records a deal, and lays its mines.
pub(super) fn accept(deal: Deal, commands: &mut Commands) {
    commands.run_with(recorder::record, Act::Deal(deal));
    commands.run(lay);
}

/// Makes the components those of the recording's last deal.
pub(super) fn lay(
    recorder: Res<Recorder>,
    index: Res<CellIndex>,
    old_mines: Query<(Entity, &Cell), With<Mine>>,
    mut cells: Query<(&Cell, &mut Count)>,
    mut revision: ResMut<Revision>,
    mut reports: MessageWriter<Report>,
    mut commands: Commands,
) {
    let (mut entities, old_mines): (Vec<_>, Vec<_>) =
        old_mines.iter().map(|(entity, cell)| (entity, cell.0)).unzip();
    entities.reverse();
    commands.queue(bulk::remove_from_each::<Mine>(entities));

    if let Some(Deal { layout, .. }) = recorder.deal() {
        let counts = layout.counts();
        for (cell, mut count) in &mut cells {
            count.0 = counts[layout.grid().index(cell.0)];
        }
        let mines: Vec<_> = layout.mines().map(|mine| (index.entity(mine), Mine)).collect();
        commands.insert_batch(mines);
    }
    revision.note_new_numbers();
    reports.write(Report::Dealt { old_mines });
}
