//! What a long history costs, in a real folder. `docs/figures.md` has the results.
//!
//! It leaves a backup of each size in `target/tmp`, for the same measurement in a browser.

#[path = "../../tests/suite/player/mod.rs"]
#[allow(dead_code)]
mod player;
mod timing;

use player::{open_store, Player, NOW};
use quadrille::testing::app::Event;
use quadrille::testing::catalog;
use quadrille::testing::platform::folder::Folder;
use quadrille::testing::rules::Rng;
use quadrille::testing::store::{Memory, Step, Store};
use quadrille::testing::ui::vec2;
use std::fs;
use std::time::Duration;
use timing::{compare, cost, Costs};

const SIZES: [u64; 3] = [500, 5_000, 50_000];
/// Quick to deal, and over within a hundred moves.
const MODES: [(&str, &str); 4] = [
    ("link", "size=6x5"),
    ("match3", "moves=20"),
    ("2048", "size=3x3"),
    ("blocks", "trays=random"),
];
const MILLISECONDS_A_GAME: u64 = 3_600_000;

/// For what is slow, or slow only the first time.
fn once<T>(work: impl FnOnce() -> T) -> f64 {
    let start = std::time::Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64() * 1000.0
}

fn longest_frame(player: &Player) -> f64 {
    player.longest_frame.as_secs_f64() * 1000.0
}

fn play_through(store: &mut Store, seed: u64) {
    let ((name, keys), mut rng) = (MODES[seed as usize % MODES.len()], Rng::new(seed));
    store.set_time(NOW - (SIZES[2] - seed) * MILLISECONDS_A_GAME);
    let mut save = store.start_random(
        catalog::find(name)
            .unwrap()
            .ruleset
            .deal(keys, seed)
            .unwrap(),
    );
    while let Some(mv) = rng.pick(&save.game().moves()) {
        save.add_seconds(2);
        store.step(&mut save, Step::Play(mv)).unwrap();
    }
    store.close(save);
}

fn measure(games: u64, memory: &Memory) -> Costs {
    let folder = tempfile::tempdir().unwrap();
    let files = memory.files.borrow().clone();
    files
        .iter()
        .for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let open = |entropy| {
        Store::open(
            Box::new(Folder::new(folder.path().into())),
            catalog::rulesets(),
            NOW,
            entropy,
        )
    };
    let (backup, count) = open(games).export().unwrap();
    assert_eq!(count as u64, games);
    fs::write(
        format!("{}/history-{games}.txt", env!("CARGO_TARGET_TMPDIR")),
        &backup,
    )
    .unwrap();
    println!(
        "{games} games: {} files, {} bytes",
        files.len(),
        files.values().map(Vec::len).sum::<usize>()
    );

    let deal = |seed| {
        catalog::find("2048")
            .unwrap()
            .ruleset
            .deal("size=8x8", seed)
            .unwrap()
    };
    let (mut store, mut seeds) = (open(games + 1), 0..);
    let mut costs = vec![("launch", cost(|| open(games + 2)))];
    let mut save = store.start_random(deal(0));
    let mut play = || {
        save.game()
            .moves()
            .first()
            .map(|&mv| store.step(&mut save, Step::Play(mv)).unwrap())
    };
    costs.push(("move and save", cost(&mut play)));
    costs.push((
        "new game",
        cost(|| store.start_random(deal(seeds.next().unwrap()))),
    ));
    costs.push(("export", once(|| store.export())));

    let mut player = Player::new();
    player.memory.files.replace(files);
    player.relaunch();
    costs.push(("frame of Home", cost(|| player.send(&[]))));
    player.press("You");
    player.longest_frame = Duration::ZERO;
    costs.push(("first opening of History", once(|| player.press("History"))));
    costs.push(("its longest frame", longest_frame(&player)));
    costs.push((
        "frame of History, scrolling",
        cost(|| player.send(&[Event::Wheel(vec2(180.0, 300.0), 1.0)])),
    ));
    player.go_home();
    player.visit("Statistics");
    costs.push(("frame of Statistics", cost(|| player.send(&[]))));
    player.relaunch();
    player.longest_frame = Duration::ZERO;
    player.export();
    costs.push(("longest frame of an export", longest_frame(&player)));
    costs
}

fn main() {
    let memory = Memory::default();
    let (mut store, mut sizes) = (open_store(&memory, 1), Vec::new());
    for games in 1..=SIZES[2] {
        play_through(&mut store, games);
        if SIZES.contains(&games) {
            sizes.push(measure(games, &memory));
        }
    }
    compare("500, 5,000 and 50,000 past games", &sizes);
}
