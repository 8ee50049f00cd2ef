//! Lists the things, rules and goals that a level holds, for the map and for text mode.

use super::{Item, Match3, Patterns, Power, Target};
use crate::rules::Feature;

pub(super) fn of(opening: &Match3) -> Vec<Feature> {
    let mut features = Vec::new();
    let mut add = |feature| {
        if !features.contains(&feature) {
            features.push(feature);
        }
    };
    if opening.patterns == Patterns::RunsAndSquares {
        add(Feature::Thing("bee"));
        add(Feature::Rule("squares"));
    }
    for element in opening.elements.iter() {
        add(Feature::Thing(element.definition().name));
    }
    for square in opening.squares.values() {
        match square.item {
            Item::Fruit(_, Power::Row | Power::Column) => add(Feature::Thing("stripe")),
            Item::Fruit(_, Power::Bomb) => add(Feature::Thing("bomb")),
            Item::Rainbow => add(Feature::Thing("rainbow")),
            _ => {}
        }
    }
    for quest in opening.quests() {
        match quest.target {
            Target::Fruit(_) => add(Feature::Goal("fruit")),
            target => add(Feature::Goal(target.name())),
        }
    }
    features
}
