//! The search for a fair deal, which is made one short attempt at a time.

use super::{
    mix, reject, supply_by_lot, Checked, Deal, Game, Head, Judge, Judging, LevelSpec, Mode,
};
use super::{Move, Rules, Ruling, Timeline, DAILY_REVISION};

/// The revision of the dealers. Raise it whenever a seed deals a different board or tray in free
/// play.
pub const DEALER_REVISION: u32 = 1;
/// The most attempts that the dealer makes at a daily deal before it gives up. The number is large
/// because, on a board with obstacles, most attempts fail at once, before any bot has played.
const DAILY_ATTEMPTS: u32 = 1_000;

type Attempt = dyn FnMut() -> Checked<Option<Box<dyn Game>>>;

/// A search for a deal that is under way. Each step is short, so a slow device can keep drawing
/// between steps.
pub struct Dealing {
    /// The mode for which a deal is being searched, without any option that has its usual value.
    pub mode: Mode,
    open: fn(Head) -> Checked<Box<dyn Game>>,
    attempt: Box<Attempt>,
}

impl Dealing {
    pub(super) fn new<G: Rules>(spec: &LevelSpec, mut mode: Mode, seed: u64) -> Checked<Self> {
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
                _ => (seed, attempt),
            };
            let Some(deal) = G::deal(&plan, seed, attempt)? else {
                return Ok(None);
            };
            let has_added = |&limit: &u32| deal.opening.standing().moves_left > Some(limit);
            match limit.filter(has_added) {
                Some(limit) if !may_add_moves => reject!(NoWinIn(limit)),
                _ => start(deal, &dealt_mode, seed).map(Some),
            }
        });
        let open = open::<G>;
        Ok(Self {
            mode,
            open,
            attempt,
        })
    }

    /// Returns a search that has the judge's bots play each deal, and goes on until they have set
    /// medals for one. The search fails after [`DAILY_ATTEMPTS`] attempts.
    pub(super) fn judged(self, judge: Judge) -> Self {
        let (mut deal, open) = (self.attempt, self.open);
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
                    return open(head.clone()).map(Some);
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
    start(Deal::new(opening, Vec::new()), &Mode::Given, seed)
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

/// Starts a game from a deal. The deal is written as the head of a record and then read back, so
/// the game that is played is exactly the one that its save will open.
fn start<G: Rules>(deal: Deal<G>, mode: &Mode, seed: u64) -> Checked<Box<dyn Game>> {
    open::<G>(Head {
        game: G::NAME.into(),
        rules: G::REVISION,
        dealer: dealer_of(mode),
        seed,
        mode: mode.clone(),
        board: deal.opening.board(),
        keys: deal.opening.keys().trim().into(),
        medals: None,
        script: deal.script,
        line: deal.line.into_iter().map(Move::pack).collect(),
    })
}

fn open<G: Rules>(head: Head) -> Checked<Box<dyn Game>> {
    Ok(Box::new(Timeline::<G>::unplayed(head)?))
}
