//! The ledger is the set of files that hold the facts. It keeps a cache of their tally, so that a
//! launch reads at most the volumes that have changed.

use super::{Fact, Results, Tally};
use crate::store::files::{Files, Listing};
use crate::store::journal::Journal;
use crate::store::lines::words;
use crate::store::volumes::{Extent, Volumes};
use crate::store::Entry;
use std::io;

pub(in crate::store) const KIND: &str = "results";
const CACHE_KIND: &str = "tally";
/// The word after `end` in the tally's cache. Raise it when results give the tally a new kind of
/// figure, so that an earlier release's cache is worked out again.
const CACHE_REVISION: &str = "2";
/// The tally's cache file is rewritten once more than this many lines have been added to it.
const SPARE_LINES: usize = 100;

pub(in crate::store) struct Ledger {
    volumes: Volumes,
    tally: Tally,
    /// The results that are in memory. They are all that the ledger holds if `is_whole` is set, and
    /// otherwise only those that have been met since the launch.
    results: Results,
    is_whole: bool,
    /// The number of files, from the first, that have been read on the way to being whole.
    loaded: usize,
    cache: Journal,
    /// The number of lines that the tally's cache file had when it was last written whole. It is
    /// `None` if the cache needs rewriting.
    cached_lines: Option<usize>,
    /// Whether the ledger may lack results without any sign of it. If so, they should be gathered
    /// again from the stored games.
    is_in_doubt: bool,
}

impl Ledger {
    /// Opens the ledger, which is the files of all results. It knows only what its cached tally
    /// says until it is refreshed.
    pub(crate) fn open(files: &Files) -> Self {
        let mut ledger = Self {
            volumes: Volumes::new(files, KIND, true),
            tally: Tally::default(),
            results: Results::default(),
            is_whole: false,
            loaded: 0,
            cache: Journal::cache(files, CACHE_KIND),
            cached_lines: None,
            is_in_doubt: false,
        };
        ledger.read_cache();
        ledger.is_in_doubt = ledger.cached_lines.is_none();
        ledger
    }

    /// Reads from the cache the tally's figures, and the size of each ledger file that they cover.
    /// The figures come first, so if the cache is cut short, no file is taken as read without them.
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
                ["end", CACHE_REVISION, _] => self.cached_lines = Some(index + 1),
                ["end", ..] => self.volumes.extents.iter_mut().for_each(|it| it.length = 0),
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

    /// Whether this name and length are those of a ledger file that has not changed since it was
    /// read.
    pub(crate) fn knows(&self, name: &str, length: u64) -> bool {
        self.volumes.knows(name, length)
    }

    /// Forgets how many lines each ledger file had, so that a shorter one is not taken for a loss.
    /// When another copy of such a file has turned up, the file may rightly have fewer lines than
    /// it had.
    pub(crate) fn expect_nothing(&mut self) {
        self.volumes
            .extents
            .iter_mut()
            .for_each(|extent| extent.lines = 0);
        self.cached_lines = None;
    }

