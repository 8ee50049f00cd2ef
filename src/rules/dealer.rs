//! The search for a fair deal, which is made one short attempt at a time.

use super::{
    mix, reject, supply_by_lot, Checked, Deal, Game, Head, Judge, Judging, LevelSpec, Mode,
};
use super::{
    pause, Blueprint, Move, Record, Result, Rules, Ruling, Steps, Timeline, DAILY_REVISION,
};
use std::future::Future;

/// The revision of the dealers. Raise it whenever a seed deals a different board or tray in free
/// play.
pub const DEALER_REVISION: u32 = 1;
/// The most attempts that the dealer makes at a daily deal before it gives up. The number is large
/// because, on a board with obstacles, most attempts fail at once, before any bot has played.
const DAILY_ATTEMPTS: u32 = 1_000;

/// The most attempts at a deal of a made level. The checker calls one fair only if far fewer do.
const MADE_ATTEMPTS: u32 = 400;
/// Every dealer keeps to a level's limit on moves for at least this many attempts.
const STRICT_ATTEMPTS: u32 = 16;

pub(super) type Load = fn(Record) -> Result<Box<dyn Game>>;
type Attempt = dyn FnMut() -> Checked<Option<Box<dyn Game>>>;

/// A search for a deal that is under way. Each step is short, so a slow device can keep drawing
/// between steps.
pub struct Dealing {
    /// The mode for which a deal is being searched, without any option that has its usual value.
    pub mode: Mode,
    attempt: Box<Attempt>,
}

impl Dealing {
    pub(super) fn new<G: Rules>(
        spec: &LevelSpec,
        mut mode: Mode,
        seed: u64,
        blueprint: String,
    ) -> Checked<Self> {
        let plan = match &mut mode {
            Mode::Free(options) => G::plan_free(options)?,
            Mode::Daily(_) => G::plan_daily(spec)?,
            _ => G::plan_level(spec)?,
        };
        let (dealt_mode, may_add_moves) = (mode.clone(), spec.may_add_moves);
        let (limit, mut attempts) = (spec.options.moves, 0..);
        let attempt = Box::new(move || {
            let attempt = attempts.next().unwrap_or_default();
            // Each attempt at a daily deal gets a seed of its own, because the luck after the
            // opening may be what made the last deal unfit.
            let (seed, attempt) = match dealt_mode {
                Mode::Daily(_) => (mix(seed, attempt.into()), 0),
                // So does a made level's, whose maker may have named every fruit.
                Mode::Made(_) | Mode::Surprise(_) if attempt == MADE_ATTEMPTS => {
                    reject!(NoFairDeal)
                }
                Mode::Made(_) | Mode::Surprise(_) => {
                    (mix(seed, attempt.into()), attempt % STRICT_ATTEMPTS)
                }
                _ => (seed, attempt),
            };
            let Some(deal) = G::deal(&plan, seed, attempt)? else {
                return Ok(None);
            };
            let has_added = |&limit: &u32| deal.opening.standing().moves_left > Some(limit);
            match limit.filter(has_added) {
                Some(limit) if !may_add_moves => reject!(NoWinIn(limit)),
                _ => {
                    let game = deal.start(&dealt_mode, seed, &blueprint)?;
                    // No dealer aims at a star for a score.
                    Ok(Some(game).filter(|it| !dealt_mode.has_own_level() || it.is_proved_fair()))
                }
            }
        });
        Ok(Self { mode, attempt })
    }

    /// Makes the search for a deal that `steps` finds.
    pub(crate) fn by(
        mode: &Mode,
        steps: impl Future<Output = Checked<Box<dyn Game>>> + 'static,
    ) -> Self {
        let mut steps = Steps::new(steps);
        let attempt = Box::new(move || steps.step().transpose());
        Self {
            mode: mode.clone(),
            attempt,
        }
    }

