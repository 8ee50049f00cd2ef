//! What a race adds to the play screen. The ghost, the recorded game being raced, is a friend's
//! game or the player's own best.

use super::{MenuItems, ModeKind, Scope, Words};
use crate::screens::play::action::Action;
use crate::screens::play::ghost_bar;
use crate::screens::play::meters::Meters;
use crate::screens::play::result::ResultCard;
use crate::screens::toolkit::{Button, Context};
use crate::session::race::earlier_score;
use crate::session::Session;
use crate::ui::Sprite;
use crate::words;

pub(super) struct Race;

fn side_by_side(scope: Scope) -> Button<Action> {
    scope.button("race.side-by-side", Sprite::EYE, Action::SideBySide)
}

/// Returns the greeting for a race, or `None` if there is no race or it is decided. It says whom
/// the player is up against and what they scored. It may add that this is a daily deal, or give the
/// player's earlier score.
fn challenge(session: &Session, context: &mut Context) -> Option<String> {
    let race = session
        .race()
        .filter(|_| session.race_outcome().is_none())?;
    let earlier = earlier_score(&mut context.store, session.entry());
    let (strings, score) = (
        &context.strings,
        context.strings.number(race.ghost().standing().score),
    );
    if race.is_own {
        return Some(strings.fill("race.challenge-own", &[&score, &race.length()]));
    }
    let score = words::with_help(strings, score, race.ghosts_help);
    let key = if race.has_finish_line() {
        "race.challenge-so-far"
    } else {
        "race.challenge"
    };
    let challenge = strings.fill(key, &[&score, &race.length()]);
    let is_first_try = !session.is_later_try_at_day(context.store.tally());
    let day = session
        .medals()
        .and(session.mode().day())
        .filter(|_| is_first_try);
    let remark = match (day, earlier) {
        (Some(day), _) if day == context.today() => strings.get("race.is-daily").into(),
        (Some(day), _) => strings.fill("race.is-daily-of", &[&words::date(strings, day)]),
        (_, Some(ours)) => strings.fill("race.earlier", &[&ours]),
        _ => return Some(challenge),
    };
    Some(strings.fill("race.challenge-and", &[&challenge, &remark]))
}

impl ModeKind for Race {
    fn applies_to(&self, session: &Session) -> bool {
        session.race().is_some()
    }

    fn meters(&self, _: Scope, meters: &mut Meters) {
        meters.race_bar = Some(ghost_bar::draw);
        meters.shows_score = true;
    }

    fn words(&self, scope: Scope, words: &mut Words) {
        words.urgent = scope
            .session
            .race_outcome()
            .map(|it| words::outcome(scope.strings(), it));
        words.offer = scope
            .session
            .can_look_back()
            .then_some(("button.compare", Action::SideBySide));
    }

    fn greet(&self, session: &Session, context: &mut Context, greeting: &mut Option<String>) {
        *greeting = challenge(session, context).or(greeting.take());
    }

    fn menu(&self, scope: Scope, menu: &mut MenuItems) {
        let is_decided = scope.session.race_outcome().is_some() && scope.session.can_look_back();
        menu.races.extend(is_decided.then(|| side_by_side(scope)));
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        let session = scope.session;
        let Some(outcome) = session
            .race_outcome()
            .filter(|_| session.status().is_over())
        else {
            return;
        };
        if outcome.order.is_gt() && session.entry().counts() {
            result.heading = scope.strings().get("result.won-race").into();
            result.is_triumph = true;
        } else if outcome.order.is_lt() && result.stars == 0 && result.medal.is_none() {
            result.heading = scope.strings().get("result.lost-race").into();
            result.is_triumph = false;
        }
        result.score = Some(session.game().standing().score);
        result.remark = Some(words::outcome(scope.strings(), outcome));
        (result.ranks, result.introduction) = (Vec::new(), None);

        result.retry_button = Some(scope.button("button.again", Sprite::RESTART, Action::Restart));
        result.other_buttons = vec![side_by_side(scope)];
        if session.race().is_some_and(|race| !race.is_own) {
            let rematch = scope.button("race.send-rematch", Sprite::FLAG, Action::Invite);
            let way_on = std::mem::replace(&mut result.main_button, rematch).icon(Sprite::FORWARD);
            result
                .other_buttons
                .push(way_on.caption(scope.strings().get("button.go-on")));
        }
    }
}
