//! Plays the levels with bots. See `docs/levels.md`.
//!
//! It reads the level files from disk, so an edit needs no rebuild.

mod bots;
mod chart;

use bots::{Bot, Greedy};
use quadrille::rules::{blocks::Blocks, link::Link, match3::Match3};
use quadrille::rules::{Dealing, Error, Level, Result, Rng, Status};
use std::ops::RangeInclusive;
use std::time::Instant;

const USAGE: &str =
    "usage: levels GAME [FIRST[-LAST]] [--games N] [--file PATH] | levels chart [--games N]";

/// How one level went for the bots.
pub struct Row {
    pub casual: u64,
    pub careful: u64,
    /// The careful bot's winning scores at the 35th and 75th percentile: a suggestion for `stars`.
    stars: [u64; 2],
    /// The 99th percentile, in milliseconds.
    pub deal_time: f64,
}

fn measure<G: Greedy>(file: &str, number: usize, games: u64) -> Result<Row> {
    let mut casual = 0;
    let mut scores = Vec::new();
    let mut times = Vec::new();
    for seed in 0..games {
        let start = Instant::now();
        let game = Dealing::new::<G>(&format!("level={number}"), seed, file)?.finish()?;
        times.push(start.elapsed().as_secs_f64() * 1000.0);
        let game = game.timeline::<G>();
        let mut rng = Rng::new(!seed);
        let mut replay = game.clone();
        game.solution()?
            .into_iter()
            .try_for_each(|mv| replay.play(mv))?;
        if replay.standing().status != Status::Won {
            return Err(Error::new(format!(
                "the solution for seed {seed} does not win"
            )));
        }
        casual += u64::from(Bot::Casual.play(game.clone(), &mut rng).status == Status::Won);
        let careful = Bot::Careful.play(game.clone(), &mut rng);
        scores.extend((careful.status == Status::Won).then_some(careful.score));
    }
    scores.sort();
    times.sort_by(f64::total_cmp);
    Ok(Row {
        casual: 100 * casual / games,
        careful: 100 * scores.len() as u64 / games,
        stars: [35, 75].map(|percent| {
            scores
                .get(scores.len() * percent / 100)
                .map_or(0, |score| score / 10 * 10)
        }),
        deal_time: times[(times.len() - 1) * 99 / 100],
    })
}

/// Prints a line a level. Fails after the last one if any was faulty.
fn table<G: Greedy>(
    path: Option<&str>,
    range: RangeInclusive<usize>,
    games: u64,
) -> Result<Vec<Row>> {
    let usual = format!(
        "{}/assets/levels/{}.txt",
        env!("CARGO_MANIFEST_DIR"),
        G::NAME
    );
    let path = path.unwrap_or(&usual);
    let file =
        std::fs::read_to_string(path).map_err(|error| Error::new(format!("{path}: {error}")))?;
    let mut rows = Vec::new();
    let mut faulty = 0;
    println!("{:<7} casual careful  deal ms  suggested", G::NAME);
    let levels = Level::all(&file)
        .into_iter()
        .map(|level| (level.id().map_or(0, |id| id.0 as usize), level));
    for (number, level) in levels.filter(|(number, _)| range.contains(number)) {
        match measure::<G>(&file, number, games) {
            Ok(row) => {
                let Row {
                    casual,
                    careful,
                    stars: [two, three],
                    deal_time,
                } = row;
                println!(
                    "{number:>7} {casual:>5}% {careful:>6}% {deal_time:>8.1}  stars={two},{three}  {}",
                    level.idea()
                );
                rows.push(row);
            }
            Err(error) => {
                println!("{number:>7} {error}");
                faulty += 1;
            }
        }
    }
    if faulty > 0 {
        return Err(Error::new(format!("{faulty} faulty levels")));
    }
    Ok(rows)
}

fn run() -> std::result::Result<(), Box<dyn std::error::Error>> {
    use lexopt::prelude::*;
    let mut words = Vec::new();
    let mut games = 200;
    let mut path = None;
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("games") => games = parser.value()?.parse::<std::num::NonZeroU64>()?.get(),
            Long("file") => path = Some(parser.value()?.string()?),
            Value(word) => words.push(word.string()?),
            _ => return Err(USAGE.into()),
        }
    }
    let range = match words
        .get(1)
        .map(|range| range.split_once('-').unwrap_or((range, range)))
    {
        Some((first, last)) => first.parse()?..=last.parse()?,
        None => 1..=usize::MAX,
    };
    let path = path.as_deref();
    match words.first().map(String::as_str) {
        Some("link") => drop(table::<Link>(path, range, games)?),
        Some("match3") => drop(table::<Match3>(path, range, games)?),
        Some("blocks") => drop(table::<Blocks>(path, range, games)?),
        Some("chart") => {
            let curves = [
                ("Link", table::<Link>(None, range.clone(), games)?),
                ("Match 3", table::<Match3>(None, range.clone(), games)?),
                ("Blocks", table::<Blocks>(None, range, games)?),
            ];
            std::fs::write(
                concat!(env!("CARGO_MANIFEST_DIR"), "/docs/difficulty.svg"),
                chart::svg(&curves),
            )?;
            chart::judge(&curves)?;
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("levels: {error}");
        std::process::exit(1);
    }
}
