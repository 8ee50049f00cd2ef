//! From keys such as `level=3 seed=7` to a game.

use super::keys::read_number;
use super::{
    mix, quoted, refuse, Date, Deal, Future, Game, Head, Keys, Level, Log, Move, Record, Result, Rules, Timeline,
};

/// Raised whenever a seed deals a different board or tray, so that results of two dealers are never compared.
pub const DEALER_REVISION: u32 = 1;

/// One game's ways to begin, for code that need not know which game it is.
#[derive(Clone, Copy)]
pub struct Kit {
    pub name: &'static str,
    pub move_bits: u32,
    levels: &'static str,
    begin: fn(&str, u64) -> Result<Dealing>,
    setup: fn(&str, &str, u64) -> Result<Box<dyn Game>>,
    load: fn(Record) -> Result<Box<dyn Game>>,
}

impl Kit {
    pub const fn of<G: Rules>() -> Self {
        Self {
            name: G::NAME,
            move_bits: G::Move::BITS,
            levels: G::LEVELS,
            begin: |keys, seed| Dealing::new::<G>(keys, seed, G::LEVELS),
            setup: setup::<G>,
            load: |record| Ok(Box::new(Timeline::<G>::load(record)?)),
        }
    }

    pub fn has_levels(&self) -> bool {
        !self.levels.is_empty()
    }

    pub fn level_count(&self) -> usize {
        Level::all(self.levels).len()
    }

    /// Checks `keys` and prepares a deal. `seed` serves unless the keys name one.
    pub fn begin(&self, keys: &str, seed: u64) -> Result<Dealing> {
        (self.begin)(keys, seed)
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

type Attempt = dyn Fn(u32) -> Result<Option<Box<dyn Game>>>;

/// A deal under way. Each step is short, so a slow device can keep drawing between them.
pub struct Dealing {
    pub mode: String,
    attempts: u32,
    attempt: Box<Attempt>,
}

impl Dealing {
    /// `levels` is the text of the level file to use.
    pub fn new<G: Rules>(keys: &str, seed: u64, levels: &str) -> Result<Self> {
        let mut keys = Keys::read(keys)?;
        let (plan, mode, seed) = if let Some(date) = keys.take("daily", str::parse::<Date>)? {
            if let Some(key) = keys.first_left() {
                refuse!("the daily deal is the same for everyone, so it takes no other key, such as {}", quoted(key));
            }
            let seed = G::NAME.bytes().fold(date.0 as u64, |seed, letter| mix(seed, letter.into()));
            (G::plan(None, &mut Keys::read(G::DAILY)?)?, format!("daily={date}"), seed)
        } else {
            let seed = take_seed(&mut keys, seed)?;
            match keys.take("level", |number| find_level::<G>(levels, number))? {
                Some((number, level)) => {
                    if let Some(key) = keys.first_left() {
                        refuse!("a level has its own rules, so it takes no key but seed, not {}", quoted(key));
                    }
                    (level.plan::<G>()?, format!("level={number}"), seed)
                }
                None => (G::plan(None, &mut keys)?, keys.finish()?, seed),
            }
        };
        let dealt_mode = mode.clone();
        let attempt =
            move |attempt| G::deal(&plan, seed, attempt)?.map(|deal| start(deal, &dealt_mode, seed)).transpose();
        Ok(Self { mode, attempts: 0, attempt: Box::new(attempt) })
    }

    pub fn step(&mut self) -> Result<Option<Box<dyn Game>>> {
        self.attempts += 1;
        (self.attempt)(self.attempts - 1)
    }

    pub fn finish(mut self) -> Result<Box<dyn Game>> {
        loop {
            if let Some(game) = self.step()? {
                return Ok(game);
            }
        }
    }
}

fn find_level<'a, G: Rules>(file: &'a str, number: &str) -> Result<(u32, Level<'a>)> {
    let mut levels = Level::all(file);
    if levels.is_empty() {
        refuse!("{} has no levels", G::NAME);
    }
    match read_number("level", number, 1..=levels.len() as u32) {
        Ok(number) => Ok((number, levels.swap_remove(number as usize - 1))),
        Err(error) => refuse!("that level does not exist: {error}"),
    }
}

fn take_seed(keys: &mut Keys, otherwise: u64) -> Result<u64> {
    let read = |text: &str| match text.parse() {
        Ok(seed) => Ok(seed),
        Err(_) => refuse!("seed must be a whole number from 0 to {}, not {}", u64::MAX, quoted(text)),
    };
    Ok(keys.take("seed", read)?.unwrap_or(otherwise))
}

fn setup<G: Rules>(board: &str, keys: &str, seed: u64) -> Result<Box<dyn Game>> {
    let mut keys = Keys::read(keys)?;
    let seed = take_seed(&mut keys, seed)?;
    let mut deal = Deal::new(G::read(board, &mut keys)?, Vec::new());
    keys.finish()?;
    if deal.opening.wants_supply() {
        let (supply, _) = deal.opening.supply(&Future { seed, turn: 0, deal: &deal })?;
        deal.opening.receive(&supply, &mut Log::off())?;
    }
    start(deal, "setup", seed)
}

/// Every game begins by loading its own record, so what is played is what a save will open.
fn start<G: Rules>(deal: Deal<G>, mode: &str, seed: u64) -> Result<Box<dyn Game>> {
    let head = Head {
        game: G::NAME.into(),
        dealer: DEALER_REVISION,
        seed,
        mode: mode.into(),
        board: deal.opening.board(),
        keys: deal.opening.keys().trim().into(),
        script: deal.script,
        line: deal.line.into_iter().map(Move::pack).collect(),
    };
    Ok(Box::new(Timeline::<G>::load(Record::unplayed(head))?))
}
