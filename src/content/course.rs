//! The course, which is each game's set of drills. Each drill is a position that teaches one idea.
//! `docs/coach.md` says how they are made.

const DRILLS: &str = include_str!("../../assets/coach/course.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The idea that the exercise teaches, named by the kind of claim that the coach makes in its
    /// position.
    pub idea: &'static str,
    /// The board of the position. This field and `keys` are written in the form that `setup` takes.
    pub board: &'static str,
    pub keys: &'static str,
}

/// Returns the exercises of a game's course, with the easiest first.
pub fn course(game: &str) -> impl Iterator<Item = Exercise> + '_ {
    DRILLS.lines().filter_map(move |line| {
        let line = line.strip_prefix(game)?.strip_prefix(' ')?;
        let (idea, setup) = line.split_once(' ')?;
        let (board, keys) = setup.split_once(' ').unwrap_or((setup, ""));
        Some(Exercise { idea, board, keys })
    })
}
