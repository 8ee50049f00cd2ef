//! From keys such as `level=3 seed=7` to a game.

use super::keys::read_number;
use super::level::{outlines, Outline};
use super::{
    daily, mix, quoted, refuse, Date, Deal, Game, Head, HiddenState, Judge, Judging, Keys, Level,
    LevelId, Log, Mode, Move, Record, Result, Rules, Ruling, Timeline, DAILY_REVISION,
};

/// Raised whenever a seed deals a different board or tray in free play.
pub const DEALER_REVISION: u32 = 1;
/// For a day. With obstacles, most attempts fail at once, before any bot has played.
const DAILY_ATTEMPTS: u32 = 1_000;

/// One game's ways to begin, for code that need not know which game it is.
///
/// # Examples
///
/// ```
/// use quadrille::rules::{link::Link, Ruleset};
///
/// let ruleset = Ruleset::of::<Link>();
/// let game = ruleset.deal("size=4x4 kinds=3", 7)?;
/// assert_eq!(game.board(), ruleset.deal("size=4x4 kinds=3", 7)?.board());
///
/// // Pairs cannot fill nine cells.
/// assert!(ruleset.deal("size=3x3", 7).is_err());
/// # Ok::<(), quadrille::rules::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Ruleset {
    pub name: &'static str,
    pub move_bits: u32,
    pub rules_revision: u32,
    classic: &'static str,
    levels: &'static str,
    judge: Option<Judge>,
    outlines: fn() -> Vec<Outline>,
    begin: fn(&str, u64) -> Result<Dealing>,
    setup: fn(&str, &str, u64) -> Result<Box<dyn Game>>,
    load: fn(Record) -> Result<Box<dyn Game>>,
}

impl Ruleset {
    pub const fn of<G: Rules>() -> Self {
        Self {
            name: G::NAME,
            move_bits: G::Move::BITS,
            rules_revision: G::REVISION,
            classic: G::CLASSIC,
            levels: G::LEVELS,
            judge: None,
            outlines: outlines::<G>,
            begin: |keys, seed| Dealing::new::<G>(keys, seed, G::LEVELS),
            setup: setup::<G>,
            load: |record| Ok(Box::new(Timeline::<G>::load(record)?)),
        }
    }

    /// Without a judge, a daily deal has no medals.
    pub const fn with_judge(mut self, judge: Judge) -> Self {
        self.judge = Some(judge);
        self
    }

    /// The window's usual free play.
    pub fn classic(&self) -> Mode {
        Mode::Free(self.classic.into())
    }

    /// In the map's order.
    pub fn levels(&self) -> Vec<LevelId> {
        Level::all(self.levels)
            .iter()
            .filter_map(Level::id)
            .collect()
    }

    /// In the map's order. This checks every level, so keep what it gives.
    pub fn outlines(&self) -> Vec<Outline> {
        (self.outlines)()
    }

    pub fn level_count(&self) -> usize {
        self.levels().len()
    }

    /// Whether this release deals just this game for the mode and seed that its record names.
    pub fn would_deal(&self, game: &dyn Game) -> bool {
        let theirs = &game.record().head;
        if theirs.mode.day().is_some() && !theirs.is_of_this_dealer() {
            return false;
        }
        let Ok(dealt) = self.deal(&theirs.mode.to_string(), theirs.seed) else {
            return false;
        };
        let ours = &dealt.record().head;
        ours.rules == theirs.rules
            && ours.mode == theirs.mode
            && ours.deal_keys().eq(theirs.deal_keys())
            && dealt.deal_identity() == game.deal_identity()
    }

    /// Checks `keys` and prepares a deal. `seed` serves unless the keys name one.
    pub fn begin(&self, keys: &str, seed: u64) -> Result<Dealing> {
        let dealing = (self.begin)(keys, seed)?;
        Ok(match self.judge.filter(|_| dealing.mode.day().is_some()) {
            Some(judge) => dealing.judged(judge, self.load),
            None => dealing,
        })
    }

