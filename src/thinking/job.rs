//! The work on one question, a step at a time. No step takes much longer than a hint.

use super::message::{Finding, Question};
use crate::catalog::{self, GameKind};
use crate::coach::{AnyCoach, Review, WayBack};
use crate::making::{Demand, Verdict};
use crate::medley::{self, Course};
use crate::rules::{joined, Game, Problem, Steps};
use crate::store::write_head;
use nanoserde::SerBin;

pub(super) enum Job {
    Advice(Box<dyn Game>),
    Comparison(Box<dyn Game>, u32),
    Review(Box<Review>),
    WayBack(&'static GameKind, WayBack),
    /// Work that needs no coach, and ends in its answer.
    Errand(Steps<Vec<u8>>),
}

/// The coach of the game that was last asked about. It is kept for its tables, and for the winning
/// line that it has found.
#[derive(Default)]
pub(super) struct KeptCoach(Option<(&'static GameKind, Box<dyn AnyCoach>)>);

impl KeptCoach {
    fn of(&mut self, kind: &'static GameKind) -> &mut dyn AnyCoach {
        self.0.take_if(|it| it.0 != kind);
        &mut *self.0.get_or_insert_with(|| (kind, (kind.coach)())).1
    }
}

fn kind_of(game: &dyn Game) -> &'static GameKind {
    catalog::find(game.name()).expect("the coach is asked about one game's board")
}

impl Job {
    pub(super) fn new(question: Question, shown: Option<&dyn Game>) -> Self {
        let game = || shown.expect("a game is shown before it is asked about");
        match question {
            Question::Advice => Self::Advice(game().duplicate()),
            Question::Comparison(played) => Self::Comparison(game().duplicate(), played),
            Question::Review => Self::Review(Review::new(game(), (kind_of(game()).coach)()).into()),
            Question::WayBack => Self::WayBack(
                kind_of(game()),
                WayBack::new(game(), &*(kind_of(game()).coach)()),
            ),
            Question::Supply(mv) => {
                let (mut game, turn) = (game().duplicate(), game().turn());
                Self::errand(async move {
                    game.play(mv)
                        .ok()
                        .and_then(|()| game.record().supply_at(turn).cloned())
                })
            }
            Question::WouldDeal => {
                let game = game().duplicate();
                Self::errand(async move {
                    medley::ruleset_named(game.name()).is_ok_and(|it| it.would_deal(&*game))
                })
            }
            Question::Deal(game, mode, blueprint, seed) => Self::errand(async move {
                let dealing = medley::ruleset_named(&game).ok()?.begin_from(
                    &mode.parse().ok()?,
                    &blueprint,
                    seed,
                );
                Some(write_head(
                    &dealing.ok()?.arrive().await.ok()?.record().head,
                ))
            }),
            Question::Offers(course, seed, played) => Self::errand(async move {
                Some(joined(
                    Course::read(&course)?.offers(seed, played).await.ok()?,
                    ";",
                ))
            }),
            Question::Check(game, text) => {
                Self::errand(async move { finding(&game, &text).await.unwrap_or(Finding::Unknown) })
            }
        }
    }

    fn errand<T: SerBin>(work: impl std::future::Future<Output = T> + 'static) -> Self {
        Self::Errand(Steps::new(async { work.await.serialize_bin() }))
    }

    /// Does one step of the work. Returns the last answer once there is one.
    pub(super) fn step(&mut self, coach: &mut KeptCoach) -> Option<Vec<u8>> {
        Some(match self {
            Self::Advice(game) => coach.of(kind_of(&**game)).advise(&**game).serialize_bin(),
            Self::Comparison(game, played) => coach
                .of(kind_of(&**game))
                .compare(&**game, *played)
                .serialize_bin(),
            Self::Review(review) => {
                review.step();
                review.is_done().then(|| review.summary())?.serialize_bin()
            }
            Self::WayBack(kind, search) => search.step(coach.of(kind))?.serialize_bin(),
            Self::Errand(steps) => steps.step()?,
        })
    }

    /// Returns what has been found so far, if that is worth showing.
    pub(super) fn interim(&self) -> Option<Vec<u8>> {
        match self {
            Self::Review(review) => Some(review.summary().serialize_bin()),
            _ => None,
        }
    }
}

async fn finding(game: &str, text: &str) -> Option<Finding> {
    let kind = catalog::find(game).ok()?;
    let level = kind.ruleset.read_blueprint(text).ok()?;
    Some(
        match kind.maker.verdict(&level, &Demand::default()).await.ok()? {
            Verdict::Fair(fair) => Finding::Fair(fair.level.to_string(), fair.careful),
            Verdict::Impossible(fault) if fault.problem == Problem::NoLineEarnsStars => {
                Finding::NoThreeStars
            }
            Verdict::Impossible(_) => Finding::NoWin,
            Verdict::Unknown => Finding::Unknown,
        },
    )
}
