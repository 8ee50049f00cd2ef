//! Finding runs, and the swaps that make them.

use super::square::NO_KIND;
use super::{Board, Item, Power, Swap};
use crate::rules::Cell;

const SHORTEST_RUN: i32 = 3;

/// Runs that share a cell, and the special they leave.
pub(super) struct Group {
    pub cells: Vec<Cell>,
    /// The special, and where it is born unless a swapped cell is in the group.
    pub reward: Option<(Item, Cell)>,
}

pub(super) fn groups(squares: &Board) -> Vec<Group> {
    let mut groups: Vec<Group> = Vec::new();
    for run in runs(squares) {
        let kind = squares[run[0]].item.kind().unwrap_or(NO_KIND);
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
        let mut group = Group { cells: run, reward };
        groups.retain(|other| {
            let Some(&crossing) = other.cells.iter().find(|cell| group.cells.contains(cell)) else {
                return true;
            };
            let rainbow = [group.reward, other.reward]
                .into_iter()
                .flatten()
                .find(|reward| reward.0 == Item::Rainbow);
            group.reward = rainbow.or(Some((Item::Fruit(kind, Power::Bomb), crossing)));
            group.cells.extend(&other.cells);
            false
        });
        groups.push(group);
    }
    groups
}

/// Every run of three or more, rows first.
pub(super) fn runs(squares: &Board) -> Vec<Vec<Cell>> {
    let size = squares.size();
    let mut runs = Vec::new();
    for (lanes, length, dx, dy) in [
        (size.rows, size.columns, 1, 0),
        (size.columns, size.rows, 0, 1),
    ] {
        for lane in 0..lanes {
            let at = |i: i32| Cell::new(dx * i + dy * lane, dy * i + dx * lane);
            let kind = |i: i32| squares[at(i)].item.kind().unwrap_or(NO_KIND);
            let mut start = 0;
            while start + SHORTEST_RUN <= length {
                let end = (start + 1..length)
                    .find(|&i| kind(i) != kind(start))
                    .unwrap_or(length);
                if end - start >= SHORTEST_RUN && kind(start) != NO_KIND {
                    runs.push((start..end).map(at).collect());
                }
                start = end;
            }
        }
    }
    runs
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
