//! What a day deals. `docs/daily.md` describes the recipe files.

use super::level_file::board_of;
use super::{mix, reject, Checked, Date, Game, LevelSpec, Medals};

/// Raised whenever a day gets another deal or other medals, so that the two are never compared.
pub const DAILY_REVISION: u32 = 2;

/// In the order of [`Date::weekday`].
pub const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];

/// What bots have made of a deal.
pub enum Ruling {
    /// With a line that earns gold.
    Medals(Medals, Vec<u32>),
    /// Skill would not tell in it, or it soon jams.
    Unfit,
}

/// Bots at play. Each call makes one move.
pub type Judging = Box<dyn FnMut() -> Option<Ruling>>;

/// Bots are the coach's business, so the catalog hands each game its judge.
pub type Judge = fn(&dyn Game) -> Judging;

pub(super) fn seed(game: &str, day: Date) -> u64 {
    game.bytes()
        .fold(day.0 as u64, |seed, letter| mix(seed, letter.into()))
}

/// Reads the day's recipe from a game's file of them. A recipe is a line with a weekday and keys, and
/// then a board up to a blank line. The recipes of one weekday take turns, week by week.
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
