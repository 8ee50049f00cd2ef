//! What a game tells text mode beside its board and standing. Each game fills in the parts that it has.

use super::Cell;

/// About a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub has_reached_2048: Option<bool>,
    /// In notation.
    pub tray: Option<String>,
    /// A puzzle's pieces or tiles still to come, in notation.
    pub upcoming: Option<Vec<String>>,
    /// The cell that a goal asks a tile to be brought to.
    pub mark: Option<Cell>,
    /// A combo's multiplier, and the placements in which the next clear must come.
    pub combo: Option<(u32, u8)>,
}

/// About a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The cells of each wave.
    pub cleared: Option<Vec<Vec<Cell>>>,
    /// The ends and corners.
    pub path: Option<Vec<Cell>>,
    pub spawned: Option<Vec<Cell>>,
    pub reshuffled: Option<bool>,
}
