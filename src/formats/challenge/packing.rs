//! The fields of a challenge, as bits. Each `write_` function has its `read_` twin below it.

use std::cmp::Reverse;

use akna_field::{Grid, Layout, Position};
use akna_game::{Act, Moment, Move, Recording, Setup, WinRule};
use akna_language::{Text, text};

use super::bits::{BitReader, BitWriter};
use super::letters::is_only_filling;
use super::{Challenge, Help};
use crate::listed::place;

type KindOfMove = fn(Position) -> Move;

const WIN_RULES: [WinRule; 3] = [WinRule::Reveal, WinRule::Flags, WinRule::Either];
const KINDS: [KindOfMove; 7] = [
    Move::Open,
    Move::OpenOnly,
    Move::Chord,
    Move::Flag,
    Move::Unflag,
    Move::ToggleFlag,
    Move::CycleMark,
];
/// Times are kept in ticks of a quarter of the average time between two moves, and no finer than
/// this. So a slow game is no longer than a fast one.
const SHORTEST_TICK_MILLIS: u32 = 50;

pub fn pack(Challenge { name, help, recording }: &Challenge) -> Vec<bool> {
    let mut bits = BitWriter::default();
    bits.0.extend([help.hints, help.undo, help.known_board]);
    let name = name.as_deref().unwrap_or_default();
    bits.number(name.len() as u32);
    name.bytes().for_each(|byte| bits.fixed(byte.into(), 8));
    write_setup(&mut bits, &recording.setup);

    let timed = recording.moments.iter().filter_map(|it| Some((it.millis, it.played()?)));
    let (times, moves): (Vec<u32>, Vec<Move>) = timed.unzip();
    bits.number(moves.len() as u32);
    write_kinds(&mut bits, &moves);
    write_cells(&mut bits, recording.setup.start().unwrap_or_default(), &moves);
    write_times(&mut bits, &times);
    bits.number(recording.millis() - times.last().unwrap_or(&0));
    bits.0
}

pub fn unpack(bits: &[bool]) -> Result<Challenge, Text> {
    let damaged = || text!("challenge-is-damaged");
    let bits = &mut BitReader(bits);
    let (help, name) = read_the_player(bits).ok_or_else(damaged)?;
    let [columns, rows] = [bits.number(), bits.number()].map(|side| side.ok_or_else(damaged));
    let grid = Grid::new(columns? as usize, rows? as usize)?;
    let recording = read_the_game(bits, grid).filter(|_| is_only_filling(bits));
    Ok(Challenge { name: None, help, recording: recording.ok_or_else(damaged)? }.signed(&name))
}

fn read_the_player(bits: &mut BitReader) -> Option<(Help, String)> {
    let help = Help { hints: bits.switch()?, undo: bits.switch()?, known_board: bits.switch()? };
    let bytes = (0..bits.number()?).map(|_| Some(bits.fixed(8)? as u8)).collect::<Option<_>>()?;
    Some((help, String::from_utf8(bytes).ok()?))
}

fn read_the_game(bits: &mut BitReader, grid: Grid) -> Option<Recording> {
    let setup = read_setup(bits, grid)?;
    let count = bits.number().filter(|&count| count > 0)?;
    let kinds = read_kinds(bits, count)?;
    let cells = read_cells(bits, count, setup.start()?, grid)?;
    let times = read_times(bits, count)?;

    let moves = kinds.into_iter().zip(cells).map(|(kind, cell)| Act::Move(kind(cell)));
    let mut moments = Vec::from_iter(moves.zip(times).map(|(act, millis)| Moment { millis, act }));
    if let waited @ 1.. = bits.number()? {
        moments
            .push(Moment { millis: moments.last()?.millis.checked_add(waited)?, act: Act::Wait });
    }
    Some(Recording { setup, moments })
}

fn write_setup(bits: &mut BitWriter, setup: &Setup) {
    let grid = setup.grid();
    let start = grid.index(setup.start().unwrap_or_default());
    for number in [grid.columns(), grid.rows(), start, setup.level().mines()] {
        bits.number(number as u32);
    }
    // Each mine is the number of safe cells between it and the mine before.
    let mut next = 0;
    let mines = setup.layout().into_iter().flat_map(Layout::mines).map(|it| grid.index(it) as u32);
    bits.list(&Vec::from_iter(mines.map(|mine| mine - std::mem::replace(&mut next, mine + 1))));
    bits.number(place(&WIN_RULES, setup.win).into());
    bits.number(setup.daily.map_or(0, |day| day.wrapping_add(1)));
}

