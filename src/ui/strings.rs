//! Every word the player reads. `docs/building.md` tells how to add a language.

use std::collections::HashMap;
use std::fmt::Display;

pub struct Language {
    /// The file's name, such as `zh-Hans`.
    pub tag: &'static str,
    pub file: &'static str,
    /// The glyphs that Nunito lacks, or nothing.
    pub font: &'static [u8],
}

/// English first.
pub const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

impl Language {
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let lines = self
            .file
            .trim_start_matches('\u{feff}')
            .lines()
            .filter(|line| !line.starts_with("//"));
        lines
            .filter_map(|line| line.split_once('='))
            .map(|(key, text)| (key.trim(), text.trim()))
    }

    fn entry(&self, wanted: &str) -> &'static str {
        self.entries()
            .find(|entry| entry.0 == wanted)
            .map_or("", |entry| entry.1)
    }

    pub fn name(&self) -> &'static str {
        self.entry("language.name")
    }

    /// The index of the language that suits a locale such as `zh_TW.UTF-8` best.
    pub fn for_locale(locale: &str) -> usize {
        let locale = locale.to_ascii_lowercase().replace(['_', '.', '@'], "-") + "-";
        let fit = |language: &Self| {
            let prefixes = language.entry("language.locales").split_whitespace();
            prefixes
                .filter(|prefix| locale.starts_with(&format!("{prefix}-")))
                .map(str::len)
                .max()
        };
        (0..LANGUAGES.len())
            .rev()
            .max_by_key(|&i| fit(&LANGUAGES[i]))
            .unwrap_or(0)
    }
}

pub struct Strings(HashMap<&'static str, &'static str>);

impl Strings {
    /// What the language lacks comes from English.
    pub fn new(language: usize) -> Self {
        let fallback = LANGUAGES[0]
            .entries()
            .filter(|entry| !entry.0.ends_with(".one"));
        Self(fallback.chain(LANGUAGES[language].entries()).collect())
    }

    pub fn find(&self, key: &str) -> Option<&'static str> {
        self.0.get(key).copied()
    }

    pub fn get(&self, key: &str) -> &'static str {
        debug_assert!(self.0.contains_key(key), "no string for {key}");
        self.find(key).unwrap_or("?")
    }

    /// Fills `{0}`, `{1}` and so on. If the first value is 1, the text of `KEY.one` serves where there is one.
    pub fn fill(&self, key: &str, values: &[&dyn Display]) -> String {
        let values: Vec<String> = values.iter().map(ToString::to_string).collect();
        let singular = values
            .first()
            .filter(|&value| value == "1")
            .and_then(|_| self.find(&format!("{key}.one")));
        let mut parts = singular.unwrap_or_else(|| self.get(key)).split('{');
        let mut text = String::from(parts.next().unwrap_or_default());
        for (index, rest) in parts.filter_map(|part| part.split_once('}')) {
            text += index
                .parse()
                .ok()
                .and_then(|index: usize| values.get(index))
                .map_or("", String::as_str);
            text += rest;
        }
        text
    }

    /// As [`Strings::fill`], where a value that starts with `@` is itself a key.
    pub fn phrase(&self, key: &str, values: &[String]) -> String {
        let words: Vec<&str> = values
            .iter()
            .map(|value| {
                value
                    .strip_prefix('@')
                    .and_then(|key| self.find(key))
                    .unwrap_or(value)
            })
            .collect();
        self.fill(
            key,
            &words
                .iter()
                .map(|word| word as &dyn Display)
                .collect::<Vec<_>>(),
        )
    }
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
