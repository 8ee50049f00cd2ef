//! The ways in which a game begins: from a mode, a level, a given board, a command or a record.

use super::dealer::{self, Dealing, Load};
use super::keys::{self, Field};
use super::{daily, refuse, reject, Checked, Date, Feature, Game, Judge, LevelId, LevelSpec, Mode};
use super::{quoted, Blueprint, Move, Options, Record, Result, Rules, Timeline, WrittenLevel};

/// Begins the deals that need more than one game's rules, from a mode, a blueprint and a seed. It
/// returns `None` for a mode that is not its own.
pub(crate) type Composer = fn(&Ruleset, &Mode, &str, u64) -> Option<Dealing>;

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
    pub(crate) can_be_raced: bool,
    classic: Options,
    free_keys: &'static str,
    board_keys: &'static str,
    pub(crate) level_keys: &'static str,
    levels: &'static str,
    recipes: &'static str,
    judge: Option<Judge>,
    composer: Option<Composer>,
    features: fn(&LevelSpec) -> Checked<Vec<Feature>>,
    plan: fn(&LevelSpec, Mode, u64, String) -> Checked<Dealing>,
    unproved: fn(&Blueprint, &Mode, u64) -> Checked<Box<dyn Game>>,
    setup: fn(&LevelSpec, u64) -> Checked<Box<dyn Game>>,
    load: Load,
}

impl Ruleset {
    pub const fn of<G: Rules>() -> Self {
        Self {
            name: G::NAME,
            move_bits: G::Move::BITS,
            rules_revision: G::REVISION,
            can_be_raced: G::CAN_BE_RACED,
            classic: G::CLASSIC,
            free_keys: G::FREE_KEYS,
            board_keys: G::BOARD_KEYS,
            level_keys: G::LEVEL_KEYS,
            levels: G::LEVELS,
            recipes: G::DAILY,
            judge: None,
            composer: None,
            unproved: dealer::unproved::<G>,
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

    pub(crate) const fn with_composer(mut self, composer: Composer) -> Self {
        self.composer = Some(composer);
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
            .begin_from(&theirs.mode, &theirs.blueprint, theirs.seed)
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
        self.begin_from(mode, "", seed)
    }

    /// Does as [`Ruleset::begin`] does, with the blueprint of an earlier game's head, so that a made
    /// level or a Medley is dealt again as that one was.
    pub fn begin_from(&self, mode: &Mode, blueprint: &str, seed: u64) -> Checked<Dealing> {
        if let Some(dealing) = self.composer.and_then(|it| it(self, mode, blueprint, seed)) {
            return Ok(dealing);
        }
        let plan = |spec: &LevelSpec, seed| (self.plan)(spec, mode.clone(), seed, String::new());
        match *mode {
            Mode::Made(_) | Mode::Surprise(_) => {
                self.begin_made(&self.read_blueprint(blueprint)?, mode, seed)
            }
            Mode::Free(options) => {
                let spec = LevelSpec {
                    options,
                    ..LevelSpec::default()
                };
                spec.takes_only(&format!("{} variant", self.free_keys))?;
                plan(&spec, seed)
            }
            Mode::Level(id) => match self
                .written_levels()
                .iter()
                .find(|level| level.id() == Some(id))
            {
                Some(level) => plan(&level.spec(self.level_keys)?, seed),
                None => reject!(NoSuchLevel(id.0)),
            },
            Mode::Daily(day) => {
                let spec = daily::recipe(
                    self.recipes,
                    day,
                    &[self.level_keys, self.board_keys].join(" "),
                )?;
                let dealing = plan(&spec, daily::seed(self.name, day))?;
                Ok(self
                    .judge
                    .into_iter()
                    .fold(dealing, |it, judge| it.judged(judge, self.load)))
            }
            Mode::Run | Mode::Given | Mode::Shared | Mode::Unknown(_) => reject!(NotDealt),
        }
    }

    /// Checks a level that is not on the map, and returns the search for its deal, not yet begun.
    /// The game gets the mode [`Mode::Given`].
    pub fn begin_level(&self, spec: &LevelSpec, seed: u64) -> Checked<Dealing> {
        spec.takes_only(self.level_keys)?;
        (self.plan)(spec, Mode::Given, seed, String::new())
    }

    /// Reads the first level of a file as a made level of this game.
    pub fn read_blueprint(&self, file: &str) -> Checked<Blueprint> {
        self.blueprint_of(
            &WrittenLevel::all(file)
                .into_iter()
                .next()
                .unwrap_or_default(),
        )
    }

    pub(crate) fn blueprint_of(&self, written: &WrittenLevel) -> Checked<Blueprint> {
        Blueprint::of(written, self.name, self.level_keys)
    }

    /// Returns the search for a deal of a made level that earns three stars.
    pub fn begin_made(&self, level: &Blueprint, mode: &Mode, seed: u64) -> Checked<Dealing> {
        (self.plan)(
            &level.checked_spec(self.level_keys)?,
            mode.clone(),
            seed,
            level.to_string(),
        )
    }

    /// Finds the faults of a made level that need no search.
    pub fn inspect(&self, level: &Blueprint) -> Checked<()> {
        let spec = LevelSpec {
            is_unproved: true,
            ..level.checked_spec(self.level_keys)?
        };
        (self.features)(&spec).map(drop)
    }

    /// Deals a made level at once, whether it can be won or not.
    pub fn deal_unproved(
        &self,
        level: &Blueprint,
        mode: &Mode,
        seed: u64,
    ) -> Checked<Box<dyn Game>> {
        (self.unproved)(level, mode, seed)
    }

    /// Reads the keys of a command, such as `level=3 seed=7`. Returns the mode that they ask for,
    /// and the seed if they name one.
    pub fn read_mode(&self, text: &str) -> Result<(Mode, Option<u64>)> {
        let (mut options, [mut day, mut seed, mut level, mut surprise]) =
            (Options::USUAL, [None, None, None, None]);
        let mut fields = options.fields();
        let own = [
            ("daily", &mut day),
            ("seed", &mut seed),
            ("level", &mut level),
            ("surprise", &mut surprise),
        ];
        fields.extend(own.map(|(key, value)| (key, Field::Text(value))));
        keys::read(
            text,
            &mut fields,
            &format!("daily seed level surprise {}", self.free_keys),
        )?;
        let mut keys = text
            .split_whitespace()
            .filter_map(|word| word.split('=').next());
        let mode = match (day, level, surprise) {
            (Some(day), ..) => match (day.parse::<Date>()?, keys.find(|&key| key != "daily")) {
                (day, None) => Mode::Daily(day),
                (_, Some(key)) => refuse!("the daily deal is the same for everyone, so it takes no other key, such as '{key}'"),
            },
            (_, Some(level), _) => match keys.find(|key| !["level", "seed"].contains(key)) {
                None => Mode::Level(self.read_level(&level)?),
                Some(key) => refuse!("a level has its own rules, so it takes no key but seed, not '{key}'"),
            },
            (.., Some(difficulty)) => match keys.find(|key| !["surprise", "seed"].contains(key)) {
                None => Mode::Surprise(keys::read_number("surprise", &difficulty, 1..=Mode::HARDEST_SURPRISE)?),
                Some(key) => refuse!("a surprise has its own rules, so it takes no key but seed, not '{key}'"),
            },
            (None, None, None) => Mode::Free(options),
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

pub(crate) fn read_seed(text: &str) -> Result<u64> {
    match text.parse() {
        Ok(seed) => Ok(seed),
        Err(_) => refuse!(
            "seed must be a whole number from 0 to {}, not {}",
            u64::MAX,
            quoted(text)
        ),
    }
}
