//! What ten times the board, the game and the history cost. `docs/figures.md` has the results.

#[path = "../tests/suite/player.rs"]
#[allow(dead_code)]
mod player;

use player::{open_store, Player};
use quadrille::catalog;
use quadrille::rules::Game;
use quadrille::store::{code, Help, Memory};
use std::hint::black_box;
use std::time::Instant;

/// Each piece of work, with its time in milliseconds.
type Costs = Vec<(&'static str, f64)>;

/// The median of many runs.
fn cost<T>(mut work: impl FnMut() -> T) -> f64 {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed().as_secs_f64() * 1000.0
    };
    let mut times: Vec<f64> = (0..31).map(run).collect();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

fn deal(name: &str, keys: &str, seed: u64) -> Box<dyn Game> {
    catalog::find(name).unwrap().kit.deal(keys, seed).unwrap()
}

/// Only Link's board can be ten times its usual size.
fn board(size: &str) -> Costs {
    let keys = format!("size={size} gravity=down");
    let (mut game, mut player) = (deal("link", &keys, 1), Player::new());
    player.open(&*game);
    let (mv, pairs) = (game.moves()[0], game.standing().goals[0].need as f64);
    vec![
        ("deal, for each pair played out", cost(|| deal("link", &keys, 1)) / pairs),
        ("move and undo", cost(|| game.play(mv).and_then(|()| game.undo()))),
        ("frame", cost(|| player.send(&[]))),
    ]
}

fn game(moves: usize) -> Costs {
    let (memory, kit) = (Memory::default(), catalog::find("2048").unwrap().kit);
    let mut store = open_store(&memory, 1);
    let mut save = store.start(deal("2048", "size=8x8", 1), Help::None);
    for mv in [0, 3, 1, 2].into_iter().cycle().take(moves) {
        save.play(mv).unwrap_or_default();
    }
    store.touch(&mut save);
    let (id, code) = (save.entry().id, code::of_game(save.game(), &kit));
    vec![
        ("resume", cost(|| open_store(&memory, 2).load(id))),
        ("write a code", cost(|| code::of_game(save.game(), &kit))),
        ("open a code", cost(|| code::open(&code, &[kit]))),
        ("undo, redo and save", cost(|| save.undo().and_then(|()| save.redo()).map(|()| store.touch(&mut save)))),
    ]
}

fn history(games: u64) -> Costs {
    let memory = Memory::default();
    let mut store = open_store(&memory, 1);
    for (seed, kit) in (0..games).zip(catalog::kits().iter().cycle()) {
        let mut save = store.start(deal(kit.name, "", seed), Help::None);
        save.play(save.game().moves()[0]).unwrap();
        store.close(save);
    }
    let (backup, mut player) = (store.export(), Player::new());
    let mut costs = vec![
        ("launch", cost(|| open_store(&memory, 2))),
        ("export", cost(|| store.export())),
        ("import", cost(|| open_store(&Memory::default(), 2).import(backup.as_bytes()))),
    ];
    player.memory = memory;
    player.relaunch();
    costs.push(("frame of Home", cost(|| player.send(&[]))));
    player.press("Statistics");
    costs.push(("frame of Statistics", cost(|| player.send(&[]))));
    costs.push(("new game", cost(|| store.start(deal("2048", "", 0), Help::None))));
    costs
}

fn compare(what: &str, usual: Costs, tenfold: Costs) {
    println!("{what}");
    for ((work, usual), (_, tenfold)) in usual.into_iter().zip(tenfold) {
        println!("  {work:<32} {usual:8.4} ms {tenfold:8.4} ms {:5.1} times", tenfold / usual);
    }
}

fn main() {
    compare("Link on 30 and 300 cells", board("6x5"), board("20x15"));
    compare("2048 of 10,000 and 100,000 moves", game(10_000), game(100_000));
    compare("a history of 500 and 5,000 games", history(500), history(5_000));
}
