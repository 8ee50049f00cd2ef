//! What the play screen adds for a deal, a score to beat or a whole game that a friend has sent.
//! Races are in `race.rs`.

use super::{MenuItems, ModeKind, Scope, Words};
use crate::rules::Status;
use crate::screens::play::action::Action;
use crate::screens::play::meters::Meters;
use crate::screens::play::result::ResultCard;
use crate::screens::toolkit::Context;
use crate::session::Session;
use crate::store::Origin;
use crate::ui::{Sprite, Strings};
use std::cmp::Ordering;

/// Sets the result card's buttons for a deal that a friend has sent. The player is only visiting
/// it, so the main button leads Home, or to another try at a level or a score that was missed.
pub(super) struct Visit;

impl ModeKind for Visit {
    fn applies_to(&self, session: &Session) -> bool {
        session.entry().state.origin == Origin::Friend && !session.is_friends_game()
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        let session = scope.session;
        let has_won = session.status() == Status::Won;
        let has_failed = session.mode().level().is_some() || session.is_short_of_rival();
        result.main_button = match has_failed && !has_won {
            true => scope.button("button.try-again", Sprite::RESTART, Action::Restart),
            false => scope.button("button.home", Sprite::HOME, Action::Home),
        };
        if has_won {
            result.retry_button =
                Some(scope.button("button.again", Sprite::RESTART, Action::Restart));
        }
    }
}

/// Words a friend's score to beat, and how the player stands against it, for the host's speech and
/// the result card. It does not apply to races, since their bar shows that score.
pub(super) struct Rival;

fn rivalry(session: &Session, strings: &Strings) -> String {
    let (rival, standing) = (
        session.entry().state.rival,
        session.save().game().standing(),
    );
    let short = rival.saturating_sub(standing.score);
    let key = match standing.score.cmp(&rival) {
        Ordering::Greater => "result.beat",
        _ if !standing.status.is_over() => "play.rival",
        Ordering::Equal => "play.rival-level",
        Ordering::Less => return strings.fill("play.rival-short", &[&short, &rival]),
    };
    strings.fill(key, &[&rival])
}

impl ModeKind for Rival {
    fn applies_to(&self, session: &Session) -> bool {
        session.has_opponent() && session.race().is_none()
    }

    fn words(&self, scope: Scope, words: &mut Words) {
        let state = &scope.session.entry().state;
        words.idle = Some(rivalry(scope.session, scope.strings()));
        words.urgent = words
            .idle
            .clone()
            .filter(|_| !scope.has_moves() || state.score > state.rival);
    }

    fn greet(&self, session: &Session, context: &mut Context, greeting: &mut Option<String>) {
        let rivalry = rivalry(session, &context.strings);
        let joined = |remark| {
            context
                .strings
                .fill("race.challenge-and", &[&rivalry, &remark])
        };
        *greeting = greeting.take().map(joined).or(Some(rivalry));
    }

    fn meters(&self, _: Scope, meters: &mut Meters) {
        meters.shows_score = true;
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        result.score = Some(scope.session.game().standing().score);
        result.remark = Some(rivalry(scope.session, scope.strings()));
    }
}

/// Adds a button to the Race menu and the result card of a game that holds a friend's own moves.
/// The button starts a race against those moves.
pub(super) struct FriendsGame;

impl ModeKind for FriendsGame {
    fn applies_to(&self, session: &Session) -> bool {
        session.is_friends_game()
    }

    fn menu(&self, scope: Scope, menu: &mut MenuItems) {
        let race = scope.button("race.this", Sprite::FLAG, Action::RaceThis);
        menu.races.splice(..0, scope.has_moves().then_some(race));
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        result.main_button = scope.button("race.this", Sprite::FLAG, Action::RaceThis);
    }
}
