//! The Link coach: the first move of a line that clears the board, or that frees a rescue's animals.

mod goal;

use super::{Coach, Opinion, Reason};
use crate::rules::link::{key_colour, Link, LinkMove, Slot};
use crate::rules::{Log, Rng, Rules};
use goal::{Finding, Search};

#[derive(Default)]
pub struct LinkCoach(Option<Thought>);

struct Thought {
    position: Link,
    played: Option<LinkMove>,
    search: Search,
    /// Set once the position is known to win, while the search looks at the played move.
    winning: Option<LinkMove>,
}

impl Coach for LinkCoach {
    type Game = Link;

    fn begin(&mut self, position: &Link, played: Option<LinkMove>) {
        self.0 = Some(Thought {
            position: position.clone(),
            played: played.filter(|played| !matches!(played, LinkMove::Wait(_))),
            search: Search::for_stars(position),
            winning: None,
        });
    }

    fn step(&mut self) -> Option<Opinion<LinkMove>> {
        let Thought {
            position,
            played,
            search,
            winning,
        } = self.0.as_mut()?;
        let finding = search.step()?;
        if let (None, Finding::Wins(first)) = (&winning, finding) {
            *winning = first;
            if let Some(other) = played.filter(|&played| Some(played) != first) {
                *search = Search::for_win(&after(position, other));
                return None;
            }
        }
        let doomed = matches!(finding, Finding::Dead(_));
        Some(match (*winning, finding.first_move()) {
            (Some(mv), _) => {
                let (reason, regret) = match finding {
                    Finding::Wins(_) => (explain(position, mv), 0.0),
                    Finding::Dead(_) => (Reason::plain("why.avoids-dead-end"), 1.0),
                    Finding::NoWin(_) if position.is_rescue() => (explain(position, mv), 0.5),
                    Finding::NoWin(_) => (explain(position, mv), 0.0),
                };
                Opinion {
                    mv,
                    reason,
                    outlook: 1.0,
                    regret,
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

/// For a move that is known to keep a win in reach.
fn explain(position: &Link, mv: LinkMove) -> Reason {
    let LinkMove::Pair(a, b) = mv else {
        return Reason::plain("why.shuffle");
    };
    let tile = position.slots()[a];
    let next = after(position, mv);
    let open = position.pairs().len();
    let open_next = next.pairs().len();
    let ice = |position: &Link| position.slots().cells_where(Slot::is_frozen).len();
    let is_last = !next.slots().values().iter().any(|it| it.thawed() == tile);
    let chain = position.chain_wanted();
    if position.is_to_be_freed(tile) {
        Reason::plain("why.rescues")
    } else if next.pairs_left() == 0 {
        Reason::plain("why.clears-board")
    } else if open == 1 {
        Reason::plain("why.only-pair")
    } else if let Some(length) = chain.filter(|&it| position.leads_to_chain((a, b), it)) {
        Reason::with("why.chains", length)
    } else if tile.kind().and_then(key_colour).is_some() {
        Reason::plain("why.opens-gates")
    } else if ice(&next) < ice(position) {
        Reason::with("why.thaws", ice(position) - ice(&next))
    } else if position.is_rescue() {
        Reason::plain("why.towards-rescue")
    } else if open_next > open {
        Reason::with("why.opens-pairs", open_next)
    } else if is_last {
        Reason::plain("why.last-of-kind")
    } else {
        Reason::plain("why.stays-clearable")
    }
}
