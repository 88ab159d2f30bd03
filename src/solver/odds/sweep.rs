//! Walks along one part of the frontier, group by group, and merges the ways that leave the numbers
//! needing the same. That makes a layered graph whose paths are the part's layouts.

use std::ops::Range;

use crate::effort::Effort;
use crate::frame::{Frame, MIDDLE, Ring, bits, patch};

/// A number that needs some, but not all, of its unknown neighbours to be mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Constraint {
    pub cell: u32,
    pub need: u8,
    pub unknown: Ring,
}

/// Four bits for each number that the sweep has begun and not finished.
type Slots = u128;
/// The top bit of each slot. Set before a subtraction, it stays set unless the slot went below 0.
const GUARDS: Slots = Slots::MAX / 15 * 8;
/// The most nodes in one layer, which keeps a layer within a few slices of work.
const WIDEST: usize = 1 << 16;

/// Cells that touch the same numbers, so that only how many of them are mines matters.
#[derive(Clone)]
pub struct Group {
    pub cells: Range<usize>,
    pub edges: Range<usize>,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub mines: u8,
}

/// The fewest and the most mines on a path to the node.
#[derive(Clone, Copy)]
pub struct Node {
    pub least: u32,
    pub most: u32,
}

/// The graph of the last part, and room to work in.
#[derive(Default)]
pub struct Sweep {
    pub cells: Vec<usize>,
    pub groups: Vec<Group>,
    pub edges: Vec<Edge>,
    /// Paths run from the first to the last. Empty if the part has no layout.
    pub nodes: Vec<Node>,
    /// For each cell of the board: the clues that touch it while it is in no group.
    touching: Vec<Ring>,
    /// For each cell of the board: which clue it is.
    clue_at: Vec<u32>,
    /// For each clue: its cells that are in no group yet, and where its slot is.
    room: Vec<u8>,
    shift: Vec<u8>,
    begun: Vec<usize>,
    free_slots: u32,
    /// What the begun numbers need at each node of the last layer, and of the one being made.
    layer: Vec<Slots>,
    next_layer: Vec<Slots>,
    table: Vec<u32>,
}

/// What a group does to the slots.
#[derive(Default)]
struct Crossing {
    size: u8,
    /// The needs of the numbers that it begins.
    begins: Slots,
    /// A 1 for each number that it touches.
    touches: Slots,
}

impl Sweep {
    /// `None` if the part is too tangled for the allowance. It starts at the last clue.
    pub async fn run(
        &mut self,
        frame: Frame,
        clues: &[Constraint],
        allowance: u64,
        effort: &mut Effort,
    ) -> Option<()> {
        let limit = effort.spent() + allowance;
        self.prepare(frame, clues, effort).await;
        let mut rooms = 0;
        while let Some(clue) = self.next_clue() {
            let crossing = self.take_group(frame, clues, clues[clue], &mut rooms);
            let Some(crossing) =
                crossing.filter(|_| self.layer.len() <= WIDEST && effort.spent() <= limit)
            else {
                self.touching.clear();
                return None;
            };
            let edges = self.add_layer(&crossing, rooms);
            effort.spend(6 + 3 * edges).await;
        }
        if self.layer.is_empty() {
            self.nodes.clear();
        }
        Some(())
    }

    async fn prepare(&mut self, frame: Frame, clues: &[Constraint], effort: &mut Effort) {
        if self.touching.is_empty() {
            (self.touching, self.clue_at) = (vec![0; frame.size()], vec![0; frame.size()]);
        }
        self.room.clear();
        for (index, clue) in clues.iter().enumerate() {
            self.clue_at[clue.cell as usize] = index as u32;
            self.room.push(clue.unknown.count_ones() as u8);
            let neighbours = frame.neighbours(clue.cell as usize);
            for side in bits(clue.unknown) {
                self.touching[neighbours[side as usize]] |= 0x80 >> side;
            }
            effort.spend(2).await;
        }
        self.shift.resize(clues.len(), 0);
        self.free_slots = u32::MAX;
        self.begun.clear();
        self.cells.clear();
        self.groups.clear();
        self.edges.clear();
        self.nodes.clear();
        self.nodes.push(Node { least: 0, most: 0 });
        self.layer.clear();
        self.layer.push(0);
    }

    /// Finishing the number that is nearest to being finished keeps few of them begun.
    fn next_clue(&self) -> Option<usize> {
        let nearest = self.begun.iter().copied().min_by_key(|&clue| self.room[clue]);
        nearest.or_else(|| self.room.iter().rposition(|&room| room > 0))
    }

