//! What a special hits when it is set off.

use super::{Item, Power};
use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blast {
    pub at: Cell,
    pub shape: Shape,
    /// How many blasts led to this one.
    pub depth: u32,
}

/// The numbers are how far a shape reaches to each side of its centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Rows(i32),
    Columns(i32),
    Square(i32),
    Kind(u8),
    Everything,
    /// A bee's, which hits only the cell that it lands on.
    Flight(Cell),
}

impl Shape {
    /// That of a stripe or a bomb.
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
