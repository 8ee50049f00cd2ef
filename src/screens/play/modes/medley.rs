//! What the play screen adds for a board of a Medley: the purse, and the run's end.

use super::classic::tell_rank;
use super::{MenuItems, ModeKind, Scope, Title, Words};
use crate::medley::{self, Run};
use crate::screens::play::action::{Action, Menu};
use crate::screens::play::meters::{Meter, Meters, Strip};
use crate::screens::play::result::{Line, ResultCard};
use crate::screens::toolkit::{Button, Sheet, PURSE};
use crate::session::Session;
use crate::store::Origin;
use crate::ui::Sprite;
use crate::views::Thing;
use crate::words;

pub(super) struct InRun;

fn give_up_button(scope: Scope, run: &Run) -> Button<Action> {
    match run.would_giving_up_end() {
        true => scope.button("medley.end", Sprite::FLAG, Action::AskToGiveUp),
        false => scope
            .button("medley.give-up", Sprite::FLAG, Action::AskToGiveUp)
            .costing(medley::GIVING_UP),
    }
}

pub(in crate::screens::play) fn question_before_giving_up(scope: Scope) -> Sheet<Action> {
    let strings = scope.strings();
    let (key, detail) = match scope.session.run().filter(|run| run.would_giving_up_end()) {
        Some(run) if run.course().finale.is_some() => ("medley.end", "medley.end.finale"),
        Some(_) => ("medley.end", "medley.end.run"),
        None => ("medley.give-up", "medley.give-up.detail"),
    };
    let words = [
        strings.get(&format!("{key}.question")).into(),
        strings.fill(detail, &[&medley::GIVING_UP]),
    ];
    Sheet::question(
        strings,
        words,
        vec![scope.button(key, Sprite::FLAG, Action::GiveUp)],
    )
}

impl ModeKind for InRun {
    fn applies_to(&self, session: &Session) -> bool {
        session.run().is_some()
    }

    fn title(&self, scope: Scope, title: &mut Title) {
        let (strings, session) = (scope.strings(), scope.session);
        let name = session
            .stage()
            .map_or(words::game(strings, medley::NAME), |it| {
                strings.get(&it.name_key())
            });
        title.heading = name.into();
        title.spoken = format!(
            "{name}, {}",
            words::game(strings, session.kind.ruleset.name)
        );
    }

    fn meters(&self, scope: Scope, meters: &mut Meters) {
        let Some(run) = scope.session.run() else {
            return;
        };
        let purse = run.purse().into();
        (meters.shows_score, meters.shows_best, meters.shows_gauge) = (false, false, false);
        meters.moves_left = Some(run.board().moves_left());
        meters.extra.insert(
            0,
            Meter::of_count(scope.strings(), "meter.purse", purse, purse).on(PURSE),
        );
        meters.strip = Some(Strip::Words(words::medley::place(
            scope.strings(),
            scope.session,
            run.board_number(),
            scope.context.store.tally(),
        )));
    }

    fn words(&self, scope: Scope, words: &mut Words) {
        let (Some(run), strings) = (scope.session.run(), scope.strings()) else {
            return;
        };
        words.tip = Some(Thing::new("new.purse", Sprite::GIFT));
        if run.board().moves_left() == 0 && run.is_board_in_play() {
            words.idle = Some(strings.get("medley.from-purse").into());
        } else if !scope.has_moves() {
            words.idle = Some(super::level::goal_line(scope));
        }
    }

    fn menu(&self, scope: Scope, menu: &mut MenuItems) {
        let Some(run) = scope.session.run() else {
            return;
        };
        menu.restart = Action::ShowMenu(Menu::Main);
        menu.starts = vec![match run.is_board_in_play() {
            true => give_up_button(scope, run),
            false => scope.button("medley.new", Sprite::PLUS, Action::New),
        }];
        menu.more.extend(
            run.is_board_in_play()
                .then(|| scope.button("medley.new", Sprite::PLUS, Action::New)),
        );
        menu.more.extend(
            scope
                .session
                .ranks()
                .map(|_| scope.button("title.top-ten", Sprite::TROPHY, Action::TopTen)),
        );
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        let (Some(run), session, strings) = (scope.session.run(), scope.session, scope.strings())
        else {
            return;
        };
        (result.score, result.introduction) = (None, None);
        result
            .remark
            .take_if(|_| !session.has_opponent() || !run.is_over());
        result.other_buttons.clear();
        if run.is_board_in_play() {
            // The board is dead, and the run is not.
            result.main_button = scope
                .button("button.undo", Sprite::UNDO, Action::Undo)
                .costing(medley::UNDO);
            (result.retry_button, result.mark) = (Some(give_up_button(scope, run)), None);
        } else if run.is_over() && run.course().finale.is_none() {
            tell_end_of_run(scope, run, result);
        } else if run.is_over() && result.is_triumph {
            result.heading = strings.get("medley.finale-won").into();
        } else if run.is_over() {
            result.heading = strings
                .get(if run.purse() == 0 {
                    "medley.purse-empty"
                } else {
                    "medley.over"
                })
                .into();
        }
    }
}

fn tell_end_of_run(scope: Scope, run: &Run, result: &mut ResultCard) {
    let (session, strings, won) = (scope.session, scope.strings(), u64::from(run.boards_won()));
    let best = session.best_before(scope.context.store.tally());
    result.is_triumph = won > best && session.entry().counts() && !session.is_short_of_rival();
    let key = match (result.is_triumph, run.purse()) {
        (true, _) if best > 0 => "result.new-best",
        (_, 0) => "medley.purse-empty",
        _ => "medley.over",
    };
    (result.heading, result.score) = (strings.get(key).into(), Some(won));
    let rivalry = result.remark.replace(
        strings
            .get(if won == 1 {
                "medley.board-won"
            } else {
                "medley.boards-won"
            })
            .into(),
    );
    result.lines = Vec::from_iter(
        rivalry
            .or((best > won).then(|| strings.fill("medley.best", &[&best])))
            .map(Line::plain),
    );
    if session.entry().state.origin == Origin::Own {
        result.main_button = scope.button("button.play-again", Sprite::PLAY, Action::New);
    }
    result
        .other_buttons
        .push(scope.button("button.share", Sprite::SHARE, Action::ShareDeal));
    if session.ranks().is_some() {
        tell_rank(scope, result);
    }
}
