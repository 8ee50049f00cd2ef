//! What a level's stars ask for, and which of them is at stake next.

use super::count::Count;
use super::track::{share, Track};
use crate::rules::{Condition, Standing, Stars, Status};
use crate::screens::toolkit::Note;
use crate::ui::{Figure, Sprite, Strings};
use crate::words;

/// Returns how many more moves may be made with `spare` still left after them.
fn moves_in_hand(standing: &Standing, spare: u32) -> u32 {
    standing.conduct.spare_moves.saturating_sub(spare)
}

/// Whether a win with the next move would earn the condition's star.
fn is_held(standing: &Standing, condition: Condition) -> bool {
    match condition {
        Condition::Spare(spare) if standing.status != Status::Won => {
            moves_in_hand(standing, spare) > 0
        }
        _ => standing.meets(condition),
    }
}

/// Words the one thing to aim for: a star that has yet to be earned, or else the next that could be lost.
fn at_stake(
    standing: &Standing,
    conditions: [Condition; 2],
    held: usize,
    strings: &Strings,
) -> String {
    let to_earn = conditions
        .into_iter()
        .filter(|&it| !is_held(standing, it))
        .find_map(|it| match it {
            Condition::Chain(pairs) => Some(strings.fill("stake.chain", &[&pairs])),
            Condition::Score(score) => {
                Some(strings.fill("stake.score", &[&(score - standing.score)]))
            }
            Condition::Spare(_) | Condition::NoShuffle => None,
        });
    let stars = strings.get(&format!("stake.stars.{held}"));
    let mut at_risk = conditions
        .into_iter()
        .rev()
        .filter(|&it| is_held(standing, it));
    let to_keep = at_risk.find_map(|it| match it {
        Condition::Spare(spare) => {
            Some(strings.fill("stake.spare", &[&moves_in_hand(standing, spare), &stars]))
        }
        Condition::NoShuffle => Some(strings.fill("stake.no-shuffle", &[&stars])),
        Condition::Chain(_) | Condition::Score(_) => None,
    });
    to_earn
        .or(to_keep)
        .unwrap_or_else(|| strings.fill("stake.win", &[&stars]))
}

/// Returns the bar of a level. Its lit stars are those that a win would earn now, and it drains
/// towards the next that would be lost.
pub(super) fn track(count: &Count, strings: &Strings) -> Option<Track> {
    let standing = count.now;
    let Stars(conditions) = standing.stars?;
    let held = match standing.status {
        Status::Lost => 0,
        _ => {
            1 + conditions
                .iter()
                .filter(|&&it| is_held(standing, it))
                .count()
        }
    };
    let turn = count.session.game().turn() as u64;
    let fuel = |spare| {
        share(
            moves_in_hand(standing, spare).into(),
            u64::from(moves_in_hand(standing, spare)) + turn,
        )
    };
    let draining = conditions.into_iter().rev().find_map(|it| match it {
        Condition::Spare(spare) if is_held(standing, it) && standing.status != Status::Won => {
            Some(fuel(spare))
        }
        _ => None,
    });
    let star = |place| {
        if place < held {
            Sprite::GOLD_STAR
        } else {
            Sprite::EMPTY_STAR
        }
    };
    let picture = || Some(Figure::picture(Sprite::GOLD_STAR));
    let mut notes = vec![Note::new(
        strings,
        picture(),
        strings.get("star.first"),
        strings.get("star.win"),
    )];
    notes.extend(conditions.map(|it| {
        Note::new(
            strings,
            picture(),
            strings.get("star.another"),
            &words::condition(strings, it),
        )
    }));
    Some(Track {
        prizes: [0, 1, 2].map(|place| (star(place), true)),
        progress: held as f32 - 1.0 + draining.unwrap_or(1.0),
        at_stake: if standing.status.is_over() {
            String::new()
        } else {
            at_stake(standing, conditions, held, strings)
        },
        notes,
    })
}
