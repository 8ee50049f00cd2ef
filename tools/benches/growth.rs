//! What ten times the board and the game cost. `docs/figures.md` has the results.

#[path = "../../tests/suite/player/mod.rs"]
#[allow(dead_code)]
mod player;
mod timing;

use player::{open_store, Player};
use quadrille::testing::catalog;
use quadrille::testing::rules::Game;
use quadrille::testing::store::{code, Memory, Step};
use timing::{compare, cost, Costs};

fn deal(name: &str, keys: &str, seed: u64) -> Box<dyn Game> {
    catalog::find(name)
        .unwrap()
        .ruleset
        .deal(keys, seed)
        .unwrap()
}

/// Only Link's board can be ten times its usual size.
fn board(size: &str) -> Costs {
    let keys = format!("size={size} gravity=down");
    let (mut game, mut player) = (deal("link", &keys, 1), Player::new());
    player.open(&*game);
    let (mv, pairs) = (game.moves()[0], game.standing().goals[0].need as f64);
    vec![
        (
            "deal, for each pair played out",
            cost(|| deal("link", &keys, 1)) / pairs,
        ),
        (
            "move and undo",
            cost(|| game.play(mv).and_then(|()| game.undo())),
        ),
        ("frame", cost(|| player.send(&[]))),
    ]
}

fn game(moves: usize) -> Costs {
    let (memory, ruleset) = (Memory::default(), catalog::find("2048").unwrap().ruleset);
    let mut store = open_store(&memory, 1);
    let mut save = store.start(deal("2048", "size=8x8", 1));
    for mv in [0, 3, 1, 2].into_iter().cycle().take(moves) {
        store.step(&mut save, Step::Play(mv)).unwrap_or_default();
    }
    let (id, code) = (save.key(), code::of_game(save.game(), &ruleset));
    vec![
        ("resume", cost(|| open_store(&memory, 2).load(id))),
        (
            "write a code",
            cost(|| code::of_game(save.game(), &ruleset)),
        ),
        ("open a code", cost(|| code::open(&code, &[ruleset]))),
        (
            "undo, redo and save",
            cost(|| [Step::Undo, Step::Redo].map(|step| store.step(&mut save, step))),
        ),
    ]
}

fn main() {
    compare("Link on 30 and 300 cells", &[board("6x5"), board("20x15")]);
    compare(
        "2048 of 10,000 and 100,000 moves",
        &[game(10_000), game(100_000)],
    );
}