    pub fn deal(&self, keys: &str, seed: u64) -> Result<Box<dyn Game>> {
        self.begin(keys, seed)?.finish()
    }

    /// Starts from exactly this board.
    pub fn setup(&self, board: &str, keys: &str, seed: u64) -> Result<Box<dyn Game>> {
        (self.setup)(board, keys, seed)
    }

    pub fn load(&self, record: Record) -> Result<Box<dyn Game>> {
        (self.load)(record)
    }
}

type Step = dyn FnMut() -> Result<Option<Box<dyn Game>>>;

/// A deal under way. Each step is short, so a slow device can keep drawing between them.
pub struct Dealing {
    pub mode: Mode,
    /// Whether it is free play from the seed that was offered, and so as new as that seed is.
    pub is_random: bool,
    step: Box<Step>,
}

impl Dealing {
    /// `levels` is the text of the level file to use.
    pub fn new<G: Rules>(keys: &str, seed: u64, levels: &str) -> Result<Self> {
        let offered_seed = seed;
        let Order { plan, mode, seed } = Order::<G>::read(keys, offered_seed, levels)?;
        let dealt_mode = mode.clone();
        let mut attempts = 0..;
        let step = move || {
            let attempt = attempts.next().unwrap_or_default();
            // A day's next attempt has other luck too, since that may be what made the last one unfit.
            let (seed, attempt) = match dealt_mode {
                Mode::Daily(_) => (mix(seed, attempt.into()), 0),
                _ => (seed, attempt),
            };
            G::deal(&plan, seed, attempt)?
                .map(|deal| start(deal, &dealt_mode, seed))
                .transpose()
        };
        let is_random = matches!(mode, Mode::Free(_)) && seed == offered_seed;
        Ok(Self {
            mode,
            is_random,
            step: Box::new(step),
        })
    }

    /// Deals on until the judge has set medals.
    fn judged(self, judge: Judge, load: fn(Record) -> Result<Box<dyn Game>>) -> Self {
        let mut deal = self.step;
        let mut attempts = 0..DAILY_ATTEMPTS;
        let mut trial: Option<(Head, Judging)> = None;
        let step = move || {
            let Some((head, judging)) = &mut trial else {
                if attempts.next().is_none() {
                    refuse!("no deal of this day could be given medals");
                }
                trial = deal()?.map(|game| (game.record().head.clone(), judge(&*game)));
                return Ok(None);
            };
            match judging() {
                Some(Ruling::Medals(medals, line)) => {
                    head.keys += &format!(" medals={medals}");
                    head.line = line;
                    return load(Record::unplayed(head.clone())).map(Some);
                }
                Some(Ruling::Unfit) => trial = None,
                None => {}
            }
            Ok(None)
        };
        Self {
            step: Box::new(step),
            ..self
        }
    }

    pub fn step(&mut self) -> Result<Option<Box<dyn Game>>> {
        (self.step)()
    }

    pub fn finish(mut self) -> Result<Box<dyn Game>> {
        loop {
            if let Some(game) = self.step()? {
                return Ok(game);
            }
        }
    }
}

/// What a deal's keys ask for.
struct Order<G: Rules> {
    plan: G::Plan,
    mode: Mode,
    seed: u64,
}

impl<G: Rules> Order<G> {
    fn read(keys: &str, offered_seed: u64, levels: &str) -> Result<Self> {
        let mut keys = Keys::read(keys)?;
        if let Some(date) = keys.take("daily", str::parse::<Date>)? {
            if let Some(key) = keys.first_left() {
                refuse!(
                    "the daily deal is the same for everyone, so it takes no other key, such as {}",
                    quoted(key)
                );
            }
            return Ok(Self {
                plan: daily::plan::<G>(date)?,
                mode: Mode::Daily(date),
                seed: daily::seed::<G>(date),
            });
        }
        let seed = take_seed(&mut keys, offered_seed)?;
        if let Some((id, level)) = keys.take("level", |number| find_level::<G>(levels, number))? {
            if let Some(key) = keys.first_left() {
                refuse!(
                    "a level has its own rules, so it takes no key but seed, not {}",
                    quoted(key)
                );
            }
            return Ok(Self {
                plan: level.plan::<G>()?,
                mode: Mode::Level(id),
                seed,
            });
        }
        let plan = G::plan(None, &mut keys)?;
        let mode = Mode::Free(keys.finish()?);
        Ok(Self { plan, mode, seed })
    }
}

