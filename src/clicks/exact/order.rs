//! The order in which candidates are decided. The work is exponential in the width of the front,
//! which is how many ties have both a decided and an undecided member.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use akna_field::{Grid, Position};
use akna_solver::Effort;

use super::candidates::Candidate;
use super::ties::Ties;

const WORK_OF_A_CHOICE: usize = 50;
/// The lateness that weighs as much as one more tie on the front.
const LATENESS_OF_A_TIE: i32 = 32;
/// The lateness of a step along the longer side. The smaller, the more the front may bend. A step
/// across it is 1.
const PULLS: [i32; 3] = [20, 11, 6];

/// Tries sweeps from each corner along the longer side.
pub async fn narrowest(
    candidates: &[Candidate],
    ties: &Ties,
    grid: Grid,
    effort: &mut Effort,
) -> Vec<usize> {
    let mut best = (f64::INFINITY, Vec::new());
    let corners = |pull: i32| [(pull, 1), (pull, -1), (-pull, 1), (-pull, -1)];
    for (along, across) in PULLS.into_iter().flat_map(corners) {
        let (right, down) =
            if grid.columns() >= grid.rows() { (along, across) } else { (across, along) };
        let lateness = |cell: Position| right * i32::from(cell.column) + down * i32::from(cell.row);
        let tried =
            sweep(candidates.iter().map(|it| lateness(it.cell)).collect(), ties, effort).await;
        if tried.0 <= best.0 {
            best = tried;
        }
    }
    best.1
}

/// Always takes the candidate with the least sum of its lateness and of what it adds to the width.
/// Gives a measure of the work that this order would take, and the order.
async fn sweep(lateness: Vec<i32>, ties: &Ties, effort: &mut Effort) -> (f64, Vec<usize>) {
    let members = |tie: usize| &ties.all[tie].members;
    let shared =
        |own: &Vec<usize>| own.iter().filter(|&&tie| members(tie).len() > 1).count() as i32;
    let mut widening = Vec::from_iter(ties.of_candidate.iter().map(shared));
    let mut undecided = Vec::from_iter(ties.all.iter().map(|tie| tie.members.len()));
    let mut is_decided = vec![false; lateness.len()];
    let entry = |candidate: usize, widening: i32| {
        Reverse((lateness[candidate] + LATENESS_OF_A_TIE * widening, candidate))
    };
    let mut queue = BinaryHeap::from_iter((0..lateness.len()).map(|it| entry(it, widening[it])));

    let (mut order, mut width, mut work) = (Vec::new(), 0, 0.0);
    while let Some(Reverse((_, candidate))) = queue.pop() {
        if std::mem::replace(&mut is_decided[candidate], true) {
            continue;
        }
        order.push(candidate);
        width += widening[candidate];
        work += 2_f64.powi(width);
        for &tie in &ties.of_candidate[candidate] {
            // The others no longer bring this tie to the front, and the last takes it off.
            let is_first = undecided[tie] == members(tie).len();
            undecided[tie] -= 1;
            let relief = i32::from(is_first) + i32::from(undecided[tie] == 1);
            for &other in members(tie).iter().filter(|&&other| relief > 0 && !is_decided[other]) {
                widening[other] -= relief;
                queue.push(entry(other, widening[other]));
            }
        }
        effort.spend(WORK_OF_A_CHOICE).await;
    }
    (work, order)
}
