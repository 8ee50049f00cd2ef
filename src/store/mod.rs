//! The store keeps one player's games, results and settings, on top of a small storage interface.
//! `docs/formats.md` describes the files, and `docs/playing.md` gives the rules of what counts.
//!
//! | Part | Job |
//! |---|---|
//! | `files`, `journal`, `volumes` | writes that never fail, in files that show damage |
//! | `library` | the games and their moves |
//! | `results` | what the games have achieved, as a pure fold over facts |
//! | `help`, `trail`, `places`, `merge` | the rules, as pure functions |
//! | `legacy`, `intake` | earlier formats, and the copies that sync tools leave |
//!
//! [`Store`] joins these parts. It sees to it that the ledger has a game's results before the
//! game's file is removed.

pub(crate) mod code;

mod backup;
mod challenge;
mod drafts;
mod entry;
mod files;
mod finish;
mod ghost;
mod help;
mod household;
mod intake;
mod journal;
mod kept;
mod legacy;
mod library;
mod lines;
mod memory;
mod merge;
mod notice;
mod parcel;
mod places;
mod players;
mod playing;
mod profile;
mod reader;
mod results;
mod save;
mod starting;
mod storage;
mod trail;
mod upkeep;
mod volumes;

pub(crate) use backup::{decode, is_backup};
pub use backup::{BackupError, Imported};
pub use challenge::{Challenge, Opponent};
pub use drafts::Draft;
pub use entry::Entry;
pub(crate) use entry::{Category, Origin, State};
pub(crate) use finish::Finish;
pub use ghost::Ghost;
pub use help::{Circumstances, Help};
pub use household::Who;
pub(crate) use intake::NEWS;
pub(crate) use library::Listed;
pub(crate) use lines::{escaped, read_head, unescaped, write_head};
pub use memory::Memory;
pub use notice::Notice;
pub(crate) use places::{Found, Places};
pub(crate) use players::MOST_PLAYERS;
pub use playing::Change;
pub use results::Stats;
pub(crate) use results::{Mistake, Practice, Results, Tally};
pub use save::{Save, Step};
pub use storage::Storage;
#[cfg(not(any(target_arch = "wasm32", target_os = "android")))]
pub(crate) use {backup::MAX_BACKUP_BYTES, players::is_own_file};

use crate::rules::{mix, sort_by_key, Award, Peak, Ruleset};
use files::Files;
use library::Library;
use players::{Roster, Shelf};
use profile::Profile;
use results::{Fact, Ledger};
use std::cell::Cell;
use std::rc::Rc;

/// The latest time that the store accepts, in milliseconds since 1970, which is in the year 10889.
/// A clock that is past this is treated as showing this time.
const LATEST_TIME: u64 = 1 << 48;

pub struct Store {
    /// The files of all players on the device.
    device: Files,
    /// The files of the present player alone, since their last fresh start.
    files: Files,
    roster: Roster,
    shelf: Shelf,
    rulesets: Rc<[Ruleset]>,
    profile: Profile,
    library: Library,
    ledger: Ledger,
    /// The present time, in milliseconds since 1970.
    now: u64,
    id_source: Rc<Cell<u64>>,
}

impl Store {
    /// Opens the first player's store. `now` is in milliseconds since 1970. `entropy` seeds the ids
    /// of new games, so it must differ between windows.
    pub fn open(storage: Box<dyn Storage>, rulesets: Vec<Ruleset>, now: u64, entropy: u64) -> Self {
        Self::open_for(Who::First, storage, rulesets, now, entropy)
            .expect("there is always a first player")
    }

    /// Opens the store of the given player, who is added if they are new. It fails only for a name
    /// that is not an animal's, or that would be one player too many.
    pub fn open_for(
        who: Who,
        storage: Box<dyn Storage>,
        rulesets: Vec<Ruleset>,
        now: u64,
        entropy: u64,
    ) -> crate::rules::Result<Self> {
        let device = Files::new(storage);
        let (shelf, is_new) = who.shelf(&device)?;
        let shelf = if is_new {
            Who::First.shelf(&device)?.0
        } else {
            shelf
        };
        let mut store = Self::on(device, shelf, rulesets.into(), now, Rc::new(entropy.into()));
        if is_new {
            store.change_player(who, &[])?;
        }
        Ok(store)
    }

    fn on(
        device: Files,
        shelf: Shelf,
        rulesets: Rc<[Ruleset]>,
        now: u64,
        id_source: Rc<Cell<u64>>,
    ) -> Self {
        let files = device.with_prefix(shelf.prefix());
        let mut store = Self {
            roster: Roster::only(shelf),
            profile: Profile::new(&files),
            library: Library::open(&files, rulesets.clone()),
            ledger: Ledger::open(&files),
            now: now.min(LATEST_TIME),
            device,
            files,
            shelf,
            rulesets,
            id_source,
        };
        store.refresh();
        store
    }

    /// Opens a store for another shelf, which is one player's set of files, on the same device.
    fn at(&self, shelf: Shelf) -> Self {
        let (device, rulesets) = (self.device.clone(), self.rulesets.clone());
        Self::on(device, shelf, rulesets, self.now, self.id_source.clone())
    }

