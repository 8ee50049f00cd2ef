//! Drives the whole app with no window: by labels, touches and keys.

mod mind;
mod moves;
mod ways;

use mind::SteppedMind;
use quadrille::testing::app::{App, Effect, Event, Input, Output, System, Wake};
use quadrille::testing::catalog;
use quadrille::testing::rules::{Game, LevelId};
use quadrille::testing::store::{code, Memory, Store, Who};
use quadrille::testing::ui::{
    vec2, Control, Key, Language, Phase, Role, Strings, Touch, Vec2, LANGUAGES,
};
use std::time::{Duration, Instant};

/// Noon on 2026-12-25.
pub const NOW: u64 = 1_798_200_000_000;

pub fn open_store(memory: &Memory, entropy: u64) -> Store {
    open_store_at(NOW, memory, entropy)
}

fn open_store_at(now: u64, memory: &Memory, entropy: u64) -> Store {
    let storage = Box::new(memory.clone());
    Store::open_for(Who::Last, storage, catalog::rulesets(), now, entropy).unwrap()
}

/// What the window calls a level.
pub fn place_of(game: &str, level: u32) -> String {
    let campaign = catalog::find(game).unwrap().campaign();
    let stage = campaign.stage(LevelId(level)).unwrap();
    let world = Strings::new(0).get(&format!("world.{}", stage.world.name()));
    format!("{world} {}", stage.number)
}

pub struct Player {
    pub app: App,
    pub memory: Memory,
    pub time: f64,
    /// What the wall clock reads when `time` is zero.
    pub epoch: u64,
    pub size: Vec2,
    pub system: System,
    pub effects: Vec<Effect>,
    /// All that it has made, for a real window to be given the same.
    pub touches: Vec<Touch>,
    pub mind: SteppedMind,
    /// This is for benchmarks, which reset it.
    pub longest_frame: Duration,
}

impl Player {
    pub fn new() -> Self {
        Self::on(Memory::default(), vec2(360.0, 640.0), System::default())
    }

    pub fn on(memory: Memory, size: Vec2, system: System) -> Self {
        let entropy = memory
            .files
            .borrow()
            .values()
            .map(|file| file.len() as u64)
            .sum();
        Self::launch(memory, size, system, NOW, entropy)
    }

    pub fn launch(memory: Memory, size: Vec2, system: System, epoch: u64, entropy: u64) -> Self {
        let mind = SteppedMind::default();
        let mut app = App::new(open_store_at(epoch, &memory, entropy), entropy, mind.line());
        app.return_to_place(&system);
        let mut player = Self {
            app,
            memory,
            time: 0.0,
            epoch,
            size,
            system,
            effects: Vec::new(),
            touches: Vec::new(),
            mind,
            longest_frame: Duration::ZERO,
        };
        player.send(&[]);
        player
    }

    /// Relaunches with the mind on its real thread. This is for benchmarks, since a test must not
    /// depend on how fast it runs.
    #[allow(dead_code)]
    pub fn use_real_thread(&mut self) {
        let store = open_store_at(self.epoch, &self.memory, 1);
        self.app = App::new(
            store,
            1,
            Box::<quadrille::testing::platform::ThreadLine>::default(),
        );
        self.app.return_to_place(&self.system);
        self.send(&[]);
    }

    /// As after a kill: nothing is closed or flushed.
    pub fn relaunch(&mut self) {
        *self = Self::on(self.memory.clone(), self.size, self.system.clone());
    }

    /// One frame, a sixtieth of a second on.
    pub fn send(&mut self, events: &[Event]) {
        self.time += 1.0 / 60.0;
        let (wall_clock, start) = (self.wall_clock(), Instant::now());
        let output = self.app.frame(&Input {
            time: self.time,
            wall_clock,
            size: self.size,
            system: &self.system,
            events,
        });
        self.longest_frame = self.longest_frame.max(start.elapsed());
        self.effects.extend(output.effects.iter().cloned());
        self.mind.work();
    }

    pub fn wall_clock(&self) -> u64 {
        self.epoch
            .saturating_add_signed((self.time * 1000.0) as i64)
    }

    pub fn output(&self) -> &Output {
        self.app.output()
    }

    /// Lets time pass, with a frame at its end.
    pub fn pause(&mut self, seconds: f64) {
        self.time += seconds;
        self.send(&[]);
    }

    /// Runs frames until nothing moves.
    pub fn settle(&mut self) {
        for _ in 0..100_000 {
            if self.output().wake != Wake::NextFrame {
                return;
            }
            self.time += 0.05;
            self.send(&[]);
        }
        panic!("the app never came to rest");
    }

    /// Also waits for toasts to go.
    pub fn rest(&mut self) {
        self.settle();
        for _ in 0..40 {
            // Home also wakes at midnight, and a day's card on the hour.
            let Wake::At(time) = self.output().wake else {
                return;
            };
            if time > self.time + 600.0 {
                return;
            }
            self.time = time;
            self.send(&[]);
            self.settle();
        }
    }

