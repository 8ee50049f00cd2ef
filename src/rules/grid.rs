//! Cells, sizes and boards, and how they are written.

use super::{joined, quoted, refuse, Error, Result};
use std::fmt::{self, Display};
use std::ops::{Index, IndexMut};
use std::str::FromStr;

/// A column and a row from the top left. Cells sort in reading order.
///
/// It counts from 0, and is written as a column letter and a row number that counts from 1.
///
/// # Examples
///
/// ```
/// use quadrille::rules::{Cell, Direction};
///
/// let cell: Cell = "c4".parse()?;
/// assert_eq!(cell, Cell::new(2, 3));
/// assert_eq!(cell.step(Direction::Up).to_string(), "c3");
/// assert!(Cell::new(5, 0) < Cell::new(0, 1));
/// # Ok::<(), quadrille::rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

    /// A refusal that names this cell.
    pub(super) fn fault(self, fault: impl Display) -> Error {
        Error::new(format!("at {self}, {fault}")).in_row(self.y as usize)
    }

    /// Reads two cells such as `a1-c4`, and puts them in reading order.
    pub(super) fn read_pair(text: &str) -> Option<Result<(Self, Self)>> {
        let (a, b) = text.split_once('-')?;
        let read = || {
            let a: Self = a.parse()?;
            let b: Self = b.parse()?;
            Ok((a.min(b), a.max(b)))
        };
        Some(read())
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

impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (letters, digits) =
            text.split_at(text.bytes().take_while(u8::is_ascii_lowercase).count());
        if letters.is_empty() || digits.is_empty() || !digits.bytes().all(|b| b.is_ascii_digit()) {
            refuse!(
                "{} is not a cell: write its column letter and row number, such as c4",
                quoted(text)
            );
        }
        match digits.parse::<u16>() {
            Ok(row @ 1..) if letters.len() <= 2 => {
                let column = letters
                    .bytes()
                    .fold(0, |n, b| n * 26 + i32::from(b - b'a') + 1);
                Ok(Self::new(column - 1, i32::from(row) - 1))
            }
            _ => refuse!("{} is off the board", quoted(text)),
        }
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

/// A board's columns and rows, written in that order.
///
/// # Examples
///
/// ```
/// use quadrille::rules::{Cell, Size};
///
/// let size: Size = "6x5".parse()?;
/// assert_eq!(size.area(), 30);
/// assert!(size.contains(Cell::new(5, 4)));
/// assert!(!size.contains(Cell::new(4, 5)));
/// # Ok::<(), quadrille::rules::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

    /// Every cell, in reading order.
    pub fn cells(self) -> impl DoubleEndedIterator<Item = Cell> + Clone {
        (0..self.rows).flat_map(move |y| (0..self.columns).map(move |x| Cell::new(x, y)))
    }

    pub(super) fn check(self, cell: Cell) -> Result<()> {
        if !self.contains(cell) {
            refuse!(
                "{cell} is off the board, which ends at {}",
                Cell::new(self.columns - 1, self.rows - 1)
            );
        }
        Ok(())
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text
            .split_once(['x', 'X', '×'])
            .map(|(columns, rows)| (columns.parse(), rows.parse()))
        {
            Some((Ok(columns), Ok(rows))) => Ok(Self { columns, rows }),
            _ => refuse!(
                "{} is not a size: write columns x rows, such as 6x5",
                quoted(text)
            ),
        }
    }
}

/// The smallest and largest board of a game.
#[derive(Clone, Copy)]
pub struct SizeLimits(pub Size, pub Size);

impl SizeLimits {
    pub fn check(self, size: Size) -> Result<Size> {
        let Self(min, max) = self;
        if !(min.columns..=max.columns).contains(&size.columns)
            || !(min.rows..=max.rows).contains(&size.rows)
        {
            refuse!("size {size} is out of range: this game takes {min} to {max}");
        }
        Ok(size)
    }
}

/// A value for each [`Cell`] of a board. Index it by a cell that is on the board, or else use [`Grid::get`].
///
/// # Examples
///
/// ```
/// use quadrille::rules::{Cell, Grid, Size};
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

    /// Reads a board whose rows are joined by `/` and cells by `,`.
    pub fn read(
        text: &str,
        limits: SizeLimits,
        read_cell: impl Fn(&str) -> Result<T>,
    ) -> Result<Self> {
        let width = |row: &str| row.split(',').count() as i32;
        let columns = text.split('/').next().map_or(0, width);
        if let Some((y, row)) = text
            .split('/')
            .enumerate()
            .find(|(_, row)| width(row) != columns)
        {
            let message = format!(
                "the board is ragged: row {} has {} cells, row 1 has {columns}",
                y + 1,
                width(row)
            );
            return Err(Error::new(message).in_row(y));
        }
        let size = limits.check(Size::new(columns, text.split('/').count() as i32))?;
        let values = size
            .cells()
            .zip(text.split(['/', ',']))
            .map(|(cell, word)| read_cell(word).map_err(|error| cell.fault(error)));
        Ok(Self {
            size,
            values: values.collect::<Result<_>>()?,
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, cell: Cell) -> Option<T> {
        self.size.contains(cell).then(|| self[cell])
    }

    /// The values in reading order.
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
