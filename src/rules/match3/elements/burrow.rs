//! A burrow joins two cells: an item that falls into its way in comes down from its way out.

use super::{Definition, Element, Layer, Square};
use crate::rules::match3::Board;
use crate::rules::{Cell, Checked, Direction, Grid, Problem};

const BURROWS: u8 = 6;

pub(super) static DEFINITION: Definition = Definition {
    name: "burrow",
    layer: Layer::Device,
    spellings: &[
        "i1", "i2", "i3", "i4", "i5", "i6", "o1", "o2", "o3", "o4", "o5", "o6",
    ],
    notation_help: "i1 to i6 and o1 to o6 for a burrow's ways in and out",
    clash: |item| item.is_absent().then_some(Problem::InAHole("a burrow")),
    check: Some(check),
    layers: |_| 0,
    ..Definition::DEFAULT
};

/// One end of a burrow, the tunnel through which items fall from one cell to another. It holds the
/// burrow's number, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mouth {
    /// The end at which items fall into the burrow of this number. It lies at the bottom of its
    /// cell.
    In(u8),
    /// The end at which items come out of the burrow of this number. It lies at the top of its
    /// cell.
    Out(u8),
}

impl Mouth {
    pub(crate) fn of_state(state: u8) -> Self {
        if state > BURROWS {
            Self::Out(state - BURROWS)
        } else {
            Self::In(state)
        }
    }

    pub(crate) fn of(square: Square) -> Option<Self> {
        let piece = square.device?;
        (piece.element == Element::Burrow).then(|| Self::of_state(piece.state))
    }

    fn other_end(self) -> Self {
        match self {
            Self::In(number) => Self::Out(number),
            Self::Out(number) => Self::In(number),
        }
    }

    fn find(self, board: &Board) -> Option<Cell> {
        let mut squares = board.iter();
        squares.find_map(|(cell, square)| (Self::of(square) == Some(self)).then_some(cell))
    }
}

/// Returns the next cell up or down, or None at the edge. It skips holes, since items fall straight
/// across them.
fn next_in_column(board: &Board, mut cell: Cell, direction: Direction) -> Option<Cell> {
    loop {
        cell = cell.step(direction);
        if !board.get(cell)?.item.is_absent() {
            return Some(cell);
        }
    }
}

/// Returns the cell whose item falls into `cell`, across any holes or through a burrow, or None if
/// new fruit fills it.
pub(in crate::rules::match3) fn upstream(board: &Board, cell: Cell) -> Option<Cell> {
    if let Some(mouth @ Mouth::Out(_)) = Mouth::of(board[cell]) {
        return mouth.other_end().find(board);
    }
    let above = next_in_column(board, cell, Direction::Up)?;
    (!matches!(Mouth::of(board[above]), Some(Mouth::In(_)))).then_some(above)
}

/// Returns the next cell on the way down from `cell`, across any holes or through a burrow, whether
/// or not it is empty. Returns None if the way ends here.
pub(in crate::rules::match3) fn downstream(board: &Board, cell: Cell) -> Option<Cell> {
    if let Some(mouth @ Mouth::In(_)) = Mouth::of(board[cell]) {
        return mouth.other_end().find(board);
    }
    let below = next_in_column(board, cell, Direction::Down)?;
    (!matches!(Mouth::of(board[below]), Some(Mouth::Out(_)))).then_some(below)
}

fn is_on_board(board: &Board, cell: Cell) -> bool {
    board.get(cell).is_some_and(|it| !it.item.is_absent())
}

fn check(board: &Board, _kinds: u8) -> Checked<()> {
    let ends = || {
        let ends = Element::Burrow.places_on(board);
        ends.map(|(cell, state)| (cell, Mouth::of_state(state)))
    };
    for (cell, mouth) in ends() {
        let (side, blocked) = match mouth {
            Mouth::In(_) => (Direction::Down, Problem::BurrowBlockedBelow),
            Mouth::Out(_) => (Direction::Up, Problem::BurrowBlockedAbove),
        };
        if mouth.find(board) != Some(cell) {
            return Err(Problem::BurrowEndTwice.at(cell));
        }
        if mouth.other_end().find(board).is_none() {
            return Err(Problem::BurrowWithOneEnd.at(cell));
        }
        if is_on_board(board, cell.step(side)) {
            return Err(blocked.at(cell));
        }
    }
    match ends().find(|&(cell, _)| leads_back(board, cell)) {
        Some((cell, _)) => Err(Problem::BurrowLoops.at(cell)),
        None => Ok(()),
    }
}

/// Whether an item could fall or slide from this cell back to the same cell. Such a fall might
/// never end.
fn leads_back(board: &Board, start: Cell) -> bool {
    let mut is_reached = Grid::new(board.size(), false);
    let mut open = vec![start];
    while let Some(cell) = open.pop() {
        let slides = [cell.offset(-1, 1), cell.offset(1, 1)];
        for next in slides.into_iter().chain(downstream(board, cell)) {
            if is_on_board(board, next) && !std::mem::replace(&mut is_reached[next], true) {
                open.push(next);
            }
        }
    }
    is_reached[start]
}
