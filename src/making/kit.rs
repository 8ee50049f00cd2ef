//! What a game's levels can be painted with, and what can be set on them.

use crate::rules::{Checked, GoalKind, LevelSpec, Size, SizeLimits};

type GoalChoice = (GoalKind, &'static [u32]);

pub(crate) struct Kit {
    pub limits: SizeLimits,
    /// The size and the keys of a level that is begun from nothing.
    pub(super) blank: (Size, &'static str),
    /// What an untouched cell holds.
    pub plain: &'static str,
    /// What is put under a mark that is painted where it cannot lie, such as ice on a gap.
    pub(super) filler: &'static str,
    pub brushes: &'static [Brush],
    pub knobs: &'static [Knob],
    /// Lists the goals that a level may be given as it stands, each with the amounts that it may ask
    /// for. A goal with no amounts asks for all that is on the board.
    pub goals: fn(&LevelSpec) -> Vec<GoalChoice>,
    /// Whether a level has a limit on its moves.
    pub takes_moves: fn(&LevelSpec) -> bool,
    pub pieces: Option<Pieces>,
}

/// The pieces that a level may list to come, in notation.
pub(crate) struct Pieces {
    pub all: fn() -> Vec<String>,
    pub most: usize,
    /// Returns a piece with the next kind of gem on it, and after the last kind with none.
    pub with_next_gem: fn(&str) -> String,
}

pub(crate) struct Brush {
    /// The key of the string that names it.
    pub key: &'static str,
    pub paint: Paint,
    /// What it can paint, in notation, with spaces between the kinds.
    pub(super) values: &'static str,
    /// Returns the goal that comes with painting a value, and goes when the last is erased.
    pub(super) goal: fn(&str) -> Option<&'static str>,
    /// Returns the name of the animal or fruit that a value stands for.
    pub face: fn(&str) -> Option<&'static str>,
    /// Whether the mirror copies it, which would spoil a thing that a board has only once.
    pub(super) is_mirrored: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Paint {
    /// The first part of a cell's word, which every cell has.
    Base,
    /// A later part, with its place in the word and a test of the bases that it can lie on. A cell has
    /// one mark in each place.
    Mark(usize, fn(&str) -> bool),
    /// The cell to which a tile of 2048 must be brought.
    Flag,
    /// A cell in which the next of 2048's listed tiles comes.
    Coming,
}

impl Brush {
    pub(super) const fn new(key: &'static str, paint: Paint, values: &'static str) -> Self {
        Self {
            key,
            paint,
            values,
            goal: |_| None,
            face: |_| None,
            is_mirrored: true,
        }
    }

    pub(super) const fn for_goal(self, goal: fn(&str) -> Option<&'static str>) -> Self {
        Self { goal, ..self }
    }

    pub(super) const fn with_faces(self, face: fn(&str) -> Option<&'static str>) -> Self {
        Self { face, ..self }
    }

    pub(super) const fn unmirrored(self) -> Self {
        Self {
            is_mirrored: false,
            ..self
        }
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.values.split(' ')
    }
}

/// A key of a level that steps through a list of values.
pub(crate) struct Knob {
    pub key: &'static str,
    pub(super) values: fn() -> Vec<String>,
    /// The value that stands while the key is not set.
    pub(super) usual: &'static str,
}

impl Knob {
    pub(super) const fn switch(key: &'static str) -> Self {
        Self {
            key,
            values: || vec!["off".into(), "on".into()],
            usual: "off",
        }
    }

    pub(crate) fn value(&self, spec: &LevelSpec) -> String {
        let set = spec.entries().into_iter().find(|it| it.0 == self.key);
        set.map_or(self.usual.into(), |it| it.1)
    }

    /// Returns the level with the knob turned on or back. It goes round at either end.
    pub(crate) fn turned(&self, spec: &LevelSpec, step: i32, known: &str) -> Checked<LevelSpec> {
        let (values, own) = ((self.values)(), format!("{}=", self.key));
        let place = values
            .iter()
            .position(|it| *it == self.value(spec))
            .unwrap_or(0) as i32;
        let value = &values[(place + step).rem_euclid(values.len() as i32) as usize];
        let keys = spec.keys();
        let others =
            crate::rules::joined(keys.split(' ').filter(|word| !word.starts_with(&own)), " ");
        LevelSpec::read(&spec.board, &format!("{others} {own}{value}"), known)
    }
}

pub(super) fn numbers(range: std::ops::RangeInclusive<u32>) -> Vec<String> {
    range.map(|number| number.to_string()).collect()
}
