//! What is said of a game that is over.

use super::playfield::Playfield;
use crate::rules::{Condition, Standing, Stars, Status};
use crate::screens::toolkit::medal_sprite;
use crate::store::Help;
use crate::ui::{grouped, Sprite, Strings, Style};
use crate::words;

pub struct Line {
    pub picture: Option<Sprite>,
    pub text: String,
}

impl Line {
    fn plain(text: impl Into<String>) -> Self {
        Self {
            picture: None,
            text: text.into(),
        }
    }
}

pub fn heading(field: &Playfield, strings: &Strings) -> &'static str {
    strings.get(field.verdict_key())
}

/// A won level's conditions come first, in the order of its stars.
pub fn lines(field: &Playfield, strings: &Strings, style: Style) -> Vec<Line> {
    let entry = field.session.entry();
    let game = field.session.game();
    let standing = game.standing();
    let mut lines = Vec::new();
    if let Some(stars) = standing.stars.filter(|_| field.stars() > 0) {
        lines = conditions(stars, standing, strings);
    } else if standing.status == Status::Lost {
        lines = what_was_left(field, strings, style);
    }
    lines.extend(field.view.closing_words(game, strings).map(Line::plain));

    let outcome = field.race_outcome();
    lines.extend(outcome.map(|outcome| Line::plain(words::outcome(strings, outcome))));
    if entry.counts() {
        lines.extend(about_medals(field, strings));
    }
    if !entry.counts() {
        lines.push(Line::plain(strings.get("result.not-counted")));
    } else if outcome.is_none() && entry.state.rival > 0 {
        lines.push(Line::plain(field.rivalry(strings)));
    } else if field.is_new_best() {
        lines.push(Line::plain(strings.get("result.new-best")));
    } else if standing.stars.is_none() && outcome.is_none() && field.best_before > standing.score {
        let short = grouped(field.best_before - standing.score);
        lines.push(Line::plain(strings.fill("result.short-of-best", &[&short])));
    } else if lines.is_empty() {
        lines.push(Line::plain(
            strings.fill("result.time", &[&words::duration(entry.seconds)]),
        ));
    }
    // A daily has said already whether it is the day's result. Levels are made to be tried again.
    let mark = match entry.state.help() {
        _ if field.session.medals().is_some() => None,
        Help::Assisted => Some("result.helped"),
        Help::LaterTry if entry.state.mode.level().is_none() => Some("result.again"),
        _ => None,
    };
    lines.extend(mark.map(|key| Line::plain(strings.get(key))));
    lines
}

/// How far the next medal was, and whether this is the day's result.
fn about_medals(field: &Playfield, strings: &Strings) -> Vec<Line> {
    let Some(medals) = field.session.medals() else {
        return Vec::new();
    };
    let score = field.session.game().standing().score;
    let mut lines = Vec::from_iter(medals.next_after(score).map(|next| Line {
        picture: Some(medal_sprite(next)),
        text: strings.fill(
            "result.medal-short",
            &[
                &grouped(medals.score(next) - score),
                &words::medal(strings, next),
            ],
        ),
    }));
    let entry = field.session.entry();
    let is_days_result = entry
        .placing()
        .is_some_and(|it| it.is_first && it.score == score);
    lines.push(Line::plain(strings.get(match entry.own_finish() {
        _ if !is_days_result => "result.later-try",
        Some(Help::None) => "result.days-result",
        Some(Help::LaterTry) => "result.days-result-again",
        _ => "result.days-result-helped",
    })));
    if is_days_result && field.is_day_done {
        lines.push(Line {
            picture: Some(Sprite::FLAME),
            text: strings.get("result.all-four").into(),
        });
    }
    lines
}

fn conditions(Stars(conditions): Stars, standing: &Standing, strings: &Strings) -> Vec<Line> {
    let mut lines = vec![Line {
        picture: Some(Sprite::GOLD_STAR),
        text: strings.get("result.star-won").into(),
    }];
    for condition in conditions {
        let asked = words::condition(strings, condition);
        let conduct = standing.conduct;
        let (picture, text) = match condition {
            _ if standing.meets(condition) => (Sprite::GOLD_STAR, asked),
            Condition::Score(score) => {
                let short = grouped(score - standing.score);
                let text = strings.fill("result.star-short", &[&grouped(score), &short]);
                (Sprite::EMPTY_STAR, text)
            }
            Condition::Spare(_) => (
                Sprite::EMPTY_STAR,
                missed(strings, &asked, conduct.spare_moves),
            ),
            Condition::Chain(_) => (
                Sprite::EMPTY_STAR,
                missed(strings, &asked, conduct.longest_chain.into()),
            ),
            Condition::NoShuffle => (Sprite::EMPTY_STAR, asked),
        };
        let picture = Some(picture);
        lines.push(Line { picture, text });
    }
    lines
}

fn missed(strings: &Strings, asked: &str, had: u32) -> String {
    strings.fill("result.star-missed", &[&asked, &had])
}

fn what_was_left(field: &Playfield, strings: &Strings, style: Style) -> Vec<Line> {
    let goals = &field.session.game().standing().goals;
    let unmet = goals.iter().filter(|goal| goal.have < goal.need);
    let lines = unmet.map(|goal| {
        let look = (field.session.kind.about.goal_look)(goal.kind, style);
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
