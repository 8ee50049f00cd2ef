//! The small boards that show each game's rules.

const ILLUSTRATIONS: &str = include_str!("../../assets/how-to-play.txt");

/// A small position that shows one rule in How to play. Its board and keys are written as text
/// mode's `setup` command takes them.
pub(crate) struct Illustration {
    /// The name of the rule that the picture shows. The words beside the picture are the string
    /// `rules.GAME.TOPIC`.
    pub topic: &'static str,
    /// The move to mark on the board, or `-` for none.
    pub mv: &'static str,
    pub board: &'static str,
    pub keys: &'static str,
}

pub(crate) fn illustrations(game: &str) -> impl Iterator<Item = Illustration> + '_ {
    ILLUSTRATIONS.lines().filter_map(move |line| {
        let mut words = line.strip_prefix(game)?.trim().splitn(4, ' ');
        Some(Illustration {
            topic: words.next()?,
            mv: words.next()?,
            board: words.next()?,
            keys: words.next().unwrap_or_default(),
        })
    })
}
