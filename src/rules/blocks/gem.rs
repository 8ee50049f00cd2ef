//! The gems that lie in blocks and ride on pieces.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Gem {
    /// The gem that lies in a level's opening board, and that the goal `gems` counts. Trays bring
    /// the other gems.
    Sapphire,
    Ruby,
    Emerald,
    Topaz,
}

impl Gem {
    pub const ALL: [Self; 4] = [Self::Sapphire, Self::Ruby, Self::Emerald, Self::Topaz];

    /// Returns the name of the gem's goal, as a level writes it in `goals=`.
    pub fn name(self) -> &'static str {
        ["gems", "ruby", "emerald", "topaz"][self as usize]
    }

    pub(super) fn letter(self) -> char {
        ['g', 'r', 'e', 't'][self as usize]
    }

    pub(super) fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|gem| gem.letter() == letter)
    }
}
