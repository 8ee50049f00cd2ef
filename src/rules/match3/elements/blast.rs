//! What a special hits when it is set off.

use super::{Item, Power};
use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    pub at: Cell,
    pub shape: Shape,
    /// The number of blasts in the chain that set this blast off, which is zero if a match or a
    /// swap did so directly.
    pub depth: u32,
}

/// The cells that a blast hits. The number in `Rows`, `Columns` and `Square` is how many cells the
/// blast reaches to each side of its centre, so `Rows(0)` is one row and `Square(1)` is three by
/// three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Rows(i32),
    Columns(i32),
    Square(i32),
    Kind(u8),
    Everything,
    /// The flight of a bee, which hits only the cell that it lands on.
    Flight(Cell),
}

impl Shape {
    /// Returns the shape of the blast of a stripe or a bomb, or None for any other power.
    pub(in crate::rules::match3) fn of(power: Power) -> Option<Self> {
        match power {
            Power::Row => Some(Self::Rows(0)),
            Power::Column => Some(Self::Columns(0)),
            Power::Bomb => Some(Self::Square(1)),
            Power::Plain | Power::Bee => None,
        }
    }
}

impl Blast {
    pub fn covers(&self, cell: Cell, item: Item) -> bool {
        let dx = (cell.x - self.at.x).abs();
        let dy = (cell.y - self.at.y).abs();
        match self.shape {
            Shape::Rows(reach) => dy <= reach,
            Shape::Columns(reach) => dx <= reach,
            Shape::Square(reach) => dx.max(dy) <= reach,
            Shape::Kind(kind) => item.kind() == Some(kind),
            Shape::Everything => true,
            Shape::Flight(target) => cell == target,
        }
    }
}
