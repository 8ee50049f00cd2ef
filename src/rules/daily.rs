//! What a day deals. `docs/daily.md` describes the recipe files.

use super::{joined, mix, refuse, Date, Game, Keys, Medals, Result, Rules};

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

pub(super) fn seed<G: Rules>(day: Date) -> u64 {
    let letters = G::NAME.bytes();
    letters.fold(day.0 as u64, |seed, letter| mix(seed, letter.into()))
}

/// A weekday's recipes take turns, week by week.
pub(super) fn plan<G: Rules>(day: Date) -> Result<G::Plan> {
    let weekday = WEEKDAYS[day.weekday() as usize];
    let recipes = recipes(G::DAILY, weekday);
    if recipes.is_empty() {
        refuse!("{} has no daily deal for a {weekday}", G::NAME);
    }
    let week = day.0.div_euclid(WEEKDAYS.len() as i32);
    let recipe = &recipes[week.rem_euclid(recipes.len() as i32) as usize];
    let rows = recipe.rows.iter();
    let layout = joined(rows.map(|row| joined(row.split_whitespace(), ",")), "/");
    let mut keys = Keys::read(recipe.keys)?;
    let plan = G::plan_daily(&layout, &mut keys)?;
    keys.finish()?;
    Ok(plan)
}

struct Recipe<'a> {
    keys: &'a str,
    rows: Vec<&'a str>,
}

/// Each is a line of a weekday and keys, and then a board, up to a blank line.
fn recipes<'a>(file: &'a str, weekday: &str) -> Vec<Recipe<'a>> {
    let mut lines = file.lines().map(str::trim);
    let mut recipes = Vec::new();
    while let Some(keys) = lines.find_map(|line| line.strip_prefix(weekday)) {
        let rows = lines.by_ref().take_while(|row| !row.is_empty()).collect();
        recipes.push(Recipe { keys, rows });
    }
    recipes
}
