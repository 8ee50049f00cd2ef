//! Walks through a window's screens, and holds what they show against a shelf.

use super::labels::{self, names, title};
use super::shelf::Shelf;
use crate::player::Player;
use quadrille::testing::app::Event;
use quadrille::testing::content::World;
use quadrille::testing::rules::{Award, Date};
use quadrille::testing::ui::Key;
use std::collections::BTreeSet;

/// As a screen reader would, which takes one frame.
pub fn press(window: &mut Player, label: &str) {
    let Some(control) = window.find(label) else {
        panic!("no '{label}' among {:?}", window.labels());
    };
    window.send(&[Event::Activate(control.id)]);
}

pub fn go(window: &mut Player, way: &[&str]) {
    while window.can_go_back() {
        window.key(Key::Back);
    }
    way.iter().for_each(|label| press(window, label));
}

/// The rules do not say that a row or a card tells of the score to beat.
pub fn without_rival(label: &str) -> &str {
    label.split(" · Friend ").next().unwrap()
}

/// History's rows, each with the ids of its own button and of its Delete.
pub fn rows(window: &mut Player) -> Vec<(String, u32, u32)> {
    go(window, &["You", "History"]);
    let threes = window.output().controls.windows(3);
    threes
        .filter(|it| it[1].label.starts_with("Watch this"))
        .map(|it| {
            (
                labels::promised_part(without_rival(&it[0].label)),
                it[0].id,
                it[2].id,
            )
        })
        .collect()
}

/// The labels of each screen, with no toasts among them.
#[derive(Debug, PartialEq)]
pub struct Screens {
    home: Vec<String>,
    friends: Vec<String>,
    journey: Vec<String>,
    daily: Vec<String>,
    pub history: Vec<String>,
    you: Vec<String>,
    statistics: Vec<Vec<String>>,
    collection: Vec<String>,
}

fn read(window: &mut Player, way: &[&str], is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    way.iter().for_each(|label| press(window, label));
    let labels = window.labels().into_iter();
    labels.filter(|label| is_wanted(label)).collect()
}

fn begins(label: &str, beginnings: &[&str]) -> bool {
    beginnings.iter().any(|it| label.starts_with(it))
}

fn is_of_a_game(label: &str) -> bool {
    names().any(|game| label.starts_with(&format!("{}, ", title(game))))
}

fn friends_cards(window: &mut Player) -> Vec<String> {
    let next = window.find("Next friend’s game");
    let count = next.map_or(1, |it| {
        it.label.rsplit(' ').next().unwrap().parse().unwrap()
    });
    let is_card = |label: &str| label.starts_with("A friend’s");
    let mut cards = read(window, &[], is_card);
    for _ in 1..count {
        cards.extend(read(window, &["Next friend’s game"], is_card));
    }
    cards
        .iter()
        .map(|card| without_rival(card).into())
        .collect()
}

fn figures(window: &mut Player, game: &str) -> Vec<String> {
    let labels = read(window, &[title(game)], |_| true);
    let cards = labels.windows(8).filter(|it| it[1].starts_with("Played: "));
    cards.map(|card| card.join("; ")).collect()
}

impl Screens {
    pub fn of(window: &mut Player) -> Self {
        go(window, &[]);
        let home = read(window, &[], |label| {
            is_of_a_game(label) || begins(label, &["Continue:", "Start here", "Today’s"])
        });
        let friends = friends_cards(window);
        let journey = read(window, &["Journey", "All worlds"], |it| {
            it.ends_with(" stars")
        });
        go(window, &[]);
        let daily = read(window, &["Daily"], is_of_a_game);
        let history = rows(window).into_iter().map(|row| row.0).collect();
        window.key(Key::Back);
        let you = read(window, &[], |it| begins(it, &["Stars: ", "Day streak: "]));
        press(window, "Statistics");
        let statistics = names().map(|game| figures(window, game)).collect();
        window.key(Key::Back);
        let collection = read(window, &["Collection"], |label| {
            label.contains("arned.") || label.starts_with("You have ")
        });
        go(window, &[]);
        Self {
            home,
            friends,
            journey,
            daily,
            history,
            you,
            statistics,
            collection,
        }
    }

