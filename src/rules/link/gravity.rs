//! How tiles fall under each gravity.

use super::Slot;
use crate::rules::{Cell, Direction, Gravity, Grid, Size};
use std::ops::Range;

impl Gravity {
    /// Returns the gravity that applies once `pairs` pairs have been removed. Only `cycle` changes:
    /// it starts as down, and turns clockwise with each pair.
    pub(super) fn after(self, pairs: u32) -> Self {
        match self {
            Self::Cycle => [Self::Down, Self::Left, Self::Up, Self::Right][pairs as usize % 4],
            steady => steady,
        }
    }

    /// Returns the passes in which the tiles fall. Each pass gives the direction for the left or
    /// top half of the board, and then the direction for the other half. `Cycle` gives only its
    /// first pull, which is down.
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

    /// Lets the tiles fall, and calls `fell` with the old and the new cell each time that a tile
    /// moves. If the board has a middle row or column, it belongs to the second half.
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

/// Packs the tiles in the `span` of every row or column towards `direction`. Stones, gates and ice
/// stay in place, and hold up the tiles that fall on them.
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
