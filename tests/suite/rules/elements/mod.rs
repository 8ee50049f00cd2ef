//! Match 3's elements, written as boards as in `waves.rs`.

mod accounts;
mod bees;
mod blockers;
mod devices;
mod floors;
mod meetings;
mod refusals;

use super::waves::events;
use quadrille::testing::rules::match3::{Element, Event};
use quadrille::testing::rules::Game;

/// Pads the top rows of a board of five columns with filler.
fn padded(top: &str) -> String {
    let rows = top.split('/').count();
    format!("{top}{}", "/_,_,_,_,_".repeat(5usize.saturating_sub(rows)))
}

/// Each goal as `have/need`.
fn goals(game: &dyn Game) -> String {
    let goals = game.standing().goals.iter();
    quadrille::testing::rules::joined(goals.map(|it| format!("{}/{}", it.have, it.need)), " ")
}

/// The boards just before and just after an element's step, if it took one.
fn step_of(game: &dyn Game, wanted: Element) -> Option<[Vec<Vec<String>>; 2]> {
    let mut before = None;
    for event in events(game) {
        match event {
            Event::Stepped { element, after, .. } if *element == wanted => {
                return Some([before?, after].map(|it| crate::rows(&it.to_string())));
            }
            Event::Fell { after, .. } => before = Some(after),
            _ => {}
        }
    }
    None
}
