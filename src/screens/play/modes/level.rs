//! What the play screen adds for boards that have stars to earn, and for the levels of the map.

use super::menu::same_deal_button;
use super::{MenuItems, ModeKind, Onward, Scope, Title, Words};
use crate::rules::{Condition, Standing, Stars, Status};
use crate::screens::play::action::Action;
use crate::screens::play::meters::{Meters, Strip};
use crate::screens::play::result::{Feat, Line, ResultCard};
use crate::screens::play::star_bar;
use crate::screens::toolkit::{Button, VillageScene};
use crate::session::{Extra, Session};
use crate::store::{Help, Origin};
use crate::ui::{Sprite, Strings};
use crate::views::Thing;
use crate::words;

/// Adds the star bar, and the host's words about the goals, to the play screen of any board that
/// has stars, even one that was set up by hand or has come from another release.
pub(super) struct Starred;

impl ModeKind for Starred {
    fn applies_to(&self, session: &Session) -> bool {
        session.game().standing().stars.is_some()
    }

    fn meters(&self, scope: Scope, meters: &mut Meters) {
        let standing = scope.session.game().standing();
        let conditions = standing
            .stars
            .iter()
            .flat_map(|stars| stars.0)
            .filter(|_| shows_conditions(scope));
        meters.strip = shows_conditions(scope).then_some(Strip::Prizes(star_bar::track));
        meters.shows_best = false;
        meters.shows_score = conditions
            .clone()
            .any(|it| matches!(it, Condition::Score(_)));
        // A chain or a combo only adds points, so it matters where points or a chain are asked for.
        meters.shows_gauge = conditions
            .clone()
            .any(|it| matches!(it, Condition::Chain(_)))
            || standing.goals.iter().any(|goal| goal.kind.is_score());
    }

    fn words(&self, scope: Scope, words: &mut Words) {
        if shows_conditions(scope) && scope.has_moves() {
            words.tip = Some(Thing::new("new.stars", Sprite::GOLD_STAR));
        }
        if !scope.has_moves() {
            words.idle = Some(goal_line(scope));
        }
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        // Stars are what a player aims for here, so falling short of a best score is no news.
        let (game, has_won) = (scope.session.game(), scope.session.status() == Status::Won);
        let score = result.score.take().filter(|_| has_won && !game.is_puzzle());
        result.remark = score.map(|score| scope.strings().fill("count.points", &[&score]));
    }
}

pub(super) struct Level;

impl ModeKind for Level {
    fn applies_to(&self, session: &Session) -> bool {
        session.mode().level().is_some()
    }

    fn title(&self, scope: Scope, title: &mut Title) {
        if let Some(stage) = scope.session.stage() {
            title.heading = scope.strings().get(&stage.name_key()).into();
            title.spoken = format!(
                "{}, {}",
                title.heading,
                words::place(scope.strings(), stage)
            );
            title.parent = is_own(scope).then_some(Action::Map);
        }
    }

    fn menu(&self, scope: Scope, menu: &mut MenuItems) {
        menu.races.extend(scope.race_own_best_button());
        if !is_own(scope) {
            menu.starts = Vec::from_iter(same_deal_button(scope, "button.restart"));
            return;
        }
        // A new game of a level is a fresh deal where the level has chance, and otherwise the same board.
        menu.restart = Action::New;
        menu.starts = vec![scope.button("button.restart", Sprite::RESTART, Action::New)];
        menu.starts.extend(
            same_deal_button(scope, "button.same-deal")
                .filter(|_| !scope.session.game().is_puzzle()),
        );
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        let has_won = scope.session.save().game().standing().status == Status::Won;
        tell_stars(scope, result);
        if has_won {
            result.retry_button = Some(scope.button("button.again", Sprite::RESTART, Action::New));
        }
        match scope.onward.filter(|_| has_won) {
            Some(onward) => lead_on(scope, onward, result),
            None => {
                result.main_button = scope.button("button.try-again", Sprite::RESTART, Action::New)
            }
        }
    }
}