    pub fn set_time(&mut self, now: u64) {
        self.now = now.min(LATEST_TIME);
    }

    /// Returns the present time, in seconds since 1970.
    pub fn time(&self) -> u64 {
        self.now / 1000
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.files.take_notices()
    }

    /// Whether storage has refused a read or a write and not recovered since, so that changes may
    /// exist only in memory.
    pub fn is_behind(&self) -> bool {
        self.files.is_behind()
    }

    pub fn rulesets(&self) -> &[Ruleset] {
        &self.rulesets
    }

    pub fn setting(&self, key: &str) -> Option<&str> {
        self.profile.settings.get(key).map(String::as_str)
    }

    pub fn set(&mut self, key: &str, value: &str) {
        self.profile.set(key, value);
    }

    /// Returns the tally, which is what all the results add up to. This reads no file.
    pub fn tally(&self) -> &Tally {
        self.ledger.tally()
    }

    /// Returns every result. The first call in a launch reads the whole ledger.
    pub fn results(&mut self) -> &Results {
        let loaded = self.ledger.load_all().and_then(|()| self.count_games());
        self.files.reported(loaded);
        self.ledger.results()
    }

    /// Returns the recent games, and every game that fills a place such as Continue, a mode or a
    /// level. This reads no file.
    pub fn places(&self) -> Places<'_> {
        self.library.places()
    }

    /// Lists every game, in no particular order. The first call in a launch reads the whole
    /// archive.
    pub fn games(&mut self) -> impl Iterator<Item = Listed<'_>> {
        let loaded = self.library.load_all();
        self.files.reported(loaded);
        self.library.all()
    }

    /// Whether there are so many games, some thousands, that reading them all takes a while.
    pub(crate) fn has_long_history(&self) -> bool {
        const LONG: usize = 8;
        self.library.volume_count() >= LONG
    }

    /// Reads about a frame's worth of what [`Store::history`] needs. Returns the share that has been
    /// read, which is 1 also if storage refuses, since the caller will meet that error anyway.
    pub(crate) fn read_on(&mut self) -> f32 {
        const FILES_OF_EACH: usize = 6;
        let games = self.library.load_some(FILES_OF_EACH).unwrap_or(0);
        let results = self.ledger.load_some(FILES_OF_EACH).unwrap_or(0);
        let all = self.library.volume_count().max(results + 1);
        1.0 - games.max(results) as f32 / all as f32
    }

    /// Whether the player has upgraded, and has yet to be told what is new.
    pub(crate) fn has_news(&self) -> bool {
        self.setting(NEWS) == Some("due")
    }

    /// Lists every game that has a move in it, the latest first. This reads the archive and the
    /// ledger.
    pub fn history(&mut self) -> Vec<Listed<'_>> {
        let loaded = self.load_all();
        self.files.reported(loaded);
        let results = self.ledger.results();
        self.library.mark_packed(|deal| results.had_help_with(deal));
        let mut games =
            Vec::from_iter(self.library.all().filter(|game| game.entry.state.moves > 0));
        sort_by_key(&mut games, |game| {
            std::cmp::Reverse((game.entry.state.order, game.key))
        });
        games
    }

    /// Returns the entry of the game with this key. An archived game is sure to be found only after
    /// [`Store::games`] has listed it.
    pub fn entry(&self, key: u64) -> Option<&Entry> {
        self.library.find(key).map(|game| game.entry)
    }

    /// Grants and stores an achievement that no game's moves earn, unless the player has it
    /// already.
    pub fn award(&mut self, award: Award) {
        if !self.tally().has_award(award) {
            self.ledger.record_news([Fact::Award(award.name().into())]);
        }
    }

    /// Stores that a world's village has at least so many pieces.
    pub fn build(&mut self, world: &str, pieces: u8) {
        self.ledger.record_news([Fact::Built(world.into(), pieces)]);
    }

    /// Stores a figure on the way to an achievement, unless the player has reached as much before.
    pub fn note_peak(&mut self, peak: Peak, amount: u64) {
        if amount > self.tally().peak(peak) {
            let fact = Fact::Award(format!("{}={amount}", peak.name()));
            self.ledger.record_news([fact]);
        }
    }

    pub fn keep_practice(&mut self, facts: impl IntoIterator<Item = Practice>) {
        self.ledger
            .record_news(facts.into_iter().map(Fact::Practice));
    }

    /// Returns the `order` for something that happens now: the time in milliseconds, raised if need
    /// be to come after every game and all practice, even if the clock has been put back.
    pub fn next_order(&mut self) -> u64 {
        let latest = self.library.latest_order().max(self.tally().order());
        self.now.max(latest + 1)
    }

    /// Marks a game as the one that was played last, now and on this device. A friend's game that
    /// was taken off Home comes back there.
    fn stamp(&mut self, entry: &mut Entry) {
        let state = &mut entry.state;
        (state.order, state.tier, state.time) = (self.next_order(), 0, self.time());
        state.is_put_away = false;
    }

    fn fresh_id(&self) -> u64 {
        self.id_source.set(mix(self.id_source.get(), self.now));
        self.library.free_key(self.id_source.get(), |_| false)
    }
}
