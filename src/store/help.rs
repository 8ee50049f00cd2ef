//! How much help the player had in a game. [`Circumstances::help_at`] alone decides that.

/// How much help the player had in a game, ordered from the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    None,
    /// The player has played this deal before. That is not help, but it is not a first try either.
    LaterTry,
    /// The player asked for an undo, a hint, a warning, a solution or someone's moves in this deal.
    Assisted,
    /// Some of the moves on the board are the coach's.
    Coach,
    /// The game came in a code with moves in it, or nobody knows whose its moves are.
    Shared,
}

impl Help {
    pub(super) const ALL: [Self; 5] = [
        Self::None,
        Self::LaterTry,
        Self::Assisted,
        Self::Coach,
        Self::Shared,
    ];

    /// Returns the word for this help that is used in stored files and in the keys of strings.
    pub fn name(self) -> &'static str {
        ["alone", "later", "assisted", "coach", "shared"][self as usize]
    }

    pub(super) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|help| help.name() == word)
    }

    /// Whether a result with this help is the player's own. It is unless the coach or a friend made
    /// some of the moves.
    pub fn counts(self) -> bool {
        self <= Self::Assisted
    }

    /// Whether a score with this help can be the unaided best. That needs no help at all, except
    /// that a later try will do in a level, since levels are made to be tried again.
    pub fn is_unaided(self, is_level: bool) -> bool {
        self == Self::None || self == Self::LaterTry && is_level
    }
}

/// The facts about a game from which its help is worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Circumstances {
    /// Whether the game came with someone else's moves in it.
    pub has_others_moves: bool,
    /// The number of moves in the game before the first that the coach played. It is `None` if the
    /// coach has not played.
    pub coach_from: Option<usize>,
    /// Whether the player has asked for help, in this game or in another game of the same deal.
    pub has_asked: bool,
    /// Whether the player had made a move in this deal before their first move in this game.
    pub was_played_before: bool,
}

impl Circumstances {
    /// Returns how much help the player had in reaching the position after `turn` moves.
    ///
    /// ```
    /// use quadrille::testing::store::{Circumstances, Help};
    ///
    /// // The coach made the fourth move, so the game counts again once that is undone.
    /// let game = Circumstances { coach_from: Some(3), has_asked: true, ..Default::default() };
    /// assert_eq!([game.help_at(4), game.help_at(3)], [Help::Coach, Help::Assisted]);
    /// ```
    pub fn help_at(self, turn: usize) -> Help {
        if self.has_others_moves {
            Help::Shared
        } else if self.coach_from.is_some_and(|own_moves| turn > own_moves) {
            Help::Coach
        } else if self.has_asked || self.coach_from.is_some() {
            Help::Assisted
        } else if self.was_played_before {
            Help::LaterTry
        } else {
            Help::None
        }
    }

    /// Takes in what another copy of the same game knows of its deal: whether the player has asked
    /// for help with it, or has played it before.
    pub(super) fn learn_from(&mut self, other: Self) {
        self.has_asked |= other.has_asked;
        self.was_played_before |= other.was_played_before;
    }
}
