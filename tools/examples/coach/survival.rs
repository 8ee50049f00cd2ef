//! How many trays the Blocks coach lasts when nothing promises that a tray fits.

use crate::players::FIRST_SEED;
use quadrille::testing::coach::blocks::BlocksCoach;
use quadrille::testing::coach::Coach;
use quadrille::testing::rules::blocks::{Blocks, Piece, Tray};
use quadrille::testing::rules::{Log, Rng, Rules, Ruleset, Status};
use std::error::Error;
use std::io::Write;
use std::time::Instant;

/// A run is made of stints of this many trays. Each has a seed of its own, and begins on an empty
/// board. They are long, so that those easy beginnings count for next to nothing.
const STINT: u64 = 5_000;
const WOODOKU: &str = "boxes=on set=full";

fn opening(keys: &str) -> Result<Blocks, Box<dyn Error>> {
    let game = Ruleset::of::<Blocks>().deal(&format!("{keys} trays=random"), 0);
    let game = game.map_err(|error| error.to_string())?;
    Ok(game.timeline::<Blocks>().now().clone())
}

pub fn full_set(has_boxes: bool) -> &'static [Piece] {
    let keys = if has_boxes { WOODOKU } else { "set=full" };
    opening(keys).expect("the keys are valid").pieces()
}

/// Whether a piece of the full set with boxes is one of Woodoku's 47. Those are all but the 3×3
/// square and the five-cell S and Z.
pub fn is_woodokus(piece: Piece) -> bool {
    let is_turned = |shape| (0..4).any(|turns| piece.turned(turns).to_string() == shape);
    !["xxx/xxx/xxx", ".xx/.x./xx.", "xx./.x./.xx"]
        .into_iter()
        .any(is_turned)
}

/// Follows every hint for one stint, with a new game after each death. Returns the deaths, and the
/// microseconds that all trays took and that the slowest did.
fn stint(opening: &Blocks, pieces: &[Piece], seed: u64) -> [u64; 3] {
    let (mut rng, mut coach) = (Rng::new(seed), BlocksCoach::default());
    let (mut position, mut deaths, mut total, mut longest) = (opening.clone(), 0, 0, 0);
    for _ in 0..STINT {
        let tray = Tray([(); 3].map(|()| rng.pick(pieces)));
        let dealt = position.receive(&tray.to_string(), &mut Log::off());
        dealt.expect("the tray has pieces");
        let start = Instant::now();
        while position.standing().status == Status::Playing {
            let mv = coach.opinion(&position, None).mv;
            let played = position.play(mv, &mut Rng::new(0), &mut Log::off());
            played.expect("hints are legal");
        }
        let taken = start.elapsed().as_micros() as u64;
        (total, longest) = (total + taken, longest.max(taken));
        if !position.tray().is_empty() {
            (position, deaths) = (opening.clone(), deaths + 1);
        }
    }
    [deaths, total, longest]
}

/// Returns the mean of a Poisson count under which at most `count` happens with this chance.
fn poisson_mean(count: u64, chance: f64) -> f64 {
    let at_most = |mean: f64| {
        let logs = (0..=count).scan(-mean, |log, k| {
            *log += if k == 0 { 0.0 } else { (mean / k as f64).ln() };
            Some(*log)
        });
        logs.map(f64::exp).sum::<f64>()
    };
    let (mut low, mut high) = (0.0, 2.0 * count as f64 + 10.0);
    for _ in 0..50 {
        let middle = (low + high) / 2.0;
        *(if at_most(middle) > chance {
            &mut low
        } else {
            &mut high
        }) = middle;
    }
    low
}

/// Plays at least this many trays in the game of these keys, or else by Woodoku's rules. Each stint
/// adds a line to the journal, if there is one, and a stint that it holds is not played again.
pub fn measure(
    keys: Option<&str>,
    trays: u64,
    first_seed: Option<u64>,
    journal: Option<&str>,
) -> Result<(), Box<dyn Error>> {
    let (name, opening) = (keys.unwrap_or("Woodoku"), opening(keys.unwrap_or(WOODOKU))?);
    let mut pieces = opening.pieces().to_vec();
    pieces.retain(|&piece| keys.is_some() || is_woodokus(piece));
    let mut options = std::fs::File::options();
    options.create(true).append(true);
    let mut file = journal.map(|path| options.open(path)).transpose()?;
    let earlier = journal.map_or(Ok(String::new()), std::fs::read_to_string)?;
    let (first, stints) = (first_seed.unwrap_or(FIRST_SEED), trays.div_ceil(STINT));
    let (mut deaths, mut total, mut longest) = (0, 0, 0);
    for seed in first..first + stints {
        let head = format!("{name}, seed {seed}: ");
        let known = earlier.lines().find_map(|line| {
            let figures = line
                .strip_prefix(&head)?
                .split(' ')
                .map(|it| it.parse().ok());
            figures.collect::<Option<Vec<u64>>>()?.try_into().ok()
        });
        let [died, taken, slowest] = known.unwrap_or_else(|| stint(&opening, &pieces, seed));
        if let Some(file) = file.as_mut().filter(|_| known.is_none()) {
            file.write_all(format!("{head}{died} {taken} {slowest}\n").as_bytes())?;
        }
        (deaths, total, longest) = (deaths + died, total + taken, longest.max(slowest));
    }
    let trays = (stints * STINT) as f64;
    let least = trays / poisson_mean(deaths, 0.025);
    let length = match deaths {
        0 => format!("over {least:.0} trays a game (95%)"),
        _ => {
            let (mean, most) = (
                trays / deaths as f64,
                trays / poisson_mean(deaths - 1, 0.975),
            );
            format!("{mean:.0} trays a game (95%: {least:.0} to {most:.0})")
        }
    };
    println!(
        "{name}, {} pieces, seeds from {first}: {deaths} deaths in {trays} trays, so {length}; {:.2} ms a tray, and {:.0} for the slowest",
        pieces.len(),
        total as f64 / trays / 1000.0,
        longest as f64 / 1000.0,
    );
    Ok(())
}
