//! Puts daily deals and races into words.

use crate::rules::{joined, Date, Medal, WEEKDAYS};
use crate::session::daily::Day;
use crate::session::race::{Outcome, Race};
use crate::store::Help;
use crate::ui::Strings;
use std::cmp::Ordering;

pub(crate) fn medal(strings: &Strings, medal: Medal) -> &'static str {
    strings.get(&format!("medal.{}", medal.name()))
}

/// Describes what sets a game's daily deal apart on this day's weekday.
pub(crate) fn twist(strings: &Strings, game: &str, day: Date) -> &'static str {
    strings.get(&format!(
        "twist.{game}.{}",
        WEEKDAYS[day.weekday() as usize]
    ))
}

pub(crate) fn day(strings: &Strings, day: Day) -> String {
    match day {
        Day::Unplayed => strings.get("daily.not-played").into(),
        Day::Begun(score) => format!(
            "{} · {}",
            strings.number(score),
            strings.get("status.playing")
        ),
        Day::Done(result) => {
            let parts = [
                Some(strings.number(result.score)),
                result.medal.map(|it| medal(strings, it).into()),
                super::help(strings, result.help).map(Into::into),
                result
                    .later
                    .map(|score| strings.fill("daily.later", &[&score])),
            ];
            joined(parts.into_iter().flatten(), " · ")
        }
    }
}

/// Adds to `text` the help that a game had, as in "(with help)". Unaided play adds nothing, and
/// `None` adds that the help is unknown.
pub(crate) fn with_help(strings: &Strings, text: String, help: Option<Help>) -> String {
    let key = match help {
        Some(Help::None) => return text,
        Some(help) => format!("helped.{}", help.name()),
        None => "helped.unknown".into(),
    };
    strings.fill(&key, &[&text])
}

pub(crate) fn ghosts_name(strings: &Strings, race: &Race) -> &'static str {
    strings.get(if race.is_own {
        "race.own"
    } else {
        "race.friend"
    })
}

pub(crate) fn ghost(strings: &Strings, race: &Race) -> String {
    with_help(strings, ghosts_name(strings, race).into(), race.ghosts_help)
}

pub(crate) fn outcome(strings: &Strings, Outcome { order, margin }: Outcome) -> String {
    match (order, margin) {
        (Ordering::Equal, _) => strings.get("race.tied").into(),
        (Ordering::Greater, Some(margin)) => strings.fill("race.won-by", &[&margin]),
        (Ordering::Less, Some(margin)) => strings.fill("race.lost-by", &[&margin]),
        (Ordering::Greater, None) => strings.get("race.won-alone").into(),
        (Ordering::Less, None) => strings.get("race.lost-alone").into(),
    }
}
