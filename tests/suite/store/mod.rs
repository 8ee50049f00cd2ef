mod backups;
mod cases;
mod codes;
mod damage;
mod devices;
mod disk;
pub mod forge;
mod format_3;
mod formats;
mod found;
mod history;
mod model;
mod old_screens;
mod players;
mod revisions;
mod saves;
mod storage;

use crate::player::open_store;
use quadrille::testing::rules::{Record, Rng};
use quadrille::testing::store::{Entry, Memory, Save, Stats, Step, Store};

/// Starts a deal that is new to this store, and makes up to `moves` random moves.
fn play(store: &mut Store, name: &str, keys: &str, moves: usize) -> Save {
    let seed = store
        .places()
        .iter()
        .next()
        .map_or(0, |(_, latest)| latest.state.order % 100_000 + 1);
    let mut save = store.start(crate::deal(name, keys, seed));
    play_on(store, &mut save, moves, 0);
    save
}

fn file_of(save: &Save) -> String {
    format!("save-{:016x}.txt", save.key())
}

fn play_on(store: &mut Store, save: &mut Save, moves: usize, seed: u64) {
    let mut rng = Rng::new(seed);
    for _ in 0..moves {
        let Some(mv) = rng.pick(&save.game().moves()) else {
            return;
        };
        store.step(save, Step::Play(mv)).unwrap();
    }
}

fn win(store: &mut Store, save: &mut Save) {
    save.game()
        .solution()
        .unwrap()
        .into_iter()
        .for_each(|mv| store.step(save, Step::Play(mv)).unwrap());
}

fn stats(store: &mut Store) -> Stats {
    Stats::of(&store.results().families(|_| true))
}

/// Of the games whose moves are kept, the latest first.
fn keys(store: &mut Store) -> Vec<u64> {
    let mut games = Vec::from_iter(store.games().filter(|game| game.has_moves));
    games.sort_by_key(|game| std::cmp::Reverse((game.entry.state.order, game.key)));
    games.iter().map(|game| game.key).collect()
}

fn records(store: &mut Store) -> Vec<Record> {
    let keys = keys(store).into_iter();
    keys.map(|key| store.peek(key).unwrap().0.record().clone())
        .collect()
}

fn rows(store: &mut Store) -> Vec<(Entry, bool)> {
    let history = store.history().into_iter();
    history
        .map(|game| (game.entry.clone(), game.has_moves))
        .collect()
}

fn fresh() -> (Memory, Store) {
    let memory = Memory::default();
    let store = open_store(&memory, 1);
    (memory, store)
}

fn lines_in(memory: &Memory, file: &str) -> usize {
    memory.files.borrow()[file]
        .iter()
        .filter(|&&byte| byte == b'\n')
        .count()
}

fn copy_of(memory: &Memory) -> Memory {
    let copy = Memory::default();
    copy.files.borrow_mut().clone_from(&memory.files.borrow());
    copy
}

/// Every truncation, and `count` seeded corruptions: flips, overwrites, and pieces cut out or doubled.
fn damaged(bytes: &[u8], count: usize) -> impl Iterator<Item = Vec<u8>> + '_ {
    let mut rng = Rng::new(bytes.len() as u64);
    let corruptions = std::iter::repeat_with(move || {
        let (mut bytes, at) = (bytes.to_vec(), rng.below(bytes.len()));
        let end = bytes.len().min(at + 1 + rng.below(60));
        match rng.below(4) {
            0 => bytes[at] ^= 1 << rng.below(8),
            1 => bytes[at..end].fill(rng.below(256) as u8),
            2 => drop(bytes.drain(at..end)),
            _ => drop(bytes.splice(at..at, bytes[at..end].to_vec())),
        }
        bytes
    });
    (0..bytes.len())
        .map(|length| bytes[..length].to_vec())
        .chain(corruptions.take(count))
}
