//! Measures the coaches, and tunes those of 2048 and Blocks. See `docs/coach.md`.

mod course;
mod cramped;
mod dailies;
mod hints;
mod learn;
mod network;
mod players;
mod reviews;
mod strength;
mod survival;
mod tune;

use quadrille::testing::catalog::{self, GAMES};
use std::error::Error;

const USAGE: &str =
    "usage: coach 2048|2048-sizes|link|match3|blocks|puzzles [--games N] [--peer COMMAND]
       coach hints|chances|accuracy|course|dailies [--games N] [--only GAME]
       coach tune-early|tune-late|tune-small
       coach learn-blocks-small|-medium|-large|-boxes [--rounds N]
       coach survival [--trays N] [--keys KEYS] [--seed FIRST] [--journal FILE]";
const TEN_YEARS: u64 = 3_653;
const GENERATIONS: u64 = 40;

fn main() -> Result<(), Box<dyn Error>> {
    use lexopt::prelude::*;
    let (mut task, mut games, mut peer) = (String::new(), None, None);
    let (mut keys, mut seed, mut journal) = (None, None, None);
    let mut kinds = Vec::from_iter(GAMES);
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("games" | "trays" | "rounds") => {
                games = Some(parser.value()?.parse::<std::num::NonZeroU64>()?.get())
            }
            Long("keys") => keys = Some(parser.value()?.string()?),
            Long("seed") => seed = Some(parser.value()?.parse::<u32>()?.into()),
            Long("journal") => journal = Some(parser.value()?.string()?),
            Long("peer") => peer = Some(parser.value()?.string()?),
            Long("only") => {
                let kind = catalog::find(&parser.value()?.string()?);
                kinds = vec![kind.map_err(|error| error.to_string())?];
            }
            Value(word) => task = word.string()?,
            _ => return Err(USAGE.into()),
        }
    }
    let weights = |name: &str| format!("{}/assets/coach/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    match task.as_str() {
        "tune-early" => tune::run(tune::EARLY, GENERATIONS, &weights("2048-early"))?,
        "tune-late" => tune::run(tune::LATE, GENERATIONS, &weights("2048-late"))?,
        "tune-small" => tune::run(tune::NARROW, GENERATIONS, &weights("2048-small"))?,
        "survival" => {
            let trays = games.unwrap_or(400_000);
            survival::measure(keys.as_deref(), trays, seed, journal.as_deref())?;
        }
        task if task.starts_with("learn-blocks-") => {
            let school = &task["learn-blocks-".len()..];
            let folder = env!("CARGO_MANIFEST_DIR");
            learn::run(
                school,
                games,
                &format!("{folder}/assets/coach/blocks-{school}.bin"),
            )?;
        }
        "2048" => strength::twenty48("4x4", games.unwrap_or(100), usize::MAX),
        "2048-sizes" => {
            strength::twenty48("3x3", games.unwrap_or(200), usize::MAX);
            strength::twenty48("3x4", games.unwrap_or(200) / 10 + 1, usize::MAX);
            ["3x8", "5x5", "8x8"]
                .into_iter()
                .for_each(|size| strength::twenty48(size, 2, 3_000));
        }
        "link" => strength::link(games.unwrap_or(200)),
        "match3" => strength::match3(games.unwrap_or(5)),
        "blocks" => strength::blocks(games.unwrap_or(21)),
        "puzzles" => strength::puzzles(),
        "hints" => kinds
            .iter()
            .for_each(|it| hints::measure(it, games.unwrap_or(5_000) as usize)),
        // Link has no luck, so its graph is proved and not estimated.
        "chances" => kinds
            .iter()
            .filter(|it| it.ruleset.name != "link")
            .for_each(|it| reviews::calibrate(it, games.unwrap_or(8_000) as usize)),
        "accuracy" => kinds
            .iter()
            .for_each(|it| reviews::rank(it, games.unwrap_or(30))),
        "dailies" => {
            let days = games.unwrap_or(TEN_YEARS);
            kinds.retain(|it| !dailies::report_on(it.ruleset.name, days, days / 10));
            if !kinds.is_empty() {
                return Err("a target was missed".into());
            }
        }
        "course" => {
            let lines = kinds
                .iter()
                .flat_map(|it| course::find(it, games.unwrap_or(200)));
            lines.for_each(|line| println!("{line}"));
        }
        _ => return Err(USAGE.into()),
    }
    if let Some(command) = peer {
        println!("peer:");
        std::process::Command::new("sh")
            .args(["-c", &command])
            .status()?;
    }
    Ok(())
}
