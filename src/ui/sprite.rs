//! The pictures that can be drawn.

/// A picture that can be drawn. Each file in `assets/pictures` has a constant, such as
/// [`Sprite::GOLD_STAR`] for `gold-star.png`, so a misspelt name does not compile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite(&'static str);

include!(concat!(env!("OUT_DIR"), "/sprites.rs"));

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
