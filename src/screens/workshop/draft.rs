//! A draft that is open on a page. Every change is stored at once, so the pages need tell each other
//! nothing.

use crate::making::Kit;
use crate::rules::{Blueprint, LevelSpec, Mode};
use crate::session::workshop::Level;
use crate::store::Store;

#[derive(Clone)]
pub(super) struct OpenDraft {
    id: u64,
    pub level: Level,
}

impl OpenDraft {
    /// Opens a level under an id. A new one is not stored until something is done with it.
    pub(super) fn new(id: u64, level: Level) -> Self {
        Self { id, level }
    }

    pub(super) fn mode(&self) -> Mode {
        Mode::Made(self.id)
    }

    pub(super) fn kit(&self) -> &'static Kit {
        self.level.kind.maker.kit()
    }

    pub(super) fn blueprint(&self) -> &Blueprint {
        &self.level.blueprint
    }

    pub(super) fn spec(&self) -> &LevelSpec {
        &self.level.blueprint.spec
    }

    /// Changes the level. The stars and the line that went with it no longer hold, so they are dropped.
    pub(super) fn change(&mut self, store: &mut Store, change: impl FnOnce(&mut LevelSpec)) {
        let changed = self.blueprint().with(change);
        if changed != *self.blueprint() {
            let kit = self.kit();
            self.replace(
                store,
                changed.with(|spec| {
                    (spec.stars, spec.solution) = (None, None);
                    kit.tidy(spec);
                }),
            );
        }
    }

    pub(super) fn replace(&mut self, store: &mut Store, blueprint: Blueprint) {
        store.keep_draft(self.id, &blueprint.to_string());
        self.level.blueprint = blueprint;
    }

    pub(super) fn make_sure_is_stored(&mut self, store: &mut Store) {
        if !store.has_draft(self.id) {
            self.replace(store, self.blueprint().clone());
        }
    }

    /// Takes in what another page or window has stored.
    pub(super) fn reload(&mut self, store: &Store) {
        if let Some(level) = store
            .draft(self.id)
            .and_then(|it| Level::read(&it.text))
            .filter(|it| it.kind == self.level.kind)
        {
            self.level = level;
        }
    }
}
