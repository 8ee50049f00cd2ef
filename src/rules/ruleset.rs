//! The ways in which a game begins: from a mode, a level, a given board, a command or a record.

use super::dealer::{self, Dealing};
use super::keys::{self, Field};
use super::{daily, refuse, reject, Checked, Date, Feature, Game, Judge, LevelId, LevelSpec, Mode};
use super::{quoted, Move, Options, Record, Result, Rules, Timeline, WrittenLevel};

/// One game's rules with their types forgotten. It begins and loads games for code that need not
/// know which game it is.
///
/// # Examples
///
/// ```
/// use quadrille::testing::rules::{link::Link, Ruleset};
///
/// let ruleset = Ruleset::of::<Link>();
/// let game = ruleset.deal("size=4x4 kinds=3", 7)?;
/// assert_eq!(game.board(), ruleset.deal("size=4x4 kinds=3", 7)?.board());
///
/// // Pairs cannot fill nine cells.
/// assert!(ruleset.deal("size=3x3", 7).is_err());
/// # Ok::<(), quadrille::testing::rules::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Ruleset {
    pub name: &'static str,
    pub move_bits: u32,
    pub rules_revision: u32,
    classic: Options,
    free_keys: &'static str,
    board_keys: &'static str,
    level_keys: &'static str,
    levels: &'static str,
    recipes: &'static str,
    judge: Option<Judge>,
    features: fn(&LevelSpec) -> Checked<Vec<Feature>>,
    plan: fn(&LevelSpec, Mode, u64) -> Checked<Dealing>,
    setup: fn(&LevelSpec, u64) -> Checked<Box<dyn Game>>,
    load: fn(Record) -> Result<Box<dyn Game>>,
}

impl Ruleset {
    pub const fn of<G: Rules>() -> Self {
        Self {
            name: G::NAME,
            move_bits: G::Move::BITS,
            rules_revision: G::REVISION,
            classic: G::CLASSIC,
            free_keys: G::FREE_KEYS,
            board_keys: G::BOARD_KEYS,
            level_keys: G::LEVEL_KEYS,
            levels: G::LEVELS,
            recipes: G::DAILY,
            judge: None,
            features: |spec| Ok(G::features(&G::plan_level(spec)?)),
            plan: Dealing::new::<G>,
            setup: dealer::setup::<G>,
            load: |record| Ok(Box::new(Timeline::<G>::load(record)?)),
        }
    }

    /// Adds the judge, which has bots play to set a daily deal's medals. Without a judge, daily
    /// deals have no medals.
    pub const fn with_judge(mut self, judge: Judge) -> Self {
        self.judge = Some(judge);
        self
    }

    /// Returns the mode that the window calls Classic.
    pub fn classic(&self) -> Mode {
        Mode::Free(self.classic)
    }

