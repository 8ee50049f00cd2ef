//! Pieces, and the data files that list them.

use super::Gem;
use crate::rules::{joined, reject, Cell, Checked, Error, Fault, Result, Size};
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

pub(super) const MAX_SIDE: usize = 5;

/// A piece that the player places in Blocks: a shape of at most 5×5 cells, with no empty rows or
/// columns around it. Bit `x` of a row is its column `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    rows: [u8; MAX_SIDE],
    width: u8,
    height: u8,
    /// The column, the row and the kind of the gem that the piece carries, if any.
    gem: Option<(u8, u8, Gem)>,
}

/// Returns the pieces of the usual set, in all their rotations.
pub fn all_pieces() -> &'static [Piece] {
    piece_set(false, false)
}

/// Returns every piece that a game can deal by chance, in each of its rotations. The full set adds
/// to the usual one, and has still more pieces on a board with boxes.
pub(super) fn piece_set(is_full: bool, has_boxes: bool) -> &'static [Piece] {
    const FILES: [&str; 3] = [
        include_str!("../../../assets/pieces.txt"),
        include_str!("../../../assets/pieces-full.txt"),
        include_str!("../../../assets/pieces-boxes.txt"),
    ];
    static SETS: LazyLock<[Vec<Piece>; 3]> = LazyLock::new(|| {
        let read = |files: usize| read_pieces(&FILES[..files].join("\n"));
        [1, 2, 3].map(|files| read(files).expect("a test reads the piece files"))
    });
    &SETS[usize::from(is_full) + usize::from(is_full && has_boxes)]
}

/// Reads a file of pieces, and returns each in each of its rotations. A piece is written as a
/// matrix of 0 and 1, and blank lines set the pieces apart. A piece that is listed twice counts
/// once, and a faulty one gives an error that names its line.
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
            .map_err(|error| Error::new(format!("line {} of the pieces: {error}", matrix[0].0)))?;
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
        gem: None,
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

    /// Returns the gem that the piece carries, if any, with the cell of the piece that holds it.
    pub fn gem(self) -> Option<(Cell, Gem)> {
        let (x, y, gem) = self.gem?;
        Some((Cell::new(x.into(), y.into()), gem))
    }

    pub(super) fn with_gem(self, cell: Cell, gem: Gem) -> Self {
        let gem = Some((cell.x as u8, cell.y as u8, gem));
        Self { gem, ..self }
    }

    pub fn gem_at(self, cell: Cell) -> Option<Gem> {
        self.gem().filter(|it| it.0 == cell).map(|(_, gem)| gem)
    }

    /// Returns the piece's colour, from 1 to 8. It follows from the shape and is the same in every
    /// rotation. Saves do not hold it, and so rely on this formula.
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
        let turnings = Self { gem: None, ..self }.turnings(true).count() as u32;
        1 + ((self.area() + 3 * corners + turnings) % 8) as u8
    }

    /// Returns the piece turned clockwise by this many quarter turns.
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
                gem: piece.gem.map(|(x, y, gem)| (piece.height - 1 - y, x, gem)),
            }
        })
    }

    /// Returns the piece itself and, if it may `rotate`, each rotation that differs from it. Each
    /// comes with its number of quarter turns.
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
        let letter = |cell: Cell| match self.gem_at(cell) {
            Some(gem) => gem.letter(),
            None if self.covers(cell) => 'x',
            None => '.',
        };
        let Size { columns, rows } = self.size();
        let row = |y: i32| String::from_iter((0..columns).map(|x| letter(Cell::new(x, y))));
        f.write_str(&joined((0..rows).map(row), "/"))
    }
}

impl FromStr for Piece {
    type Err = Fault;

    /// Reads a piece from rows joined by `/`, such as `xx/.x`. Empty rows and columns around the
    /// shape are trimmed.
    fn from_str(text: &str) -> Checked<Self> {
        let width = text.find('/').unwrap_or(text.len());
        let is_gem = |letter: char| Gem::of_letter(letter).is_some();
        let is_cell = |letter: char| letter == 'x' || is_gem(letter);
        let is_row =
            |row: &str| row.len() == width && row.chars().all(|it| it == '.' || is_cell(it));
        if !text.contains(is_cell) || !text.split('/').all(is_row) {
            reject!(NotAPiece(text.into()));
        }
        if text.matches(is_gem).count() > 1 {
            reject!(PieceWithTwoGems(text.into()));
        }
        let cells = || {
            let letters = text.char_indices().filter(|&(_, letter)| is_cell(letter));
            letters.map(|(i, letter)| (i % (width + 1), i / (width + 1), letter))
        };
        let left = cells().map(|(x, ..)| x).min().unwrap_or(0);
        let top = cells().map(|(_, y, _)| y).min().unwrap_or(0);
        let mut piece = Self {
            rows: [0; MAX_SIDE],
            width: 0,
            height: 0,
            gem: None,
        };
        for (x, y, letter) in cells().map(|(x, y, letter)| (x - left, y - top, letter)) {
            if x.max(y) >= MAX_SIDE {
                reject!(PieceTooLarge(text.into(), MAX_SIDE));
            }
            if let Some(gem) = Gem::of_letter(letter) {
                piece.gem = Some((x as u8, y as u8, gem));
            }
            piece.rows[y] |= 1 << x;
            piece.width = piece.width.max(x as u8 + 1);
            piece.height = y as u8 + 1;
        }
        Ok(piece)
    }
}
