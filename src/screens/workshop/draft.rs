//! A draft that is open on a page. Every change is stored at once, so the pages need tell each other
//! nothing.

use crate::making::Kit;
use crate::rules::{Blueprint, LevelSpec, Mode, Size};
use crate::session::workshop::Level;
use crate::store::Store;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone)]
pub(super) struct OpenDraft {
    id: u64,
    pub level: Level,
    /// The level before and after the latest changes of size. The pages share it, so that a board
    /// which grows again gets its cells back, also after a look at it.
    resized: Rc<RefCell<Option<[LevelSpec; 2]>>>,
}

impl OpenDraft {
    /// Opens a level under an id. A new one is not stored until something is done with it.
    pub(super) fn new(id: u64, level: Level) -> Self {
        Self {
            id,
            level,
            resized: Rc::default(),
        }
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

    pub(super) fn resize(&mut self, store: &mut Store, size: Size) {
        let (kit, now) = (self.kit(), self.spec().clone());
        let earlier = self.resized.take().filter(|[_, after]| *after == now);
        let uncut = earlier.map_or(now, |[before, _]| before);
        self.change(store, |spec| {
            *spec = uncut.clone();
            kit.resize(spec, size);
        });
        self.resized.replace(Some([uncut, self.spec().clone()]));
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
