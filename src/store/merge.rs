//! Deciding which of the games that come from elsewhere are taken, and whether each is a new game
//! or replaces one. The decision is a pure function, so an import can be tested with no storage.

use super::kept::Packed;
use super::trail::Descent;
use super::Entry;
use crate::rules::{sort_by_key, Ruleset};
use std::collections::BTreeMap;

/// Where the incoming games that are new here are ranked among the others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Seating {
    /// The imported games keep the rank that they had where they came from. This is for a new
    /// player, and for an upgrade.
    AsTheyWere,
    /// The imported games are ranked behind every game that is here, by standing this many imports
    /// back.
    Behind(u32),
}

pub(super) struct Merger<'a> {
    pub rulesets: &'a [Ruleset],
    pub seating: Seating,
    /// The games here that have the same id as an incoming game, grouped by that id.
    pub here: BTreeMap<u64, Vec<Packed>>,
}

/// What becomes of a game that is being imported: it is already known, replaces a game, or is
/// added.
pub(super) enum Outcome {
    /// A stored game already has all the moves and results of the incoming game, so nothing
    /// changes.
    Known,
    /// The incoming `game` replaces the stored game that has its key. If `has_advanced` is false,
    /// the moves are the same and only the entry has gained something, such as results.
    Replaces { game: Packed, has_advanced: bool },
    /// The incoming game is added beside the stored games, and still needs a free key.
    New(Packed),
}

impl Merger<'_> {
    /// Decides what becomes of one incoming game. It is compared only with the games that were here
    /// before, so two games that stood side by side where they came from do so here too.
    pub(super) fn merge(&mut self, mut theirs: Packed) -> Outcome {
        let copies = self.here.entry(theirs.entry.id).or_default();
        sort_by_key(copies, |ours| ours.key != theirs.key);
        let descents = Vec::from_iter(copies.iter().map(|it| descent(&theirs, it, self.rulesets)));
        let first = |wanted: Descent| descents.iter().position(|&descent| descent == wanted);
        if let Some(index) = first(Descent::Same).or(first(Descent::Ancestor)) {
            let ours = &mut copies[index];
            let before = ours.entry.clone();
            if descents[index] == Descent::Same {
                // Moves whose entry was lost are nobody's, until a sound copy tells whose they are.
                if !ours.entry.has_results && theirs.entry.has_results {
                    keep_place(&mut theirs.entry, &ours.entry);
                    ours.entry.state = theirs.entry.state.clone();
                }
                ours.entry.add_results(&theirs.entry);
                ours.entry
                    .state
                    .circumstances
                    .learn_from(theirs.entry.state.circumstances);
            }
            return match ours.entry == before {
                true => Outcome::Known,
                false => Outcome::Replaces {
                    game: ours.clone(),
                    has_advanced: false,
                },
            };
        }
        let Some(index) = first(Descent::Descendant) else {
            if let Seating::Behind(tier) = self.seating {
                theirs.entry.state.tier = tier;
            }
            return Outcome::New(theirs);
        };
        let ours = copies.remove(index);
        if ours.moves.is_some() || self.seating != Seating::AsTheyWere {
            keep_place(&mut theirs.entry, &ours.entry);
        }
        theirs.entry.add_results(&ours.entry);
        Outcome::Replaces {
            game: Packed {
                key: ours.key,
                ..theirs
            },
            has_advanced: true,
        }
    }
}

/// Gives an incoming game the order and tier of the game here that it carries further, so that the
/// game stays where it stood among the others.
fn keep_place(theirs: &mut Entry, ours: &Entry) {
    (theirs.state.order, theirs.state.tier) = (ours.state.order, ours.state.tier);
}

/// Tells whether `theirs` is the same game as `ours`, further along, behind it or apart from it. A
/// game that has its moves counts as further along than one that has lost them.
fn descent(theirs: &Packed, ours: &Packed, rulesets: &[Ruleset]) -> Descent {
    if theirs.moves == ours.moves {
        return Descent::Same;
    }
    match (theirs.unpacked(rulesets), ours.unpacked(rulesets)) {
        (Some(theirs), Some(ours)) => theirs.descent_from(&ours),
        (Some(_), None) if ours.moves.is_none() => Descent::Descendant,
        (Some(_), None) => Descent::Apart,
        (None, _) => Descent::Ancestor,
    }
}
