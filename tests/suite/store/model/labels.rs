//! The words in which the screens should tell of a shelf.

use super::attempt::{Attempt, Mark, Whose};
use super::shelf::{Fact, Lead, Shelf};
use crate::grouped;
use crate::player::place_of;
use quadrille::testing::catalog::{self, GAMES};
use quadrille::testing::content::World;
use quadrille::testing::rules::{Award, Date, Medal, Mode, Options};
use quadrille::testing::ui::Strings;
use std::collections::BTreeSet;

thread_local! {
    static ENGLISH: Strings = Strings::new(0);
}

pub fn names() -> impl Iterator<Item = &'static str> {
    GAMES.iter().map(|kind| kind.ruleset.name)
}

pub fn title(game: &str) -> &'static str {
    word(&format!("game.{game}"))
}

fn mode_name(game: &str, mode: &Mode) -> String {
    match mode {
        Mode::Level(level) => place_of(game, level.0),
        Mode::Daily(day) => {
            let (_, month, day) = day.parts();
            let months = "Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec";
            format!(
                "Daily, {day} {}",
                months.split(' ').nth(month as usize - 1).unwrap()
            )
        }
        Mode::Free(Options::USUAL) => "Classic".into(),
        size => size.to_string().replace("size=", "").replace('x', " × "),
    }
}

fn word(key: &str) -> &'static str {
    ENGLISH.with(|strings| strings.get(key))
}

fn medal_name(medal: Medal) -> &'static str {
    word(&format!("medal.{}", medal.name()))
}

fn best_in(shelf: &Shelf, game: &str, mode: &Mode) -> u64 {
    let facts = shelf.facts_of(game).filter(|fact| &fact.mode == mode);
    facts.map(|fact| fact.score).max().unwrap_or(0)
}

/// For each level that has been played.
fn stars(shelf: &Shelf, game: &str) -> Vec<u32> {
    let levels = BTreeSet::from_iter(shelf.facts_of(game).filter_map(|fact| fact.mode.level()));
    let stars = levels.into_iter().map(|level| shelf.stars(game, level));
    stars.map(u32::from).collect()
}

pub fn all_stars(shelf: &Shelf) -> u32 {
    names().flat_map(|game| stars(shelf, game)).sum()
}

fn mode_and_score(lead: Lead) -> (Mode, Option<u64>) {
    match lead {
        Lead::Resume(it) => (it.mode().clone(), it.has_moves().then(|| it.score())),
        Lead::Deal(mode) => (mode, None),
    }
}

pub fn large_card(shelf: &Shelf) -> String {
    let verb = shelf.last_moved().map_or("Start here", |_| "Continue");
    let (game, lead) = shelf.lead_of_continue();
    let (mode, score) = mode_and_score(lead);
    let (title, name) = (title(game), mode_name(game, &mode));
    match (mode.level(), score) {
        (Some(level), _) => {
            let campaign = catalog::find(game).unwrap().campaign();
            let level = word(&campaign.stage(level).unwrap().name_key());
            format!("{verb}: {level}, {title} · {name}")
        }
        (None, Some(score)) => format!("{verb}: {title}, {name} · {}", grouped(score)),
        (None, None) => format!("{verb}: {title}, {name}"),
    }
}

pub fn game_card(shelf: &Shelf, game: &str) -> String {
    let classic = catalog::find(game).unwrap().ruleset.classic();
    let status = mode_standing(shelf, game, &classic);
    let status = status.unwrap_or_else(|| word(&format!("tagline.{game}")).into());
    format!("{}, {status}", title(game))
}

pub fn world_card(shelf: &Shelf, world: World) -> String {
    let stages = catalog::path().iter().filter(|stage| stage.world == world);
    let stars: u32 = stages
        .map(|it| u32::from(shelf.stars(it.game, it.level)))
        .sum();
    format!(
        "{}, {stars} of 165 stars",
        word(&format!("world.{}", world.name()))
    )
}

pub fn friends_card(attempt: &Attempt) -> String {
    let (game, mode) = (attempt.name(), attempt.mode());
    let card = format!("A friend’s {}, {}", title(game), mode_name(game, mode));
    match attempt.has_moves() {
        true => format!("{card} · You {}", grouped(attempt.score())),
        false => card,
    }
}

/// The end of the label of Home's card for today's four.
pub fn days_count(shelf: &Shelf, today: Date) -> String {
    let done = names().filter(|game| shelf.days_result(game, today).is_some());
    format!(": {} of 4 done", done.count())
}

/// A streak lasts through the day after its last finish.
pub fn day_streak(shelf: &Shelf, today: Date) -> usize {
    let is_done = |day: &i32| names().any(|game| !shelf.finishes(game, Date(*day)).is_empty());
    let last = today.0 - i32::from(!is_done(&today.0));
    (0..=last).rev().take_while(is_done).count()
}

/// The end of a free mode's card.
pub fn mode_standing(shelf: &Shelf, game: &str, mode: &Mode) -> Option<String> {
    match (
        mode_and_score(shelf.lead_of_mode(game, mode)).1,
        best_in(shelf, game, mode),
    ) {
        (Some(score), _) => Some(format!("Go on · {}", grouped(score))),
        (None, 0) => None,
        (None, best) => Some(format!("Best {}", grouped(best))),
    }
}