    /// Reads the ledger's files that have changed into the results and the tally, and updates the
    /// cache.
    pub(crate) fn refresh(&mut self, listing: &Listing) -> io::Result<()> {
        let changed = self.volumes.changed(listing);
        // One changed volume is not worth rewriting the cache for: the last volume changes all the
        // time, and is quick to read again.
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

    /// Reads all of the ledger's files, unless that has already been done in this launch.
    pub(crate) fn load_all(&mut self) -> io::Result<()> {
        self.load_some(usize::MAX).map(drop)
    }

    /// Reads at most `count` of the files that [`Ledger::load_all`] would, and returns how many are
    /// left.
    pub(crate) fn load_some(&mut self, count: usize) -> io::Result<usize> {
        match self.is_whole {
            true => Ok(0),
            false => self.read_on(count),
        }
    }

    fn read_on(&mut self, count: usize) -> io::Result<usize> {
        for number in (self.loaded..self.volumes.extents.len()).take(count) {
            self.read_volume(number)?;
            self.loaded += 1;
        }
        let left = self.volumes.extents.len().saturating_sub(self.loaded);
        if left == 0 {
            self.is_whole = true;
            self.write_cache();
        }
        Ok(left)
    }

    /// Reads all of the ledger's files afresh, which also finds damage that has not changed a
    /// file's length.
    pub(crate) fn read_all(&mut self) -> io::Result<()> {
        self.loaded = 0;
        self.read_on(usize::MAX).map(drop)
    }

    pub(crate) fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Returns the results that are known. They are complete once [`Ledger::load_all`] has
    /// succeeded.
    pub(crate) fn results(&self) -> &Results {
        &self.results
    }

    /// Returns whether the ledger may have lost results since the last call, and clears that doubt.
    pub(crate) fn take_doubt(&mut self) -> bool {
        let has_met_loss = std::mem::take(&mut self.volumes.has_met_loss);
        std::mem::take(&mut self.is_in_doubt) || has_met_loss
    }

    /// Forgets the results in memory and reads the files again, so that any fact that they lack
    /// counts as news and can be written again.
    pub(crate) fn start_over(&mut self) -> io::Result<()> {
        self.results = Results::default();
        self.cached_lines = None;
        self.is_whole = false;
        self.read_all().inspect_err(|_| self.is_in_doubt = true)
    }

    /// Counts a game in play in the tally and the results, without writing anything. The game's own
    /// file holds its results in the meantime.
    pub(crate) fn count(&mut self, entry: &Entry) {
        self.tally.add(entry);
        self.results.add(entry);
    }

    fn learn(&mut self, fact: &Fact) -> bool {
        match fact {
            Fact::Result(entry) => self.tally.add(entry),
            Fact::Award(award) => self.tally.add_award(award),
            Fact::Built(world, pieces) => {
                self.tally.raise(format!("built {world}"), (*pieces).into())
            }
            Fact::Practice(practice) => self.tally.note_order(practice.order()),
            Fact::Seen(_) => {}
        }
        self.results.learn(fact)
    }

    /// Adds to the ledger and its tally those of the facts that tell something new, and returns
    /// them.
    pub(crate) fn record_news(&mut self, facts: impl IntoIterator<Item = Fact>) -> Vec<Fact> {
        let news = Vec::from_iter(facts.into_iter().filter(|fact| self.learn(fact)));
        self.write(&news);
        news
    }

    /// Writes these games' results to the ledger even if they are known, since they may have been
    /// counted without being written. A game with no results is skipped.
    pub(crate) fn record_results<'a>(&mut self, entries: impl IntoIterator<Item = &'a Entry>) {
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
        // The length is written as zero, so that the next launch reads this volume again. The
        // cache's marks do not include these facts.
        let line = format!("volume {number} 0 {}", self.volumes.extents[number].lines);
        let is_new_volume = self.volumes.extents.len() > volumes_before;
        if is_long || is_new_volume || !self.cache.append(&[line]) {
            self.cached_lines = None;
        }
        self.write_cache();
    }

    /// Waits until the results that were added to the ledger would outlast a power cut. Call this
    /// before removing a game's own file.
    pub(crate) fn sync(&self) {
        self.volumes.sync();
    }

    pub(crate) fn note_order(&mut self, order: u64) {
        if order > self.tally.order() {
            self.tally.note_order(order);
            self.cached_lines = None;
        }
    }

    /// Rewrites the tally's cache file if it is out of date.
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
        let lines = Vec::from_iter(
            marks
                .chain(extents)
                .chain([format!("end {CACHE_REVISION}")]),
        );
        let is_known = self.cache.is_current() || self.cache.read_bytes().is_ok();
        if is_known && (self.cache.is_newer || self.cache.rewrite(&lines)) {
            self.cached_lines = Some(lines.len());
        }
    }
}
