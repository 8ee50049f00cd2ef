//! The course, which is each game's set of drills. Each drill is a position that teaches one idea.
//! `docs/coach.md` says how they are made.

const DRILLS: &str = include_str!("../../assets/coach/course.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The idea that the exercise teaches, such as `frees-tiles`. It is the name of the kind of
    /// reason that the coach gives in the exercise's position.
    pub idea: &'static str,
    /// The board that the exercise starts from. It and the options in `keys` are written as text
    /// mode's `setup` command takes them.
    pub board: &'static str,
    pub keys: &'static str,
}

/// Returns the exercises that teach the game with this name, with the easiest first.
pub fn course(game: &str) -> impl Iterator<Item = Exercise> + '_ {
    DRILLS.lines().filter_map(move |line| {
        let line = line.strip_prefix(game)?.strip_prefix(' ')?;
        let (idea, setup) = line.split_once(' ')?;
        let (board, keys) = setup.split_once(' ').unwrap_or((setup, ""));
        Some(Exercise { idea, board, keys })
    })
}
