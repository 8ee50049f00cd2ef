//! Turns a search's opinion into advice that has been checked against the rules. This is where the
//! position is taken out of its game, so that the seed never reaches a coach.

use super::chance::{self, Outcomes};
use super::claim::Rival;
use super::proof::{prove, Proved};
use super::{medals, Aim, Careful, Claim, Coach, Explained, Ground, MoveOf, Opinion};
use super::{Prospect, Provable, Shortfall, AS_GOOD};
use crate::rules::{Cell, Game, Move, Rng, Rules};
use nanoserde::{DeBin, SerBin};

/// The most effort that one proof may spend, in the units of [`Provable::effort`]: as a rule, and in a review.
const PROOF_BUDGETS: [u64; 2] = [800_000, 400_000];
/// The most effort spent on proving that a tempting move loses. It is less than other proofs get,
/// because a hint can do without this one.
const TEMPTING_BUDGET: u64 = 150_000;

#[derive(Clone, Debug, PartialEq, SerBin, DeBin)]
pub struct Advice {
    pub mv: u32,
    /// The cells that the advised move is made on.
    pub cells: Vec<Cell>,
    pub claim: Claim,
    pub prospect: Prospect<u32>,
    /// How much worse the player's move is than the advised one, from 0 to 1. It is 0 if the coach
    /// was given no played move.
    pub cost: f32,
    /// How the player's move throws away a win that the coach had found. It is None if it throws
    /// none away, or if the coach was given no played move.
    pub shortfall: Option<Shortfall>,
}

/// The coach of any game, with the game's types forgotten. Moves go in and out packed as `u32`.
/// Each method is about the game's present position, which must have a legal move.
pub trait AnyCoach {
    /// Returns the coach's move, with its reason.
    fn advise(&mut self, game: &dyn Game) -> Advice;
    /// Returns whether the position is won, lost or open, and spends nothing on a reason.
    fn prospect(&mut self, game: &dyn Game) -> Prospect<u32>;
    /// Compares the coach's move with `played`. Most graded moves need no reason, and finding one
    /// takes time, so that is left to [`AnyCoach::explain`].
    fn grade(&mut self, game: &dyn Game, played: u32) -> Advice;
    /// Returns why the advised move is better than `played`, which the advice has graded.
    fn explain(&self, game: &dyn Game, advice: &Advice, played: u32) -> Claim;
    /// Returns what is good about a move, beside the one that a hasty player would make.
    fn praise(&self, game: &dyn Game, mv: u32) -> Claim;
    /// Returns whether this line wins. If it does, the coach keeps it in mind.
    fn recall(&mut self, game: &dyn Game, line: &[u32]) -> bool;

    /// Lowers the coach's budgets for good, since it is to look at a whole game's positions.
    fn be_brief(&mut self);

    /// Whether the game's position hides nothing that matters from the player, so that a proof
    /// could show it to be lost.
    fn can_prove(&self, game: &dyn Game) -> bool;
    /// Returns what counts as success when a chance is estimated in this game.
    fn aim(&self, game: &dyn Game) -> Aim;
    /// Plays the trial games that estimate the chance of reaching `aim`. If `first` is given, each
    /// begins with that move.
    fn trials(&self, game: &dyn Game, aim: Aim, first: Option<u32>) -> Outcomes;
    fn careful_move(&self, game: &dyn Game, rng: &mut Rng) -> Option<u32>;
    /// Has the bots play a daily deal on to its end, and returns their best line.
    fn best_finish(&self, game: &dyn Game) -> Vec<u32>;

    /// Grades a move, and gives the reason for any better one.
    fn compare(&mut self, game: &dyn Game, played: u32) -> Advice {
        let mut advice = self.grade(game, played);
        if advice.cost > 0.0 {
            advice.claim = self.explain(game, &advice, played);
        }
        advice
    }
}

#[derive(Default)]
pub(crate) struct Advisor<C: Coach> {
    coach: C,
    is_brief: bool,
}

impl<C: Coach> Advisor<C> {
    fn proof_budget(&self) -> u64 {
        PROOF_BUDGETS[usize::from(self.is_brief)]
    }

    /// Returns the search's opinion. A line that it calls sure is replayed, and where it found no win,
    /// a proof tries to settle the matter.
    fn checked(&mut self, position: &C::Game, played: Option<MoveOf<C>>) -> Opinion<MoveOf<C>> {
        let mut opinion = self.coach.opinion(position, played);
        // Most of a review's moves cost nothing, and their lines are never shown.
        let is_shown = played.is_none() || opinion.cost > AS_GOOD;
        if is_shown && opinion.prospect.is_sure() && !position.is_won_by(opinion.prospect.line()) {
            debug_assert!(false, "a sure line fails in {}", position.board());
            opinion = Opinion::without_win(opinion.mv);
        }
        if opinion.prospect == Prospect::NoWinFound {
            match prove(position, self.proof_budget()) {
                Proved::Wins(line) => opinion = Opinion::sure(line, 0.0),
                Proved::Lost => opinion.prospect = Prospect::Lost,
                Proved::Nothing => {}
            }
        }
        opinion
    }
}

