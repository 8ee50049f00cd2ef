//! A board as the words of its cells, which may not yet make sense as a level.

use crate::rules::{joined, Cell, Size};
use std::ops::{Index, IndexMut};

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Drawing {
    pub size: Size,
    cells: Vec<String>,
}

impl Drawing {
    pub(super) fn filled(size: Size, word: &str) -> Self {
        Self {
            size,
            cells: vec![word.into(); size.area()],
        }
    }

    /// Reads a board in notation. The first row sets the width, and a short row is filled up.
    pub(crate) fn of(board: &str) -> Self {
        let rows = Vec::from_iter(board.split('/').map(|row| Vec::from_iter(row.split(','))));
        let size = Size::new(rows[0].len() as i32, rows.len() as i32);
        let word = |cell: Cell| {
            rows[cell.y as usize]
                .get(cell.x as usize)
                .copied()
                .unwrap_or(".")
                .into()
        };
        Self {
            size,
            cells: size.cells().map(word).collect(),
        }
    }

    pub(super) fn board(&self) -> String {
        joined(
            self.cells
                .chunks(self.size.columns as usize)
                .map(|row| joined(row, ",")),
            "/",
        )
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Cell, &str)> + Clone {
        self.size.cells().zip(self.cells.iter().map(String::as_str))
    }

    pub(super) fn cells_of(&self, word: &str) -> Vec<Cell> {
        self.iter()
            .filter(|it| it.1 == word)
            .map(|it| it.0)
            .collect()
    }

    pub(super) fn put(&mut self, cells: &[Cell], word: impl Fn(Cell) -> String) {
        cells.iter().for_each(|&cell| self[cell] = word(cell));
    }

    /// Returns the cell across the upright middle line from this one.
    pub(super) fn opposite(&self, cell: Cell) -> Cell {
        Cell::new(self.size.columns - 1 - cell.x, cell.y)
    }
}

impl Index<Cell> for Drawing {
    type Output = String;

    fn index(&self, cell: Cell) -> &String {
        &self.cells[(cell.y * self.size.columns + cell.x) as usize]
    }
}

impl IndexMut<Cell> for Drawing {
    fn index_mut(&mut self, cell: Cell) -> &mut String {
        &mut self.cells[(cell.y * self.size.columns + cell.x) as usize]
    }
}
