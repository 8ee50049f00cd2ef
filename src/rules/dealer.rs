//! Looking for a fair deal, one short attempt at a time.

use super::{
    mix, reject, supply_by_lot, Checked, Deal, Game, Head, Judge, Judging, LevelSpec, Mode,
};
use super::{Move, Rules, Ruling, Timeline, DAILY_REVISION};

/// Raised whenever a seed deals a different board or tray in free play.
pub const DEALER_REVISION: u32 = 1;
/// For a day. With obstacles, most attempts fail at once, before any bot has played.
const DAILY_ATTEMPTS: u32 = 1_000;

type Attempt = dyn FnMut() -> Checked<Option<Box<dyn Game>>>;

/// A deal under way. Each step is short, so a slow device can keep drawing between them.
pub struct Dealing {
    /// The mode that was asked for, with any option that has its usual value left unsaid.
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
            // A day's next attempt has other luck too, since that may be what made the last one unfit.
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

    /// Makes the dealing go on until the judge has set medals for a deal.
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

    /// Does a little of the work. It gives the game once one has been found.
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
