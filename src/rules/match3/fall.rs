//! How items fall and new fruit fills the gaps. Loading a save plays this again, so the order in
//! which things happen here may never change.

use super::elements::{downstream, upstream, NO_KIND};
use super::{Board, Item, Mouth, Patterns, LIMITS};
use crate::rules::{Cell, Log, Rng};

/// One step of a fall: an item moves by one cell, across a hole, or through a burrow. New fruit
/// comes from just above the cell where it enters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub tick: u32,
    pub from: Cell,
    pub to: Cell,
    pub is_new: bool,
    pub is_burrowing: bool,
}

/// How new fruit gets its kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Refill {
    Random,
    /// Each new fruit gets a random kind that makes no match under these patterns, or any kind if
    /// every kind would match.
    Avoiding(Patterns),
}

/// Lets the items fall into the gaps, tick by tick, until nothing can move, and logs each step. The
/// new fruit that comes in has no kind yet.
pub(super) fn settle(squares: &mut Board, steps: &mut Log<Step>) {
    let order = filling_order(squares);
    for tick in 0.. {
        let mut has_gaps = false;
        let mut moved = 0u128;
        for &to in &order {
            if squares[to].item != Item::Empty {
                continue;
            }
            match upstream(squares, to) {
                None => {
                    squares[to].item = Item::UNCHOSEN;
                    steps.note(|| Step {
                        tick,
                        from: to.offset(0, -1),
                        to,
                        is_new: true,
                        is_burrowing: false,
                    });
                }
                Some(from) if squares[from].is_loose() => shift(squares, tick, from, to, steps),
                Some(_) => {
                    has_gaps = true;
                    continue;
                }
            }
            moved |= bit(to);
        }
        if has_gaps {
            slide_sideways(squares, tick, &mut moved, steps);
        }
        if moved == 0 {
            return;
        }
    }
}

/// Returns the order in which cells are filled, so that each item moves once in a tick. It goes
/// column by column from the bottom up, and follows any burrow back to its way in. Cells that no
/// fall can reach are left out, since searches spend much of their time here.
fn filling_order(squares: &Board) -> Vec<Cell> {
    let size = squares.size();
    // For each column, this is the number of rows down to its lowest gap.
    let mut depths = [0; LIMITS.1.columns as usize];
    let (mut can_slide, mut has_burrow) = (false, false);
    for (depth, row) in (1..).zip(squares.values().chunks(size.columns as usize)) {
        for (square, column) in row.iter().zip(&mut depths) {
            match square.item {
                Item::Empty => *column = depth,
                item => can_slide |= !square.is_loose() && !item.is_absent(),
            }
            has_burrow |= Mouth::of(*square).is_some();
        }
    }
    if has_burrow {
        depths.fill(size.rows);
    } else if can_slide {
        depths = [depths.into_iter().max().unwrap_or(0); _];
    }
    let mut order = Vec::with_capacity(size.area());
    for (x, depth) in (0..size.columns).zip(depths) {
        order.extend((0..depth).rev().map(|y| Cell::new(x, y)));
    }
    if !has_burrow {
        return order;
    }
    order.retain(|&cell| !squares[cell].item.is_absent() && downstream(squares, cell).is_none());
    let lane = |floor: Cell| std::iter::successors(Some(floor), |&it| upstream(squares, it));
    order.into_iter().flat_map(lane).collect()
}

/// Slides resting items diagonally down into the gaps that lie under something that cannot fall.
fn slide_sideways(squares: &mut Board, tick: u32, moved: &mut u128, steps: &mut Log<Step>) {
    for to in squares.size().cells().rev() {
        if squares[to].item != Item::Empty || !is_roofed(squares, to) {
            continue;
        }
        let rests = |&from: &Cell| {
            squares.get(from).is_some_and(|square| square.is_loose())
                && *moved & bit(from) == 0
                && downstream(squares, from).is_none_or(|below| squares[below].item != Item::Empty)
        };
        if let Some(from) = [to.offset(-1, -1), to.offset(1, -1)]
            .into_iter()
            .find(rests)
        {
            shift(squares, tick, from, to, steps);
            *moved |= bit(to);
        }
    }
}

fn shift(squares: &mut Board, tick: u32, from: Cell, to: Cell, steps: &mut Log<Step>) {
    squares[to].item = std::mem::replace(&mut squares[from].item, Item::Empty);
    steps.note(|| Step {
        tick,
        from,
        to,
        is_new: false,
        is_burrowing: upstream(squares, to) == Some(from)
            && Mouth::of(squares[to]).is_some_and(|mouth| matches!(mouth, Mouth::Out(_))),
    });
}

fn bit(cell: Cell) -> u128 {
    1 << (cell.y * LIMITS.1.columns + cell.x)
}

fn is_roofed(squares: &Board, gap: Cell) -> bool {
    let above = std::iter::successors(upstream(squares, gap), |&it| upstream(squares, it));
    above
        .map(|cell| squares[cell])
        .find(|square| square.item != Item::Empty)
        .is_some_and(|roof| !roof.is_loose())
}

/// Gives a random kind to every fruit that has none yet, in reading order. `refill` says whether to
/// avoid making matches.
pub(super) fn refill(squares: &mut Board, kinds: u8, refill: Refill, rng: &mut Rng) {
    let columns = squares.size().columns;
    for index in 0..squares.values().len() {
        if squares.values()[index].item.kind() != Some(NO_KIND) {
            continue;
        }
        let cell = Cell::new(index as i32 % columns, index as i32 / columns);
        let mut quiet_kinds = Vec::new();
        if let Refill::Avoiding(patterns) = refill {
            quiet_kinds.extend(1..=kinds);
            quiet_kinds.retain(|&kind| !patterns.completes(squares, cell, kind, cell));
        }
        let kind = rng
            .pick(&quiet_kinds)
            .unwrap_or_else(|| any_kind(kinds, rng));
        squares[cell].item.recolour(kind);
    }
}

pub(super) fn any_kind(kinds: u8, rng: &mut Rng) -> u8 {
    1 + rng.below(kinds.into()) as u8
}
