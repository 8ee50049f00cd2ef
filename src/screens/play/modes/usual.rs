//! What the play screen has in every game, before any kind of game amends it.

use super::{MenuItems, ModeKind, Scope, Title};
use crate::rules::Status;
use crate::screens::play::action::Action;
use crate::screens::play::action::Menu;
use crate::screens::play::meters::Meter;
use crate::screens::play::meters::Meters;
use crate::screens::play::result::{Line, ResultCard};
use crate::screens::toolkit::Button;
use crate::session::Session;
use crate::store::Help;
use crate::ui::{grouped, Sprite};
use crate::words;

pub(super) fn title(scope: Scope) -> Title {
    Title {
        heading: words::game(scope.strings(), scope.session.kind.ruleset.name),
        detail: None,
        link: ("play.modes", Action::Modes),
    }
}

pub(super) fn meters(scope: Scope) -> Meters {
    let shows_clock = scope.context.settings.shows_clock;
    let time = || words::duration(scope.session.entry().seconds);
    let clock = shows_clock.then(|| Meter::of_text(scope.strings().get("meter.time"), &time()));
    Meters {
        shows_best: true,
        extra: Vec::from_iter(clock),
        follows_seconds: shows_clock,
        ..Meters::default()
    }
}

pub(super) fn menu_items(scope: Scope) -> MenuItems {
    let invite = scope.button("race.invite", Sprite::SHARE, Action::Invite);
    MenuItems {
        place: scope.button("title.map", Sprite::MAP, Action::Map),
        races: vec![invite.enabled(scope.has_moves())],
    }
}

pub(super) fn main_menu(scope: Scope, place: Button<Action>) -> Vec<Button<Action>> {
    let (session, item) = (scope.session, |key, icon, action| {
        scope.button(key, icon, action)
    });
    vec![
        item("button.new-game", Sprite::PLUS, Action::New),
        item("button.restart", Sprite::RESTART, Action::Restart)
            .enabled(session.entry().state.moves > 0),
        item("title.rules", Sprite::HELP, Action::Rules),
        item("modes.free", Sprite::GRID, Action::Modes),
        item("button.watch", Sprite::EYE, Action::StartAutoplay)
            .enabled(!session.status().is_over()),
        item("title.replay", Sprite::PLAY, Action::Replay).enabled(session.can_look_back()),
        item("title.review", Sprite::REVIEW, Action::Review).enabled(session.can_look_back()),
        item("button.share", Sprite::SHARE, Action::ShowMenu(Menu::Share)),
        scope.race_button(),
        item("button.open-code", Sprite::PASTE, Action::PasteCode),
        place,
        item("title.settings", Sprite::SETTINGS, Action::Settings),
    ]
}

pub(super) fn result(scope: Scope) -> ResultCard {
    let (session, strings, tally) = (scope.session, scope.strings(), scope.context.store.tally());
    let (game, standing) = (session.game(), session.game().standing());
    let (is_new_best, is_lost) = (session.is_new_best(tally), standing.status == Status::Lost);
    let mut lines = if is_lost {
        what_was_left(scope)
    } else {
        Vec::new()
    };
    lines.extend((session.kind.about.closing_words)(game, strings).map(Line::plain));
    let item = |key, icon, action| scope.button(key, icon, action);
    let has_feat = is_new_best || session.has_just_reached_milestone;
    ResultCard {
        heading: match standing.status {
            _ if session.has_just_reached_milestone => "result.milestone",
            Status::Won if standing.goals.is_empty() => "result.finished",
            Status::Won => "result.won",
            Status::Stuck => "result.stuck",
            _ if standing.moves_left == Some(0) => "result.out-of-moves",
            _ => "result.lost",
        },
        is_triumph: standing.status == Status::Won || is_lost && has_feat,
        stars: 0,
        medal: None,
        lines,
        contest: Vec::new(),
        remark: match session.best_before(tally).saturating_sub(standing.score) {
            _ if is_new_best => Some(strings.get("result.new-best").into()),
            0 => None,
            short => Some(strings.fill("result.short-of-best", &[&grouped(short)])),
        },
        mark: match session.entry().state.help() {
            Help::Assisted => Some("result.helped"),
            Help::LaterTry => Some("result.again"),
            _ => None,
        },
        main_button: item("button.new-game", Sprite::PLUS, Action::New),
        other_buttons: vec![
            if is_lost && session.can_go_back() {
                item("button.go-back", Sprite::UNDO, Action::GoBack)
            } else {
                item("title.replay", Sprite::PLAY, Action::Replay).enabled(scope.has_moves())
            },
            item("title.review", Sprite::REVIEW, Action::Review).enabled(scope.has_moves()),
            scope.race_button().enabled(scope.has_moves()),
            if is_lost && session.has_winning_line() {
                item("button.solution", Sprite::EYE, Action::WinningLine)
            } else {
                item("button.share", Sprite::SHARE, Action::ShowMenu(Menu::Share))
            },
        ],
    }
}

fn what_was_left(scope: Scope) -> Vec<Line> {
    let (strings, style) = (scope.strings(), scope.style());
    let goals = &scope.session.game().standing().goals;
    let unmet = goals.iter().filter(|goal| goal.have < goal.need);
    let lines = unmet.map(|goal| {
        let look = (scope.session.kind.about.goal_look)(goal.kind, style);
        let left = grouped(goal.need - goal.have);
        if goal.kind.is_score() {
            return Line::plain(strings.fill("result.star-short", &[&grouped(goal.need), &left]));
        }
        if !look.counts_down {
            return Line::plain(strings.fill("goal.line", &[&look.demand(strings, goal.need)]));
        }
        let text = strings.fill(
            "result.left",
            &[
                &left,
                &grouped(goal.need),
                &words::capitalised(strings.get(&look.label)),
            ],
        );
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
            result.other_buttons[0] = scope.button("button.new-deal", Sprite::PLUS, Action::New);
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
        meters.tag = Some(scope.strings().get(&format!("tag.{}", help.name())));
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        if scope.session.status().is_over() {
            result.heading = "result.not-yours";
        }
        result.remark = Some(scope.strings().get("result.not-counted").into());
    }
}
