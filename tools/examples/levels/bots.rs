//! Stand-ins for players. None sees the seed or the tiles to come.

use quadrille::coach::{self, Coach};
use quadrille::rules::blocks::Blocks;
use quadrille::rules::link::{Link, LinkMove};
use quadrille::rules::match3::Match3;
use quadrille::rules::twenty48::Twenty48;
use quadrille::rules::{Direction, Log, Rng, Rules, Status, Timeline};

#[derive(Clone, Copy)]
pub enum Bot {
    /// Random legal moves.
    Casual,
    /// The move that looks best one move ahead.
    Careful,
    /// Follows every hint.
    Coach,
}

pub trait Greedy: Rules {
    type Coach: Coach<Game = Self>;

    fn worth(&self, mv: Self::Move) -> i64;
}

impl Bot {
    /// Plays until the game is over or stuck: needing a shuffle counts as a loss.
    pub fn play<G: Greedy>(self, mut game: Timeline<G>, rng: &mut Rng) -> Timeline<G> {
        let mut coach = G::Coach::default();
        while game.standing().status == Status::Playing {
            let mut moves = game.now().moves();
            rng.shuffle(&mut moves);
            let mv = match self {
                Self::Casual => moves.pop(),
                Self::Careful => moves.into_iter().max_by_key(|&mv| game.now().worth(mv)),
                Self::Coach => Some(coach.opinion(game.now(), None).mv),
            };
            game.play(mv.expect("a game in play has a move"))
                .expect("listed moves are legal");
        }
        game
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
    type Coach = coach::link::LinkCoach;

    /// Leaves the most pairs open, and likes to finish a kind. In a rescue, digging comes first.
    fn worth(&self, mv: LinkMove) -> i64 {
        let next = imagined(self, mv);
        let LinkMove::Pair(a, _) = mv else { return 0 };
        let tile = self.slots()[a];
        let finishes = !next.slots().values().iter().any(|it| it.thawed() == tile);
        let open = next.pairs().len() as i64;
        match next.standing().status {
            Status::Won => i64::MAX,
            Status::Stuck | Status::Lost => i64::MIN,
            Status::Playing => open + 3 * i64::from(finishes) - 4 * i64::from(next.digging_left()),
        }
    }
}

impl Greedy for Match3 {
    type Coach = coach::match3::Match3Coach;

    /// Most progress on the goals, and specials.
    fn worth(&self, swap: Self::Move) -> i64 {
        let next = imagined(self, swap);
        next.promise() + 100_000 * i64::from(next.goals_met())
    }
}

impl Greedy for Blocks {
    type Coach = coach::blocks::BlocksCoach;

    /// Gets nearest to the goals, and leaves room for the rest of the tray.
    fn worth(&self, placement: Self::Move) -> i64 {
        let next = imagined(self, placement);
        let homeless = next
            .tray()
            .pieces()
            .filter(|&(slot, _)| !next.has_room_for(slot))
            .count() as i64;
        match i64::from(next.sketch().cost()) {
            0 => i64::MAX,
            cost => -4 * cost - i64::from(next.field().count()) - 40 * homeless,
        }
    }
}

impl Greedy for Twenty48 {
    type Coach = coach::twenty48::Twenty48Coach;

    /// Merges and thaws the most, and brings the wanted tile nearest to its mark.
    fn worth(&self, direction: Direction) -> i64 {
        let next = imagined(self, direction);
        let standing = next.standing();
        let goals = standing.goals.iter();
        let progress: u64 = goals.map(|goal| 100 * goal.have / goal.need).sum();
        let distance = next.mark().map_or(0, |mark| {
            let cells = next.tiles().cells_where(|tile| tile == mark.tile);
            let nearest = cells.iter().map(|cell| cell.distance(mark.at)).min();
            nearest.unwrap_or(20)
        });
        match standing.status {
            Status::Won => i64::MAX,
            Status::Stuck | Status::Lost => i64::MIN,
            Status::Playing => {
                progress as i64 - 20 * next.tile_count() as i64 - 5 * i64::from(distance)
            }
        }
    }
}
