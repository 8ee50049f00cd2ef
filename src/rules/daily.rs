//! The recipe and the seed of each day's deal, and the types through which bots set its medals.
//! `docs/daily.md` describes the recipe files.

use super::level_file::board_of;
use super::{mix, reject, Checked, Date, Game, LevelSpec, Medals};

/// The revision of the daily deals. Raise it whenever a day gets another deal or other medals, so
/// that results on the old deal and on the new one are never compared.
pub const DAILY_REVISION: u32 = 2;

/// The names of the weekdays, in the order of [`Date::weekday`].
pub const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];

/// What the bots have decided about a daily deal after playing it.
pub enum Ruling {
    /// The daily deal is fit to be played. The variant holds the scores that earn its medals, and
    /// the packed moves of a line that earns gold.
    Medals(Medals, Vec<u32>),
    /// The daily deal must be replaced, because skill would make too little difference in it, or
    /// because it soon jams.
    Unfit,
}

/// A trial in which bots play a daily deal, to set its medals or to find it unfit. Each call plays
/// one move, and returns `None` until there is a ruling.
pub(crate) type Judging = Box<dyn FnMut() -> Option<Ruling>>;

/// A function that starts the bots' trial of a daily deal, which sets its medals. Bots belong to
/// the coach, which the rules cannot use, so the catalog hands each game its judge.
pub(crate) type Judge = fn(&dyn Game) -> Judging;

pub(super) fn seed(game: &str, day: Date) -> u64 {
    game.bytes()
        .fold(day.0 as u64, |seed, letter| mix(seed, letter.into()))
}

/// Reads the day's recipe from a game's recipe file. A recipe is a line with a weekday and keys,
/// followed by a board that ends at a blank line. If a weekday has several recipes, they take turns
/// week by week. It fails if the weekday has none. The dealer may raise the recipe's limit on
/// moves.
pub(super) fn recipe(file: &str, day: Date, known_keys: &str) -> Checked<LevelSpec> {
    let weekday = WEEKDAYS[day.weekday() as usize];
    let mut lines = file.lines().map(str::trim);
    let mut recipes = Vec::new();
    while let Some(keys) = lines.find_map(|line| line.strip_prefix(weekday)) {
        recipes.push((
            board_of(lines.by_ref().take_while(|row| !row.is_empty())),
            keys,
        ));
    }
    if recipes.is_empty() {
        reject!(NoRecipe(weekday));
    }
    let week = day.0.div_euclid(WEEKDAYS.len() as i32);
    let (board, keys) = &recipes[week.rem_euclid(recipes.len() as i32) as usize];
    let spec = LevelSpec::read(board, keys, known_keys)?;
    Ok(LevelSpec {
        may_add_moves: true,
        ..spec
    })
}