    pub fn game(&self) -> &dyn Game {
        self.app.game().expect("a game is on the table")
    }

    pub fn last_move(&self) -> String {
        let game = self.game();
        game.move_text(game.record().moves[game.turn() - 1])
    }

    pub fn word(&self, key: &str) -> &'static str {
        thread_local! {
            static STRINGS: std::cell::RefCell<Strings> = Strings::new(0).into();
        }
        let language = Language::for_locale(self.output().language);
        STRINGS.with_borrow_mut(|strings| {
            if strings.language != language {
                *strings = Strings::new(language);
            }
            strings.get(key)
        })
    }

    /// The control whose label is `label`, or failing that begins with it.
    pub fn find(&self, label: &str) -> Option<&Control> {
        let controls = || {
            self.output()
                .controls
                .iter()
                .filter(|control| !matches!(control.role, Role::Heading | Role::Text))
        };
        controls()
            .rfind(|control| control.label == label)
            .or_else(|| {
                controls().find(|control| {
                    control
                        .label
                        .strip_prefix(label)
                        .is_some_and(|rest| rest.starts_with(','))
                })
            })
            .or_else(|| controls().find(|control| control.label.starts_with(label)))
    }

    pub fn shows(&self, text: &str) -> bool {
        self.output()
            .controls
            .iter()
            .any(|control| control.label.contains(text))
    }

    pub fn can_go_back(&self) -> bool {
        self.output().depth > 0
    }

    /// Whether no label holds `text`. The words must be among the game's English strings, so that
    /// the check cannot pass merely because they were reworded.
    #[track_caller]
    pub fn lacks(&self, text: &str) -> bool {
        let is_worded = |part: &str| LANGUAGES[0].entries().any(|it| it.1.contains(part.trim()));
        let mut parts = text.split(|c: char| c.is_ascii_digit() || ":,".contains(c));
        assert!(parts.all(is_worded), "no string says '{text}'");
        !self.shows(text)
    }

    /// Whether no button is labelled with the string of this key.
    pub fn lacks_button(&self, key: &str) -> bool {
        let words = self.word(key).split('{').next().unwrap();
        self.find(words).is_none()
    }

    /// In pixels.
    pub fn place(&self, label: &str) -> Vec2 {
        let labels = || {
            self.output()
                .controls
                .iter()
                .map(|control| &control.label)
                .collect::<Vec<_>>()
        };
        self.find(label)
            .unwrap_or_else(|| panic!("no '{label}' among {:?}", labels()))
            .visible
            .centre()
            * self.output().scale
    }

    pub fn cell(&self, cell: impl std::fmt::Display) -> Vec2 {
        self.place(&format!("{cell} "))
    }

    pub fn touch(&mut self, id: u64, phase: Phase, at: Vec2) {
        let touch = Touch { id, phase, at };
        self.touches.push(touch);
        self.send(&[Event::Touch(touch)]);
    }

    pub fn tap(&mut self, at: Vec2) {
        self.touch(1, Phase::Down, at);
        self.touch(1, Phase::Up, at);
    }

    pub fn drag(&mut self, id: u64, from: Vec2, to: Vec2) {
        self.touch(id, Phase::Down, from);
        self.touch(id, Phase::Move, from.lerp(to, 0.5));
        self.touch(id, Phase::Move, to);
        self.touch(id, Phase::Up, to);
    }

    /// Scrolls to a control, takes a moment to see it, taps it, and waits.
    pub fn press(&mut self, label: &str) {
        self.place(label);
        let id = self.find(label).map_or(0, |control| control.id);
        self.send(&[Event::Focus(id)]);
        self.pause(0.35);
        // Scrolling may have brought another control of that name.
        let same = self.output().controls.iter().find(|it| it.id == id);
        let place = same.map(|it| it.visible.centre() * self.output().scale);
        self.tap(place.unwrap_or_else(|| self.place(label)));
        self.settle();
    }

    pub fn press_word(&mut self, key: &str) {
        self.press(self.word(key));
    }

    pub fn key(&mut self, key: Key) {
        self.send(&[Event::Key(key)]);
    }

    /// Opens a game by way of its code, and so as a friend's.
    pub fn open(&mut self, game: &dyn Game) {
        self.send(&[Event::Open(code::of_game(
            game,
            &catalog::find(game.name()).unwrap().ruleset,
        ))]);
        self.settle();
        self.pause(0.35);
    }

    /// Opens a game as the player's own, which one from a code would not be.
    pub fn sit_down(&mut self, game: Box<dyn Game>) {
        let mut store = open_store(&self.memory, game.deal_identity());
        let key = store.start(game).key();
        store.set("place", &format!("{key:x}"));
        self.relaunch();
        self.settle();
        self.pause(0.35);
    }

    pub fn labels(&self) -> Vec<String> {
        self.output()
            .controls
            .iter()
            .map(|control| control.label.clone())
            .collect()
    }
}
