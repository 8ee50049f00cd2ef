//! Seeded histories on three devices, each with its own storage, clock and windows. After every
//! act, the screens must show what a plain model of the rules in `docs/playing.md` says.
//!
//! `QUADRILLE_SEED=N` runs only the history with that seed.

mod attempt;
mod device;
mod labels;
mod mishaps;
mod playing;
mod shelf;
mod tour;

use crate::{deal, effort, wander};
use attempt::{Step, Whose};
use device::{Backup, Device, DAY};
use mishaps::Outage;
use playing::{Link, Way};
use quadrille::testing::rules::{mix, Game, Rng};
use std::rc::Rc;

const DEVICES: usize = 3;
/// In days.
const CLOCK_ERRORS: [i64; 8] = [0, 0, 0, 0, 1, -3, 365, -365];
/// More games than the store keeps out of its archive.
const SPREE: usize = 50;

#[derive(Clone, Copy, Debug)]
enum Act {
    /// Opens a game, and makes so many moves.
    Open(Way, usize),
    Play(usize),
    Finish {
        is_keen: bool,
    },
    Undo(usize),
    Redo,
    Hint,
    NewGame,
    Spree,
    /// Opens a link to a friend's game, by its place among them, and makes so many moves.
    Receive(Link, usize, usize),
    Delete,
    StartAfresh,
    TakeBack,
    Export,
    /// One of the backups made so far, however old.
    ImportOld,
    /// Imports a new backup of that device, and goes on with the game last played there.
    TakeOverFrom(usize),
    OtherWindow,
    /// A second window opens the same game and plays, and the first then moves without being told.
    MoveInStaleWindow,
    LookAround,
    Kill,
    SetClock {
        days_wrong: i64,
    },
    NextDay,
    FillStorage(Outage, Way),
    DamageCaches,
    CutSave(Way),
    LoseResults(Way),
}

fn any_way(rng: &mut Rng) -> Way {
    let game = rng.pick(&["link", "2048"]).unwrap();
    match rng.below(16) {
        0..4 => Way::Continue,

        4..7 => Way::Tiny,
        7 => Way::Classic,
        8..11 => Way::Level(game, 1 + rng.below(3) as u32),
        11..13 => Way::Daily(rng.pick(&["match3", "2048"]).unwrap()),
        13 => Way::FriendsCard,
        _ => Way::History,
    }
}

fn any_act(rng: &mut Rng, has_open_game: bool) -> Act {
    let way = any_way(rng);
    let outages = [
        Outage::Fatal,
        Outage::Passing,
        Outage::Quota(rng.below(3000)),
    ];
    let links = [
        Link::Deal,
        Link::Deal,
        Link::Race,
        Link::Race,
        Link::WholeGame,
    ];
    match rng.below(if has_open_game { 130 } else { 70 }) {
        0..22 => Act::Open(way, rng.below(6)),
        22..32 => Act::Receive(rng.pick(&links).unwrap(), rng.below(7), rng.below(4)),
        32..37 => Act::Delete,
        37 => Act::StartAfresh,
        38..41 => Act::TakeBack,
        41..43 => Act::Export,
        43..46 => Act::ImportOld,
        46..54 => Act::TakeOverFrom(rng.below(DEVICES)),
        54..58 => Act::OtherWindow,
        58..60 => Act::LookAround,
        60..62 => Act::Kill,
        62 => Act::SetClock {
            days_wrong: rng.pick(&CLOCK_ERRORS).unwrap(),
        },
        63 => Act::NextDay,
        64..66 => Act::FillStorage(rng.pick(&outages).unwrap(), way),
        66..68 => Act::DamageCaches,
        68 => Act::CutSave(way),
        69 => Act::LoseResults(way),
        70..78 => Act::Play(1 + rng.below(8)),
        78..100 => Act::Finish {
            is_keen: rng.below(3) > 0,
        },
        100..111 => Act::Undo(1 + rng.below(3)),
        111..115 => Act::Redo,
        115..119 => Act::Hint,
        119..124 => Act::NewGame,
        _ => Act::MoveInStaleWindow,
    }
}

thread_local! {
    /// They are few, so that the same link comes twice. Some are over, and some are not.
    static FRIENDS_GAMES: Vec<Rc<dyn Game>> = [
        ("2048", "size=3x3", 12),
        ("2048", "size=3x3", 999),
        ("link", "level=2", 99),
        ("2048", "level=1", 1),
        ("match3", "daily=2026-12-25", 99),
        ("2048", "daily=2026-12-25", 20),
    ]
    .map(|(name, keys, moves)| {
        let mut game = deal(name, keys, moves as u64);
        wander(&mut *game, moves, &mut Rng::new(1));
        game.into()
    })
    .into();
}

struct History {
    seed: u64,
    rng: Rng,
    devices: Vec<Device>,
    backups: Vec<Backup>,
    /// Each with its device.
    acts: Vec<(usize, Act)>,
}

impl Drop for History {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "The history with seed {} failed after these acts:",
                self.seed
            );
            for (device, act) in &self.acts {
                eprintln!("  device {device}: {act:?}");
            }
        }
    }
}

