//! A square texture that is filled on demand, row by row.

use crate::ui::{Rect, Vec2};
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

pub struct Sheet<Key, const SIDE: usize, const CHANNELS: usize> {
    cuts: HashMap<Key, Cut>,
    /// The next free spot, and the bottom of its row.
    shelf: (usize, usize, usize),
    /// What to copy into the texture before drawing: x, y, width, height and pixels.
    pub uploads: Vec<([usize; 4], Vec<u8>)>,
}

impl<Key, const SIDE: usize, const CHANNELS: usize> Default for Sheet<Key, SIDE, CHANNELS> {
    fn default() -> Self {
        Self { cuts: HashMap::new(), shelf: (0, 0, 0), uploads: Vec::new() }
    }
}

impl<Key: Eq + Hash, const SIDE: usize, const CHANNELS: usize> Sheet<Key, SIDE, CHANNELS> {
    /// Finds a patch, or adds it. `None` if the sheet is full.
    pub fn cut(&mut self, key: Key, make: impl FnOnce() -> Patch) -> Option<Cut> {
        if let Some(&cut) = self.cuts.get(&key) {
            return Some(cut);
        }
        let patch = make();
        let (width, height) = (patch.width + 2 * BORDER, patch.height + 2 * BORDER);
        let (x, y, bottom) = if self.shelf.0 + width > SIDE { (0, self.shelf.2, self.shelf.2) } else { self.shelf };
        if y + height > SIDE {
            return None;
        }
        self.shelf = (x + width, y, bottom.max(y + height));
        let mut bordered = vec![0; width * height * CHANNELS];
        let lines = patch.pixels.chunks((patch.width * CHANNELS).max(1));
        for (row, line) in bordered.chunks_mut(width * CHANNELS).skip(BORDER).zip(lines) {
            row[BORDER * CHANNELS..][..line.len()].copy_from_slice(line);
        }
        self.uploads.push(([x, y, width, height], bordered));
        let place = Rect::new(x as f32, y as f32, width as f32, height as f32).inset(BORDER as f32);
        self.cuts.insert(key, Cut { place, offset: patch.offset });
        Some(Cut { place, offset: patch.offset })
    }
}
