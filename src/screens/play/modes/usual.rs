//! What the play screen has in every game, before any kind of game amends it.

use super::{ModeKind, Scope, Title, Words};
use crate::rules::{Award, Status};
use crate::screens::play::action::Action;
use crate::screens::play::meters::{Meter, Meters, Strip};
use crate::screens::play::result::{Line, ResultCard};
use crate::session::{Extra, Session};
use crate::store::Help;
use crate::ui::Sprite;
use crate::words;

pub(super) fn title(scope: Scope) -> Title {
    let (strings, game, mode) = (
        scope.strings(),
        scope.session.kind.ruleset.name,
        scope.session.mode(),
    );
    let name_mode = match scope.is_turned {
        true => words::turned_mode,
        false => words::mode,
    };
    let heading = format!(
        "{} · {}",
        words::game(strings, game),
        name_mode(strings, game, mode)
    );
    Title {
        spoken: heading.clone(),
        heading,
        parent: None,
        offers_modes: mode.options().is_some(),
    }
}

pub(super) fn meters(scope: Scope) -> Meters {
    let shows_clock = scope.context.settings.shows_clock;
    let time = || words::duration(scope.session.entry().seconds);
    let clock = shows_clock.then(|| Meter::of_text(scope.strings().get("meter.time"), &time()));
    Meters {
        shows_score: true,
        shows_best: true,
        shows_gauge: true,
        extra: Vec::from_iter(clock),
        follows_seconds: shows_clock,
        ..Meters::default()
    }
}

pub(super) fn result(scope: Scope) -> ResultCard {
    let (session, strings, standing) = (
        scope.session,
        scope.strings(),
        scope.session.game().standing(),
    );
    let is_lost = standing.status == Status::Lost;
    let heading = match standing.status {
        Status::Won if standing.climb.is_some() => "result.out-of-moves",
        Status::Won if standing.goals.is_empty() => "result.finished",
        Status::Won => "result.won",
        Status::Stuck => "result.stuck",
        _ if standing.moves_left == Some(0) => "result.out-of-moves",
        _ if standing.climb.is_some() => "result.stuck",
        _ => "result.lost",
    };
    let is_due = |extra| scope.has_moves() && scope.is_ready_for(extra);
    let other_buttons = [
        (is_lost && session.has_winning_line())
            .then(|| scope.button("button.solution", Sprite::EYE, Action::WinningLine)),
        is_due(Extra::Review).then(|| scope.button("title.review", Sprite::REVIEW, Action::Review)),
        (is_due(Extra::Race) && session.can_be_sent()).then(|| scope.race_button()),
    ];
    let introductions = [
        (Extra::Review, "result.about-review"),
        (Extra::Race, "result.about-race"),
    ];
    let introduced = introductions
        .into_iter()
        .find(|it| scope.experience == it.0 as usize)
        .filter(|it| {
            !matches!(it.0, Extra::Review)
                || !scope.context.store.tally().has_award(Award::Reviewed)
        });
    ResultCard {
        heading: strings.get(heading).into(),
        is_triumph: standing.status == Status::Won && standing.climb.is_none(),
        stars: 0,
        medal: None,
        milestone: None,
        score: Some(standing.score),
        remark: None,
        feat: None,
        village: None,
        lines: if is_lost {
            what_was_left(scope)
        } else {
            Vec::new()
        },
        ranks: Vec::new(),
        mark: match session.entry().state.help() {
            Help::Assisted => Some("result.helped"),
            Help::LaterTry => Some("result.again"),
            _ => None,
        },
        introduction: introduced.map(|it| it.1),
        main_button: scope.button("button.play-again", Sprite::PLAY, Action::New),
        retry_button: (is_lost && session.can_go_back())
            .then(|| scope.button("button.rewind", Sprite::UNDO, Action::GoBack)),
        other_buttons: other_buttons.into_iter().flatten().collect(),
    }
}

/// Says what each goal that was not met still lacks, such as "11 ivy left".
fn what_was_left(scope: Scope) -> Vec<Line> {
    let (strings, goals) = (scope.strings(), &scope.session.game().standing().goals);
    let lines = goals
        .iter()
        .filter(|goal| goal.have < goal.need)
        .map(|goal| {
            let look = (scope.session.kind.about().goal_look)(goal.kind, scope.style());
            let name = look.demand.trim_start_matches("goal.");
            let (left, made) = (format!("left.{name}"), format!("made.{name}"));
            let text = if strings.find(&made).is_some() {
                strings.fill(&made, &[&goal.have])
            } else if strings.find(&left).is_some() {
                strings.fill(&left, &[&(goal.need - goal.have)])
            } else if look.counts_down {
                strings.fill(
                    "result.to-go",
                    &[&look.demand(strings, goal.need - goal.have)],
                )
            } else {
                strings.fill("goal.line", &[&look.demand(strings, goal.need)])
            };
            Line {
                picture: look.picture,
                text,
            }
        });
    lines.collect()
}

/// Makes the result card offer the same deal again, in a lost game whose solution the player has
/// watched.
pub(super) struct Solved;

impl ModeKind for Solved {
    fn applies_to(&self, session: &Session) -> bool {
        session.has_shown_solution && session.status() == Status::Lost
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        result.main_button = scope.button("button.same-deal", Sprite::RESTART, Action::Restart);
        if scope.session.race().is_none() {
            result.retry_button = Some(scope.button("button.new-deal", Sprite::PLUS, Action::New));
        }
    }
}

/// Adds a tag under the meters and a remark on the result card to say that a game earns nothing,
/// because the coach's moves or a friend's are on its board.
pub(super) struct Uncounted;

impl ModeKind for Uncounted {
    fn applies_to(&self, session: &Session) -> bool {
        !session.entry().counts()
    }

    fn meters(&self, scope: Scope, meters: &mut Meters) {
        let help = scope.session.entry().state.help();
        meters.strip = Some(Strip::Words(
            scope.strings().get(&format!("tag.{}", help.name())).into(),
        ));
    }

    fn words(&self, scope: Scope, words: &mut Words) {
        let session = scope.session;
        let is_by_coach = session.entry().state.help() == Help::Coach;
        if is_by_coach && session.can_go_back() && session.autoplay().is_none() {
            words.urgent = Some(scope.strings().get("play.undo-coach").into());
            words.offer = Some(("button.rewind", Action::BackToOwn));
        }
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        if scope.session.entry().state.help() == Help::Coach && scope.session.can_go_back() {
            let button = scope.button("button.rewind", Sprite::UNDO, Action::BackToOwn);
            result.retry_button = Some(button);
        }
        if scope.session.entry().state.status.is_over() {
            result.heading = scope.strings().get("result.not-yours").into();
        }
        let why = scope.strings().get("result.not-counted");
        match scope.session.run() {
            // A Medley's remark says what its figure counts.
            Some(_) if result.score.is_some() => result.lines.insert(0, Line::plain(why)),
            _ => result.remark = Some(why.into()),
        }
    }
}
