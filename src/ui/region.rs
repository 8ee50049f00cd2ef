//! How the player's region writes numbers and dates. `tools/regions.py` takes the facts from CLDR.

use super::language::subtags;
use super::{Language, LANGUAGES};

/// Each line has a weekday, counted from Monday as 0, and the regions whose week begins on it.
const WEEKS: &str = include_str!("../../assets/regions/weeks.txt");

/// The player's region, as the system's locale tells it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Region {
    /// A country such as `mx`, or an area such as `419`. It is empty if the system does not say.
    code: String,
    /// Whether numbers are written as the language does at large, because the system names no region
    /// or asks for the digits 0 to 9.
    has_common_numbers: bool,
}

impl Region {
    /// Reads the first of the system's locales. One that is only a language, as browsers give, stands
    /// for that language's largest region.
    pub fn of(locales: &str, language: usize) -> Self {
        let locale = locales.split(',').next().unwrap_or_default();
        let parts = subtags(locale);
        let is_region =
            |part: &&String| part.len() == 2 || part.len() == 3 && part.parse::<u16>().is_ok();
        let named = parts
            .iter()
            .skip(1)
            .take_while(|part| part.len() > 1)
            .find(is_region);
        let usual = || {
            let is_its_own = Language::suiting(locale) == Some(language);
            let usual = LANGUAGES[language]
                .conventions()
                .find(|it| is_its_own && it.1 == "region.usual");
            usual.map_or(String::new(), |it| it.2.into())
        };
        Self {
            code: named.cloned().unwrap_or_else(usual),
            has_common_numbers: named.is_none()
                || parts.windows(2).any(|pair| pair == ["nu", "latn"]),
        }
    }

    /// Returns a language's ways of writing numbers and dates here. A later entry overrides an earlier.
    pub(super) fn conventions<'a>(
        &'a self,
        language: &'a Language,
    ) -> impl Iterator<Item = (&'static str, &'static str)> + 'a {
        language.conventions().filter_map(|(regions, key, text)| {
            let is_declined = self.has_common_numbers && key.starts_with("number.");
            (regions == "*" || self.is_among(regions) && !is_declined).then_some((key, text))
        })
    }

    fn is_among(&self, regions: &str) -> bool {
        regions.split(' ').any(|region| region == self.code)
    }

    /// Returns the weekday on which the week begins, counted from Monday as 0.
    pub fn first_weekday(&self) -> usize {
        let mut lines = WEEKS
            .lines()
            .skip(1)
            .filter_map(|line| line.split_once(' '));
        let line = lines.find(|(_, regions)| self.is_among(regions));
        line.and_then(|(weekday, _)| weekday.parse().ok())
            .unwrap_or(0)
    }
}