fn find_level<'a, G: Rules>(file: &'a str, number: &str) -> Result<(LevelId, Level<'a>)> {
    let levels = Level::all(file);
    let Some(LevelId(highest)) = levels.iter().filter_map(Level::id).max() else {
        refuse!("{} has no levels", G::NAME)
    };
    let id = match read_number("level", number, 1..=highest) {
        Ok(number) => LevelId(number),
        Err(error) => refuse!("that level does not exist: {error}"),
    };
    match levels.into_iter().find(|level| level.id() == Some(id)) {
        Some(level) => Ok((id, level)),
        None => refuse!("that level does not exist: no level has the number {id}"),
    }
}

fn take_seed(keys: &mut Keys, otherwise: u64) -> Result<u64> {
    let read = |text: &str| match text.parse() {
        Ok(seed) => Ok(seed),
        Err(_) => refuse!(
            "seed must be a whole number from 0 to {}, not {}",
            u64::MAX,
            quoted(text)
        ),
    };
    Ok(keys.take("seed", read)?.unwrap_or(otherwise))
}

fn setup<G: Rules>(board: &str, keys: &str, seed: u64) -> Result<Box<dyn Game>> {
    let mut keys = Keys::read(keys)?;
    let seed = take_seed(&mut keys, seed)?;
    let mut deal = Deal::new(G::read(board, &mut keys)?, Vec::new());
    keys.finish()?;
    if deal.opening.wants_supply() {
        let (supply, _) = deal.opening.supply(&HiddenState {
            seed,
            turn: 0,
            deal: &deal,
        })?;
        deal.opening.receive(&supply, &mut Log::off())?;
    }
    start(deal, &Mode::Given, seed)
}

fn dealer_of(mode: &Mode) -> u32 {
    mode.day().map_or(DEALER_REVISION, |_| DAILY_REVISION)
}

impl Head {
    /// Whether this release would go on dealing it as the one that began it did.
    pub fn is_of_this_dealer(&self) -> bool {
        self.dealer == dealer_of(&self.mode)
    }

    /// Whether it names a dealer that an earlier release really had.
    pub fn is_of_an_earlier_dealer(&self) -> bool {
        (1..dealer_of(&self.mode)).contains(&self.dealer)
    }

    /// Its keys, with a daily sprint's ending left as format 2 had it. Such a day is one deal
    /// however it ends, and stored results know it by these keys.
    pub(super) fn deal_keys(&self) -> impl Iterator<Item = &str> {
        let is_daily = self.mode.day().is_some();
        let keys = self
            .keys
            .split(' ')
            .filter(move |key| !(is_daily && key.starts_with("finish=")));
        keys.flat_map(move |key| {
            let ending = (is_daily && key.starts_with("sprint=")).then_some("finish=lost");
            [Some(key), ending].into_iter().flatten()
        })
    }
}

/// Every game begins by loading its own record, so what is played is what a save will open.
fn start<G: Rules>(deal: Deal<G>, mode: &Mode, seed: u64) -> Result<Box<dyn Game>> {
    let head = Head {
        game: G::NAME.into(),
        rules: G::REVISION,
        dealer: dealer_of(mode),
        seed,
        mode: mode.clone(),
        board: deal.opening.board(),
        keys: deal.opening.keys().trim().into(),
        script: deal.script,
        line: deal.line.into_iter().map(Move::pack).collect(),
    };
    Ok(Box::new(Timeline::<G>::load(Record::unplayed(head))?))
}
