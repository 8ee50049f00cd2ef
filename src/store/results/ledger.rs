//! The files that hold the facts, and a cache of their tally, so that a launch reads at most the
//! volumes that have changed.

use super::{Fact, Results, Tally};
use crate::store::files::{Files, Listing};
use crate::store::journal::Journal;
use crate::store::lines::words;
use crate::store::volumes::{Extent, Volumes};
use crate::store::Entry;
use std::io;

pub(in crate::store) const KIND: &str = "results";
const CACHE_KIND: &str = "tally";
/// The cache is written anew once this many lines have been added to it.
const SPARE_LINES: usize = 100;

pub(in crate::store) struct Ledger {
    volumes: Volumes,
    tally: Tally,
    /// All the facts if `is_whole`, and otherwise those that have been met since the launch.
    results: Results,
    is_whole: bool,
    cache: Journal,
    /// How many lines the cache had when it was written whole, or nothing if it must be.
    cached_lines: Option<usize>,
    /// Facts may be missing that nothing showed, so the games should be asked for their results.
    is_in_doubt: bool,
}

impl Ledger {
    /// It knows only what its cache says, until it is refreshed.
    pub fn open(files: &Files) -> Self {
        let mut ledger = Self {
            volumes: Volumes::new(files, KIND, true),
            tally: Tally::default(),
            results: Results::default(),
            is_whole: false,
            cache: Journal::cache(files, CACHE_KIND),
            cached_lines: None,
            is_in_doubt: false,
        };
        ledger.read_cache();
        ledger.is_in_doubt = ledger.cached_lines.is_none();
        ledger
    }

    /// The marks come first. So if the file is cut, no volume is taken as read without its marks.
    fn read_cache(&mut self) {
        let contents = self.cache.read().unwrap_or_default();
        for (index, line) in contents
            .lines
            .iter()
            .enumerate()
            .filter(|_| contents.damaged.is_none())
        {
            match words(line) {
                ["mark", value, name] => self.tally.raise(name.into(), value.parse().unwrap_or(0)),
                ["volume", number, extent] => self.read_extent(number, extent).unwrap_or_default(),
                ["end", ..] => self.cached_lines = Some(index + 1),
                _ => {}
            }
        }
    }

    fn read_extent(&mut self, number: &str, extent: &str) -> Option<()> {
        let [length, lines] = words(extent);
        let number = usize::from(number.parse::<u16>().ok()?);
        let extents = &mut self.volumes.extents;
        extents.resize(extents.len().max(number + 1), Extent::default());
        extents[number] = Extent {
            length: length.parse().ok()?,
            lines: lines.parse().ok()?,
        };
        Some(())
    }

    /// Whether this is a volume that has not changed since it was read.
    pub fn knows(&self, name: &str, length: u64) -> bool {
        self.volumes.knows(name, length)
    }

    /// Another copy of a volume has turned up, so this one may rightly have fewer lines than it had.
    pub fn expect_nothing(&mut self) {
        self.volumes
            .extents
            .iter_mut()
            .for_each(|extent| extent.lines = 0);
        self.cached_lines = None;
    }

    /// Takes in the volumes that have changed.
    pub fn refresh(&mut self, listing: &Listing) -> io::Result<()> {
        let changed = self.volumes.changed(listing);
        // The last volume changes all the time, and is quick to read again.
        if changed.len() > 1 {
            self.cached_lines = None;
        }
        let is_all = changed.len() == self.volumes.extents.len();
        changed
            .into_iter()
            .try_for_each(|number| self.read_volume(number))?;
        self.is_whole |= is_all;
        self.write_cache();
        Ok(())
    }

    fn read_volume(&mut self, number: usize) -> io::Result<()> {
        for line in self.volumes.read(number)? {
            Fact::read(&line)
                .iter()
                .for_each(|fact| _ = self.learn(fact));
        }
        Ok(())
    }

    /// Reads every volume, once in a launch.
    pub fn load_all(&mut self) -> io::Result<()> {
        if !self.is_whole {
            self.read_all()?;
        }
        Ok(())
    }

