//! Writes numbers and dates as the player's region does.

use super::Strings;

impl Strings {
    /// Writes a number with the region's marks between its thousands. The digits are 0 to 9, and become
    /// the region's own only as they are drawn.
    pub fn number(&self, number: u64) -> String {
        let mut text = number.to_string();
        if number < 1000 {
            return text;
        }
        let figure = |key| self.get(key).parse().unwrap_or(3);
        let (mark, later_groups) = (self.get("number.group"), figure("number.later-groups"));
        if text.len() >= figure("number.least-grouped") {
            for place in (1..text.len() - 2).rev().step_by(later_groups) {
                text.insert_str(place, mark);
            }
        }
        text
    }

    pub fn percent(&self, percent: impl std::fmt::Display) -> String {
        self.fill("number.percent", &[&percent.to_string()])
    }

    /// Writes a date by one of the patterns `date.day`, `date.full` and `date.month`. Each has its own
    /// names for the months, since their grammar may differ.
    pub(crate) fn date(&self, pattern: &str, (year, month, day): (i32, i32, i32)) -> String {
        let name = self
            .get(&format!("{pattern}.months"))
            .split('|')
            .nth(month as usize - 1);
        self.fill(
            pattern,
            &[&name.unwrap_or_default(), &day, &year.to_string()],
        )
    }

    /// Returns the short names of the weekdays, from the one on which the region's week begins.
    pub(crate) fn weekdays(&self) -> impl Iterator<Item = &'static str> {
        let names = self.get("date.weekdays").split('|').cycle();
        names.skip(self.region.first_weekday()).take(7)
    }
}
