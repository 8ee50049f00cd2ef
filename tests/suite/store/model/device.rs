//! One device: its storage, its clock and its windows, beside what the model says that it holds.

use super::attempt::Attempt;
use super::shelf::Shelf;
use super::tour::{self, Screens};
use crate::player::{open_store, Player, NOW};
use crate::store::copy_of;
use quadrille::testing::app::{Effect, Event, System};
use quadrille::testing::rules::{Date, Rng};
use quadrille::testing::store::Memory;
use quadrille::testing::ui::vec2;

pub const DAY: i64 = 86_400_000;
const MOST_WINDOWS: usize = 3;

pub struct Window {
    pub player: Player,
    /// The open game, as this window last saw it.
    pub table: Option<Attempt>,
}

#[derive(Clone)]
pub struct Backup {
    pub text: String,
    pub shelf: Shelf,
}

pub struct Device {
    pub memory: Memory,
    /// The true time.
    pub now: u64,
    pub clock_error: i64,
    /// The one in use is the last.
    pub windows: Vec<Window>,
    pub shelf: Shelf,
    /// What each fresh start has put aside.
    pub aside: Vec<Shelf>,
    pub rng: Rng,
}

impl Device {
    pub fn new(seed: u64, clock_error: i64) -> Self {
        let mut device = Self {
            memory: Memory::default(),
            now: NOW - DAY as u64 / 3,
            clock_error,
            windows: Vec::new(),
            shelf: Shelf::default(),
            aside: Vec::new(),
            rng: Rng::new(seed),
        };
        device.open_window();
        device
    }

    fn clock(&self) -> u64 {
        self.now.saturating_add_signed(self.clock_error)
    }

    pub fn today(&self) -> Date {
        Date::at(self.clock() / 1000, 0)
    }

    pub fn new_id(&mut self) -> u32 {
        self.rng.below(u32::MAX as usize) as u32
    }

    pub fn window(&mut self) -> &mut Window {
        self.windows.last_mut().unwrap()
    }

    /// The window in use. Its clock is the device's, and a second passes with each use.
    pub fn player(&mut self) -> &mut Player {
        self.now += 1000;
        let clock = self.clock();
        let player = &mut self.window().player;
        player.epoch = clock - (player.time * 1000.0) as u64;
        player
    }

    /// The window is tall enough to lay out every row of History.
    pub fn launch_on(&mut self, memory: Memory) -> Player {
        let system = System {
            reduced_motion: true,
            ..System::default()
        };
        let entropy = self.new_id().into();
        Player::launch(memory, vec2(400.0, 16_000.0), system, self.clock(), entropy)
    }

    pub fn open_window(&mut self) {
        let player = self.launch_on(self.memory.clone());
        self.windows.push(Window {
            player,
            table: None,
        });
        self.go(&[]);
    }

    /// Nothing is closed or flushed.
    pub fn kill(&mut self) {
        self.windows.clear();
        self.open_window();
    }

    pub fn go(&mut self, way: &[&str]) {
        self.window().table = None;
        tour::go(self.player(), way);
    }

    /// The player comes back to the window in use, which then shows what others have done.
    pub fn show(&mut self) {
        self.player().send(&[Event::Shown]);
        self.follow_table();
    }

    pub fn turn_to_other_window(&mut self) {
        self.player().send(&[Event::Hidden]);
        if self.windows.len() < MOST_WINDOWS && self.rng.below(self.windows.len()) == 0 {
            return self.open_window();
        }
        self.windows.rotate_left(1);
        self.show();
    }

    /// The open game goes on to a state that has been through its moves, or closes if it has none.
    fn follow_table(&mut self) {
        let Some(table) = self.window().table.take() else {
            return;
        };
        let games = self.shelf.games.iter();
        let states = Vec::from_iter(games.filter(|it| it.covers(&table)).cloned());
        if states.is_empty() {
            // If another state of it was kept, the rules let the window go on to that.
            return self.go(&[]);
        }
        self.sit_at_one_of(&states);
    }

    pub fn sit_at_one_of(&mut self, states: &[Attempt]) {
        let shown = self.player().game().record().clone();
        let Some(state) = states.iter().find(|it| *it.game.record() == shown) else {
            let records = Vec::from_iter(states.iter().map(|it| it.game.record()));
            panic!("the open game is {shown:?}, and not one of {records:?}");
        };
        self.window().table = Some(state.clone());
    }

    /// What a launch would show if the device were killed now. No window is disturbed.
    pub fn screens_after_kill(&mut self) -> Screens {
        Screens::of(&mut self.launch_on(copy_of(&self.memory)))
    }

    pub fn screens_in_window(&mut self) -> Screens {
        self.window().table = None;
        Screens::of(self.player())
    }

    pub fn check_window(&mut self) {
        self.screens_in_window().check(&self.shelf, self.today());
    }

    pub fn export(&mut self) -> Option<Backup> {
        self.go(&["You", "Settings", "Export"]);
        let effects = std::mem::take(&mut self.player().effects);
        effects.into_iter().find_map(|effect| match effect {
            Effect::Export { text, .. } => Some(Backup {
                text,
                shelf: self.shelf.clone(),
            }),
            _ => None,
        })
    }

    pub fn import(&mut self, backup: &Backup) {
        self.player()
            .send(&[Event::File(backup.text.clone().into())]);
        self.take_in(&backup.shelf);
        self.follow_table();
    }

    pub fn take_in(&mut self, other: &Shelf) {
        let mut store = open_store(&copy_of(&self.memory), 0);
        let mut keys = Vec::from_iter(store.games().map(|it| (it.entry.state.rank(), it.key)));
        keys.sort();
        let games = keys.iter().rev().filter_map(|&(_, key)| store.peek(key));
        let stored = Vec::from_iter(games.map(|it| it.0.record().clone()));
        let rank = |it: &Attempt| stored.iter().position(|record| record == it.game.record());
        self.shelf.import(other, rank);
    }

    pub fn start_afresh(&mut self) {
        self.go(&["You", "Players", "Start afresh", "Start afresh"]);
        self.aside.push(std::mem::take(&mut self.shelf));
        self.send_other_windows_home();
    }

    pub fn take_back(&mut self) {
        let Some(earlier) = self.aside.pop() else {
            return;
        };
        self.go(&["You", "Players", "Bring them back", "Bring them back"]);
        let meanwhile = std::mem::replace(&mut self.shelf, earlier);
        self.take_in(&meanwhile);
        self.send_other_windows_home();
    }

    fn send_other_windows_home(&mut self) {
        for window in &mut self.windows {
            window.player.send(&[Event::StorageChanged]);
            assert!(window.player.app.game().is_none(), "a game stays open");
            window.table = None;
        }
    }

    /// A backup is what you see.
    pub fn check_backup(&mut self) {
        let Some(backup) = self.export() else {
            let is_empty = !self.shelf.games.iter().any(Attempt::has_moves);
            return assert!(is_empty && self.shelf.facts.is_empty(), "no backup");
        };
        let mut newcomer = self.launch_on(Memory::default());
        newcomer.send(&[Event::File(backup.text.into())]);
        Screens::of(&mut newcomer).assert_same(&self.screens_in_window());
    }
}
