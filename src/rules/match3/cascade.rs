//! The state that the parts of a move share while it is played out.

use super::elements::ElementSet;
use super::{Event, Match3, Target};
use crate::rules::{Cell, Log, Rng};

/// A move that is being played, with the position that it changes.
pub(super) struct Cascade<'a> {
    pub game: &'a mut Match3,
    pub log: &'a mut Log<Event>,
    /// The elements that the move has had an effect on so far.
    pub damaged: ElementSet,
    /// The things that the current wave has counted for the goals. They are noted only while the
    /// log is on.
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
