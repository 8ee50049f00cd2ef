//! A square texture that is filled on demand, row by row. It starts small, since most screens need little.

use crate::ui::{Rect, Vec2};
use foldhash::fast::FixedState;
use std::collections::HashMap;
use std::hash::Hash;

/// Clear pixels around each patch, which keep the neighbours out when it is stretched.
const BORDER: usize = 2;

/// Pixels to put in a sheet.
pub struct Patch {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
    /// From the point where it is drawn to its corner.
    pub offset: Vec2,
}

/// Where a patch is, in pixels of the sheet.
#[derive(Clone, Copy)]
pub struct Cut {
    pub place: Rect,
    pub offset: Vec2,
}

pub struct Sheet<Key> {
    pub side: usize,
    largest_side: usize,
    pub channels: usize,
    is_full: bool,
    cuts: HashMap<Key, Cut, FixedState>,
    /// The next free spot, and the bottom of its row.
    shelf: (usize, usize, usize),
    /// What to copy into the texture before drawing: x, y, width, height and pixels.
    pub uploads: Vec<([usize; 4], Vec<u8>)>,
}

impl<Key: Eq + Hash> Sheet<Key> {
    pub fn new(side: usize, largest_side: usize, channels: usize) -> Self {
        let (cuts, uploads) = Default::default();
        Self {
            side,
            largest_side,
            channels,
            is_full: false,
            cuts,
            shelf: (0, 0, 0),
            uploads,
        }
    }

    /// If it is full, it starts afresh, and larger if it may.
    pub fn make_room(&mut self) {
        if self.is_full {
            *self = Self::new(
                self.largest_side.min(2 * self.side),
                self.largest_side,
                self.channels,
            );
        }
    }

    /// Finds a patch, or adds it. `None` if the sheet is full.
    pub fn cut(&mut self, key: Key, make: impl FnOnce() -> Patch) -> Option<Cut> {
        if let Some(&cut) = self.cuts.get(&key) {
            return Some(cut);
        }
        if self.is_full {
            return None;
        }
        let (patch, channels) = (make(), self.channels);
        let (width, height) = (patch.width + 2 * BORDER, patch.height + 2 * BORDER);
        let (x, y, bottom) = if self.shelf.0 + width > self.side {
            (0, self.shelf.2, self.shelf.2)
        } else {
            self.shelf
        };
        self.is_full = y + height > self.side;
        if self.is_full {
            return None;
        }
        self.shelf = (x + width, y, bottom.max(y + height));
        let mut bordered = vec![0; width * height * channels];
        let lines = patch.pixels.chunks((patch.width * channels).max(1));
        for (row, line) in bordered
            .chunks_mut(width * channels)
            .skip(BORDER)
            .zip(lines)
        {
            row[BORDER * channels..][..line.len()].copy_from_slice(line);
        }
        self.uploads.push(([x, y, width, height], bordered));
        let place = Rect::new(x as f32, y as f32, width as f32, height as f32).inset(BORDER as f32);
        self.cuts.insert(
            key,
            Cut {
                place,
                offset: patch.offset,
            },
        );
        Some(Cut {
            place,
            offset: patch.offset,
        })
    }
}
