//! Pieces, and the data file that lists them.

use crate::rules::{joined, quoted, refuse, Cell, Error, Result, Size};
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

pub(super) const MAX_SIDE: usize = 5;

/// A trimmed shape of at most 5×5. Bit `x` of a row is its column `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    rows: [u8; MAX_SIDE],
    width: u8,
    height: u8,
}

/// Every piece that can be dealt, in all its turns.
pub fn all_pieces() -> &'static [Piece] {
    static PIECES: LazyLock<Vec<Piece>> = LazyLock::new(|| {
        read_pieces(include_str!("../../../assets/pieces.txt"))
            .expect("a test reads the piece file")
    });
    &PIECES
}

/// Reads 0/1 matrices set apart by blank lines, and adds their turns.
pub fn read_pieces(file: &str) -> Result<Vec<Piece>> {
    let lines: Vec<_> = (1..)
        .zip(file.trim_start_matches('\u{feff}').lines().map(str::trim))
        .collect();
    let mut pieces = Vec::new();
    for matrix in lines
        .split(|line| line.1.is_empty() || line.1.starts_with("//"))
        .filter(|matrix| !matrix.is_empty())
    {
        let rows = matrix.iter().map(|line| {
            line.1
                .replace([' ', '\t'], "")
                .replace('1', "x")
                .replace('0', ".")
        });
        let piece = joined(rows, "/").parse::<Piece>();
        let piece = piece
            .map_err(|error| Error::new(format!("assets/pieces.txt:{}: {error}", matrix[0].0)))?;
        if !pieces.contains(&piece) {
            pieces.extend(piece.turnings(true).map(|(_, turned)| turned));
        }
    }
    Ok(pieces)
}

impl Piece {
    pub(super) const SINGLE: Self = Self {
        rows: [1, 0, 0, 0, 0],
        width: 1,
        height: 1,
    };

    pub fn size(self) -> Size {
        Size::new(self.width.into(), self.height.into())
    }

    pub(super) fn rows(&self) -> &[u8] {
        &self.rows[..self.height.into()]
    }

    pub fn area(self) -> u32 {
        self.rows.iter().map(|row| row.count_ones()).sum()
    }

    pub fn covers(self, cell: Cell) -> bool {
        self.size().contains(cell) && self.rows[cell.y as usize] >> cell.x & 1 == 1
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.size().cells().filter(move |&cell| self.covers(cell))
    }

    pub fn cells_at(self, corner: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.cells()
            .map(move |cell| cell.offset(corner.x, corner.y))
    }

    /// From 1 to 8. It follows from the shape in any turn, so saves need not hold it and may rely on it.
    pub fn colour(self) -> u8 {
        let Size { columns, rows } = self.size();
        let corners = [
            (0, 0),
            (columns - 1, 0),
            (0, rows - 1),
            (columns - 1, rows - 1),
        ];
        let corners = corners
            .into_iter()
            .filter(|&(x, y)| self.covers(Cell::new(x, y)))
            .count() as u32;
        1 + ((self.area() + 3 * corners + self.turnings(true).count() as u32) % 8) as u8
    }

    /// Turned clockwise by quarters.
    pub fn turned(self, quarters: u8) -> Self {
        (0..quarters % 4).fold(self, |piece, _| {
            let mut rows = [0; MAX_SIDE];
            for cell in piece.cells() {
                rows[cell.x as usize] |= 1 << (i32::from(piece.height) - 1 - cell.y);
            }
            Self {
                rows,
                width: piece.height,
                height: piece.width,
            }
        })
    }

    /// The piece itself and, if it may `rotate`, each turn that gives another shape.
    pub fn turnings(self, rotate: bool) -> impl Iterator<Item = (u8, Self)> {
        let next = move |&(turns, piece): &(u8, Self)| {
            if !rotate {
                return None;
            }
            let turned = piece.turned(1);
            (turned != self).then_some((turns + 1, turned))
        };
        std::iter::successors(Some((0, self)), next)
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let row = |row: &u8| {
            (0..self.width)
                .map(|x| if row >> x & 1 == 1 { 'x' } else { '.' })
                .collect::<String>()
        };
        f.write_str(&joined(self.rows().iter().map(row), "/"))
    }
}

impl FromStr for Piece {
    type Err = Error;

    /// Padding is trimmed.
    fn from_str(text: &str) -> Result<Self> {
        let width = text.find('/').unwrap_or(text.len());
        let is_row = |row: &str| row.len() == width && row.bytes().all(|b| b == b'x' || b == b'.');
        if !text.contains('x') || !text.split('/').all(is_row) {
            refuse!(
                "{} is not a piece: write equal rows of x and . joined by /, such as xx/x.",
                quoted(text)
            );
        }
        let cells = || {
            text.match_indices('x')
                .map(|(i, _)| (i % (width + 1), i / (width + 1)))
        };
        let (left, top) = cells().fold((usize::MAX, usize::MAX), |(left, top), (x, y)| {
            (left.min(x), top.min(y))
        });
        let mut piece = Self {
            rows: [0; MAX_SIDE],
            width: 0,
            height: 0,
        };
        for (x, y) in cells().map(|(x, y)| (x - left, y - top)) {
            if x.max(y) >= MAX_SIDE {
                refuse!(
                    "the piece {} is larger than {MAX_SIDE}x{MAX_SIDE}",
                    quoted(text)
                );
            }
            piece.rows[y] |= 1 << x;
            piece.width = piece.width.max(x as u8 + 1);
            piece.height = y as u8 + 1;
        }
        Ok(piece)
    }
}
