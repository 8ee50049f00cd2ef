//! Several windows on one store take random steps, beside a plain model of what they were told is stored.

use super::copy_of;
use super::window::Window;
use crate::{deal, effort, wander};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use quadrille::catalog;
use quadrille::rules::{Record, Rng};
use quadrille::store::{code, Memory};
use std::collections::BTreeMap;

/// Short games, of which some are won and some lost.
const GAMES: [(&str, &str); 3] = [
    ("2048", "size=3x3"),
    ("link", "size=4x3 kinds=3"),
    ("match3", "size=5x5 moves=4"),
];
const WINDOWS: usize = 3;

#[derive(Clone, Debug)]
enum Act {
    Play {
        moves: usize,
        choice: usize,
    },
    Undo(usize),
    New(usize),
    Look(usize),
    OpenCode(usize),
    Export,
    Import(usize),
    Kill,
    Quit,
    Damage {
        file: usize,
        place: usize,
        is_cut: bool,
    },
    /// Writes fail after this many more, until the next of these.
    FailWrites(Option<usize>),
    JumpClock(i64),
}

fn any_act() -> impl Strategy<Value = Act> {
    prop_oneof![
        10 => (1..12usize, 0..9usize).prop_map(|(moves, choice)| Act::Play { moves, choice }),
        2 => (1..4usize).prop_map(Act::Undo),
        4 => (0..GAMES.len()).prop_map(Act::New),
        5 => (0..4usize).prop_map(Act::Look),
        1 => (0..GAMES.len()).prop_map(Act::OpenCode),
        1 => Just(Act::Export),
        2 => (0..9usize).prop_map(Act::Import),
        2 => Just(Act::Kill),
        1 => Just(Act::Quit),
        1 => (0..99usize, 0..9999usize, any::<bool>()).prop_map(|(file, place, is_cut)| Act::Damage { file, place, is_cut }),
        2 => proptest::option::weighted(0.4, 0..6usize).prop_map(Act::FailWrites),
        1 => (-4000..4000i64).prop_map(Act::JumpClock),
    ]
}

/// What has happened in one deal, in any window.
#[derive(Clone, Copy, Default)]
struct Outcome {
    is_played: bool,
    is_won: bool,
    best: u64,
}

impl Outcome {
    fn take_in(&mut self, other: Self) {
        self.is_played |= other.is_played;
        self.is_won |= other.is_won;
        self.best = self.best.max(other.best);
    }
}

#[derive(Default)]
struct Deal {
    /// The lines of play that were acknowledged, and that no later move has replaced.
    lines: Vec<Vec<u32>>,
    made: Outcome,
    acknowledged: Outcome,
    /// Up to its last finish. This much must outlast even damage to its file.
    finished: Outcome,
}

struct World {
    memory: Memory,
    windows: Vec<Window>,
    backups: Vec<String>,
    /// By game and seed. No two deals have one seed.
    deals: BTreeMap<(String, u64), Deal>,
    counter: u64,
}

impl World {
    fn next(&mut self) -> u64 {
        self.counter += 1;
        self.counter
    }

    fn act(&mut self, index: usize, act: &Act) {
        let number = self.next();
        let window = &mut self.windows[index];
        match *act {
            Act::Play { moves, choice } => (0..moves).for_each(|n| self.play(index, choice + n)),
            Act::Undo(count) => (0..count.min(window.game().map_or(0, |game| game.turn())))
                .for_each(|_| window.undo()),
            Act::New(game) => window.start(deal(GAMES[game].0, GAMES[game].1, number)),
            Act::Look(n) => window.look_at(n),
            Act::OpenCode(game) => {
                let mut friends = deal(GAMES[game].0, GAMES[game].1, number);
                wander(
                    &mut *friends,
                    1 + number as usize % 30,
                    &mut Rng::new(number),
                );
                window.open(&code::of_game(
                    &*friends,
                    &catalog::find(GAMES[game].0).unwrap().ruleset,
                ));
            }
            Act::Export => self.backups.extend(window.export()),
            Act::Import(n) => self
                .backups
                .get(n % self.backups.len().max(1))
                .into_iter()
                .for_each(|text| window.import(text)),
            Act::Kill => *window = Window::launch(&self.memory, number),
            Act::Quit => {
                window.leave();
                *window = Window::launch(&self.memory, number);
            }
            Act::Damage {
                file,
                place,
                is_cut,
            } => self.damage(file, place, is_cut),
            Act::FailWrites(after) => self.memory.writes_left.set(after),
            Act::JumpClock(days) => window.set_clock(days),
        }
    }