    /// Reads every volume afresh, which finds any damage that has kept a volume's length.
    pub fn read_all(&mut self) -> io::Result<()> {
        (0..self.volumes.extents.len()).try_for_each(|number| self.read_volume(number))?;
        self.is_whole = true;
        self.write_cache();
        Ok(())
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// They are complete once [`Ledger::load_all`] has succeeded.
    pub fn results(&self) -> &Results {
        &self.results
    }

    /// Whether facts may have gone missing since this was last asked.
    pub fn take_doubt(&mut self) -> bool {
        let has_met_loss = std::mem::take(&mut self.volumes.has_met_loss);
        std::mem::take(&mut self.is_in_doubt) || has_met_loss
    }

    /// Forgets all that the files do not say, so that whatever they lack is news again.
    pub fn start_over(&mut self) -> io::Result<()> {
        self.results = Results::default();
        self.cached_lines = None;
        self.is_whole = false;
        self.read_all().inspect_err(|_| self.is_in_doubt = true)
    }

    /// Counts a game in play, whose own file holds its results for now.
    pub fn count(&mut self, entry: &Entry) {
        self.tally.add(entry);
        self.results.add(entry);
    }

    fn learn(&mut self, fact: &Fact) -> bool {
        match fact {
            Fact::Result(entry) => self.tally.add(entry),
            Fact::Award(award) => self.tally.add_award(award),
            Fact::Practice(practice) => self.tally.note_order(practice.order()),
            Fact::Seen(_) => {}
        }
        self.results.learn(fact)
    }

    /// Writes those of the facts that are news, and gives them.
    pub fn record_news(&mut self, facts: impl IntoIterator<Item = Fact>) -> Vec<Fact> {
        let news = Vec::from_iter(facts.into_iter().filter(|fact| self.learn(fact)));
        self.write(&news);
        news
    }

    /// Writes these games' results, which it may have counted already.
    pub fn record_results<'a>(&mut self, entries: impl IntoIterator<Item = &'a Entry>) {
        let entries = entries.into_iter().filter(|entry| entry.has_results);
        let facts = Vec::from_iter(entries.cloned().map(Fact::Result));
        facts.iter().for_each(|fact| _ = self.learn(fact));
        self.write(&facts);
    }

    fn write(&mut self, facts: &[Fact]) {
        let volumes_before = self.volumes.extents.len();
        let numbers = self
            .volumes
            .add(&Vec::from_iter(facts.iter().map(Fact::write)));
        let Some(&number) = numbers.last() else {
            return;
        };
        let is_long = self
            .cached_lines
            .is_none_or(|lines| self.cache.lines > lines + SPARE_LINES);
        // The length is left out, since the cache's marks do not have these facts.
        let line = format!("volume {number} 0 {}", self.volumes.extents[number].lines);
        let is_new_volume = self.volumes.extents.len() > volumes_before;
        if is_long || is_new_volume || !self.cache.append(&[line]) {
            self.cached_lines = None;
        }
        self.write_cache();
    }

    /// Waits until the facts would outlast a power cut, before a game's own file goes.
    pub fn sync(&self) {
        self.volumes.sync();
    }

    pub fn note_order(&mut self, order: u64) {
        if order > self.tally.order() {
            self.tally.note_order(order);
            self.cached_lines = None;
        }
    }

    /// Writes the cache anew, if it needs that.
    fn write_cache(&mut self) {
        let is_due = self.cached_lines.is_none() || self.volumes.has_met_loss;
        if !is_due || self.volumes.extents.is_empty() {
            return;
        }
        let marks = self
            .tally
            .marks()
            .map(|(name, value)| format!("mark {value} {name}"));
        let extents = self.volumes.extents.iter().enumerate();
        let extents =
            extents.map(|(number, it)| format!("volume {number} {} {}", it.length, it.lines));
        let lines = Vec::from_iter(marks.chain(extents).chain(["end".into()]));
        let is_known = self.cache.is_current() || self.cache.read_bytes().is_ok();
        if is_known && (self.cache.is_newer || self.cache.rewrite(&lines)) {
            self.cached_lines = Some(lines.len());
        }
    }
}