impl History {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let device = |n| Device::new(mix(seed, n), DAY * rng.pick(&CLOCK_ERRORS).unwrap());
        Self {
            seed,
            devices: (0..DEVICES as u64).map(device).collect(),
            rng,
            backups: Vec::new(),
            acts: Vec::new(),
        }
    }

    fn run(&mut self, steps: usize) {
        let spree_at = self
            .seed
            .is_multiple_of(3)
            .then(|| self.rng.below(steps / 2));
        let mut at = 0;
        for step in 0..steps {
            if self.rng.below(5) == 0 {
                at = self.rng.below(DEVICES);
            }
            let has_open_game = self.devices[at].in_hand().is_some();
            let act = match spree_at == Some(step) {
                true => Act::Spree,
                false => any_act(&mut self.rng, has_open_game),
            };
            self.acts.push((at, act));
            self.perform(at, act);
            let device = &mut self.devices[at];
            device
                .screens_after_kill()
                .check(&device.shelf, device.today());
        }
        for at in 0..DEVICES {
            self.acts.push((at, Act::LookAround));
            self.devices[at].check_window();
            self.devices[at].check_backup();
        }
    }

    fn any_backup(&mut self) -> Option<Backup> {
        let place = self.rng.below(self.backups.len().max(1));
        self.backups.get(place).cloned()
    }

    /// The last is a game of the next device, so that a player's own deals come back as links.
    fn friends_game(&self, at: usize, place: usize) -> Rc<dyn Game> {
        let neighbours = self.devices[(at + 1) % DEVICES].shelf.games.iter();
        let mut played = neighbours.filter(|it| it.whose == Whose::Own && it.game.turn() > 0);
        FRIENDS_GAMES.with(|games| {
            let neighbours = played.next().map(|it| &it.game);
            games.get(place).or(neighbours).unwrap_or(&games[0]).clone()
        })
    }

    fn perform(&mut self, at: usize, act: Act) {
        let old_backup = self.any_backup();
        let device = &mut self.devices[at];
        match act {
            Act::Open(way, moves) => {
                device.open(way);
                device.play(moves, false);
            }
            Act::Play(moves) => device.play(moves, false),
            Act::Finish { is_keen } => device.play(130, is_keen),
            Act::Undo(moves) => (0..moves).for_each(|_| device.step(Step::Undo)),
            Act::Redo => device.step(Step::Redo),
            Act::Hint => device.hint(),
            Act::NewGame => {
                device.new_game();
                device.play(1, false);
            }
            Act::Spree => {
                device.open(Way::Tiny);
                for game in 0..SPREE {
                    device.play(if game % 10 == 0 { 130 } else { 3 }, false);
                    device.new_game();
                }
                device.play(1, false);
                assert!(!device.names_with("games-").is_empty(), "no archive");
            }
            Act::Receive(link, place, moves) => {
                let theirs = self.friends_game(at, place);
                self.devices[at].receive(link, &*theirs, moves);
            }
            Act::Delete => device.delete(),
            Act::StartAfresh => device.start_afresh(),
            Act::TakeBack => device.take_back(),
            Act::Export => self.backups.extend(device.export()),
            Act::ImportOld => old_backup.iter().for_each(|it| device.import(it)),
            Act::TakeOverFrom(other) => self.take_over(at, other),
            Act::OtherWindow => device.turn_to_other_window(),
            Act::MoveInStaleWindow => device.move_in_stale_window(),
            Act::LookAround => device.check_window(),
            Act::Kill => device.kill(),
            Act::SetClock { days_wrong } => {
                device.clock_error = DAY * days_wrong;
                device.show();
            }
            Act::NextDay => {
                for device in &mut self.devices {
                    device.now += DAY as u64;
                    device.show();
                }
            }
            Act::FillStorage(outage, way) => device.play_through(outage, way, old_backup.as_ref()),
            Act::DamageCaches => device.damage_caches(),
            Act::CutSave(way) => device.cut_save_and_mend(way),
            Act::LoseResults(way) => device.lose_results_and_mend(way),
        }
    }

    fn take_over(&mut self, at: usize, other: usize) {
        let Some(backup) = self.devices[other].export() else {
            return;
        };
        let device = &mut self.devices[at];
        device.import(&backup);
        device.check_window();
        let last = backup.shelf.last_moved();
        let mut games = device.shelf.games.iter();
        if let Some(state) = last.and_then(|last| games.find(|it| it.covers(last))) {
            device.open_row(&state.clone());
            device.play(2, false);
        }
        self.backups.push(backup);
    }
}

/// Runs every other history, so that two threads can share them.
fn run_histories(first: u64) {
    let only = std::env::var("QUADRILLE_SEED").ok();
    let only = only.map(|seed| seed.parse().unwrap());
    let seeds = only.map_or(0..effort(20, 160), |seed| seed..seed + 1);
    for seed in seeds.filter(|seed| seed % 2 == first) {
        History::new(seed).run(effort(60, 120));
    }
}

#[test]
fn the_screens_follow_the_rules_through_the_even_histories() {
    run_histories(0);
}

#[test]
fn the_screens_follow_the_rules_through_the_odd_histories() {
    run_histories(1);
}
