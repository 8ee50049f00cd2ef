//! The languages that the build found, and their files.

use crate::content::Bundle;
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

pub struct Language {
    /// The file's name, such as `zh-Hans`.
    pub tag: &'static str,
    /// All of English. Of a translation, the lines that are needed before its bundle arrives.
    pub(super) built_in: &'static str,
}

/// English first.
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
    /// Only the built-in ones, until its bundle arrives.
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

    /// What a host shows after a panic, which may come before any bundle.
    pub fn crash_message(&self) -> &'static str {
        self.built_in_entry("app.crashed")
    }

    /// The bundles without which it cannot be shown, where it has them.
    pub fn essentials(&self) -> [Bundle; 2] {
        [Bundle::Strings(self.tag), Bundle::Font(self.tag)]
    }

    /// Whether its essentials are here. All that are not are sent for.
    pub fn is_legible(&self) -> bool {
        !self.essentials().map(Bundle::is_late).contains(&true)
    }

    /// CLDR lists most languages without their script or region.
    pub(super) fn plural_rules(&self) -> Option<PluralRules> {
        let rules = |locale| PluralRules::create(locale, PluralRuleType::CARDINAL).ok();
        let locale: LanguageIdentifier = self.tag.parse().ok()?;
        let bare = LanguageIdentifier::from_parts(locale.language, None, None, &[]);
        rules(locale).or_else(|| rules(bare))
    }

    /// The index of the language that suits a locale such as `zh_TW.UTF-8` best.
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
