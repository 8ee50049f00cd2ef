//! Every word the player reads. `docs/translating.md` tells how to add a language.

use super::line::Typesetter;
use super::{Language, Line, Region, Weight, LANGUAGES};
use foldhash::fast::FixedState;
use intl_pluralrules::{PluralCategory, PluralRules};
use std::collections::HashMap;

/// The suffix that marks a key as the form for each plural category. A key with no suffix is the
/// form that CLDR, the Unicode locale data, calls `other`.
const PLURAL_SUFFIXES: [(PluralCategory, &str); 5] = [
    (PluralCategory::ZERO, ".zero"),
    (PluralCategory::ONE, ".one"),
    (PluralCategory::TWO, ".two"),
    (PluralCategory::FEW, ".few"),
    (PluralCategory::MANY, ".many"),
];

/// What can fill a blank in a string.
pub trait Blank {
    fn written(&self, strings: &Strings) -> String;

    /// Returns the number that chooses the string's plural form, if this is one.
    fn count(&self) -> Option<u64> {
        None
    }
}

macro_rules! numbers {
    ($($number:ty),+) => {$(
        impl Blank for $number {
            fn written(&self, strings: &Strings) -> String {
                self.count().map_or_else(|| self.to_string(), |count| strings.number(count))
            }

            fn count(&self) -> Option<u64> {
                u64::try_from(*self).ok()
            }
        }
    )+};
}

numbers!(u8, u16, u32, u64, usize, i32, i64);

/// A number that is written with no marks between its thousands, as it is on a tile.
pub(crate) struct Ungrouped(pub u64);

impl Blank for Ungrouped {
    fn written(&self, _: &Strings) -> String {
        self.0.to_string()
    }

    fn count(&self) -> Option<u64> {
        Some(self.0)
    }
}

impl Blank for str {
    fn written(&self, _: &Strings) -> String {
        self.into()
    }
}

impl Blank for String {
    fn written(&self, _: &Strings) -> String {
        self.clone()
    }
}

impl<T: Blank + ?Sized> Blank for &T {
    fn written(&self, strings: &Strings) -> String {
        T::written(self, strings)
    }

    fn count(&self) -> Option<u64> {
        T::count(self)
    }
}

/// The words of one language, as they are written in one region.
pub struct Strings {
    /// The language's index in `LANGUAGES`.
    pub language: usize,
    pub region: Region,
    /// Whether the language is written from right to left, so that the screens are mirrored.
    pub is_right_to_left: bool,
    /// Whether English stands in for strings that have yet to arrive. If so, the strings are worth
    /// making again when an asset arrives.
    pub is_partial: bool,
    typesetter: Typesetter,
    texts: HashMap<&'static str, &'static str, FixedState>,
    plural_rules: Option<PluralRules>,
}

impl Strings {
    /// Makes the strings of the language at `index` in `LANGUAGES`, for no region in particular.
    pub fn new(index: usize) -> Self {
        Self::in_region(index, Region::default())
    }

    pub fn in_region(index: usize, region: Region) -> Self {
        Self::of(index, &LANGUAGES[index], region)
    }

    /// English stands in for any string that the language lacks.
    fn of(index: usize, language: &Language, region: Region) -> Self {
        let (english, is_right_to_left) = (&LANGUAGES[0], language.is_right_to_left());
        let mut texts = HashMap::with_capacity_and_hasher(3500, FixedState::default());
        texts.extend(region.conventions(english));
        if language.tag != english.tag {
            texts.extend(
                english
                    .entries()
                    .filter(|(key, _)| !Self::is_plural_form(key)),
            );
            texts.extend(region.conventions(language));
        }
        texts.extend(language.entries());
        let zero = texts
            .get("number.zero")
            .and_then(|zero| zero.chars().next());
        Self {
            language: index,
            region,
            is_right_to_left,
            is_partial: !language.is_whole(),
            typesetter: Typesetter::new(index, is_right_to_left, zero.unwrap_or('0')),
            texts,
            plural_rules: language.plural_rules(),
        }
    }

    /// Whether a key names a plural form, such as `KEY.one`. A language has such a key only if its
    /// grammar needs it.
    pub fn is_plural_form(key: &str) -> bool {
        PLURAL_SUFFIXES
            .iter()
            .any(|(_, suffix)| key.ends_with(suffix))
    }

    /// Returns `text` as it is set in this language. A character that no font has gets a question mark.
    pub fn line(&self, text: &str, weight: Weight) -> Line {
        self.typesetter.line(text, weight)
    }

    pub fn find(&self, key: &str) -> Option<&'static str> {
        self.texts.get(key).copied()
    }

    pub fn get(&self, key: &str) -> &'static str {
        debug_assert!(self.texts.contains_key(key), "no string for {key}");
        self.find(key).unwrap_or("?")
    }

    /// Returns the plural form of `key` that suits `count`, or `None` if the key has no special form for it.
    fn plural_form(&self, key: &str, count: u64) -> Option<&'static str> {
        let category = self.plural_rules.as_ref()?.select(count).ok()?;
        let (_, suffix) = PLURAL_SUFFIXES
            .iter()
            .find(|(known, _)| *known == category)?;
        self.find(&format!("{key}{suffix}"))
    }

    /// Returns the string for `key`, with its blanks `{0}`, `{1}` and so on filled from `values`.
    /// If the first value is a count, it chooses the plural form. A blank such as `{1:cells}`
    /// becomes the string `count.cells`, filled with that value.
    pub fn fill(&self, key: &str, values: &[&dyn Blank]) -> String {
        let form = values
            .first()
            .and_then(|first| self.plural_form(key, first.count()?));
        let mut parts = form.unwrap_or_else(|| self.get(key)).split('{');
        let mut text = String::from(parts.next().unwrap_or_default());
        for (blank, rest) in parts.filter_map(|part| part.split_once('}')) {
            let (index, unit) = blank.split_once(':').unwrap_or((blank, ""));
            let index = index.parse::<usize>().ok();
            match index.and_then(|index| values.get(index)) {
                Some(value) if unit.is_empty() => text += &value.written(self),
                Some(&count) => text += &self.fill(&format!("count.{unit}"), &[count]),
                None => {}
            }
            text += rest;
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_count_takes_the_form_that_its_language_gives_it() {
        let polish = Language {
            tag: "pl-PL",
            built_in: "cats=other\ncats.one=one\ncats.few=few\ncats.many=many",
        };
        let polish = Strings::of(0, &polish, Region::default());
        for (count, form) in [(1, "one"), (22, "few"), (12, "many"), (1002, "few")] {
            assert_eq!(polish.fill("cats", &[&count]), form);
        }
        assert_eq!(polish.fill("cats", &[&"some"]), "other");
        // A string that the language lacks is in English.
        assert_eq!(polish.get("button.undo"), "Undo");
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
