//! What a game against the clock adds to the play screen.

use super::{ModeKind, Scope};
use crate::rules::Status;
use crate::screens::play::meters::{Meters, Strip};
use crate::screens::play::result::ResultCard;
use crate::screens::play::time_bar;
use crate::session::Session;

pub(super) struct Rush;

impl ModeKind for Rush {
    fn applies_to(&self, session: &Session) -> bool {
        session.is_against_clock()
    }

    fn meters(&self, _: Scope, meters: &mut Meters) {
        // The time bar takes the place of the clock that a player can turn on.
        meters.extra.clear();
        meters.strip = Some(Strip::Bar(time_bar::draw));
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        if scope.session.status() == Status::Lost {
            result.heading = scope.strings().get("result.out-of-time").into();
        }
    }
}
