//! The course: for each game, positions that teach one idea each. `docs/coach.md` says how they are made.

const DRILLS: &str = include_str!("../../assets/coach/course.txt");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exercise {
    /// The kind of claim that the coach makes here.
    pub idea: &'static str,
    /// As `setup` takes them.
    pub board: &'static str,
    pub keys: &'static str,
}

/// The easiest first.
pub fn course(game: &str) -> impl Iterator<Item = Exercise> + '_ {
    DRILLS.lines().filter_map(move |line| {
        let line = line.strip_prefix(game)?.strip_prefix(' ')?;
        let (idea, setup) = line.split_once(' ')?;
        let (board, keys) = setup.split_once(' ').unwrap_or((setup, ""));
        Some(Exercise { idea, board, keys })
    })
}
