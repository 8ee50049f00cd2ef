//! Falling and refilling. Saves replay this, so its order may never change.

use super::elements::NO_KIND;
use super::{runs, Board, Item, LIMITS};
use crate::rules::{Cell, Direction, Log, Rng};

/// One item moving one cell, or across a hole. New fruit comes from just above its column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub tick: u32,
    pub from: Cell,
    pub to: Cell,
    pub is_new: bool,
}

/// How new fruit gets its kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Refill {
    Random,
    /// Wherever some kind makes none.
    AvoidingRuns,
}

/// Moves items tick by tick until nothing can move. New fruit has no kind yet.
pub(super) fn settle(squares: &mut Board, steps: &mut Log<Step>) {
    for tick in 0.. {
        let mut has_gaps = false;
        let mut moved = 0u128;
        for x in 0..squares.size().columns {
            for to in (0..squares.size().rows).rev().map(|y| Cell::new(x, y)) {
                if squares[to].item != Item::Empty {
                    continue;
                }
                match next_in_column(squares, to, Direction::Up) {
                    None => {
                        squares[to].item = Item::UNCHOSEN;
                        steps.note(|| Step {
                            tick,
                            from: to.offset(0, -1),
                            to,
                            is_new: true,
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
        }
        if has_gaps {
            slide_sideways(squares, tick, &mut moved, steps);
        }
        if moved == 0 {
            return;
        }
    }
}

/// Fills gaps under what cannot fall from the resting items diagonally above them.
fn slide_sideways(squares: &mut Board, tick: u32, moved: &mut u128, steps: &mut Log<Step>) {
    for to in squares.size().cells().rev() {
        if squares[to].item != Item::Empty || !is_roofed(squares, to) {
            continue;
        }
        let rests = |&from: &Cell| {
            squares.get(from).is_some_and(|square| square.is_loose())
                && *moved & bit(from) == 0
                && next_in_column(squares, from, Direction::Down)
                    .is_none_or(|below| squares[below].item != Item::Empty)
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
    });
}

fn bit(cell: Cell) -> u128 {
    1 << (cell.y * LIMITS.1.columns + cell.x)
}

/// The next cell up or down. Items fall straight across holes.
fn next_in_column(squares: &Board, mut cell: Cell, direction: Direction) -> Option<Cell> {
    loop {
        cell = cell.step(direction);
        if !squares.get(cell)?.item.is_absent() {
            return Some(cell);
        }
    }
}

fn is_roofed(squares: &Board, gap: Cell) -> bool {
    let mut above = (0..gap.y).rev().map(|y| squares[Cell::new(gap.x, y)]);
    above
        .find(|square| square.item != Item::Empty && !square.item.is_absent())
        .is_some_and(|roof| !roof.is_loose())
}

/// Gives every unchosen fruit a kind, in reading order.
pub(super) fn refill(squares: &mut Board, kinds: u8, refill: Refill, rng: &mut Rng) {
    for cell in squares.size().cells() {
        if squares[cell].item.kind() != Some(NO_KIND) {
            continue;
        }
        let mut quiet_kinds = Vec::new();
        if refill == Refill::AvoidingRuns {
            quiet_kinds.extend(1..=kinds);
            quiet_kinds.retain(|&kind| !runs::completes_run(squares, cell, kind, cell));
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
