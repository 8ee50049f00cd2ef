//! How well each coach plays.

use crate::players::FIRST_SEED;
use quadrille::testing::catalog;
use quadrille::testing::rules::blocks::Blocks;
use quadrille::testing::rules::link::Gravity;
use quadrille::testing::rules::match3::{Event, Match3};
use quadrille::testing::rules::twenty48::Twenty48;
use quadrille::testing::rules::{Game, Log, Move, Rng, Rules, Status};
use std::time::Instant;

/// Plays `games` games, each until it is over, stuck, or `limit` moves long.
fn play(
    name: &str,
    keys: &str,
    games: u64,
    limit: usize,
    mut choose: impl FnMut(&dyn Game) -> u32,
) -> Vec<Box<dyn Game>> {
    let ruleset = catalog::find(name).expect("a game").ruleset;
    let one = |seed| {
        let mut game = ruleset.deal(keys, seed).expect("valid keys");
        while game.standing().status == Status::Playing && game.turn() < limit {
            game.play(choose(&*game)).expect("the move is legal");
        }
        game
    };
    (FIRST_SEED..FIRST_SEED + games).map(one).collect()
}

fn coach(name: &str) -> impl FnMut(&dyn Game) -> u32 {
    let mut coach = (catalog::find(name).expect("a game").coach)();
    move |game| coach.advise(game).mv
}

/// The best move by `worth`, at random among equals.
fn greedy<G: Rules>(worth: impl Fn(&G, G::Move) -> usize) -> impl FnMut(&dyn Game) -> u32 {
    let mut rng = Rng::new(0);
    move |game| {
        let position = game.timeline::<G>().now();
        let mut moves = position.moves();
        rng.shuffle(&mut moves);
        moves
            .into_iter()
            .max_by_key(|&mv| worth(position, mv))
            .expect("a game in play has a move")
            .pack()
    }
}

fn wins(games: &[Box<dyn Game>]) -> usize {
    games
        .iter()
        .filter(|game| game.standing().status == Status::Won)
        .count()
}

fn mean_score(games: &[Box<dyn Game>]) -> u64 {
    games.iter().map(|game| game.standing().score).sum::<u64>() / games.len() as u64
}

fn peak_megabytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .trim()
            .strip_suffix(" kB")?
            .parse::<f64>()
            .ok()
    });
    kilobytes.unwrap_or(f64::NAN) / 1000.0
}

pub fn twenty48(size: &str, games: u64, limit: usize) {
    let (start, mut coach) = (Instant::now(), coach("2048"));
    let (mut moves, mut total, mut largest) = (0, 0, Vec::new());
    let ruleset = catalog::find("2048").expect("a game").ruleset;
    // Each game is dropped when it ends, so that the peak memory is the coach's and one record's.
    for seed in FIRST_SEED..FIRST_SEED + games {
        let mut game = ruleset
            .deal(&format!("size={size}"), seed)
            .expect("a valid size");
        while game.standing().status == Status::Playing && game.turn() < limit {
            game.play(coach(&*game)).expect("hints are legal");
        }
        (moves, total) = (moves + game.turn(), total + game.standing().score);
        largest.push(game.timeline::<Twenty48>().now().largest().value());
    }
    largest.sort();
    let reached = (largest[0].ilog2()..=largest[largest.len() - 1].ilog2()).map(|rank| {
        format!(
            "{} in {}",
            1u64 << rank,
            largest.iter().filter(|&&tile| tile >= 1 << rank).count()
        )
    });
    println!(
        "2048 {size}, {games} games, {moves} moves: mean score {}; reached {}; {:.2} ms a move; process peak {:.1} MB",
        total / games,
        reached.collect::<Vec<_>>().join(", "),
        start.elapsed().as_secs_f64() * 1000.0 / moves as f64,
        peak_megabytes()
    );
}

