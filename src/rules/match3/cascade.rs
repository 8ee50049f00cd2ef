//! The state that the parts of a move share while it is played out.

use super::elements::ElementSet;
use super::{Event, Match3, Target};
use crate::rules::{Cell, Log, Rng};

/// The working state of a Match 3 move while its waves are played out, with the position that it
/// changes.
pub(super) struct Cascade<'a> {
    pub game: &'a mut Match3,
    pub log: &'a mut Log<Event>,
    /// The elements, such as ivy, that the move's hits have damaged or counted for a goal so far.
    pub damaged: ElementSet,
    /// The cell and the goal's target of each thing that the current wave has counted for a goal.
    /// They are noted only while the log is on.
    pub collected: Vec<(Cell, Target)>,
    /// The move's source of chance. If it is None, new fruit gets no kind and nothing grows.
    pub rng: Option<&'a mut Rng>,
}

impl<'a> Cascade<'a> {
    pub(super) fn new(
        game: &'a mut Match3,
        rng: Option<&'a mut Rng>,
        log: &'a mut Log<Event>,
    ) -> Self {
        Self {
            game,
            log,
            damaged: ElementSet::default(),
            collected: Vec::new(),
            rng,
        }
    }
}