/// Tries to prove whether the position can still be won after a move.
fn prove_after<G: Provable>(position: &G, mv: G::Move, budget: u64) -> Proved<G::Move> {
    let next = position.after(mv);
    match next.has_succeeded() {
        true => Proved::Wins(Vec::new()),
        false => prove(&next, budget),
    }
}

fn advice<G: Explained>(position: &G, opinion: &Opinion<G::Move>, claim: Claim) -> Advice {
    Advice {
        mv: opinion.mv.pack(),
        cells: position.cells_of(opinion.mv),
        claim,
        prospect: opinion.prospect.map(Move::pack),
        cost: opinion.cost,
        shortfall: None,
    }
}

impl<C: Coach> AnyCoach for Advisor<C> {
    fn advise(&mut self, game: &dyn Game) -> Advice {
        let position = game.now::<C::Game>();
        let opinion = self.checked(position, None);
        let tempting = match opinion.prospect.line() {
            _ if opinion.prospect.is_bleak() => None,
            [] => position.tempting(&[opinion.mv]),
            plan => position.tempting(plan),
        };
        let rival = tempting.map(|mv| {
            let loses = opinion.prospect.is_sure()
                && position.hides_nothing()
                && matches!(prove_after(position, mv, TEMPTING_BUDGET), Proved::Lost);
            Rival {
                mv,
                shortfall: loses.then(|| Shortfall::Loses(position.stake())),
                was_played: false,
            }
        });
        let claim = Claim::about(position, opinion.mv, &opinion.prospect, rival);
        advice(position, &opinion, claim)
    }

    fn prospect(&mut self, game: &dyn Game) -> Prospect<u32> {
        self.checked(game.now(), None).prospect.map(Move::pack)
    }

    fn grade(&mut self, game: &dyn Game, played: u32) -> Advice {
        let (position, played) = (game.now::<C::Game>(), MoveOf::<C>::unpack(played));
        let opinion = self.checked(position, Some(played));
        let mut advice = advice(position, &opinion, Claim::plain(Ground::BestFound));
        if opinion.is_spoilt {
            (advice.shortfall, advice.cost) =
                match prove_after(position, played, self.proof_budget()) {
                    Proved::Lost => (Some(Shortfall::Loses(position.stake())), 1.0),
                    Proved::Nothing => (Some(Shortfall::NoWinFound), opinion.cost),
                    Proved::Wins(_) => (None, AS_GOOD),
                };
        }
        advice
    }

    fn explain(&self, game: &dyn Game, advice: &Advice, played: u32) -> Claim {
        let unpack = MoveOf::<C>::unpack;
        let rival = Rival {
            mv: unpack(played),
            shortfall: advice.shortfall,
            was_played: true,
        };
        let prospect = advice.prospect.map(unpack);
        Claim::about(
            game.now::<C::Game>(),
            unpack(advice.mv),
            &prospect,
            Some(rival),
        )
    }

    fn praise(&self, game: &dyn Game, mv: u32) -> Claim {
        let (position, mv) = (game.now::<C::Game>(), MoveOf::<C>::unpack(mv));
        let rival = position.tempting(&[mv]).map(|mv| Rival {
            mv,
            shortfall: None,
            was_played: false,
        });
        Claim::about(position, mv, &Prospect::Open, rival)
    }

    fn recall(&mut self, game: &dyn Game, line: &[u32]) -> bool {
        let position = game.now::<C::Game>();
        let line = Vec::from_iter(line.iter().map(|&mv| MoveOf::<C>::unpack(mv)));
        let wins = position.is_won_by(&line);
        if wins {
            self.coach.recall(position, &line);
        }
        wins
    }

    fn be_brief(&mut self) {
        self.is_brief = true;
        self.coach.be_brief();
    }

    fn can_prove(&self, game: &dyn Game) -> bool {
        game.now::<C::Game>().hides_nothing()
    }

    fn aim(&self, game: &dyn Game) -> Aim {
        Aim::of(&game.timeline::<C::Game>().position_at(0))
    }

    fn trials(&self, game: &dyn Game, aim: Aim, first: Option<u32>) -> Outcomes {
        // A few dozen runs of luck are kinder or harsher than the mean, so each game makes up its own.
        let luck = game.record().moves.first().copied().unwrap_or_default();
        chance::trials(
            game.now::<C::Game>(),
            aim,
            first.map(Move::unpack),
            luck.into(),
        )
    }

    fn careful_move(&self, game: &dyn Game, rng: &mut Rng) -> Option<u32> {
        game.now::<C::Game>().careful_move(rng).map(Move::pack)
    }

    fn best_finish(&self, game: &dyn Game) -> Vec<u32> {
        medals::best_finish(game.timeline::<C::Game>())
    }
}
