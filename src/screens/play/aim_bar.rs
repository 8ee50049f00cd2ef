//! A Classic's bar. It fills towards the next thing to beat, and names it. Where only a full stage
//! gives more moves, that thing is the stage.

use super::count::Count;
use super::track;
use crate::screens::toolkit::{Context, Note, Surface};
use crate::session::{Aim, Goal, Session};
use crate::store::Help;
use crate::ui::{Figure, Rect, Sprite};
use crate::words;

pub(super) fn draw(ui: &mut Surface, count: &Count, aim: Option<Aim>, mut room: Rect) {
    let (strings, score) = (ui.strings, count.score());
    if let Some(climb) = count.climb().filter(|_| count.now.moves_left.is_some()) {
        let bar = track::draw_bar(ui, &mut room, track::share(climb.done, climb.length));
        track::draw_end(ui, bar, Sprite::FLAG);
        let text = strings.fill("aim.moves", &[&(climb.length - climb.done), &climb.stage]);
        return track::draw_words(ui, &text, room);
    }
    let to_aim = aim.map_or(1.0, |it| {
        track::share(score.saturating_sub(it.from), it.to - it.from)
    });
    let bar = track::draw_bar(ui, &mut room, to_aim);
    track::draw_end(ui, bar, Sprite::TROPHY);
    let text = aim.map_or(
        strings.get("aim.beyond").into(),
        |Aim { to, goal, .. }| {
            let lack = to - score.min(to);
            match goal {
                Goal::Rank(rank) => strings.fill("aim.rank", &[&lack, &words::rank(strings, rank)]),
                Goal::Score => format!(
                    "{} · {}",
                    strings.fill("goal.line", &[&strings.fill("goal.score", &[&to])]),
                    words::help(strings, count.session.entry().state.help()).unwrap_or_default()
                ),
                Goal::Best => strings.fill("aim.best", &[&lack]),
                Goal::UnaidedBest => strings.fill("aim.best-alone", &[&lack]),
            }
        },
    );
    track::draw_words(ui, &text, room);
}

pub(super) fn notes(session: &Session, context: &Context) -> Vec<Note> {
    let (strings, game) = (&context.strings, session.kind.ruleset.name);
    let note = |sprite, name: &str, rule: &str| {
        Note::new(&context.strings, Some(Figure::picture(sprite)), name, rule)
    };
    let mut notes = Vec::from_iter(session.game().standing().climb.map(|climb| {
        let name = strings.fill("bar.stage", &[&climb.stage]);
        note(
            Sprite::FLAG,
            &name,
            strings.get(&format!("aim.stage.{game}")),
        )
    }));
    let best = context.store.tally().best_alone(game, session.mode());
    let rank = words::rank(strings, session.ranks().map_or(0, |ranks| ranks.at(best)));
    let rule = match session.entry().state.help() {
        Help::None => "aim.ranks",
        Help::LaterTry => "result.again",
        _ => "aim.ranks-helped",
    };
    notes.push(note(
        Sprite::TROPHY,
        &strings.fill("rank.yours", &[&rank]),
        strings.get(rule),
    ));
    notes
}
