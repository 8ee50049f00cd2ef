//! Sets a level's moves and stars from how the bots fare.

use crate::bots::{Bot, Coached};
use crate::draft::Draft;
use crate::measure::deal;
use quadrille::testing::rules::{joined, Error, Move, Result, Rng, Status};
use std::ops::Range;

/// The limit under which the careful bot shows how many moves it needs.
const GENEROUS_LIMIT: u32 = 70;
/// Of the careful bot's wins, in percent.
const THREE_STAR_SHARE: usize = 27;
/// The share of a rescue's deals, in percent, that its `moves` lets through.
const USUAL_PARS: usize = 90;
/// Any other dealer must pass at least this share, or dealing would be slow.
const DEALS_PASSED: usize = 30;
const LEAST_SPARE: u32 = 2;
const NO_DEMANDS: &str = "0,0";

fn stars_for(spare: u32) -> String {
    format!("spare:{},spare:{spare}", spare.div_ceil(2))
}

/// `aim` is the careful bot's share of wins in percent, or for a 2048 puzzle the moves to spare.
pub fn tune<G: Coached>(draft: &Draft, aim: u32, seeds: Range<u64>) -> Result<Draft> {
    if G::NAME == "2048" || draft.value("pieces").is_some() {
        tune_puzzle::<G>(draft, aim)
    } else if G::NAME == "link" {
        tune_rescue::<G>(draft, aim as usize, seeds)
    } else {
        tune_limit::<G>(draft, aim as usize, seeds)
    }
}

/// What the careful bot did with one deal.
struct Trial {
    /// The length of the dealer's line.
    par: u32,
    /// Nothing if it lost.
    needed: Option<u32>,
}

fn trials<G: Coached>(draft: &Draft, seeds: Range<u64>) -> Result<Vec<Trial>> {
    let trial = |seed: u64| {
        let game = deal::<G>(&draft.text, draft.id, seed)?;
        let par = game.record().head.line.len() as u32;
        let end = Bot::Careful.play(game, &mut Rng::new(!seed));
        let is_won = end.standing().status == Status::Won;
        let needed = is_won.then_some(end.record().cursor as u32);
        Ok(Trial { par, needed })
    };
    seeds.map(trial).collect()
}

/// The value that this share of all, in percent, do not exceed. A loss exceeds any.
fn percentile(values: impl Iterator<Item = Option<u32>>, share: usize) -> Result<u32> {
    let mut values: Vec<Option<u32>> = values.collect();
    values.sort_by_key(|value| value.unwrap_or(u32::MAX));
    let most = 100 * values.iter().flatten().count() / values.len();
    values[(values.len() * share / 100).min(values.len() - 1)].ok_or(Error::new(format!(
        "the careful bot wins only {most}%, however many moves it has"
    )))
}

/// A rescue's limit follows each deal's par, so only the pairs to spare set how hard it is.
fn tune_rescue<G: Coached>(draft: &Draft, aim: usize, seeds: Range<u64>) -> Result<Draft> {
    let stars = stars_for(GENEROUS_LIMIT / 2);
    let trials = trials::<G>(
        &draft.with("moves", GENEROUS_LIMIT).with("stars", stars),
        seeds,
    )?;
    let over_par = trials
        .iter()
        .map(|it| Some(it.needed?.saturating_sub(it.par)));
    let spare = percentile(over_par, aim)?.max(LEAST_SPARE);
    let par = percentile(trials.iter().map(|it| Some(it.par)), USUAL_PARS)?;
    Ok(draft
        .with("moves", par + spare)
        .with("stars", stars_for(spare)))
}

/// The dealer passes only deals with a line of three stars, which are easier than others. So the
/// limit is set on deals that it has passed.
fn tune_limit<G: Coached>(draft: &Draft, aim: usize, seeds: Range<u64>) -> Result<Draft> {
    let generous = draft.with("moves", GENEROUS_LIMIT);
    let any = trials::<G>(&generous.with("stars", NO_DEMANDS), seeds.clone())?;
    let brisk = percentile(any.iter().map(|it| it.needed), aim * THREE_STAR_SHARE / 100)?;
    let least_par = percentile(any.iter().map(|it| Some(it.par)), DEALS_PASSED)?;
    let par = brisk.saturating_sub(1).max(least_par);
    let stars = stars_for(GENEROUS_LIMIT.saturating_sub(par));
    let passed = trials::<G>(&generous.with("stars", stars), seeds)?;
    let moves = percentile(passed.iter().map(|it| it.needed), aim)?.max(par + LEAST_SPARE);
    Ok(draft
        .with("moves", moves)
        .with("stars", stars_for(moves - par)))
}

/// The third star asks for as much as the coach achieves.
fn tune_puzzle<G: Coached>(draft: &Draft, spare: u32) -> Result<Draft> {
    let mut draft = draft.with("solution", "?").with("stars", NO_DEMANDS);
    let end = Bot::Coach.play(deal::<G>(&draft.text, draft.id, 0)?, &mut Rng::new(0));
    if end.standing().status != Status::Won {
        return Err(Error::new("it can be won, but the coach finds no way"));
    }
    let line = &end.record().moves;
    let mut left = end.standing().conduct.spare_moves;
    if draft.value("pieces").is_none() {
        left = spare.max(LEAST_SPARE);
        draft = draft.with("moves", line.len() as u32 + left);
    }
    if left < LEAST_SPARE {
        return Err(Error::new(format!(
            "the coach has only {left} pieces to spare: the stars need {LEAST_SPARE}"
        )));
    }
    let line = joined(line.iter().map(|&mv| G::Move::unpack(mv)), ",");
    Ok(draft.with("stars", stars_for(left)).with("solution", line))
}
