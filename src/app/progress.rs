//! Levels, daily deals and achievements, all read off the stored games.

use crate::catalog::GAMES;
use crate::rules::{Date, DEALER_REVISION};
use crate::store::{Entry, Help, Store};
use std::collections::BTreeSet;

const GENERAL_AWARDS: [&str; 8] =
    ["all-four", "daily-four", "daily-week", "three-stars", "ten-levels", "stars-100", "reviewed", "rival"];

pub fn all_awards() -> impl Iterator<Item = &'static str> {
    GAMES.iter().flat_map(|listing| listing.about.awards.iter().copied()).chain(GENERAL_AWARDS)
}

/// The general awards that the games so far have earned.
pub fn general_awards(store: &Store, today: Date) -> Vec<&'static str> {
    let played = |name: &str| store.entries().any(|entry| entry.game == name && entry.best > 0);
    let stars: Vec<u8> =
        GAMES.iter().flat_map(|listing| level_stars(store, listing.kit.name, listing.kit.level_count())).collect();
    let dailies = dailies_done(store);
    let earned = [
        GAMES.iter().all(|listing| played(listing.kit.name)),
        dailies.iter().any(|&(day, _)| dailies.range((day, 0)..(Date(day.0 + 1), 0)).count() == GAMES.len()),
        daily_streak(&dailies, today) >= 7,
        stars.contains(&3),
        stars.iter().filter(|&&stars| stars > 0).count() >= 10,
        stars.iter().map(|&stars| u32::from(stars)).sum::<u32>() >= 100,
        false,
        store.entries().any(|entry| entry.rival > 0 && entry.best > entry.rival),
    ];
    GENERAL_AWARDS.into_iter().zip(earned).filter_map(|(award, earned)| earned.then_some(award)).collect()
}

/// The most stars won on each of the first `count` levels.
pub fn level_stars(store: &Store, game: &str, count: usize) -> Vec<u8> {
    let mut stars = vec![0; count];
    for entry in store.entries().filter(|entry| entry.stars > 0 && entry.game == game) {
        if let Some(most) = entry.level().and_then(|level| stars.get_mut(level.wrapping_sub(1))) {
            *most = entry.stars.max(*most);
        }
    }
    stars
}

/// The days and games, by their place in the catalog, whose daily deal was played to its end.
pub fn dailies_done(store: &Store) -> BTreeSet<(Date, usize)> {
    let done = store.entries().filter(|entry| entry.counts() && (entry.status.is_over() || entry.won));
    done.filter_map(|entry| Some((entry.daily()?, crate::catalog::index(&entry.game).ok()?))).collect()
}

/// Days in a row with a daily deal done. Today does not break it before it is over.
pub fn daily_streak(done: &BTreeSet<(Date, usize)>, today: Date) -> usize {
    let is_done = |day: &i32| done.range((Date(*day), 0)..(Date(day + 1), 0)).next().is_some();
    usize::from(is_done(&today.0)) + (i32::MIN..today.0).rev().take_while(is_done).count()
}

/// The day's result that stands: the one without help if there is one, or else the best.
pub fn daily_result<'a>(store: &'a Store, game: &str, day: Date) -> Option<&'a Entry> {
    let tries = store.entries().filter(|entry| entry.game == game && entry.moves > 0 && entry.daily() == Some(day));
    tries.max_by_key(|entry| {
        (entry.dealer == DEALER_REVISION, entry.counts(), entry.status.is_over(), entry.help == Help::None, entry.best)
    })
}
