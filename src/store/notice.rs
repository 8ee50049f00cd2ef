//! The news about storage that the store leaves for the player.

/// Something about storage that the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Storage refuses to read or write, for the reason given. The player is told only once until
    /// storage works again.
    Refused(String),
    Full,
    Resumed,
    /// The save of this `game` was damaged, and was opened up to its first bad line, after `moves`
    /// moves.
    Recovered {
        game: String,
        moves: usize,
    },
    Unreadable,
    ProfileRecovered,
    /// Results or older games have gone missing, and only a backup can bring them back.
    Loss,
    /// Some stored files are from a later release, so they are neither used nor changed.
    Newer,
    /// Another window changed the same game, so this window's game goes on as a separate copy.
    Forked,
    /// A sync tool or another tab had left copies of files, and those have been taken in. They held
    /// this many games that were new or further along.
    TookInCopies(usize),
}