/// The columns and the rows have been read.
fn read_setup(bits: &mut BitReader, grid: Grid) -> Option<Setup> {
    let cell =
        |index: u32| ((index as usize) < grid.cells()).then(|| grid.position(index as usize));
    let (start, count) = (cell(bits.number()?)?, bits.number()?);
    let (mut mines, mut next) = (Vec::new(), 0_u32);
    for gap in bits.list(count)? {
        mines.push(cell(next.checked_add(gap)?)?);
        next += gap + 1;
    }
    let mut setup = Setup::on(Layout::new(grid, mines).ok()?).with_start(start);
    setup.win = *WIN_RULES.get(bits.number()? as usize)?;
    setup.daily = bits.number()?.checked_sub(1);
    Some(setup)
}

/// The kinds from the commonest to the rarest, and then each move's rank among them.
fn write_kinds(bits: &mut BitWriter, moves: &[Move]) {
    let is_of = |kind: usize, played: Move| played.position().map(KINDS[kind]) == Some(played);
    let mut ranking = Vec::from_iter(0..KINDS.len());
    ranking
        .sort_by_cached_key(|&kind| Reverse(moves.iter().filter(|&&it| is_of(kind, it)).count()));
    ranking.iter().for_each(|&kind| bits.fixed(kind as u64, 3));
    for &played in moves {
        bits.unary(ranking.iter().take_while(|&&kind| !is_of(kind, played)).count() as u32);
    }
}

fn read_kinds(bits: &mut BitReader, count: u32) -> Option<Vec<KindOfMove>> {
    let ranking = KINDS.map(|_| KINDS.get(bits.fixed(3)? as usize).copied());
    (0..count).map(|_| *ranking.get(bits.unary()? as usize)?).collect()
}

fn write_cells(bits: &mut BitWriter, start: Position, moves: &[Move]) {
    let mut last = start;
    let steps = moves.iter().filter_map(|played| played.position()).map(|cell| {
        let from = std::mem::replace(&mut last, cell);
        let along = |to: u16, from: u16| i32::from(to) - i32::from(from);
        rank_of_a_step(along(cell.row, from.row), along(cell.column, from.column))
    });
    bits.list(&Vec::from_iter(steps));
}

fn read_cells(
    bits: &mut BitReader,
    count: u32,
    start: Position,
    grid: Grid,
) -> Option<Vec<Position>> {
    let mut last = start;
    let cells = bits.list(count)?.into_iter().map(|rank| {
        let (down, right) = step_of_a_rank(rank);
        let along = |from: u16, by: i32| u16::try_from(i32::from(from) + by).ok();
        last = Position::new(along(last.row, down)?, along(last.column, right)?);
        grid.contains(last).then_some(last)
    });
    cells.collect()
}

/// Steps are counted in square rings, so that a short one has a low rank: 0 is no step, 1 to 8 are
/// the neighbours, and so on. Each ring goes clockwise from its top left corner.
fn rank_of_a_step(down: i32, right: i32) -> u32 {
    let ring = down.abs().max(right.abs());
    let round = match ring {
        0 => return 0,
        _ if down == -ring || right == ring => 2 * ring + down + right,
        _ => 6 * ring - down - right,
    };
    ((2 * ring - 1).pow(2) + round) as u32
}

fn step_of_a_rank(rank: u32) -> (i32, i32) {
    let ring = rank.isqrt().div_ceil(2) as i32;
    if ring == 0 {
        return (0, 0);
    }
    let round = (rank - (2 * ring as u32 - 1).pow(2)) as i32;
    let along = round % (2 * ring) - ring;
    [(-ring, along), (along, ring), (ring, -along), (-along, -ring)][(round / (2 * ring)) as usize]
}

/// The last move's time is exact, and each of the others is rounded down to a tick.
fn write_times(bits: &mut BitWriter, times: &[u32]) {
    let Some((&end, others)) = times.split_last() else { return };
    let (tick, mut last) = (tick_of(end, times.len() as u32), 0);
    let ticks = others.iter().map(|millis| millis / tick);
    bits.number(end);
    bits.list(&Vec::from_iter(ticks.map(|now| now - std::mem::replace(&mut last, now))));
}

fn read_times(bits: &mut BitReader, count: u32) -> Option<Vec<u32>> {
    let (end, mut now) = (bits.number()?, 0_u32);
    let others = bits.list(count - 1)?.into_iter().map(|ticks| {
        now = now.checked_add(ticks.checked_mul(tick_of(end, count))?)?;
        (now <= end).then_some(now)
    });
    others.chain([Some(end)]).collect()
}

fn tick_of(end: u32, moves: u32) -> u32 {
    (end / moves / 4).max(SHORTEST_TICK_MILLIS)
}
