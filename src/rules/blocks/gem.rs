//! The gems that lie in blocks and ride on pieces.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Gem {
    /// The one that prepared boards hold. Trays bring the others.
    Sapphire,
    Ruby,
    Emerald,
    Topaz,
}

impl Gem {
    pub const ALL: [Self; 4] = [Self::Sapphire, Self::Ruby, Self::Emerald, Self::Topaz];

    /// That of its goal.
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
