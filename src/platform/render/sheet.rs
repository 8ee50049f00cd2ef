//! Packs glyphs or pictures into a sheet, which is a square texture that is filled on demand, row
//! by row. A sheet starts small, since most screens need little of it.

use crate::ui::{Rect, Vec2};
use foldhash::fast::FixedState;
use std::collections::HashMap;
use std::hash::Hash;

/// The width in pixels of the clear border around each glyph or picture in a shared texture. It
/// keeps the neighbours from bleeding in when one is stretched.
const BORDER: usize = 2;
/// The longest side that a shared texture of glyphs or pictures grows to, in pixels. Every device
/// supports textures of this size.
const LARGEST_SIDE: usize = 2048;

/// The pixels of one glyph or picture, ready to be packed into a shared texture.
pub(super) struct Patch {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
    /// The offset in pixels from the point at which a glyph or picture is drawn to its top left
    /// corner.
    pub offset: Vec2,
}

impl Patch {
    /// Returns a transparent image of this size in pixels, which reserves room in a shared texture
    /// for a drawing that is painted there later.
    pub(super) fn clear(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            pixels: Vec::new(),
            offset: Vec2::ZERO,
        }
    }
}

/// Where a glyph or picture lies in its shared texture, and the offset to draw it at, both in the
/// texture's pixels.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    pub place: Rect,
    pub offset: Vec2,
}

/// The pixels of a newly added glyph or picture, which must be copied to `place` in the GPU's
/// texture before drawing.
pub(super) struct Upload {
    pub place: Rect,
    pub pixels: Vec<u8>,
}

/// The row of a shared texture into which the next glyph or picture is packed, measured in pixels.
#[derive(Clone, Copy, Default)]
struct Row {
    used_width: usize,
    top: usize,
    bottom: usize,
}

pub(super) struct Sheet<Key> {
    pub side: usize,
    /// The side that the shared texture grows to as it fills, in pixels. It grows past this only
    /// for a frame that would not fit otherwise.
    usual_side: usize,
    channels: usize,
    is_full: bool,
    /// Whether the texture holds glyphs or pictures from earlier frames, so that emptying it may
    /// make room for the current one.
    has_leftovers: bool,
    cuts: HashMap<Key, Cut, FixedState>,
    row: Row,
    pub uploads: Vec<Upload>,
}

impl<Key: Eq + Hash> Sheet<Key> {
    pub(super) fn new(side: usize, usual_side: usize, channels: usize) -> Self {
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

    pub(super) fn begin_frame(&mut self) {
        self.has_leftovers = !self.cuts.is_empty();
    }

    /// Empties a full texture of glyphs or pictures, and enlarges it if need be. Returns true if it
    /// did, in which case the frame must be built again. Returns false if the texture is not full,
    /// or if this frame alone fills it at its largest size.
    pub(super) fn make_room(&mut self) -> bool {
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

    pub(super) fn is_full(&self) -> bool {
        self.is_full
    }

    /// Returns where the glyph or picture for `key` lies in the texture, after adding the one that
    /// `make` gives if it is not there yet. Returns `None` if there is no room to add it.
    pub(super) fn cut(&mut self, key: Key, make: impl FnOnce() -> Patch) -> Option<Cut> {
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