    /// Returns a search that has the judge's bots play each deal, and goes on until they have set
    /// medals for one. The search fails after [`DAILY_ATTEMPTS`] attempts.
    pub(super) fn judged(self, judge: Judge, load: Load) -> Self {
        let mut deal = self.attempt;
        let mut attempts = 0..DAILY_ATTEMPTS;
        let mut trial: Option<(Head, Judging)> = None;
        let attempt = Box::new(move || {
            let Some((head, judging)) = &mut trial else {
                if attempts.next().is_none() {
                    reject!(NoMedals);
                }
                trial = deal()?.map(|game| (game.record().head.clone(), judge(&*game)));
                return Ok(None);
            };
            match judging() {
                Some(Ruling::Medals(medals, line)) => {
                    (head.medals, head.line) = (Some(medals), line);
                    return Ok(load(Record::unplayed(head.clone())).ok());
                }
                Some(Ruling::Unfit) => trial = None,
                None => {}
            }
            Ok(None)
        });
        Self { attempt, ..self }
    }

    /// Does a little of the search for a deal. Returns the game once a deal has been found, `None`
    /// until then, and a fault if the dealer gives up.
    pub fn step(&mut self) -> Checked<Option<Box<dyn Game>>> {
        (self.attempt)()
    }

    /// Finds the deal within a longer piece of work, with a pause after each attempt.
    pub(crate) async fn arrive(mut self) -> Checked<Box<dyn Game>> {
        loop {
            let step = self.step()?;
            pause().await;
            if let Some(game) = step {
                return Ok(game);
            }
        }
    }

    pub fn finish(mut self) -> Checked<Box<dyn Game>> {
        loop {
            if let Some(game) = self.step()? {
                return Ok(game);
            }
        }
    }
}

pub(super) fn setup<G: Rules>(spec: &LevelSpec, seed: u64) -> Checked<Box<dyn Game>> {
    let mut opening = G::read(spec)?;
    if opening.wants_supply() {
        supply_by_lot(&mut opening, seed);
    }
    Deal::new(opening, Vec::new()).start(&Mode::Given, seed, "")
}

pub(super) fn unproved<G: Rules>(
    level: &Blueprint,
    mode: &Mode,
    seed: u64,
) -> Checked<Box<dyn Game>> {
    let spec = LevelSpec {
        is_unproved: true,
        ..level.checked_spec(G::LEVEL_KEYS)?
    };
    G::deal_unproved(&G::plan_level(&spec)?, seed)?.start(mode, seed, &level.to_string())
}

fn dealer_of(mode: &Mode) -> u32 {
    mode.day().map_or(DEALER_REVISION, |_| DAILY_REVISION)
}

impl Head {
    /// Whether the game was dealt by this release's dealer, so that this release would go on
    /// dealing it in the same way as the release that began it.
    pub fn is_of_this_dealer(&self) -> bool {
        self.dealer == dealer_of(&self.mode)
    }

    /// Whether a code with this head is believed only if dealing it again gives the same. A given
    /// board claims nothing, and a made level's line is checked as its code is opened.
    pub fn needs_dealing_again(&self) -> bool {
        self.mode != Mode::Given && !self.claims_fair_level()
    }

    /// Another release's trays may differ, so only this dealer's lines can be held to the claim.
    pub(crate) fn claims_fair_level(&self) -> bool {
        self.mode.has_own_level() && self.is_of_this_dealer()
    }

    /// Whether the game names a revision of the dealer that an earlier release really had.
    pub fn is_of_an_earlier_dealer(&self) -> bool {
        (1..dealer_of(&self.mode)).contains(&self.dealer)
    }

    /// Returns the opening's `key=value` words, by which a deal is identified. A daily sprint of
    /// 2048 is the same deal whether it ends as won or as lost, and stored results know it by the
    /// keys that format 2 gave it. Its keys here therefore always include `finish=lost`.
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

impl<G: Rules> Deal<G> {
    /// Starts a game from the deal. The deal is written as the head of a record and then read back, so
    /// the game that is played is exactly the one that its save will open.
    pub(crate) fn start(self, mode: &Mode, seed: u64, blueprint: &str) -> Checked<Box<dyn Game>> {
        Ok(Box::new(Timeline::<G>::unplayed(Head {
            game: G::NAME.into(),
            rules: G::REVISION,
            dealer: dealer_of(mode),
            seed,
            mode: mode.clone(),
            board: self.opening.board(),
            keys: self.opening.keys().trim().into(),
            medals: None,
            script: self.script,
            line: self.line.into_iter().map(Move::pack).collect(),
            blueprint: blueprint.into(),
        })?))
    }
}
