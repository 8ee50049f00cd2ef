//! Turns a search's opinion into advice that has been checked against the rules. This is where the
//! position is taken out of its game, so that the seed never reaches a coach.

use super::claim::Rival;
use super::proof::{Proof, Proved};
use super::{chance, until_some, Aim, Careful, Claim, Coach, Explained, Ground, MoveOf, Opinion};
use super::{Prospect, Provable, Shortfall, Trials, AS_GOOD};
use crate::rules::{Cell, Game, Move, Rng};

/// The most effort that one proof may spend, in the units of [`Provable::effort`].
const PROOF_BUDGET: u64 = 1_000_000;
/// The most effort spent on proving that a tempting move loses, in the units of
/// [`Provable::effort`]. It is less than other proofs get, because a hint can do without this one.
const TEMPTING_BUDGET: u64 = 150_000;

#[derive(Clone, Debug, PartialEq)]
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
pub trait AnyCoach {
    /// Starts thinking about the game's position, which must have a legal move. If `played` is
    /// given, the advised move is compared with that move.
    fn consider(&mut self, game: &dyn Game, played: Option<u32>);
    /// Thinks for a fraction of a millisecond. Returns the advice once, when it is ready, and None
    /// before and after that.
    fn think(&mut self) -> Option<Advice>;

    /// Whether the game's position hides nothing that matters from the player, so that a proof
    /// could show it to be lost.
    fn can_prove(&self, game: &dyn Game) -> bool;
    /// Returns what counts as success when a chance is estimated in this game.
    fn aim(&self, game: &dyn Game) -> Aim;
    /// Starts the trial games that estimate the chance of reaching `aim` from the game's position.
    /// A bot that looks one move ahead plays them. If `first` is given, each begins with that move.
    fn trials(&self, game: &dyn Game, aim: Aim, first: Option<u32>) -> Trials;
    fn careful_move(&self, game: &dyn Game, rng: &mut Rng) -> Option<u32>;

    fn advise(&mut self, game: &dyn Game) -> Advice {
        self.consider(game, None);
        until_some(|| self.think())
    }
}

pub(crate) struct Advisor<C: Coach> {
    coach: C,
    case: Option<Case<C::Game>>,
}

impl<C: Coach> Default for Advisor<C> {
    fn default() -> Self {
        Self {
            coach: C::default(),
            case: None,
        }
    }
}

struct Case<G: Explained> {
    position: G,
    played: Option<G::Move>,
    task: AdvisorTask<G>,
}

enum AdvisorTask<G: Explained> {
    Searching,
    /// The search found no win, so a proof is trying to show that the position is lost.
    Proving(Opinion<G::Move>, Proof<G>),
    /// A proof is trying to show that this move loses. The move is the one that was played, or a
    /// tempting one, and is to be compared with the advised move.
    ProvingRival(Opinion<G::Move>, G::Move, Proof<G>),
    Explaining(Opinion<G::Move>, Option<Rival<G::Move>>),
}

impl<C: Coach> AnyCoach for Advisor<C> {
    fn consider(&mut self, game: &dyn Game, played: Option<u32>) {
        let position = game.timeline::<C::Game>().now().clone();
        let played = played.map(MoveOf::<C>::unpack);
        self.coach.begin(&position, played);
        self.case = Some(Case {
            position,
            played,
            task: AdvisorTask::Searching,
        });
    }

    fn think(&mut self) -> Option<Advice> {
        let case = self.case.as_mut()?;
        case.task = match &mut case.task {
            AdvisorTask::Searching => case.check(self.coach.step()?),
            AdvisorTask::Proving(opinion, proof) => {
                let opinion = match proof.step()? {
                    Proved::Wins(line) => Opinion::sure(line, 0.0),
                    Proved::Lost => Opinion {
                        prospect: Prospect::Lost,
                        ..opinion.clone()
                    },
                    Proved::Nothing => opinion.clone(),
                };
                AdvisorTask::Explaining(opinion, None)
            }
            AdvisorTask::ProvingRival(opinion, mv, proof) => {
                let proved = proof.step()?;
                let (opinion, mv) = (opinion.clone(), *mv);
                case.with_proved_rival(opinion, mv, &proved)
            }
            AdvisorTask::Explaining(..) => return self.case.take()?.into_advice(),
        };
        None
    }