/// Prints how often following hints wins in each world. Needing a shuffle is a loss.
fn levels(name: &str, games: u64) {
    let kind = catalog::find(name).expect("a game");
    for stages in kind.campaign().stages().chunk_by(|a, b| a.world == b.world) {
        let (mut won, mut lost_levels) = (0, Vec::new());
        for stage in stages {
            let keys = format!("level={}", stage.level);
            let wins = wins(&play(name, &keys, games, usize::MAX, coach(name)));
            won += wins;
            lost_levels
                .extend((wins < games as usize).then_some((stage.level.0, games as usize - wins)));
        }
        let (world, tries) = (stages[0].world.name(), stages.len() as u64 * games);
        println!("{name} {world}: won {won} of {tries}; losses by level: {lost_levels:?}");
    }
}

pub fn puzzles() {
    levels("2048", 1);
    levels("blocks", 1);
}

pub fn link(games: u64) {
    for (board, games) in [
        ("size=6x5", games),
        ("size=8x10 kinds=20", games),
        ("size=14x10 kinds=24", games / 2 + 1),
        ("size=32x20 kinds=24", games / 200 + 1),
    ] {
        let cleared = Gravity::ALL.map(|gravity| {
            wins(&play(
                "link",
                &format!("{board} gravity={gravity}"),
                games,
                usize::MAX,
                coach("link"),
            ))
        });
        println!(
            "Link {board}, {games} deals under each gravity, cleared with no shuffle: {cleared:?}"
        );
    }
    levels("link", games / 10 + 1);
}

pub fn match3(games: u64) {
    levels("match3", games);
    let largest_match = greedy(|position: &Match3, swap| {
        let mut log = Log::on();
        position.foresee(swap, &mut log);
        let cleared = |event| {
            if let Event::Cleared(wave) = event {
                Some(wave.cleared.len())
            } else {
                None
            }
        };
        log.into_events().into_iter().find_map(cleared).unwrap_or(0)
    });
    let (games, moves) = (6 * games, 100);
    let (ours, theirs) = (
        mean_score(&play("match3", "", games, moves, coach("match3"))),
        mean_score(&play("match3", "", games, moves, largest_match)),
    );
    println!(
        "Match 3 endless, {games} games of {moves} moves: coach {ours}, largest match {theirs}: {:.2} times",
        ours as f64 / theirs as f64
    );
}

pub fn blocks(games: u64) {
    const LIMIT: usize = 10_000;
    let median = |games: Vec<Box<dyn Game>>| {
        let mut lengths: Vec<usize> = games.iter().map(|game| game.turn()).collect();
        lengths.sort();
        lengths[lengths.len() / 2]
    };
    // Most lines, then the snuggest fit: fewest edges between filled and free cells.
    let most_lines = greedy(|position: &Blocks, mv| {
        let piece = position.tray().0[mv.slot].expect("a listed move has a piece");
        let (field, _, lines) = position.field().after(piece, mv.at);
        let free = field.rows().iter().map(|row| !row & field.full_row());
        let edges: u32 = free
            .clone()
            .zip([0].into_iter().chain(free))
            .map(|(row, above)| (row & !(row << 1)).count_ones() + (row & !above).count_ones())
            .sum();
        (1000 * (lines + 1) - edges) as usize
    });
    let most_points = greedy(|position: &Blocks, mv| {
        let piece = position.tray().0[mv.slot].expect("a listed move has a piece");
        (100 * position.field().after(piece, mv.at).2 + piece.area()) as usize
    });
    let keys = "size=10x10 trays=random";
    let ours = median(play("blocks", keys, games, LIMIT, coach("blocks")));
    let plain = median(play("blocks", keys, 10 * games, LIMIT, most_points));
    let snug = median(play("blocks", keys, 10 * games, LIMIT, most_lines));
    println!("Blocks {keys}, median pieces: coach {ours} in {games} games; in {} games, most points {plain}, most lines and snuggest {snug}", 10 * games);
    for keys in ["size=5x5", "size=8x8", "boxes=on"] {
        let lengths: Vec<usize> = play("blocks", keys, games / 50 + 1, LIMIT, coach("blocks"))
            .iter()
            .map(|game| game.turn())
            .collect();
        println!("Blocks {keys}, fair trays, pieces placed of {LIMIT}: {lengths:?}");
    }
}