    /// Returns the levels in the map's order, as they are written. They have not been checked.
    pub fn written_levels(&self) -> Vec<WrittenLevel<'static>> {
        WrittenLevel::all(self.levels)
    }

    /// Returns the numbers of the levels, in the map's order. A level with a faulty heading is left
    /// out.
    pub fn levels(&self) -> Vec<LevelId> {
        self.written_levels()
            .iter()
            .filter_map(WrittenLevel::id)
            .collect()
    }

    /// Checks a written level, and lists what sets it apart from a plain board.
    pub fn features(&self, level: &WrittenLevel) -> Checked<Vec<Feature>> {
        (self.features)(&level.spec(self.level_keys)?)
    }

    /// Returns whether this release would deal exactly this game for the mode and seed that the
    /// game's record names. It deals the game again to tell, which can be slow.
    pub fn would_deal(&self, game: &dyn Game) -> bool {
        let theirs = &game.record().head;
        if theirs.mode.day().is_some() && !theirs.is_of_this_dealer() {
            return false;
        }
        let dealt = self
            .begin(&theirs.mode, theirs.seed)
            .and_then(Dealing::finish);
        dealt.is_ok_and(|dealt| {
            let ours = &dealt.record().head;
            (ours.rules, &ours.mode, ours.medals) == (theirs.rules, &theirs.mode, theirs.medals)
                && ours.deal_keys().eq(theirs.deal_keys())
                && dealt.deal_identity() == game.deal_identity()
        })
    }

    /// Checks a mode, and returns the search for its deal, not yet begun. A daily deal has a seed
    /// of its own, and ignores `seed`. A given, shared or unknown mode cannot be dealt, and gives a
    /// fault.
    pub fn begin(&self, mode: &Mode, seed: u64) -> Checked<Dealing> {
        match *mode {
            Mode::Free(options) => {
                let spec = LevelSpec {
                    options,
                    ..LevelSpec::default()
                };
                spec.takes_only(&format!("{} variant", self.free_keys))?;
                (self.plan)(&spec, mode.clone(), seed)
            }
            Mode::Level(id) => match self
                .written_levels()
                .iter()
                .find(|level| level.id() == Some(id))
            {
                Some(level) => (self.plan)(&level.spec(self.level_keys)?, mode.clone(), seed),
                None => reject!(NoSuchLevel(id.0)),
            },
            Mode::Daily(day) => {
                let spec = daily::recipe(
                    self.recipes,
                    day,
                    &[self.level_keys, self.board_keys].join(" "),
                )?;
                let dealing = (self.plan)(&spec, mode.clone(), daily::seed(self.name, day))?;
                Ok(self.judge.into_iter().fold(dealing, Dealing::judged))
            }
            Mode::Given | Mode::Shared | Mode::Unknown(_) => reject!(NotDealt),
        }
    }

    /// Checks a level that is not on the map, and returns the search for its deal, not yet begun.
    /// The game gets the mode [`Mode::Given`].
    pub fn begin_level(&self, spec: &LevelSpec, seed: u64) -> Checked<Dealing> {
        spec.takes_only(self.level_keys)?;
        (self.plan)(spec, Mode::Given, seed)
    }

    /// Reads the keys of a command, such as `level=3 seed=7`. Returns the mode that they ask for,
    /// and the seed if they name one.
    pub fn read_mode(&self, text: &str) -> Result<(Mode, Option<u64>)> {
        let (mut options, [mut day, mut seed, mut level]) = (Options::USUAL, [None, None, None]);
        let mut fields = options.fields();
        let own = [
            ("daily", &mut day),
            ("seed", &mut seed),
            ("level", &mut level),
        ];
        fields.extend(own.map(|(key, value)| (key, Field::Text(value))));
        keys::read(
            text,
            &mut fields,
            &format!("daily seed level {}", self.free_keys),
        )?;
        let mut keys = text
            .split_whitespace()
            .filter_map(|word| word.split('=').next());
        let mode = match (day, level) {
            (Some(day), _) => match (day.parse::<Date>()?, keys.find(|&key| key != "daily")) {
                (day, None) => Mode::Daily(day),
                (_, Some(key)) => refuse!("the daily deal is the same for everyone, so it takes no other key, such as '{key}'"),
            },
            (_, Some(level)) => match keys.find(|key| !["level", "seed"].contains(key)) {
                None => Mode::Level(self.read_level(&level)?),
                Some(key) => refuse!("a level has its own rules, so it takes no key but seed, not '{key}'"),
            },
            (None, None) => Mode::Free(options),
        };
        Ok((mode, seed.as_deref().map(read_seed).transpose()?))
    }

    fn read_level(&self, text: &str) -> Result<LevelId> {
        let highest = self.levels().into_iter().max();
        match keys::read_number("level", text, 1..=highest.map_or(0, |level| level.0)) {
            Ok(number) => Ok(LevelId(number)),
            Err(fault) => refuse!("that level does not exist: {fault}"),
        }
    }

    /// Deals the game that the keys of a command ask for, however long that takes. `seed` is used
    /// unless the keys name a seed.
    pub fn deal(&self, keys: &str, seed: u64) -> Result<Box<dyn Game>> {
        let (mode, named) = self.read_mode(keys)?;
        Ok(self.begin(&mode, named.unwrap_or(seed))?.finish()?)
    }

    /// Starts a game from exactly this board, and deals a first tray if Blocks is given none.
    /// `seed` is used unless the keys name a seed.
    pub fn setup(&self, board: &str, keys: &str, seed: u64) -> Result<Box<dyn Game>> {
        let spec = LevelSpec::read(board, keys, &format!("seed {}", self.board_keys))?;
        let named = keys
            .split_whitespace()
            .find_map(|word| word.strip_prefix("seed="));
        Ok((self.setup)(&spec, named.map_or(Ok(seed), read_seed)?)?)
    }

    pub fn load(&self, record: Record) -> Result<Box<dyn Game>> {
        (self.load)(record)
    }
}

fn read_seed(text: &str) -> Result<u64> {
    match text.parse() {
        Ok(seed) => Ok(seed),
        Err(_) => refuse!(
            "seed must be a whole number from 0 to {}, not {}",
            u64::MAX,
            quoted(text)
        ),
    }
}
