//! What the proof checker and the careful player need to know about Match 3.

use crate::coach::{Careful, Foresight, Provable};
use crate::rules::match3::{Match3, Swap};
use crate::rules::{Log, Rng, Rules, Status};

impl Provable for Match3 {
    fn hides_nothing(&self) -> bool {
        false
    }

    fn fingerprint(&self) -> u64 {
        crc32fast::hash(self.board().as_bytes()).into()
    }

    fn effort(&self) -> u64 {
        self.effort_of_swap()
    }

    fn has_succeeded(&self) -> bool {
        self.goals_met()
    }

    /// Returns the position after the swap's first wave. Only that wave is certain, since new fruit
    /// may join in after it.
    fn after(&self, swap: Swap) -> Self {
        self.after_first_wave(swap, &mut Log::off())
    }
}

impl Careful for Match3 {
    const FORESIGHT: Foresight = Foresight {
        candidates: 4,
        samples: 3,
        depth: 1,
    };

    /// Returns how good a swap looks after one made-up refill, where higher is better. It favours
    /// progress on the goals, or points if there are none, and specials left on the board.
    fn worth(&self, swap: Swap) -> i64 {
        if swap == Swap::SHUFFLE {
            return 0;
        }
        let next = self.imagine(swap, &mut Rng::new(0));
        let points = if self.has_goals() {
            0
        } else {
            next.plain_score()
        };
        next.promise() + points as i64 + 100_000 * i64::from(next.goals_met())
    }

    fn outlasts(&self, moves: u32) -> bool {
        !self.has_goals() && self.moves_left() > Some(moves)
    }

    /// A game of stages is never lost, but its aim is to last, so its end counts as a failure.
    fn outcome(&self) -> Option<bool> {
        match self.standing().status {
            _ if self.wants_supply() => None,
            Status::Playing => None,
            status => Some(status == Status::Won && self.climb().is_none()),
        }
    }
}
