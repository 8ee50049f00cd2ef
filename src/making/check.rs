//! The checker. It proves a level fair or impossible, and lets the bots set the moves and stars that
//! its maker has left out. All its budgets are counts, so every device gives the same verdict.

use super::trials::Trials;
use super::Maker;
use crate::coach::Proved;
use crate::rules::{
    joined, mix, pause, Blueprint, Checked, Condition, Fault, Game, Mode, Problem, Standing, Stars,
    Status, MOST_MADE_MOVES,
};
use std::ops::RangeInclusive;

/// The limit under which the careful bot, or a level's maker, shows how many moves a win takes.
pub(super) const GENEROUS_MOVES: u32 = 60;
/// The mode of a trial deal, which belongs to no draft.
const TRIAL: Mode = Mode::Made(0);
/// The dealer's attempts that one trial deal may take, and that the deals may take on average.
const MOST_ATTEMPTS: u32 = 40;
const USUAL_ATTEMPTS: u32 = 12;
/// The third star asks for a win as brisk as this percentage of the careful bot's.
const THREE_STAR_SHARE: u32 = 27;
/// If the dealer cannot win that briskly, it is given these percentages of the moves in turn.
const EASINGS: [u32; 3] = [100, 135, 400];
/// The most moves that a fixed level gets beyond its winning line.
const MOST_SPARE: u32 = 6;

/// What the checker is asked to aim for.
#[derive(Clone)]
pub struct Demand {
    /// The percentage of its games that the careful bot should win, where the bots set the moves.
    pub aim: u32,
    /// The number of trial deals, and of the careful bot's games.
    pub trials: u32,
    /// A level whose best win takes other moves than these is not wanted, and stays unknown.
    pub lengths: RangeInclusive<u32>,
    pub seed: u64,
}

impl Default for Demand {
    fn default() -> Self {
        Self {
            aim: 70,
            trials: 20,
            lengths: 1..=MOST_MADE_MOVES + 1,
            seed: 0,
        }
    }
}

impl Demand {
    fn seeds(&self, purpose: u64) -> impl Iterator<Item = u64> + '_ {
        (0..self.trials).map(move |trial| mix(mix(self.seed, purpose), trial.into()))
    }

    /// Returns the fewest moves that the bots leave to spare. A hard level leaves room for one slip.
    fn least_spare(&self) -> u32 {
        if self.aim > 50 {
            2
        } else {
            1
        }
    }

    fn longest(&self, most: u32) -> u32 {
        most.min(*self.lengths.end())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "one verdict exists at a time")]
