//! What a daily deal adds to the play screen: its medals, and the way to the day's other games.

use super::{MenuItems, ModeKind, Scope, Title, Words};
use crate::rules::{Date, Medal, Status};
use crate::screens::play::action::Action;
use crate::screens::play::medal_bar;
use crate::screens::play::meters::{Meters, Strip};
use crate::screens::play::result::{Line, ResultCard};
use crate::screens::toolkit::{medal_sprite, Button, Context};
use crate::session::{daily, Session};
use crate::store::{Help, Origin};
use crate::ui::Sprite;
use crate::words;

pub(super) struct Daily;

fn day_of(scope: Scope) -> Date {
    scope.session.mode().day().unwrap_or_default()
}

fn day_button(scope: Scope) -> Button<Action> {
    scope.button("button.daily", Sprite::CALENDAR, Action::Day(day_of(scope)))
}

impl ModeKind for Daily {
    fn applies_to(&self, session: &Session) -> bool {
        session.mode().day().is_some()
    }

    fn title(&self, scope: Scope, title: &mut Title) {
        let is_own = scope.session.entry().state.origin == Origin::Own;
        title.parent = is_own.then_some(Action::Day(day_of(scope)));
    }

    fn greet(&self, session: &Session, context: &mut Context, greeting: &mut Option<String>) {
        if session.is_later_try_at_day(context.store.tally()) {
            *greeting = Some(context.strings.get("play.later-try").into());
        }
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        let (session, strings, day) = (scope.session, scope.strings(), day_of(scope));
        result.main_button = match daily::next_game(scope.context.store.tally(), day) {
            Some(kind) if kind == session.kind => {
                scope.button("button.try-again", Sprite::RESTART, Action::DailyAgain)
            }
            // A friend for whom it is already tomorrow can send one of that day's deals, but the
            // others stay closed until the day comes.
            Some(kind) if day <= scope.context.today() => {
                let label =
                    strings.fill("button.next", &[&words::game(strings, kind.ruleset.name)]);
                Button::new(label, Action::NextDaily(kind, day))
            }
            None if day <= scope.context.today() => {
                scope.button("button.day-card", Sprite::CALENDAR, Action::Day(day))
            }
            _ => day_button(scope),
        };
        if !session.is_friends_game() {
            result.retry_button =
                Some(scope.button("button.again", Sprite::RESTART, Action::DailyAgain));
        }
    }
}

/// Adds the medal bar, the opening words, a race against one's own best and the medal won to the
/// play screen of a daily deal that has medals. Only the deals of the first release have none.
pub(super) struct ForMedals;

impl ModeKind for ForMedals {
    fn applies_to(&self, session: &Session) -> bool {
        session.medals().is_some()
    }

    fn meters(&self, _: Scope, meters: &mut Meters) {
        meters.strip = Some(Strip::Prizes(medal_bar::track));
        meters.shows_best = false;
    }

    fn words(&self, scope: Scope, words: &mut Words) {
        let (strings, game) = (scope.strings(), scope.session.kind.ruleset.name);
        let twist = || words::twist(strings, game, day_of(scope));
        words.idle =
            (!scope.has_moves()).then(|| strings.fill(&format!("play.daily.{game}"), &[&twist()]));
    }

    fn menu(&self, scope: Scope, menu: &mut MenuItems) {
        menu.races.extend(scope.race_own_best_button());
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        let (session, standing) = (scope.session, scope.session.game().standing());
        result.medal = session.earned_medal().filter(|_| standing.status.is_over());
        result.is_triumph |= result.medal.is_some();
        let heading = match result.medal {
            Some(Medal::Gold) => "result.gold",
            Some(Medal::Silver) => "result.silver",
            Some(Medal::Bronze) => "result.bronze",
            None if standing.status == Status::Won || standing.moves_left == Some(0) => {
                "result.finished"
            }
            None => "result.lost",
        };
        result.heading = scope.strings().get(heading).into();
        // The card needs no mark for help, since the lines about the day's result mention it.
        result.mark = None;
        if session.entry().counts() {
            result.lines.extend(about_medals(scope));
        }
    }
}

/// Returns the result card's lines for a daily deal. They tell how many points the next medal
/// needed, whether this try is the day's result, and whether it completes the day's four deals.
fn about_medals(scope: Scope) -> Vec<Line> {
    let (session, strings) = (scope.session, scope.strings());
    let (entry, score) = (session.entry(), session.game().standing().score);
    let mut lines = Vec::from_iter(session.medals().and_then(|medals| {
        let next = medals.next_after(score)?;
        let (short, name) = (
            strings.number(medals.score(next) - score),
            words::medal(strings, next),
        );
        Some(Line::pictured(
            medal_sprite(next),
            strings.fill("result.medal-short", &[&short, &name]),
        ))
    }));
    let is_days_result = entry
        .placing()
        .is_some_and(|it| it.is_first && it.score == score);
    lines.push(Line::plain(strings.get(match entry.own_finish() {
        _ if !is_days_result => "result.later-try",
        Some(Help::None) => "result.days-result",
        Some(Help::LaterTry) => "result.days-result-again",
        _ => "result.days-result-helped",
    })));
    if is_days_result && daily::next_game(scope.context.store.tally(), day_of(scope)).is_none() {
        lines.push(Line::pictured(
            Sprite::FLAME,
            strings.get("result.all-four"),
        ));
    }
    lines
}
