//! What the parts of a move share while it is played out.

use super::elements::ElementSet;
use super::{Event, Match3, Target};
use crate::rules::{Cell, Log, Rng};

/// One move being played.
pub(super) struct Cascade<'a> {
    pub game: &'a mut Match3,
    pub log: &'a mut Log<Event>,
    /// The elements that the move has had an effect on so far.
    pub damaged: ElementSet,
    /// What the wave in hand has counted for the goals, while the log is on.
    pub collected: Vec<(Cell, Target)>,
    /// Without it, new fruit gets no kind and nothing grows.
    pub rng: Option<&'a mut Rng>,
}

impl<'a> Cascade<'a> {
    pub fn new(game: &'a mut Match3, rng: Option<&'a mut Rng>, log: &'a mut Log<Event>) -> Self {
        Self {
            game,
            log,
            damaged: ElementSet::default(),
            collected: Vec::new(),
            rng,
        }
    }
}
