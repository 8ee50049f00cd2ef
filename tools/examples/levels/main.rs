//! Measures, tunes and proposes levels. See `docs/levels.md`.
//!
//! It reads the level files from disk, so an edit needs no rebuild.

mod bots;
mod chart;
mod draft;
mod measure;
mod propose;
mod targets;
mod tune;

use bots::Coached;
use draft::Draft;
use measure::{Effort, Row};
use propose::Wishes;
use quadrille::testing::rules::{
    blocks::Blocks, link::Link, match3::Match3, twenty48::Twenty48, WrittenLevel,
};
use std::ops::RangeInclusive;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "usage: levels table GAME [LEVEL…]
       levels tune GAME LEVEL:AIM…
       levels propose GAME --file TEMPLATE [--tries N] [--length A-B] [--careful A-B]
       levels chart
options: --file PATH, --games N, --coach N, --first-seed N";
const GAMES: [&str; 4] = ["link", "match3", "2048", "blocks"];
/// Tuning starts from seed 0, and never gets this far.
const CHARTS_FIRST_SEED: u64 = 1_000_000;

struct Order {
    words: Vec<String>,
    file: Option<String>,
    effort: Effort,
    wishes: Wishes,
}

fn range(text: &str) -> Result<RangeInclusive<u64>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Ok(first.parse()?..=last.parse()?)
}

impl Order {
    fn read() -> Result<Self> {
        use lexopt::prelude::*;
        let mut words: Vec<String> = Vec::new();
        let [mut games, mut coach, mut first_seed] = [None; 3];
        let mut file = None;
        let mut wishes = Wishes {
            tries: 200,
            length: 1..=u64::MAX,
            careful: 0..=100,
        };
        let mut parser = lexopt::Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Long("games") => games = Some(parser.value()?.parse::<u64>()?.max(1)),
                Long("coach") => coach = Some(parser.value()?.parse()?),
                Long("first-seed") => first_seed = Some(parser.value()?.parse()?),
                Long("file") => file = Some(parser.value()?.string()?),
                Long("tries") => wishes.tries = parser.value()?.parse()?,
                Long("length") => wishes.length = range(&parser.value()?.string()?)?,
                Long("careful") => wishes.careful = range(&parser.value()?.string()?)?,
                Value(word) => words.push(word.string()?),
                _ => return Err(USAGE.into()),
            }
        }
        let [usual_games, usual_coach, usual_seed] = match words.first() {
            Some(verb) if verb == "chart" => [200, 10, CHARTS_FIRST_SEED],
            _ => [60, 0, 0],
        };
        let first_seed = first_seed.unwrap_or(usual_seed);
        let effort = Effort {
            seeds: first_seed..first_seed + games.unwrap_or(usual_games),
            coach_games: coach.unwrap_or(usual_coach),
        };
        Ok(Self {
            words,
            file,
            effort,
            wishes,
        })
    }

    /// Only a table gives rows.
    fn obey<G: Coached>(&self, verb: &str, levels: &[String]) -> Result<Vec<Row>> {
        let path = self.file.clone();
        let path = path.unwrap_or(in_project(&format!("assets/levels/{}.txt", G::NAME)));
        let file = std::fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
        match verb {
            "table" => return table::<G>(&file, levels, &self.effort),
            "tune" => std::fs::write(&path, tuned::<G>(file, levels, &self.effort)?)?,
            "propose" => propose::propose::<G>(&file, &self.wishes, &self.effort)?,
            _ => return Err(USAGE.into()),
        }
        Ok(Vec::new())
    }

    fn obey_for(&self, game: &str, verb: &str, levels: &[String]) -> Result<Vec<Row>> {
        match game {
            "link" => self.obey::<Link>(verb, levels),
            "match3" => self.obey::<Match3>(verb, levels),
            "2048" => self.obey::<Twenty48>(verb, levels),
            "blocks" => self.obey::<Blocks>(verb, levels),
            _ => Err(USAGE.into()),
        }
    }
}

fn in_project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// Prints a line for each level that is named, by number or by world, or else for all. Fails after
/// the last one if any was faulty.
fn table<G: Coached>(file: &str, named: &[String], effort: &Effort) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    let mut faulty = 0;
    println!("{}", Row::HEADING);
    for level in WrittenLevel::all(file) {
        let id = level.id().map_or(0, |id| id.0);
        let is_it = |name: &String| {
            name == level.world || range(name).is_ok_and(|range| range.contains(&id.into()))
        };
        if !named.is_empty() && !named.iter().any(is_it) {
            continue;
        }
        match Row::measure::<G>(file, &level, effort) {
            Ok(row) => {
                println!("{row}");
                rows.push(row);
            }
            Err(error) => {
                println!("{id:>5} {error}");
                faulty += 1;
            }
        }
    }
    if faulty > 0 {
        return Err(format!("{faulty} faulty levels").into());
    }
    Ok(rows)
}

/// A level that cannot be tuned is told of, and left as it is.
fn tuned<G: Coached>(mut file: String, aims: &[String], effort: &Effort) -> Result<String> {
    for aim in aims {
        let (id, aim) = aim.split_once(':').unwrap_or((aim, "70"));
        let draft = Draft::find(&file, id.parse()?)?;
        match tune::tune::<G>(&draft, aim.parse()?, effort.seeds.clone()) {
            Ok(tuned) => {
                let keys = tuned.text.lines().filter(|line| line.contains('='));
                println!("{id:>5} {}", Vec::from_iter(keys).join(" "));
                file = file.replacen(&draft.text, &tuned.text, 1);
            }
            Err(error) => println!("{id:>5} not tuned: {error}"),
        }
    }
    Ok(file)
}

fn hard_levels(curves: &[(&str, Vec<Row>)]) -> String {
    let mut text = format!("// The levels that the careful bot wins under {}% of the time. `levels chart` writes this file.\n", targets::HARD);
    for (game, rows) in curves {
        let hard = rows.iter().filter(|row| row.careful.won() < targets::HARD);
        text += &format!(
            "{game}{}\n",
            String::from_iter(hard.map(|row| format!(" {}", row.id)))
        );
    }
    text
}

fn run() -> Result<()> {
    let order = Order::read()?;
    let mut missed = Vec::new();
    match &order.words[..] {
        [verb] if verb == "chart" => {
            let mut curves = Vec::new();
            for game in GAMES {
                let rows = order.obey_for(game, "table", &[])?;
                let faults = targets::judge(game, &rows);
                missed.extend(faults.iter().map(|fault| format!("{game}: {fault}")));
                curves.push((game, rows));
            }
            std::fs::write(in_project("assets/levels/hard.txt"), hard_levels(&curves))?;
            std::fs::write(in_project("docs/difficulty.svg"), chart::svg(&curves))?;
        }
        [verb, game, levels @ ..] => {
            let rows = order.obey_for(game, verb, levels)?;
            let are_whole_worlds = levels.iter().all(|name| range(name).is_err());
            if verb == "table" && are_whole_worlds {
                missed = targets::judge(game, &rows);
            }
        }
        _ => return Err(USAGE.into()),
    }
    if !missed.is_empty() {
        return Err(format!("targets are missed:\n{}", missed.join("\n")).into());
    }
    Ok(())
}

fn main() {
    if let Err(error) = run() {
        eprintln!("levels: {error}");
        std::process::exit(1);
    }
}
