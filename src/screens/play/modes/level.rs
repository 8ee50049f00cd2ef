//! What the play screen adds for boards that have stars to earn, and for the levels of the map.

use super::{MenuItems, ModeKind, Scope, Title, Words};
use crate::rules::Status;
use crate::rules::{joined, Condition, Standing, Stars};
use crate::screens::play::action::Action;
use crate::screens::play::meters::Meters;
use crate::screens::play::result::{Line, ResultCard};
use crate::screens::play::star_bar;
use crate::screens::toolkit::Button;
use crate::session::Session;
use crate::session::{journey, next_mode};
use crate::store::Help;
use crate::ui::Strings;
use crate::ui::{grouped, Sprite};
use crate::words;

/// Adds the star bar, and the host's words about the goals, to the play screen of any board that
/// has stars, even one that was set up by hand or has come from another release.
pub(super) struct Starred;

impl ModeKind for Starred {
    fn applies_to(&self, session: &Session) -> bool {
        session.game().standing().stars.is_some()
    }

    fn meters(&self, _: Scope, meters: &mut Meters) {
        meters.strip = Some(star_bar::draw);
        (meters.shows_best, meters.has_prizes) = (false, true);
    }

    fn words(&self, scope: Scope, words: &mut Words) {
        if scope.has_moves() {
            return;
        }
        let (session, strings) = (scope.session, scope.strings());
        let mut goals = Vec::from_iter(session.game().standing().goals.iter().map(|goal| {
            (session.kind.about.goal_look)(goal.kind, scope.style()).demand(strings, goal.need)
        }));
        goals.dedup();
        let goals = joined(goals, strings.get("goal.and").trim_matches('"'));
        words.idle = Some(strings.fill("goal.line", &[&goals]));
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        // Stars are what a player aims for here, so falling short of a best score is no news.
        result
            .remark
            .take_if(|_| !scope.session.is_new_best(scope.context.store.tally()));
    }
}

pub(super) struct Level;

impl ModeKind for Level {
    fn applies_to(&self, session: &Session) -> bool {
        session.mode().level().is_some()
    }

    fn title(&self, scope: Scope, title: &mut Title) {
        if let Some(stage) = journey::stage_of(scope.session.kind, scope.session.mode()) {
            title.heading = scope.strings().get(&stage.name_key());
            title.detail = Some(words::place(scope.strings(), stage));
            title.link = ("play.map", Action::Map);
        }
    }

    fn menu(&self, scope: Scope, menu: &mut MenuItems) {
        menu.races.push(scope.race_own_best_button());
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        let (session, strings, standing) = (
            scope.session,
            scope.strings(),
            scope.session.game().standing(),
        );
        let has_won = standing.status == Status::Won;
        if let Some(stars) = standing.stars.filter(|_| has_won && session.gives_stars()) {
            result.stars = standing.stars_earned();
            result
                .lines
                .splice(..0, conditions(stars, standing, strings));
        }
        // Levels are made to be tried again, so a later try needs no mark.
        result
            .mark
            .take_if(|_| session.entry().state.help() == Help::LaterTry);
        if has_won {
            result.other_buttons[0] = scope.button("button.again", Sprite::RESTART, Action::New);
        }
        let next = next_mode(session.kind, session.mode(), standing.status);
        let ends_world =
            journey::stage_of(session.kind, session.mode()).is_some_and(|it| it.ends_world);
        result.main_button = match journey::stage_of(session.kind, &next) {
            _ if result.stars > 0 && ends_world => {
                scope.button("result.onward", Sprite::FLAG, Action::EndWorld)
            }
            Some(stage) if has_won => {
                let label = strings.fill("button.next", &[&strings.get(&stage.name_key())]);
                Button::new(label, Action::NextLevel(next))
            }
            Some(_) => scope.button("button.try-again", Sprite::RESTART, Action::New),
            None => return,
        };
    }
}

/// Returns the result card's line for each star of a won level. The line says what the star asked
/// for, and how near the player came if they missed it.
fn conditions(Stars(conditions): Stars, standing: &Standing, strings: &Strings) -> [Line; 3] {
    let [second, third] = conditions.map(|condition| {
        let asked = words::condition(strings, condition);
        let missed = |had: u32| strings.fill("result.star-missed", &[&asked, &had]);
        let text = match condition {
            _ if standing.meets(condition) => return Line::pictured(Sprite::GOLD_STAR, asked),
            Condition::Score(score) => strings.fill(
                "result.star-short",
                &[&grouped(score), &grouped(score - standing.score)],
            ),
            Condition::Spare(_) => missed(standing.conduct.spare_moves),
            Condition::Chain(_) => missed(standing.conduct.longest_chain.into()),
            Condition::NoShuffle => asked,
        };
        Line::pictured(Sprite::EMPTY_STAR, text)
    });
    [
        Line::pictured(Sprite::GOLD_STAR, strings.get("result.star-won")),
        second,
        third,
    ]
}
