//! What a game tells text mode beside its board and standing. Each game fills in the parts that it
//! has, and leaves the others as `None`.

use super::Cell;

/// The facts about a position that only some games have, such as a tray, which text mode prints
/// beside the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Details {
    pub has_reached_2048: Option<bool>,
    /// The pieces in Blocks' tray, in notation.
    pub tray: Option<String>,
    /// A puzzle's pieces or tiles still to come, in notation.
    pub upcoming: Option<Vec<String>>,
    /// The cell to which a 2048 puzzle's goal asks the player to bring a tile, if it has such a
    /// goal.
    pub mark: Option<Cell>,
    /// The multiplier of Blocks' combo, and the number of placements within which the next clear
    /// must come to keep it. It is `None` in a game without combos.
    pub combo: Option<(u32, u8)>,
}

/// What a move did, such as the cells that it cleared, for text mode to print.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The cells that the move cleared, with one list for each wave of clearing. It is `None` in
    /// 2048.
    pub cleared: Option<Vec<Vec<Cell>>>,
    /// The ends and corners of the path that joined a pair in Link.
    pub path: Option<Vec<Cell>>,
    pub spawned: Option<Vec<Cell>>,
    pub reshuffled: Option<bool>,
}
