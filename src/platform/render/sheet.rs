//! A square texture that is filled on demand, row by row. It starts small, since most screens need little.

use crate::ui::{Rect, Vec2};
use foldhash::fast::FixedState;
use std::collections::HashMap;
use std::hash::Hash;

/// Clear pixels around each patch, which keep the neighbours out when it is stretched.
const BORDER: usize = 2;
/// Every device has textures of this side.
const LARGEST_SIDE: usize = 2048;

/// Pixels to put in a sheet.
pub struct Patch {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
    /// From the point where it is drawn to its corner.
    pub offset: Vec2,
}

impl Patch {
    /// A place to be painted on.
    pub fn clear(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            pixels: Vec::new(),
            offset: Vec2::ZERO,
        }
    }
}

/// Where a patch is, in pixels of the sheet.
#[derive(Clone, Copy)]
pub struct Cut {
    pub place: Rect,
    pub offset: Vec2,
}

/// Pixels to copy into the texture before drawing.
pub struct Upload {
    pub place: Rect,
    pub pixels: Vec<u8>,
}

/// The row that is being filled.
#[derive(Clone, Copy, Default)]
struct Row {
    used_width: usize,
    top: usize,
    bottom: usize,
}

pub struct Sheet<Key> {
    pub side: usize,
    /// It grows past this only for a frame that would not fit otherwise.
    usual_side: usize,
    channels: usize,
    is_full: bool,
    /// Whether it holds patches from earlier frames, which this one may not need.
    has_leftovers: bool,
    cuts: HashMap<Key, Cut, FixedState>,
    row: Row,
    pub uploads: Vec<Upload>,
}

impl<Key: Eq + Hash> Sheet<Key> {
    pub fn new(side: usize, usual_side: usize, channels: usize) -> Self {
        Self {
            side,
            usual_side,
            channels,
            is_full: false,
            has_leftovers: false,
            cuts: HashMap::default(),
            row: Row::default(),
            uploads: Vec::new(),
        }
    }

    pub fn begin_frame(&mut self) {
        self.has_leftovers = !self.cuts.is_empty();
    }

    /// If it is full, it starts afresh, and larger if need be. Returns whether that is worth another try.
    pub fn make_room(&mut self) -> bool {
        if !self.is_full {
            return false;
        }
        let side = if self.side < self.usual_side {
            self.usual_side.min(2 * self.side)
        } else if self.has_leftovers {
            self.side
        } else if self.side < LARGEST_SIDE {
            LARGEST_SIDE
        } else {
            return false;
        };
        *self = Self::new(side, self.usual_side, self.channels);
        true
    }

    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// Finds a patch, or adds it. `None` if the sheet is full.
    pub fn cut(&mut self, key: Key, make: impl FnOnce() -> Patch) -> Option<Cut> {
        if let Some(&cut) = self.cuts.get(&key) {
            return Some(cut);
        }
        if self.is_full {
            return None;
        }
        let patch = make();
        let place = self.reserve(patch.width + 2 * BORDER, patch.height + 2 * BORDER)?;
        let pixels = self.bordered(&patch);
        self.uploads.push(Upload { place, pixels });
        let cut = Cut {
            place: place.inset(BORDER as f32),
            offset: patch.offset,
        };
        self.cuts.insert(key, cut);
        Some(cut)
    }

    fn reserve(&mut self, width: usize, height: usize) -> Option<Rect> {
        let row = &mut self.row;
        if row.used_width + width > self.side {
            row.used_width = 0;
            row.top = row.bottom;
        }
        if width > self.side || row.top + height > self.side {
            self.is_full = true;
            return None;
        }
        let place = Rect::new(
            row.used_width as f32,
            row.top as f32,
            width as f32,
            height as f32,
        );
        row.used_width += width;
        row.bottom = row.bottom.max(row.top + height);
        Some(place)
    }

    fn bordered(&self, patch: &Patch) -> Vec<u8> {
        let stride = (patch.width + 2 * BORDER) * self.channels;
        let mut pixels = vec![0; stride * (patch.height + 2 * BORDER)];
        let lines = patch.pixels.chunks((patch.width * self.channels).max(1));
        for (y, line) in lines.enumerate() {
            let start = (y + BORDER) * stride + BORDER * self.channels;
            pixels[start..start + line.len()].copy_from_slice(line);
        }
        pixels
    }
}
