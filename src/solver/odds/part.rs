//! A part of the frontier that shares no cell with the rest, with its layouts counted by their mines.

use std::ops::Range;

use super::sweep::{Constraint, Group, Sweep};
use super::weight::{Weight, risk};
use crate::effort::Effort;
use crate::frame::Frame;

/// The ways to choose some of up to eight cells.
pub const CHOOSE: [[f64; 9]; 9] = {
    let mut choose = [[0.0; 9]; 9];
    choose[0][0] = 1.0;
    let mut at = 9;
    while at < 81 {
        let (cells, mines) = (at / 9, at % 9);
        let with_last = if mines > 0 { choose[cells - 1][mines - 1] } else { 0.0 };
        choose[cells][mines] = choose[cells - 1][mines] + with_last;
        at += 1;
    }
    choose
};

/// An edge of the sweep that lies on a whole path. It leads from a run of [`FrontierPart::ways`] to another.
#[derive(Clone, Copy)]
pub struct PathEdge {
    from: u32,
    to: u32,
    length: u32,
    pub mines: u8,
}

impl PathEdge {
    pub fn from(self) -> Range<usize> {
        self.from as usize..(self.from + self.length) as usize
    }

    pub fn to(self) -> Range<usize> {
        self.to as usize..(self.to + self.length) as usize
    }
}

#[derive(Default)]
pub struct FrontierPart<W> {
    pub clues: Vec<Constraint>,
    pub cells: Vec<usize>,
    /// Their `edges` are ranges of `links`.
    pub groups: Vec<Group>,
    pub links: Vec<PathEdge>,
    /// For each node and each number of mines, the ways to get there.
    pub ways: Vec<W>,
    /// Where the last node's ways begin.
    pub end: usize,
    /// The fewest mines in a layout.
    pub least: usize,
    /// The effort that counting took.
    pub cost: u64,
    /// Where each node's ways begin, or `DEAD_END`.
    places: Vec<u32>,
}

const DEAD_END: u32 = u32::MAX;

impl<W: Weight> FrontierPart<W> {
    /// Counts the layouts of `self.clues`. `None` if they are too tangled for the allowance.
    pub async fn count(
        &mut self,
        frame: Frame,
        sweep: &mut Sweep,
        allowance: u64,
        effort: &mut Effort,
    ) -> Option<()> {
        let began = effort.spent();
        sweep.run(frame, &self.clues, allowance, effort).await?;
        self.cells.clone_from(&sweep.cells);
        self.groups.clear();
        self.links.clear();
        self.ways.clear();
        (self.end, self.least) = (0, 0);
        if let Some(last) = sweep.nodes.last() {
            self.least = last.least as usize;
            if self.place_nodes(sweep, effort).await > allowance / 2 {
                return None;
            }
            self.end = self.places[sweep.nodes.len() - 1] as usize;
            self.ways.push(W::ONE);
            for group in &sweep.groups {
                let work = self.cross(sweep, group);
                effort.spend(group.edges.len() + work / W::SPEED).await;
            }
        }
        self.cost = effort.spent() - began;
        Some(())
    }

    /// The layouts with `least` mines, with one more, and so on. Empty if there is no layout.
    pub fn layouts(&self) -> &[W] {
        &self.ways[self.end..]
    }

    /// The cells that are the same in all of the part's layouts, and whether they are mines.
    pub fn certain(&self) -> impl Iterator<Item = (usize, bool)> {
        self.groups.iter().flat_map(|group| {
            let links = &self.links[group.edges.clone()];
            let always = |mines| links.iter().all(|link| usize::from(link.mines) == mines);
            let is_mine = always(group.cells.len());
            let cells = if is_mine || always(0) { &self.cells[group.cells.clone()] } else { &[] };
            cells.iter().map(move |&cell| (cell, is_mine))
        })
    }

    /// Adds each cell's chance of a mine to `risks`. `outside` has a weight for each entry of
    /// [`Self::layouts`]: the ways to lay the other mines. `onward` is room to work in.
    pub async fn weigh(
        &self,
        outside: &[W],
        onward: &mut Vec<W>,
        risks: &mut Vec<(usize, f64)>,
        effort: &mut Effort,
    ) {
        onward.clear();
        onward.resize(self.end, W::ZERO);
        onward.extend_from_slice(outside);
        for group in self.groups.iter().rev() {
            let size = group.cells.len();
            let (mut mined, mut clear, mut work) = (W::ZERO, W::ZERO, 0);
            for link in &self.links[group.edges.clone()] {
                let mines = usize::from(link.mines);
                let choices = W::of(CHOOSE[size][mines]);
                let mut through = W::ZERO;
                for (from, to) in link.from().zip(link.to()) {
                    let ahead = onward[to] * choices;
                    onward[from] = onward[from] + ahead;
                    through = through + self.ways[from] * ahead;
                }
                mined = mined + through * W::of(link.mines.into());
                clear = clear + through * W::of((size as u8 - link.mines).into());
                work += link.from().len();
            }
            let risk = risk(mined, clear);
            risks.extend(self.cells[group.cells.clone()].iter().map(|&cell| (cell, risk)));
            effort.spend(group.edges.len() + 2 * work / W::SPEED).await;
        }
    }

    /// Gives a place in `ways` to each node that leads to the end. Returns the room they take.
    async fn place_nodes(&mut self, sweep: &Sweep, effort: &mut Effort) -> u64 {
        self.places.clear();
        self.places.resize(sweep.nodes.len() - 1, DEAD_END);
        self.places.push(0);
        for edges in sweep.edges.rchunks(1 << 16) {
            for edge in edges.iter().rev() {
                self.places[edge.from as usize] &= self.places[edge.to as usize];
            }
            effort.spend(edges.len() / 2).await;
        }
        let mut room = 0;
        for (place, node) in self.places.iter_mut().zip(&sweep.nodes) {
            if *place != DEAD_END {
                *place = room as u32;
                room += u64::from(node.most - node.least + 1);
            }
        }
        room
    }

    /// Carries the ways over one group. Returns the number of additions.
    fn cross(&mut self, sweep: &Sweep, group: &Group) -> usize {
        let (first, mut work) = (self.links.len(), 0);
        for edge in &sweep.edges[group.edges.clone()] {
            let (from, to) = (sweep.nodes[edge.from as usize], sweep.nodes[edge.to as usize]);
            let place = self.places[edge.to as usize];
            if place == DEAD_END {
                continue;
            }
            let link = PathEdge {
                from: self.places[edge.from as usize],
                to: place + (from.least + u32::from(edge.mines) - to.least),
                length: from.most - from.least + 1,
                mines: edge.mines,
            };
            if self.ways.len() < link.to().end {
                self.ways.resize(link.to().end, W::ZERO);
            }
            let choices = W::of(CHOOSE[group.cells.len()][usize::from(edge.mines)]);
            for (from, to) in link.from().zip(link.to()) {
                self.ways[to] = self.ways[to] + self.ways[from] * choices;
            }
            work += link.from().len();
            self.links.push(link);
        }
        self.groups.push(Group { cells: group.cells.clone(), edges: first..self.links.len() });
        work
    }
}
