//! How tiles fall under each gravity.

use super::Slot;
use crate::rules::{Cell, Direction, Gravity, Grid, Size};
use std::ops::Range;

impl Gravity {
    /// The pull once `pairs` pairs are gone: `cycle` turns clockwise from down.
    pub(super) fn after(self, pairs: u32) -> Self {
        match self {
            Self::Cycle => [Self::Down, Self::Left, Self::Up, Self::Right][pairs as usize % 4],
            steady => steady,
        }
    }

    /// The direction for the first and the second half of the board, pass by pass.
    pub fn pulls(self) -> &'static [(Direction, Direction)] {
        use Direction::*;
        match self {
            Self::None => &[],
            Self::Down | Self::Cycle => &[(Down, Down)],
            Self::Up => &[(Up, Up)],
            Self::Left => &[(Left, Left)],
            Self::Right => &[(Right, Right)],
            Self::ApartX => &[(Left, Right)],
            Self::ApartY => &[(Up, Down)],
            Self::TogetherX => &[(Right, Left)],
            Self::TogetherY => &[(Down, Up)],
            Self::Centre => &[(Right, Left), (Down, Up)],
        }
    }

    /// Lets the tiles fall, and tells `fell` of each step. An odd middle line belongs to the second half.
    pub(super) fn settle(self, slots: &mut Grid<Slot>, mut fell: impl FnMut(Cell, Cell)) {
        let Size { columns, rows } = slots.size();
        for &(first, second) in self.pulls() {
            let length = if first.delta().0 == 0 { rows } else { columns };
            let middle = if first == second { 0 } else { length / 2 };
            pack(slots, first, 0..middle, &mut fell);
            pack(slots, second, middle..length, &mut fell);
        }
    }
}

/// Packs the `span` of every row or column towards `direction`. Stones, gates and ice hold up what falls on them.
fn pack(
    slots: &mut Grid<Slot>,
    direction: Direction,
    span: Range<i32>,
    fell: &mut impl FnMut(Cell, Cell),
) {
    let (dx, dy) = direction.delta();
    let lanes = if dx == 0 {
        slots.size().columns
    } else {
        slots.size().rows
    };
    let floor = if dx + dy > 0 {
        span.end - 1
    } else {
        span.start
    };
    for lane in 0..lanes {
        let mut to = if dx == 0 {
            Cell::new(lane, floor)
        } else {
            Cell::new(floor, lane)
        };
        let mut from = to;
        for _ in span.clone() {
            match slots[from] {
                Slot::Empty => {}
                Slot::Stone | Slot::Gate(_) | Slot::Frozen(_) => to = from.offset(-dx, -dy),
                tile => {
                    if from != to {
                        slots[to] = tile;
                        slots[from] = Slot::Empty;
                        fell(from, to);
                    }
                    to = to.offset(-dx, -dy);
                }
            }
            from = from.offset(-dx, -dy);
        }
    }
}
