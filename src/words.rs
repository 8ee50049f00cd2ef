//! Modes, times and notices in the player's language.

use crate::rules::{joined, Date, DEALER_REVISION};
use crate::store::code::CodeError;
use crate::store::{Entry, Help, Notice};
use crate::ui::{grouped, Strings};

pub fn game(strings: &Strings, name: &str) -> &'static str {
    strings.find(&format!("game.{name}")).unwrap_or("?")
}

pub fn mode(strings: &Strings, mode: &str) -> String {
    let word = |word: &str| match word.split_once('=') {
        Some(("size", size)) => size.replace('x', " × "),
        Some(("daily", day)) => {
            day.parse().map_or_else(|_| day.into(), |day| strings.fill("mode.daily-of", &[&date(strings, day)]))
        }
        Some((key @ ("level" | "kinds" | "moves"), number)) => strings.fill(&format!("mode.{key}"), &[&number]),
        _ => strings.find(&format!("mode.{}", word.replace('=', "."))).unwrap_or(word).into(),
    };
    if mode.is_empty() {
        strings.get("mode.classic").into()
    } else {
        joined(mode.split(' ').map(word), " · ")
    }
}

/// Marks a result of another dealer than this release's, which cannot be compared. Zero stands for any.
pub fn other_dealer(dealer: u32) -> String {
    if dealer == 0 || dealer == DEALER_REVISION {
        String::new()
    } else {
        format!(" (#{dealer})")
    }
}

pub fn date(strings: &Strings, date: Date) -> String {
    let (_, month, day) = date.parts();
    strings.fill("date.day", &[&strings.get(&format!("month.{month}")), &day])
}

pub fn duration(seconds: u64) -> String {
    match seconds {
        ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        _ => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// The score, how the game ended, and what help it had.
pub fn result(strings: &Strings, entry: &Entry) -> String {
    let status = match entry.status {
        _ if entry.won => "status.won",
        status if status.is_over() => "status.ended",
        _ => "status.playing",
    };
    let help = ["", "help.assisted", "help.coach", "help.shared"][entry.help as usize];
    let help = (entry.help != Help::None).then(|| strings.get(help).to_string());
    joined([grouped(entry.score), strings.get(status).into()].into_iter().chain(help), " · ")
}

pub fn notice(strings: &Strings, notice: &Notice) -> String {
    let key = match notice {
        Notice::Recovered { game: name, moves } => {
            return strings.fill("notice.recovered", &[moves, &game(strings, name)])
        }
        Notice::Refused(reason) => return strings.fill("notice.refused", &[reason]),
        Notice::Resumed => "notice.resumed",
        Notice::Unreadable => "notice.unreadable",
        Notice::ProfileRecovered => "notice.profile",
        Notice::Newer => "notice.newer",
        Notice::Forked => "notice.forked",
    };
    strings.get(key).into()
}

pub fn code_error(strings: &Strings, error: &CodeError) -> &'static str {
    strings.get(match error {
        CodeError::Missing => "code.missing",
        CodeError::Damaged => "code.damaged",
        CodeError::Newer => "code.newer",
        CodeError::TooLong | CodeError::Unplayable(_) => "code.unplayable",
    })
}
