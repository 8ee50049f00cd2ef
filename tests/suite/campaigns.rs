//! Levels in their worlds, and their names.

use quadrille::testing::catalog;
use quadrille::testing::content::{Campaign, World};
use quadrille::testing::rules::{Feature, LevelId, WrittenLevel};
use quadrille::testing::ui::LANGUAGES;
use std::collections::{BTreeMap, BTreeSet};

fn campaigns() -> impl Iterator<Item = &'static Campaign> {
    catalog::GAMES.iter().map(|kind| kind.campaign())
}

fn campaign(game: &str) -> &'static Campaign {
    catalog::find(game).unwrap().campaign()
}

#[test]
fn every_campaign_crosses_each_world_once_and_in_order() {
    for ruleset in catalog::GAMES.iter().map(|kind| kind.ruleset) {
        let levels = campaign(ruleset.name)
            .stages()
            .iter()
            .map(|stage| stage.level);
        assert_eq!(levels.collect::<Vec<_>>(), ruleset.levels());
        for level in ruleset.written_levels() {
            let name = level.world;
            assert!(World::named(name).is_some(), "'{name}' is not a world");
        }
    }
    for campaign in campaigns() {
        assert!(campaign.stages().is_sorted_by_key(|stage| stage.world));
        for world in World::ALL {
            let stages: Vec<_> = campaign.stages_in(world).collect();
            assert!(stages.len() >= 5, "{world:?} is short");
            for (number, stage) in (1..).zip(&stages) {
                assert_eq!(stage.number, number);
            }
        }
    }
}

#[test]
fn each_of_the_first_six_worlds_brings_something_new_and_the_last_two_combine() {
    for campaign in campaigns() {
        for (index, world) in World::ALL.into_iter().enumerate() {
            let stages = || campaign.stages_in(world);
            let game = campaign.stages()[0].game;
            if index < 6 {
                assert!(
                    stages().any(|it| !campaign.new_features(it).is_empty()),
                    "{game} {world:?}"
                );
            } else {
                let mixed = stages()
                    .filter(|it| campaign.features(it).len() >= 3)
                    .count();
                assert!(2 * mixed >= stages().count(), "{game} {world:?}");
            }
        }
    }
}

#[test]
fn once_the_bee_has_come_every_level_has_squares() {
    let stages = campaign("match3").stages().iter();
    let has_squares = stages.map(|it| {
        campaign("match3")
            .features(it)
            .contains(&Feature::Rule("squares"))
    });
    let has_squares: Vec<bool> = has_squares.collect();
    assert!(has_squares.is_sorted() && has_squares[60] && !has_squares[0]);
}

#[test]
fn most_boards_of_link_and_match3_are_taller_than_wide() {
    for game in ["link", "match3"] {
        let stages = campaign(game).stages();
        let is_tall = |level| {
            let rows = crate::rows(&crate::deal(game, &format!("level={level}"), 0).board());
            rows.len() > rows[0].len()
        };
        let tall = stages.iter().filter(|stage| is_tall(stage.level)).count();
        assert!(4 * tall > 3 * stages.len(), "{game}: {tall}");
    }
}

#[test]
fn a_world_line_is_no_part_of_the_level_above_it() {
    let file = "level 1: a\n? ?\n? ?\nWorld  shore\nlevel 2: b\n? ?\n? ?\nlevel 3: c\n? ?\n? ?";
    let levels = WrittenLevel::all(file);
    let worlds: Vec<_> = levels.iter().map(|level| level.world).collect();
    assert_eq!(worlds, ["", "shore", "shore"]);
    assert!(catalog::GAMES[0].ruleset.features(&levels[0]).is_ok());
}

#[test]
fn a_stage_tells_what_is_in_it_and_what_is_new() {
    for (game, level, all, new) in [
        ("link", 1, "chain goal-pairs", "chain goal-pairs"),
        ("link", 16, "gravity-down chain goal-pairs", "gravity-down"),
        ("match3", 2, "goal-fruit", ""),
        ("match3", 23, "crate hole goal-crates", "crate goal-crates"),
        ("2048", 17, "stone goal-place", "stone"),
        ("blocks", 11, "gems rotate goal-gems", "rotate"),
    ] {
        let stage = campaign(game).stage(LevelId(level)).unwrap();
        let words = |features: &[Feature]| quadrille::testing::rules::joined(features, " ");
        assert_eq!(words(campaign(game).features(stage)), all, "{game} {level}");
        assert_eq!(
            words(&campaign(game).new_features(stage)),
            new,
            "{game} {level}"
        );
    }
}

#[test]
fn every_level_has_a_short_name_of_its_own_in_every_language() {
    for language in LANGUAGES {
        let texts: BTreeMap<_, _> = language.entries().collect();
        let longest = if language.tag.starts_with("zh") {
            7
        } else {
            24
        };
        let mut count = 0;
        for campaign in campaigns() {
            let mut names = BTreeSet::new();
            for key in campaign.stages().iter().map(|stage| stage.name_key()) {
                let name = texts.get(key.as_str());
                let name = name.unwrap_or_else(|| panic!("{} lacks {key}", language.tag));
                assert!((1..=longest).contains(&name.chars().count()), "{name}");
                assert!(names.insert(name), "two levels are called {name}");
                count += 1;
            }
        }
        let is_name = |key: &&&str| key.starts_with("level.") && key.ends_with(char::is_numeric);
        let finales = World::ALL.len();
        assert_eq!(texts.keys().filter(is_name).count(), count + finales);
    }
}

#[test]
fn every_world_has_a_name_a_welcome_and_a_farewell_of_its_own() {
    for language in LANGUAGES {
        let texts: BTreeMap<_, _> = language.entries().collect();
        let mut lines = BTreeSet::new();
        for world in World::ALL {
            for ending in ["", ".welcome", ".farewell"] {
                let key = format!("world.{}{ending}", world.name());
                assert!(lines.insert(texts[key.as_str()]), "{key}");
            }
        }
    }
}
