//! The search for a winning line, for the dealer and the solver. Unlike a coach, it knows which
//! fruit will fall.

use super::{Item, Match3, Power, Swap};
use crate::rules::{refuse, sort_by_rank, HiddenState, Log, Result, Rules};

/// The widths of the beam searches that the solver tries in turn, until one finds a winning line.
const BEAM_WIDTHS: [usize; 3] = [1, 8, 64];
/// The effort that the solver may spend over all its searches. See [`Match3::effort_of_swap`].
const SOLUTION_BUDGET: u64 = 5_000_000;
/// The most moves in a line that the search for a win tries before it gives up.
pub(super) const LONGEST_LINE: u32 = 300;
/// The points that cost the search one more swap of its budget. A cascade that scores this much
/// takes about as long to compute as a plain swap.
const POINTS_A_SWAP: u64 = 1_000;
/// The work that the search reckons for each thing that a goal has still to collect, unless the
/// goal has an estimate of its own.
const WORK_PER_COUNT: i64 = 100;
/// The factor by which the search scales a goal's work in [`Match3::progress`], so that one whole
/// goal comes to 10,000.
const GOAL_SCALE: i64 = 100;
/// How much [`Match3::progress`] takes off for each layer of an obstacle, such as a lock or a
/// crate.
const HINDRANCE_PER_LAYER: i64 = 60;
const SPECIAL_FIREPOWER: i64 = 2;
const RAINBOW_FIREPOWER: i64 = 5;
/// The search values specials less once fewer moves than this are left to fire them.
const MOVES_TO_FIRE: u32 = 4;
const FIREPOWER_WEIGHT: i64 = 35;

impl Match3 {
    /// Returns roughly the time that trying a swap takes, in tenths of a microsecond. Each goal is
    /// measured anew, and a bee weighs every cell before it flies.
    pub fn effort_of_swap(&self) -> u64 {
        let squares = self.squares.values().iter();
        let bees = squares.filter(|it| matches!(it.item, Item::Fruit(_, Power::Bee)));
        let extras = self.quests().len() + bees.count() / 4;
        (self.squares.size().area() * (2 + extras) / 6) as u64
    }

    /// Returns how near the goals are, judged only by what is on show. It is zero at best, and a
    /// goal that is wholly undone takes off about 10,000. Each layer of an obstacle takes off a
    /// little more.
    pub fn progress(&self) -> i64 {
        let mut progress = 0;
        for quest in self.quests() {
            let work_left = match quest.target.goal().and_then(|goal| goal.work_left) {
                Some(work_left) => work_left(&self.squares),
                None => WORK_PER_COUNT * quest.left() as i64,
            };
            progress -= GOAL_SCALE * work_left / quest.need as i64;
        }
        for square in self.squares.values() {
            if let Some(piece) = square.top_piece() {
                progress -= HINDRANCE_PER_LAYER * i64::from(piece.layers());
            }
        }
        progress
    }

    /// Returns the worth of the specials on the board, multiplied by the moves that are left to
    /// fire them, up to `MOVES_TO_FIRE`.
    pub fn firepower(&self) -> i64 {
        let worth = self
            .squares
            .values()
            .iter()
            .map(|square| match square.item {
                Item::Rainbow => RAINBOW_FIREPOWER,
                item if item.is_special() => SPECIAL_FIREPOWER,
                _ => 0,
            });
        let moves = self.moves_left.unwrap_or(MOVES_TO_FIRE).min(MOVES_TO_FIRE);
        i64::from(moves) * worth.sum::<i64>()
    }

    /// Returns the value by which the search ranks a position, from the nearness of its goals and
    /// the specials on its board. Higher is better.
    pub fn promise(&self) -> i64 {
        self.progress() + FIREPOWER_WEIGHT * self.firepower()
    }
}

pub(super) fn solve(start: &Match3, hidden: &HiddenState<Match3>) -> Result<Vec<Swap>> {
    if !start.has_goals() {
        refuse!("only a level has a winning line: this game has no goals");
    }
    let mut budget = SOLUTION_BUDGET / start.effort_of_swap();
    match BEAM_WIDTHS
        .into_iter()
        .find_map(|width| winning_line(start, hidden, width, &mut budget))
    {
        Some(line) => Ok(line),
        None => refuse!("the search found no winning line within its budget"),
    }
}

/// Returns a line that meets the goals, or None if it finds none within the `budget`. It is a beam
/// search, which keeps the `width` most promising positions after each move. Each swap that it
/// tries is taken from the `budget`, and a long cascade counts as several.
pub(super) fn winning_line(
    start: &Match3,
    hidden: &HiddenState<Match3>,
    width: usize,
    budget: &mut u64,
) -> Option<Vec<Swap>> {
    let mut beam = vec![(start.clone(), Vec::new())];
    for depth in 0..LONGEST_LINE as usize {
        let mut children = Vec::new();
        for (position, line) in &beam {
            for swap in position.moves() {
                let mut child = position.clone();
                hidden
                    .after(depth)
                    .play(&mut child, swap, &mut Log::off())
                    .ok()?;
                if child.goals_met() {
                    return Some(extended(line, swap));
                }
                *budget = budget.checked_sub(1 + (child.score - position.score) / POINTS_A_SWAP)?;
                children.push((child.promise(), child, line, swap));
            }
        }
        sort_by_rank(&mut children, |(promise, ..)| -promise);
        children.truncate(width);
        beam = children
            .into_iter()
            .map(|(_, child, line, swap)| (child, extended(line, swap)))
            .collect();
        if beam.is_empty() {
            break;
        }
    }
    None
}

fn extended(line: &[Swap], swap: Swap) -> Vec<Swap> {
    let mut longer = line.to_vec();
    longer.push(swap);
    longer
}
