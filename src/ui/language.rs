//! The languages that the build found, and their files.

use crate::content::Bundle;
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;
use unicode_bidi::{bidi_class, BidiClass};

pub struct Language {
    /// The language's tag, such as `zh-Hans`, which is also the name of its strings file.
    pub tag: &'static str,
    /// The lines of the strings file that are built into the program. English has all of its lines
    /// here. A translation has only those that are needed before its bundle arrives.
    pub(super) built_in: &'static str,
}

/// Every language that the build found. English is always first.
pub const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// Returns the lines `KEY=TEXT` of a compiled file. A key that begins with `@` is for certain regions.
fn entries_of(file: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    file.lines().filter_map(|line| line.split_once('='))
}

impl Language {
    /// Returns the language's strings as pairs of key and text, as far as they have arrived. The late
    /// ones are held back until their font is here too.
    pub fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let late = Bundle::LateStrings(self.tag)
            .bytes()
            .filter(|_| self.is_whole());
        let late = late.and_then(|bytes| str::from_utf8(bytes).ok());
        self.first_entries()
            .chain(entries_of(late.unwrap_or_default()))
    }

    /// Returns the strings that the web page has for its first frame.
    pub fn first_entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        entries_of(self.first_file()).filter(|entry| !entry.0.starts_with('@'))
    }

    fn first_file(&self) -> &'static str {
        let bundle = Bundle::Strings(self.tag).bytes();
        bundle
            .and_then(|bytes| str::from_utf8(bytes).ok())
            .unwrap_or(self.built_in)
    }

    /// Returns how the language writes numbers and dates, as the regions that a line is for, a key and
    /// its text. The lines for all regions, which have `*`, come first.
    pub(super) fn conventions(
        &self,
    ) -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
        entries_of(self.first_file()).filter_map(|(head, text)| {
            let (regions, key) = head.strip_prefix('@')?.rsplit_once(' ')?;
            Some((regions, key, text))
        })
    }

    /// Whether the language is written from right to left, which its own name shows.
    pub fn is_right_to_left(&self) -> bool {
        has_right_to_left(self.name())
    }

    /// Returns the bundles that may come after the first frame. Not every language has both.
    pub fn latecomers(&self) -> [Bundle; 2] {
        [Bundle::LateStrings(self.tag), Bundle::LateFont(self.tag)]
    }

    pub(super) fn is_whole(&self) -> bool {
        !self.latecomers().map(Bundle::is_late).contains(&true)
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

    /// Returns the index of the language that suits a locale such as `zh_TW.UTF-8`, or the first that
    /// can be suited of several with commas between them. If there is none, it is English.
    pub fn for_locale(locales: &str) -> usize {
        locales.split(',').find_map(Self::suiting).unwrap_or(0)
    }

    /// The language with the longest matching tag wins. Any of a locale's own language is better than none.
    pub(super) fn suiting(locale: &str) -> Option<usize> {
        let locale = subtags(locale).join("-") + "-";
        let fit = |language: &Self| {
            let tag = language.tag.to_ascii_lowercase();
            let listed = language
                .built_in_entry("language.locales")
                .split_whitespace();
            let prefixes = listed.chain([&*tag]).chain(tag.split('-').next());
            prefixes
                .filter(|prefix| locale.starts_with(&format!("{prefix}-")))
                .map(str::len)
                .max()
        };
        let fits = (0..LANGUAGES.len())
            .rev()
            .filter_map(|index| Some((index, fit(&LANGUAGES[index])?)));
        fits.max_by_key(|fit| fit.1).map(|fit| fit.0)
    }
}

/// Whether `text` has a letter that is written from right to left.
pub(super) fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii()
        && text
            .chars()
            .any(|it| matches!(bidi_class(it), BidiClass::AL | BidiClass::R))
}

/// Splits a locale such as `pt_BR.UTF-8` into its parts, in lower case.
pub(super) fn subtags(locale: &str) -> Vec<String> {
    let parts = locale.trim().split(['-', '_', '.', '@']);
    parts.map(str::to_ascii_lowercase).collect()
}
