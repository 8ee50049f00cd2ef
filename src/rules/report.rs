//! What a game tells text mode beside its board and standing. Each game fills in the parts that it
//! has, and leaves the others as `None`.

use super::Cell;

/// What text mode tells about a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub has_reached_2048: Option<bool>,
    /// The pieces in Blocks' tray, in notation.
    pub tray: Option<String>,
    /// A puzzle's pieces or tiles still to come, in notation.
    pub upcoming: Option<Vec<String>>,
    /// The cell that a goal asks a tile to be brought to.
    pub mark: Option<Cell>,
    /// A combo's multiplier, and the number of placements within which the next clear must come.
    pub combo: Option<(u32, u8)>,
}

/// What text mode tells about a move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The cells that the move cleared, with one list for each wave.
    pub cleared: Option<Vec<Vec<Cell>>>,
    /// The ends and corners of the path that joined a pair in Link.
    pub path: Option<Vec<Cell>>,
    pub spawned: Option<Vec<Cell>>,
    pub reshuffled: Option<bool>,
}
