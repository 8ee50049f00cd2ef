//! The work on one question, a step at a time. No step takes longer than a hint.

use super::message::Question;
use crate::catalog::{self, GameKind};
use crate::coach::{AnyCoach, Review, WayBack};
use crate::rules::{Dealing, Game};
use crate::store::write_head;
use nanoserde::SerBin;

pub(super) struct Job {
    pub kind: &'static GameKind,
    work: Work,
}

enum Work {
    Advice(Box<dyn Game>),
    Comparison(Box<dyn Game>, u32),
    Review(Box<Review>),
    WayBack(WayBack),
    Supply(Box<dyn Game>, u32),
    WouldDeal(Box<dyn Game>),
    /// The search for a deal. It is None if the mode cannot be dealt.
    Deal(Option<Dealing>),
}

impl Job {
    pub(super) fn new(question: Question, shown: Option<&dyn Game>) -> Self {
        let game = || shown.expect("a game is shown before it is asked about");
        let name = match &question {
            Question::Deal(name, ..) => name,
            _ => game().name(),
        };
        let kind = catalog::find(name).expect("both ends are of one release");
        let work = match question {
            Question::Advice => Work::Advice(game().duplicate()),
            Question::Comparison(played) => Work::Comparison(game().duplicate(), played),
            Question::Review => Work::Review(Review::new(game(), (kind.coach)()).into()),
            Question::WayBack => Work::WayBack(WayBack::new(game(), &*(kind.coach)())),
            Question::Supply(mv) => Work::Supply(game().duplicate(), mv),
            Question::WouldDeal => Work::WouldDeal(game().duplicate()),
            Question::Deal(_, mode, seed) => Work::Deal(
                mode.parse()
                    .ok()
                    .and_then(|mode| kind.ruleset.begin(&mode, seed).ok()),
            ),
        };
        Self { kind, work }
    }

    /// Does one step of the work. Returns the last answer once there is one.
    pub(super) fn step(&mut self, coach: &mut dyn AnyCoach) -> Option<Vec<u8>> {
        Some(match &mut self.work {
            Work::Advice(game) => coach.advise(&**game).serialize_bin(),
            Work::Comparison(game, played) => coach.compare(&**game, *played).serialize_bin(),
            Work::Review(review) => {
                review.step();
                review.is_done().then(|| review.summary())?.serialize_bin()
            }
            Work::WayBack(search) => search.step(coach)?.serialize_bin(),
            Work::Supply(game, mv) => {
                let turn = game.turn();
                let _ = game.play(*mv);
                game.record().supply_at(turn).cloned().serialize_bin()
            }
            Work::WouldDeal(game) => self.kind.ruleset.would_deal(&**game).serialize_bin(),
            Work::Deal(dealing) => {
                let dealt = match dealing.as_mut().map(Dealing::step) {
                    Some(Ok(dealt)) => Some(dealt?),
                    Some(Err(_)) | None => None,
                };
                dealt
                    .map(|game| write_head(&game.record().head))
                    .serialize_bin()
            }
        })
    }

    /// Returns what has been found so far, if that is worth showing.
    pub(super) fn interim(&self) -> Option<Vec<u8>> {
        match &self.work {
            Work::Review(review) => Some(review.summary().serialize_bin()),
            _ => None,
        }
    }
}
