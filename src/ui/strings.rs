//! Every word the player reads. `docs/building.md` tells how to add a language.

use super::{Fonts, Language, LANGUAGES};
use crate::content::Bundle;
use foldhash::fast::FixedState;
use intl_pluralrules::{PluralCategory, PluralRules};
use std::collections::HashMap;
use std::fmt::Display;

/// The suffix that marks a key as the form for each plural category. A key with no suffix is the
/// form that CLDR, the Unicode locale data, calls `other`.
const PLURAL_SUFFIXES: [(PluralCategory, &str); 5] = [
    (PluralCategory::ZERO, ".zero"),
    (PluralCategory::ONE, ".one"),
    (PluralCategory::TWO, ".two"),
    (PluralCategory::FEW, ".few"),
    (PluralCategory::MANY, ".many"),
];

pub struct Strings {
    texts: HashMap<&'static str, &'static str, FixedState>,
    plural_rules: Option<PluralRules>,
    is_partial: bool,
}

impl Strings {
    /// Makes the strings of the language at `index` in `LANGUAGES`. English stands in for any
    /// string that the language lacks. Until the language's second, late font arrives, English also
    /// stands in for any string whose glyphs are missing.
    pub fn new(index: usize) -> Self {
        let language = &LANGUAGES[index];
        if Bundle::LateFont(language.tag).is_late() {
            Self::before_late_font(index)
        } else {
            Self::of(language, |_| true)
        }
    }

    /// Makes a language's strings as they are while its second, late font has not arrived. English
    /// stands in for every string that needs that font.
    pub fn before_late_font(index: usize) -> Self {
        let can_be_set = |text: &str| Fonts::can_set_early(text, index);
        Self {
            is_partial: true,
            ..Self::of(&LANGUAGES[index], can_be_set)
        }
    }

    fn of(language: &Language, can_be_set: impl Fn(&str) -> bool) -> Self {
        let fallback = LANGUAGES[0]
            .entries()
            .filter(|(key, _)| !Self::is_plural_form(key));
        let own = language.entries().filter(|(_, text)| can_be_set(text));
        Self {
            texts: fallback.chain(own).collect(),
            plural_rules: language.plural_rules(),
            is_partial: false,
        }
    }

    /// Whether these strings were made before their language's second font arrived, so that some
    /// may be in English. If so, they are worth making again when an asset arrives.
    pub fn is_partial(&self) -> bool {
        self.is_partial
    }

    /// Whether a key names a plural form, such as `KEY.one`. A language has such a key only if its
    /// grammar needs it.
    pub fn is_plural_form(key: &str) -> bool {
        PLURAL_SUFFIXES
            .iter()
            .any(|(_, suffix)| key.ends_with(suffix))
    }

    pub fn find(&self, key: &str) -> Option<&'static str> {
        self.texts.get(key).copied()
    }

    pub fn get(&self, key: &str) -> &'static str {
        debug_assert!(self.texts.contains_key(key), "no string for {key}");
        self.find(key).unwrap_or("?")
    }

    /// Returns the plural form of `key` that suits `count`, which may be written as [`grouped`]
    /// writes it. Returns `None` if `count` is not a whole number, or if the key has no special
    /// form for it.
    fn plural_form(&self, key: &str, count: &str) -> Option<&'static str> {
        let count: u64 = count.replace(',', "").parse().ok()?;
        let category = self.plural_rules.as_ref()?.select(count).ok()?;
        let (_, suffix) = PLURAL_SUFFIXES
            .iter()
            .find(|(known, _)| *known == category)?;
        self.find(&format!("{key}{suffix}"))
    }

    /// Returns the string for `key`, with its blanks `{0}`, `{1}` and so on filled from `values`.
    /// If the first value is a count, it chooses the plural form. A blank such as `{1:cells}`
    /// becomes the string `count.cells`, filled with that value.
    pub fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        let values: Vec<String> = values.iter().map(ToString::to_string).collect();
        let form = values
            .first()
            .and_then(|count| self.plural_form(key, count));
        let mut parts = form.unwrap_or_else(|| self.get(key)).split('{');
        let mut text = String::from(parts.next().unwrap_or_default());
        for (blank, rest) in parts.filter_map(|part| part.split_once('}')) {
            let (index, unit) = blank.split_once(':').unwrap_or((blank, ""));
            let index = index.parse::<usize>().ok();
            match index.and_then(|index| values.get(index)) {
                Some(value) if unit.is_empty() => text += value,
                Some(count) => text += &self.fill(&format!("count.{unit}"), &[count]),
                None => {}
            }
            text += rest;
        }
        text
    }
}

/// Writes a number with commas between its thousands, such as `1,234,567`.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_takes_the_form_that_its_language_gives_it() {
        let polish = Language {
            tag: "pl-PL",
            built_in: "cats = other\ncats.one = one\ncats.few = few\ncats.many = many",
        };
        let polish = Strings::of(&polish, |_| true);
        for (count, form) in [
            ("1", "one"),
            ("22", "few"),
            ("12", "many"),
            ("1,002", "few"),
            ("some", "other"),
        ] {
            assert_eq!(polish.fill("cats", &[&count]), form);
        }
        let english = Strings::new(0);
        assert_eq!(english.fill("levels.stars", &[&1]), "1 star");
        assert_eq!(english.fill("levels.stars", &[&21]), "21 stars");
    }

    #[test]
    fn every_language_has_plural_rules() {
        for language in LANGUAGES {
            assert!(language.plural_rules().is_some(), "{}", language.tag);
        }
    }
}