/// Without the day's twist.
pub fn daily_row(shelf: &Shelf, game: &str, day: Date) -> String {
    let begun = shelf.under_way(game, &Mode::Daily(day));
    let state = match (shelf.days_result(game, day), begun) {
        (Some(result), _) => {
            let medal = result.medal.map(|it| format!(" · {}", medal_name(it)));
            let mode = Mode::Daily(day);
            let facts = || shelf.facts_of(game).filter(|fact| fact.mode == mode);
            let finished = facts().filter(|fact| fact.finish.is_some());
            let finished = BTreeSet::from_iter(finished.map(|fact| fact.family));
            let first = facts().find(|fact| fact.finish == Some(result) && fact.id == fact.family);
            let tries = facts().filter(|fact| finished.contains(&fact.family));
            let tries = tries.filter(|fact| fact.id != first.unwrap().id);
            let scores = tries.map(|fact| fact.score);
            let later = scores.filter(|&score| score > result.score).max();
            let later = later.map(|score| format!(" · Later try: {}", grouped(score)));
            let (medal, later) = (medal.unwrap_or_default(), later.unwrap_or_default());
            format!(
                "{}{medal}{}{later}",
                grouped(result.score),
                result.mark.words()
            )
        }
        (None, Some(it)) if it.has_moves() => format!("{} · In progress", grouped(it.score())),
        (None, _) => "Not played yet".into(),
    };
    format!("{}, {state}", title(game))
}

pub fn history_row(attempt: &Attempt) -> String {
    let (game, mode) = (attempt.name(), attempt.mode());
    let has_won = attempt.has_won;
    let has_ended = has_won || attempt.is_over();
    // A game that has ended stands at its best, whatever was undone since.
    let stands_at_best = has_ended && attempt.best >= attempt.score();
    let (score, mark) = match attempt.finish.filter(|_| stands_at_best) {
        _ if attempt.whose == Whose::Shared => (attempt.score(), " · shared"),
        Some(finish) if attempt.best_alone == attempt.best => (attempt.best, finish.mark.words()),
        Some(_) => (attempt.best, attempt.mark().max(Mark::LaterTry).words()),
        None => (attempt.score(), attempt.mark().words()),
    };
    let finish = attempt.finish.filter(|finish| finish.score == score);
    let status = match finish.and_then(|finish| finish.medal) {
        Some(medal) => medal_name(medal),
        None if !has_ended => "In progress",
        None if mode.day().is_some() => "Finished",
        None if has_won => "Won",
        None => "Ended",
    };
    let whose = match attempt.whose {
        Whose::Own => "",
        _ => " · a friend’s",
    };
    let (title, mode, score) = (title(game), mode_name(game, mode), grouped(score));
    promised_part(&format!("{title}, {mode}{whose}, {score} · {status}{mark}"))
}

/// The rules do not say which of two states that are both kept is called the copy.
pub fn promised_part(row: &str) -> String {
    row.replace(" · a copy", "")
}

/// A heading and its figures for each kind of game whose scores compare, in no order.
pub fn statistics(shelf: &Shelf, game: &str) -> BTreeSet<String> {
    let heading = |fact: &Fact| match &fact.mode {
        Mode::Level(_) => "Levels".into(),
        Mode::Daily(_) => "Daily puzzles".into(),
        mode => mode_name(game, mode),
    };
    let card = |name: String| {
        let facts = Vec::from_iter(shelf.facts_of(game).filter(|fact| heading(fact) == name));
        let those = |test: fn(&Fact) -> bool| facts.iter().filter(move |fact| test(fact));
        let count = |test| BTreeSet::from_iter(those(test).map(|fact| fact.family)).len();
        let best = |test| grouped(those(test).map(|fact| fact.score).max().unwrap_or(0));
        format!(
            "{name}; Played: {}; Won: {}; Best: {}; Best unaided: {}",
            count(|_| true),
            count(|fact| fact.is_win),
            best(|_| true),
            best(|fact| fact.is_unaided),
        )
    };
    let headings = BTreeSet::from_iter(shelf.facts_of(game).map(heading));
    headings.into_iter().map(card).collect()
}

/// Nothing where the model cannot tell: it does not judge who wins a race.
pub fn has_earned(shelf: &Shelf, award: Award) -> Option<bool> {
    let stars = Vec::from_iter(names().flat_map(|game| stars(shelf, game)));
    let finished = shelf.facts.iter().filter(|fact| fact.finish.is_some());
    let days = BTreeSet::from_iter(finished.filter_map(|fact| fact.mode.day()));
    let is_full = |&day: &Date| names().all(|game| !shelf.finishes(game, day).is_empty());
    let is_contested = |fact: &Fact| shelf.contested.contains(&fact.deal);
    Some(match award {
        Award::Rival | Award::FourRivals if shelf.facts.iter().any(is_contested) => return None,
        Award::AllFour => names().all(|game| shelf.facts_of(game).any(|fact| fact.score > 0)),
        Award::DailyFour => days.iter().any(is_full),
        Award::DailyWeek => days.iter().any(|&day| day_streak(shelf, day) >= 7),
        Award::ThreeStars => stars.contains(&3),
        Award::TenLevels => stars.iter().filter(|&&stars| stars > 0).count() >= 10,
        Award::Stars100 => all_stars(shelf) >= 100,
        Award::Blocks2000 => shelf.facts_of("blocks").any(|fact| fact.score >= 2000),
        Award::GoldenDay => days.iter().any(|&day| {
            let medal = |game| shelf.days_result(game, day)?.medal;
            names().all(|game| medal(game) == Some(Medal::Gold))
        }),
        // The model never plays for long enough to earn the others that take weeks.
        feat => shelf.feats.contains(&feat),
    })
}

pub fn award_row(award: Award, is_earned: bool) -> String {
    let state = if is_earned {
        "Earned."
    } else {
        "Not yet earned."
    };
    format!(
        "{}: {} {state}",
        word(award.title_key()),
        word(award.how_key())
    )
}