    /// Makes a group of cells beside `clue`, and updates the `rooms` left round the begun numbers.
    /// `None` if the slots run out.
    fn take_group(
        &mut self,
        frame: Frame,
        clues: &[Constraint],
        clue: Constraint,
        rooms: &mut Slots,
    ) -> Option<Crossing> {
        let (middle, first) = (clue.cell as usize, self.cells.len());
        let mut numbers = 0;
        for bit in bits(patch(clue.unknown, MIDDLE)) {
            let cell = frame.at(middle, bit);
            let touching = patch(self.touching[cell], bit);
            if touching != 0 && (numbers == 0 || touching == numbers) {
                numbers = touching;
                self.touching[cell] = 0;
                self.cells.push(cell);
            }
        }
        let size = (self.cells.len() - first) as u8;
        let mut crossing = Crossing { size, ..Crossing::default() };
        let mut finished_slots = 0;
        for number in frame.in_patch(middle, numbers) {
            let index = self.clue_at[number] as usize;
            let is_new = !self.begun.contains(&index);
            if is_new {
                let slot = bits(self.free_slots).next()?;
                self.free_slots ^= 1 << slot;
                self.shift[index] = 4 * slot as u8;
                self.begun.push(index);
            }
            let one: Slots = 1 << self.shift[index];
            if is_new {
                crossing.begins += one * Slots::from(clues[index].need);
                *rooms += one * Slots::from(self.room[index]);
            }
            crossing.touches += one;
            self.room[index] -= size;
            if self.room[index] == 0 {
                finished_slots |= 1 << (self.shift[index] / 4);
            }
        }
        *rooms -= crossing.touches * Slots::from(size);
        self.free_slots |= finished_slots;
        self.begun.retain(|&index| self.room[index] > 0);
        Some(crossing)
    }

    /// Gives the newest group every number of mines that leaves each number able to be met.
    /// Returns how many edges that makes.
    fn add_layer(&mut self, crossing: &Crossing, rooms: Slots) -> usize {
        let (first_edge, first_new) = (self.edges.len(), self.nodes.len());
        let most_nodes = self.layer.len() * usize::from(crossing.size + 1);
        self.table.clear();
        self.table.resize((2 * most_nodes).next_power_of_two(), u32::MAX);
        self.next_layer.clear();
        for index in 0..self.layer.len() {
            let from = first_new - self.layer.len() + index;
            let mut guarded = (self.layer[index] + crossing.begins) | GUARDS;
            for mines in 0..=crossing.size {
                let needs = guarded ^ GUARDS;
                if ((rooms | GUARDS) - needs) & GUARDS == GUARDS {
                    let to = first_new + self.find_or_add(needs);
                    let Node { least, most } = self.nodes[from];
                    let (least, most) = (least + u32::from(mines), most + u32::from(mines));
                    match self.nodes.get_mut(to) {
                        Some(node) => {
                            *node = Node { least: node.least.min(least), most: node.most.max(most) }
                        }
                        None => self.nodes.push(Node { least, most }),
                    }
                    self.edges.push(Edge { from: from as u32, to: to as u32, mines });
                }
                guarded -= crossing.touches;
                if guarded & GUARDS != GUARDS {
                    break;
                }
            }
        }
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        let cells = self.cells.len() - usize::from(crossing.size)..self.cells.len();
        self.groups.push(Group { cells, edges: first_edge..self.edges.len() });
        self.edges.len() - first_edge
    }

    /// The place of `needs` in the next layer. Most layers have a handful of nodes, for which a
    /// `HashMap` costs more to clear than this table costs to use.
    #[inline]
    fn find_or_add(&mut self, needs: Slots) -> usize {
        let folded = needs as u64 ^ ((needs >> 64) as u64).rotate_left(2);
        let hash = (folded ^ folded >> 31).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let mut probe = (hash >> (64 - self.table.len().ilog2())) as usize;
        loop {
            let found = self.table[probe] as usize;
            match self.next_layer.get(found) {
                Some(&other) if other == needs => return found,
                Some(_) => probe = (probe + 1) & (self.table.len() - 1),
                None => {
                    self.table[probe] = self.next_layer.len() as u32;
                    self.next_layer.push(needs);
                    return self.next_layer.len() - 1;
                }
            }
        }
    }
}