pub(super) fn tell_stars(scope: Scope, result: &mut ResultCard) {
    let (session, standing) = (scope.session, scope.session.save().game().standing());
    if let Some(stars) = standing
        .stars
        .filter(|_| standing.status == Status::Won && session.entry().counts())
    {
        result.stars = standing.stars_earned();
        if shows_conditions(scope) {
            result
                .lines
                .splice(..0, conditions(stars, standing, scope.strings()));
        }
    }
    // Levels are made to be tried again, so a later try needs no mark.
    result
        .mark
        .take_if(|_| session.entry().state.help() == Help::LaterTry);
}

/// Tells what the win has built or will build, and offers the next step.
fn lead_on(
    scope: Scope,
    Onward {
        step,
        village,
        built_before,
    }: Onward,
    result: &mut ResultCard,
) {
    let strings = scope.strings();
    let wanted = words::village::wanted(strings, &village);
    let first_new = built_before.unwrap_or(village.built);
    // A finale's stars are extra to those that build the village.
    if scope.session.gives_stars() && scope.session.run().is_none() {
        result.village = Some(VillageScene {
            first_new,
            pace: 0.3,
            ..VillageScene::at_rest(village)
        });
    }
    match words::village::newest(strings, &village).filter(|_| first_new < village.built) {
        Some(newest) => {
            let title = match village.built - first_new - 1 {
                0 => newest,
                more => strings.fill("built.more", &[&newest, &more]),
            };
            result.feat = Some(Feat {
                title,
                detail: Some(wanted),
            });
        }
        None => result
            .lines
            .extend(result.village.map(|_| Line::plain(wanted))),
    }
    let label = if step.world as usize == village.world as usize + 1 {
        let farewell = strings.get(&format!("world.{}.farewell", village.world.name()));
        result.lines.push(Line::plain(farewell));
        strings.fill("map.onward", &[&words::world(strings, step.world)])
    } else {
        strings.fill("button.next", &[&strings.get(&step.name_key())])
    };
    result.main_button = Button::new(label, Action::NextStep(step));
}

/// Says what the win achieved towards its stars, and what one more star would have taken.
fn conditions(Stars(conditions): Stars, standing: &Standing, strings: &Strings) -> Vec<Line> {
    let (met, missed): (Vec<_>, Vec<_>) =
        conditions.into_iter().partition(|&it| standing.meets(it));
    let mut achieved = Vec::from_iter(met.into_iter().filter_map(|condition| match condition {
        // The result shows the score anyway.
        Condition::Score(_) => None,
        Condition::Spare(_) => Some(Condition::Spare(standing.conduct.spare_moves)),
        Condition::Chain(_) => Some(Condition::Chain(standing.conduct.longest_chain)),
        Condition::NoShuffle => Some(condition),
    }));
    achieved.dedup();
    let achieved = achieved
        .into_iter()
        .map(|it| Line::pictured(Sprite::GOLD_STAR, words::condition(strings, it)));
    let next = missed
        .first()
        .map(|&it| strings.fill("result.another-star", &[&words::condition(strings, it)]));
    achieved
        .chain(next.map(|text| Line::pictured(Sprite::EMPTY_STAR, text)))
        .collect()
}

/// Whether the screen tells what the second and third star ask for.
fn shows_conditions(scope: Scope) -> bool {
    let session = scope.session;
    session.gives_stars() && scope.is_ready_for(Extra::Stars)
        || session.mode().has_own_level() && session.entry().counts()
}

fn is_own(scope: Scope) -> bool {
    scope.session.entry().state.origin == Origin::Own
}

pub(super) fn goal_line(scope: Scope) -> String {
    let (session, strings) = (scope.session, scope.strings());
    let goals = session.game().standing().goals.iter().map(|goal| {
        (session.kind.about().goal_look)(goal.kind, scope.style()).demand(strings, goal.need)
    });
    strings.fill("goal.line", &[&words::all_of(strings, goals.collect())])
}
