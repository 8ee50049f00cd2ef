//! What a campaign's measurements must show. `docs/levels.md` gives the same in words.

use crate::measure::{percent, Record, Row};

const LAST_WORLDS: [&str; 2] = ["night-hills", "space"];
const FIRST_WORLD: &str = "meadow";
/// In percent of the careful bot's games.
const WELCOMING: u64 = 80;
const HARDEST: u64 = 15;
pub const HARD: u64 = 35;
const BREATHER: u64 = 55;
const CAREFUL_AT_THE_END: u64 = 45;
const CASUAL_AT_THE_END: u64 = 15;
/// Of its wins.
const CAREFUL_THREE_STARS: u64 = 40;
const SLOWEST_DEAL: f64 = 150.0;

fn total(rows: &[Row], record: fn(&Row) -> Record) -> Record {
    rows.iter()
        .map(record)
        .fold(Record::default(), |sum, it| Record {
            games: sum.games + it.games,
            wins: sum.wins + it.wins,
            three_stars: sum.three_stars + it.three_stars,
        })
}

/// Over the levels, each counting once, however often it was played.
fn mean(rows: &[Row], rate: fn(&Row) -> u64) -> u64 {
    rows.iter().map(rate).sum::<u64>() / rows.len().max(1) as u64
}

/// Prints each world's summary, and gives the targets that are missed.
pub fn judge(game: &str, rows: &[Row]) -> Vec<String> {
    let mut missed = Vec::new();
    println!("{game:<11} levels casual careful 3-star  coach 3-star deal ms");
    for world in rows.chunk_by(|a, b| a.world == b.world) {
        judge_world(world, &mut missed);
    }
    for row in rows.iter().filter(|row| row.deal_time >= SLOWEST_DEAL) {
        missed.push(format!("level {} deals too slowly", row.id));
    }
    for row in rows {
        if row.has_chance && row.careful.won() < HARDEST {
            missed.push(format!("level {} is too hard", row.id));
        }
    }
    for [hard, next] in rows.windows(2).map(|pair| [&pair[0], &pair[1]]) {
        if hard.careful.won() < HARD && next.careful.won() < BREATHER {
            missed.push(format!(
                "level {} is hard, and no breather follows",
                hard.id
            ));
        }
    }
    let is_late = |row: &Row| LAST_WORLDS.contains(&row.world.as_str());
    if let Some(first) = rows.iter().position(is_late) {
        let casual = mean(&rows[first..], |row| row.casual.won());
        let careful = mean(&rows[first..], |row| row.careful.won());
        println!("last two worlds: casual {casual}%, careful {careful}%");
        let is_too_hard = matches!(game, "link" | "match3") && careful < CAREFUL_AT_THE_END;
        if casual >= CASUAL_AT_THE_END || is_too_hard {
            missed.push("the last two worlds are too easy or too hard".into());
        }
    }
    let tall = rows.iter().filter(|row| row.size.rows > row.size.columns);
    println!(
        "{} of {} boards are taller than wide",
        tall.count(),
        rows.len()
    );
    missed
}

fn judge_world(rows: &[Row], missed: &mut Vec<String>) {
    let world = &rows[0].world;
    let careful = total(rows, |row| row.careful);
    let careful_stars = percent(careful.three_stars, careful.wins);
    let coach_stars = mean(rows, |row| percent(row.coach.three_stars, row.coach.games));
    println!(
        "{world:<11} {:>6} {:>5}% {:>6}% {careful_stars:>5}% {:>5}% {coach_stars:>5}% {:>7.1}",
        rows.len(),
        mean(rows, |row| row.casual.won()),
        careful.won(),
        mean(rows, |row| row.coach.won()),
        rows.iter().map(|row| row.deal_time).fold(0.0, f64::max)
    );
    if rows.iter().take(2).any(|row| row.careful.won() < WELCOMING) {
        missed.push(format!("{world} does not open with two easy levels"));
    }
    if world != FIRST_WORLD && careful_stars > CAREFUL_THREE_STARS {
        missed.push(format!("three stars come too easily in {world}"));
    }
    if rows[0].coach.games > 0 && 3 * coach_stars < 100 {
        missed.push(format!("the coach rarely earns three stars in {world}"));
    }
}
