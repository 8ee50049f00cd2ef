//! Saves, the profile, codes and backups, over a small storage interface. `docs/formats.md` has the formats.

pub mod code;

mod backup;
mod entry;
mod journal;
mod lines;
mod profile;
mod save;
mod stats;
mod storage;

pub use backup::{Imported, MAX_BACKUP_BYTES};
pub use entry::{Entry, Help};
pub use save::Save;
pub use stats::Stats;
pub use storage::{Memory, Storage};

use crate::rules::{mix, Game, Kit};
use journal::Loaded;
use profile::Profile;
use std::collections::BTreeSet;
use std::io;

/// The latest games that stay playable. Best games, and each mode's game in progress, stay beyond it.
pub const HISTORY_LIMIT: usize = 500;

/// Something the player should hear of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// Storage refuses, for this reason. Told once until it works again.
    Refused(String),
    Resumed,
    Recovered {
        game: String,
        moves: usize,
    },
    Unreadable,
    ProfileRecovered,
    Newer,
    /// Another window changed the same game, so this one goes on as a copy.
    Forked,
}

pub struct Store {
    storage: Box<dyn Storage>,
    kits: Vec<Kit>,
    profile: Profile,
    /// The games that have a file.
    kept: BTreeSet<u64>,
    /// Games that were closed while storage refused them.
    stranded: Vec<Save>,
    notices: Vec<Notice>,
    refused: bool,
    /// Milliseconds since 1970.
    now: u64,
    id_source: u64,
}

impl Store {
    /// `entropy` must differ between windows.
    pub fn open(storage: Box<dyn Storage>, kits: Vec<Kit>, now: u64, entropy: u64) -> Self {
        let (profile, kept, stranded, notices) = Default::default();
        let mut store =
            Self { storage, kits, profile, kept, stranded, notices, refused: false, now, id_source: entropy };
        store.refresh();
        store
    }

    /// Takes in what other windows have stored, and games that the profile does not know of.
    pub fn refresh(&mut self) {
        let names = self.profile.reload(&mut *self.storage, &mut self.notices).and_then(|()| self.storage.list());
        match names {
            Ok(names) => self.kept = names.iter().filter_map(|name| save::id_of_file(name)).collect(),
            Err(error) => return self.report(Err(error)),
        }
        let unknown: Vec<u64> = self.kept.iter().copied().filter(|&id| self.profile.entry(id).is_none()).collect();
        for id in unknown {
            self.load(id);
        }
        self.flush_profile();
    }

