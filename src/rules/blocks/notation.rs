//! Blocks' cells, trays and moves, and how they are written.

use super::{Gem, Piece, TRAY_SLOTS};
use crate::rules::{joined, quoted, refuse, reject, Cell, Checked, Error, Fault, Move, Result};
use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Block {
    /// The block's colour, from 1 to 9, or zero for an empty cell.
    pub colour: u8,
    pub gem: Option<Gem>,
    /// Whether the block is in ice. If so, the first clear takes only the ice.
    pub ice: bool,
}

impl Block {
    pub fn plain(colour: u8) -> Self {
        Self {
            colour,
            ..Self::default()
        }
    }

    pub fn is_filled(self) -> bool {
        self.colour > 0
    }

    pub(crate) fn read(text: &str) -> Checked<Self> {
        let thawed = text.strip_suffix('i').unwrap_or(text);
        let block = |colour: u8, gem| Self {
            colour: colour - b'0',
            gem,
            ice: thawed != text,
        };
        let gem = |letter: u8| Gem::of_letter(letter.into());
        match *thawed.as_bytes() {
            _ if text == "." => Ok(Self::default()),
            [colour @ b'1'..=b'9'] => Ok(block(colour, None)),
            [colour @ b'1'..=b'9', letter] if gem(letter).is_some() => {
                Ok(block(colour, gem(letter)))
            }
            _ => reject!(NotABlocksCell(text.into())),
        }
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.is_filled() {
            return f.write_str(".");
        }
        let gem = String::from_iter(self.gem.map(Gem::letter));
        write!(f, "{}{gem}{}", self.colour, if self.ice { "i" } else { "" })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tray(pub [Option<Piece>; TRAY_SLOTS]);

impl Tray {
    /// Returns every tray that keeps exactly `most` of this tray's pieces. If it has no more than
    /// that, the only result is the tray itself.
    pub(super) fn parts(self, most: u32) -> impl Iterator<Item = Self> {
        let held: u32 = self.pieces().map(|(slot, _)| 1 << slot).sum();
        let is_part =
            move |kept: &u32| kept & !held == 0 && kept.count_ones() == most.min(held.count_ones());
        (0..=held).filter(is_part).map(move |kept| {
            Self(std::array::from_fn(|slot| {
                self.0[slot].filter(|_| kept >> slot & 1 == 1)
            }))
        })
    }

    pub fn is_empty(&self) -> bool {
        self.0 == [None; TRAY_SLOTS]
    }

    pub fn without(mut self, slot: usize) -> Self {
        self.0[slot] = None;
        self
    }

    /// Returns the slot and the piece for each slot that is not empty.
    pub fn pieces(self) -> impl Iterator<Item = (usize, Piece)> {
        (0..TRAY_SLOTS).filter_map(move |slot| Some((slot, self.0[slot]?)))
    }
}

impl FromIterator<Piece> for Tray {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        let mut pieces = pieces.into_iter();
        Self([(); TRAY_SLOTS].map(|()| pieces.next()))
    }
}

impl fmt::Display for Tray {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&joined(
            self.0
                .map(|slot| slot.map_or_else(|| "-".into(), |piece| piece.to_string())),
            "+",
        ))
    }
}

impl FromStr for Tray {
    type Err = Fault;

    /// Reads a tray from pieces joined by `+`, such as `xx+-+x/x`. A slot is empty if it is `-` or
    /// not written.
    fn from_str(text: &str) -> Checked<Self> {
        let mut tray = Self::default();
        for (slot, piece) in text.split('+').enumerate() {
            let Some(slot) = tray.0.get_mut(slot) else {
                reject!(TrayTooFull)
            };
            if piece != "-" {
                *slot = Some(piece.parse()?);
            }
        }
        Ok(tray)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// The slot of the tray that holds the piece to be placed, counted from 0.
    pub slot: usize,
    /// The number of quarter turns clockwise that the piece is given before it is placed.
    pub turns: u8,
    /// The board's cell on which the top left corner of the turned piece's bounding box is placed.
    pub at: Cell,
}

impl Move for Placement {
    const BITS: u32 = 12;

    fn pack(self) -> u32 {
        (self.slot as u32) << 10 | u32::from(self.turns) << 8 | (self.at.y << 4 | self.at.x) as u32
    }

    fn unpack(packed: u32) -> Self {
        let at = Cell::new((packed & 15) as i32, (packed >> 4 & 15) as i32);
        Self {
            slot: (packed >> 10 & 3) as usize,
            turns: (packed >> 8 & 3) as u8,
            at,
        }
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}{}@{}",
            self.slot + 1,
            &"rrr"[..self.turns.into()],
            self.at
        )
    }
}

impl FromStr for Placement {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some((piece, at)) = text.split_once('@') {
            if let slot @ ("1" | "2" | "3") = piece.trim_end_matches('r') {
                let slot = usize::from(slot.as_bytes()[0] - b'1');
                let turns = ((piece.len() - 1) % 4) as u8;
                return Ok(Self {
                    slot,
                    turns,
                    at: at.parse()?,
                });
            }
        }
        refuse!(
            "{} is not a Blocks move: write a piece from 1 to 3 and a cell, such as 2@c4 or 2r@c4",
            quoted(text)
        )
    }
}
