//! The values of the key `trays`.

/// How Blocks chooses the pieces of a tray.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Trays {
    /// Every piece is as likely as any other, and the tray can be placed whole.
    #[default]
    Fair,
    /// Nothing checks that the tray can be placed.
    Random,
    /// The pieces grow harder with the score. The tray can be placed whole, and often empties a
    /// board that can be emptied.
    Friendly,
}

impl Trays {
    pub const ALL: [Self; 3] = [Self::Fair, Self::Random, Self::Friendly];
    /// The value of the key `trays` for each of [`Self::ALL`].
    pub const NAMES: [&'static str; 3] = ["fair", "random", "friendly"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}
