//! The coach's claims in the player's language.

use crate::coach::{Aim, Claim, Contrast, Shortfall, Stake};
use crate::rules::Game;
use crate::session::training::{Drill, Source};
use crate::ui::{Strings, Ungrouped};

/// Returns the first part of a hint, which says what to look for without giving the move away.
pub(crate) fn idea(strings: &Strings, claim: &Claim, goal: Option<&str>) -> String {
    let key = format!("idea.{}", claim.wording());
    let amount = Ungrouped(claim.amount().unwrap_or(0));
    strings.fill(&key, &[&amount, &"", &goal_name(strings, claim, goal)])
}

/// Returns the reason for the coach's move, in the player's language. `rival` names the move with
/// which it is compared, which gets a sentence of its own only if it throws a win away. `goal`
/// replaces the usual name of the claim's goal, for tiles that have another look.
pub(crate) fn reason(strings: &Strings, claim: &Claim, rival: &str, goal: Option<&str>) -> String {
    let contrast = claim.contrast.as_ref();
    // Some amounts mean little by themselves, so it is plainer to say that the move does better.
    let comparison = contrast.and_then(|_| strings.find(&format!("beats.{}", claim.kind())));
    let amount = Ungrouped(claim.amount().unwrap_or(0));
    let goal = goal_name(strings, claim, goal);
    let words = |part: &str| {
        strings.fill(
            &format!("{part}.{}", claim.wording()),
            &[&amount, &"", &goal],
        )
    };
    let ground = match comparison {
        _ if claim.is_probable => words("probably"),
        Some(comparison) => comparison.into(),
        None => words("why"),
    };
    match contrast.and_then(contrast_key) {
        Some(key) => strings.fill(key, &[&ground, &rival]),
        None => ground,
    }
}

/// Names the move that the coach compares its own with, while their position is on the board. A
/// slide has a name of its own, such as "sliding left". Any other move is crossed out there, and is
/// called "the crossed-out pair" or the like.
pub(crate) fn rival_on_board(strings: &Strings, game: &dyn Game, claim: &Claim) -> &'static str {
    let marked = || strings.find(&format!("rival.{}", game.name()));
    let name = named_rival(strings, game, claim).or_else(marked);
    name.unwrap_or_default()
}

/// Names the move that the coach compares its own with, when the board does not mark it, as after
/// the position has changed. Any move but a slide is then "the tempting move".
pub(crate) fn rival_in_words(strings: &Strings, game: &dyn Game, claim: &Claim) -> &'static str {
    named_rival(strings, game, claim).unwrap_or_else(|| strings.get("rival.tempting"))
}

fn named_rival(strings: &Strings, game: &dyn Game, claim: &Claim) -> Option<&'static str> {
    let mv = game.move_text(claim.contrast.as_ref()?.mv);
    strings.find(&format!("rival.{mv}"))
}

/// Returns the label that says what chance the coach has estimated, as in "Chance to win, with
/// careful play".
pub(crate) fn aim(strings: &Strings, aim: Aim, game: &str) -> String {
    match aim {
        _ if aim.needs_par() => strings.get("aim.unknown").into(),
        Aim::Win => strings.get("aim.win").into(),
        Aim::Winnable => strings
            .find(&format!("aim.winnable.{game}"))
            .unwrap_or(strings.get("aim.winnable"))
            .into(),
        Aim::Last(moves) => strings.fill("aim.last", &[&moves]),
        Aim::Score(points) => strings.fill("aim.score", &[&points]),
        Aim::Gain { points, moves } => strings.fill("aim.gain", &[&points, &moves]),
    }
}

pub(crate) fn drill_title(strings: &Strings, drill: &Drill) -> String {
    let game = drill.kind.ruleset.name;
    match &drill.source {
        Source::Course(it) => strings.get(&format!("course.{game}.{}", it.idea)).into(),
        Source::Mine(it) => strings.fill("drill.mine", &[&super::game(strings, game), &it.turn]),
    }
}

fn goal_name<'a>(strings: &Strings, claim: &Claim, chosen: Option<&'a str>) -> &'a str {
    let usual = || strings.find(&format!("face.{}", claim.goal()?));
    chosen.or_else(usual).unwrap_or_default()
}

fn contrast_key(contrast: &Contrast) -> Option<&'static str> {
    Some(match contrast.shortfall? {
        Shortfall::Loses(Stake::Board) => "contrast.dead-board",
        Shortfall::Loses(Stake::Tray) => "contrast.dead-tray",
        Shortfall::Loses(Stake::Win) => "contrast.loses",
        Shortfall::NoWinFound => "contrast.no-win-found",
    })
}

/// Words one of two chances that are compared, such as "Wins 8 times in 10 from here". They are
/// counted out of 100 if tenths would make them look the same.
pub(crate) fn chance(strings: &Strings, aim: Aim, chances: [f32; 2], which: usize) -> String {
    let are_close = (10.0 * chances[0]).round() == (10.0 * chances[1]).round();
    let tries: f32 = if are_close { 100.0 } else { 10.0 };
    let key = if matches!(aim, Aim::Win) {
        "review.wins"
    } else {
        "review.gets-there"
    };
    strings.fill(
        key,
        &[&((tries * chances[which]).round() as u32), &(tries as u32)],
    )
}
