/// Something about storage that the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Storage refuses, for this reason. Like `Full`, it is told once until storage works again.
    Refused(String),
    Full,
    Resumed,
    /// A damaged save was opened as far as it was sound.
    Recovered {
        game: String,
        moves: usize,
    },
    Unreadable,
    ProfileRecovered,
    /// Results or older games have gone missing, and only a backup can bring them back.
    Loss,
    /// Some files are from a later release.
    Newer,
    /// Another window changed the same game, so this one goes on as a copy.
    Forked,
    /// A sync tool or another tab had left copies of files, which held this many newer games.
    TookInCopies(usize),
}
