//! Finding runs, and the swaps that make them.

use super::elements::NO_KIND;
use super::{Board, Item, Power, Swap};
use crate::rules::Cell;

const SHORTEST_RUN: i32 = 3;

/// Runs that share a cell, and the special they leave.
pub(super) struct Group {
    pub cells: Vec<Cell>,
    /// The special, and where it is born unless a swapped cell is in the group.
    reward: Option<(Item, Cell)>,
}

impl Group {
    fn of(run: Vec<Cell>, kind: u8) -> Self {
        let middle = run[(run.len() - 1) / 2];
        // A run of four is made by a swap across it, and its stripes point the way of that swap.
        let stripe = if run[0].y == run[1].y {
            Power::Column
        } else {
            Power::Row
        };
        let reward = match run.len() {
            3 => None,
            4 => Some((Item::Fruit(kind, stripe), middle)),
            _ => Some((Item::Rainbow, middle)),
        };
        Self { cells: run, reward }
    }

    /// Its special, in the first of these with no cover: a swapped cell, the usual one, any.
    pub fn birth(&self, squares: &Board, swap: Option<Swap>) -> Option<(Cell, Item)> {
        let (special, usual) = self.reward?;
        let mut places = Vec::new();
        if let Some(Swap(a, b)) = swap {
            places.extend([a, b]);
            places.retain(|cell| self.cells.contains(cell));
        }
        places.push(usual);
        places.extend(&self.cells);
        places.retain(|&cell| squares[cell].cover.is_none());
        Some((*places.first()?, special))
    }

    fn rainbow(&self) -> Option<(Item, Cell)> {
        self.reward.filter(|&(item, _)| item == Item::Rainbow)
    }

    /// Runs that cross leave a bomb, unless one of them leaves a rainbow.
    fn absorb(&mut self, other: Self, kind: u8, crossing: Cell) {
        let bomb = (Item::Fruit(kind, Power::Bomb), crossing);
        self.reward = self.rainbow().or(other.rainbow()).or(Some(bomb));
        self.cells.extend(other.cells);
    }
}

pub(super) fn groups(squares: &Board) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for run in runs(squares) {
        let kind = squares[run[0]].item.kind().unwrap_or(NO_KIND);
        let mut group = Group::of(run, kind);
        let mut index = 0;
        while let Some(other) = groups.get(index) {
            match other.cells.iter().find(|cell| group.cells.contains(cell)) {
                Some(&crossing) => group.absorb(groups.remove(index), kind, crossing),
                None => index += 1,
            }
        }
        groups.push(group);
    }
    groups
}

/// Every run of three or more, rows first.
pub(super) fn runs(squares: &Board) -> Vec<Vec<Cell>> {
    let size = squares.size();
    let mut runs = Vec::new();
    for y in 0..size.rows {
        add_runs(squares, size.columns, |x| Cell::new(x, y), &mut runs);
    }
    for x in 0..size.columns {
        add_runs(squares, size.rows, |y| Cell::new(x, y), &mut runs);
    }
    runs
}

/// Adds the runs of one row or column.
fn add_runs(squares: &Board, length: i32, cell: impl Fn(i32) -> Cell, runs: &mut Vec<Vec<Cell>>) {
    let kind_at = |i: i32| squares[cell(i)].item.kind().unwrap_or(NO_KIND);
    let mut start = 0;
    while start + SHORTEST_RUN <= length {
        let kind = kind_at(start);
        let mut end = start + 1;
        while end < length && kind_at(end) == kind {
            end += 1;
        }
        if end - start >= SHORTEST_RUN && kind != NO_KIND {
            runs.push((start..end).map(&cell).collect());
        }
        start = end;
    }
}

/// Whether a fruit of `kind` at `cell` would be in a run, with nothing at `vacated`.
pub(super) fn completes_run(squares: &Board, cell: Cell, kind: u8, vacated: Cell) -> bool {
    let matches = |cell: Cell| {
        cell != vacated
            && squares
                .get(cell)
                .is_some_and(|square| square.item.kind() == Some(kind))
    };
    let reach = |dx: i32, dy: i32| {
        (1..=2)
            .take_while(|i| matches(cell.offset(dx * i, dy * i)))
            .count()
    };
    reach(-1, 0) + reach(1, 0) >= 2 || reach(0, -1) + reach(0, 1) >= 2
}

pub(super) fn is_valid(squares: &Board, Swap(a, b): Swap) -> bool {
    let (Some(first), Some(second)) = (squares.get(a), squares.get(b)) else {
        return false;
    };
    let runs_at = |to: Cell, from: Cell, item: Item| {
        item.kind()
            .is_some_and(|kind| completes_run(squares, to, kind, from))
    };
    a.distance(b) == 1
        && first.is_loose()
        && second.is_loose()
        && (first.item.pairs_with(second.item)
            || runs_at(b, a, first.item)
            || runs_at(a, b, second.item))
}

pub(super) fn valid_swaps(squares: &Board) -> impl Iterator<Item = Swap> + '_ {
    let neighbours = |cell: Cell| [Swap(cell, cell.offset(1, 0)), Swap(cell, cell.offset(0, 1))];
    squares
        .size()
        .cells()
        .flat_map(neighbours)
        .filter(|&swap| is_valid(squares, swap))
}

pub(super) fn has_swap(squares: &Board) -> bool {
    valid_swaps(squares).next().is_some()
}

/// Still, and with a swap to make.
pub(super) fn is_playable(squares: &Board) -> bool {
    has_swap(squares) && runs(squares).is_empty()
}