    fn can_prove(&self, game: &dyn Game) -> bool {
        game.timeline::<C::Game>().now().hides_nothing()
    }

    fn aim(&self, game: &dyn Game) -> Aim {
        Aim::of(&game.timeline::<C::Game>().position_at(0))
    }

    fn trials(&self, game: &dyn Game, aim: Aim, first: Option<u32>) -> Trials {
        let position = game.timeline::<C::Game>().now().clone();
        chance::trials(position, aim, first.map(Move::unpack))
    }

    fn careful_move(&self, game: &dyn Game, rng: &mut Rng) -> Option<u32> {
        let position = game.timeline::<C::Game>().now();
        position.careful_move(rng).map(Move::pack)
    }
}

impl<G: Explained> Case<G> {
    fn check(&self, mut opinion: Opinion<G::Move>) -> AdvisorTask<G> {
        let position = &self.position;
        if opinion.prospect.is_sure() && !position.is_won_by(opinion.prospect.line()) {
            debug_assert!(false, "a sure line fails in {}", position.board());
            opinion = Opinion::without_win(opinion.mv);
        }
        if opinion.prospect == Prospect::NoWinFound {
            return AdvisorTask::Proving(opinion, Proof::new(position.clone(), PROOF_BUDGET));
        }
        let rival = match (self.played, opinion.prospect.line()) {
            (Some(played), _) => Some(played).filter(|&played| played != opinion.mv),
            (None, []) => position.tempting(&[opinion.mv]),
            (None, plan) => position.tempting(plan),
        };
        let may_lose = match self.played {
            Some(_) => opinion.is_spoilt,
            None => opinion.prospect.is_sure() && position.hides_nothing(),
        };
        let budget = self.played.map_or(TEMPTING_BUDGET, |_| PROOF_BUDGET);
        match rival.map(|mv| (mv, position.after(mv))) {
            Some((mv, next)) if may_lose && !next.has_succeeded() => {
                AdvisorTask::ProvingRival(opinion, mv, Proof::new(next, budget))
            }
            _ => AdvisorTask::Explaining(opinion, rival.map(|mv| self.rival(mv, None))),
        }
    }

    fn rival(&self, mv: G::Move, shortfall: Option<Shortfall>) -> Rival<G::Move> {
        Rival {
            mv,
            shortfall,
            was_played: self.played.is_some(),
        }
    }

    fn with_proved_rival(
        &self,
        mut opinion: Opinion<G::Move>,
        mv: G::Move,
        proved: &Proved<G::Move>,
    ) -> AdvisorTask<G> {
        let (shortfall, cost) = match proved {
            Proved::Lost => (Some(Shortfall::Loses(self.position.stake())), 1.0),
            Proved::Nothing if opinion.is_spoilt => (Some(Shortfall::NoWinFound), opinion.cost),
            Proved::Nothing | Proved::Wins(_) => (None, AS_GOOD),
        };
        if self.played.is_some() {
            opinion.cost = cost;
        }
        AdvisorTask::Explaining(opinion, Some(self.rival(mv, shortfall)))
    }

    fn into_advice(self) -> Option<Advice> {
        let AdvisorTask::Explaining(opinion, rival) = self.task else {
            return None;
        };
        let shortfall = self.played.and(rival.as_ref().and_then(|it| it.shortfall));
        // Most of a review's moves cost nothing and need no explanation, and finding one takes
        // time.
        let claim = if self.played.is_some() && opinion.cost == 0.0 {
            Claim::plain(Ground::BestFound)
        } else {
            Claim::about(&self.position, opinion.mv, &opinion.prospect, rival)
        };
        Some(Advice {
            mv: opinion.mv.pack(),
            cells: self.position.cells_of(opinion.mv),
            claim,
            prospect: match opinion.prospect {
                Prospect::Sure(line) => Prospect::Sure(line.into_iter().map(Move::pack).collect()),
                Prospect::Lost => Prospect::Lost,
                Prospect::NoWinFound => Prospect::NoWinFound,
                Prospect::Open => Prospect::Open,
            },
            cost: opinion.cost,
            shortfall,
        })
    }
}
