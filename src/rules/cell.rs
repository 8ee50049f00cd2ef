//! Cells, directions and the sizes of boards.

use nanoserde::{DeBin, SerBin};
use std::fmt::{self, Display};

/// A cell of a board, given by its column and row from the top left. Cells sort in reading order.
///
/// Both coordinates count from 0. In notation, a cell is a column letter and a row number that
/// counts from 1.
///
/// # Examples
///
/// ```
/// use quadrille::testing::rules::{Cell, Direction};
///
/// let cell: Cell = "c4".parse()?;
/// assert_eq!(cell, Cell::new(2, 3));
/// assert_eq!(cell.step(Direction::Up).to_string(), "c3");
/// assert!(Cell::new(5, 0) < Cell::new(0, 1));
/// # Ok::<(), quadrille::testing::rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, SerBin, DeBin)]
pub struct Cell {
    pub y: i32,
    pub x: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        self.offset(dx, dy)
    }

    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

impl Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |n: i32| char::from(b'a' + n.rem_euclid(26) as u8);
        if self.x >= 26 {
            write!(f, "{}", letter(self.x / 26 - 1))?;
        }
        write!(f, "{}{}", letter(self.x), self.y + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    pub fn delta(self) -> (i32, i32) {
        match self {
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Up => (0, -1),
            Self::Down => (0, 1),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
        }
    }
}

/// A board's numbers of columns and rows. They are written in that order, as in `6x5`.
///
/// # Examples
///
/// ```
/// use quadrille::testing::rules::{Cell, Size};
///
/// let size: Size = "6x5".parse()?;
/// assert_eq!(size.area(), 30);
/// assert!(size.contains(Cell::new(5, 4)));
/// assert!(!size.contains(Cell::new(4, 5)));
/// # Ok::<(), quadrille::testing::rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    pub columns: i32,
    pub rows: i32,
}

impl Size {
    pub const fn new(columns: i32, rows: i32) -> Self {
        Self { columns, rows }
    }

    pub fn area(self) -> usize {
        (self.columns * self.rows) as usize
    }

    pub fn middle(self) -> Cell {
        Cell::new(self.columns / 2, self.rows / 2)
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..self.columns).contains(&cell.x) && (0..self.rows).contains(&cell.y)
    }

    /// Returns every cell of a board of this size, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |y| (0..self.columns).map(move |x| Cell::new(x, y)))
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}