    pub fn check(&self, shelf: &Shelf, today: Date) {
        self.check_history(shelf);
        self.check_places(shelf, today);
        self.check_results(shelf, today);
    }

    fn check_places(&self, shelf: &Shelf, today: Date) {
        has(&self.home, &labels::large_card(shelf));
        for (game, row) in names().zip(&self.daily) {
            has(&self.home, &labels::game_card(shelf, game));

            let expected = labels::daily_row(shelf, game, today) + ", ";
            assert!(row.starts_with(&expected), "{row} is not {expected}");
        }
        assert_eq!(self.daily.len(), names().count());
        // The rules do not say in which order the friends' cards lie.
        let mut cards = Vec::from_iter(shelf.friends_cards().map(labels::friends_card));
        let mut shown = self.friends.clone();
        cards.sort();
        shown.sort();
        assert_eq!(shown, cards, "the friends' cards");
    }

    fn check_history(&self, shelf: &Shelf) {
        let games = || shelf.games.iter().filter(|it| it.has_moves());
        let mut strays = self.history.clone();
        let mut missing = Vec::from_iter(games().map(labels::history_row));
        missing.retain(|row| {
            let place = strays.iter().position(|it| it == row);
            place.map(|place| strays.remove(place)).is_none()
        });
        assert!(
            missing.is_empty() && strays.is_empty(),
            "History lacks {missing:?} and has {strays:?}"
        );
        let mut shown = self.history.iter();
        for row in games()
            .filter(|it| it.was_played_here)
            .map(labels::history_row)
        {
            let is_in_order = shown.any(|it| *it == row);
            assert!(is_in_order, "{row} is out of order in {:#?}", self.history);
        }
    }

    /// These hold whatever has become of the games themselves.
    pub fn check_results(&self, shelf: &Shelf, today: Date) {
        for (game, cards) in names().zip(&self.statistics) {
            // The rules do not define the time, the win streak or the recent scores, so those are
            // only held against what a backup gives.
            let defined = |card: &String| {
                let parts = Vec::from_iter(card.split("; "));
                [0, 1, 2, 4, 5].map(|part| parts[part]).join("; ")
            };
            let shown = BTreeSet::from_iter(cards.iter().map(defined));
            assert_eq!(
                shown,
                labels::statistics(shelf, game),
                "the figures of {game}"
            );
        }
        for world in World::ALL {
            has(&self.journey, &labels::world_card(shelf, world));
        }
        let count = labels::days_count(shelf, today);
        assert!(self.home.iter().any(|it| it.ends_with(&count)), "{count}");
        let stars = labels::all_stars(shelf);
        has(&self.you, &format!("Stars: {stars}"));
        has(
            &self.you,
            &format!("Day streak: {}", labels::day_streak(shelf, today)),
        );
        assert!(self.collection[0].starts_with(&format!("You have {stars} star")));
        for &award in Award::ALL {
            if let Some(is_earned) = labels::has_earned(shelf, award) {
                // The row of one that is not earned may go on with its progress.
                let row = labels::award_row(award, is_earned);
                let is_shown = self.collection.iter().any(|it| it.starts_with(&row));
                assert!(is_shown, "no '{row}' among {:?}", self.collection);
            }
        }
    }

    pub fn assert_same(&self, other: &Self) {
        assert_eq!(self.home, other.home);
        assert_eq!(self.friends, other.friends);
        assert_eq!(self.history, other.history);
        for (ours, theirs) in self.statistics.iter().zip(&other.statistics) {
            assert_eq!(ours, theirs);
        }
        assert_eq!(self, other);
    }
}

#[track_caller]
fn has(labels: &[String], expected: &String) {
    assert!(
        labels.contains(expected),
        "no '{expected}' among {labels:?}"
    );
}
