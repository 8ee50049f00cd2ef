//! The games and the boards on which the coach is timed.

use quadrille::testing::catalog::{self, GameKind};
use quadrille::testing::rules::{joined, Game, Rng, Status};

/// No tuning uses the seeds from here on.
const SEED: u64 = 2_000_000;

pub type Named = (String, Box<dyn Game>);

fn deal(name: &str, keys: &str, seed: u64) -> Box<dyn Game> {
    catalog::find(name)
        .unwrap()
        .ruleset
        .deal(keys, SEED + seed)
        .unwrap()
}

/// Plays as a person might, to the end or for 1,000 moves: mostly what looks best, and one move in
/// `lapse` at random.
fn played(kind: &GameKind, keys: &str, seed: u64, lapse: usize) -> Named {
    let (mut game, coach, mut rng) = (
        deal(kind.ruleset.name, keys, seed),
        (kind.coach)(),
        Rng::new(seed),
    );
    while !game.moves().is_empty() && game.turn() < 1_000 {
        let mv = match rng.below(lapse) {
            0 => rng.pick(&game.moves()),
            _ => coach.careful_move(&*game, &mut rng),
        };
        game.play(mv.unwrap()).unwrap();
    }
    (format!("{keys}, {} moves", game.turn()), game)
}

pub fn levels(kind: &GameKind) -> Vec<Named> {
    let levels = kind.ruleset.levels().into_iter().rev().step_by(4);
    levels
        .map(|level| played(kind, &format!("level={level}"), 1, 6))
        .collect()
}

pub fn dailies(kind: &GameKind) -> Vec<Named> {
    (1..=7)
        .map(|day| played(kind, &format!("daily=2031-03-0{day}"), day, 6))
        .collect()
}

pub fn classics(kind: &GameKind) -> Vec<Named> {
    let keys = kind.about().modes[0].to_string();
    (0..5).map(|seed| played(kind, &keys, seed, 12)).collect()
}

/// The coach plays most of these games, since nobody else would last.
pub fn largest(kind: &GameKind) -> Vec<Named> {
    let (keys, lapse) = match kind.ruleset.name {
        "link" => ("size=32x20 kinds=24", 10),
        "blocks" => ("combo=on set=full", 1_000),
        _ => ("", 10),
    };
    let (mut game, mut coach, mut rng) = (
        deal(kind.ruleset.name, keys, 1),
        (kind.coach)(),
        Rng::new(1),
    );
    while game.turn() < 1_000 && !game.moves().is_empty() {
        let is_careful = game.turn() % lapse == lapse - 1 || game.turn() >= 990;
        let careful = is_careful
            .then(|| coach.careful_move(&*game, &mut rng))
            .flatten();
        game.play(careful.unwrap_or_else(|| coach.advise(&*game).mv))
            .unwrap();
    }
    vec![(format!("{keys}, {} moves", game.turn()), game)]
}

/// Returns a board whose cells are drawn from these.
fn drawn(columns: usize, rows: usize, cells: &[&str], rng: &mut Rng) -> String {
    let mut row = || joined((0..columns).map(|_| rng.pick(cells).unwrap()), ",");
    joined((0..rows).map(|_| row()), "/")
}

fn shuffled_tiles(columns: usize, rows: usize, kinds: usize, rng: &mut Rng) -> String {
    let mut tiles = Vec::from_iter((0..columns * rows).map(|index| 1 + index / 2 % kinds));
    rng.shuffle(&mut tiles);
    joined(tiles.chunks(columns).map(|row| joined(row, ",")), "/")
}

/// Returns boards that `setup` accepts and that are as hard on the searches as could be thought of.
pub fn hard_boards(kind: &GameKind) -> Vec<Named> {
    let (rng, mut boards) = (&mut Rng::new(SEED), Vec::new());
    let mut add = |label: String, board: String, keys: &[&str]| {
        for keys in keys {
            let game = kind.ruleset.setup(&board, keys, SEED).ok();
            let game = game.filter(|it| it.standing().status == Status::Playing);
            boards.extend(game.map(|game| (format!("{label} {keys}"), game)));
        }
    };
    match kind.ruleset.name {
        "link" => {
            for (columns, rows) in [(8, 11), (12, 10), (18, 8), (32, 20)] {
                for kinds in [1, 3, 12, 24, 36] {
                    let keys = [
                        "",
                        "gravity=centre",
                        "aim=points",
                        "stars=no-shuffle,chain:5",
                        "goals=fox moves=999",
                        "goals=fox,frog moves=20",
                        "goals=fox,frog,panda moves=60 gravity=cycle",
                    ];
                    add(
                        format!("{columns}x{rows} of {kinds}"),
                        shuffled_tiles(columns, rows, kinds, rng),
                        &keys,
                    );
                }
            }
        }
        "match3" => {
            let keys = [
                "kinds=4",
                "kinds=4 squares=on",
                "kinds=4 goals=score:1000000 moves=999",
                "kinds=7 goals=pear:900 moves=30",
            ];
            for powers in [
                &[""][..],
                &["", "", "b", "w"],
                &["h", "v", "b", "w"],
                &["w"],
                &["jj", "wjj"],
            ] {
                let fruit = deal("match3", "size=10x10 kinds=4 squares=on", 1).board();
                let mut row = |row: &str| {
                    joined(
                        row.split(',')
                            .map(|it| format!("{it}{}", rng.pick(powers).unwrap())),
                        ",",
                    )
                };
                add(
                    format!("10x10 with {powers:?}"),
                    joined(fruit.split('/').map(&mut row), "/"),
                    &keys,
                );
            }
            add(
                "10x10 of rainbows".into(),
                drawn(10, 10, &["*"], rng),
                &keys,
            );
        }
        "2048" => {
            let spawns = joined((0..8).map(|index| format!("2@a{}", 1 + index % 4)), ",");
            let puzzle = format!("goals=tile:65536 moves=40 spawns={spawns}");
            for side in [4, 5, 8] {
                for cells in [
                    &["2", ".", ".", "4"][..],
                    &["2", "64", "512", "8", "32768", "."],
                    &["2", "4", "8", "16", "#", "4i", "."],
                ] {
                    add(
                        format!("{side}x{side} of {cells:?}"),
                        drawn(side, side, cells, rng),
                        &["", "sprint=3", &puzzle],
                    );
                }
            }
        }
        _ => {
            let keys = [
                "",
                "rotate=on boxes=on set=full",
                "rotate=on trays=friendly combo=on",
                "goals=score:5000 moves=999",
                "goals=score:1000000 moves=999 rotate=on",
                "goals=ruby:900 moves=999",
                "moves=3 tray=x./xx+xxx/.x.+x./x./xx rotate=on",
            ];
            for cells in [
                &["."][..],
                &[".", ".", "1"],
                &[".", "1"],
                &[".", ".", "1g", "1gi"],
            ] {
                add(
                    format!("12x12 of {cells:?}"),
                    drawn(12, 12, cells, rng),
                    &keys,
                );
            }
        }
    }
    boards
}
