//! The form for a custom game, which is remembered from visit to visit.

use crate::catalog::GameKind;
use crate::rules::{Mode, Options};
use crate::store::Store;
use crate::views::{Dial, Values};
use std::ops::Range;

pub(super) struct Form {
    kind: &'static GameKind,
    /// The value of each dial, or adjustable option, in the form for a custom game. It is a number,
    /// or the index of one of the dial's words.
    values: Vec<i32>,
}

fn range(dial: &Dial) -> Range<i32> {
    match dial.values {
        Values::Numbers(lowest, _, highest) => lowest..highest + 1,
        Values::Words(words) => 0..words.len() as i32,
    }
}

fn text(dial: &Dial, value: i32) -> String {
    match dial.values {
        Values::Numbers(..) => value.to_string(),
        Values::Words(words) => words[value as usize].into(),
    }
}

fn setting_key(kind: &GameKind, dial: &Dial) -> String {
    format!("custom.{}.{}", kind.ruleset.name, dial.key)
}

impl Form {
    pub(super) fn load(kind: &'static GameKind, store: &Store) -> Self {
        let values = kind.about().dials.iter().map(|dial| {
            let stored = store.setting(&setting_key(kind, dial));
            let usual = match dial.values {
                Values::Numbers(_, usual, _) => usual,
                Values::Words(_) => 0,
            };
            range(dial)
                .find(|&value| stored == Some(&text(dial, value)))
                .unwrap_or(usual)
        });
        Self {
            kind,
            values: values.collect(),
        }
    }

    /// Turns the custom game's option at index `place` by `steps`, and stores its value. The value
    /// wraps around at both ends. It skips numbers with which no game can be dealt, unless no other
    /// number works either.
    pub(super) fn step(&mut self, place: usize, steps: i32, store: &mut Store) {
        let dial = &self.kind.about().dials[place];
        let range = range(dial);
        let length = range.end - range.start;
        let start = self.values[place] - range.start;
        let after = |times: i32| range.start + (start + times * steps).rem_euclid(length);
        let is_number = matches!(dial.values, Values::Numbers(..));
        let fitting = (1..length).map(after).find(|&value| {
            self.values[place] = value;
            !is_number
                || self
                    .kind
                    .ruleset
                    .begin(&Mode::Free(self.options()), 0)
                    .is_ok()
        });
        self.values[place] = fitting.unwrap_or(after(1));
        store.set(
            &setting_key(self.kind, dial),
            &text(dial, self.values[place]),
        );
    }

    /// Returns the key of each option in the form, with its present value as text. An option that
    /// the others have left nothing to set has no value.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&'static str, Option<String>)> + '_ {
        let options = self.options();
        let dials = self.kind.about().dials.iter().zip(&self.values);
        dials.map(move |(dial, &value)| {
            (
                dial.key,
                (dial.applies)(&options).then(|| text(dial, value)),
            )
        })
    }

    pub(super) fn options(&self) -> Options {
        let mut options = Options::USUAL;
        for (dial, &value) in self.kind.about().dials.iter().zip(&self.values) {
            if (dial.applies)(&options) {
                (dial.set)(&mut options, value);
            }
        }
        options
    }
}