    fn play(&mut self, index: usize, choice: usize) {
        let window = &mut self.windows[index];
        let Some(game) = window.game().filter(|game| !game.moves().is_empty()) else {
            return;
        };
        let (before, moves) = (game.record().clone(), game.moves());
        let is_acknowledged = window.play(moves[choice % moves.len()]);
        let game = window.game().unwrap();
        let deal = self
            .deals
            .entry((before.head.game, before.head.seed))
            .or_default();
        // A move after an undo replaces the moves that this window had undone.
        let replaced = deal
            .lines
            .iter_mut()
            .filter(|line| before.moves.starts_with(line));
        replaced.for_each(|line| line.truncate(before.cursor));
        if is_acknowledged {
            deal.lines.push(game.record().moves.clone());
        }
        if window.is_own() {
            let standing = game.standing();
            let outcome = Outcome {
                is_played: true,
                is_won: standing.counts_as_win(),
                best: standing.score,
            };
            deal.made.take_in(outcome);
            if is_acknowledged {
                deal.acknowledged.take_in(outcome);
            }
            if is_acknowledged
                && standing.status.is_over()
                && self.memory.writes_left.get().is_none()
            {
                deal.finished.take_in(outcome);
            }
        }
    }

    /// One fault at a time: the store gets to see it before the next. The ledger has no second copy to mend it from.
    fn damage(&mut self, file: usize, place: usize, is_cut: bool) {
        self.memory.writes_left.set(None);
        self.read_everything();
        let mut files = self.memory.files.borrow_mut();
        let mut targets = Vec::from_iter(
            files
                .iter_mut()
                .filter(|(name, _)| name.ends_with(".txt") && !name.starts_with("results")),
        );
        let count = targets.len().max(1);
        let Some((_, bytes)) = targets
            .get_mut(file % count)
            .filter(|(_, bytes)| !bytes.is_empty())
        else {
            return;
        };
        let text = String::from_utf8_lossy(bytes).into_owned();
        for ((game, seed), deal) in &mut self.deals {
            if text.contains(&format!("deal {game} 1 1 {seed}|")) {
                deal.lines.clear();
                deal.acknowledged = deal.finished;
            }
        }
        let place = place % bytes.len();
        if is_cut {
            bytes.truncate(place);
        } else {
            bytes[place] ^= 0x10;
        }
        drop(files);
        self.read_everything();
    }

    fn read_everything(&mut self) {
        let entropy = self.next();
        Window::launch(&self.memory, entropy).records();
    }

    /// By a launch on a copy, so that looking mends nothing.
    fn check(&self) {
        let mut observer = Window::launch(&copy_of(&self.memory), 0);
        let records: Vec<Record> = observer.records();
        for ((game, seed), deal) in &self.deals {
            let kept = || {
                records
                    .iter()
                    .filter(|record| (&record.head.game, &record.head.seed) == (game, seed))
            };
            for line in deal.lines.iter().filter(|line| !line.is_empty()) {
                assert!(
                    kept().any(|record| record.moves.starts_with(line)),
                    "{game} {seed} has lost a move of {line:?}"
                );
            }
        }
        for (game, _) in GAMES {
            let sum = |outcome: fn(&Deal) -> Outcome| {
                let outcomes = self
                    .deals
                    .iter()
                    .filter(|((name, _), _)| name == game)
                    .map(|(_, deal)| outcome(deal));
                outcomes.fold((0, 0, 0), |(played, won, best), outcome| {
                    (
                        played + u32::from(outcome.is_played),
                        won + u32::from(outcome.is_won),
                        outcome.best.max(best),
                    )
                })
            };
            let (least, most, found) = (
                sum(|deal| deal.acknowledged),
                sum(|deal| deal.made),
                observer.figures(game),
            );
            assert!(
                (least.0..=most.0).contains(&found.played),
                "{game}: {found:?}, not {least:?} to {most:?}"
            );
            assert!(
                (least.1..=most.1).contains(&found.won),
                "{game}: {found:?}, not {least:?} to {most:?}"
            );
            assert!(
                (least.2..=most.2).contains(&found.best),
                "{game}: {found:?}, not {least:?} to {most:?}"
            );
        }
    }
}

/// Each act comes with the number of its window.
fn check_after_each(acts: &[(usize, Act)]) {
    let memory = Memory::default();
    let windows = (0..WINDOWS as u64)
        .map(|entropy| Window::launch(&memory, 1_000_000 + entropy))
        .collect();
    let mut world = World {
        memory,
        windows,
        backups: Vec::new(),
        deals: BTreeMap::new(),
        counter: 0,
    };
    for (window, act) in acts {
        world.act(*window, act);
        world.check();
    }
}

proptest! {
    #![proptest_config(Config {
        cases: effort(250, 30_000),
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn no_acknowledged_move_is_lost_and_no_result_falls_or_doubles(
        acts in proptest::collection::vec((0..WINDOWS, any_act()), 1..70)
    ) {
        check_after_each(&acts);
    }
}

#[test]
fn a_win_outlasts_its_ruined_file_beside_a_window_that_never_saw_it() {
    // The end of the won game's first line, which leaves no deal to read.
    let ruin = Act::Damage {
        file: 3,
        place: 25,
        is_cut: false,
    };
    let win = Act::Play {
        moves: 6,
        choice: 0,
    };
    check_after_each(&[
        (1, Act::OpenCode(2)),
        (1, Act::Export),
        (2, Act::New(1)),
        (1, Act::Look(0)),
        (1, win),
        (0, ruin),
        (0, Act::Import(0)),
    ]);
}
