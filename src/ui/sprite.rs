//! The pictures that can be drawn.

/// A picture. Each file in `assets/pictures` has a constant, such as [`Sprite::GOLD_STAR`] for `gold-star.png`, so a
/// misspelt one does not build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite(&'static str);

include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

impl Sprite {
    /// For the pictures of tile sets, which come in bundles.
    pub(super) const fn new(name: &'static str) -> Self {
        Self(name)
    }

    /// Its file's name, less the extension.
    pub const fn name(self) -> &'static str {
        self.0
    }
}
