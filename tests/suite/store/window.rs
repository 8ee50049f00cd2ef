//! One window on a store, as the model test drives it. Each change returns whether it was acknowledged as stored.

use crate::player::{open_store, NOW};
use quadrille::catalog;
use quadrille::rules::{Game, Record};
use quadrille::store::{code, Memory, Save, Stats, Step, Store};

pub struct Window {
    store: Store,
    save: Option<Save>,
}

/// What a launch finds for one game and mode.
#[derive(Debug, Default)]
pub struct Figures {
    pub played: u32,
    pub won: u32,
    pub best: u64,
}

impl Window {
    pub fn launch(memory: &Memory, entropy: u64) -> Self {
        Self {
            store: open_store(memory, entropy),
            save: None,
        }
    }

    pub fn game(&self) -> Option<&dyn Game> {
        self.save.as_ref().map(Save::game)
    }

    pub fn is_own(&self) -> bool {
        self.save.as_ref().is_some_and(|save| save.entry().counts())
    }

    pub fn leave(&mut self) -> bool {
        self.save
            .take()
            .into_iter()
            .for_each(|save| self.store.close(save));
        !self.store.is_behind()
    }

    pub fn start(&mut self, game: Box<dyn Game>) {
        self.leave();
        self.save = Some(self.store.start(game));
    }

    pub fn open(&mut self, code: &str) {
        self.leave();
        self.save = Some(
            self.store
                .start_opened(code::open(code, &catalog::rulesets()).unwrap()),
        );
    }

    /// The `n`th of the kept games, whichever window it is open in.
    pub fn look_at(&mut self, n: usize) {
        self.leave();
        self.store.refresh();
        let keys = self.keys();
        self.save = keys
            .get(n % keys.len().max(1))
            .and_then(|&key| self.store.load(key));
    }

    pub fn play(&mut self, mv: u32) -> bool {
        self.store
            .step(self.save.as_mut().unwrap(), Step::Play(mv))
            .unwrap();
        !self.store.is_behind()
    }

    pub fn undo(&mut self) {
        self.store
            .step(self.save.as_mut().unwrap(), Step::Undo)
            .unwrap();
    }

    pub fn set_clock(&mut self, days: i64) {
        self.store
            .set_time(NOW.saturating_add_signed(days * 86_400_000));
    }

    pub fn export(&mut self) -> Option<String> {
        self.store
            .export_with(self.save.as_ref())
            .ok()
            .map(|(text, _)| text)
    }

    pub fn import(&mut self, backup: &str) {
        // Storage may refuse it.
        let _ = self.store.import(backup.as_bytes());
    }

    fn keys(&self) -> Vec<u64> {
        self.store
            .latest_first()
            .into_iter()
            .map(|(key, _)| key)
            .collect()
    }

    pub fn records(&mut self) -> Vec<Record> {
        self.keys()
            .into_iter()
            .filter_map(|key| Some(self.store.peek(key)?.0.record().clone()))
            .collect()
    }

    pub fn figures(&mut self, game: &str) -> Figures {
        let results = self.store.results();
        let stats = Stats::of(results.iter().filter(|entry| entry.state.game == game));
        assert_eq!(
            stats.best,
            self.store.tally().top_score(game),
            "the tally and the results disagree"
        );
        Figures {
            played: stats.played,
            won: stats.won,
            best: stats.best,
        }
    }
}