pub enum Verdict {
    Fair(Fair),
    Impossible(Fault),
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fair {
    /// The level with its moves and stars, and with its winning line if it leaves nothing to chance.
    pub level: Blueprint,
    /// The percentage of its games that the careful bot won.
    pub careful: u32,
}

pub(super) async fn verdict(maker: &Maker, level: &Blueprint, demand: &Demand) -> Checked<Verdict> {
    let verdict = match maker.inspect(level) {
        Err(fault) => Err(fault),
        Ok(()) if maker.is_fixed(level) => by_search(maker, level, demand).await,
        Ok(()) => by_trial_deals(maker, level, demand).await,
    };
    match verdict {
        Ok(Some(fair)) => Ok(Verdict::Fair(fair)),
        Ok(None) => Ok(Verdict::Unknown),
        Err(fault) if fault.problem.is_proof() => Ok(Verdict::Impossible(fault)),
        Err(fault) => Err(fault),
    }
}

fn stars_for(spare: u32) -> Stars {
    Stars([spare.div_ceil(2), spare].map(Condition::Spare))
}

fn stars_for_chain(pairs: u8) -> Stars {
    Stars([Condition::NoShuffle, Condition::Chain(pairs)])
}

/// Returns how a game ends along a line, if that wins it with no shuffle and with any stars it has.
fn won_by(game: &dyn Game, line: &[u32]) -> Option<Standing> {
    let mut game = game.duplicate();
    line.iter().try_for_each(|&mv| game.play(mv)).ok()?;
    let end = game.standing().clone();
    let has_stars = end.stars.is_none() || end.stars_earned() == 3;
    (end.status == Status::Won && has_stars && !end.conduct.has_shuffled).then_some(end)
}

fn search(maker: &Maker, game: &dyn Game) -> Checked<Option<Vec<u32>>> {
    match (maker.craft.search)(game) {
        Proved::Wins(line) => Ok(Some(line)),
        Proved::Lost if Stars::demands(game.standing().stars).spare_moves > 0 => {
            Err(Problem::NoLineEarnsStars.into())
        }
        Proved::Lost => Err(Problem::NoLineWins.into()),
        Proved::Nothing => Ok(None),
    }
}

/// Checks a level that leaves nothing to chance. A line that comes with it, such as its maker's own
/// win, is tried before any search.
async fn by_search(maker: &Maker, level: &Blueprint, demand: &Demand) -> Checked<Option<Fair>> {
    let game = maker.ruleset.deal_unproved(
        &maker.with_moves(level, demand.longest(MOST_MADE_MOVES)),
        &TRIAL,
        0,
    )?;
    let given = level.spec.solution.as_ref().and_then(|text| {
        let line = text.split(',').map(|word| game.read_move(word).ok());
        line.collect::<Option<Vec<u32>>>()
            .filter(|line| won_by(&*game, line).is_some())
    });
    let found = if given.is_some() {
        given
    } else {
        search(maker, &*game)?
    };
    pause().await;
    let Some((end, line)) = found.and_then(|line| Some((won_by(&*game, &line)?, line))) else {
        return Ok(None);
    };
    let length = line.len() as u32;
    if !demand.lengths.contains(&length) {
        return Ok(None);
    }
    let mut level = level
        .with(|spec| spec.solution = Some(joined(line.iter().map(|&mv| game.move_text(mv)), ",")));
    let mut spare = end.conduct.spare_moves;
    if level.spec.options.moves.is_none() && (maker.kit().takes_moves)(&level.spec) {
        let needed = play_often(maker, &*game, demand)
            .await
            .moves_to_win(demand.aim)
            .unwrap_or(0);
        let least = demand
            .least_spare()
            .max(Stars::demands(level.spec.stars).spare_moves);
        spare = needed
            .saturating_sub(length)
            .min(MOST_SPARE)
            .max(least)
            .min(MOST_MADE_MOVES - length);
        level.spec.options.moves = Some(length + spare);
    }
    level.spec.stars.get_or_insert(match end.moves_left {
        Some(_) => stars_for(spare),
        None => stars_for_chain(end.conduct.longest_chain),
    });
    let game = maker
        .ruleset
        .begin_made(&level, &TRIAL, 0)?
        .arrive()
        .await?;
    let careful = play_often(maker, &*game, demand).await.share_won();
    Ok(Some(Fair { level, careful }))
}

async fn play_often(maker: &Maker, game: &dyn Game, demand: &Demand) -> Trials {
    let mut trials = Trials::new(maker);
    for seed in demand.seeds(0) {
        trials.play(game.duplicate(), seed).await;
    }
    trials
}

/// Checks a level whose deals differ. The boldest moves and stars that every trial deal meets stand.
async fn by_trial_deals(
    maker: &Maker,
    level: &Blueprint,
    demand: &Demand,
) -> Checked<Option<Fair>> {
    let mut candidates = match (maker.kit().takes_moves)(&level.spec) {
        true => with_limits(maker, level, demand).await,
        false => Vec::from([3, 2, 1].map(|pairs| {
            level.with(|spec| spec.stars = spec.stars.or(Some(stars_for_chain(pairs))))
        })),
    };
    candidates.dedup();
    for level in candidates {
        if let Some(careful) = careful_share(maker, &level, demand).await {
            return Ok(Some(Fair { level, careful }));
        }
    }
    if let Some(spec) = (maker.craft.loosened)(&level.spec) {
        let loosened = maker.with_moves(&Blueprint::nameless(level.game, spec), MOST_MADE_MOVES);
        search(maker, &*maker.ruleset.deal_unproved(&loosened, &TRIAL, 0)?)?;
    }
    Ok(None)
}

/// Returns the level with moves and stars that suit the careful bot's games, and then with easier ones.
async fn with_limits(maker: &Maker, level: &Blueprint, demand: &Demand) -> Vec<Blueprint> {
    let longest = demand.longest(GENEROUS_MOVES);
    let (open, mut trials) = (maker.with_moves(level, longest), Trials::new(maker));
    if level.spec.options.moves.is_none() || level.spec.stars.is_none() {
        for seed in demand.seeds(1) {
            match maker.ruleset.deal_unproved(&open, &TRIAL, seed) {
                Ok(game) => trials.play(game, seed).await,
                Err(_) => return Vec::new(),
            }
        }
    }
    let limit = open.spec.options.moves.unwrap_or(longest);
    let brisk = trials
        .moves_to_win(demand.aim * THREE_STAR_SHARE / 100)
        .unwrap_or(limit * 2 / 3)
        .max(1);
    let needed = trials.moves_to_win(demand.aim).unwrap_or(0);
    let is_choosy = *demand.lengths.start() > 1;
    if !demand.lengths.contains(&brisk) || is_choosy && trials.share_won() < demand.aim * 3 / 4 {
        return Vec::new();
    }
    let least = demand
        .least_spare()
        .max(Stars::demands(level.spec.stars).spare_moves);
    let eased = EASINGS.map(|share| {
        let par = (brisk * share).div_ceil(100).min(limit);
        level.with(|spec| {
            let moves = *spec
                .options
                .moves
                .get_or_insert(needed.max(par + least).min(MOST_MADE_MOVES));
            spec.stars.get_or_insert(stars_for(moves - par));
        })
    });
    eased
        .into_iter()
        .take(if is_choosy { 1 } else { EASINGS.len() })
        .collect()
}

/// Returns the percentage of trial deals that the careful bot wins, if each has a line to three stars.
async fn careful_share(maker: &Maker, level: &Blueprint, demand: &Demand) -> Option<u32> {
    let (mut deals, mut attempts_left) = (
        Vec::new(),
        MOST_ATTEMPTS.max(USUAL_ATTEMPTS * demand.trials),
    );
    for seed in demand.seeds(2) {
        let mut dealing = maker.ruleset.begin_made(level, &TRIAL, seed).ok()?;
        for attempt in 1.. {
            attempts_left = attempts_left
                .checked_sub(1)
                .filter(|_| attempt <= MOST_ATTEMPTS)?;
            let dealt = dealing.step().ok()?;
            pause().await;
            if let Some(game) = dealt {
                deals.push((game, seed));
                break;
            }
        }
    }
    let mut trials = Trials::new(maker);
    for (game, seed) in deals {
        trials.play(game, seed).await;
    }
    Some(trials.share_won())
}
