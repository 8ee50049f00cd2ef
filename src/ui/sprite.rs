//! The pictures that can be drawn.

use std::hash::{Hash, Hasher};

/// A picture that can be drawn. Each file in `assets/pictures` has a constant, such as
/// [`Sprite::GOLD_STAR`] for `gold-star.png`, so a misspelt name does not compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite(&'static str);

include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

impl Hash for Sprite {
    /// Hashes only as much of the name as tells most apart, since this is done for every tile of
    /// every frame.
    fn hash<H: Hasher>(&self, state: &mut H) {
        if let [first, .., before_last, last] = *self.0.as_bytes() {
            state.write_u32(u32::from_le_bytes([
                first,
                before_last,
                last,
                self.0.len() as u8,
            ]));
        }
    }
}

impl Sprite {
    /// Makes a sprite from the name of its file, without the extension. This is for the pictures of
    /// tile sets and badges, which may arrive late and have no constants.
    pub(crate) const fn new(name: &'static str) -> Self {
        Self(name)
    }

    /// Returns the name of the picture's file, without the extension.
    pub const fn name(self) -> &'static str {
        self.0
    }
}
