//! The form for a custom game, which is remembered from visit to visit.

use crate::catalog::GameKind;
use crate::rules::joined;
use crate::store::Store;
use crate::views::{Choice, Values};
use std::ops::Range;

pub struct Form {
    kind: &'static GameKind,
    /// For each of the game's choices, a number or the index of a word.
    values: Vec<i32>,
}

fn range(choice: &Choice) -> Range<i32> {
    match choice.values {
        Values::Numbers(lowest, _, highest) => lowest..highest + 1,
        Values::Words(words) => 0..words.len() as i32,
    }
}

fn text(choice: &Choice, value: i32) -> String {
    match choice.values {
        Values::Numbers(..) => value.to_string(),
        Values::Words(words) => words[value as usize].into(),
    }
}

fn setting_key(kind: &GameKind, choice: &Choice) -> String {
    format!("custom.{}.{}", kind.ruleset.name, choice.key)
}

impl Form {
    pub fn load(kind: &'static GameKind, store: &Store) -> Self {
        let values = kind.about.choices.iter().map(|choice| {
            let stored = store.setting(&setting_key(kind, choice));
            let usual = match choice.values {
                Values::Numbers(_, usual, _) => usual,
                Values::Words(_) => 0,
            };
            range(choice)
                .find(|&value| stored == Some(&text(choice, value)))
                .unwrap_or(usual)
        });
        Self {
            kind,
            values: values.collect(),
        }
    }

    /// Past either end it goes round. It steps over numbers that cannot be dealt, if another can.
    pub fn step(&mut self, place: usize, steps: i32, store: &mut Store) {
        let choice = &self.kind.about.choices[place];
        let range = range(choice);
        let length = range.end - range.start;
        let start = self.values[place] - range.start;
        let after = |times: i32| range.start + (start + times * steps).rem_euclid(length);
        let is_number = matches!(choice.values, Values::Numbers(..));
        let fitting = (1..length).map(after).find(|&value| {
            self.values[place] = value;
            !is_number || self.kind.ruleset.begin(&self.keys(), 0).is_ok()
        });
        self.values[place] = fitting.unwrap_or(after(1));
        store.set(
            &setting_key(self.kind, choice),
            &text(choice, self.values[place]),
        );
    }

    /// Each choice's key and value.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, String)> + '_ {
        let choices = self.kind.about.choices.iter();
        choices
            .zip(&self.values)
            .map(|(choice, &value)| (choice.key, text(choice, value)))
    }

    /// As `new` takes them.
    pub fn keys(&self) -> String {
        joined(
            self.entries().map(|(key, value)| format!("{key}={value}")),
            " ",
        )
        .replace("columns=", "size=")
        .replace(" rows=", "x")
    }
}
