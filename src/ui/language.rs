//! The languages that the build found, and their files.

use crate::content::Bundle;
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

pub struct Language {
    /// The language's tag, such as `zh-Hans`, which is also the name of its strings file.
    pub tag: &'static str,
    /// The lines of the strings file that are built into the program. English has all of its lines
    /// here. A translation has only those that are needed before its bundle arrives.
    pub(super) built_in: &'static str,
}

/// Every language that the build found. English is always first.
pub const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

fn entries_of(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = file
        .trim_start_matches('\u{feff}')
        .lines()
        .filter(|line| !line.starts_with("//"));
    lines
        .filter_map(|line| line.split_once('='))
        .map(|(key, text)| (key.trim(), text.trim()))
}

impl Language {
    /// Returns the language's strings as pairs of key and text. Until the file of its translation
    /// arrives, it returns only the few strings that are built in.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let bundle = Bundle::Strings(self.tag).bytes();
        let file = bundle.and_then(|bytes| str::from_utf8(bytes).ok());
        entries_of(file.unwrap_or(self.built_in))
    }

    fn built_in_entry(&self, wanted: &str) -> &'static str {
        entries_of(self.built_in)
            .find(|entry| entry.0 == wanted)
            .map_or("", |entry| entry.1)
    }

    pub fn name(&self) -> &'static str {
        self.built_in_entry("language.name")
    }

    /// Returns the message, in this language, that the web page or Android shows after a panic. It
    /// is built in, because a panic may come before any translation has arrived.
    pub fn crash_message(&self) -> &'static str {
        self.built_in_entry("app.crashed")
    }

    /// Returns the bundles, or assets that may arrive late, without which the language cannot be
    /// shown: its strings and its font. Both are always listed, though not every language has both.
    pub fn essentials(&self) -> [Bundle; 2] {
        [Bundle::Strings(self.tag), Bundle::Font(self.tag)]
    }

    /// Whether the language's strings and first font have arrived, or are not needed, so that it
    /// can be shown. It also asks the web page or Android for any that is missing.
    pub fn is_legible(&self) -> bool {
        !self.essentials().map(Bundle::is_late).contains(&true)
    }

    /// Returns the language's plural rules, or `None` if they are unknown. CLDR lists most
    /// languages without a script or region, so the bare language is tried after the full tag.
    pub(super) fn plural_rules(&self) -> Option<PluralRules> {
        let rules = |locale| PluralRules::create(locale, PluralRuleType::CARDINAL).ok();
        let locale: LanguageIdentifier = self.tag.parse().ok()?;
        let bare = LanguageIdentifier::from_parts(locale.language, None, None, &[]);
        rules(locale).or_else(|| rules(bare))
    }

    /// Returns the index of the language that best suits a locale such as `zh_TW.UTF-8`. If none
    /// suits it, the result is 0, which is English.
    pub fn for_locale(locale: &str) -> usize {
        let locale = locale.to_ascii_lowercase().replace(['_', '.', '@'], "-") + "-";
        let fit = |language: &Self| {
            let prefixes = language
                .built_in_entry("language.locales")
                .split_whitespace();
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
