//! Boards, and how cells, sizes and boards are read from text.

use super::{joined, reject, Cell, Checked, Fault, Problem, Size};
use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};
use std::str::FromStr;

impl Cell {
    /// Reads two cells such as `a1-c4`, and puts them in reading order. Returns `None` if the text
    /// has no `-`, and a fault if either half is not a cell.
    pub(super) fn read_pair(text: &str) -> Option<Checked<(Self, Self)>> {
        let (a, b) = text.split_once('-')?;
        let read = || {
            let a: Self = a.parse()?;
            let b: Self = b.parse()?;
            Ok((a.min(b), a.max(b)))
        };
        Some(read())
    }
}

impl Size {
    pub(super) fn check(self, cell: Cell) -> Checked<()> {
        if !self.contains(cell) {
            reject!(OffBoard(cell, Cell::new(self.columns - 1, self.rows - 1)));
        }
        Ok(())
    }
}

impl FromStr for Cell {
    type Err = Fault;

    fn from_str(text: &str) -> Checked<Self> {
        let (letters, digits) =
            text.split_at(text.bytes().take_while(u8::is_ascii_lowercase).count());
        if letters.is_empty() || digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) {
            reject!(NotACell(text.into()));
        }
        match digits.parse::<u16>() {
            Ok(row @ 1..) if letters.len() <= 2 => {
                let column = letters
                    .bytes()
                    .fold(0, |n, b| n * 26 + i32::from(b - b'a') + 1);
                Ok(Self::new(column - 1, i32::from(row) - 1))
            }
            _ => reject!(FarOffBoard(text.into())),
        }
    }
}

impl FromStr for Size {
    type Err = Fault;

    fn from_str(text: &str) -> Checked<Self> {
        match text
            .split_once(['x', 'X', '×'])
            .map(|(columns, rows)| (columns.parse(), rows.parse()))
        {
            Some((Ok(columns), Ok(rows))) => Ok(Self { columns, rows }),
            _ => reject!(NotASize(text.into())),
        }
    }
}

/// The smallest and the largest size that a game's board may have.
#[derive(Clone, Copy)]
pub struct SizeLimits(pub Size, pub Size);

impl SizeLimits {
    pub fn check(self, size: Size) -> Checked<Size> {
        let Self(min, max) = self;
        if !(min.columns..=max.columns).contains(&size.columns)
            || !(min.rows..=max.rows).contains(&size.rows)
        {
            reject!(SizeOutOfRange(size, min, max));
        }
        Ok(size)
    }
}

/// A value for each [`Cell`] of a board. Only a cell on the board may be used as an index. For a
/// cell that may be off the board, use [`Grid::get`].
///
/// # Examples
///
/// ```
/// use quadrille::testing::rules::{Cell, Grid, Size};
///
/// let mut grid = Grid::new(Size::new(3, 2), 0);
/// grid[Cell::new(2, 0)] = 7;
/// assert_eq!(grid.to_string(), "0,0,7/0,0,0");
/// assert_eq!(grid.cells_where(|value| value > 0), [Cell::new(2, 0)]);
/// assert_eq!(grid.get(Cell::new(3, 0)), None);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn new(size: Size, value: T) -> Self {
        Self {
            size,
            values: vec![value; size.area()],
        }
    }

    /// Reads a board whose rows are joined by `/` and cells by `,`. It fails if the rows differ in
    /// length, if the size is outside `limits`, or if `read_cell` refuses a cell.
    pub fn read(
        text: &str,
        limits: SizeLimits,
        read_cell: impl Fn(&str) -> Checked<T>,
    ) -> Checked<Self> {
        let width = |row: &str| row.split(',').count() as i32;
        let columns = text.split('/').next().map_or(0, width);
        if let Some((y, row)) = text
            .split('/')
            .enumerate()
            .find(|(_, row)| width(row) != columns)
        {
            let ragged = Problem::Ragged(y + 1, width(row), columns);
            return Err(ragged.at(Cell::new(0, y as i32)));
        }
        let size = limits.check(Size::new(columns, text.split('/').count() as i32))?;
        let values = size
            .cells()
            .zip(text.split(['/', ',']))
            .map(|(cell, word)| read_cell(word).map_err(|fault| fault.problem.at(cell)));
        Ok(Self {
            size,
            values: values.collect::<Checked<_>>()?,
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.size.contains(cell).then(|| self[cell])
    }

    /// Returns the value of every cell of the grid, in reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> + '_ {
        self.size.cells().zip(self.values.iter().copied())
    }

    pub fn cells_where(&self, wanted: impl Fn(T) -> bool) -> Vec<Cell> {
        self.iter()
            .filter(|&(_, value)| wanted(value))
            .map(|(cell, _)| cell)
            .collect()
    }

    pub fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid {
            size: self.size,
            values: self.values.iter().copied().map(convert).collect(),
        }
    }
}

impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(
            self.values
                .chunks(self.size.columns as usize)
                .map(|row| joined(row, ",")),
            "/",
        ))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        debug_assert!(self.size.contains(cell));
        &self.values[(cell.y * self.size.columns + cell.x) as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(self.size.contains(cell));
        &mut self.values[(cell.y * self.size.columns + cell.x) as usize]
    }
}
