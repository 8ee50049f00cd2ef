//! Two stand-ins for players. Neither sees the seed or the tiles to come.

use quadrille::rules::blocks::Blocks;
use quadrille::rules::link::{Link, LinkMove};
use quadrille::rules::match3::Match3;
use quadrille::rules::{Log, Rng, Rules, Standing, Status, Timeline};

#[derive(Clone, Copy)]
pub enum Bot {
    /// Random legal moves.
    Casual,
    /// The move that looks best one move ahead.
    Careful,
}

pub trait Greedy: Rules {
    fn worth(&self, mv: Self::Move) -> i64;
}

impl Bot {
    /// Plays until the game is over or stuck: needing a shuffle counts as a loss.
    pub fn play<G: Greedy>(self, mut game: Timeline<G>, rng: &mut Rng) -> Standing {
        while game.standing().status == Status::Playing {
            let mut moves = game.now().moves();
            rng.shuffle(&mut moves);
            let mv = match self {
                Self::Casual => moves.pop(),
                Self::Careful => moves.into_iter().max_by_key(|&mv| game.now().worth(mv)),
            };
            game.play(mv.expect("a game in play has a move"))
                .expect("listed moves are legal");
        }
        game.standing().clone()
    }
}

/// The position after a move, with made-up refills.
fn imagined<G: Rules>(position: &G, mv: G::Move) -> G {
    let mut next = position.clone();
    next.play(mv, &mut Rng::new(0), &mut Log::off())
        .expect("listed moves are legal");
    next
}

impl Greedy for Link {
    /// Leaves the most pairs open, and likes to finish a kind.
    fn worth(&self, mv: LinkMove) -> i64 {
        let next = imagined(self, mv);
        let LinkMove::Pair(a, _) = mv else { return 0 };
        let finishes = !next.slots().values().contains(&self.slots()[a]);
        match next.pairs().len() as i64 {
            0 if next.pairs_left() > 0 => -1,
            open => open + 3 * i64::from(finishes),
        }
    }
}

impl Greedy for Match3 {
    /// Most progress on the goals, and specials.
    fn worth(&self, swap: Self::Move) -> i64 {
        let next = imagined(self, swap);
        next.promise() + 100_000 * i64::from(next.goals_met())
    }
}

impl Greedy for Blocks {
    /// Gets nearest to freeing the gems, and leaves room for the rest of the tray.
    fn worth(&self, placement: Self::Move) -> i64 {
        let next = imagined(self, placement);
        let homeless = next
            .tray()
            .pieces()
            .filter(|&(slot, _)| !next.has_room_for(slot))
            .count() as i64;
        match i64::from(next.field().gem_cost(&next.gem_cells())) {
            0 => i64::MAX,
            cost => -4 * cost - i64::from(next.field().count()) - 40 * homeless,
        }
    }
}
