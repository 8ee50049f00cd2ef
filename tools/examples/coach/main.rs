//! Measures the coaches, and tunes the 2048 one. See `docs/figures.md`.

mod strength;
mod tune;

use std::error::Error;

const USAGE: &str =
    "usage: coach 2048|2048-sizes|link|match3|blocks [--games N] [--peer COMMAND] | coach tune-early|tune-late|tune-small";
const GENERATIONS: u64 = 40;

fn main() -> Result<(), Box<dyn Error>> {
    use lexopt::prelude::*;
    let (mut task, mut games, mut peer) = (String::new(), None, None);
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Long("games") => games = Some(parser.value()?.parse::<std::num::NonZeroU64>()?.get()),
            Long("peer") => peer = Some(parser.value()?.string()?),
            Value(word) => task = word.string()?,
            _ => return Err(USAGE.into()),
        }
    }
    let weights = |name: &str| format!("{}/assets/coach/{name}.txt", env!("CARGO_MANIFEST_DIR"));
    match task.as_str() {
        "tune-early" => tune::run(tune::EARLY, GENERATIONS, &weights("2048-early"))?,
        "tune-late" => tune::run(tune::LATE, GENERATIONS, &weights("2048-late"))?,
        "tune-small" => tune::run(tune::NARROW, GENERATIONS, &weights("2048-small"))?,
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
