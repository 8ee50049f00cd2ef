//! The editor's Undo and Redo. They are about what is painted, and leave the level's name alone.

use crate::rules::LevelSpec;

#[derive(Default)]
pub(super) struct History {
    /// The level as it was before each change, and as it was before each undo.
    earlier: Vec<LevelSpec>,
    later: Vec<LevelSpec>,
}

impl History {
    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    /// Returns whether `now` differs from `before`, and if so makes that change a step.
    pub(super) fn note(&mut self, before: LevelSpec, now: &LevelSpec) -> bool {
        let is_changed = before != *now;
        if is_changed {
            self.earlier.push(before);
            self.later.clear();
        }
        is_changed
    }

    /// Returns the level as it was one step back from `now`, or one step on.
    pub(super) fn retrace(&mut self, is_undo: bool, now: &LevelSpec) -> Option<LevelSpec> {
        let (from, to) = match is_undo {
            true => (&mut self.earlier, &mut self.later),
            false => (&mut self.later, &mut self.earlier),
        };
        from.pop().inspect(|_| to.push(now.clone()))
    }
}
