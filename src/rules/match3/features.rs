//! What a level holds, for the map and for text mode.

use super::{Board, Element, Item, Power, Tally, Target};
use crate::rules::Feature;

pub(super) fn of(squares: &Board, tallies: &[Tally]) -> Vec<Feature> {
    let mut features = Vec::new();
    let mut add = |feature| {
        if !features.contains(&feature) {
            features.push(feature);
        }
    };
    for element in Element::ALL {
        if element.is_on(squares) {
            add(Feature::Thing(element.definition().name));
        }
    }
    for square in squares.values() {
        match square.item {
            Item::Fruit(_, Power::Row | Power::Column) => add(Feature::Thing("stripe")),
            Item::Fruit(_, Power::Bomb) => add(Feature::Thing("bomb")),
            Item::Rainbow => add(Feature::Thing("rainbow")),
            _ => {}
        }
    }
    for tally in tallies {
        match tally.target {
            Target::Fruit(_) => add(Feature::Goal("fruit")),
            target => add(Feature::Goal(target.name())),
        }
    }
    features
}
