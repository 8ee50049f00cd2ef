//! What a Classic adds: the next thing to beat, the stage of a run, and a rank.

use super::{MenuItems, ModeKind, Scope};
use crate::screens::play::action::Action;
use crate::screens::play::meters::{Meter, Meters, Strip};
use crate::screens::play::result::{Feat, Line, ResultCard};
use crate::session::{Runs, Session};
use crate::store::Help;
use crate::ui::Sprite;
use crate::words;

pub(super) struct Climbing;

impl ModeKind for Climbing {
    fn applies_to(&self, session: &Session) -> bool {
        session.game().standing().climb.is_some()
    }

    fn meters(&self, scope: Scope, meters: &mut Meters) {
        // A run either counts its shuffles, or has a bar for more moves, which names its stage.
        let Some(shuffles) = scope
            .session
            .game()
            .standing()
            .climb
            .and_then(|it| it.shuffles)
        else {
            meters.strip = Some(Strip::Aim(None));
            return;
        };
        let counts = [("meter.stage", scope.stage), ("meter.shuffles", shuffles)];
        let counts = counts
            .map(|(key, count)| Meter::of_count(scope.strings(), key, count.into(), count.into()));
        meters.extra.splice(..0, counts);
        meters.shows_best = false;
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        let standing = scope.session.game().standing();
        let reached = match standing.climb.filter(|_| standing.moves_left.is_some()) {
            Some(it) => scope.strings().fill(
                "result.short-of-stage",
                &[&(it.length - it.done), &(it.stage + 1)],
            ),
            None => scope.strings().fill("result.stage", &[&scope.stage]),
        };
        result.lines.insert(0, Line::plain(reached));
    }
}

pub(super) struct Ranked;

impl ModeKind for Ranked {
    fn applies_to(&self, session: &Session) -> bool {
        session.ranks().is_some() && session.run().is_none()
    }

    fn meters(&self, scope: Scope, meters: &mut Meters) {
        // Against a ghost or a friend's score, that is the thing to beat.
        if !scope.session.has_opponent() {
            meters.strip = Some(Strip::Aim(scope.session.aim(scope.context.store.tally())));
        }
    }

    fn menu(&self, scope: Scope, menu: &mut MenuItems) {
        menu.more
            .push(scope.button("title.top-ten", Sprite::TROPHY, Action::TopTen));
    }

    fn result(&self, scope: Scope, result: &mut ResultCard) {
        tell_rank(scope, result);
    }
}

pub(super) fn tell_rank(scope: Scope, result: &mut ResultCard) {
    let (session, strings) = (scope.session, scope.strings());
    let top_ten = scope.button("title.top-ten", Sprite::TROPHY, Action::TopTen);
    result.other_buttons.insert(0, top_ten);
    let score = session.entry().state.score;
    let Some(ranks) = session.ranks().filter(|_| session.runs() == Runs::Unaided) else {
        if session.entry().state.help() != Help::LaterTry {
            result.mark = Some("result.listed-apart");
        }
        return;
    };
    let detail = ranks.after(score).map(|(rank, start)| {
        strings.fill("aim.rank", &[&(start - score), &words::rank(strings, rank)])
    });
    let title = strings.fill(
        "result.rank-of-run",
        &[&words::rank(strings, ranks.at(score))],
    );
    if let Some(highlight) = result.feat.replace(Feat { title, detail }) {
        result.lines.insert(0, Line::plain(highlight.title));
    }
}