    pub fn set_time(&mut self, now: u64) {
        self.now = now;
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.notices)
    }

    /// Whether something is waiting for storage to work again.
    pub fn is_behind(&self) -> bool {
        self.refused
    }

    pub fn kits(&self) -> &[Kit] {
        &self.kits
    }

    pub fn setting(&self, key: &str) -> Option<&str> {
        self.profile.settings.get(key).map(String::as_str)
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.profile.set(key, value);
        self.flush_profile();
    }

    /// Every game ever played, the latest first.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> + Clone {
        self.profile.entries.iter().rev()
    }

    /// Whether the game itself can be opened, and not just its figures.
    pub fn has(&self, id: u64) -> bool {
        self.kept.contains(&id) || self.stranded.iter().any(|save| save.entry.id == id)
    }

    /// The game last played, of one mode or of any.
    pub fn latest(&self, game: &str, mode: Option<&str>) -> Option<&Entry> {
        self.entries()
            .find(|entry| entry.game == game && mode.is_none_or(|mode| entry.mode == mode) && self.has(entry.id))
    }

    /// Stores a game that is new here. A deal that was played before counts as assisted.
    pub fn start(&mut self, game: Box<dyn Game>, help: Help) -> Save {
        let mut entry = Entry::new(self.fresh_id(), &*game);
        let was_seen = self.entries().any(|other| other.deal == entry.deal && other.moves > 0);
        entry.help = help.max(if was_seen { Help::Assisted } else { Help::None });
        let mut save = Save::new(entry, game);
        self.touch(&mut save);
        self.prune();
        save
    }

    /// Stores the game that a code held. Moves that came in it are not the player's own.
    pub fn start_opened(&mut self, code::Opened { game, rival }: code::Opened) -> Save {
        let help = if game.record().moves.is_empty() { Help::None } else { Help::Shared };
        let mut save = self.start(game, help);
        save.set_rival(rival);
        self.touch(&mut save);
        save
    }

    /// Takes over the moves that another window has made in an open game.
    pub fn catch_up(&mut self, save: &mut Save) {
        if let Some(stored) = (!save.is_dirty()).then(|| self.load(save.entry.id)).flatten() {
            *save = stored;
        }
    }

    /// Opens a game, mending its file if need be. What went wrong is left as a notice.
    pub fn load(&mut self, id: u64) -> Option<Save> {
        if let Some(i) = self.stranded.iter().position(|save| save.entry.id == id) {
            return Some(self.stranded.swap_remove(i));
        }
        let loaded = Save::load(&mut *self.storage, id, &self.kits).unwrap_or_else(|error| {
            self.report(Err(error));
            Loaded::Missing
        });
        let is_damaged = matches!(loaded, Loaded::Damaged(_));
        let mut save = match loaded {
            Loaded::Whole(save) | Loaded::Damaged(Some(save)) => save,
            other => {
                self.kept.remove(&id);
                match other {
                    Loaded::Newer => self.tell(Notice::Newer),
                    Loaded::Damaged(_) => self.tell(Notice::Unreadable),
                    _ => {}
                }
                return None;
            }
        };
        if is_damaged {
            self.tell(Notice::Recovered { game: save.entry.game.clone(), moves: save.game().turn() });
            self.write(&mut save);
        }
        if let Some(known) = self.profile.entry(id) {
            save.entry.absorb(known);
        }
        self.profile.put(save.entry.clone());
        self.flush_profile();
        Some(save)
    }

    /// A look at a game that leaves it where it is.
    pub fn peek(&mut self, id: u64) -> Option<Box<dyn Game>> {
        let save = self.load(id)?;
        let game = save.game().duplicate();
        self.stranded.extend(save.is_dirty().then_some(save));
        Some(game)
    }

    /// Stores what has happened in the game, and makes it the latest.
    pub fn touch(&mut self, save: &mut Save) {
        let latest = self.entries().next();
        if latest.is_none_or(|latest| latest.id != save.entry.id || save.entry.differs_notably(latest)) {
            self.stamp(save);
        }
        self.write(save);
        if !self.refused {
            for mut stranded in std::mem::take(&mut self.stranded) {
                self.write(&mut stranded);
                self.stranded.extend(stranded.is_dirty().then_some(stranded));
            }
        }
    }

    /// Brings the profile's figures for this game up to date, as before the app may be stopped.
    pub fn settle(&mut self, save: &mut Save) {
        if self.profile.entry(save.entry.id) != Some(&save.entry) {
            self.stamp(save);
        }
        self.write(save);
    }

    pub fn close(&mut self, mut save: Save) {
        self.settle(&mut save);
        if !save.is_dirty() {
            save.compact(&mut *self.storage);
        }
        self.stranded.extend(save.is_dirty().then_some(save));
    }

    fn stamp(&mut self, save: &mut Save) {
        // The order of games must hold even if the clock is set back.
        save.entry.touched = self.now.max(self.entries().next().map_or(0, |latest| latest.touched.saturating_add(1)));
        save.note_entry();
        self.profile.put(save.entry.clone());
    }

    fn write(&mut self, save: &mut Save) {
        let mut result = save.flush(&mut *self.storage);
        if matches!(result, Ok(false)) {
            save.fork(self.fresh_id());
            self.stamp(save);
            self.tell(Notice::Forked);
            result = save.flush(&mut *self.storage);
        }
        if matches!(result, Ok(true)) {
            self.kept.insert(save.entry.id);
        }
        let result = result.and_then(|_| self.profile.flush(&mut *self.storage, &mut self.notices));
        if result.is_ok() && std::mem::take(&mut self.refused) {
            self.tell(Notice::Resumed);
        }
        self.report(result);
    }

    fn flush_profile(&mut self) {
        let result = self.profile.flush(&mut *self.storage, &mut self.notices);
        self.report(result);
    }

    fn report(&mut self, result: io::Result<()>) {
        if let (Err(error), false) = (result, self.refused) {
            self.refused = true;
            self.tell(Notice::Refused(error.to_string()));
        }
    }

    fn tell(&mut self, notice: Notice) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    fn fresh_id(&mut self) -> u64 {
        self.id_source = mix(self.id_source, self.now);
        self.id_source
    }

    /// Removes a few files that the history has no more use for. Their figures stay in the profile.
    fn prune(&mut self) {
        for id in stats::expendable(self.entries(), &self.kept) {
            if self.storage.remove(&save::file_name(id)).is_ok() {
                self.kept.remove(&id);
            }
        }
    }
}
