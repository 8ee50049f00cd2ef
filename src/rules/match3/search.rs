//! Finding a winning line, with the tiles to come in view.

use super::{Item, Match3, Power, Swap};
use crate::rules::{sort_by_rank, Future, Log, Rules};

/// A search gives up on lines longer than this.
pub(super) const LONGEST_LINE: u32 = 300;

impl Match3 {
    /// How near the goals are, where 10,000 is one whole goal. It looks only at what is on show.
    pub fn progress(&self) -> i64 {
        let rows = i64::from(self.squares.size().rows);
        let mut progress = 0;
        for goal in self.goals.current(self.score) {
            let left = match goal.name {
                "crates" => self
                    .squares
                    .values()
                    .iter()
                    .map(|square| match square.item {
                        Item::Crate(hits) => 40 + 40 * i64::from(hits),
                        _ => 0,
                    })
                    .sum(),
                "cargo" => self
                    .squares
                    .iter()
                    .filter(|(_, square)| square.item == Item::Cargo)
                    .map(|(cell, _)| 20 + 80 * (rows - 1 - i64::from(cell.y)) / (rows - 1))
                    .sum(),
                _ => 100 * (goal.need - goal.have) as i64,
            };
            progress -= 100 * left / goal.need as i64;
        }
        let in_the_way = self
            .squares
            .values()
            .iter()
            .map(|square| match square.item {
                Item::Crate(hits) => 60 * i64::from(hits),
                _ => 60 * i64::from(square.locked),
            });
        progress - in_the_way.sum::<i64>()
    }

    /// The specials on the board, where a stripe counts 2.
    pub fn firepower(&self) -> i64 {
        let worth = self
            .squares
            .values()
            .iter()
            .map(|square| match square.item {
                Item::Fruit(_, Power::Row | Power::Column | Power::Bomb) => 2,
                Item::Rainbow => 5,
                _ => 0,
            });
        worth.sum()
    }
}

/// A beam search that keeps the `width` most advanced positions of each move.
pub(super) fn winning_line(
    start: &Match3,
    future: &Future<Match3>,
    width: usize,
) -> Option<Vec<Swap>> {
    let mut beam = vec![(start.clone(), Vec::new())];
    for depth in 0..LONGEST_LINE as usize {
        let mut children = Vec::new();
        for (position, line) in &beam {
            for swap in position.moves() {
                let mut child = position.clone();
                future
                    .after(depth)
                    .play(&mut child, swap, &mut Log::off())
                    .ok()?;
                if child.goals_met() {
                    return Some([line, &[swap][..]].concat());
                }
                let keeps = i64::from(child.moves_left.unwrap_or(u32::MAX).min(4));
                children.push((
                    child.progress() + 35 * keeps * child.firepower(),
                    child,
                    line,
                    swap,
                ));
            }
        }
        sort_by_rank(&mut children, |child| -child.0);
        children.truncate(width);
        beam = children
            .into_iter()
            .map(|(_, child, line, swap)| (child, [line, &[swap][..]].concat()))
            .collect();
    }
    None
}
