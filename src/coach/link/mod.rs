//! The Link coach: the first move of a line that clears the board.

use super::{Coach, Opinion, Reason};
use crate::rules::link::{Link, LinkMove, Solver, Verdict};
use crate::rules::{Log, Rng, Rules};

/// In the solver's nodes.
const BUDGET: u64 = 12_000_000;
const SLICE: u64 = 1_500;

#[derive(Default)]
pub struct LinkCoach(Option<Thought>);

struct Thought {
    position: Link,
    played: Option<LinkMove>,
    solver: Solver,
    /// Set once the position is known to clear, while the solver looks at the played move.
    winning: Option<LinkMove>,
}

impl Coach for LinkCoach {
    type Game = Link;

    fn begin(&mut self, position: &Link, played: Option<LinkMove>) {
        self.0 = Some(Thought {
            position: position.clone(),
            played,
            solver: Solver::new(position),
            winning: None,
        });
    }

    fn step(&mut self) -> Option<Opinion<LinkMove>> {
        let Thought {
            position,
            played,
            solver,
            winning,
        } = self.0.as_mut()?;
        let verdict = solver.work(SLICE);
        if verdict.is_none() && solver.nodes() < BUDGET {
            return None;
        }
        let doomed = verdict == Some(Verdict::Dead);
        if let (None, Some(Verdict::Clears(line))) = (&winning, verdict) {
            *winning = line.first().copied();
            if let Some(other) = played.filter(|&played| Some(played) != *winning) {
                *solver = Solver::new(&after(position, other));
                return None;
            }
        }
        Some(match (*winning, solver.best_try()) {
            (Some(mv), _) => {
                let reason = if doomed {
                    Reason::plain("why.avoids-dead-end")
                } else {
                    explain(position, mv)
                };
                Opinion {
                    mv,
                    reason,
                    outlook: 1.0,
                    regret: if doomed { 1.0 } else { 0.0 },
                    doomed: false,
                }
            }
            (None, best_try) => {
                let key = match best_try {
                    None => "why.shuffle",
                    Some(_) if doomed => "why.dead-board",
                    Some(_) => "why.gets-furthest",
                };
                let mv = best_try.unwrap_or(LinkMove::Shuffle);
                let outlook = if doomed { 0.0 } else { 0.5 };
                Opinion {
                    mv,
                    reason: Reason::plain(key),
                    outlook,
                    regret: 0.0,
                    doomed,
                }
            }
        })
    }
}

fn after(position: &Link, mv: LinkMove) -> Link {
    let mut next = position.clone();
    let _ = next.play(mv, &mut Rng::new(0), &mut Log::off());
    next
}

/// For a move that is known to keep the board clearable.
fn explain(position: &Link, mv: LinkMove) -> Reason {
    let next = after(position, mv);
    let open = position.pairs().len();
    let is_last =
        matches!(mv, LinkMove::Pair(a, _) if !next.slots().values().contains(&position.slots()[a]));
    let open_next = next.pairs().len();
    if next.pairs_left() == 0 {
        Reason::plain("why.clears-board")
    } else if open == 1 {
        Reason::plain("why.only-pair")
    } else if open_next > open {
        Reason::with("why.opens-pairs", open_next)
    } else if is_last {
        Reason::plain("why.last-of-kind")
    } else {
        Reason::plain("why.stays-clearable")
    }
}
